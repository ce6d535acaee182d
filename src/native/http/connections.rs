//! Tracks the open connections. At capacity, the one that has been idle longest is closed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio::time::timeout;

use crate::base::limits;

/// This many connections are allowed however few descriptors there are.
const MIN_CAPACITY: usize = 8;
/// How soon to look again for a connection to close, when all are busy.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

pub struct Connections {
    table: Mutex<Table>,
    one_closed: Notify,
}

struct Table {
    capacity: usize,
    next_id: u64,
    open: HashMap<u64, Row>,
}

struct Row {
    state: State,
    close: Arc<Notify>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Waiting for the client to send a request or to read an answer.
    WaitingSince(Instant),
    Working,
    Streaming,
}

impl Table {
    fn close_longest_waiting(&self) {
        let waiting = self.open.values().filter_map(|row| match row.state {
            State::WaitingSince(since) => Some((since, row)),
            State::Working | State::Streaming => None,
        });
        if let Some((_, row)) = waiting.min_by_key(|(since, _)| *since) {
            row.close.notify_one();
        }
    }

    /// A stream is never closed for a new connection, so streams may take only part of the
    /// capacity.
    fn has_room_for_a_stream(&self) -> bool {
        let rows = self.open.values();
        let streams = rows.filter(|row| row.state == State::Streaming).count();
        streams < limits::OPEN_STREAMS.min(self.capacity * 3 / 4)
    }

    fn set(&mut self, id: u64, state: State) {
        if let Some(row) = self.open.get_mut(&id) {
            row.state = state;
        }
    }
}

impl Connections {
    pub fn new(capacity: usize) -> Arc<Self> {
        Arc::new(Self {
            table: Mutex::new(Table {
                capacity: capacity.max(MIN_CAPACITY),
                next_id: 0,
                open: HashMap::new(),
            }),
            one_closed: Notify::new(),
        })
    }

    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn admit(self: &Arc<Self>) -> Connection {
        self.make_room().await;
        let close = Arc::new(Notify::new());
        let row = Row {
            state: State::WaitingSince(Instant::now()),
            close: close.clone(),
        };
        let mut table = self.table();
        let id = table.next_id;
        table.next_id += 1;
        table.open.insert(id, row);
        Connection {
            all: self.clone(),
            id,
            close,
        }
    }

    /// Lowers the capacity to `count` below the number now open, because something else is using
    /// the descriptors.
    pub async fn reduce_capacity(&self, count: usize) {
        {
            let mut table = self.table();
            table.capacity = table.open.len().saturating_sub(count).max(MIN_CAPACITY);
        }
        self.make_room().await;
    }

    async fn make_room(&self) {
        loop {
            let one_closed = self.one_closed.notified();
            {
                let table = self.table();
                if table.open.len() < table.capacity {
                    return;
                }
                table.close_longest_waiting();
            }
            _ = timeout(POLL_INTERVAL, one_closed).await;
        }
    }
}

/// Counts as open until it is dropped.
pub struct Connection {
    all: Arc<Connections>,
    id: u64,
    close: Arc<Notify>,
}

impl Connection {
    /// Completes when the connection must close: its slot is needed, or it has waited for `idle`.
    pub async fn until_unwanted(&self, idle: Duration) {
        loop {
            let left = idle.saturating_sub(self.time_waited());
            if left.is_zero() || timeout(left, self.close.notified()).await.is_ok() {
                return;
            }
        }
    }

    fn time_waited(&self) -> Duration {
        match self.all.table().open[&self.id].state {
            State::WaitingSince(since) => since.elapsed(),
            State::Working | State::Streaming => Duration::ZERO,
        }
    }

    pub fn start_work(self: Arc<Self>) -> Work {
        self.all.table().set(self.id, State::Working);
        Work(self)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.all.table().open.remove(&self.id);
        self.all.one_closed.notify_waiters();
    }
}

/// A guard that keeps its connection from being chosen for closing.
pub struct Work(Arc<Connection>);

impl Work {
    /// `None` if too many streams are open.
    pub fn into_stream(self) -> Option<Self> {
        let mut table = self.0.all.table();
        let has_room = table.has_room_for_a_stream();
        if has_room {
            table.set(self.0.id, State::Streaming);
        }
        drop(table);
        has_room.then_some(self)
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        let waiting = State::WaitingSince(Instant::now());
        self.0.all.table().set(self.0.id, waiting);
    }
}
