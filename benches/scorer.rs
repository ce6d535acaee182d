//! The scorer with 100 players, half the results in, and 200 phones that follow the first page.

use std::io::{BufRead, BufReader};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use ureq::Agent;

use crate::process::{milliseconds, percentile};
use crate::server::{Server, agent};

const PLAYERS: usize = 100;
const PHONES: usize = 200;
const RESULTS_IN: usize = 4950 / 2;
const MATCHES_PLAYED: usize = 25;
const SHOTS_PER_MATCH: usize = 20;
/// Fifty tables at ten seconds a shot would be half as quick.
const PAUSE: Duration = Duration::from_millis(100);

fn post(agent: &Agent, address: &str, form: &str) {
    let mut response = agent
        .post(address)
        .content_type("application/x-www-form-urlencoded")
        .send(form)
        .unwrap();
    response.body_mut().read_to_vec().unwrap();
    assert_eq!(response.status(), 303);
}

/// Sends an entry as the page's script does, and waits for the receipt.
fn enter(agent: &Agent, address: &str, cookies: &str, form: &str, id: usize) {
    let mut response = agent
        .post(address)
        .content_type("application/x-www-form-urlencoded")
        .header("accept", "application/json")
        .header("cookie", cookies)
        .send(format!("{form}&ask=yes&entry={id:024x}"))
        .unwrap();
    let receipt = response.body_mut().read_to_string().unwrap();
    let receipt: serde_json::Value = serde_json::from_str(&receipt).unwrap();
    assert_eq!(receipt["saved"], true, "{receipt}");
}

fn page(agent: &Agent, address: &str, cookies: &str) -> Option<String> {
    let response = agent.get(address).header("cookie", cookies).call().ok()?;
    // ureq's own `read_to_string` takes a few bytes at a time, and more of the cores than the server.
    String::from_utf8(response.into_body().read_to_vec().ok()?).ok()
}

/// Those of a phone whose owner has said who they are.
fn introduce(agent: &Agent, address: &str, letter: &str) -> String {
    let mut cookies = Vec::new();
    for address in [address, &format!("{address}/me/{letter}")] {
        let mut response = agent.get(address).call().unwrap();
        response.body_mut().read_to_vec().unwrap();
        for cookie in response.headers().get_all("set-cookie") {
            cookies.push(
                cookie
                    .to_str()
                    .unwrap()
                    .split(';')
                    .next()
                    .unwrap()
                    .to_owned(),
            );
        }
    }
    cookies.join("; ")
}

/// A to Z, then AA and on, for each of the players in turn.
fn letter_of(phone: usize) -> String {
    let letter = |index: usize| char::from(b'A' + index as u8);
    match phone % PLAYERS {
        player @ 0..26 => letter(player).to_string(),
        player => format!("{}{}", letter(player / 26 - 1), letter(player % 26)),
    }
}

/// The fields that a match's page hides in its forms.
fn hidden_fields(page: &str) -> String {
    let fields = ["revision", "pair", "evening"].map(|name| {
        let (_, rest) = page
            .split_once(&format!("name=\"{name}\" value=\""))
            .unwrap();
        format!("{name}={}", rest.split_once('"').unwrap().0)
    });
    fields.join("&")
}

/// The moment when one phone first showed an entry.
struct Sighting {
    entry: usize,
    at: Instant,
}

#[derive(Default)]
struct Play {
    /// When each entry was sent, starts included.
    sent: Vec<Instant>,
    /// The milliseconds until each shot was acknowledged.
    acknowledged: Vec<f64>,
    /// And until the keeper's own page showed it, which the next tap waits for.
    shown: Vec<f64>,
}

/// A version ends in the number of entries so far.
fn entries_in(version: &str) -> Option<usize> {
    version.split(['-', '"']).nth(1)?.parse().ok()
}

