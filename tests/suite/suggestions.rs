//! `suggest` and `init --minutes`: what they offer, and that it is true.

use proptest::prelude::*;
use proptest::{collection, sample};
use serde_json::{Value, json};

use crate::support::{Folder, assert_has, assert_lacks, seeded};

/// The arguments are the players, the minutes and perhaps the tables.
fn flags(numbers: &[u64]) -> String {
    let named = ["--players", "--minutes", "--tables"].iter().zip(numbers);
    let flags: Vec<String> = named.map(|(flag, n)| format!("{flag} {n}")).collect();
    flags.join(" ")
}

fn offer(numbers: &[u64]) -> Value {
    let arguments = format!("suggest --json {}", flags(numbers));
    Folder::empty().run(&arguments).succeeds().json()
}

fn list<'a>(offer: &'a Value, field: &str) -> &'a [Value] {
    offer[field].as_array().unwrap()
}

fn number(evening: &Value, field: &str) -> u64 {
    evening[field].as_u64().unwrap()
}

/// Checks a config of exactly the evening's settings.
#[track_caller]
fn assert_true(players: u64, evening: &Value) {
    let mut config = evening["settings"].clone();
    config["players"] = json!(players);
    config["language"] = json!("en");
    let run = Folder::with_config(config.to_string())
        .run("check --json")
        .succeeds();
    assert_lacks(&run.stderr, &["can use only"]);
    let report = run.json();
    assert_eq!(report["evening"]["minutes"], evening["minutes"], "{config}");
    assert_eq!(report["kits"][0]["pages"], evening["sheets"], "{config}");

    let matches = list(&report, "matches");
    let all = matches.iter().chain(list(&report, "finals"));
    let tables = all.map(|matchup| number(matchup, "table")).max();
    assert_eq!(tables, evening["tables"].as_u64(), "{config}");
    let mut played = Vec::new();
    for player in list(&report["tournament"], "players") {
        let is_own = |matchup: &&Value| list(matchup, "players").contains(&player["letter"]);
        played.push(matches.iter().filter(is_own).count() as u64);
    }
    played.sort_unstable();
    let promised = ["fewest_matches", "most_matches"].map(|field| number(evening, field));
    assert_eq!([played[0], played[played.len() - 1]], promised, "{config}");
}

#[test]
fn an_office_party_gets_six_standard_evenings_and_finals() {
    let best = &offer(&[24, 60, 6])["suggestions"][0];
    let settings = json!({"groups": 6, "finals": 8, "tables": 6});
    assert_eq!(best["settings"], settings);
    assert_eq!(best["minutes"], 48);
    assert!(number(best, "sheets") <= 48, "{best}");

    let said = Folder::empty().run(&format!("suggest {}", flags(&[24, 60, 6])));
    let said = said.succeeds().stdout;
    let (first, others) = said.split_once("\n\n").unwrap();
    let wanted = [
        "6 groups of 4",
        "3 each",
        "the 6 group winners and the 2 best runners-up",
        "48 min",
        "6, one for each group",
        &format!("{} sheets", best["sheets"]),
        "groups: 6\n",
        "finals: 8\n",
    ];
    assert_has(first, &wanted);
    assert_has(
        others,
        &["Or: ", "init --players 24 --minutes 60 --tables 6"],
    );
}

#[test]
fn evenings_with_the_same_groups_have_headings_that_tell_them_apart() {
    let run = Folder::empty().run(&format!("suggest {}", flags(&[24, 240, 3])));
    let said = run.succeeds().stdout;
    let mut titles = Vec::new();
    for line in said.lines() {
        if let Some(("Best fit" | "Or", title)) = line.split_once(": ") {
            assert_has(title, &["matches each"]);
            assert!(!titles.contains(&title), "{said}");
            titles.push(title);
        }
    }
    assert_eq!(titles.len(), 3, "{said}");
}

