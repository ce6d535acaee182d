//! The translator's workflow, and languages unlike English.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use crate::support::{
    ANNA_TO_DAN, Folder, Page, Server, Setup, TextRun, assert_has, assert_lacks, in_project,
    locales,
};

fn with_locale(language: &str, text: impl AsRef<[u8]>) -> Folder {
    Folder::empty().with(&format!("locales/{language}.ftl"), text)
}

#[test]
fn the_shipped_languages_are_complete_current_and_fit() {
    // Only the files have the comments that say what each message was translated from.
    let mut folder = Folder::empty();
    let mut shipped = 0;
    for entry in fs::read_dir(in_project("locales")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".ftl") {
            let path = format!("locales/{name}");
            folder = folder.with(&path, fs::read(in_project(&path)).unwrap());
            shipped += 1;
        }
    }
    let run = folder.run("lang check").succeeds();
    assert_eq!(run.stderr, "");
    assert_eq!(run.stdout.matches("100 %").count(), shipped);
    let built_in = Folder::empty().run("lang list").succeeds();
    assert_eq!(built_in.stdout.matches("100 %").count(), shipped);
    assert_has(&run.stdout, &["model-translated"]);
}

#[test]
fn a_shipped_language_with_no_setup_page_is_offered_for_the_kit_alone() {
    // A host's rewording must not make the missing part a fault.
    for folder in [Folder::empty(), with_locale("pl", "game-name = Bitwa")] {
        let setup = Setup::open(&folder);
        let asked = setup.server.get("/?lang=pl").text();
        assert_has(&asked, &["<html lang=\"en\"", ">Polski<"]);
        let (_, menu) = asked.split_once("id=\"page_language\"").unwrap();
        assert_lacks(menu.split_once("</select>").unwrap().0, &["Polski"]);
        let page = setup.submit(&setup.page(), "", &[("language", "pl")]);
        assert_has(&page.html, &["<bdi lang=\"pl\">"]);
        assert_lacks(&page.html, &["note warning", "note error"]);
        assert_eq!(folder.run("build --lang pl").succeeds().stderr, "");
    }
}

/// Ids that a template puts together from a start and one of its endings.
const COMPOSED_IDS: [(&str, &[&str]); 2] = [
    ("rules-starter-", &["lot", "planned"]),
    ("rules-fold-", &["screen", "book"]),
];

fn all_text_in(path: &Path) -> String {
    if path.is_file() {
        return fs::read_to_string(path).unwrap();
    }
    let mut text = String::new();
    for entry in fs::read_dir(path).unwrap() {
        text += &all_text_in(&entry.unwrap().path());
    }
    text
}

