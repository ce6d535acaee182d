//! Phones that behave as `outbox.js` does, on a network that delays, drops and repeats, with a
//! server that restarts and a disk that fails. What is stored must be what they were shown as saved.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex};

use http::{Method, StatusCode, header};
use serde_json::Value;

use super::super::entries::TAKE_OVER;
use super::super::log::{Contents, EventLog, Logged, Stored};
use super::super::{Answer, ScorerApp};
use super::{CountingPlatform, MemoryLog, open, results, send};
use crate::base::diagnostic::{Diagnostic, Message};
use crate::web::Request;

const SEEDS: u64 = 6;
const STEPS: usize = 4_000;
const PHONES: usize = 4;

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.below(choices.len())]
    }
}

#[derive(Clone)]
struct FailingLog(MemoryLog, Arc<Mutex<Dice>>);

impl EventLog for FailingLog {
    fn name(&self) -> String {
        self.0.name()
    }

    fn read(&self) -> Result<Option<Stored>, Diagnostic> {
        self.0.read()
    }

    fn rewrite(&mut self, contents: &Contents) -> Result<(), Diagnostic> {
        self.0.rewrite(contents)
    }

    /// A write may fail either before or after the event is stored.
    fn append(&mut self, earlier_events: usize, event: &Logged) -> Result<(), Diagnostic> {
        let luck = self.1.lock().unwrap().below(20);
        if luck > 0 {
            self.0.append(earlier_events, event)?;
        }
        if luck <= 1 {
            return Err(Message::new("scorer-stopped")
                .with("cause", "the disk failed")
                .error());
        }
        Ok(())
    }
}

#[derive(Clone, Debug)]
struct Entry {
    phone: usize,
    /// Whether the page showed a match that was in play or over.
    saw_match_begun: bool,
    subject: String,
    action: &'static str,
    fields: BTreeMap<String, String>,
}

/// `entry` is its place among all that were made, which is also its id.
#[derive(Clone)]
enum Packet {
    Request { entry: usize },
    Answer { entry: usize, receipt: Value },
}

struct Party {
    dice: Dice,
    log: FailingLog,
    app: ScorerApp,
    entries: Vec<Entry>,
    /// What each phone last saw.
    pages: Vec<Value>,
    waiting: BTreeSet<usize>,
    shown_as_saved: BTreeSet<usize>,
    in_the_air: Vec<Packet>,
    /// The kinds of trouble that there has been.
    met: BTreeSet<&'static str>,
}

impl Party {
    fn new(seed: u64) -> Self {
        let log = FailingLog(MemoryLog::default(), Arc::new(Mutex::new(Dice(!seed))));
        let app = open(&log, Arc::new(CountingPlatform::default()));
        Self {
            dice: Dice(seed),
            pages: vec![results(&app); PHONES],
            log,
            app,
            entries: Vec::new(),
            waiting: BTreeSet::new(),
            shown_as_saved: BTreeSet::new(),
            in_the_air: Vec::new(),
            met: BTreeSet::new(),
        }
    }

    fn step(&mut self, takes_taps: bool) {
        let phone = self.dice.below(PHONES);
        let waiting = (self.waiting.iter().copied()).find(|id| self.entries[*id].phone == phone);
        match (self.dice.below(200), waiting) {
            (0, _) => self.restart(),
            (..70, Some(entry)) => {
                self.in_the_air.push(Packet::Request { entry });
            }
            (..70, None) if takes_taps => self.tap(phone),
            _ => self.carry_a_packet(),
        }
    }

    /// The connections end with the server.
    fn restart(&mut self) {
        self.app = open(&self.log, Arc::new(CountingPlatform::default()));
        self.in_the_air.clear();
        self.met.insert("restart");
    }

    fn tap(&mut self, phone: usize) {
        let dice = &mut self.dice;
        if dice.below(4) > 0 {
            self.pages[phone] = results(&self.app);
        }
        let (subject, seen, (action, fields)) = if dice.below(12) == 0 {
            let player = &self.pages[phone]["players"][dice.below(3)];
            let subject = format!("/players/{}", player["letter"].as_str().unwrap());
            (subject, player, tap_on_player(player, dice))
        } else {
            let matchup = &self.pages[phone]["matches"][dice.below(2)];
            let subject = format!("/matches/{}", matchup["number"]);
            (subject, matchup, tap_on_match(matchup, dice))
        };
        let form = format!("revision={}&ask=yes&{fields}", seen["revision"]);
        let fields = form_urlencoded::parse(form.as_bytes())
            .into_owned()
            .collect();
        let saw_match_begun = seen["state"] == "playing" || seen["state"] == "done";
        self.queue(Entry {
            phone,
            saw_match_begun,
            subject,
            action,
            fields,
        });
    }

    fn queue(&mut self, entry: Entry) {
        self.waiting.insert(self.entries.len());
        self.entries.push(entry);
    }

    /// Any packet may be next, so they are delayed and overtake each other.
    fn carry_a_packet(&mut self) {
        if self.in_the_air.is_empty() {
            return;
        }
        let packet = self
            .in_the_air
            .swap_remove(self.dice.below(self.in_the_air.len()));
        match self.dice.below(10) {
            ..3 => return,
            3 => self.in_the_air.push(packet.clone()),
            _ => {}
        }
        match packet {
            Packet::Request { entry } => self.serve(entry),
            Packet::Answer { entry, receipt } => self.read_receipt(entry, &receipt),
        }
    }

