//! The listening socket, and the settings of those that it accepts.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};

use crate::base::diagnostic::{Diagnostic, Message};

const QUIET_BEFORE_PROBES: Duration = Duration::from_secs(20);
const BETWEEN_PROBES: Duration = Duration::from_secs(5);

pub struct Listener {
    socket: TcpListener,
    pub port: u16,
}

impl Listener {
    pub fn bind(interface: Ipv4Addr, port: u16) -> Result<Self, Diagnostic> {
        Self::try_bind(interface, port).map_err(|error| {
            let message = match error.kind() {
                ErrorKind::AddrInUse => Message::new("port-in-use"),
                _ => Message::new("port-refused").with("cause", &error),
            };
            message.with("port", usize::from(port)).error()
        })
    }

    fn try_bind(interface: Ipv4Addr, port: u16) -> io::Result<Self> {
        let socket = TcpListener::bind((interface, port))?;
        socket.set_nonblocking(true)?;
        let port = socket.local_addr()?.port();
        Ok(Self { socket, port })
    }

    pub(super) fn into_async(self) -> io::Result<tokio::net::TcpListener> {
        tokio::net::TcpListener::from_std(self.socket)
    }
}

/// Turns on keepalive, because a phone that sleeps or leaves does not close its connection. Errors
/// are ignored, as the connection works without these options.
pub(super) fn tune(socket: &tokio::net::TcpStream) {
    _ = socket.set_nodelay(true);
    let socket = SockRef::from(socket);
    let keepalive = TcpKeepalive::new()
        .with_time(QUIET_BEFORE_PROBES)
        .with_interval(BETWEEN_PROBES);
    _ = socket.set_tcp_keepalive(&keepalive);
    // No probe is sent while data waits to be acknowledged, as a stream's heartbeat does.
    #[cfg(target_os = "linux")]
    let _ = socket.set_tcp_user_timeout(Some(Duration::from_secs(60)));
}
