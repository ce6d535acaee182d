//! Guest lists as hosts have them: from forms, e-mail, spreadsheets and chats.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::{Value, json};

use crate::support::{Folder, Run, assert_has, cases, in_project, seeded};

/// `choice` is more keys beside `file`.
fn read_with(name: &str, list: impl AsRef<[u8]>, choice: &str) -> Run {
    Folder::with_config(format!(
        "{{language: en, players: {{file: {name}, {choice}}}}}"
    ))
    .with(name, list)
    .run("check --json")
}

fn read(name: &str, list: impl AsRef<[u8]>) -> Run {
    read_with(name, list, "")
}

fn ids(run: &Run) -> Vec<Value> {
    let report = run.json();
    let diagnostics = report["diagnostics"].as_array().unwrap();
    let mut ids: Vec<Value> = diagnostics.iter().map(|each| each["id"].clone()).collect();
    ids.sort_by_key(Value::to_string);
    ids
}

fn encoding_warning(run: &Run) -> String {
    let report = run.json();
    let mut diagnostics = report["diagnostics"].as_array().unwrap().iter();
    let warning = diagnostics.find(|each| each["id"] == "list-encoding");
    let warning = warning.unwrap_or_else(|| panic!("no such warning in {}", run.stderr));
    assert_has(warning["help"].as_str().unwrap(), &["CSV UTF-8"]);
    warning["message"].as_str().unwrap().to_owned()
}

/// For a list whose encoding is guessed wrong.
fn assert_misreading_is_explained(run: &Run) {
    let warning = encoding_warning(run);
    for name in run.names() {
        let name = name.as_str().unwrap();
        assert!(
            name.is_ascii() || warning.contains(name),
            "{name}: {warning}"
        );
    }
}

#[test]
fn one_warning_shows_just_the_names_that_depend_on_a_guessed_encoding() {
    let run = read(
        "list.csv",
        b"Namn;Ort\r\n\xc5sa;Lund\r\nBo;Malm\xf6\r\nBj\xf6rn;Lund\r\n",
    );
    assert_eq!(run.names(), ["Åsa", "Bo", "Björn"]);
    assert_eq!(ids(&run), ["list-encoding"]);
    assert_has(&encoding_warning(&run), &["of \"Åsa\" and \"Björn\" is"]);
    // The á of DOS is the no-break space of Windows, so this name is misread as plain ASCII.
    let run = read("list.csv", b"Namn\r\nTom\xa0s\r\nBo\r\n");
    assert_has(&encoding_warning(&run), &["of \"Tom s\" is"]);
    // Here no name has such a letter, but the misread heading loses the given names.
    let run = read("list.csv", b"F\x9arnamn;Efternamn\rAnna;Ek\rBo;Lund\r");
    assert_has(&encoding_warning(&run), &["of \"Fšrnamn\" is"]);
}

#[test]
fn a_name_that_was_garbled_earlier_is_kept_with_a_warning() {
    let run = read("list.txt", "BjÃ¶rn\nBo\n").warns_of(&["\"BjÃ¶rn\" looks garbled"]);
    assert_eq!(run.names(), ["BjÃ¶rn", "Bo"]);
}

#[test]
fn every_awkward_list_is_read_right_or_explained() {
    let folder = Folder::empty();
    for (file, expected) in cases("lists/expected.json").as_object().unwrap() {
        let path = in_project("tests/cases/lists").join(file);
        let run = folder.run_with(&["check", "--json", path.to_str().unwrap()]);
        // A slip in the YAML is refused. A list is always read.
        if run.code == Some(1) && !std::fs::read_to_string(&path).unwrap().contains("file:") {
            assert_eq!(expected["or_explains"], true, "{file}");
            assert!(run.json()["diagnostics"][0]["line"].is_number(), "{file}");
            continue;
        }
        let may_warn = expected["or_explains"] == true;
        if may_warn && ids(&run).contains(&json!("list-encoding")) {
            assert_misreading_is_explained(&run);
            continue;
        }
        assert_eq!(json!(run.names()), expected["names"], "{file}");
        match expected["warning"].as_str() {
            Some(warning) => assert_has(&run.stderr, &[warning]),
            None => assert!(may_warn || run.stderr.is_empty(), "{file}: {}", run.stderr),
        }
    }
}

