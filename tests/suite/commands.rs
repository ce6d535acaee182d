//! Each command's own promises.

use std::process::Stdio;

use serde_json::json;

use crate::support::{ANNA_TO_DAN, Folder, Page, assert_has, assert_lacks};

#[test]
fn check_says_what_would_be_printed_and_writes_nothing() {
    let folder = Folder::empty();
    assert_has(
        &folder.run("check").succeeds().stdout,
        &[
            "everybody meets everybody once, 3 matches each",
            "6 matches in 6 rounds",
            "6 sheets",
            "about 30 min, at 10 seconds a shot",
            "36.7 %",
            "13.3 %",
        ],
    );
    assert_eq!(folder.files_in("."), [""; 0]);
}

#[test]
fn check_tells_the_format() {
    let folder = Folder::with_config("{players: 9, groups: 2, finals: 4, language: en}");
    assert_has(
        &folder.run("check").succeeds().stdout,
        &[
            "Players  9, with lines to write the names on\n",
            "2 groups of 4 or 5, 3 or 4 matches each, then finals for 4",
            "19 matches in 12 rounds, on 2 tables",
        ],
    );
}

#[test]
fn check_tells_who_is_in_which_group() {
    let config = "{players: [Anna, Bo, Cia, Dan, Eva, '', Gun], groups: 2, language: en}";
    assert_has(
        &Folder::with_config(config).run("check").succeeds().stdout,
        &[
            "Group 1  A Anna, B Bo, C Cia, D Dan\n",
            "Group 2  E Eva, F (blank), G Gun\n",
        ],
    );
}

#[test]
fn the_json_has_the_documented_shape() {
    let folder = Folder::with_config("players: [Anna, '', Cia]\nlanguage: en");
    let report = folder.run("build --json").succeeds().json();
    let players = json!([
        {"letter": "A", "name": "Anna", "group": 1},
        {"letter": "B", "name": null, "group": 1},
        {"letter": "C", "name": "Cia", "group": 1},
    ]);
    let tournament =
        json!({"players": players, "columns": 6, "rows": 6, "targets": 3, "shots": 10});
    let first_match = json!({
        "number": 1, "round": 1, "table": 1, "group": 1, "players": ["A", "B"],
        "starter": null, "scorekeeper": "C", "referee": "C",
    });
    let path = std::path::Path::new("out").join("kit-en.pdf");
    assert_eq!(report["tournament"], tournament);
    assert_eq!(report["matches"][0], first_match);
    assert_eq!(
        report["files"],
        json!([{"path": path, "language": "en", "pages": 5}])
    );
    assert_eq!(report["ok"], true);
    assert_eq!(report["diagnostics"], json!([]));
}

#[test]
fn json_is_one_object_whatever_the_outcome() {
    for (arguments, code) in [
        ("check absent.yaml --json", 1),
        ("build --json --only everything", 2),
        ("results --json --csv", 2),
        ("suggest --json --players 1 --minutes 60", 1),
        ("suggest --json --players 4", 2),
    ] {
        let run = Folder::empty().run(arguments);
        let report = run.json();
        assert_eq!(run.code, Some(code), "{arguments}");
        assert_eq!(report["ok"], false, "{arguments}");
        assert_eq!(report["diagnostics"][0]["severity"], "error", "{arguments}");
    }
}

#[test]
fn init_writes_a_config_that_builds_and_never_overwrites() {
    let folder = Folder::empty();
    folder
        .run_with(&["init", "--players", "Anna, No, *Bo*: \"#1\", 007"])
        .succeeds();
    assert_eq!(
        folder.run("build --json").names(),
        ["Anna", "No", "*Bo*: \"#1\"", "007"]
    );
    let written = folder.text("tournament.yaml");
    folder.run("init").fails_with(&["already there"]);
    assert_eq!(folder.text("tournament.yaml"), written);
    folder
        .run("init alone.yaml --players Anna")
        .fails_with(&["at least 2 players"]);
    assert!(!folder.path("alone.yaml").exists());
}

#[test]
fn every_key_that_init_offers_can_be_switched_on() {
    let folder = Folder::empty();
    folder.run("init --players 6").succeeds();
    let written = folder.text("tournament.yaml");
    let lines: Vec<&str> = written.lines().map(switched_on).collect();
    let check = Folder::with_config(lines.join("\n"))
        .run("check")
        .succeeds();
    assert_has(&check.stdout, &["16 matches in 8 rounds", "both sides"]);
}

