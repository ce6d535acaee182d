//! A translator's way from a new file to a finished one.

use crate::support::{Folder, Server, assert_has, assert_lacks, project_text};

fn with_locale(language: &str, text: &str) -> Folder {
    Folder::empty().with(&format!("locales/{language}.ftl"), text)
}

#[test]
fn a_line_that_fluent_cannot_start_so_is_refused_by_its_first_character() {
    for (message, cause) in [
        ("rules-call = Kutsu\n\truutu", "a tab"),
        ("rules-call =\n\tKutsu ruutu", "a tab"),
        (
            "fact-targets = { $targets ->\n\t*[other] maalia\n }",
            "a tab",
        ),
        ("rules-call =\n\u{a0}\u{a0}Kutsu", "U+00A0"),
        ("rules-call =\n    **Kutsu** ruutu", "a star"),
        ("rules-call = Kutsu\n    *ruutu*", "a star"),
    ] {
        let check = with_locale("fi", message).run("lang check fi");
        check.fails_with(&[cause, "fi.ftl:2:"]);
    }
}

#[test]
fn a_number_that_is_never_chosen_fails_the_check() {
    let by_place = |id: &str, selector: &str, key: &str| {
        let forms = format!(" [{key}] kärjessä\n *[other] {{ $place }}.\n");
        format!("{id} = {{ {selector} ->\n{forms} }}\n")
    };
    let messages = [
        by_place("standings-shared", "NUMBER($place, type: \"ordinal\")", "1"),
        by_place("diploma-shared-place", "$place", "1.0"),
        by_place("diploma-place", "$place", "1"),
    ];
    let check = with_locale("fi", &messages.concat()).run("lang check fi");
    let check = check.fails_with(&["[1] is never chosen", "fi.ftl:2:", "[1.0] is never chosen"]);
    assert_lacks(&check.stderr, &["`diploma-place`"]);
}

#[test]
fn norwegian_is_reached_by_each_of_its_codes() {
    let folder = with_locale("nb", "game-name = Slagskip på prøve");
    for code in ["no", "no-NO", "nb-NO"] {
        assert_has(&folder.kit(code).text(), &["Slagskip på prøve"]);
    }
}

#[test]
fn the_code_no_gives_bokmal_in_a_config_a_flag_and_the_scorer() {
    let on_paper = ["Spilleregler", "2 spillere", "1 kamp ", "«bom»"];
    let in_scorer = ["Oversikt", "Spilles nå"];

    // YAML 1.1 would read a bare `no` as false.
    let norwegian = Folder::with_config("players: 2\nlanguage: no");
    assert_eq!(norwegian.run("build").succeeds().stderr, "");
    assert_has(&norwegian.pdf("out/kit-no.pdf").text(), &on_paper);
    let page = Server::start(&norwegian).get("").text();
    assert_has(&page, &in_scorer);
    assert_eq!(page.matches("Norsk bokmål").count(), 1);

    let english = Folder::with_config("players: 2\nlanguage: en");
    assert_has(&english.kit("no").text(), &on_paper);
    let server = Server::start(&english);
    assert_lacks(&server.get("").text(), &in_scorer);
    for code in ["no", "no-NO", "nb"] {
        assert_has(&server.get(&format!("?lang={code}")).text(), &in_scorer);
    }
}

#[test]
fn a_built_in_language_can_be_asked_for_by_its_name() {
    let folder = Folder::with_config("players: 2\nlanguage: [Norsk, dansk, finska]");
    folder.run("build").succeeds();
    for (code, game) in [
        ("nb", "Slagskip"),
        ("da", "Sænke slagskibe"),
        ("fi", "Laivanupotus"),
    ] {
        assert_has(&folder.pdf(&format!("out/kit-{code}.pdf")).text(), &[game]);
    }
}

/// A message as it is written in a file that `lang new` made.
fn message_in<'a>(file: &'a str, id: &str) -> &'a str {
    let (_, rest) = file.split_once(&format!("\n{id} =")).unwrap();
    rest.split_once("\n\n").unwrap().0
}

#[test]
fn a_new_file_has_its_own_languages_plural_forms_whatever_its_source() {
    for (language, from, forms) in [
        ("is", "sv", &["[one]", "*[other]"][..]),
        ("uk", "sv", &["[one]", "[few]", "[many]"]),
        ("be", "en", &["[one]", "[few]", "[many]"]),
        (
            "cy",
            "de",
            &["[one]", "[two]", "[few]", "[many]", "*[other]"],
        ),
    ] {
        let folder = Folder::empty();
        let new = format!("lang new {language} --from {from}");
        folder.run(&new).succeeds();
        let file = folder.text(&format!("locales/{language}.ftl"));
        for id in ["fact-targets", "rules-points-given", "rules-hide"] {
            assert_has(message_in(&file, id), forms);
        }
        // A build reviews the forms as the check does, without laying out every kind of sheet.
        let build = folder.run(&format!("build --lang {language} --only rules"));
        let build = build.warns_of(&["mix languages", "`fact-targets`"]);
        assert_lacks(&build.stderr, &["plural form"]);
        assert_eq!(build.stderr.matches("warning:").count(), 1);
    }
}