#[test]
fn every_message_is_used() {
    let sources = all_text_in(&in_project("src"))
        + &all_text_in(&in_project("templates"))
        + &all_text_in(&in_project("frontend"));
    let quoted: HashSet<&str> = sources.split(['"', '\'']).collect();
    let is_quoted = |text: &str| quoted.contains(text);
    let english = locales::transformed(str::to_owned);
    let mut unused = Vec::new();
    for line in english.lines().filter(|line| !line.starts_with(' ')) {
        let (id, _) = line.split_once(" =").unwrap();
        if !is_quoted(id) {
            unused.push(id);
        }
    }
    for (start, endings) in COMPOSED_IDS {
        assert!(is_quoted(start), "nothing composes an id from {start:?}");
        for ending in endings {
            let id = format!("{start}{ending}");
            assert_has(&english, &[&format!("\n{id} =")]);
            unused.retain(|other| *other != id);
        }
    }
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_new_language_builds_at_once_and_is_never_overwritten() {
    let folder = Folder::empty();
    folder.run("lang new et --from sv").succeeds();
    assert_has(
        &folder.text("locales/et.ftl"),
        &[
            "# $cell: a coordinate",
            "\ngame-name = Sänka skepp",
            "[one] for 1",
        ],
    );
    folder.write(
        "locales/et.ftl",
        folder
            .text("locales/et.ftl")
            .replace("\ngame-name = Sänka skepp", "\ngame-name = Laivanupotus"),
    );
    folder.run("lang new et").fails_with(&["already there"]);
    assert_has(&folder.kit("et").text(), &["Laivanupotus", "Göm tre mål"]);
    assert_has(
        &Server::start(&folder).get("?lang=et").text(),
        &["lang=\"et\"", "Laivanupotus"],
    );
    let check = folder
        .run("lang check et --all")
        .warns_of(&["`rules-title` is untranslated", "et.ftl:"]);
    assert_lacks(&check.stderr, &["`game-name`"]);
    assert_has(
        &folder.run("lang list").stdout,
        &["et     the rule sheet: 1 of"],
    );
    let report = folder.run("build --json").json();
    assert_eq!(report["files"].as_array().unwrap().len(), 2);
}

#[test]
fn a_regional_language_falls_back_on_its_own_then_on_english() {
    let folder = with_locale("pt", "game-name = Batalha naval\nrules-title = Regras")
        .with("locales/pt-BR.ftl", "rules-title = Regras do jogo");
    folder
        .run("build --lang pt-br")
        .warns_of(&["print in English"]);
    assert_has(
        &folder.pdf("out/kit-pt-BR.pdf").text(),
        &["Batalha naval", "Regras do jogo", "Hide three targets"],
    );
}

#[test]
fn a_host_can_reword_one_message() {
    let folder = with_locale(
        "sv",
        b"\xef\xbb\xbfprotocol-winner = Kv\xc3\xa4llens amiral\r\n",
    );
    assert_eq!(folder.run("build").succeeds().stderr, "");
    assert_has(
        &folder.pdf("out/kit-sv.pdf").text(),
        &["Kvällens amiral", "Ställning"],
    );
}

/// A Polish locale with `message` from line 3, which `lang check` must refuse for `cause`.
#[track_caller]
fn failing_the_check(message: &str, cause: &str) -> Folder {
    let folder = with_locale("pl", format!("rules-title = Zasady\n\n{message}\n"));
    folder.run("lang check pl").fails_with(&[cause, "pl.ftl:"]);
    folder
}

#[test]
fn what_cannot_be_printed_fails_the_check_and_the_build_with_its_line() {
    for (message, cause) in [
        ("game-name = { Okręty", "cannot be read as Fluent"),
        ("match-number = Mecz { $numer }", "did you mean `$number`?"),
        ("match-number = { match-number }", "circle"),
        (
            "match-number = Mecz { number }",
            "write a variable with its $",
        ),
        ("game-name = { \"\" }", "is blank"),
        ("mark-hit = p", "same letter"),
        ("game-name = \u{378}", "U+0378) in the message `game-name`"),
    ] {
        let build = failing_the_check(message, cause).run("build --lang pl");
        build.fails_with(&[cause, "pl.ftl:3:"]);
    }
}

#[test]
fn what_would_print_wrongly_fails_the_check_and_warns_the_build_with_its_line() {
    let faults = [
        ("match-number = Mecz", "lost the variable `$number`", 1),
        (
            "fact-targets = { $targets ->\n [one] cel\n *[other] { $targets } celów\n }",
            "[few] (as for 2)",
            2,
        ),
        (
            "fact-shots = { $shots ->\n [jeden] strzał\n *[other] { $shots } strzałów\n }",
            "not a plural form",
            7,
        ),
        (
            "protocol-match = Kolejny numer rozgrywanego spotkania w turnieju",
            "too long for its place",
            10,
        ),
    ];
    let folder = with_locale("pl", faults.map(|(message, ..)| message).join("\n"));
    let check = folder.run("lang check pl").fails_with(&[]);
    let build = folder.run("build --lang pl").succeeds();
    for (_, cause, line) in faults {
        for (run, kind) in [(&check, "error: "), (&build, "warning: ")] {
            let mut findings = run.stderr.split(kind).skip(1);
            let finding = findings.find(|finding| finding.lines().next().unwrap().contains(cause));
            assert_has(finding.expect(cause), &[&format!("pl.ftl:{line}:")]);
        }
    }
}

#[test]
fn the_check_tries_the_pages_of_larger_evenings() {
    let ids = [
        "host-hint",
        "finals-hint",
        "group-tables-shared",
        "protocol-group-winner",
        "protocol-leader",
        "standings-matches",
        "player-finalist",
        "player-legend-finals",
    ];
    let too_long = "bardzo długi napis ".repeat(40);
    let messages = ids.map(|id| format!("{id} = {too_long}\n"));
    let check = with_locale("pl", messages.concat()).run("lang check pl");
    let stderr = check.fails_with(&[]).stderr;
    for id in ids {
        assert_has(&stderr, &[&format!("`{id}` is too long for its place")]);
    }
}

#[test]
fn missing_unknown_and_outdated_messages_are_warnings() {
    let folder = with_locale(
        "et",
        "# en> rules-title = The old rules\nrules-title = Säännöt\nrules-titel = Säännöt\n",
    );
    folder.run("lang check").warns_of(&[
        "`rules-title` has changed",
        "et.ftl:2",
        "did you mean `rules-title`?",
        "et.ftl:3",
        "`game-name` is missing",
    ]);
}

#[test]
fn polish_plurals_follow_the_number() {
    let fragment = "fact-targets = { $targets ->
        [one] { $targets } cel
        [few] { $targets } cele
       *[many] { $targets } celów
    }\n";
    let folder = with_locale("pl", fragment);
    for (targets, words) in [
        (1, "1 cel ·"),
        (2, "2 cele ·"),
        (5, "5 celów ·"),
        (22, "22 cele ·"),
    ] {
        folder.write("tournament.yaml", format!("targets: {targets}"));
        assert_has(&folder.kit("pl").pages[0].text(), &[words]);
    }
    let check = folder.run("lang check pl").succeeds();
    assert_lacks(&check.stderr, &["plural form"]);
}

