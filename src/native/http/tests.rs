//! Tests each timeout on its own, by making it short and the others very long.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};

use super::*;

const SOON: Duration = Duration::from_millis(50);
const NEVER: Duration = Duration::from_secs(3600);
const PATIENT: Timeouts = Timeouts {
    head: NEVER,
    body: NEVER,
    idle: NEVER,
};

/// Says how long the body was.
struct Measurer;

impl App for Measurer {
    fn most_body_bytes(&self, _: &http::request::Parts) -> usize {
        1 << 20
    }

    fn is_slow(&self, _: &Request) -> bool {
        false
    }

    fn reply(self: Arc<Self>, request: &Request) -> Reply {
        let length = format!("{} bytes", request.body().len());
        Reply::Whole(Response::new(length.into()))
    }
}

/// All that the server says before it hangs up.
fn answer_to(sent: &str, timeouts: Timeouts) -> String {
    let listener = Listener::bind(Ipv4Addr::LOCALHOST, 0).unwrap();
    let mut client = TcpStream::connect((Ipv4Addr::LOCALHOST, listener.port)).unwrap();
    let http_server = HttpServer {
        connections: Connections::new(8),
        timeouts,
    };
    let runtime = tokio::runtime::Runtime::new().unwrap();
    runtime.spawn(http_server.serve(listener, Arc::new(Measurer)));
    client
        .set_read_timeout(Some(Duration::from_secs(20)))
        .unwrap();
    client.write_all(sent.as_bytes()).unwrap();
    let mut answer = String::new();
    client.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_client_that_falls_silent_is_hung_up_on() {
    for timeouts in [
        Timeouts {
            head: SOON,
            ..PATIENT
        },
        Timeouts {
            idle: SOON,
            ..PATIENT
        },
    ] {
        assert_eq!(answer_to("", timeouts), "");
        assert_eq!(answer_to("GET / HT", timeouts), "");
    }
}

#[test]
fn half_a_body_never_reaches_the_app() {
    let half = "POST / HTTP/1.1\r\ncontent-length: 8\r\n\r\nhalf";
    let answer = answer_to(
        half,
        Timeouts {
            body: SOON,
            ..PATIENT
        },
    );
    assert!(answer.starts_with("HTTP/1.1 408"), "{answer}");
}

#[test]
fn the_app_says_how_large_a_body_may_be() {
    let head = "POST / HTTP/1.0\r\ncontent-length: 900000\r\n\r\n";
    let answer = answer_to(&[head, &"x".repeat(900_000)].concat(), PATIENT);
    assert!(answer.ends_with("900000 bytes"), "{answer}");
}