#[test]
fn a_number_that_is_never_one_gets_forms_only_where_they_can_differ() {
    let folder = Folder::with_config("players: 8\nfinals: 4");
    folder.run("lang new et").succeeds();
    let estonian = folder.text("locales/et.ftl");
    assert_lacks(message_in(&estonian, "fact-finalists"), &["[one]"]);

    folder.run("lang new uk").succeeds();
    let ukrainian = folder.text("locales/uk.ftl");
    for id in ["fact-finalists", "rules-finals-seeds", "setup-words-count"] {
        assert_has(message_in(&ukrainian, id), &["[few]", "*[many]"]);
    }
    let few = "[few] { $finalists } final";
    let ukrainian = ukrainian.replace(&format!("{few}ists"), &format!("{few}isty"));
    folder.write("locales/uk.ftl", ukrainian);
    assert_has(&folder.kit("uk").text(), &["4 finalisty"]);
}

#[test]
fn one_wording_where_a_language_has_two_forms_is_noticed() {
    let check = with_locale("et", "fact-targets = { $targets } märki").run("lang check");
    check.warns_of(&["`fact-targets` has one plural form", "[one], [other]"]);
    let reworded = with_locale("sv", "fact-targets = { $targets } skepp").run("lang check");
    assert_eq!(reworded.succeeds().stderr, "");
}

#[test]
fn a_fresh_files_report_is_short_and_starts_with_the_rule_sheet() {
    let folder = Folder::empty();
    folder.run("lang new et").succeeds();
    let check = folder.run("lang check").succeeds();
    let parts = ["rule sheet: ", "standard kit: ", "paper: ", "scorer: "];
    for (line, part) in check.stdout.lines().skip(1).zip(parts) {
        assert_has(line, &[part, " left"]);
    }
    assert_eq!(check.stdout.lines().count(), 6);
    assert!(check.stderr.lines().count() <= 56, "{}", check.stderr);
    assert_has(
        &check.stderr,
        &["for the rule sheet", "`game-name`", "--all"],
    );
    assert_lacks(&check.stderr, &["`scorer-", "plural form", "warning:"]);

    let all = folder.run("lang check --all").succeeds().stderr;
    let ids = ["`diploma-", "`scorer-language-name`", "`setup-heading`"];
    assert!(ids.map(|id| all.find(id).unwrap()).is_sorted());
}

/// With each word of English changed, and the comments left, as a translator would.
fn translated(file: &str) -> String {
    let mut lines = Vec::new();
    for line in file.lines() {
        let has_text = line.contains(" = ") || line.trim_start().starts_with(['[', '*']);
        if line.starts_with("mark-") {
            // There is room for one letter only.
            lines.push(format!("# same\n{line}"));
        } else if line.starts_with('#') || line.ends_with("->") || !has_text {
            lines.push(line.to_owned());
        } else {
            lines.push(format!("{line}õ"));
        }
    }
    lines.join("\n") + "\n"
}

#[test]
fn the_paper_is_finished_alone_and_a_build_says_only_what_its_own_kit_lacks() {
    let folder = Folder::with_config("language: et");
    folder.run("lang new et --from sv").succeeds();
    folder.run("build").warns_of(&["mix languages", "et.ftl"]);

    let fresh = folder.text("locales/et.ftl");
    let (paper, rest) = fresh.split_once("PART 4 OF 5: THE SCORER").unwrap();
    assert_has(paper, &["PART 3 OF 5: THE REST OF THE PAPER", "\ndiploma-"]);
    assert_has(rest, &["PART 5 OF 5: THE SETUP PAGE"]);
    let done = translated(paper) + "###" + rest;
    folder.write("locales/et.ftl", &done);
    assert_eq!(folder.run("build").succeeds().stderr, "");
    let check = folder.run("lang check");
    assert_has(&check.stdout, &["all the paper can be printed"]);
    assert_has(&check.stderr, &["for the scorer"]);

    let undone = |id: &str| done.replace(message_in(&done, id), message_in(&fresh, id));
    folder.write("locales/et.ftl", undone("finals-hint"));
    assert_eq!(folder.run("build").succeeds().stderr, "");
    folder.write("finals.yaml", "{language: et, finals: 2}");
    folder
        .run("build finals.yaml")
        .warns_of(&["mix languages: `finals-hint` is"]);

    folder.write("locales/et.ftl", undone("number-word"));
    folder.run("build").warns_of(&["`number-word` is"]);
}

