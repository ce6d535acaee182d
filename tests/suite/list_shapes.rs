//! The reader's promise: every row is taken or left out for a reason, and what might have changed
//! that is said. The lists here are of the same kinds as `cases/office`, in other words and orders.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::support::{Folder, Run, assert_has, cases, in_project, seeded};

fn read_with(list: impl AsRef<[u8]>, choice: &str) -> Run {
    Folder::with_config(format!(
        "{{language: en, players: {{file: g.csv, {choice}}}}}"
    ))
    .with("g.csv", list)
    .run("check --json")
}

/// The warnings' messages, without the rows that they quote.
fn said(run: &Run) -> String {
    let report = run.json();
    let diagnostics = report["diagnostics"].as_array().unwrap().iter();
    Vec::from_iter(diagnostics.map(|one| one["message"].as_str().unwrap())).join("\n")
}

/// `named` must all be in the warnings, and if it is empty there must be none.
#[track_caller]
fn assert_read(list: impl AsRef<[u8]>, choice: &str, names: &str, named: &[&str]) {
    let run = read_with(&list, choice);
    let list = String::from_utf8_lossy(list.as_ref());
    assert_eq!(run.names(), Vec::from_iter(names.split('|')), "{list}");
    assert_has(&said(&run), named);
    assert!(!named.is_empty() || run.stderr.is_empty(), "{}", run.stderr);
}

const THREE: &str = "Kofi Ade|Mei Tan|Noor Aziz";

/// Rows are lines and cells are separated by commas. A row that starts with `~` is hidden.
fn workbook(rows: &str, merged: &[&str]) -> Vec<u8> {
    let mut sheet = "<worksheet><sheetData>".to_owned();
    for (number, row) in (1..).zip(rows.lines()) {
        let hidden = u8::from(row.starts_with('~'));
        sheet += &format!("<row r=\"{number}\" hidden=\"{hidden}\">");
        for (letter, cell) in ('A'..).zip(row.trim_start_matches('~').split(',')) {
            sheet +=
                &format!("<c r=\"{letter}{number}\" t=\"inlineStr\"><is><t>{cell}</t></is></c>");
        }
        sheet += "</row>";
    }
    sheet += "</sheetData><mergeCells>";
    for range in merged {
        sheet += &format!("<mergeCell ref=\"{range}\"/>");
    }
    sheet += "</mergeCells></worksheet>";
    let relation = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            "<Relationships><Relationship Id=\"r1\" Type=\"{kinds}/{kind}\" Target=\"{target}\"/></Relationships>"
        )
    };
    let book = r#"<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>"#;
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", book.to_owned()),
        (
            "xl/_rels/workbook.xml.rels",
            relation("worksheet", "worksheets/sheet1.xml"),
        ),
        ("xl/worksheets/sheet1.xml", sheet),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn what_bookings_polls_and_offices_export_is_read_right_or_explained() {
    for (file, expected) in cases("office/expected.json").as_object().unwrap() {
        let path = in_project("tests/cases/office").join(file);
        let run = Folder::empty().run_with(&["check", "--json", path.to_str().unwrap()]);
        let mut names = run.names();
        match file.as_str() {
            "plus-one-column.yaml" => {
                assert_has(&said(&run), &["Ivar Rask"]);
                names.insert(1, json!("Ivar Rask"));
            }
            "two-questions.yaml" => {
                assert_has(&said(&run), &["Ulf Borg"]);
                names.retain(|name| name != "Ulf Borg");
            }
            _ => {}
        }
        assert_eq!(json!(names), expected["names"], "{file}");
        assert_has(&said(&run), &Vec::from_iter(expected["warning"].as_str()));
    }
}