#[test]
fn a_player_with_their_own_language_gets_rules_and_sheets_in_it() {
    let kit = Folder::with_config(
        "players: [Anna, {name: Kim, language: de}, {name: Jo, language: de}, Bo]",
    )
    .kit("sv");
    let wanted = [
        "Före varje match",
        "Vor jeder Partie",
        "Turneringens vinnare",
        "Mina träffar",
        "Meine Treffer",
        "Meine Treffer",
        "Mina träffar",
    ];
    assert_eq!(kit.pages.len(), wanted.len());
    for (page, words) in kit.pages.iter().zip(wanted) {
        assert_has(&page.text(), &[words]);
    }
}

/// The text is in the pseudo-language, with no word of a to z but letters and coordinates.
#[track_caller]
fn assert_all_translated(text: &str, what: &str) {
    let lookalikes = text.matches(|c| locales::LOOKALIKES.contains(c));
    assert!(lookalikes.count() > 20, "{what} says too little: {text}");
    for word in text.split(|c: char| !c.is_alphanumeric()) {
        let plain_letters = word.chars().filter(char::is_ascii_lowercase).count();
        assert!(plain_letters <= 1, "{what} says {word:?}");
    }
}

/// Without its tags, and without the footer, where each language has its own name.
fn text_of_html(page: &str) -> String {
    // The menu of languages names each in its own words.
    let (before_menu, menu_and_rest) = page.split_once("<details class=\"languages\"").unwrap();
    let (_, rest) = menu_and_rest.split_once("</details").unwrap();
    let (above_footer, _) = rest.split_once("<footer").unwrap();
    let page = format!("{before_menu}<{above_footer}");
    let pieces = page.split('<').filter_map(|piece| piece.split_once('>'));
    pieces.map(|(_tag, text)| text).collect()
}

#[test]
fn no_word_lives_in_the_program_and_longer_words_still_fit() {
    let folder = with_locale("eo", locales::pseudo()).with(
        "tournament.yaml",
        "{language: eo, date: 2027-01-15, scorer: {link: 'http://X'}}",
    );
    let check = folder.run("lang check eo").succeeds();
    assert_lacks(&check.stderr, &["untranslated"]);
    let server = Server::start(&folder);
    server.enter(2, "start", "starter=C");
    server.enter(2, "shots", "cell=A1&answer=hit");
    server.enter_results(&[[1, 1]]);
    for path in [
        "",
        "/matches/1",
        "/matches/2",
        "/matches/3",
        "/players",
        "/players/A",
        "/nowhere",
    ] {
        assert_all_translated(&text_of_html(&server.get(path).text()), path);
    }
    server.enter_results(&[[1, 1]; 6]);
    folder.run("results --pdf").succeeds();
    folder
        .run("build --only rules --only protocol --only players --only spare --only diplomas")
        .succeeds();
    let printed = folder.files_in("out");
    assert_eq!(printed.len(), 2, "{printed:?}");
    for name in printed {
        let pdf = folder.pdf(&format!("out/{name}"));
        pdf.assert_tidy();
        assert_all_translated(&pdf.text().replace("http://X", ""), &name);
    }
}

