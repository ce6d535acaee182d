//! Threads that wait between jobs, one for each core but the caller's.
//!
//! Linux may queue a new thread behind its parent for milliseconds, beside an idle core, which is
//! as long as a small kit's jobs take. A thread that is woken gets the idle core at once.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock, mpsc};
use std::thread;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// More threads cost more memory than they save time.
const MOST_HELPERS: usize = 3;

/// `None` with one core, or where no thread can be had.
static HELPERS: LazyLock<Option<Helpers>> = LazyLock::new(Helpers::start);

struct Helpers {
    pool: ThreadPool,
    idle: AtomicUsize,
}

impl Helpers {
    fn start() -> Option<Self> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let count = MOST_HELPERS.min(cores - 1);
        if count == 0 {
            return None;
        }
        let (has_started, starts) = mpsc::channel();
        let alarm = Arc::new(OnceLock::<()>::new());
        let sleep_until_woken = {
            let alarm = alarm.clone();
            move |_| {
                _ = has_started.send(());
                alarm.wait();
            }
        };
        let pool = ThreadPoolBuilder::new()
            .num_threads(count)
            .start_handler(sleep_until_woken)
            .build();
        if pool.is_ok() {
            // They may have to fall asleep on this very core.
            starts.iter().take(count).for_each(drop);
            thread::yield_now();
        }
        _ = alarm.set(());
        Some(Self {
            pool: pool.ok()?,
            idle: AtomicUsize::new(count),
        })
    }

    fn engage_one(&self) -> Option<Engagement<'_>> {
        let one_fewer = |idle: usize| idle.checked_sub(1);
        let engaged = self
            .idle
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_fewer);
        engaged.ok().map(|_| Engagement(self))
    }
}

/// A helper counts as busy until this is dropped.
struct Engagement<'a>(&'a Helpers);

impl Drop for Engagement<'_> {
    fn drop(&mut self) {
        self.0.idle.fetch_add(1, Ordering::Relaxed);
    }
}

/// Has a helper, if there is one, do a short job that nothing waits for.
pub fn meanwhile(work: fn()) {
    if let Some(helpers) = &*HELPERS {
        helpers.pool.spawn(work);
    }
}

/// Calls `work` on this thread, and on idle helpers. A busy one is never waited for.
pub fn run_on_threads(most_threads: usize, work: &(dyn Fn() + Sync)) {
    if most_threads < 2 {
        return work();
    }
    let Some(helpers) = &*HELPERS else {
        return work();
    };
    helpers.pool.in_place_scope(|scope| {
        for engagement in (1..most_threads).map_while(|_| helpers.engage_one()) {
            scope.spawn(move |_| {
                work();
                drop(engagement);
            });
        }
        work();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_within_work_ends_however_few_helpers_are_idle() {
        let (outer, inner) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || {
            outer.fetch_add(1, Ordering::Relaxed);
            run_on_threads(8, &|| _ = inner.fetch_add(1, Ordering::Relaxed));
        };
        thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| run_on_threads(8, &work));
            }
        });
        let outer = outer.into_inner();
        assert!((6..=6 * (1 + MOST_HELPERS)).contains(&outer));
        assert!(inner.into_inner() >= outer);
    }
}
