//! Keeping score through the scorer's forms.

use std::collections::BTreeSet;
use std::thread;

use serde_json::{Value, json};

use crate::support::{ANNA_TO_DAN, Folder, Reply, Server, assert_has, assert_lacks, cases};

fn start() -> (Server, Folder) {
    let folder = Folder::with_config(ANNA_TO_DAN);
    (Server::start(&folder), folder)
}

/// Each player works along the rows from A1.
fn fire(server: &Server, number: usize, answers: &str) {
    const COLUMNS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];
    for (index, mark) in answers.chars().enumerate() {
        let own_shot = index / 2;
        let column = COLUMNS[own_shot % COLUMNS.len()];
        let row = own_shot / COLUMNS.len() + 1;
        let answer = if mark == 'H' { "hit" } else { "miss" };
        server.enter(
            number,
            "shots",
            &format!("cell={column}{row}&answer={answer}"),
        );
    }
}

/// Each letter in the standings with its points, as in `A2 B0`.
fn points(server: &Server) -> String {
    let mut rows = Vec::new();
    for row in server.results()["standings"].as_array().unwrap() {
        rows.push(format!(
            "{}{}",
            row["letter"].as_str().unwrap(),
            row["points"]
        ));
    }
    rows.join(" ")
}

#[test]
fn a_match_ends_by_itself_exactly_when_the_rules_say() {
    for case in cases("matches.json").as_array().unwrap() {
        let folder = Folder::with_config(format!(
            "{{targets: {}, shots: {}}}",
            case["targets"], case["shots"]
        ));
        let server = Server::start(&folder);
        server.enter(1, "start", "starter=A");
        fire(&server, 1, case["answers"].as_str().unwrap());
        let matchup = server.matchup(1);
        let why = &case["why"];
        let is_over = case["over"] == true;
        assert_eq!(matchup["state"] == "done", is_over, "{why}");
        assert_eq!(matchup["hits"], case["hits"], "{why}");
        let one_more = server.try_entry(1, "shots", "cell=F6&answer=miss");
        assert_eq!(one_more.status == 422, is_over, "{why}");
    }
}

#[test]
fn the_standings_and_the_winners_follow_the_rules() {
    for case in cases("standings.json").as_array().unwrap() {
        let (server, _folder) = start();
        let mut is_finished = true;
        for (number, pair) in (1..).zip(["AB", "CD", "AC", "BD", "AD", "BC"]) {
            let hits = &case["hits"][pair];
            if hits.is_null() {
                is_finished = false;
                continue;
            }
            let fields = format!("hits_1={}&hits_2={}", hits[0], hits[1]);
            server.enter(number, "result", &fields);
        }
        let results = server.results();
        assert_eq!(results["finished"], is_finished);
        let announcement = winner_card(&server);
        let rows = results["standings"].as_array().unwrap();
        for (letter, name) in [("A", "Anna"), ("B", "Bo"), ("C", "Cia"), ("D", "Dan")] {
            let row = rows.iter().find(|row| row["letter"] == letter).expect(name);
            for column in ["place", "points", "hits"] {
                let expected = &case["standings"][letter][column];
                assert_eq!(row[column], *expected, "{}", case["why"]);
            }
            let has_won = is_finished && row["place"] == 1;
            assert_eq!(announcement.contains(name), has_won);
        }
    }
}

/// Empty while the first page announces no winner.
fn winner_card(server: &Server) -> String {
    let page = server.get("?lang=en").text();
    let Some((_, from_card)) = page.split_once("card winner") else {
        return String::new();
    };
    from_card.split_once("</section>").unwrap().0.to_owned()
}

#[test]
fn the_page_shows_the_turn_the_tried_cells_and_the_last_shot() {
    let (server, _folder) = start();
    server.enter(1, "start", "starter=B");
    fire(&server, 1, "HHHHH");
    let page = server.get("/matches/1?lang=en").text();
    assert_has(
        &page,
        &[
            "Anna fires",
            "Last shot! Bo has hit every target",
            "A hit makes it a draw",
        ],
    );
    assert_eq!(page.matches(" disabled aria-label").count(), 2);
    let again = server.try_entry(1, "shots", "cell=a1&answer=miss");
    assert_eq!(again.status, 422);
    assert_has(&again.text(), &["A1 has been called already"]);
}

