use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::TestRunner;

use super::*;
use crate::base::seeded::seeded;

const STARTER: &str = include_str!("../../../templates/tournament.yaml");
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "Anna", "Bo", "Åsa Öberg", "yes", "No", "null", "~", "007", "1e3", "0x1F", "- a", "-a", "a: b",
    "shots:10", "#1", "a #1", "\"Q\"", "O'Neil", "'t \"H\"", "*x", "&x", "!x", "[a]", "{a}", "a, b",
    "🦀", "a\\b", "|", "> a", "---", "```", "• a", "%a", "@a", "a\nb", "a\u{2028}b", "a\u{85}b", "李",
];

/// `value` is YAML. Nothing removes the key.
fn change(key: &'static str, value: &str) -> Edit {
    let value = (!value.is_empty()).then(|| serde_yaml::from_str(value).unwrap());
    Edit { key, value }
}

/// Each case is a text, the key's new value, and the text after.
fn assert_edits(key: &'static str, cases: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for (before, value, after) in cases {
        let edited = apply("t.yaml", before, &[change(key, value)]);
        let edited = edited.unwrap_or_else(|error| error.to_string());
        if edited != *after {
            wrong.push(format!(
                "{before:?} with {value}\n  gave {edited:?}\n  not  {after:?}"
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[rustfmt::skip]
fn a_value_changes_and_its_line_stays() {
    assert_edits("page_size", &[
        ("Page size: a4 # ours\n", "letter", "Page size: letter # ours\n"),
        ("page_size: a4        # ours\n", "letter", "page_size: letter    # ours\n"),
        ("\u{feff}---\r\npage_size:a4\r\n...\r\n", "letter", "\u{feff}---\r\npage_size: letter\r\n...\r\n"),
        ("page_size:   'a4'", "letter", "page_size:   'letter'"),
        ("page_size: # later\n", "letter", "page_size: letter # later\n"),
        ("page_size: >\n  a\n  # 4\ngrid: 5\n", "letter", "page_size: letter\ngrid: 5\n"),
        ("page_size: \"a\n# 4\"\ngrid: 5\n", "a4", "page_size: \"a4\"\ngrid: 5\n"),
        ("page_size:\n  a4 # ours\n", "letter", "page_size: letter\n  # a4 # ours\n"),
        ("title: &t a4\npage_size: *t\n", "letter", "title: &t a4\npage_size: letter\n"),
    ]);
    assert_edits("duplex", &[("duplex: ja\n", "true", "duplex: ja\n")]);
}

#[test]
#[rustfmt::skip]
fn a_removed_key_leaves_its_comments() {
    assert_edits("targets", &[
        ("grid: 5\ntargets: 3\nshots: 9\n", "", "grid: 5\nshots: 9\n"),
        ("# Few.\ntargets: 3     # or ships\n", "", "# Few.\n# targets: 3   # or ships\n"),
        ("grid: 5\n", "", "grid: 5\n"),
        ("targets: 3\n", "", ""),
        ("title: |\n  A\ntargets: 3\n  # Few.\n", "", "title: |\n  A\n# Few.\n"),
        ("title: |\n  A\ntargets:\n  # Few.\n  3\n", "", "title: |\n  A\n# Few.\n"),
        ("title: |\n  A\n # Few.\ntargets: 3\n", "", "title: |\n  A\n # Few.\n"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_new_key_goes_where_a_person_would_put_it() {
    assert_edits("grid", &[
        ("shots: 9\r\nplayers: 4\r\n\r\n# End\r\n", "5x5", "shots: 9\r\nplayers: 4\r\ngrid: 5x5\r\n\r\n# End\r\n"),
        ("players:\n- A\n# - B\n# Few\nshots: 9", "5x5", "players:\n- A\n# - B\ngrid: 5x5\n# Few\nshots: 9"),
        ("# Ours\n\n# Few\nshots: 9\n", "5x5", "# Ours\n\ngrid: 5x5\n# Few\nshots: 9\n"),
        ("```yaml\n  title: A\n```\n", "5x5", "```yaml\n  title: A\n  grid: 5x5\n```\n"),
        ("# grid: 4x4\n---\n...\n", "5x5", "# grid: 4x4\n---\ngrid: 5x5\n...\n"),
        ("# Ours", "5x5", "# Ours\ngrid: 5x5"),
    ]);
    let edited = apply("t.yaml", STARTER, &[change("groups", "3")]).unwrap();
    assert_eq!(edited, STARTER.replace("# finals:", "groups: 3\n# finals:"));
}

#[test]
fn a_file_from_nothing_reads_well() {
    let changes = [
        change("points", "{win: 3, draw: 1}"),
        change("players", "[Anna, 'No', {name: Kim, language: en}]"),
        change("title", "Fredag på sjön!"),
        change("language", "[sv, en]"),
        change("date", "2027-01-15"),
    ];
    let wanted = "title: Fredag på sjön!\ndate: 2027-01-15\nlanguage: [sv, en]\n\
        players:\n  - Anna\n  - \"No\"\n  - {name: Kim, language: en}\npoints: {win: 3, draw: 1}\n";
    assert_eq!(apply("t.yaml", "", &changes).unwrap(), wanted);
}

#[test]
#[rustfmt::skip]
fn a_comment_stays_with_its_name() {
    let list = "players: # all\n- Anna # host\n# late\n- Bo\n\n- Cia # new\n";
    assert_edits("players", &[
        (list, "[Cia, Anna, Bo]", "players: # all\n- Cia # new\n- Anna # host\n\n# late\n- Bo\n"),
        (list, "[Dan, Anna, Bo, Cia, Eva]", "players: # all\n- Dan\n- Anna # host\n# late\n- Bo\n\n- Cia # new\n- Eva\n"),
        (list, "[Anna Ek, Bo, Dan]", "players: # all\n- Anna Ek # host\n# late\n- Bo\n- Dan\n\n# - Cia # new\n"),
        (list, "[{name: Anna, language: de}, Bo, Cia]", &list.replace("Anna", "{name: Anna, language: de}")),
        (list, "4", "players: 4 # all\n# - Anna # host\n# late\n# - Cia # new\n"),
        ("players:\n\t•Anna # host\n\t•Bo\n", "[Bo, Anna, Cia]", "players:\n\t•Bo\n\t•Anna # host\n\t• Cia\n"),
        ("players:\n  - name: Kim # K\n    language: en\n  - Bo\n", "[Bo, {name: Kim, language: de}]",
         "players:\n  - Bo\n  - name: Kim # K\n    language: de\n"),
        ("players: 4 # all\nfonts:\n    - a\n", "[A, B]", "players: # all\n    - A\n    - B\nfonts:\n    - a\n"),
    ]);
}

#[test]
#[rustfmt::skip]
fn brackets_stay_brackets() {
    let tall = "players: [ # all\n  Anna, # host\n  Bo # late\n] # end\n";
    assert_edits("players", &[
        ("players: [ A, 'B' ] # all\n", "[B, C, A]", "players: [ 'B', C, A ] # all\n"),
        (tall, "[Bo, Cia, Anna]", "players: [ # all\n  Bo, # late\n  Cia,\n  Anna # host\n] # end\n"),
        (tall, "[Bo, Cia]", "players: [ # all\n  Bo, # late\n  Cia\n  # Anna # host\n] # end\n"),
        ("players: [A, B,\n          C, D]\n", "[A, C, D, E]", "players: [A, C,\n          D, E]\n"),
        ("players:\n  [A, B]\n", "[B, A]", "players:\n  [B, A]\n"),
    ]);
    assert_edits("points", &[
        ("points: {Loss: 0, win: 2}\n", "{win: 3, draw: 1, loss: 0}", "points: {Loss: 0, win: 3, draw: 1}\n"),
        ("points:\n   win: 2 # two\n   loss: 0\n", "{win: 3, draw: 1}", "points:\n   win: 3 # two\n   draw: 1\n"),
    ]);
}

#[test]
fn what_cannot_be_done_safely_is_refused() {
    for (text, cause) in [
        ("{\"grid\": 5}\n", "within braces"),
        ("grid: &g 5\nshots: *g\n", "shares values"),
        ("- grid\n", "not a list of settings"),
        ("grid: 5\nGrid: 6\n", "line 1"),
        ("grid: 5\n---\nshots: 6\n", "document"),
        ("title: A\rgrid: 5\r", "without risk"),
        ("grid: [5\n", "t.yaml"),
    ] {
        let error = apply("t.yaml", text, &[change("grid", "7")]).unwrap_err();
        assert!(error.to_string().contains(cause), "{text:?}: {error}");
    }
}

/// Ways to type each key. `§` is where a comment may stand.
#[rustfmt::skip]
const TYPED: &[(&str, &[&str])] = &[
    ("title", &["title: It's 5 o'clock§", "Title: \"a # b\"§", "title: |§\n  a: b\n  # c", "title: a\n  'b§"]),
    ("players", &[
        "players: 4§", "players:§", "players: [Anna, \"a, b\", Bo]§", "players: []§",
        "players:§\n  - Anna§\n§\n  - Bo§\n  - '007'§",
        "players:§\n- name: Anna§\n  language: de§\n- {name: Bo, language: en}§\n-§\n  yes§",
        "players: [§\n  Anna,§\n§\n  {name: Bo,§\n   language: en}, No,§\n  ]§",
        "players: [Anna,§\n  Bo§\n  , Åsa\n  Öberg]§",
        "players:§\n  file: a.csv§\n  column:§\n    - Anna§\n    - Bo§",
    ]),
    ("points", &["points: {win: 2, draw: 1}§", "points:§\n    win: 2§\n§\n    name: Bo§"]),
    ("house_rules", &["House rules:§\n  - >\n    Be\n    kind\n  - Bo§", "house-rules: Anna§"]),
];

fn any_text() -> impl Strategy<Value = String> {
    let ways: Vec<_> = TYPED.iter().map(|(_, ways)| select(*ways)).collect();
    let keys = ways
        .prop_flat_map(|keys| subsequence(keys, 0..=4))
        .prop_shuffle();
    (keys, any::<u64>(), any::<bool>()).prop_map(|(keys, commented, is_windows)| {
        let mut text = String::new();
        for (index, piece) in keys.join("\n").split('§').enumerate() {
            if index > 0 && commented >> index & 1 == 1 {
                text += &format!(" # it's [note {index}]");
            }
            text += piece;
        }
        text.push('\n');
        text.replace('\n', if is_windows { "\r\n" } else { "\n" })
    })
}

fn any_change() -> impl Strategy<Value = Edit> {
    let name = prop_oneof![
        3 => select(&NAMES[..3]).prop_map(Value::from),
        3 => select(NAMES).prop_map(Value::from),
        1 => "(?s).{0,6}".prop_map(Value::from),
    ];
    let mapping = |keys: &'static [&'static str]| {
        let entries =
            prop::collection::vec((select(keys).prop_map(Value::from), name.clone()), 0..4);
        entries.prop_map(|entries| Value::Mapping(entries.into_iter().collect()))
    };
    let item = prop_oneof![3 => name.clone(), 1 => mapping(&["name", "language"])];
    let value = prop_oneof![
        1 => name.clone(),
        1 => mapping(&["win", "name", "file", "column"]),
        4 => prop::collection::vec(item, 0..6).prop_map(Value::from),
    ];
    let key = select(
        &[
            "players",
            "players",
            "players",
            "title",
            "points",
            "house_rules",
        ][..],
    );
    (key, prop::option::weighted(0.9, value)).prop_map(|(key, value)| Edit { key, value })
}

/// By serde_yaml alone, so that the editor is not its own judge.
fn split_off(text: &str, key: &str) -> (Option<Value>, Vec<(Value, Value)>) {
    let mapping: Option<serde_yaml::Mapping> = serde_yaml::from_str(text).unwrap();
    let (mut own, others): (Vec<_>, Vec<_>) = mapping
        .unwrap_or_default()
        .into_iter()
        .partition(|(typed, _)| crate::config::keys::folded(typed.as_str().unwrap()) == key);
    (own.pop().map(|(_, value)| value), others)
}

fn runner() -> TestRunner {
    TestRunner::new(seeded(500))
}

#[test]
fn any_change_reads_back_and_keeps_the_rest() {
    let inputs = (any_text(), prop::collection::vec(any_change(), 1..4));
    let result = runner().run(&inputs, |(mut text, changes)| {
        for change in changes {
            let edited = apply("t.yaml", &text, std::slice::from_ref(&change));
            let edited = edited.map_err(|error| TestCaseError::fail(error.to_string()))?;
            let (value, others) = split_off(&edited, change.key);
            prop_assert_eq!(value, change.value);
            prop_assert_eq!(others, split_off(&text, change.key).1);
            for index in 0..64 {
                let note = format!("# it's [note {index}]");
                prop_assert_eq!(edited.matches(&note).count(), text.matches(&note).count());
            }
            if text.contains("\r\n") {
                prop_assert_eq!(edited.matches('\n').count(), edited.matches("\r\n").count());
            }
            text = edited;
        }
        Ok(())
    });
    result.unwrap();
}

#[rustfmt::skip]
const SLIPS: &[&str] = &[
    "\n", "\r", "\t", " ", "\u{a0}", "\u{3000}", "\u{2028}", "\u{feff}", "•", "–", "- ", "? ", ":", ": ",
    ",", "[", "]", "{", "}", "\"", "'", "#", " #", "&a ", "*a", "!!str ", "|", "å", "\n---\n", "\n...\n",
    "\n```\n", "\nshots:", "\n\tname:å",
];

#[test]
fn a_mangled_config_is_edited_or_refused() {
    let slips = prop::collection::vec((any::<prop::sample::Index>(), select(SLIPS)), 1..5);
    let (changed, refused) = (Cell::new(0), Cell::new(0));
    let result = runner().run(
        &(any_text(), slips, any_change()),
        |(mut text, slips, change)| {
            for (place, slip) in slips {
                text.insert_str(text.floor_char_boundary(place.index(text.len() + 1)), slip);
            }
            let changes = [change];
            let Ok(edited) = apply("t.yaml", &text, &changes) else {
                refused.set(refused.get() + 1);
                return Ok(());
            };
            if edited != text {
                changed.set(changed.get() + 1);
            }
            prop_assert_eq!(&apply("t.yaml", &edited, &changes).unwrap(), &edited);
            for line in text.lines().filter(|line| line.starts_with("# it's")) {
                prop_assert!(edited.contains(line.trim_end()), "{edited}");
            }
            Ok(())
        },
    );
    result.unwrap();
    // Refusing everything, or changing nothing, would satisfy the properties above.
    let (changed, refused) = (changed.get(), refused.get());
    assert!(
        changed * 3 > refused,
        "{changed} changed, {refused} refused"
    );
    assert!(refused > 0, "the slips broke nothing");
}
