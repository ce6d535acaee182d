//! A host removes a sentence with `id = { "" }`, and the sheet closes up.

use crate::support::{Folder, assert_has, assert_lacks, project_text};

fn removals(ids: &str) -> String {
    let line = |id| format!("{id} = {{ \"\" }}\n");
    ids.split_whitespace().map(line).collect()
}

fn without(ids: &str, config: &str) -> Folder {
    Folder::with_config(config).with("locales/en.ftl", removals(ids))
}

#[track_caller]
fn first_page(folder: &Folder) -> String {
    assert_eq!(folder.run("build --lang en").succeeds().stderr, "");
    folder.pdf("out/kit-en.pdf").pages[0].text()
}

#[test]
fn the_steps_are_numbered_on_across_the_headings() {
    let rules = first_page(&without(
        "rules-grids rules-note rules-answer",
        "players: 2",
    ));
    assert_has(
        &rules,
        &[
            "Before each match 1 Hide three",
            "2 Draw lots",
            "Open fire 3 Take turns",
            "4 Mark the shot in your own grid. When the match ends 5 Stop",
            "7 Most hits wins",
        ],
    );
}

#[test]
fn a_released_template_is_numbered_on_too() {
    let template = project_text("tests/formats/1/templates/rules.md");
    let words = project_text("tests/formats/1/locales/en.ftl") + &removals("rules-call");
    let folder = Folder::with_config("players: 2")
        .with("locales/en.ftl", words)
        .with("templates/rules.md", template);
    let rules = first_page(&folder);
    assert_has(&rules, &["Open fire 4 When your opponent", "8 Most hits"]);
}

#[test]
fn a_heading_a_table_and_a_box_go_with_the_last_of_their_content() {
    let ids = "rules-same-square rules-wrong-answer rules-late rules-leaving rules-points-given \
               rules-stop rules-equal-shots rules-result rules-show rules-during \
               rules-example-miss rules-example-hit rules-example-next rules-example-figure";
    let rules = first_page(&without(ids, "players: 2"));
    let gone = ["goes wrong", "match ends", "Open fire", "example", "Loss"];
    assert_lacks(&rules, &gone);
    assert_lacks(&rules, &["•"]);
    assert_has(&rules, &["4 Take turns", "The tournament"]);
}

#[test]
fn what_a_template_itself_leaves_empty_stays() {
    let template = "# Party\n\nOne {{ t('house-gone') }} two.\n{{ t('house-gone') }}\nThree.\n\n\
                    ## Winners\n\n1.\n2.\n3. {{ t('house-gone') }}\n\n\
                    {% if t('house-gone') %}Never.{% endif %}\n\n## Notes\n";
    let folder = without("house-gone", "players: 2").with("templates/rules.md", template);
    let rules = first_page(&folder);
    assert_has(&rules, &["Winners 1 2 Notes"]);
    folder.pdf("out/kit-en.pdf").pages[0].run("One two. Three.");
}

#[test]
fn other_sheets_leave_no_dot_or_number_behind() {
    let ids = "fact-groups fact-players host-step-leaving host-step-places player-mark-my-miss";
    let folder = without(ids, "{players: 6, groups: 2}");
    let host = first_page(&folder);
    assert_has(
        &host,
        &["1 When a group is done", "2 Among", "3 Write each"],
    );
    let kit = folder.pdf("out/kit-en.pdf");
    kit.pages[1].run("6 × 6 grid · 3 targets · 10 shots each");
    assert_lacks(&kit.text(), &["I miss"]);
}

#[test]
fn a_removed_message_is_done_and_does_not_print_in_english() {
    let folder = Folder::empty().with("locales/et.ftl", removals("rules-hide rules-coordinates"));
    let check = folder.run("lang check et --all").succeeds();
    assert_lacks(&check.stderr, &["`rules-hide`", "warning:"]);
    let rules = folder.kit("et").pages[0].text();
    assert_has(&rules, &["2 Draw lots"]);
}

#[test]
fn what_names_or_describes_something_cannot_be_removed() {
    for id in ["mark-hit", "kit-title", "logo-figure", "scorer-withdrawn"] {
        let build = without(id, "").run("build --lang en");
        build.fails_with(&[id, "cannot be removed", "en.ftl:1:"]);
    }
    let spaces = Folder::empty().with("locales/en.ftl", "rules-late = { \" \" }");
    let build = spaces.run("build --lang en");
    build.fails_with(&["is blank", "{ \"\" } and nothing else"]);
}
