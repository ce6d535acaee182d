//! Configs and name lists as people write them.

use serde_json::{Value, json};

use crate::support::{Folder, Run, assert_has, cases, in_project, locales};

#[test]
fn every_ordinary_input_gives_what_is_expected() {
    let folder = Folder::empty();
    for (file, expected) in cases("inputs/expected.json").as_object().unwrap() {
        let path = in_project("tests/cases/inputs").join(file);
        let run = folder.run_with(&["check", "--json", path.to_str().unwrap()]);
        assert_as_expected(file, &run, expected);
    }
}

fn assert_as_expected(file: &str, run: &Run, expected: &Value) {
    let report = run.json();
    let first = &report["diagnostics"][0];
    let said = format!("{} {}", first["message"], first["help"]);
    let is_error = expected.get("error_line").is_some();
    let is_warning = expected.get("warning").is_some();
    let code = if is_error { 1 } else { 0 };
    assert_eq!(run.code, Some(code), "{file}: {said}");
    assert_eq!(first.is_null(), !is_error && !is_warning, "{file}: {said}");
    for (key, value) in expected.as_object().unwrap() {
        match key.as_str() {
            "names" => assert_eq!(json!(run.names()), *value, "{file}"),
            "error_line" => {
                assert_eq!(first["line"], *value, "{file}");
                assert_eq!(report["ok"], false, "{file}");
            }
            "warning" | "mentions" => assert_has(&said, &[value.as_str().unwrap()]),
            _ => assert_eq!(report["tournament"][key], *value, "{file}"),
        }
    }
}

#[test]
fn every_error_is_reported_in_one_run_and_the_earlier_kit_stays() {
    let folder = Folder::empty();
    folder.kit("sv");
    let earlier = folder.bytes("out/kit-sv.pdf");
    let faults = [
        "spelare: 4",
        "grid: 6",
        "targets: 40",
        "shots: many",
        "board: glas",
        "language: xx",
        "points: {win: 0}",
        "tables: 0",
        "fonts: [none.ttf]",
    ];
    folder.write("tournament.yaml", faults.join("\n") + "\n");
    let run = folder.run("build --json").fails_with(&[
        "tournament.yaml:3:10",
        "did you mean `players`?",
        "at most 35 targets",
        "board: glasses",
        "lang new xx",
    ]);
    let lines: Vec<Value> = run.json()["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .map(|error| error["line"].clone())
        .collect();
    assert_eq!(lines, [1, 3, 4, 5, 6, 7, 8, 9]);
    assert!(folder.bytes("out/kit-sv.pdf") == earlier);
}

#[test]
fn one_warning_shows_the_texts_that_depend_on_a_guessed_encoding() {
    Folder::with_config(b"# V\xe5r\nplayers: [Bo, \xc5sa, P\xe4r]\ntitle: V\xe5rfest\n")
        .run("check")
        .warns_of(&[
            "tournament.yaml:2",
            "of \"Åsa\", \"Pär\" and \"Vårfest\" is",
            "UTF-8",
        ]);
    let run = Folder::with_config(b"# V\xe5r\nplayers: {file: list.txt}\n")
        .with("list.txt", "Åsa\nPär\n")
        .run("check");
    assert_eq!(run.stderr, "");
}

#[test]
fn broken_yaml_is_reported_with_its_line() {
    for (config, line) in [
        ("shots: 9\nplayers: [Anna, Bo\n", 2),
        ("title: \"Fest\n", 1),
        ("players:\n  - Anna\n  - *Bo*\n", 3),
        ("grid: 6\ntitle: a: b\n", 2),
    ] {
        Folder::with_config(config)
            .run("check")
            .fails_with(&[&format!("tournament.yaml:{line}:")]);
    }
}

#[test]
fn loosely_typed_configs_mean_what_they_seem_to() {
    for config in [
        "```yaml\nPlayers: Anna; Bo\nGRID: 8 X 7\n```",
        "players:\n\t-Anna\n\t-\n\t• Bo\ngrid:8*7",
        "---\nplayers: |\n  Anna\n  Bo\ngrid: [8, 7]\nshots:\n...\n",
        "players: [“Anna”, ‘Bo’]\ngrid: {Columns: '8', rows: 7.0}",
    ] {
        let run = Folder::with_config(config).run("check --json");
        let tournament = &run.json()["tournament"];
        assert_eq!(tournament["columns"], 8, "{config}");
        assert_eq!(tournament["rows"], 7, "{config}");
        assert_eq!(run.names(), ["Anna", "Bo"]);
    }
}

fn read_list(name: &str, list: impl AsRef<[u8]>) -> Run {
    Folder::with_config(format!("players: {{file: {name}}}"))
        .with(name, list)
        .run("check --json")
}

#[test]
fn name_lists_are_read_as_spreadsheets_and_people_save_them() {
    let utf16: Vec<u8> = "\u{feff}Namn\tBord\r\nÅsa Ek\t1\r\nBo Al\t2\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let lists: [(&str, &[u8]); 9] = [
        ("list.txt", "Åsa Ek\n\nBo Al\n".as_bytes()),
        ("list.txt", "1. Åsa Ek\n2. Bo Al".as_bytes()),
        ("list.txt", "```\nÅsa Ek, Bo Al\n```".as_bytes()),
        ("list.txt", &utf16),
        ("list.csv", b"\xc5sa;Ek\r\nBo;Al\r\n"),
        (
            "list.csv",
            "Gästlista 2027;;\n;;\nEfternamn;Förnamn;E-post\nEk;Åsa;a@example.org\n;;\nAl;Bo;\n"
                .as_bytes(),
        ),
        (
            "list.csv",
            "sep=|\nNo|Name\n1|\"Åsa Ek\"\n2|Bo Al\n".as_bytes(),
        ),
        (
            "list.csv",
            "\u{feff}First name,Last name\nA\u{30a}sa,Ek\nBo,Al\nTotal: 2,\n".as_bytes(),
        ),
        (
            "list.csv",
            "1,Åsa Ek,asa@example.org\n2,Bo Al,bo@example.org\n".as_bytes(),
        ),
    ];
    for (name, list) in lists {
        assert_eq!(
            read_list(name, list).names(),
            ["Åsa Ek", "Bo Al"],
            "{}",
            String::from_utf8_lossy(list)
        );
    }
}

