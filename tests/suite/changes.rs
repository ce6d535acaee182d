//! Changes during the evening: a late guest, a newcomer, an early end, and names with no font.

use serde_json::{Value, json};

use crate::support::{Folder, Pdf, Server, assert_has, assert_lacks};

const FOUR: &str = "players: [Anna, Bo, Cia, {name: Dan, language: de}]\nlanguage: en\n";
/// For private use, so that no computer's fonts have it.
const NO_FONT: &str = "\u{10fffd}";

/// Sends a form about the evening as a whole.
fn change(server: &Server, path: &str, fields: &str) -> u16 {
    let form = format!("revision={}&{fields}", server.results()["revision"]);
    server.post(path, &form).status
}

#[track_caller]
fn download(server: &Server, path: &str) -> Pdf {
    let reply = server.get(path);
    assert_eq!(reply.status, 200, "{}", reply.text());
    let pdf = Pdf::read(reply.bytes);
    pdf.assert_tidy();
    pdf
}

fn list(server: &Server, name: &str) -> Vec<Value> {
    server.results()[name].as_array().unwrap().clone()
}

#[test]
fn a_late_guest_gets_a_sheet_and_no_printed_match_changes() {
    let server_folder = Folder::with_config(FOUR);
    let server = Server::start(&server_folder);
    server.enter_results(&[[1, 0]]);
    let printed = list(&server, "matches");
    assert_eq!(change(&server, "/players", "name=Eva"), 303);
    let matches = list(&server, "matches");
    assert_eq!((matches.len(), &matches[..6]), (10, &printed[..]));

    let sheet = download(&server, "/players/E/sheet.pdf").text();
    assert_has(
        &sheet,
        &["Eva", "Match 7 against A Anna", "Match 10 against D Dan"],
    );
    assert_lacks(&sheet, &["Match 6", "Results"]);
    let sheet = download(&server, "/players/D/sheet.pdf").text();
    assert_has(&sheet, &["Partie 2 gegen C Cia", "Partie 10 gegen E Eva"]);
    assert_eq!(server.get("/players/F/sheet.pdf").status, 404);
}

#[test]
fn a_late_guest_joins_the_smallest_group_until_the_finals_start() {
    let folder =
        Folder::with_config("{players: 7, groups: 2, matches_each: 2, finals: 2, tables: 2}");
    let server = Server::start(&folder);
    let printed = (list(&server, "matches"), list(&server, "finals"));
    server.enter_results(&[[1, 0]; 7]);
    assert_eq!(change(&server, "/players", "name=Hanna"), 303);
    assert_eq!(list(&server, "players")[7]["group"], 2);
    assert_eq!(list(&server, "finals"), printed.1);
    let matches = list(&server, "matches");
    assert_eq!(matches.len(), 9);
    for (then, now) in printed.0.iter().zip(&matches) {
        for field in ["number", "table", "players"] {
            assert_eq!(then[field], now[field]);
        }
    }
    let sheet = download(&server, "/players/H/sheet.pdf?lang=en").text();
    assert_has(&sheet, &["Hanna", "Group 2", "Match 9", "Match 10"]);
    assert!(
        !sheet.contains("Round"),
        "a late match waits for a free table: {sheet}"
    );

    server.enter(9, "result", "hits_1=3&hits_2=0");
    server.enter(10, "result", "hits_1=3&hits_2=0");
    // The opponents' extra matches count only for the late guest.
    assert!(
        list(&server, "standings")
            .iter()
            .all(|row| row["played"] == 2)
    );
    assert_eq!(change(&server, "/finals/start", ""), 303);
    assert_eq!(change(&server, "/players", "name=Ivar"), 422);
    assert_eq!(list(&server, "players").len(), 8);
}

#[test]
fn a_newcomer_takes_the_place_but_not_the_language_of_a_guest_who_never_came() {
    let folder = Folder::with_config(FOUR);
    let server = Server::start(&folder);
    server.enter_results(&[[1, 0]]);
    assert_eq!(
        server
            .post("/players/A/replace", "revision=0&name=Nils")
            .status,
        422
    );
    assert_eq!(
        server
            .post("/players/D/replace", "revision=0&name=Nils")
            .status,
        303
    );
    drop(server);
    let server = Server::start(&folder);
    let sheet = download(&server, "/players/D/sheet.pdf").text();
    assert_has(&sheet, &["Nils", "Match 2 against C Cia"]);
    assert_lacks(&sheet, &["Dan"]);
    folder
        .run("build")
        .warns_of(&["/players/D/sheet.pdf", "Nils"]);
}

