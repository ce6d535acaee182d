//! The scorer: the same seeded entries, some of them foul, go to the laptop's and to the module.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Files, Module, Outcome};
use crate::support::{Folder, Server};
use crate::system::engine::Engine;
use crate::system::static_host::StaticHost;

const SITE: &str = "scorer: {site: https://example.org/skepp}";
const MISHAPS: usize = 25;
/// The one with finals has so many targets that its players can all be told apart by their hits.
const EVENINGS: [&str; 3] = [
    "title: Fredagsslaget, date: 2027-01-15, players: [Åsa, Νίκος, ليلى, Dan, '']",
    "players: 4, grid: 6x6, ships: [3, 2], shots: 12, tables: 2",
    "players: 9, groups: 3, finals: 4, grid: 10x10, targets: 30, shots: 60",
];

/// A linear congruential generator, with Knuth's constants.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % limit
    }

    fn pick<'a>(&mut self, list: &'a Value) -> &'a Value {
        &list[self.below(list.as_array().unwrap().len())]
    }
}

struct Evening<'a> {
    laptop: Server,
    scorer: &'a Module,
    link: String,
    stored: Files,
    dice: Dice,
    _folder: Folder,
}

impl<'a> Evening<'a> {
    fn start(config: &str, scorer: &'a Module, seed: u64) -> Self {
        let folder = Folder::with_config(format!("{{language: en, {SITE}, {config}}}"));
        let kit = folder.kit("en");
        let printed = (0..kit.pages.len()).find_map(|page| kit.qr_code(page));
        Self {
            laptop: Server::start(&folder),
            scorer,
            link: printed.unwrap().split_once('#').unwrap().1.to_owned(),
            stored: Files::new(),
            dice: Dice(seed),
            _folder: folder,
        }
    }

    fn ask(&mut self, module: &Module, path: &str, form: Option<&str>) -> Outcome {
        let fragment = format!("#{}{path}?lang=en", self.link);
        self.stored.insert("fragment".to_owned(), fragment.into());
        module.call("scorer", "/", form, &mut self.stored).unwrap()
    }

    /// `subject` is what the form's revision is taken from. Both must take it, or both refuse it.
    fn enter(&mut self, path: &str, subject: &Value, fields: &str) -> bool {
        let form = format!("revision={}&{fields}", subject["revision"]);
        let native = self.laptop.post(path, &form).status;
        let in_wasm = self.ask(self.scorer, path, Some(&form)).status;
        assert_eq!(in_wasm, native, "{path} {form}");
        native == 303
    }

    fn enter_for(&mut self, number: usize, action: &str, fields: &str) -> bool {
        let matchup = self.laptop.matchup(number);
        self.enter(&format!("/matches/{number}/{action}"), &matchup, fields)
    }

    fn guess_result(&mut self, number: usize, most_hits: usize) -> bool {
        let [first, second] = [(); 2].map(|()| self.dice.below(most_hits + 1));
        self.enter_for(number, "result", &format!("hits_1={first}&hits_2={second}"))
    }

    fn have_a_mishap(&mut self) {
        let results = self.laptop.results();
        let matchup = self.dice.pick(&results["matches"]);
        let number = matchup["number"].as_u64().unwrap() as usize;
        let letter = self.dice.pick(&matchup["players"]).as_str().unwrap();
        match self.dice.below(5) {
            0 => _ = self.enter_for(number, "undo", ""),
            1 => _ = self.enter_for(number, "walkover", &format!("winner={letter}")),
            2 => {
                self.enter_for(number, "start", &format!("starter={letter}"));
                for _ in 0..6 {
                    let cell = format!(
                        "{}{}",
                        ["A", "B"][self.dice.below(2)],
                        1 + self.dice.below(4)
                    );
                    let answer = ["miss", "hit", "hit", "sunk"][self.dice.below(4)];
                    self.enter_for(number, "shots", &format!("cell={cell}&answer={answer}"));
                }
            }
            _ => _ = self.guess_result(number, 4),
        }
    }

    /// `stage` is `matches` or `finals`.
    fn play_out(&mut self, stage: &str, most_hits: usize) {
        let results = self.laptop.results();
        for matchup in results[stage].as_array().unwrap() {
            let number = matchup["number"].as_u64().unwrap() as usize;
            if matchup["state"] == "playing" {
                assert!(self.enter_for(number, "reset", ""));
            }
            if matchup["state"] == "playing" || matchup["state"] == "waiting" {
                assert!((0..50).any(|_| self.guess_result(number, most_hits)));
            }
        }
    }

    /// Else a seed could fall to a lot, which the two scorers would each draw for themselves.
    fn correct_until_nobody_is_level(&mut self) {
        loop {
            let results = self.laptop.results();
            let standings = results["standings"].as_array().unwrap();
            let mut hits_in_six_matches = BTreeSet::new();
            for standing in standings {
                let matches = results["matches"].as_array().unwrap().iter();
                let played = matches.filter(|matchup| {
                    let (letter, only_for) = (&standing["letter"], &matchup["counts_only_for"]);
                    matchup["state"] == "done"
                        && matchup["players"].as_array().unwrap().contains(letter)
                        && (only_for.is_null() || only_for == letter)
                });
                let hits = standing["hits"].as_u64().unwrap();
                hits_in_six_matches.insert(6 * hits / played.count().max(1) as u64);
            }
            if hits_in_six_matches.len() == standings.len() {
                return;
            }
            let matchup = self.dice.pick(&results["matches"]);
            let number = matchup["number"].as_u64().unwrap() as usize;
            assert!(self.enter_for(number, "reset", ""));
            assert!((0..50).any(|_| self.guess_result(number, 29)));
        }
    }

    fn play(&mut self) {
        let has_finals = self.laptop.results()["finals"][0].is_object();
        for _ in 0..MISHAPS {
            self.have_a_mishap();
        }
        assert!(self.enter("/players", &self.laptop.results(), "name=Late"));
        self.play_out("matches", if has_finals { 29 } else { 3 });
        if has_finals {
            self.correct_until_nobody_is_level();
            assert!(self.enter("/finals/start", &self.laptop.results(), ""));
            self.play_out("finals", 29);
        }
        assert_eq!(self.laptop.results()["finished"], true);
    }
}

#[test]
fn seeded_evenings_end_the_same_natively_and_in_wasm() {
    let host = StaticHost::start();
    let page = format!("{}score/", host.address());
    let scorer = Module::start(Engine::WebKit, &host, &page, "scorer");
    let renderer = Module::start(Engine::Chromium, &host, &page, "renderer");
    for (seed, config) in (1..).zip(EVENINGS) {
        let mut evening = Evening::start(config, &scorer, seed);
        evening.play();
        for path in ["/results.json", "/results.csv"] {
            let native = evening.laptop.get(&format!("{path}?lang=en")).text();
            assert_eq!(evening.ask(&scorer, path, None).text(), native, "{config}");
        }
        // The renderer has seen nothing of the evening but what was stored.
        let native = evening.laptop.get("/results.pdf?lang=en").bytes;
        let in_wasm = evening.ask(&renderer, "/results.pdf", None).bytes();
        assert!(native.starts_with(b"%PDF") && in_wasm == native, "{config}");
    }
}
