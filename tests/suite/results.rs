//! After the evening.

use crate::support::{Folder, Server, assert_has, assert_lacks};

const CONFIG: &str = "{title: Fest, date: 2027-01-15, language: sv, \
    players: ['=1+1', 'Ek; \"Åsa\"', '', {name: Kim, language: en}]}";
/// A and B share first place.
const RESULTS: [[u64; 2]; 6] = [[2, 2], [1, 0], [3, 1], [3, 0], [1, 0], [1, 0]];

#[test]
fn the_csv_suits_a_swedish_excel_and_a_formula_stays_text() {
    let folder = Folder::with_config(CONFIG);
    Server::start(&folder).enter_results(&RESULTS);
    let csv = folder.run("results --csv").succeeds().stdout;
    assert!(csv.starts_with("\u{feff}Placering;Spelare;Namn;Poäng;Träffar;"));
    assert_has(
        &csv,
        &[
            "\r\n1;A;'=1+1;5;6;3;2;1;0;;2;3;1\r\n",
            "\r\n1;B;\"Ek; \"\"Åsa\"\"\";5;6;",
        ],
    );
    folder.run("results --csv --out sheets").succeeds();
    assert_eq!(folder.text("sheets/results-sv.csv"), csv);
    assert_has(
        &folder.run("results").stdout,
        &["=1       5     6       3  A =1+1"],
    );
}

#[test]
fn a_finished_evening_gets_its_protocol_and_diplomas_on_paper_and_on_the_phone() {
    let folder = Folder::with_config(CONFIG);
    let server = Server::start(&folder);
    server.post("/players/C/name", "revision=0&name=Cia");
    server.enter_results(&RESULTS);
    folder.run("results --pdf").succeeds();
    let results = folder.pdf("out/results-sv.pdf");
    results.assert_tidy();
    let pages: Vec<String> = results.pages.iter().map(|page| page.text()).collect();
    assert_eq!(pages.len(), 5);
    assert_has(
        &pages[0],
        &[
            "Turneringens vinnare =1+1 och Ek; \"Åsa\"",
            "delad 1:a",
            "2 / 2 1 – 1",
            "3 / 1 2 – 0",
        ],
    );
    assert_has(
        &pages[1],
        &[
            "Diplom",
            "Fest",
            "15 januari 2027",
            "5 Poäng",
            "6 Träffar",
            "Delad förstaplats",
            "sida vid sida med Ek",
        ],
    );
    assert_has(&pages[3], &["Cia", "Tredjeplats"]);
    assert_has(&pages[4], &["Kim", "Fourth place", "15 January 2027"]);
    assert_has(&server.get("").text(), &["results.pdf"]);
    assert!(server.get("/results.pdf").bytes == folder.bytes("out/results-sv.pdf"));
}

#[test]
fn an_unfinished_evening_is_marked_and_gets_no_diplomas() {
    let folder = Folder::with_config("language: en");
    folder.run("results --json").warns_of(&["no scores"]);
    assert!(!folder.path("tournament.sqlite").exists());
    let server = Server::start(&folder);
    server.enter_results(&RESULTS[..4]);
    server.enter(5, "walkover", "winner=D");
    folder.run("results --pdf").succeeds();
    let results = folder.pdf("out/results-en.pdf");
    assert_has(
        &results.text(),
        &["Unfinished tournament: 1 match remains.", "Walkover 0 – 2"],
    );
    assert_eq!(results.pages.len(), 1);
    assert_lacks(&results.text(), &["Winner"]);
}

#[test]
fn diplomas_for_an_evening_on_paper_have_lines_to_fill_in() {
    let folder = Folder::with_config(format!(
        "{{players: [Anna, '', {}], page_size: letter, language: en}}",
        "Very long name ".repeat(13)
    ));
    folder.run("build --only diplomas").succeeds();
    let diplomas = folder.pdf("out/diplomas-en.pdf");
    diplomas.assert_tidy();
    assert_has(&diplomas.pages[0].text(), &["Anna Points Hits Place Date"]);
    assert_eq!(
        diplomas.pages[1].lines.len(),
        diplomas.pages[0].lines.len() + 1
    );
}

const TWO_GROUPS: &str = "players: [Anna, Bo, Cia, Dan, Eva, Filip]\ngroups: 2\nlanguage: en\n";
/// The earlier letter wins every match, and by more in group 2: the order is D, A, E, B.
const GROUP_RESULTS: [[u64; 2]; 6] = [[1, 0], [2, 0], [1, 0], [2, 0], [1, 0], [2, 0]];

fn start_finals(server: &Server) {
    let form = format!("revision={}", server.results()["revision"]);
    assert_eq!(server.post("/finals/start", &form).status, 303);
}

/// The text of the results, and of each diploma.
#[track_caller]
fn printed_results(folder: &Folder, language: &str) -> (String, Vec<String>) {
    let run = folder.run(&format!("results --pdf --lang {language}"));
    assert_lacks(&run.succeeds().stderr, &["cut short"]);
    let pdf = folder.pdf(&format!("out/results-{language}.pdf"));
    pdf.assert_tidy();
    let pages = pdf.pages.iter().map(|page| page.text());
    let is_diploma = |page: &String| page.contains("Diploma") || page.contains("Urkunde");
    let (diplomas, results): (Vec<_>, Vec<_>) = pages.partition(is_diploma);
    (results.join(" "), diplomas)
}

