//! A duel: sheets for two, with the rules on them and nothing of a tournament.

use crate::support::{Folder, Pdf, assert_has, assert_lacks};

const CLASSIC: &str = "grid: 10, ships: classic, shots: unlimited";
const QUICK: &str = "ships: [3, 2, 2], shots: unlimited";

#[track_caller]
fn duel(settings: &str) -> Pdf {
    let folder = Folder::with_config(format!("{{{settings}}}"));
    let run = folder.run("build --only duel --lang en").succeeds();
    assert_lacks(&run.stderr, &["cut short"]);
    let sheets = folder.pdf("out/duel-en.pdf");
    sheets.assert_tidy();
    sheets
}

/// The first page's text above the fold, with its hyphenated words whole again.
fn screen(sheets: &Pdf) -> String {
    let text = sheets.pages[0].text().replace("- ", "");
    text.split_once("Fold here").unwrap().0.to_owned()
}

fn matches_on(sheets: &Pdf, page: usize) -> Vec<&str> {
    let runs = sheets.pages[page].runs.iter();
    runs.filter_map(|run| run.text.strip_prefix("Match "))
        .collect()
}

#[test]
fn a_duel_needs_no_config_and_leaves_no_key() {
    let folder = Folder::empty();
    let run = folder.run("build --only duel").succeeds();
    assert_eq!(run.stderr, "");
    assert_has(&run.stdout, &["2 sheets", "A duel for two"]);
    assert_eq!(folder.files_in(""), ["out"]);
    assert_eq!(folder.files_in("out"), ["duel-en.pdf", "duel-sv.pdf"]);
}

#[test]
fn the_screen_has_every_rule_of_a_match() {
    let sheets = duel("");
    assert_has(
        &screen(&sheets),
        &[
            "Fold along the dashed line",
            "Hide three targets",
            "They may touch",
            "nothing may move",
            "Draw lots",
            "A hit earns no extra shot",
            "call another",
            "Write H or M",
            "Stop after ten shots each",
            "the other has one last shot",
            "equally many is a draw",
            "what was written down decides",
        ],
    );
    let second = sheets.pages[1].text().replace("player 2", "player 1");
    assert_eq!(sheets.pages[0].text(), second);
}

#[test]
fn the_rules_are_those_of_the_configs_game() {
    let ships = screen(&duel(CLASSIC));
    assert_has(
        &ships,
        &["not overlap", "“sunk”", "Play on until a whole fleet"],
    );
    assert_lacks(&ships, &["target", "Stop after", "glass", "drink"]);

    let glasses = duel("board: glasses, targets: 1, shots: 20");
    assert_has(
        &screen(&glasses),
        &[
            "an empty glass",
            "taken off",
            "20 shots",
            "Nobody has to drink",
        ],
    );
    assert_lacks(&glasses.text(), &["Own grid"]);
    assert_lacks(
        &duel("board: glasses, drinks_note: false").text(),
        &["drink"],
    );
}

#[test]
fn a_side_has_as_many_matches_as_fit_well_and_a_back_has_more() {
    assert_eq!(matches_on(&duel(""), 0), ["1", "2", "3", "4"]);
    assert_eq!(matches_on(&duel(QUICK), 0), ["1", "2", "3", "4"]);

    let duplex = duel(&format!("{CLASSIC}, duplex: true, page_size: letter"));
    let matches = Vec::from_iter((0..duplex.pages.len()).map(|page| matches_on(&duplex, page)));
    assert_eq!(matches, [["1"], ["2"], ["1"], ["2"]]);
}

#[test]
fn the_largest_games_have_the_rules_too() {
    for settings in [
        "grid: 26, ships: classic, shots: unlimited",
        "grid: 26, targets: 600, shots: 600, page_size: letter, board: glasses",
    ] {
        let text = duel(settings).text().replace("- ", "");
        assert_has(&text, &["one last shot", "Search grid", "My hits"]);
    }
}

#[test]
fn neither_a_tournaments_words_nor_its_faults_reach_a_duel() {
    for tournament in [
        "{title: Office tournament, players: 40, house_rules: [The referee is right]}",
        "{players: [Anna, Anna, Bo], tables: 5, starters: planned}",
        "{players: {file: lost.xlsx}, groups: 9, finals: 3, logo: lost.png, scorer: 7}",
    ] {
        let folder = Folder::with_config(tournament).with("tournament.sqlite", "not a database");
        let run = folder.run("build --only duel --lang en").succeeds();
        assert_eq!(run.stderr, "", "{tournament}");
        let text = folder.pdf("out/duel-en.pdf").text().to_lowercase();
        assert_lacks(
            &text,
            &["tournament", "protocol", "referee", "points", "anna"],
        );
    }
}

#[test]
fn a_fault_in_the_game_is_still_an_error_at_its_line() {
    let folder = Folder::with_config("players: 8\ngrid: 40\n");
    folder
        .run("build --only duel")
        .fails_with(&["tournament.yaml:2"]);
    folder.write("tournament.yaml", "gird: 8\n");
    folder.run("build --only duel").fails_with(&["gird"]);
    folder
        .run("build lost.yaml --only duel")
        .fails_with(&["lost.yaml"]);
}

#[test]
fn names_for_a_duel_are_warned_of() {
    Folder::empty()
        .run("build --only duel --players Anna,Bo")
        .warns_of(&["no names"]);
}

#[test]
fn a_duel_can_follow_other_parts() {
    let folder = Folder::with_config("players: 6");
    folder
        .run("build --only duel --only rules --lang en")
        .succeeds();
    let pages = folder.pdf("out/duel-rules-en.pdf").pages;
    assert_eq!(pages.len(), 3);
    assert_has(&pages[0].text(), &["6 players"]);
    assert_has(&pages[2].text(), &["Duel, player 2"]);
}
