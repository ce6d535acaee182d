//! A game for two, and the quick fleet, on the setup page.

use crate::support::{Folder, Setup, SetupPage, assert_has, assert_lacks};

const DUEL: (&str, &str) = ("occasion", "duel");
const TOURNAMENT: (&str, &str) = ("occasion", "tournament");

fn hides(page: &SetupPage, id: &str) -> bool {
    let (_, rest) = page.html.split_once(&format!(" id=\"{id}\"")).unwrap();
    rest.split_once('>').unwrap().0.ends_with(" hidden")
}

#[test]
fn the_quick_fleet_is_one_of_the_games() {
    let folder = Folder::with_config("grid: 9\ntargets: 5\nshots: 30\n");
    let setup = Setup::open(&folder);
    let page = setup.submit(&setup.page(), "game", &[("game", "quick")]);
    setup.submit(&page, "save", &[]);
    let game = &folder.run("check --json").succeeds().json()["tournament"];
    assert_eq!(
        [&game["columns"], &game["rows"], &game["shots"]],
        [6, 6, 36]
    );
    assert_eq!(setup.page().fields["ships"], "3, 2, 2");
    assert_eq!(setup.page().fields["game"], "quick");
}

#[test]
fn the_page_prints_the_duel_that_build_does_and_saves_nothing() {
    let config = "players: [Anna, Bo, Cia]\nlanguage: en\n";
    let folder = Folder::with_config(config);
    let setup = Setup::open(&folder);
    let page = setup.submit(&setup.page(), "game", &[DUEL, ("game", "quick")]);
    let page = setup.submit(&page, "save", &[]);
    assert_lacks(&page.html, &["data-unsaved"]);
    assert_eq!(setup.download(&page, "pages/2.svg").status, 200);
    assert_eq!(setup.download(&page, "pages/3.svg").status, 404);

    let built = Folder::with_config("{ships: [3, 2, 2], shots: unlimited}");
    built.run("build --only duel --lang en").succeeds();
    assert!(setup.download(&page, "kit.pdf").bytes == built.bytes("out/duel-en.pdf"));
    assert_eq!(folder.text("tournament.yaml"), config);
    assert_eq!(folder.files_in(""), ["tournament.yaml"]);
}

#[test]
fn a_duel_hides_the_tournament_and_its_faults_and_gives_them_back() {
    let folder = Folder::empty();
    let setup = Setup::open(&folder);
    let faulty = setup.submit(&setup.page(), "", &[("groups", "9"), ("title", "Fest")]);
    assert_has(&faulty.html, &["note error"]);

    let duel = setup.submit(&faulty, "", &[DUEL]);
    assert_lacks(
        &duel.html,
        &["note error", "note warning", "id=\"scoring\""],
    );
    assert_has(&duel.html, &["2 sheets", "data-unsaved"]);
    let back = setup.submit(&duel, "", &[TOURNAMENT]);
    for section in ["who", "when", "reprint"] {
        assert!(hides(&duel, section) && !hides(&back, section), "{section}");
    }
    assert_has(&back.html, &["note error"]);
    assert_lacks(&back.html, &["Duel, player 1"]);
    assert_eq!(back.fields["title"], "Fest");
}
