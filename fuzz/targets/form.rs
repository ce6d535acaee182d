//! Each line is a path, a form and cookies for a scorer that runs in this process, on loopback.
//!
//! Its first three bytes pick what the fuzzer would be slow to find: an entry for where the path
//! is empty, the script's fields, and the page to fetch afterwards.
#![no_main]

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::LazyLock;
use std::{fs, thread};

const KEY: &str = "0123456789abcdef";
const MOST_FORMS: usize = 8;
/// What is fetched after an entry. Of the PDFs only a sheet, as the results take too long.
const PAGES: [&str; 10] = [
    "",
    "matches/1",
    "players",
    "players/A",
    "players/D/sheet.pdf",
    "finals",
    "tv",
    "who",
    "me",
    "results.csv",
];
/// A path, and a form that it takes.
const ENTRIES: [(&str, &str); 22] = [
    ("players", "name=C"),
    ("matches/1/start", "starter=lot"),
    ("matches/1/shots", "cell=A1&answer=hit"),
    ("matches/1/amend", "shot=1"),
    ("matches/1/amend", "shot=1&cell=B2"),
    ("matches/1/take-over", ""),
    ("matches/1/result", "hits_1=2&hits_2=1"),
    ("matches/2/result", "hits_1=0&hits_2=1"),
    ("matches/3/result", "hits_1=1&hits_2=1"),
    ("matches/1/walkover", "winner=A"),
    ("matches/1/reset", ""),
    ("matches/1/undo", ""),
    ("matches/1/redo", ""),
    ("players/A/name", "name=A"),
    ("players/A/replace", "name=B"),
    ("players/A/withdraw", "results=kept"),
    ("players/A/rejoin", ""),
    ("players/E/remove", ""),
    ("finals/start", ""),
    ("finals/undo", ""),
    ("finish", ""),
    ("resume", ""),
];
const SCRIPTS_FIELDS: [&str; 6] = [
    "",
    "ask=yes&entry=",
    "ask=no&entry=",
    "steps=0&entry=",
    "pair=A-B&entry=",
    "evening=0&entry=",
];
/// Guests who join stay for all later inputs, and make each slower.
const MOST_PLAYERS: usize = 6;

static PORT: LazyLock<u16> = LazyLock::new(start_scorer);

fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().port()
}

/// Returns its port, once it answers there.
fn start_scorer() -> u16 {
    let folder = tempfile::tempdir().unwrap().keep();
    let config = folder.join("t.yaml");
    fs::write(
        &config,
        "{players: 3, grid: 3, targets: 2, shots: 8, finals: 2}",
    )
    .unwrap();
    fs::write(folder.join("t.key"), KEY).unwrap();
    let port = free_port();
    thread::spawn(move || {
        let config = config.to_str().unwrap();
        sankaskepp::run(["sankaskepp", "serve", config, "--port", &port.to_string()])
    });
    while TcpStream::connect(("127.0.0.1", port)).is_err() {}
    port
}

fn request(method: &str, path: &str, form: &str, cookies: &str) -> String {
    let mut connection = TcpStream::connect(("127.0.0.1", *PORT)).unwrap();
    let headers = format!(
        "content-type: application/x-www-form-urlencoded\r\ncontent-length: {}\r\n\
         accept: application/json\r\ncookie: {cookies}",
        form.len()
    );
    let mut reply = Vec::new();
    // The server may hang up on a request that it has refused.
    _ = connection.write_all(
        format!("{method} /{KEY}/{path} HTTP/1.0\r\n{headers}\r\n\r\n{form}").as_bytes(),
    );
    _ = connection.read_to_end(&mut reply);
    let reply = String::from_utf8_lossy(&reply).into_owned();
    let status = reply.get("HTTP/1.0 ".len()..).unwrap_or_default();
    assert!(!status.starts_with('5'), "{reply}");
    reply
}

fn results() -> serde_json::Value {
    let reply = request("GET", "results.json", "", "");
    let (_, body) = reply.split_once("\r\n\r\n").unwrap();
    serde_json::from_str(body).unwrap()
}

/// That of the match or the player in the path, or else the evening's.
fn revision(path: &str, results: &serde_json::Value) -> String {
    let segments: Vec<&str> = path.split('/').collect();
    let (list, index) = match segments[..] {
        ["matches", number, ..] => (
            "matches",
            number.parse().unwrap_or(1_usize).saturating_sub(1),
        ),
        ["players", _, ..] => ("players", 0),
        _ => {
            let page = request("GET", "who", "", "");
            let (_, version) = page.split_once("data-version=\"").unwrap();
            return version.split(['-', '"']).nth(1).unwrap().to_owned();
        }
    };
    results[list][index]["revision"].to_string()
}

fn pick<T: Copy>(choices: &[T], byte: u8) -> T {
    choices[usize::from(byte) % choices.len()]
}

fn enter(line: &[u8]) {
    let [entry, fields, page, text @ ..] = line else {
        return;
    };
    let text = String::from_utf8_lossy(text);
    let mut words = text.splitn(3, ' ');
    let [path, form, cookies] = [(); 3].map(|()| words.next().unwrap_or_default());
    let (path, usual_form) = if path.is_empty() {
        pick(&ENTRIES, *entry)
    } else {
        (path, "")
    };

    let results = results();
    if path == "players" && results["players"].as_array().unwrap().len() >= MOST_PLAYERS {
        return;
    }
    let revision = revision(path, &results);
    // The revision ends the entry's id, so that not every entry is a repeat.
    let scripts = pick(&SCRIPTS_FIELDS, *fields);
    let form = format!("{form}&{usual_form}&revision={revision}&{scripts}{entry}-{revision}");
    request("POST", path, &form, cookies);
    request("GET", path, "", cookies);
    request("GET", pick(&PAGES, *page), "", cookies);
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for line in data.split(|byte| *byte == b'\n').take(MOST_FORMS) {
        enter(line);
    }
});