/// Fetches the page on each announcement, as the page's script does, until the server is gone.
fn phone(address: &str, letter: &str, sightings: &Sender<Sighting>) -> Option<()> {
    let agent = agent();
    let cookies = introduce(&agent, address, letter);
    let events = agent.get(format!("{address}/events")).call().ok()?;
    let mut shown = 0;
    for line in BufReader::new(events.into_body().into_reader()).lines() {
        let announced = line.ok()?.strip_prefix("data: ").and_then(entries_in);
        if announced.is_none_or(|announced| announced <= shown) {
            continue;
        }
        let page = page(&agent, address, &cookies)?;
        let at = Instant::now();
        // Of the results that were in from the start only the last is reported, as "ready".
        let first_new = (shown + 1).max(RESULTS_IN);
        shown = entries_in(page.split_once("data-version=\"")?.1)?;
        for entry in first_new..=shown {
            sightings.send(Sighting { entry, at }).ok()?;
        }
    }
    None
}

fn play_matches(keeper: &Agent, address: &str) -> Play {
    let mut play = Play::default();
    let cookies = introduce(keeper, address, "A");
    for number in RESULTS_IN + 1..=RESULTS_IN + MATCHES_PLAYED {
        let start = format!("{address}/matches/{number}/start");
        let shots = format!("{address}/matches/{number}/shots");
        let own_page = format!("{address}/matches/{number}");
        let refresh = || hidden_fields(&page(keeper, &own_page, &cookies).unwrap());
        let form = format!("{}&starter=lot", refresh());
        play.sent.push(Instant::now());
        enter(keeper, &start, &cookies, &form, play.sent.len());
        let mut fields = refresh();
        thread::sleep(PAUSE);
        for shot in 0..SHOTS_PER_MATCH {
            let own_shot = shot / 2;
            let cell = format!("{}{}", ['A', 'B'][own_shot % 2], own_shot / 2 + 1);
            let form = format!("{fields}&cell={cell}&answer=miss");
            let sent = Instant::now();
            play.sent.push(sent);
            enter(keeper, &shots, &cookies, &form, play.sent.len());
            play.acknowledged.push(milliseconds(sent.elapsed()));
            fields = refresh();
            play.shown.push(milliseconds(sent.elapsed()));
            thread::sleep(PAUSE);
        }
    }
    play
}

fn print_row(what: &str, samples: &[f64]) {
    let figures = [0.5, 0.99, 1.0].map(|share| format!("{:.1}", percentile(samples, share)));
    println!("| {what} | {} | {} |", samples.len(), figures.join(" | "));
}

pub fn run() {
    // On the disk that the project is on, as the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let config = format!("{{players: {PLAYERS}, tables: 50}}");
    std::fs::write(folder.path().join("tournament.yaml"), config).unwrap();
    let server = Server::scorer(folder.path());
    let address = server.address.clone();
    let keeper = agent();
    for number in 1..=RESULTS_IN {
        let form = format!("revision=0&hits_1={}&hits_2={}", number % 4, number % 3);
        post(
            &keeper,
            &format!("{address}/matches/{number}/result"),
            &form,
        );
    }

    let (sender, sightings) = mpsc::channel();
    thread::scope(|scope| {
        for number in 0..PHONES {
            let (address, sender) = (&address, &sender);
            scope.spawn(move || phone(address, &letter_of(number), sender));
        }
        for _ready in 0..PHONES {
            sightings.recv().unwrap();
        }
        let play = play_matches(&keeper, &address);
        let mut delays = Vec::new();
        for sighting in sightings.iter().take(PHONES * play.sent.len()) {
            let sent = play.sent[sighting.entry - RESULTS_IN - 1];
            delays.push(milliseconds(sighting.at - sent));
        }
        drop(server);
        println!("| ms | samples | median | 99th percentile | most |\n|---|--:|--:|--:|--:|");
        print_row("a shot is acknowledged", &play.acknowledged);
        print_row("the keeper has the new page", &play.shown);
        print_row("a phone has the new page", &delays);
        println!();
    });
}