/// Uncomments a line that offers a key, except `fonts`, which names a file that is not there.
fn switched_on(line: &str) -> &str {
    if let Some(offer) = line.strip_prefix("# ")
        && let Some((key, _)) = offer.split_once(": ")
        && !key.contains(' ')
        && key != "fonts"
    {
        return offer;
    }
    line
}

#[test]
fn only_reprints_a_part_and_leaves_the_kit_alone() {
    let folder = Folder::with_config(format!("{ANNA_TO_DAN}language: en"));
    let kit = folder.kit("en");
    let bytes = folder.bytes("out/kit-en.pdf");
    for (only, file, pages) in [
        ("player:bo", "player-B", 3..4),
        ("player:C", "player-C", 4..5),
        ("players", "players", 2..6),
        ("rules --only protocol", "rules-protocol", 0..2),
    ] {
        folder.run(&format!("build --only {only}")).succeeds();
        let reprint = folder.pdf(&format!("out/{file}-en.pdf"));
        let in_kit: Vec<String> = kit.pages[pages].iter().map(Page::text).collect();
        assert_eq!(reprint.text(), in_kit.join("\n"));
    }
    folder.run("build --only spare").succeeds();
    let spare = folder.pdf("out/spare-en.pdf");
    assert_eq!(spare.pages.len(), 1);
    assert_eq!(spare.text().matches("Search grid").count(), 3);
    assert_lacks(&spare.text(), &["Anna"]);
    folder
        .run("build --only player:Ana")
        .fails_with(&["did you mean \"Anna\"?"]);
    assert!(folder.bytes("out/kit-en.pdf") == bytes);
}

#[test]
fn namesakes_are_reprinted_by_letter() {
    Folder::with_config("players: [Anna, Bo, Anna]")
        .run("build --only player:Anna")
        .fails_with(&["player:A", "player:C"]);
}

#[test]
fn schema_completions_and_licences_are_printed() {
    let folder = Folder::empty();
    let schema = folder.run("schema").succeeds().json();
    assert_eq!(schema["properties"]["shots"]["default"], 10);
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let completions = folder.run(&format!("completions {shell}")).succeeds();
        assert_has(&completions.stdout, &["results", "watch"]);
    }
    let licences = folder.run("licences").succeeds();
    assert_has(
        &licences.stdout,
        &["MIT License", "SIL OPEN FONT LICENSE", "Bitstream"],
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let config = "players: [\"A\\e[2Jnna\", \"A\\e[2Jnna\", \"B\\x9bo\\u202e\"]\n";
    let folder = Folder::with_config(config)
        .with("bad.yaml", "\"\\e]0;x\\a\": 1\nboard: \"\\x9b\"")
        .with("raw.yaml", "title: a\x1b[31m");
    // The exit code shows that each run came as far as the text that it is meant to echo.
    for (arguments, code) in [
        ("check", 0),
        ("build --json", 0),
        ("results", 0),
        ("results --csv", 0),
        ("check bad.yaml", 1),
        ("check raw.yaml --json", 1),
        ("build --only player:\x1b[2J", 1),
        ("check \x1b[2J", 1),
        ("\x1b[2J", 2),
    ] {
        let run = folder.run(arguments);
        let said = (run.stdout + &run.stderr).replace("\r\n", "\n");
        assert_eq!(run.code, Some(code), "{arguments:?}: {said:?}");
        assert!(!said.is_empty(), "{arguments:?}");
        let steers = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
        assert!(!said.contains(steers), "{arguments:?}: {said:?}");
    }
}

#[test]
fn a_closed_pipe_ends_cleanly() {
    let folder = Folder::with_config("players: [Anna, Anna]");
    for arguments in [
        &["build"][..],
        &["check", "--json"],
        &["completions", "bash"],
        &["--help"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = folder
            .command(arguments)
            .stdout(Stdio::from(writer.try_clone().unwrap()))
            .stderr(writer)
            .status()
            .unwrap();
        assert_eq!(status.code(), Some(0), "{arguments:?}");
    }
    assert_eq!(folder.pdf("out/kit-sv.pdf").pages.len(), 4);
}
