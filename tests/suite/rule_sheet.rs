//! What the rule sheet says, for each kind of evening.

use crate::support::{Folder, Pdf, assert_has, assert_lacks, locales};

fn rules_in(config: &str, language: &str) -> Pdf {
    let folder = Folder::with_config(config);
    let command = format!("build --only rules --lang {language}");
    folder.run(&command).succeeds();
    folder.pdf(&format!("out/rules-{language}.pdf"))
}

fn english(config: &str) -> String {
    rules_in(config, "en").text()
}

#[test]
fn the_longest_rules_keep_to_one_page() {
    let games = [
        "grid: 10, targets: 12",
        "grid: 12x10, ships: [9, 8, 7, 6, 6, 5, 5, 5, 5, 4], board: glasses",
    ];
    for game in games {
        let config = format!(
            "{{players: 9, groups: 2, tables: 4, matches_each: 2, finals: 8, \
             page_size: letter, shots: 99, {game}}}"
        );
        for language in locales::built_in() {
            let rules = rules_in(&config, language);
            assert_eq!(rules.pages.len(), 2, "one a group: {language} {config}");
            rules.assert_tidy();
        }
    }
}

#[test]
fn the_steps_of_the_standard_rules_are_in_reading_type() {
    for language in locales::built_in() {
        let rules = rules_in("", language);
        assert!(rules.pages[0].run("9").size >= 10.5, "{language}");
    }
}

#[test]
fn ships_get_their_fleet_and_an_example_that_sinks_one() {
    let rules = english("{ships: classic, grid: 10, shots: unlimited}");
    assert_has(
        &rules,
        &[
            "5 ships · no limit on shots",
            "five ships of lengths 5, 4, 3, 3 and 2",
            "Play on until a whole fleet is sunk",
            "the last square of the ship D2–E2",
        ],
    );
    assert_lacks(&rules, &["100", "17", "tick off", "0–0"]);
    assert_has(&english("ships: [1, 1]"), &["has only one square"]);
    assert_has(
        &english("{ships: [3], grid: 2x4, shots: 6}"),
        &["ship B2–B4"],
    );
    assert_lacks(&english("{ships: [4], shots: 3}"), &["later hits"]);
}

#[test]
fn without_ships_the_rules_never_mention_them() {
    for (language, words) in [
        ("sv", ["flotta", "sänkt", "skeppe"]),
        ("en", ["fleet", "sunk", " ship"]),
        ("de", ["flotte", "versenkt", "schiff "]),
    ] {
        let rules = rules_in("shots: unlimited", language).text();
        assert_lacks(&rules.to_lowercase(), &words);
    }
}

#[test]
fn house_rules_and_names_are_printed_as_typed() {
    let typed = [
        "**Loser** pays {{ shots }} {% if %}",
        "1. <b>No</b> [peeking](fleet) &amp; `x`",
        "# | a | \\* ![x](fleet)",
        "---",
    ];
    let rules = english(&format!(
        "players: ['**Al** _x_', '{{{{ 7*7 }}}} <i>', Cia]\nhouse_rules: {typed:?}"
    ));
    assert_has(&rules, &typed);
    assert_has(
        &rules,
        &[
            "House rules",
            "**Al** _x_ calls B3",
            "{{ 7*7 }} <i> calls D2",
        ],
    );
    assert_lacks(&english(""), &["House rules"]);
}

#[test]
fn the_example_shortens_a_long_name_or_else_goes_by_letters() {
    let config = "players: [Anna-Karin Berg, Anna-Karin Abrahamsson-Lind]";
    assert_has(
        &english(config),
        &["Anna-Karin Berg calls", "Anna-Karin A. calls"],
    );
    let config = format!("players: [Anna, {}]", "Long".repeat(30));
    assert_has(&english(&config), &["Player A calls", "Player B calls"]);
}

#[test]
fn each_groups_example_has_its_own_guests() {
    let rules = rules_in(
        "{players: [Anna, Bo, Cia, Dan, Eva, Finn], groups: 2}",
        "en",
    );
    let second = rules.pages[1].text();
    assert_has(&second, &["Dan calls B3", "Eva calls D2"]);
    assert_lacks(&second, &["Anna"]);
}