#[test]
fn the_lot_can_fall_either_way_and_is_not_offered_when_somebody_is_due() {
    let (server, _folder) = start();
    assert_has(&server.get("/matches/1?lang=en").text(), &["Draw lots"]);
    let mut starters = BTreeSet::new();
    for _ in 0..40 {
        server.enter(1, "start", "starter=lot");
        starters.insert(server.matchup(1)["starter"].to_string());
        server.enter(1, "undo", "");
    }
    assert_eq!(starters.len(), 2);
    server.enter(1, "start", "starter=A");
    let page = server.get("/matches/3?lang=en").text();
    assert_has(&page, &["Cia is due to start"]);
    assert_lacks(&page, &["Draw lots"]);
}

#[test]
fn impossible_scores_are_refused_and_explained() {
    let folder = Folder::with_config("{grid: 3, targets: 4, shots: 7}");
    let server = Server::start(&folder);
    for (fields, why) in [
        ("hits_1=5&hits_2=2", "can have is 4"),
        ("hits_1=3&hits_2=1", "possible is 2"),
        ("hits_1=&hits_2=", "whole numbers"),
        ("hits_1=-1&hits_2=2", "whole numbers"),
    ] {
        let reply = server.try_entry(1, "result", fields);
        assert_eq!(reply.status, 422);
        assert_has(&reply.text(), &[why]);
    }
    let untouched = json!({
        "number": 1, "round": 1, "table": 1, "group": 1,
             "players": ["A", "B"], "state": "waiting",
        "starter": null, "hits": null, "winner": null, "counts_only_for": null, "revision": 0,
    });
    assert_eq!(server.matchup(1), untouched);
    server.enter(1, "result", "hits_1=4&hits_2=0");
}

#[test]
fn anything_can_be_corrected_and_undone_in_any_order() {
    let (server, _folder) = start();
    let state_and_hits = || {
        let matchup = server.matchup(6);
        json!([matchup["state"], matchup["hits"]])
    };
    server.enter(6, "start", "starter=B");
    server.enter(5, "start", "starter=A");
    fire(&server, 6, "HMHMMM");
    assert_eq!(points(&server), "A0 B0 C0 D0");
    let steps = [
        ("amend", "shot=5", "done", json!([3, 0])),
        ("result", "hits_1=1&hits_2=2", "done", json!([1, 2])),
        ("walkover", "winner=B", "walkover", json!([0, 0])),
        ("reset", "", "waiting", Value::Null),
    ];
    let mut history = Vec::new();
    for (action, fields, state, hits) in steps {
        history.push(state_and_hits());
        server.enter(6, action, fields);
        assert_eq!(state_and_hits(), json!([state, hits]));
    }
    for earlier in history.into_iter().rev() {
        server.enter(6, "undo", "");
        assert_eq!(state_and_hits(), earlier);
    }
    assert_eq!(server.try_entry(1, "undo", "").status, 422);
}

#[test]
fn of_entries_made_at_once_one_counts_and_the_rest_are_shown_what_happened() {
    let (server, _folder) = start();
    let hits_from = |phone: usize| [phone % 4, phone / 4];
    let send = |phone: usize| {
        let [first, second] = hits_from(phone);
        let form = format!("revision=0&hits_1={first}&hits_2={second}");
        server.post("/matches/1/result?lang=en", &form)
    };
    let replies: [Reply; 8] = thread::scope(|scope| {
        let phones = std::array::from_fn(|phone| scope.spawn(move || send(phone)));
        phones.map(|phone| phone.join().unwrap())
    });
    let mut counted = Vec::new();
    for (phone, reply) in replies.iter().enumerate() {
        if reply.status == 303 {
            counted.push(phone);
        } else {
            assert_eq!(reply.status, 409);
            assert_has(&reply.text(), &["The latest entry is: the result"]);
        }
    }
    assert_eq!(counted.len(), 1);
    assert_eq!(server.matchup(1)["hits"], json!(hits_from(counted[0])));
    let for_another_pair = "revision=0&pair=A-B&hits_1=1&hits_2=1";
    assert_eq!(
        server.post("/matches/2/result", for_another_pair).status,
        409
    );
}