#[test]
fn what_forms_mail_spreadsheets_and_chats_give_is_read_right_or_refused() {
    for (file, expected) in cases("exports/expected.json").as_object().unwrap() {
        let list = std::fs::read(in_project("tests/cases/exports").join(file)).unwrap();
        let run = read(file, list);
        if let Some(error) = expected.get("error") {
            assert_eq!(run.code, Some(1), "{file}");
            assert_eq!(ids(&run), std::slice::from_ref(error), "{file}");
            continue;
        }
        if expected["is_misread"] == true {
            assert_misreading_is_explained(&run);
            continue;
        }
        assert_eq!(json!(run.names()), expected["names"], "{file}");
        let mut warnings = expected["warnings"].as_array().unwrap().clone();
        warnings.sort_by_key(Value::to_string);
        assert_eq!(ids(&run), warnings, "{file}");
    }
}

#[test]
fn a_column_is_chosen_by_heading_letter_or_number() {
    let list = "Lag;Kapten;Ort;Name\nRöd;Åsa;Lund;Ek\nBlå;Bo;Ystad;Al\n";
    for column in ["kapten", "b", "2"] {
        let run = read_with("list.csv", list, &format!("column: {column}"));
        assert_eq!(run.names(), ["Åsa", "Bo"], "{column}");
        assert_eq!(run.stderr, "");
    }
    assert_eq!(
        read_with("list.csv", list, "column: [Kapten, D]").names(),
        ["Åsa Ek", "Bo Al"]
    );
    read_with("list.csv", list, "column: Spelare").fails_with(&[
        "tournament.yaml:1",
        "no column \"Spelare\"",
        "B (\"Kapten\")",
    ]);
    read_with("list.csv", list, "sheet: Svar").warns_of(&["not a workbook"]);
}

