//! House rules in `templates/rules.md`.

use crate::support::{Folder, assert_has, assert_lacks};

fn with_template(template: impl AsRef<[u8]>) -> Folder {
    Folder::empty().with("templates/rules.md", template)
}

#[test]
fn the_written_template_takes_house_rules_and_is_never_overwritten() {
    let folder = Folder::empty().with(
        "locales/en.ftl",
        "house-prize = The winner of **{ WORDS($matches) }** matches picks the music.",
    );
    folder.run("template").succeeds();
    folder.write(
        "templates/rules.md",
        folder.text("templates/rules.md")
            + "\n## House rules\n\n{{ t('house-prize') }} {{ shots * 2 }} shots in all.\n",
    );
    folder.run("template").fails_with(&["already there"]);
    let kit = folder.kit("en");
    assert_eq!(kit.pages.len(), 6);
    assert_has(
        &kit.pages[0].text(),
        &[
            "Hide three targets",
            "House rules The winner of six matches picks the music. 20 shots in all.",
        ],
    );
}

#[test]
fn a_template_that_ignores_the_format_is_printed_with_a_warning() {
    let folder = with_template("# Rules\n\nEveryone meets everyone, in {{ groups }} groups.\n");
    folder.write("tournament.yaml", "{players: 8, groups: 2}");
    assert_eq!(folder.run("build --only rules").succeeds().stderr, "");

    folder.write(
        "tournament.yaml",
        "{players: 8, groups: 2, finals: 4, matches_each: 2}",
    );
    let run = folder.run("build --only rules").warns_of(&[
        "never looks at `finalists` or `matches_each`",
        "rules.md",
        "sankaskepp template",
    ]);
    assert_eq!(run.stderr.matches("warning").count(), 1);
    assert_has(&folder.pdf("out/rules-en.pdf").text(), &["in 2 groups"]);
}

#[test]
fn the_written_template_knows_every_format() {
    let folder = Folder::with_config("{players: 8, groups: 2, finals: 4, matches_each: 2}");
    folder.run("template").succeeds();
    let own = folder.text("templates/rules.md") + "\nThe winner picks the music.\n";
    folder.write("templates/rules.md", own);
    assert_eq!(folder.run("build --only rules").succeeds().stderr, "");
    assert_has(
        &folder.pdf("out/rules-en.pdf").text(),
        &["The best four go on", "picks the music"],
    );
}

const EVERY_KIND_OF_BLOCK: &str = "\
# Title

{% for n in range(1, 41) %}
## Part {{ n }}

Some *slanted*, **bold** and `fixed` words in a paragraph that is long enough to wrap, \
[here](https://example.org).

1. outer {{ n }}
   - inner
     - innermost
2. last

| Left | Right |
|:--|--:|
| a cell with enough words in it to need two lines | {{ n }}00 |

{% if n % 10 == 0 %}
> Boxed {{ n }}

---

```
code {{ n }}
```
{% endif %}
{% endfor %}";

#[test]
fn every_kind_of_block_is_typeset_and_flows_over_pages() {
    let folder = with_template(EVERY_KIND_OF_BLOCK);
    folder.run("build --lang en --only rules").succeeds();
    let rules = folder.pdf("out/rules-en.pdf");
    rules.assert_tidy();
    assert!(rules.pages.len() > 3);
    let text = rules.text();
    for n in 1..=40 {
        // A heading is followed by its text, in the same column.
        let heading = format!("Part {n}");
        let opening = format!("{heading} Some slanted, bold");
        let page = rules
            .pages
            .iter()
            .find(|page| page.text().contains(&opening));
        let runs = &page.expect(&opening).runs;
        let index = runs.iter().position(|run| run.text == heading).unwrap();
        assert!(runs[index + 1].origin.y > runs[index].origin.y);
        assert_has(&text, &[&format!("outer {n}"), &format!("{n}00")]);
    }
    let indent = |item| rules.pages[0].run(item).origin.x;
    assert!(indent("outer 1") < indent("inner"));
    assert!(indent("inner") < indent("innermost"));
    assert_has(&text, &["Boxed 40", "code 40", "(https://example.org)"]);
}

#[test]
fn a_broken_template_is_reported_with_its_line() {
    let faults = [
        ("{% if %}", "broken"),
        ("{{ tragets }}", "undefined"),
        ("{{ t('rules-titel') }}", "did you mean `rules-title`?"),
        ("{{ t('match-number') }}", "needs a variable"),
        ("{% include 'rules.md' %}", "broken"),
        (
            "| a |\n|-|\n| {{ 'word ' * 2000 }} |",
            "taller than the page",
        ),
        (
            "{% set ns = namespace() %}{% set ns.own = ns %}{{ ns }}",
            "namespace",
        ),
        ("![A cat](cat.png)", "not a figure"),
        ("\u{378}", "U+0378"),
    ];
    for (fault, cause) in faults {
        with_template(format!("# Title\n\n{fault}\n"))
            .run("build")
            .fails_with(&["rules.md:3", cause]);
    }
    with_template("{# nothing #}")
        .run("build")
        .fails_with(&["blank"]);
}

#[test]
fn old_ids_in_a_stored_template_and_translation_print_their_successors() {
    let folder = Folder::copy_of("tests/formats/1");
    let run = folder.run("build evening.yaml --only rules").warns_of(&[
        "no longer printed",
        "`rules-fold-flap`",
        "nl.ftl:",
    ]);
    assert_lacks(&run.stderr, &["unknown message", "rules.md"]);
    let rules = folder.pdf("out/rules-nl.pdf").text();
    assert_has(&rules, &["Fold the far end of your sheet up"]);
    assert_lacks(&rules, &["flap", "half back"]);
}