#[test]
fn a_file_made_from_a_half_done_one_is_as_far_along() {
    let folder = Folder::empty();
    folder.run("lang new pt --from sv").succeeds();
    let fresh = folder.text("locales/pt.ftl");
    let (paper, rest) = fresh.split_once("PART 4 OF 5: THE SCORER").unwrap();
    folder.write("locales/pt.ftl", translated(paper) + "###" + rest);
    folder.run("lang new pt-BR").succeeds();

    let [first, second] = ["pt", "pt-BR"].map(|language| {
        let report = folder.run(&format!("lang check {language}")).stdout;
        report.split_once('\n').unwrap().1.to_owned()
    });
    assert_has(&first, &["done", " left"]);
    assert_eq!(first, second);
}

#[test]
fn a_released_translation_prints_and_is_asked_only_for_what_is_new_or_changed() {
    let released = translated(&project_text("tests/formats/1/locales/nl.ftl"));
    let folder = with_locale("nl", &released);
    assert_has(&folder.kit("nl").text(), &["Zeeslagõ", "My hitsõ"]);
    let check = folder.run("lang check --all").succeeds().stderr;
    assert_has(
        &check,
        &["`rules-call` has changed", "`player-screen` is missing"],
    );
    assert_lacks(&check, &["untranslated", "`game-name`", "`rules-lead`"]);
}

#[test]
fn the_first_part_of_a_new_file_is_the_rule_sheet_and_the_second_the_kit() {
    let folder = Folder::empty();
    folder.run("lang new et").succeeds();
    let fresh = folder.text("locales/et.ftl");
    let ids = "game-name rules-title fact-grid rules-lead rules-fold-screen rules-before \
               rules-call rules-set protocol-title player-marks rules-fleet scorer-language-name";
    let place = |id| fresh.find(&format!("\n{id} =")).unwrap();
    assert!(ids.split_whitespace().map(place).is_sorted());
    assert_has(
        &fresh,
        &["(Goes on from the comment of `rules-fold-screen`.)"],
    );
    let translate_up_to = |heading| {
        let (done, rest) = fresh.split_once(heading).unwrap();
        folder.write("locales/et.ftl", translated(done) + "###" + rest);
    };

    translate_up_to("PART 2 OF 5");
    let rules = folder.run("build --lang et --only rules").succeeds();
    assert_lacks(&rules.stderr, &["mix languages"]);
    let status = "et     the rule sheet can be printed; the standard kit: ";
    assert_has(&folder.run("lang list").stdout, &[status]);
    let lacking = ["languages: `protocol-title`, ", " more are", "et --all"];
    folder.run("build --lang et").warns_of(&lacking);

    translate_up_to("PART 3 OF 5");
    let kit = folder.run("build --lang et").succeeds();
    assert_lacks(&kit.stderr, &["mix languages"]);
    folder.write("tournament.yaml", "starters: planned");
    let lacking = ["`rules-starter-planned`", "`player-you-follow` are"];
    folder.run("build --lang et").warns_of(&lacking);
    let check = folder.run("lang check");
    let status = "the standard kit can be printed; this config's kit: ";
    assert_has(&check.stdout, &[status]);
    let next = check.stderr.split("for all the paper").next().unwrap();
    assert_has(next, &["for this config's kit", "`player-you-start`"]);
}

#[test]
fn a_new_file_says_which_form_zero_takes() {
    let folder = Folder::empty();
    folder.run("lang new pt-BR").succeeds();
    assert_has(&folder.text("locales/pt-BR.ftl"), &["[one] for 0, 1\n"]);
}

#[test]
fn the_finalists_need_no_singular_and_may_have_a_word_each() {
    let messages = "fact-finalists = { $finalists ->\n [few] { $finalists } osoby\n \
                    *[many] { $finalists } osób\n }\n\
                    protocol-leader-hint = { $finalists ->\n [2] dwójka\n [4] czwórka\n \
                    [8] ósemka\n *[16] szesnastka\n }\n";
    let build = with_locale("pl", messages).run("build --lang pl");
    assert_eq!(build.succeeds().stderr, "");
    let build = with_locale("pl", &messages.replace("[8]", "[9]")).run("build --lang pl");
    build.warns_of(&["`protocol-leader-hint` has lost the variable"]);
}

#[test]
fn what_is_too_long_only_in_large_print_is_a_warning() {
    let check = with_locale("es", "finals-seed-heading = Cabeza de serie").run("lang check");
    check.warns_of(&["`finals-seed-heading` is too long", "only in large print"]);
}