#[test]
fn a_withdrawal_keeps_or_strikes_results_and_can_be_taken_back() {
    let (server, _folder) = start();
    server.enter_results(&[[2, 1]]);
    for (action, form, standings) in [
        ("withdraw", "revision=0&results=kept", "A2 C1 D1 B0"),
        ("withdraw", "revision=1&results=struck", "B0 C0 D0"),
        ("rejoin", "revision=2", "A2 B0 C0 D0"),
    ] {
        let reply = server.post(&format!("/players/A/{action}"), form);
        assert_eq!(reply.status, 303);
        assert_eq!(points(&server), standings);
        let has_left = action == "withdraw";
        assert_eq!(server.results()["players"][0]["withdrawn"], has_left);
        let refusal = server.try_entry(3, "undo", "").text();
        assert_eq!(refusal.contains("Anna has left"), has_left);
    }
}

#[test]
fn blank_names_can_be_filled_in_and_stay_text() {
    let folder = Folder::with_config("players: [Anna, '', '']");
    let server = Server::start(&folder);
    let markup = "revision=0&name=%3Cscript%3E%27);DROP+TABLE+events;--%1B";
    let too_long = format!("revision=1&name={}", "a".repeat(201));
    for (letter, form, status) in [
        ("B", markup, 303),
        ("C", "revision=0&name=anna", 303),
        ("A", "revision=0&name=Eve", 422),
        ("C", &too_long, 422),
    ] {
        let reply = server.post(&format!("/players/{letter}/name"), form);
        assert_eq!(reply.status, status, "{form}");
    }
    drop(server);
    let server = Server::start(&folder);
    assert_eq!(
        server.results()["players"][1]["name"],
        "<script>');DROP TABLE events;--"
    );
    for path in ["", "/players", "/players/B", "/matches/1"] {
        let page = server.get(path).text();
        assert_has(&page, &["&lt;script&gt;", "Anna (A)"]);
        assert_lacks(&page, &["<script>"]);
    }
}

#[test]
fn listeners_hear_of_every_change_and_of_a_restart() {
    let (server, folder) = start();
    let mut events = server.listen();
    assert_eq!(events.status, 200);
    let first = events.next_event();
    assert_eq!(version_on_page(&server), first);
    server.enter_results(&[[1, 0]]);
    let mut second = events.next_event();
    while second == first {
        second = events.next_event();
    }
    assert_eq!(version_on_page(&server), second);
    drop(server);
    assert_ne!(version_on_page(&Server::start(&folder)), second);
}

fn version_on_page(server: &Server) -> String {
    let page = server.get("").text();
    let (_, rest) = page.split_once("data-version=\"").expect("a version");
    rest.split_once('"').unwrap().0.to_owned()
}

#[test]
fn pages_are_in_the_kits_language_with_a_switch() {
    let folder = Folder::with_config("language: de");
    let server = Server::start(&folder);
    assert_has(
        &server.get("").text(),
        &["<html lang=\"de\"", "Tabelle", "?lang=sv", "Svenska"],
    );
    assert_has(&server.get("?lang=sv-FI").text(), &["Ställning"]);
    assert_has(&server.get("?lang=../x").text(), &["Tabelle"]);
    let done = server.post("/matches/1/start?lang=sv", "revision=0&starter=A");
    let location = done.headers["location"].to_str().unwrap();
    assert!(location.ends_with("/matches/1?lang=sv"), "{location}");
}