#[test]
fn a_name_list_that_cannot_be_told_says_why() {
    read_list("list.csv", "Åsa,Ek,Lund\nBo,Al,Ystad\n")
        .fails_with(&["list.csv:1", "no header says which are the names"]);
    read_list("list.csv", "First name,Last name,Team\n").fails_with(&["this has 0"]);
    read_list("list.xlsx", b"PK\x03\x04\0\0").fails_with(&["save it again"]);
    read_list("list.txt", "Gästlista\n\nÅsa\nBo\n").warns_of(&["list.txt:1", "taken for a title"]);
    Folder::with_config("\nplayers: {file: absent.csv}")
        .run("check")
        .fails_with(&["tournament.yaml:2", "absent.csv"]);
}

#[test]
fn names_and_titles_print_as_typed() {
    let typed = [
        "*Bo*",
        "{{ 7*7 }}",
        "<b>Li</b>",
        "A | B",
        "(\\) Tj",
        "# [x](y) `z` &amp;",
    ];
    let config = json!({"title": typed.join(" "), "players": typed});
    let kit = Folder::with_config(config.to_string()).kit("en");
    assert_has(&kit.pages[0].text(), &[&typed.join(" ")]);
    assert_has(&kit.pages[1].text(), &typed);
}

#[test]
fn a_date_is_written_out_in_the_kits_language_and_other_text_as_typed() {
    let folder = Folder::with_config("date: 2027-03-05");
    for page in folder.kit("sv").pages {
        assert_has(&page.text(), &["5 mars 2027"]);
    }
    let languages = locales::built_in();
    let command = format!("build --only protocol --lang {}", languages.join(","));
    folder.run(&command).succeeds();
    let protocol = |language| folder.pdf(&format!("out/protocol-{language}.pdf")).text();
    for language in languages {
        let text = protocol(language);
        assert!(text.contains(" 2027") && !text.contains("2027-"), "{text}");
    }
    for (language, date) in [
        ("en", "5 March 2027"),
        ("de", "5. März 2027"),
        ("da", "5. marts 2027"),
        ("fi", "5. maaliskuuta 2027"),
    ] {
        assert_has(&protocol(language), &[date]);
    }
    let free_text = Folder::with_config("date: 5/3 kl. 19").kit("en");
    assert_has(&free_text.text(), &["5/3 kl. 19"]);
    let blank = Folder::with_config("{date: '', title: ''}").kit("en");
    assert_has(&blank.text(), &["Battleships Rules 4 players"]);
}