#[test]
fn an_evening_that_ends_early_says_so_and_can_be_resumed() {
    let folder = Folder::with_config(FOUR);
    let server = Server::start(&folder);
    // Anna has 3 points from two matches. Dan has 2 from one, with more hits, and lacks a match.
    server.enter_results(&[[1, 0], [0, 2], [1, 1]]);
    let before = list(&server, "standings");
    assert_eq!(before[0]["letter"], "A");
    assert_eq!(change(&server, "/finish", ""), 303);
    assert_eq!(
        server.try_entry(4, "result", "hits_1=1&hits_2=0").status,
        422
    );

    let pdf = download(&server, "/results.pdf");
    let results = pdf.pages[0].text();
    assert_has(
        &results,
        &["ended early", "* Includes the points", "1 D Dan"],
    );
    assert_eq!(results.matches("Not played").count(), 3);
    assert_lacks(&results, &["Every match is in"]);
    assert_has(
        &pdf.pages[1].text(),
        &["Dan", "Erster Platz", "1 fehlende Partie"],
    );
    assert_has(&pdf.pages[2].text(), &["Anna", "Second place"]);

    assert_eq!(change(&server, "/resume", ""), 303);
    assert_eq!(list(&server, "standings"), before);
    assert_eq!(download(&server, "/results.pdf").pages.len(), 1);
    server.enter(4, "result", "hits_1=1&hits_2=0");
}

#[test]
fn an_evening_that_ends_before_any_match_has_no_winner_and_no_bracket() {
    let folder = Folder::with_config("{finals: 2, language: en}");
    let server = Server::start(&folder);
    assert_eq!(change(&server, "/finish", ""), 303);
    let results = download(&server, "/results.pdf").text();
    assert_has(&results, &["ended early"]);
    assert_lacks(&results, &["Winner", "Diploma", "Seed", "finals"]);
}

#[test]
fn every_export_marks_who_left() {
    let folder = Folder::with_config("{players: [Anna, Bo, '', Dan], language: en}");
    let server = Server::start(&folder);
    server.enter_results(&[[1, 0]]);
    server.post("/players/B/withdraw", "revision=0&results=kept");
    server.post("/players/D/withdraw", "revision=0&results=struck");
    let withdrawals = Vec::from_iter(
        list(&server, "players")
            .iter()
            .map(|player| player["withdrawal"].clone()),
    );
    assert_eq!(json!(withdrawals), json!([null, "kept", null, "struck"]));
    let results = download(&server, "/results.pdf").text();
    assert_has(
        &results,
        &["B Bo Has left", "Struck out, with all their matches: Dan."],
    );
    let csv = server.get("/results.csv").text();
    assert_has(&csv, &[";C;Player C;", ";Has left\r\n"]);
    assert_has(
        &folder.run("results").stdout,
        &["Bo (has left)", "Struck out: D Dan"],
    );
}

#[cfg(unix)]
#[test]
fn a_name_with_no_font_gets_a_box_and_the_host_is_told_once() {
    let config = format!("{{title: Fest{NO_FONT}, players: [Anna{NO_FONT}, ''], language: en}}");
    let folder = Folder::with_config(config);
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        "exec \"$0\" serve --port 0 2>told",
        env!("CARGO_BIN_EXE_sankaskepp"),
    ]);
    command.current_dir(folder.root()).env("LC_ALL", "C");
    let server = Server::spawn(command);
    server.post("/players/B/name", &format!("revision=0&name=Bo{NO_FONT}"));
    assert_has(&download(&server, "/players/B/sheet.pdf").text(), &["□"]);
    server.enter_results(&[[1, 0]]);
    let on_phone = download(&server, "/results.pdf");
    assert_has(
        &on_phone.text().replace(' ', ""),
        &["Anna□", "Bo□", "Fest□"],
    );
    assert_eq!(folder.text("told").matches("player B").count(), 1);

    folder
        .run("results --pdf")
        .warns_of(&["player A", "player B", "the title", "□"]);
    assert_eq!(folder.pdf("out/results-en.pdf").text(), on_phone.text());
    folder.run("build").fails_with(&["no font"]);
}
