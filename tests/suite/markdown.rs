//! No word of a host's template vanishes, and no markup is printed, without a warning at its line.

use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Folder, assert_has, assert_lacks, cases, seeded};

/// Two lines, above what a test writes.
const TITLE: &str = "# Title\n\n";

struct Sheet {
    text: String,
    stderr: String,
}

impl Sheet {
    fn of(markdown: &str) -> Self {
        let folder = Folder::empty().with("templates/rules.md", format!("{TITLE}{markdown}"));
        let run = folder.run("build --lang en --only rules").succeeds();
        Self {
            text: folder.pdf("out/rules-en.pdf").text(),
            stderr: run.stderr,
        }
    }

    /// `line` is counted from 1, below the title.
    fn warns_at(&self, line: usize) -> bool {
        self.stderr.contains(&format!("rules.md:{}:", line + 2))
    }
}

#[test]
fn house_rules_are_printed_or_explained() {
    for (name, case) in cases("house-rules.json").as_object().unwrap() {
        let sheet = Sheet::of(case["markdown"].as_str().unwrap());
        let prints = sheet.text.contains(case["prints"].as_str().unwrap());
        let hidden = case["hides"].as_str();
        let hides = hidden.is_none_or(|hidden| !sheet.text.contains(hidden));
        let explains = case["or_explains"] == true && sheet.stderr.contains("rules.md:");
        assert!(prints && hides || explains, "{name}: {}", sheet.text);
    }
}

/// In each, `@` is a word of the host's and `NOTE` a word of a comment.
const SOUND: &[&str] = &[
    "@ *@* **@** _@_ <B>@</B><br>@",
    "## @\n@",
    "1. @\n1. <!-- NOTE --> **@**\n   - @",
    "<!--\nNOTE\n\nNOTE\n--> @",
    "@ <!-- NOTE\n\n# NOTE --> @ {# NOTE #}\n## @",
    "{# NOTE {#NOTE} NOTE #}@",
    "| @ | @ |\n|-|-|\n<!-- | NOTE | -->\n| @ | @ |",
    "| @ |\n|-|\n{% if ships %}| NOTE |{% endif %}\n{% if shots %}| @ |{% endif %}\n| @ |",
    "- @ {% if shots %}@{% endif %}\n- @",
    "{% for n in [1, 2] %}\n- @ {% if n %}{{ n }}{% endif %}\n{% endfor %}",
    "[@](http://@.org \"@\") [](@) <http://@.org>",
    "[@][@]\n\n[@]: http://@.org",
    "> @\n> > @",
    "@ &amp; &#229; 3 * 4, 3*4, a_b, ____ and 2 < 3 [@]",
    "<br>\n@ <b>@</b>",
    "```\n@\n```",
];

/// The line that is at fault, and a part of the warning.
const FAULTY: &[(&str, usize, &str)] = &[
    ("## @ {#NOTE}\n@ {# NOTE #}", 1, "anchor"),
    ("[@](#@)", 1, "anchor"),
    ("@ <!-- @", 1, "comment"),
    ("| @ |\n|-|\n| @ | @ |", 3, "more cells"),
    ("| @ |\n|-|\n| @ | {{ '@' }} |", 3, "more cells"),
    ("| @ | @ |", 1, "part of a table"),
    ("[@]: @", 1, "address of a link"),
    ("@ ~~@~~", 1, "struck out"),
    ("@\n<del>@</del> @", 2, "struck out"),
    ("@ <span class=\"@\">@</span>", 1, "of HTML"),
    ("<br>\n**@**", 2, "no emphasis"),
    ("@ **@ ** @", 1, "no emphasis"),
    ("~~@~~ <u>@</u>", 1, "of HTML"),
    ("@[^@]", 1, "footnotes"),
    ("- @\n- [x] @", 2, "tick boxes"),
    ("```@\n@\n```", 1, "not printed"),
    ("@ &@;", 1, "the character itself"),
    ("##@", 1, "starts no heading"),
    ("## @ ![@](fold-@)", 1, "only its description"),
    ("![Grids](example \"@\")", 1, "not printed"),
    ("1. @\n7. @", 2, "item 7 is printed as number 2"),
    ("[@](@ @)", 1, "as it is written"),
    ("{{ '**@**' }}", 1, "plain text"),
];