    fn serve(&mut self, id: usize) {
        let entry = &self.entries[id];
        let form = format!("{}&entry={id}", entry.form());
        let request: Request = http::Request::post(self.app.path().to_owned() + &entry.path())
            .header(header::CONTENT_TYPE, "application/x-www-form-urlencoded")
            .header(header::ACCEPT, "application/json")
            .header(header::COOKIE, format!("phone={}", entry.phone))
            .body(form.into())
            .unwrap();
        let (Answer::Whole(response) | Answer::Versions(response)) = self.app.answer(&request);
        if response.status() == StatusCode::INSUFFICIENT_STORAGE {
            self.met.insert("disk");
            return;
        }
        let receipt = serde_json::from_slice(response.body()).unwrap();
        self.in_the_air.push(Packet::Answer { entry: id, receipt });
    }

    fn read_receipt(&mut self, id: usize, receipt: &Value) {
        if !self.waiting.remove(&id) {
            self.met.insert("copy");
        } else if receipt["saved"] == true {
            self.shown_as_saved.insert(id);
        } else if receipt["notice"]["confirm"].is_null() {
            let is_kept = receipt["notice"]["text"] == "En annan mobil räknar poängen.";
            self.met.insert(if is_kept { "kept" } else { "refusal" });
        } else if self.dice.below(2) == 0 {
            self.met.insert("question");
            let mut yes = self.entries[id].clone();
            yes.fields = serde_json::from_value(receipt["notice"]["confirm"].clone()).unwrap();
            self.queue(yes);
        }
    }
}

impl Entry {
    fn path(&self) -> String {
        format!("{}/{}", self.subject, self.action)
    }

    fn form(&self) -> String {
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.extend_pairs(&self.fields).finish()
    }
}

fn tap_on_player(player: &Value, dice: &mut Dice) -> (&'static str, String) {
    if player["withdrawn"] == false && dice.below(4) == 0 {
        return (
            "withdraw",
            format!("results={}", dice.pick(&["kept", "struck"])),
        );
    }
    ("rejoin", String::new())
}

/// There are few cells to choose from, so that two phones often make the same call.
fn tap_on_match(matchup: &Value, dice: &mut Dice) -> (&'static str, String) {
    let cell = dice.pick(&["A1", "A2", "A3", "B1", "B2"]);
    let answer = dice.pick(&["hit", "miss"]);
    if dice.below(4) == 0 {
        return (TAKE_OVER, String::new());
    }
    match (matchup["state"].as_str().unwrap(), dice.below(10)) {
        ("waiting", ..8) => ("start", "starter=lot".to_owned()),
        ("playing", ..6) => ("shots", format!("cell={cell}&answer={answer}")),
        (_, ..3) => ("reset", String::new()),
        (_, 6) => ("amend", format!("shot={}", 1 + dice.below(3))),
        (_, 7) => ("redo", String::new()),
        (_, 8) => ("result", format!("hits_1={}&hits_2=1", dice.below(5))),
        _ => ("undo", String::new()),
    }
}

/// Checks that each entry was made with the previous one in sight, and that no phone entered
/// anything in a match that another one kept.
fn assert_each_follows_the_last(stored: &[&Entry]) {
    let mut latest: BTreeMap<&String, &Entry> = BTreeMap::new();
    let mut keepers = BTreeMap::new();
    for entry in stored {
        let keeper = keepers.insert(&entry.subject, entry.phone);
        if entry.action == TAKE_OVER {
            continue;
        }
        let Some(earlier) = latest.insert(&entry.subject, entry) else {
            continue;
        };
        let revision = |entry: &Entry| entry.fields["revision"].parse::<usize>().unwrap();
        assert_eq!(
            revision(entry),
            revision(earlier) + 1,
            "{earlier:?} {entry:?}"
        );
        assert!(
            !entry.saw_match_begun || keeper == Some(entry.phone),
            "{earlier:?} {entry:?}"
        );
    }
}

#[test]
fn the_stored_evening_is_what_the_phones_were_shown_as_saved() {
    for seed in 0..SEEDS {
        let mut party = Party::new(seed);
        for _ in 0..STEPS {
            party.step(true);
        }
        while !party.waiting.is_empty() || !party.in_the_air.is_empty() {
            party.step(false);
        }
        let live = results(&party.app);
        party.restart();
        assert_eq!(results(&party.app), live, "seed {seed}");
        assert_eq!(party.met.len(), 6, "seed {seed}: {:?}", party.met);

        let log = party.log.0.0.lock().unwrap().clone().unwrap();
        let mut ids = Vec::new();
        for logged in log.events {
            ids.push(logged.id.unwrap().parse::<usize>().unwrap());
        }
        assert!(ids.len() > 30, "seed {seed} saved only {}", ids.len());
        let stored: Vec<&Entry> = ids.iter().map(|id| &party.entries[*id]).collect();
        // A phone that takes over a match which it keeps already is told so, and nothing is stored.
        let changes_scores = |id: &usize| party.entries[*id].action != TAKE_OVER;
        ids.retain(changes_scores);
        ids.sort_unstable();
        party.shown_as_saved.retain(changes_scores);
        assert_eq!(ids, Vec::from_iter(party.shown_as_saved), "seed {seed}");
        assert_each_follows_the_last(&stored);

        // The same entries, once each and with no faults, give the same evening.
        let calm = open(&MemoryLog::default(), Arc::new(CountingPlatform::default()));
        for entry in stored {
            let mut unasked = entry.clone();
            unasked.fields.remove("ask");
            let answer = send(&calm, Method::POST, &entry.path(), &unasked.form());
            assert_eq!(answer.status(), StatusCode::SEE_OTHER, "{entry:?}");
        }
        assert_eq!(results(&calm), live, "seed {seed}");
    }
}