#[test]
fn four_guests_with_time_enough_get_the_standard_evening() {
    for numbers in [&[4, 32][..], &[4, 60, 1], &[4, 60, 2], &[4, 600]] {
        let best = &offer(numbers)["suggestions"][0];
        assert_eq!(best["settings"], json!({}), "{numbers:?}");
    }
}

#[test]
fn every_figure_is_what_check_finds() {
    for numbers in [&[2, 30][..], &[7, 60, 1], &[9, 60], &[24, 60, 6]] {
        let offer = offer(numbers);
        assert!(list(&offer, "suggestions").len() >= 2, "{offer}");
        for evening in list(&offer, "suggestions") {
            assert_true(numbers[0], evening);
        }
    }
}

#[test]
fn suggestions_fit_differ_and_give_three_matches_whenever_that_can_be() {
    for players in [2, 3, 5, 8, 13, 30, 51, 100] {
        for (minutes, tables) in [(20, 50), (45, 3), (90, 12), (240, 6)] {
            let offer = offer(&[players, minutes, tables]);
            let suggestions = list(&offer, "suggestions");
            assert!(suggestions.len() <= 3);
            for (index, evening) in suggestions.iter().enumerate() {
                assert!(number(evening, "minutes") <= minutes, "{evening}");
                assert!(number(evening, "tables") <= tables, "{evening}");
                assert!(!suggestions[..index].contains(evening), "{offer}");
            }
            // An odd number of players can have four matches each, but not three.
            let matches = players * (3 + players % 2) / 2;
            let rounds = matches.div_ceil(tables.min(players / 2));
            let is_possible = (rounds as f64 * 5.315).round() as u64 <= minutes;
            let has_three = |best: &Value| number(best, "fewest_matches") >= 3;
            let is_offered = suggestions.first().is_some_and(has_three);
            assert!(is_offered || !is_possible, "{players}, {minutes}: {offer}");
            assert_eq!(list(&offer, "would_fit").is_empty(), is_offered, "{offer}");
        }
    }
}

#[test]
fn the_best_evening_gets_no_warning_where_there_is_time_and_a_kit_can_be_thin() {
    for numbers in [&[16, 240][..], &[24, 120, 3], &[30, 90]] {
        let folder = Folder::empty();
        folder.run(&format!("init {}", flags(numbers))).succeeds();
        let build = folder.run("build --lang en").succeeds();
        assert_eq!(build.stderr, "", "{numbers:?}");
    }
}

#[test]
fn tables_that_are_left_open_are_about_one_to_four_guests() {
    for players in [12, 24, 40, 100] {
        let tables = number(&offer(&[players, 75])["suggestions"][0], "tables");
        assert!((players / 6..=players / 3).contains(&tables), "{players}");
    }
}

#[test]
fn where_nothing_fits_it_says_what_would() {
    let numbers = [12, 20, 1];
    let said = Folder::empty().run(&format!("suggest {}", flags(&numbers)));
    assert_has(
        &said.succeeds().stdout,
        &[
            "No evening for 12 players fits in 20 minutes on 1 table",
            "32 minutes on 1 table for 1 match each",
            "16 minutes on 6 tables for 3 matches each",
        ],
    );
    let nothing = offer(&numbers);
    assert_eq!(nothing["suggestions"], json!([]));
    assert_eq!(list(&nothing, "would_fit").len(), 4);
    for way in list(&nothing, "would_fit") {
        let then = offer(&[12, number(way, "minutes"), number(way, "tables")]);
        let matches = number(&then["suggestions"][0], "fewest_matches");
        assert!(matches >= number(way, "fewest_matches"), "{way}");
    }
    assert_eq!(offer(&[12, 31, 1])["suggestions"], json!([]));
}

fn guest() -> impl Strategy<Value = Value> {
    prop_oneof![
        4 => Just(json!({"name": "Anna"})),
        1 => Just(json!({"name": "Anna-Karin Gyllenhammar af Silfverstolpe"})),
        1 => Just(json!({"name": ""})),
        1 => Just(json!({"name": "Kim", "language": "de"})),
        1 => Just(json!({"name": "Ulla", "large_print": true})),
        1 => Just(json!({"name": "Cia", "absent": true})),
    ]
}