#[test]
fn the_only_column_of_known_replies_is_followed() {
    for list in [
        "Schiffe versenken;Name\nJa;Kofi Ade\nNein;Uma Roy\nJa;Mei Tan\nJa;Noor Aziz",
        "Tila;Nimi\nMaksettu;Kofi Ade\nPeruttu;Uma Roy\nMaksettu;Mei Tan\nMaksettu;Noor Aziz",
        "Namn;Hur många kommer?\nKofi Ade;1\nUma Roy;0\nMei Tan;1\nNoor Aziz;1",
    ] {
        assert_read(list, "", THREE, &["\"Uma Roy\" declined"]);
        assert_read(
            list,
            "reply: false",
            "Kofi Ade|Uma Roy|Mei Tan|Noor Aziz",
            &[],
        );
    }
}

#[test]
fn an_answer_that_is_not_understood_is_named() {
    for (heading, usual, odd) in [
        ("Svar", "Ja", "Inbjuden"),
        ("Vastaus", "Kyllä", "Ei vastausta"),
        ("Status", "Bekräftad", "Väntelista"),
        ("Tu viens ?", "Oui", "Non"),
    ] {
        let list = format!("Name;{heading}\nKofi Ade;{usual}\nMei Tan;{odd}\nNoor Aziz;{usual}");
        assert_read(
            &list,
            "",
            THREE,
            &[&format!("\"Mei Tan\" (\"{odd}\") counts")],
        );
    }
    let polish = "Osoba;Obecność\nKofi Ade;tak\nMei Tan;nie\nNoor Aziz;tak";
    assert_read(polish, "", THREE, &["\"Mei Tan\" (\"nie\")"]);
}

#[test]
fn a_mark_under_a_heading_that_says_no_is_a_no() {
    for (heading, set, unset) in [
        ("Cancelled", "Yes", ""),
        ("Canceled", "true", "false"),
        ("Avbokad", "2027-01-05", ""),
        ("Refunded", "12.50", "0.00"),
    ] {
        let list = format!(
            "Name;{heading}\nKofi Ade;{unset}\nUma Roy;{set}\nMei Tan;{unset}\nNoor Aziz;{unset}"
        );
        assert_read(&list, "", THREE, &["\"Uma Roy\" declined"]);
        assert_read(
            list.replace("Uma Roy;", ";").replace(set, ""),
            "",
            THREE,
            &[],
        );
    }
}

#[test]
fn an_unknown_value_that_negates_another_is_named() {
    let list = |usual, odd| format!("Name;Xyz\nKofi Ade;{usual}\nMei Tan;{odd}\nNoor Aziz;{usual}");
    for (usual, odd) in [("Przyjdę", "Nie przyjdę"), ("Je viens", "Je ne viens pas")] {
        assert_read(list(usual, odd), "", THREE, &["Mei Tan", "may mean no"]);
    }
    for (usual, odd) in [("Sales", "Sales EU"), ("male", "female"), ("Lag", "Lag 2")] {
        assert_read(list(usual, odd), "", THREE, &[]);
    }
}

#[test]
fn a_name_above_the_header_is_named_if_it_is_like_the_guests_rows() {
    let list = "Uma Roy\nNamn;Ort\nKofi Ade;Lund\nMei Tan\nNoor Aziz;Umeå";
    assert_read(list, "", THREE, &["\"Uma Roy\" is taken for a title"]);
    let list = "Summer Party\nName;Town\nKofi Ade;Lund\nMei Tan;York\nNoor Aziz;Bath";
    assert_read(list, "", THREE, &[]);
}

#[test]
fn two_columns_that_disagree_name_the_guest_until_one_is_chosen() {
    let list = "Spil;Navn;Kommer du?\nJa;Kofi Ade;Ja\nNej;Mei Tan;Ja\nJa;Noor Aziz;Ja";
    assert_read(list, "", THREE, &["\"Mei Tan\" (\"Nej\")"]);
    assert_has(&read_with(list, "").stderr, &["`reply: A`"]);
    assert_read(list, "reply: Kommer du", THREE, &[]);
    assert_read(
        list,
        "reply: A",
        "Kofi Ade|Noor Aziz",
        &["\"Mei Tan\" declined"],
    );
    let origin = &read_with(list, "reply: 1").json()["name_list"];
    assert_eq!(origin["reply"]["heading"], "Spil");
    assert_eq!(origin["replies_on_offer"][1]["letter"], "C");
    read_with(list, "reply: Fest").fails_with(&["no column \"Fest\"", "A (\"Spil\")"]);
    read_with(list, "reply: [A, C]").fails_with(&["one column or `false`"]);
}

