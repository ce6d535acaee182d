//! mDNS, which lets a phone find the laptop by the name in the printed code.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use mdns_sd::{DaemonEvent, ServiceDaemon, ServiceInfo};

use super::network::{self, HOST_NAME};
use crate::base::diagnostic::{Diagnostic, Message};

/// How long to wait for the mDNS daemon to withdraw the name.
const SHUTDOWN: Duration = Duration::from_secs(1);
/// How often to look for a new address, or for another owner of the name.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// What the host is notified of.
pub enum News {
    Moved(Ipv4Addr),
    Trouble(Diagnostic),
}

/// Answers for [`HOST_NAME`] until it is dropped, at whatever address the laptop has. The key is
/// not announced.
pub struct Announcement {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Announcement {
    pub fn start(
        address: Ipv4Addr,
        port: u16,
        notify: impl Fn(News) + Send + 'static,
    ) -> Result<Self, Diagnostic> {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::Builder::new()
            .spawn(move || follow_the_address(address, port, &stopped, &notify))
            .map_err(cannot_answer)?;
        Ok(Self {
            stop,
            thread: Some(thread),
        })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        _ = self.stop.send(());
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

fn follow_the_address(first: Ipv4Addr, port: u16, stopped: &Receiver<()>, notify: &dyn Fn(News)) {
    let respond_at = |address| {
        Responder::start(address, port)
            .map_err(|error| notify(News::Trouble(cannot_answer(error))))
            .ok()
    };
    let mut on_screen = first;
    let mut current = Some(first);
    let mut responder = respond_at(first);
    while stopped.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        if responder
            .as_mut()
            .is_some_and(Responder::has_just_lost_the_name)
        {
            notify(News::Trouble(name_is_taken()));
        }
        let latest = network::lan_address().ok();
        if latest == current {
            continue;
        }
        current = latest;
        // The old responder is dropped first, or the two would compete for the name.
        drop(responder);
        responder = latest.and_then(respond_at);
        if let Some(address) = latest
            && address != on_screen
        {
            on_screen = address;
            notify(News::Moved(address));
        }
    }
}

/// Answers mDNS queries with one address.
struct Responder {
    daemon: ServiceDaemon,
    events: mdns_sd::Receiver<DaemonEvent>,
    has_the_name: bool,
}

impl Responder {
    fn start(address: Ipv4Addr, port: u16) -> mdns_sd::Result<Self> {
        let service = ServiceInfo::new(
            "_http._tcp.local.",
            "sankaskepp",
            &full_host_name(),
            IpAddr::V4(address),
            port,
            None,
        )?;
        // IPv6 stays on: Android asks there first, even for an IPv4 address, and waits.
        let daemon = ServiceDaemon::new()?;
        let responder = Self {
            events: daemon.monitor()?,
            daemon,
            has_the_name: true,
        };
        responder.daemon.register(service)?;
        Ok(responder)
    }

    fn has_just_lost_the_name(&mut self) -> bool {
        let had_the_name = self.has_the_name;
        for event in self.events.try_iter() {
            if let DaemonEvent::NameChange(change) = event
                && change.original == full_host_name()
            {
                self.has_the_name = false;
            }
        }
        had_the_name && !self.has_the_name
    }
}

impl Drop for Responder {
    fn drop(&mut self) {
        if let Ok(done) = self.daemon.shutdown() {
            _ = done.recv_timeout(SHUTDOWN);
        }
    }
}

fn full_host_name() -> String {
    format!("{HOST_NAME}.")
}

fn cannot_answer(error: impl std::fmt::Display) -> Diagnostic {
    let message = Message::new("name-not-announced").with("name", HOST_NAME);
    message.with("cause", error.to_string()).warning()
}

fn name_is_taken() -> Diagnostic {
    Message::new("name-answered-elsewhere")
        .with("name", HOST_NAME)
        .warning()
}