#[test]
fn a_larger_evenings_kit_is_all_translated_and_tidy_in_either_direction() {
    let config = "{players: 7, groups: 2, finals: 4, matches_each: 2, scorer: false}";
    let folder = with_locale("eo", locales::pseudo())
        .with("locales/he.ftl", locales::in_alphabet(locales::HEBREW))
        .with("tournament.yaml", config);
    let kit = folder.kit("eo");
    kit.assert_tidy();
    assert_all_translated(&kit.text(), "the kit");
    folder.kit("he").assert_tidy();
}

#[test]
fn right_to_left_text_aligns_right_while_the_grid_keeps_a1_at_the_top_left() {
    for (language, alphabet) in [("he", locales::HEBREW), ("ar", locales::ARABIC)] {
        let folder = with_locale(language, locales::in_alphabet(alphabet))
            .with("tournament.yaml", ANNA_TO_DAN);
        let kit = folder.kit(language);
        kit.assert_tidy();
        let (rules, sheet) = (&kit.pages[0], kit.pages.last().unwrap());
        assert_lead_is_aligned_right(rules);
        let is_number_at_right = |run: &TextRun| run.text == "1" && run.origin.x > 190.0;
        assert!(rules.run("1").origin.x > 150.0 || rules.runs.iter().any(is_number_at_right));
        // Below the fold, as the wall has numbers too.
        let across = |label: &str| {
            let is_label = |run: &&TextRun| run.text == label && run.origin.y > 90.0;
            sheet.runs.iter().find(is_label).unwrap().origin.x
        };
        assert!(across("6") < across("E") && across("E") < across("F"));
        assert_has(&rules.text(), &["B3", "D2"]);
    }
}

/// The lead is the paragraph across the page, between the facts and the two columns.
fn assert_lead_is_aligned_right(rules: &Page) {
    const RIGHT_MARGIN: f64 = 195.0;
    let is_in_lead = |run: &&TextRun| (43.0..54.0).contains(&run.origin.y);
    let lead: Vec<&TextRun> = rules.runs.iter().filter(is_in_lead).collect();
    let lines: Vec<_> = lead
        .chunk_by(|a, b| (a.origin.y - b.origin.y).abs() < 2.0)
        .collect();
    // A full line reaches the margin however it is aligned, so the short last one must be there.
    assert_eq!(lines.len(), 2, "the lead is not where it was");
    for line in lines {
        let right = line.iter().map(|run| run.ink().x1).fold(0.0, f64::max);
        assert!((right - RIGHT_MARGIN).abs() < 1.0, "a line ends at {right}");
    }
}

#[test]
fn english_that_stands_in_for_a_right_to_left_language_keeps_its_own_order() {
    assert_has(
        &with_locale("he", "game-name = צוללות").kit("he").text(),
        &["4 players", "Sitting out?", "hits per match decide"],
    );
}

#[test]
fn arabic_is_joined_and_runs_right_to_left_beside_latin() {
    let kit = Folder::with_config("players: [Bo ببب, Bo ب ب ب, Bo שרה]").kit("en");
    let arabic_in_name = |page: usize| {
        let mut glyphs = Vec::new();
        for run in &kit.pages[page].runs {
            if run.size > 20.0 && run.text.contains('ب') {
                glyphs.extend_from_slice(&run.glyphs);
            }
        }
        glyphs
    };
    let joined = arabic_in_name(2);
    let apart = arabic_in_name(3);
    assert_eq!(joined.len(), 3);
    assert!(joined.windows(2).all(|pair| pair[1].x0 <= pair[0].x1));
    assert!(joined[1].width() < apart[1].width() * 0.6);
    // Text is read back in the order that it is drawn, from the left.
    assert_has(&kit.pages[4].text(), &["C Bo הרש"]);
}

#[test]
fn a_character_that_no_font_has_is_an_error_that_names_its_player() {
    let folder = Folder::with_config("players:\n  - Anna\n  - Bo \u{378}\n");
    folder
        .run("build")
        .fails_with(&["tournament.yaml:3", "U+0378", "player B", "`fonts`"]);
    assert!(!folder.path("out").exists());
    assert_eq!(Server::start(&folder).get("").status, 200);
}
