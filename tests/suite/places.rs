//! What the pages and the exports say about places: every order explains itself.

use serde_json::json;

use crate::support::{Folder, Server, assert_has, assert_lacks, with_single_spaces};

struct Evening {
    server: Server,
    folder: Folder,
}

impl Evening {
    fn of(format: &str) -> Self {
        let folder = Folder::with_config(format!("{{language: en, {format}}}"));
        let server = Server::start(&folder);
        Self { server, folder }
    }

    /// Sends a form about the evening as a whole.
    fn step(&self, path: &str, fields: &str) -> (u16, String) {
        let form = format!("revision={}&{fields}", self.server.results()["revision"]);
        let reply = self.server.post(path, &form);
        (reply.status, reply.text())
    }

    fn leave(&self, letter: char, results: &str) {
        let path = format!("/players/{letter}/withdraw");
        let form = format!("revision=0&results={results}");
        assert_eq!(self.server.post(&path, &form).status, 303);
    }

    /// A page's words, without its tags.
    fn page(&self, path: &str) -> String {
        let html = self.server.get(path).text();
        let words = html
            .split('<')
            .filter_map(|part| Some(part.split_once('>')?.1));
        with_single_spaces(&Vec::from_iter(words).join(" "))
    }

    fn pdf(&self, path: &str) -> String {
        self.folder
            .write("download.pdf", self.server.get(path).bytes);
        let pdf = self.folder.pdf("download.pdf");
        pdf.assert_tidy();
        pdf.text()
    }

    fn terminal(&self) -> String {
        with_single_spaces(&self.folder.run("results").succeeds().stdout)
    }
}

#[test]
fn points_for_a_missing_match_and_a_broken_tie_are_marked_everywhere() {
    let evening = Evening::of("players: [Anna, Bo, Cia, Dan]");
    // Anna loses to Bo, and beats Cia and Dan. Then Dan leaves, and Bo draws with Cia.
    for (number, hits) in [(1, [2, 3]), (3, [1, 0]), (5, [2, 0]), (6, [1, 1])] {
        let fields = format!("hits_1={}&hits_2={}", hits[0], hits[1]);
        evening.server.enter(number, "result", &fields);
    }
    evening.leave('D', "kept");

    let results = evening.server.results();
    let first = json!({
        "letter": "B", "place": 1, "points": 4, "missing": 1, "hits": 4, "played": 2,
        "group": 1, "group_place": 1,
    });
    assert_eq!(results["standings"][0], first);
    assert_eq!(results["standings"][1]["hits"], 5);
    assert_eq!(results["ranked_per_match"], true);
    let given_up = &results["matches"][1];
    assert_eq!(
        json!([given_up["state"], given_up["winner"]]),
        json!(["walkover", null])
    );

    let notes = ["* Includes the points of a draw", "In brackets: per match"];
    for text in [
        evening.page(""),
        evening.page("/tv"),
        evening.pdf("/results.pdf"),
    ] {
        assert_has(&text, &notes);
        assert_has(&text.replace(" *", "*"), &["4 (2.00) 4*", "5 (1.67) 4"]);
    }
    assert_has(&evening.terminal(), &notes);
    assert_has(&evening.terminal(), &["1 *4 (2.00) †4 2 B Bo"]);
    assert_has(
        &evening.server.get("/results.csv").text(),
        &["1 missing match counts as a draw. Hits per match: 2.00"],
    );
}

#[test]
fn an_order_across_groups_shows_the_place_in_the_group() {
    let evening = Evening::of("players: 7, groups: 2");
    evening.server.enter_results(&[[2, 1]; 9]);
    for text in [
        evening.page(""),
        evening.page("/tv"),
        evening.pdf("/results.pdf"),
    ] {
        assert_has(&text, &["Place in group", "group comes first", "6 (2.00)"]);
    }
    assert_has(&evening.terminal(), &["In group", "group comes first"]);
}