#[test]
fn a_second_column_of_names_is_used_or_pointed_out() {
    let tickets = "Besteller Name;Teilnehmer Vorname;Teilnehmer Nachname\n\
        Kofi Ade;Kofi;Ade\nKofi Ade;Mei;Tan\nUma Roy;Noor;Aziz";
    assert_read(tickets, "", THREE, &["also has \"Uma Roy\""]);
    assert_read(tickets, "column: [B, C]", THREE, &[]);
    let companions = "Medföljande;Namn\nErik Roy;Kofi Ade\n;Mei Tan\n;Noor Aziz";
    assert_read(companions, "", THREE, &["also has \"Erik Roy\""]);
    let family = "Namn;Målsman\nKofi Ade;Yaw Ade\nMei Tan;\nNoor Aziz;";
    assert_read(family, "", THREE, &["also has \"Yaw Ade\""]);
    let particles = "Nachname;Zusatz;Vorname\nDam;van;Zoë\nTan;;Mei";
    assert_read(particles, "", "Zoë van Dam|Mei Tan", &[]);
    let middle = "Fornavn;Mellomnavn;Etternavn\nKofi;Yaw;Ade\nMei;;Tan\nNoor;;Aziz";
    assert_read(middle, "", THREE, &["also has \"Yaw\""]);
    let cell = "Navn,Bord\nKofi Ade,1\n\"Mei Tan\nNoor Aziz\",2";
    assert_read(cell, "", THREE, &["\"Mei Tan\" and \"Noor Aziz\" share"]);
    let pair = "Navn,Bord\nKofi Ade,1\nMei & Noor,2";
    assert_read(pair, "", "Kofi Ade|Mei & Noor", &["counts as one player"]);
}

#[test]
fn what_lies_above_below_or_across_the_names_is_left_out() {
    let poll = "Umfrage zum Spieleabend\n\n;Mo 3.;Di 4.\nKofi Ade;Ja;Ja\nMei Tan;Ja;Ja\n\
        Noor Aziz;Ja;Ja\nZusagen;3;3";
    assert_read(
        poll,
        "",
        THREE,
        &["Umfrage", "\"Zusagen\" is taken for a total"],
    );
    let report = "Mötets namn;Planering\nDeltagare;3\n\nPersoner\nE-post;Namn\n\
        k@example.org;Kofi Ade\nm@example.org;Mei Tan\nn@example.org;Noor Aziz\n\n\
        Reserver\nNamn;Telefon\nUma Roy;070-000 00 00";
    assert_read(report, "", THREE, &["Uma Roy", "another section"]);
    let pages = "Namn;Ort\nKofi Ade;Lund\nMei Tan;Lund\n\nNamn;Ort\nNoor Aziz;Umeå";
    assert_read(pages, "", THREE, &[]);
    let sums = "Namn;Avgift\nKofi Ade;50\nMei Tan;50\nNoor Aziz;70\nInbetalt;170";
    assert_read(sums, "", THREE, &["\"Inbetalt\" is taken for a total"]);
    let tables = "Namn;Ort\nBord 1\nKofi Ade;Lund\nMei Tan;Lund\nBord 2\nNoor Aziz;Umeå";
    assert_read(tables, "", THREE, &["\"Bord 1\" and \"Bord 2\""]);
}

