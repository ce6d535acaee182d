//! What the scorer tells the room: tables, next matches and the television's pages.

use std::collections::BTreeSet;

use crate::support::{ANNA_TO_DAN, Folder, Server, assert_has, assert_lacks, project_text};

fn evening(players: usize, format: &str) -> Folder {
    let names = Vec::from_iter((1..=players).map(|number| format!("Guest {number}")));
    let names = names.join(", ");
    Folder::with_config(format!("{{language: en, players: [{names}], {format}}}"))
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let (_, rest) = text.split_once(start).unwrap();
    rest.split_once(end).unwrap().0
}

#[test]
fn next_match_is_this_tables_while_the_others_still_play() {
    let folder = evening(16, "tables: 4");
    let server = Server::start(&folder);
    server.enter(1, "start", "starter=lot");
    server.enter(3, "result", "hits_1=2&hits_2=1");
    let page = server.get("/matches/3").text();
    let next = between(between(&page, "id=\"next\"", ">"), "/matches/", "?");
    assert_eq!(next, "7");
    assert_eq!(server.matchup(7)["table"], server.matchup(3)["table"]);
}

#[test]
fn a_match_that_is_on_does_not_call_for_a_helper_who_is_playing() {
    let folder = evening(16, "tables: 4");
    let server = Server::start(&folder);
    assert_has(
        &server.get("/matches/1").text(),
        &["Scorekeeper", "Guest 9"],
    );
    assert_eq!(server.matchup(14)["players"][0], "I");
    server.enter(14, "start", "starter=lot");
    assert_eq!(server.results()["now"][0], 1);
    assert_lacks(
        &server.get("/matches/1").text(),
        &["Scorekeeper", "Guest 9"],
    );
}

#[test]
fn one_who_left_and_one_who_was_struck_out_are_told_apart() {
    let folder = evening(4, "tables: 1");
    let server = Server::start(&folder);
    server.post("/players/A/withdraw", "revision=0&results=kept");
    server.post("/players/B/withdraw", "revision=0&results=struck");
    let page = server.get("/players").text();
    assert_has(between(&page, "guest-A", "</li>"), &["left kept"]);
    assert_lacks(between(&page, "guest-A", "</li>"), &["Struck out"]);
    assert_has(between(&page, "guest-B", "</li>"), &["Struck out"]);
}

#[test]
fn without_the_script_the_television_turns_through_every_player_and_table_and_starts_over() {
    for format in [
        "tables: 25",
        "groups: 25, tables: 25",
        "groups: 3, tables: 25",
    ] {
        let folder = evening(100, &format!("matches_each: 2, {format}"));
        let server = Server::start(&folder);
        let (mut players, mut tables) = (BTreeSet::new(), BTreeSet::new());
        let mut seen = BTreeSet::new();
        let mut number = "1".to_owned();
        while seen.insert(number.clone()) {
            let page = server.get(&format!("/tv?page={number}")).text();
            for row in page.split("<th scope=\"row\">").skip(1) {
                players.insert(between(row, "<bdi>", "<").to_owned());
            }
            for table in page.split("class=\"number\"").skip(1) {
                tables.insert(between(table, ">", "<").to_owned());
            }
            number = between(between(&page, "<noscript>", "</"), "page=", "\"").to_owned();
        }
        assert_eq!(number, "1");
        assert_eq!((players.len(), tables.len()), (100, 25), "{format}");
    }
}

#[test]
fn twenty_four_players_take_one_page_of_the_television_in_any_number_of_groups() {
    for groups in 1..=8 {
        let folder = evening(24, &format!("groups: {groups}, tables: 12"));
        let page = Server::start(&folder).get("/tv").text();
        assert_eq!(page.matches("<th scope=\"row\">").count(), 24);
        assert_lacks(&page, &["id=\"turning\""]);
    }
}

#[test]
fn the_television_takes_any_page_number() {
    let folder = Folder::with_config(ANNA_TO_DAN);
    let server = Server::start(&folder);
    for page in ["0", "2", "-1", "x", "18446744073709551615"] {
        assert_has(&server.get(&format!("/tv?page={page}")).text(), &["Anna"]);
    }
}

#[test]
fn the_styles_keep_clear_of_what_ios_15_0_is_known_to_lack() {
    let too_new = [
        ":has(",
        "dvh",
        "svh",
        "@layer",
        "@container",
        "color-mix(",
        "light-dark(",
        "subgrid",
        "text-wrap",
        "&",
    ];
    let fallbacks = [
        ("overflow-wrap: anywhere", "overflow-wrap: break-word"),
        ("\" / \"", "content: "),
    ];
    for file in ["style.css", "tv.css"] {
        let styles = project_text(&format!("frontend/scorer/{file}"));
        assert_lacks(&styles, &too_new);
        let lines = Vec::from_iter(styles.lines().filter(|line| !line.contains("/*")));
        for pair in lines.windows(2) {
            for (new, old) in fallbacks {
                assert!(!pair[1].contains(new) || pair[0].contains(old), "{pair:?}");
            }
        }
    }
}