#[test]
fn every_page_says_that_an_extra_match_counts_only_for_the_late_guest() {
    let evening = Evening::of("players: [Anna, Bo, Cia, Dan], matches_each: 1, tables: 2");
    evening.server.enter_results(&[[1, 0]]);
    assert_eq!(evening.step("/players", "name=Eva").0, 303);
    assert_eq!(evening.server.matchup(3)["counts_only_for"], "E");
    let only_for = ["Counts only for Eva"];
    for path in ["", "/tv", "/matches/3", "/players/A", "/players/E"] {
        assert_has(&evening.page(path), &only_for);
    }
    for path in ["/players/A/sheet.pdf", "/results.pdf"] {
        assert_has(&evening.pdf(path), &only_for);
    }
    evening.server.enter(3, "result", "hits_1=2&hits_2=0");
    assert_has(&evening.page("/matches/3"), &only_for);
    assert_lacks(&evening.page("/matches/3"), &["Points"]);
}

#[test]
fn a_late_guest_with_no_entry_can_be_removed_and_another_added() {
    let evening = Evening::of("players: [Anna, Bo, Cia]");
    for name in ["Evva", "Eva"] {
        assert_eq!(evening.step("/players", &format!("name={name}")).0, 303);
        assert_has(&evening.page("/players/D"), &[name, "Remove this guest"]);
        assert_eq!(
            evening
                .server
                .post("/players/D/remove", "revision=0")
                .status,
            303
        );
        assert_eq!(evening.server.get("/players/D").status, 404);
    }
    assert_eq!(
        evening
            .server
            .post("/players/C/remove", "revision=0")
            .status,
        422
    );
    let results = evening.folder.run("results --json").succeeds().json();
    assert_eq!(results["matches"].as_array().unwrap().len(), 3);
}

#[test]
fn an_evening_with_no_results_asks_before_it_ends_and_has_no_winner() {
    let evening = Evening::of("players: 12, groups: 3");
    let (status, question) = evening.step("/finish", "ask=losses");
    assert_eq!(status, 409);
    assert_has(&question, &["there will be no winner"]);
    assert_eq!(evening.step("/finish", "").0, 303);
    for text in [
        evening.page(""),
        evening.page("/tv"),
        evening.pdf("/results.pdf"),
    ] {
        assert_has(&text, &["there is no winner"]);
        assert_lacks(&text, &["Winner"]);
    }
    assert_has(&evening.terminal(), &["there is no winner"]);
}

#[test]
fn a_guest_who_never_played_gets_no_diploma() {
    let evening = Evening::of("players: [Anna, Bo, Cia]");
    evening.server.enter_results(&[[1, 0]]);
    assert_eq!(evening.step("/finish", "").0, 303);
    assert_eq!(evening.pdf("/results.pdf").matches("awarded to").count(), 2);
}

#[test]
fn the_group_stage_is_closed_and_the_refusal_offers_the_way_back_while_there_is_one() {
    let evening = Evening::of("players: 4, finals: 4, bronze: true");
    evening.server.enter_results(&[[1, 0]; 6]);
    assert_eq!(evening.step("/finals/start", "").0, 303);
    let offer = ["take back the start of the finals"];
    let refusal = evening.server.try_entry(1, "reset", "");
    assert_eq!(refusal.status, 422);
    assert_has(&refusal.text(), &offer);

    evening.leave('A', "kept");
    evening.leave('D', "kept");
    assert_lacks(&evening.server.try_entry(1, "reset", "").text(), &offer);
    for path in ["/finals", "/tv"] {
        assert_has(&evening.page(path), &["Bronze match", "Has left"]);
        assert_lacks(&evening.page(path), &["Struck out"]);
    }
}

#[test]
fn the_log_notes_the_occasion_and_when_each_entry_was_made() {
    let evening = Evening::of("title: Jul, date: 2027-12-18");
    evening.server.enter_results(&[[1, 0]]);
    let database = rusqlite::Connection::open(evening.folder.path("tournament.sqlite")).unwrap();
    let query = "SELECT title, date, events.json ->> 'at' FROM plan, events";
    let stored: (String, String, i64) =
        database.query_row(query, (), |row| row.try_into()).unwrap();
    assert_eq!((&*stored.0, &*stored.1), ("Jul", "2027-12-18"));
    assert!(stored.2 > 1_700_000_000);
}