#[test]
fn groups_get_an_overall_order_and_standings_of_their_own() {
    let folder = Folder::with_config(TWO_GROUPS);
    Server::start(&folder).enter_results(&GROUP_RESULTS);
    let (results, diplomas) = printed_results(&folder, "en");
    assert_has(
        &results,
        &[
            "Overall order",
            "1 D Dan 2 1 2 4 4 2 A Anna 1 1 2 2 4 3 E Eva 2 2 2 2 2",
            "Group 1 Place",
            "1 A Anna 2 2 0 0 2 4 2 B Bo 2 1 0 1 1 2",
        ],
    );
    assert_lacks(&results, &["Finals"]);
    assert_eq!(diplomas.len(), 6);
    assert_has(
        &diplomas[1],
        &["Anna", "Second place", "Place 1 in group 1"],
    );
}

#[test]
fn the_bracket_is_filled_in_as_far_as_the_finals_have_come_and_decides_the_diplomas() {
    let folder = Folder::with_config(format!("{TWO_GROUPS}finals: 4"));
    let server = Server::start(&folder);
    server.enter_results(&GROUP_RESULTS);
    let (results, diplomas) = printed_results(&folder, "en");
    assert_has(&results, &["3 matches remain", "Seed 1 Hits Seed 4 Hits"]);
    assert!(diplomas.is_empty());

    start_finals(&server);
    server.enter(7, "result", "hits_1=0&hits_2=1");
    let (results, _) = printed_results(&folder, "en");
    assert_has(
        &results,
        &[
            "Seed 1 D Dan Hits 0 Seed 4 B Bo Hits 1",
            "Seed 4 B Bo Hits Winner of match 8",
        ],
    );

    server.enter(8, "walkover", "winner=A");
    server.enter(9, "result", "hits_1=3&hits_2=2");
    let (results, diplomas) = printed_results(&folder, "en");
    assert_has(
        &results,
        &[
            "1 B Bo 1 2 2 1 2 2 A Anna 1 1 2 2 4 =3 D Dan",
            "Seed 2 · Walkover A Anna",
            "Seed 4 B Bo Hits 3 Seed 2 A Anna Hits 2",
        ],
    );
    assert_has(&diplomas[0], &["Bo", "First place", "Place 2 in group 1"]);
    assert_has(&diplomas[2], &["Dan", "side by side with Eva"]);
}

#[test]
fn sixteen_finalists_with_long_names_fit_and_those_who_share_a_place_are_counted() {
    let names: Vec<String> = (1..=16)
        .map(|number| format!("Ann-Charlotte Gyllenhammar af Ålöv {number}"))
        .collect();
    let folder = Folder::with_config(format!(
        "{{players: {names:?}, groups: 4, matches_each: 1, finals: 16, page_size: letter}}"
    ));
    let server = Server::start(&folder);
    server.enter_results(&[[1, 0]; 8]);
    start_finals(&server);
    for number in 9..=23 {
        server.enter(number, "result", "hits_1=2&hits_2=1");
    }
    let (results, diplomas) = printed_results(&folder, "de");
    assert_has(&results, &["Achtelfinale", "Setzplatz 16", "Gruppe 4"]);
    assert_has(&diplomas[15], &["7 anderen"]);
}

#[test]
fn the_places_of_24_guests_fit_on_the_first_page() {
    let folder =
        Folder::with_config("{players: 24, groups: 6, finals: 8, page_size: letter, language: en}");
    let server = Server::start(&folder);
    server.enter_results(&[[1, 0]; 36]);
    start_finals(&server);
    for number in 37..=43 {
        server.enter(number, "result", "hits_1=2&hits_2=1");
    }
    folder.run("results --pdf").succeeds();
    let second_page = folder.pdf("out/results-en.pdf").pages[1].text();
    assert_has(&second_page, &["Quarter-final"]);
    assert_lacks(&second_page, &["Place in group"]);
}

#[test]
fn a_groups_standings_are_not_torn_in_two_under_the_bracket() {
    let folder = Folder::with_config("{players: 9, groups: 2, finals: 2, language: en}");
    let server = Server::start(&folder);
    server.enter_results(&[[1, 0]; 16]);
    start_finals(&server);
    server.enter(17, "result", "hits_1=2&hits_2=1");
    folder.run("results --pdf").succeeds();
    let pdf = folder.pdf("out/results-en.pdf");
    assert_has(&pdf.pages[0].text(), &["Match 17"]);
    assert_has(&pdf.pages[1].text(), &["Group 1 Place"]);
}

#[test]
fn a_name_too_long_for_the_matches_is_whole_in_the_standings() {
    let names = ["Ann", "Bo", "Cia", "Dan"].map(|name| format!("{name} Gyllenhammarskiöldsson"));
    let folder = Folder::with_config(format!("{{players: {names:?}, language: en}}"));
    folder.run("results --pdf").succeeds();
    let text = folder.pdf("out/results-en.pdf").text();
    assert_eq!(text.matches("Gyllenhammarskiöldsson").count(), 4);
    assert_has(&text, &["Ann G."]);
    assert_eq!(text.matches("Ann").count(), 1 + 3 + 3);
}

#[test]
fn an_emoji_that_no_font_has_is_left_out_of_the_kit_the_results_and_the_diplomas() {
    // It is reserved for an emoji, so no computer has it yet.
    let emoji = '\u{1faff}';
    let config = format!("{{title: Fest {emoji}, players: [Anna {emoji}, Bo], language: en}}");
    let folder = Folder::with_config(config);
    for (command, file) in [
        ("build", "kit"),
        ("build --only diplomas", "diplomas"),
        ("results --pdf", "results"),
    ] {
        folder
            .run(command)
            .warns_of(&["player A", "the title", "is printed without it"]);
        let text = folder.pdf(&format!("out/{file}-en.pdf")).text();
        assert_has(&text, &["Anna", "Fest"]);
        assert!(!text.contains(['□', emoji]), "{text}");
    }
}