fn host_config() -> impl Strategy<Value = Value> {
    let games = sample::select(vec![
        json!({}),
        json!({"grid": 10, "ships": "classic", "shots": "unlimited"}),
        json!({"ships": [3, 2, 2], "shots": "unlimited"}),
        json!({"grid": 8, "targets": 6, "shots": 20, "board": "glasses"}),
    ]);
    let papers = sample::select(vec![
        json!({}),
        json!({"duplex": true}),
        json!({"large_print": true}),
        json!({"page_size": "letter", "scorer": false}),
        json!({"scorer": {"site": "https://example.org/ships"}}),
    ]);
    let parts = (
        games,
        papers,
        collection::vec(guest(), 3..14),
        25..100,
        1..7,
    );
    parts.prop_map(|(mut config, paper, guests, minutes, tables)| {
        let rest =
            json!({"players": guests, "minutes": minutes, "most_tables": tables, "language": "sv"});
        for keys in [paper, rest] {
            config
                .as_object_mut()
                .unwrap()
                .extend(keys.as_object().unwrap().clone());
        }
        config
    })
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn the_minutes_and_sheets_for_a_config_are_those_of_the_kit_that_is_built(config in host_config()) {
        let folder = Folder::with_config(config.to_string());
        let offer = folder.run("suggest --config tournament.yaml --json").succeeds().json();
        let fitting = list(&offer, "suggestions");
        let longer = list(&offer, "would_fit").iter().take(1);
        let evenings: Vec<&Value> = fitting.iter().chain(longer).collect();
        prop_assert!(!evenings.is_empty());
        for evening in evenings {
            let mut config = config.clone();
            for (key, value) in evening["settings"].as_object().unwrap() {
                config[key] = value.clone();
            }
            folder.write("tournament.yaml", config.to_string());
            let sides = if config["duplex"] == true { 2 } else { 1 };
            let sheets = folder.kit("sv").pages.len().div_ceil(sides);
            prop_assert_eq!(sheets as u64, number(evening, "sheets"), "{}", config);
            let check = folder.run("check --json").succeeds();
            prop_assert_eq!(&check.json()["evening"]["minutes"], &evening["minutes"]);
            prop_assert_eq!(check.stderr.contains("and you have"), !fitting.contains(evening));
        }
    }
}

#[test]
fn a_config_gives_the_numbers_that_the_flags_leave_out_and_its_own_format_is_passed_over() {
    let folder =
        Folder::with_config("{players: 8, minutes: 45, tables: 2, groups: 7, language: en}");
    let with = |flags: &str| {
        let arguments = format!("suggest --json --config tournament.yaml{flags}");
        folder.run(&arguments).succeeds().json()
    };
    assert_eq!(with(""), offer(&[8, 45, 2]));
    assert_eq!(
        with(" --players 12 --minutes 60 --tables 3"),
        offer(&[12, 60, 3])
    );
    let said = folder
        .run("suggest --config tournament.yaml")
        .succeeds()
        .stdout;
    assert_has(&said, &["groups: 2", "write its keys in tournament.yaml"]);

    for (config, said) in [
        ("players: 8", "does not say how long"),
        ("minutes: 0", "tournament.yaml:1:"),
        ("{minutes: 60, targets: 99}", "99 targets do not fit"),
    ] {
        folder.write("tournament.yaml", config);
        folder
            .run("suggest --config tournament.yaml")
            .fails_with(&[said]);
    }
}

