//! The built site, on the barest of web hosts: under a sub-path, and with no headers but a page's type.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::support::in_project;

const SUB_PATH: &str = "/some/where/";
/// How much one connection sends over a slow link before the next has its turn.
const BYTES_A_TURN: usize = 6_000;
const HOLD_POLL: Duration = Duration::from_millis(20);

pub fn build_folder() -> PathBuf {
    std::env::var_os("SANKASKEPP_SITE").map_or(in_project("out"), PathBuf::from)
}

/// The folder that has `site/` and `sankaskepp.html`.
pub fn built() -> PathBuf {
    let folder = build_folder();
    assert!(
        folder.join("site/index.html").exists(),
        "there is no site in {folder:?}: run scripts/build-site"
    );
    folder
}

/// The single file's `file://` address.
pub fn single_file() -> String {
    format!("file://{}", built().join("sankaskepp.html").display())
}

pub struct StaticHost {
    socket: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    folder: PathBuf,
    is_down: bool,
    is_over: bool,
    requests: Vec<String>,
    held: Option<String>,
    link: Option<Link>,
}

/// One for all connections, so that a page, its workers and its service worker share it.
struct Link {
    bits_a_second: u32,
    /// From a request to the start of its answer.
    delay: Duration,
    /// When all that it has been given so far is through.
    free_at: Instant,
}

impl Link {
    /// When so many more bytes are through.
    fn carry(&mut self, bytes: usize) -> Instant {
        let takes = Duration::from_secs(8 * bytes as u64) / self.bits_a_second;
        self.free_at = self.free_at.max(Instant::now()) + takes;
        self.free_at
    }
}

impl StaticHost {
    pub fn start() -> Self {
        Self::of(&built().join("site"))
    }

    pub fn of(folder: &Path) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let socket = listener.local_addr().unwrap();
        let state = Arc::new(Mutex::new(State {
            folder: folder.to_owned(),
            ..State::default()
        }));
        let shared = state.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().map_while(Result::ok) {
                if shared.lock().unwrap().is_over {
                    return;
                }
                let shared = shared.clone();
                std::thread::spawn(move || answer(stream, &shared));
            }
        });
        Self { socket, state }
    }

    pub fn port(&self) -> String {
        self.socket.port().to_string()
    }

    /// It ends in a slash. Being on loopback, it is a secure context, as an `https` site would be.
    pub fn address(&self) -> String {
        format!("http://{}{SUB_PATH}", self.socket)
    }

    /// While it is down, it hangs up on every request.
    pub fn set_down(&self, is_down: bool) {
        self.state.lock().unwrap().is_down = is_down;
    }

    /// Leaves requests for paths with this in them waiting, until something else or nothing is held.
    pub fn hold(&self, part: Option<&str>) {
        self.state.lock().unwrap().held = part.map(str::to_owned);
    }

    #[allow(dead_code, reason = "only the benchmark uses it")]
    pub fn set_link(&self, bits_a_second: u32, delay: Duration) {
        self.state.lock().unwrap().link = Some(Link {
            bits_a_second,
            delay,
            free_at: Instant::now(),
        });
    }

    /// Each as its method and path, such as `GET /some/where/score/`.
    pub fn requests(&self) -> Vec<String> {
        self.state.lock().unwrap().requests.clone()
    }
}

impl Drop for StaticHost {
    fn drop(&mut self) {
        self.state.lock().unwrap().is_over = true;
        _ = TcpStream::connect(self.socket);
    }
}

fn answer(mut stream: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let mut words = head.first().map_or("", String::as_str).split(' ');
    let (Some(method), Some(target)) = (words.next(), words.next()) else {
        return Ok(());
    };
    // WebKit takes this host for its proxy, and so sends whole addresses.
    let target: http::Uri = target.parse().map_err(io::Error::other)?;
    let path = target.path();
    let folder = {
        let mut state = state.lock().unwrap();
        if state.is_down {
            return Ok(());
        }
        state.requests.push(format!("{method} {path}"));
        state.folder.clone()
    };
    let is_held = |state: &State| {
        let held = state.held.as_ref();
        !state.is_over && held.is_some_and(|part| path.contains(part))
    };
    while is_held(&state.lock().unwrap()) {
        std::thread::sleep(HOLD_POLL);
    }
    if state.lock().unwrap().is_down {
        return Ok(());
    }
    transmit(&mut stream, &response(&folder, path), state)
}

fn transmit(stream: &mut TcpStream, bytes: &[u8], state: &Mutex<State>) -> io::Result<()> {
    let delay = state.lock().unwrap().link.as_ref().map(|link| link.delay);
    let Some(delay) = delay else {
        return stream.write_all(bytes);
    };
    stream.set_nodelay(true)?;
    std::thread::sleep(delay);
    for part in bytes.chunks(BYTES_A_TURN) {
        let through = state
            .lock()
            .unwrap()
            .link
            .as_mut()
            .unwrap()
            .carry(part.len());
        std::thread::sleep(through.saturating_duration_since(Instant::now()));
        stream.write_all(part)?;
    }
    Ok(())
}

fn response(folder: &Path, path: &str) -> Vec<u8> {
    let Some(name) = path
        .strip_prefix(SUB_PATH)
        .filter(|name| !name.contains(".."))
    else {
        return message("404 Not Found", "", b"");
    };
    let mut file = folder.join(name.trim_start_matches('/'));
    if file.is_dir() {
        if !path.ends_with('/') {
            let location = format!("Location: {path}/\r\n");
            return message("301 Moved Permanently", &location, b"");
        }
        file.push("index.html");
    }
    let kind = match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain",
        _ => "application/octet-stream",
    };
    match std::fs::read(file) {
        Ok(body) => message("200 OK", &format!("Content-Type: {kind}\r\n"), &body),
        Err(_) => message("404 Not Found", "", b""),
    }
}

fn message(status: &str, headers: &str, body: &[u8]) -> Vec<u8> {
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status}\r\n{headers}Content-Length: {length}\r\nConnection: close\r\n\r\n"
    );
    [head.as_bytes(), body].concat()
}