#[test]
fn sound_markdown_gets_no_warning() {
    let sheet = Sheet::of(&SOUND[..11].join("\n\n---\n\n").replace('@', "word"));
    assert_eq!(sheet.stderr, "");
    assert_lacks(&sheet.text, &["NOTE", "<", "*", "|", "#", "word- word"]);
    assert_has(&sheet.text, &["word (word, http://word.org)"]);

    let sheet = Sheet::of(&SOUND[11..].join("\n\n").replace('@', "word"));
    assert_eq!(sheet.stderr, "");

    let sheet = Sheet::of("`<!-- a -->` \\*b \\~\\~ \\<c> \\[d]: e\n\n```\n**f**\n```");
    assert_eq!(sheet.stderr, "");
    assert_has(&sheet.text, &["<!-- a --> *b ~~ <c> [d]: e", "**f**"]);
}

#[test]
fn each_fault_is_explained_at_its_line() {
    let open_ended = [
        ("{# @\n\n@ {# @ #}", 1, "goes on to line 5"),
        ("<!-- @\n\n@ <!-- @ -->", 1, "goes on to line 5"),
        ("@\n{# @\n\n@", 2, "close it with `#}`"),
        ("@\n```\n@", 2, "never closed"),
    ];
    for &(markdown, line, cause) in FAULTY.iter().chain(&open_ended) {
        let sheet = Sheet::of(&markdown.replace('@', "word"));
        assert!(sheet.warns_at(line), "{markdown}: {}", sheet.stderr);
        assert_has(&sheet.stderr, &[cause]);
    }
}

#[test]
fn an_error_keeps_its_line_below_tags_that_end_lines() {
    let template = "# Title\n\nA {# a #}\nB {% if shots %}b{% endif %}\n{{ tragets }}\n";
    let folder = Folder::empty().with("templates/rules.md", template);
    folder.run("build").fails_with(&["rules.md:5:4"]);
}

/// Gives each `@` a word that is found nowhere else.
fn with_words(markdown: &str) -> String {
    let mut text = String::new();
    for (index, piece) in markdown.split('@').enumerate() {
        if index > 0 {
            text += &format!("w{index}q");
        }
        text += piece;
    }
    text
}

/// Pieces in any order and any container, which need not be apart.
fn template() -> impl Strategy<Value = String> {
    let mut pieces = SOUND.to_vec();
    pieces.extend(FAULTY.iter().map(|(markdown, ..)| markdown));
    // A comment that is left open hides the next piece, with a warning on an earlier line.
    pieces.retain(|piece| *piece != "@ <!-- @");
    let piece = (
        select(pieces),
        select(&["", "", "", "> ", "- "][..]),
        select(&["\n\n", "\n\n", "\n"][..]),
    );
    let placed = piece.prop_map(|(markdown, marker, gap)| {
        // Torn apart, fences would make code of other pieces, whose markup is then rightly printed.
        if markdown.starts_with("```") {
            return format!("\n{markdown}\n\n");
        }
        format!("{marker}{markdown}{gap}")
    });
    prop::collection::vec(placed, 1..8).prop_map(|pieces| with_words(&pieces.concat()))
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_word_is_printed_or_pointed_to(markdown in template()) {
        let sheet = Sheet::of(&markdown);
        let printed = sheet.text.replace(' ', "");
        for (index, line) in markdown.lines().enumerate() {
            let words = line.split(|c: char| !c.is_alphanumeric());
            for word in words.filter(|word| word.starts_with('w') && word.ends_with('q')) {
                prop_assert!(printed.contains(word) || sheet.warns_at(index + 1), "{word} is lost");
            }
        }
        for markup in ["**", "~~", "</", "<!", "-->", "{#", "{%", "](", "[^", "[x]", "##", "|-"] {
            let mut lines = markdown.lines().enumerate();
            let is_pointed_to =
                lines.any(|(index, line)| line.contains(markup) && sheet.warns_at(index + 1));
            prop_assert!(!sheet.text.contains(markup) || is_pointed_to, "{markup} is printed");
        }
        prop_assert!(!printed.contains("NOTE"));
    }
}