#[test]
fn a_game_that_is_too_long_is_offered_a_shorter_one() {
    let folder = Folder::with_config("{players: 8, grid: 10, ships: classic, shots: unlimited}");
    let said = folder
        .run("suggest --config tournament.yaml --minutes 30")
        .succeeds()
        .stdout;
    let (_, shorter) = said.split_once("With a shorter game").unwrap();
    assert_has(
        shorter,
        &["3 matches each", "grid: 6x6", "ships: [3, 2, 2]"],
    );
}

#[test]
fn everybody_can_play_at_once_where_the_tables_allow() {
    for (numbers, is_offered) in [
        ([26, 40, 13], true),
        ([31, 75, 15], true),
        ([26, 40, 12], false),
    ] {
        let offer = offer(&numbers);
        let found = list(&offer, "suggestions")
            .iter()
            .find(|one| one["all_at_once"] == true);
        assert_eq!(
            found.map(|one| number(one, "tables")),
            is_offered.then_some(numbers[2])
        );
    }
}

#[test]
fn bad_numbers_are_all_named() {
    let folder = Folder::empty();
    folder
        .run("suggest --players 1 --minutes -5 --tables 0")
        .fails_with(&["2 players, not 1", "1 minute, not -5", "1 table, not 0"]);
    folder
        .run("suggest --players 101 --minutes 60")
        .fails_with(&["limit of 100"]);
    let words = folder.run("suggest --players 4 --minutes 1h");
    assert_eq!(words.code, Some(2));
    assert_has(&words.stderr, &["'1h'", "--minutes"]);
    let missing = folder.run("suggest --players 4 --json").json();
    assert_has(&missing["diagnostics"].to_string(), &["--minutes"]);
    let plenty = i64::MAX as u64;
    assert_eq!(offer(&[9, plenty, plenty]), offer(&[9, 600]));
}

#[test]
fn init_writes_the_best_evening_for_the_names() {
    let folder = Folder::empty();
    let run = folder.run("init --players A,B,C,D,E,F,G,H --minutes 45 --tables 2");
    assert_has(&run.succeeds().stdout, &["37 min", "2 groups of 4"]);
    let written = folder.text("tournament.yaml");
    assert_has(&written, &["\ngroups: 2 ", "\n# matches_each: "]);
    let check = folder.run("check --json");
    assert_eq!(check.names().len(), 8);
    let best = &offer(&[8, 45, 2])["suggestions"][0];
    assert_eq!(check.json()["evening"]["minutes"], best["minutes"]);
    assert_eq!(check.json()["diagnostics"], json!([]));
}

#[test]
fn init_with_time_for_the_standard_evening_sets_only_that() {
    let folder = Folder::empty();
    folder.run("init plain.yaml").succeeds();
    folder.run("init timed.yaml --minutes 60").succeeds();
    let plain = folder.text("plain.yaml");
    assert_eq!(
        folder.text("timed.yaml"),
        plain.replace("# minutes: 90", "minutes: 60  ")
    );
}

#[test]
fn init_with_only_tables_sets_them() {
    let folder = Folder::empty();
    folder.run("init --players 6 --tables 3").succeeds();
    let summary = folder.run("check").succeeds().stdout;
    assert_has(&summary, &["15 matches in 5 rounds, on 3 tables"]);
}

#[test]
fn init_warns_where_there_is_time_for_only_a_few_matches() {
    Folder::empty()
        .run("init --players 5 --minutes 30 --tables 1")
        .warns_of(&["play 3 matches", "53 minutes on 1 table"]);
}

#[test]
fn init_writes_nothing_where_nothing_fits_or_a_number_is_bad() {
    let folder = Folder::empty();
    for (arguments, said) in [
        ("--players 12 --minutes 20 --tables 1", "32 minutes on 1"),
        ("--players 101 --minutes 60", "limit of 100"),
        ("--players Anna --minutes 60", "at least 2 players"),
        ("--minutes 0", "at least 1 minute"),
        ("--tables -1", "at least 1 table"),
    ] {
        folder.run(&format!("init {arguments}")).fails_with(&[said]);
        assert_eq!(folder.files_in("."), [""; 0]);
    }
}