#[test]
fn a_row_that_is_set_apart_and_unlike_the_names_is_pointed_out() {
    let waiting = "Kofi Ade\nMei Tan\n\nWaiting\nNoor Aziz";
    assert_read(
        waiting,
        "",
        "Kofi Ade|Mei Tan|Waiting|Noor Aziz",
        &["\"Waiting\" counts"],
    );
    let footer = "Name,Town\nKofi Ade,Lund\nMei Tan,York\n\nExported by,Bookly";
    assert_read(
        footer,
        "",
        "Kofi Ade|Mei Tan|Exported by",
        &["\"Exported by\" counts"],
    );
    assert_read("Kofi Ade\nCher\nMei Tan", "", "Kofi Ade|Cher|Mei Tan", &[]);
}

#[test]
fn a_guest_who_says_no_twice_is_no_header() {
    let poll = ",2027-01-08,2027-01-09\nKofi Ade,Yes,No\nMei Tan,No,No\nNoor Aziz,Yes,Yes";
    assert_read(poll, "", THREE, &["Mei Tan"]);
}

#[test]
fn a_header_may_stand_far_down_and_numbers_are_no_guests() {
    let notes = "Viktig information 2027\n".repeat(11);
    assert_read(
        notes.clone() + "Namn\nKofi Ade\nMei Tan\nNoor Aziz",
        "",
        THREE,
        &[],
    );
    assert_read(
        notes + "Nr;Namn\n1;Kofi Ade\n2;Mei Tan\n3;Noor Aziz",
        "",
        THREE,
        &[],
    );
    assert_read(
        "Namn\nKofi Ade\nMei Tan\nNoor Aziz\n0\n0\n0\n0",
        "",
        THREE,
        &[],
    );
    let formulas = "Nr;Förnamn;Efternamn\n1;Kofi;Ade\n2;Mei;Tan\n3;Noor;Aziz\n4;0;0\n5;#N/A;0";
    assert_read(formulas, "", THREE, &["#N/A"]);
    assert_read("Kofi Ade\nMei Tan\nNoor Aziz\n3", "", THREE, &["\"3\""]);
    read_with("101\n102\n103", "").fails_with(&["no column holds names"]);
    assert_read("101\n102\n103", "column: A", "101|102|103", &[]);
}

#[test]
fn a_workbook_is_read_as_it_looks() {
    let hidden = workbook(
        "Ort,Navn\nOslo,Kofi Ade\n~Bodø,Uma Roy\nOslo,Mei Tan\nOslo,Noor Aziz",
        &[],
    );
    assert_read(
        hidden,
        "",
        THREE,
        &["\"Uma Roy\" is in a row that is hidden"],
    );
    let family = workbook("Etunimi,Sukunimi\nKofi,Ade\nMei,Tan\nNoor,", &["B3:B4"]);
    assert_read(family, "", "Kofi Ade|Mei Tan|Noor Tan", &[]);
    let tall = workbook(
        "Name,Phone\nKofi Ade,11\n,12\nMei Tan,13\nNoor Aziz,14",
        &["A2:A3"],
    );
    assert_read(tall, "", THREE, &[]);
    let bands = "Namn,Ort\nSälj\nKofi Ade,Lund\nMei Tan,Lund\nLager Syd\nNoor Aziz,Lund";
    assert_read(
        workbook(bands, &["A2:B2", "A5:B5"]),
        "",
        THREE,
        &["Lager Syd"],
    );
    let two_rows = "Namn,Fredag\n,Middag,Spel\nKofi Ade,Nej,Ja\nMei Tan,Ja,Ja\nUma Roy,Ja,Nej\nNoor Aziz,Ja,Ja";
    assert_read(
        workbook(two_rows, &["A1:A2", "B1:C1"]),
        "reply: Spel",
        THREE,
        &["Uma Roy"],
    );
    assert_read(two_rows, "reply: Spel", THREE, &["Uma Roy"]);
}

#[test]
fn a_guest_with_an_unknown_language_gets_the_kits() {
    for language in ["Kiswahili", "sw"] {
        let list = format!("Sprache;Name\nde;Kofi Ade\n{language};Mei Tan\n;Noor Aziz");
        assert_read(list, "", THREE, &["Mei Tan", "the kit's language"]);
    }
}

