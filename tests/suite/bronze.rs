//! `bronze: true`, from the config to the paper.

use serde_json::{Value, json};

use crate::support::{Folder, Server, assert_has, assert_lacks};

fn checked(config: &str) -> Value {
    let folder = Folder::with_config(config);
    folder.run("check --json").succeeds().json()
}

#[test]
fn the_match_takes_a_round_only_on_one_table_and_never_more_paper() {
    for (tables, more_rounds) in [(1, 1), (2, 0)] {
        let evening = format!("finals: 4\ntables: {tables}\nlanguage: en");
        let without = checked(&evening);
        let with = checked(&format!("{evening}\nbronze: true"));
        let seats = |index: usize| &with["finals"][index]["seats"];
        assert_eq!(*seats(2), json!([{"loser_of": 7}, {"loser_of": 8}]));
        assert_eq!(*seats(3), json!([{"winner_of": 7}, {"winner_of": 8}]));
        let rounds = |report: &Value| report["evening"]["rounds"].as_u64().unwrap();
        assert_eq!(rounds(&with), rounds(&without) + more_rounds);
        assert_eq!(with["kits"], without["kits"]);
    }
}

#[test]
fn without_semi_finals_the_error_says_what_to_write() {
    let check = |config| Folder::with_config(config).run("check");
    check("finals: 2\nbronze: true").fails_with(&[":2:", "at least 4 finalists", "`finals: 4`"]);
    check("players: 3\nbronze: true").fails_with(&["leave `bronze` out", "only 3 players"]);
    check("finals: 4\nbronze: perhaps").fails_with(&["`bronze: true`"]);
    check("bronze: false").succeeds();
}

#[test]
fn check_and_the_rules_and_the_finalists_sheets_name_the_match() {
    let folder = Folder::with_config("{finals: 4, bronze: true, language: en}");
    let summary = folder.run("check").succeeds().stdout;
    assert_has(&summary, &["finals for 4 with a bronze match"]);
    let text = folder.kit("en").text();
    assert_has(&text, &["losers play for third", "Final/bronze"]);
    assert_lacks(&text, &["Whoever loses is out"]);
}

#[test]
fn the_filled_in_bracket_tells_those_who_left_from_those_struck_out() {
    let folder = Folder::with_config("{finals: 4, bronze: true, language: en}");
    let server = Server::start(&folder);
    server.enter_results(&[[1, 0]; 6]);
    let form = format!("revision={}", server.results()["revision"]);
    assert_eq!(server.post("/finals/start", &form).status, 303);
    for letter in ["A", "D"] {
        let path = format!("/players/{letter}/withdraw");
        assert_eq!(server.post(&path, "revision=0&results=kept").status, 303);
    }
    folder.write("results.pdf", server.get("/results.pdf").bytes);
    let results = folder.pdf("results.pdf");
    results.assert_tidy();
    assert_has(&results.text(), &["Bronze match", "Seed 1 · Left"]);
    assert_lacks(&results.text(), &["Struck out"]);
}