#[test]
fn the_odds_are_exact() {
    for case in cases("odds.json").as_array().unwrap() {
        let config = format!(
            "{{language: en, players: 2, grid: {}x{}, targets: {}, shots: {}}}",
            case["columns"], case["rows"], case["targets"], case["shots"]
        );
        let odds = &Folder::with_config(config).run("check --json").json()["odds"];
        for key in ["draw", "no_hits"] {
            let error = odds[key].as_f64().unwrap() - case[key].as_f64().unwrap();
            assert!(error.abs() < 1e-8, "{case}: {odds}");
        }
    }
}

#[test]
fn the_setting_suggested_for_a_dull_game_is_not_dull() {
    let report = Folder::with_config("grid: 10")
        .run("check --json")
        .warns_of(&["59.0 %", "52.8 %"])
        .json();
    let help = report["diagnostics"][0]["help"].as_str().unwrap();
    let in_backticks: Vec<&str> = help.split('`').skip(1).step_by(2).collect();
    let suggested = format!("grid: 10\n{}", in_backticks.join("\n"));
    let better = Folder::with_config(suggested).run("check --json").json();
    assert!(better["odds"]["draw"].as_f64().unwrap() <= 0.4, "{better}");
    assert_eq!(better["diagnostics"], json!([]));
}

#[test]
fn doubtful_settings_get_a_warning() {
    Folder::with_config("tables: 3")
        .run("check")
        .warns_of(&["only 2 of the 3 tables"]);
    Folder::with_config("{players: 12, language: en}")
        .run("check")
        .warns_of(&["will take about 5 h", "`tables: 2`"]);
    Folder::with_config("{targets: 12, shots: 11}")
        .run("check")
        .warns_of(&["fewer shots"]);
    Folder::empty()
        .with("tournament.yml", "players: 5")
        .run("check")
        .warns_of(&["rename it to tournament.yaml"]);
}

#[test]
fn every_example_builds_without_a_warning() {
    let folder = Folder::copy_of("examples");
    let mut configs = folder.files_in(".");
    configs.retain(|name| name.ends_with(".yaml"));
    assert!(configs.len() >= 4);
    for config in configs {
        let report = folder
            .run(&format!("build --json {config}"))
            .succeeds()
            .json();
        assert_eq!(report["diagnostics"], json!([]), "{config}");
        folder
            .pdf(report["files"][0]["path"].as_str().unwrap())
            .assert_tidy();
    }
}

#[test]
fn house_rules_that_cannot_be_printed_are_explained() {
    let cases = [
        ("\n  - Note: no peeking".to_owned(), "quotation marks"),
        ("x".repeat(501), "500 characters"),
        (format!("[{}]", "Smile, ".repeat(21)), "limit of 20"),
        ("Draw \u{10fffd}".to_owned(), "in a house rule"),
    ];
    for (rules, wanted) in cases {
        let folder = Folder::with_config(format!("house_rules: {rules}"));
        folder
            .run("check")
            .fails_with(&["tournament.yaml:", wanted]);
    }
}
