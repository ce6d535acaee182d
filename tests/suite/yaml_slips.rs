//! Typing mistakes in a config are explained at their line, and real names are left alone.

use serde_json::json;

use crate::support::Folder;

#[track_caller]
fn assert_explained(config: &str, severity: &str, id: &str, line: usize) {
    let report = Folder::with_config(config).run("check --json").json();
    let first = &report["diagnostics"][0];
    assert_eq!(
        json!([first["severity"], first["id"], first["line"]]),
        json!([severity, id, line]),
        "{config}"
    );
}

#[test]
fn a_forgotten_dash_is_explained() {
    for (config, line) in [
        ("players:\n  - Anna\n  - Bo\n    Cia\n", 4),
        ("players: # all\r\n  - Anna\r\n\r\n    Bo\r\n  - Cia\r\n", 4),
        ("players:\n  - Anna\n  Bo\n  - Cia\n", 3),
        ("players:\n  - Anna\n  - Bo\n  Cia\n", 4),
        ("players:\n- Anna\n- Bo\nCia\nshots: 5\n", 4),
        ("players:\n  Anna\n  - Bo\n  - Cia\n", 2),
        ("players:\n  Anna\n  Bo\n", 2),
        ("players:\n  * Anna\n  * Bo\n", 2),
    ] {
        assert_explained(config, "error", "missing-dash", line);
    }
    assert_explained("players: [Anna, Bo\n  Cia]", "warning", "missing-comma", 2);
}

#[test]
fn a_line_indented_too_far_is_explained() {
    for (config, line) in [
        ("players:\n  - Anna\n  - Bo\n   - Cia\n", 4),
        ("players:\n  • Anna\n\t• Bo\n  • Cia\n", 3),
        ("title: Fest\n  - Anna\n  - Bo\n", 2),
        ("title: Fest\n  shots: 5\n", 2),
    ] {
        assert_explained(config, "error", "indented-too-far", line);
    }
    assert_explained(
        "players:\n   - Anna\n  - Bo\n",
        "error",
        "uneven-indentation",
        3,
    );
}

#[test]
fn a_key_that_is_indented_under_a_list_is_explained() {
    for indent in [" ", "  ", "    "] {
        let config = format!("players:\n  - Anna\n  - Bo\n{indent}shots: 5\n");
        assert_explained(&config, "error", "key-in-list", 4);
    }
}

#[test]
fn every_kind_of_curly_quotes_is_taken_off_or_explained() {
    for marks in ["””", "“”", "„“", "‘’", "’’", "‚‘", "»«", "»»", "«»", "›‹"]
    {
        let (open, close) = marks.split_at(marks.ceil_char_boundary(1));
        let quoted = |config: &str| config.replace('<', open).replace('>', close);
        for config in [
            "players: [<Berg, Anna>, <Ek, Bo>]",
            "players: <Anna>, <Bo>",
            "title: <Fest: 2027>",
            "title: <Match #2>",
            "house_rules: [<Obs: tyst>]",
        ] {
            assert_explained(
                &quoted(&format!("shots: 5\n{config}")),
                "error",
                "curly-quotes",
                2,
            );
        }
        let config = quoted("players: [<O’Neil>, <Anna <Nanna> Berg>]");
        let run = Folder::with_config(config).run("check --json").succeeds();
        assert_eq!(run.names(), ["O’Neil", &quoted("Anna <Nanna> Berg")]);
    }
    for config in ["players: [\"Anna”, ”Bo\", Cia]", "title: \"Fest”\nshots: 5"] {
        assert_explained(config, "error", "curly-quotes", 1);
    }
    assert_explained("title: ”Fest", "warning", "unclosed-quote", 1);
}

#[test]
fn real_names_are_read_behind_any_bullet() {
    let names = [
        "Anna ”Nanna” Berg",
        "O’Neil",
        "”Bosse” Ek",
        "’t Hart",
        "Eva - Lena",
    ];
    let mut configs = vec![format!("players: [{}]", names.join(",\n  "))];
    for bullet in [
        "- ",
        "– ",
        "— ",
        "− ",
        "•\t",
        "●",
        "◦ ",
        "▪ ",
        "· ",
        "\u{f0b7}\t",
    ] {
        let items = names.map(|name| format!("  {bullet}{name}\n"));
        configs.push(format!(
            "title: A long\n  title\nplayers:\n{}",
            items.concat()
        ));
    }
    for config in configs {
        let run = Folder::with_config(&config).run("check --json").succeeds();
        assert_eq!(run.names(), names, "{config}");
        assert_eq!(run.json()["diagnostics"], json!([]), "{config}");
    }
}