#[test]
fn the_rules_say_first_things_first_and_keep_hits_and_points_apart() {
    let kit = Folder::with_config("").kit("sv");
    assert_has(
        &kit.pages[0].text(),
        &[
            "Sitt mitt emot varandra",
            "Dra lott om vem som börjar.",
            "När motståndaren skjuter",
            "När du själv skjuter",
            "träffar per match",
        ],
    );
    assert_lacks(&kit.pages[0].text(), &["1–0"]);
    assert_has(&kit.pages[1].text(), &["Träffar Poäng"]);
    assert_lacks(&kit.text(), &["en ring", "ringar"]);
}

#[test]
fn without_the_drinks_note_a_kit_suits_a_morning_with_children() {
    let folder = Folder::with_config("{drinks_note: false, players: 6, groups: 2, finals: 4}");
    for (language, words) in [
        ("sv", ["kväll", "handeln"]),
        ("en", ["evening", "shops"]),
        ("de", ["abend", "handel"]),
        ("da", ["aften", "købespil"]),
        ("nb", ["kveld", "butikken"]),
        ("fi", ["illan", "myytävän"]),
    ] {
        let text = folder.kit(language).text().to_lowercase();
        assert_lacks(&text, &words);
        assert_lacks(&text, &["walkover"]);
    }
}

#[test]
fn the_example_has_the_kits_grid() {
    let rules = rules_in("grid: 8x7", "en");
    let count = |label: &str| {
        let runs = rules.pages[0].runs.iter();
        runs.filter(|run| run.text == label && run.size < 9.0)
            .count()
    };
    assert_eq!([count("G"), count("I")], [2, 0]);
    assert_eq!([count("7"), count("8")], [2, 0]);
}

#[test]
fn without_the_drinks_note_a_kit_has_no_word_of_drinks() {
    for language in locales::built_in() {
        let on_paper = Folder::with_config("drinks_note: false").kit(language);
        let with_glasses = rules_in("{drinks_note: false, board: glasses}", language);
        let all = (on_paper.text() + &with_glasses.text()).to_lowercase();
        assert_lacks(&all, &["drink", "drick", "dryck", "trink", "getränk"]);
        let heading = locales::message(language, "rules-glasses").to_lowercase();
        assert_lacks(&all, &[&heading]);
        // In another language they may be part of any word, as of "reglas".
        let glasses = ["glas", "gläser"];
        if glasses.iter().any(|word| heading.contains(word)) {
            assert_lacks(&on_paper.text().to_lowercase(), &glasses);
        }
        assert_lacks(&all, &["juoda", "juoma"]);
        let variant = locales::message(language, "rules-variant");
        assert_has(&with_glasses.text(), &[&variant]);
    }
}

#[test]
fn the_rules_name_only_the_duties_that_the_protocol_has() {
    let no_referee = english("{players: 9, tables: 3}");
    assert_has(&no_referee, &["scorekeeper"]);
    assert_lacks(&no_referee, &["referee", "With no scorekeeper"]);
    assert_has(
        &english("{players: 9, tables: 4}"),
        &["With no scorekeeper"],
    );
    assert_has(&english("players: 3"), &["referee"]);
}

#[test]
fn a_template_that_would_drop_what_the_config_asks_for_is_warned_of() {
    let folder =
        Folder::with_config("{ships: [3, 2], house_rules: No peeking., drinks_note: false}")
            .with("templates/rules.md", "# Rules\n\nPlay.\n");
    folder.run("build --only rules").warns_of(&[
        "never looks at `ships`",
        "never looks at `house_rules`",
        "never looks at `drinks_note`",
    ]);

    folder.write("tournament.yaml", "");
    folder.write("templates/rules.md", "# Rules\n\n![Ships](fleet)\n");
    folder
        .run("build")
        .fails_with(&["rules.md:3", "has no `ships`"]);
}

#[test]
fn with_glasses_the_rules_use_no_own_grid_and_say_how_to_get_one() {
    let rules = english("board: glasses");
    assert_has(&rules, &["ask the host for sheets with own grids"]);
    assert_lacks(&rules, &["your own grid", "sankaskepp"]);
}

#[test]
fn a_sheet_and_a_pen_are_not_called_enough_where_a_book_is_needed() {
    assert_has(&english("grid: 17"), &["All you need"]);
    let rules = english("grid: 19");
    assert_has(&rules, &["Everyone meets everyone once", "book"]);
    assert_lacks(&rules, &["All you need"]);
}

#[test]
fn the_tables_and_who_fills_in_the_protocol_open_the_tournaments_section() {
    assert_has(
        &english("tables: 2"),
        &[
            "The tournament The matches of a round",
            "one to a table. Nobody sits out",
        ],
    );
}