#[test]
fn a_sheet_is_chosen_by_name_or_number() {
    let workbook = std::fs::read(in_project("tests/cases/exports/three-sheets.ods")).unwrap();
    let unchosen = read("list.ods", &workbook).warns_of(&["`sheet: \"I fjol\"`"]);
    assert_eq!(
        unchosen.json()["name_list"]["sheets_on_offer"][0],
        json!({"name": "Inköp", "samples": ["Chips", "Läsk", "Pennor"]})
    );
    for sheet in ["i fjol", "3"] {
        let run = read_with("list.ods", &workbook, &format!("sheet: {sheet}"));
        assert_eq!(run.names(), ["Dan Al", "Eva Ny"]);
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn a_workbooks_row_keeps_its_number_in_every_format() {
    for file in ["guests.xlsx", "guests.xls", "guests.ods"] {
        let workbook = std::fs::read(in_project("tests/suite/workbooks").join(file)).unwrap();
        let run = read(file, workbook).warns_of(&["\"Paweł Żak\" declined", &format!("{file}:5")]);
        assert_eq!(run.names(), ["Åsa Berg", "007"], "{file}");
    }
}

#[test]
fn the_choice_that_a_warning_offers_ends_it() {
    let list = "Berg, Anna\nEk, Bo\n";
    read("list.txt", list).warns_of(&["\"Anna Berg\"", "`column: [B, A]`"]);
    let chosen = read_with("list.txt", list, "column: [B, A]");
    assert_eq!(chosen.names(), ["Anna Berg", "Bo Ek"]);
    assert_eq!(chosen.stderr, "");
}

#[test]
fn check_shows_the_names_with_their_sheet_and_column() {
    let folder = Folder::copy_of("tests/cases/lists");
    assert_has(
        &folder.run("check form-question.yaml").stdout,
        &[
            "A Anna Berg, B Bo Ek",
            "From     form-question.csv, column B (\"Vad heter du?\")",
        ],
    );
    let list = folder.run("check --json workbook.yaml").json()["name_list"].clone();
    assert_eq!(list["file"], "workbook.xlsx");
    assert_eq!(
        list["columns"][0],
        json!({"letter": "B", "heading": "Förnamn", "samples": ["Anna", "Bo", "Cia"]})
    );
    assert_eq!(list["columns_on_offer"][0]["heading"], "Nr");
    let sheet = format!("sheet {}, columns B", list["sheet"]);
    assert_has(&folder.run("check workbook.yaml").stdout, &[&sheet]);
    folder.write(
        "tournament.yaml",
        "players: {file: workbook.xlsx, sheet: Svar 2}",
    );
    folder
        .run("check")
        .fails_with(&["no sheet \"Svar 2\"", &list["sheet"].to_string()]);
}

#[test]
fn names_in_a_setting_or_a_flag_are_read_as_pasted_text() {
    for typed in [
        "Anna, Bo och Cia",
        "Anna, Bo, and Cia",
        "1. Anna\n2.\u{2060} Bo\n• Cia\n4.",
        "Anna <a@example.org>; Bo <b@example.org>, \"Cia\" <c@example.org>",
    ] {
        let run = Folder::with_config(json!({"language": "en", "players": typed}).to_string())
            .run("check --json");
        assert_eq!(run.names(), ["Anna", "Bo", "Cia"], "{typed}");
        assert_eq!(run.stderr, "");
        let folder = Folder::empty();
        folder.run_with(&["init", "--players", typed]).succeeds();
        assert_eq!(folder.run("check --json").names(), ["Anna", "Bo", "Cia"]);
    }
    let folder = Folder::empty();
    folder
        .run_with(&[
            "init",
            "--players",
            "We meet at seven, so bring something to drink.",
        ])
        .fails_with(&["running text"]);
    folder
        .run_with(&[
            "init",
            "--players",
            "Namn\tKommer\nAnna\tja\nBo\tnej\nCia\tja",
        ])
        .warns_of(&["\"Bo\" declined"]);
    assert_eq!(folder.run("check --json").names(), ["Anna", "Cia"]);
}

#[test]
fn what_only_looks_like_a_heading_a_reply_or_a_pair_is_kept() {
    for (list, names) in [
        ("Player 1\nPlayer 2\n", ["Player 1", "Player 2"]),
        (
            "Christopher;Guest\nTom;Last\n",
            ["Christopher Guest", "Tom Last"],
        ),
        (
            "Player,Shirt Size\nAnna Berg,Extra Large\nBo Ek,Extra Small\n",
            ["Anna Berg", "Bo Ek"],
        ),
        ("Anna\nAntal Kovács\n", ["Anna", "Antal Kovács"]),
        ("Anna,Berg\nBo,Ek\n", ["Anna Berg", "Bo Ek"]),
        ("Anna, Berg\nBo, Ek\n", ["Anna Berg", "Bo Ek"]),
        ("Name\n007\n42\n", ["007", "42"]),
        ("Name;Vegetarian?\nJo;No\nBo;Yes\n", ["Jo", "Bo"]),
        ("Name\nJo\nEn\n", ["Jo", "En"]),
        ("Name;Table\nAnna;1\nAnna;2\n", ["Anna", "Anna"]),
        ("Anna och Bo, Cia och Dan\n", ["Anna och Bo", "Cia och Dan"]),
        ("Berg, Anna; Ek, Bo\n", ["Berg, Anna", "Ek, Bo"]),
        ("\"Bosse\" Ek\nCia Lund\n", ["\"Bosse\" Ek", "Cia Lund"]),
    ] {
        assert_eq!(read("list.txt", list).names(), names, "{list}");
    }
}

#[test]
fn a_heading_within_a_list_drops_nobody_above_it() {
    let run =
        read("list.txt", "Ngozi\nLi\nNamn\nKofi\n").warns_of(&["\"Namn\" is taken for a title"]);
    assert_eq!(run.names(), ["Ngozi", "Li", "Kofi"]);
    assert_eq!(
        read("list.txt", "Berg\nLast\nLund\n").names(),
        ["Berg", "Last", "Lund"]
    );
}

#[test]
fn a_list_past_the_limits_or_with_an_open_quotation_is_refused() {
    read("list.txt", "Bo\n".repeat(101)).fails_with(&["list.txt:101", "limit of 100"]);
    read("list.txt", "Bo\n".repeat(1001)).fails_with(&["over 1000 rows"]);
    read("list.csv", "Name,Town\n\"Åsa,Lund\n\"Bo\",Ystad\n")
        .fails_with(&["list.csv:2", "never closed"]);
}

const NAMES: &[&str] = &[
    "Åsa Berg",
    "Bo Ek",
    "Ngozi Obi",
    "Tom Last",
    "Zoë van Dam",
    "Christopher Guest",
    "Li Na",
];

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_names_are_found_whatever_stands_round_them(
        names in subsequence(NAMES, 2..5),
        heading in select(&["Namn", "Your name", "Wie heißt du?", "Hvad hedder du?", "Nimi"][..]),
        separator in select(&[",", ", ", ";", "\t", "|"][..]),
        title in select(&["", "Julfest\n", "Gästlista 2027\n\n"][..]),
        place in 0..4_usize,
    ) {
        let row = |others: [&str; 3], name: &str| {
            let mut cells = others.to_vec();
            cells.insert(place, name);
            cells.join(separator) + "\n"
        };
        let mut list = title.to_owned() + &row(["Nr", "Ort", "Vegan?"], heading);
        for name in &names {
            list += &row(["1", "Lund", "Nej"], name);
        }
        let run = read("list.csv", &list);
        prop_assert_eq!(run.names(), names, "{}", list);
        prop_assert_eq!(run.stderr, "");
    }
}