#[test]
fn names_are_picked_out_of_a_chat() {
    let three = "Åsa|Björn|Ingrid";
    assert_read("Vi blir Åsa, Björn och Ingrid!", "", three, &["picked out"]);
    assert_read(
        "Åsa, Björn and Ingrid will be there",
        "",
        three,
        &["picked out"],
    );
    assert_read("@Åsa @Björn och @Ingrid", "", three, &[]);
    assert_read(
        "Åsa\nBjörn (kommer sent)\nIngrid",
        "",
        three,
        &["kommer sent"],
    );
    assert_read("Åsa (HR)\nÅsa (IT)\nBo", "", "Åsa (HR)|Åsa (IT)|Bo", &[]);
    assert_read("Åsa (HR)\nBo", "", "Åsa (HR)|Bo", &["brackets"]);
    assert_read(
        "Zoë van Dam, Röda laget, Blå laget",
        "",
        "Zoë van Dam|Röda laget|Blå laget",
        &[],
    );
}

#[test]
fn a_clean_list_draws_no_remark_and_check_lists_what_is_left_out() {
    let list = "Julfest 2027\n\nNamn;E-post;Avdelning;Kommer du?;Vegetarian?\n\
        Kofi Ade;k@example.org;Sälj;Ja;Nej\nMei Tan;m@example.org;Sälj;Ja;Ja\n\
        Noor Aziz;n@example.org;Lager;Ja;Nej";
    assert_read(list, "", THREE, &[]);
    let folder = Folder::with_config("players: {file: g.csv}").with("g.csv", list);
    assert_has(
        &folder.run("check").stdout,
        &[
            "Replies  column D",
            "row 1 \"Julfest 2027\" (above the list)",
        ],
    );
}

const LINES: &[&str] = &[
    "",
    ";;",
    "Julfest 2027",
    "Namn;Kommer;Antal",
    "Förnamn;Efternamn",
    "Namn",
    "Åsa Berg;ja;1",
    "Kofi Ade;nej;2",
    "Mei Tan;kanske",
    "Bo Ek, Cia Lund;ja",
    "Noor Aziz",
    ";ja;4",
    "Summa;;7",
    "0;0;0",
    "-----",
    "# Reserver",
    "Kommer inte:",
];

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn each_row_is_accounted_for_exactly_once(
        above in prop::collection::vec(select(LINES), 0..4),
        below in prop::collection::vec(select(LINES), 0..10),
    ) {
        let middle = vec!["Namn;Kommer;Antal", "Eva Ny;ja;1", "Dan Al;ja;1"];
        let lines = [above, middle, below].concat();
        let run = read_with(lines.join("\n"), "");
        prop_assume!(run.code == Some(0));
        let report = run.json();
        let rows = report["name_list"]["rows"].as_array().unwrap();
        let filled = (1..).zip(&lines).filter(|(_, line)| !matches!(**line, "" | ";;"));
        let numbers = rows.iter().map(|row| row["number"].as_u64().unwrap());
        prop_assert_eq!(Vec::from_iter(numbers), Vec::from_iter(filled.map(|(number, _)| number)));
        let taken = rows.iter().filter(|row| row["left_out"].is_null());
        let names = taken.flat_map(|row| row["names"].as_array().unwrap().clone());
        prop_assert_eq!(Vec::from_iter(names), run.names());
        // Nobody is lost in silence.
        for name in ["Åsa Berg", "Kofi Ade", "Mei Tan", "Eva Ny"] {
            let is_listed = lines.iter().any(|line| line.starts_with(name));
            let is_taken = run.names().iter().any(|taken| taken.as_str().unwrap().contains(name));
            prop_assert!(!is_listed || is_taken || said(&run).contains(name), "{}: {:?}", name, lines);
        }
    }
}
