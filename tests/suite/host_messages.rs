//! `locales/host`: both languages have the same messages, and a host's mistakes are put into words.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use fluent_syntax::parser;

use crate::support::{Folder, Run, assert_lacks, in_project};

/// What a message and its translation must have in common.
#[derive(Debug, PartialEq)]
struct Shape {
    attributes: BTreeSet<String>,
    variables: BTreeSet<String>,
}

/// The variables and the other messages that a message uses.
#[derive(Default)]
struct References {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

impl References {
    fn of(message: &Message<&str>) -> Self {
        let mut references = Self::default();
        let attributes = message.attributes.iter().map(|each| &each.value);
        for pattern in message.value.iter().chain(attributes) {
            references.add_pattern(pattern);
        }
        references
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.to_owned());
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::FunctionReference { id, .. }
            | InlineExpression::TermReference { id, .. } => {
                panic!(
                    "{} is a function or a term, and the host's messages have none",
                    id.name
                )
            }
        }
    }
}

/// Each file is loaded by itself, so a message may refer only to others in the same file.
fn messages_in_file(text: &str) -> Vec<(String, Shape)> {
    let mut shapes = Vec::new();
    let mut referred_to = BTreeSet::new();
    for entry in parser::parse(text).unwrap().body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let references = References::of(&message);
        referred_to.extend(references.messages);
        let attributes = message.attributes.iter();
        let shape = Shape {
            attributes: attributes.map(|each| each.id.name.to_owned()).collect(),
            variables: references.variables,
        };
        shapes.push((message.id.name.to_owned(), shape));
    }
    for other in referred_to {
        let is_in_file = shapes.iter().any(|(id, _)| *id == other);
        assert!(is_in_file, "{other} is not in the file that refers to it");
    }
    shapes
}

fn messages_in(language: &str) -> BTreeMap<String, Shape> {
    let mut shapes = BTreeMap::new();
    for file in fs::read_dir(in_project("locales/host").join(language)).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for (id, shape) in messages_in_file(&text) {
            assert!(!shapes.contains_key(&id), "{id} is there twice");
            shapes.insert(id, shape);
        }
    }
    shapes
}

#[test]
fn swedish_has_what_english_has() {
    let (english, swedish) = (messages_in("en"), messages_in("sv"));
    assert!(english["quoted"].variables.contains("text"));
    for id in english.keys().chain(swedish.keys()) {
        assert_eq!(swedish.get(id), english.get(id), "{id}");
    }
}

/// Each is a config with one mistake, and the message that it gets.
const MISTAKES: &[(&[u8], &str)] = &[
    (b"players: 1", "too-few-players"),
    (b"players: 101", "too-many-players"),
    (b"players: list.csv", "file-for-names"),
    (b"players: {file: absent.csv}", "file-not-found"),
    (b"players: [\xc5sa, Bo]", "config-encoding"),
    (b"players: {file: list.csv}", "list-encoding"),
    (b"players: [Anna, Bo", "invalid-yaml"),
    (b"players:\n  - Anna\n  Bo", "missing-dash"),
    (b"shots: 9\nshots: 8", "repeated-key"),
    (b"targets: many", "expected-number"),
    (b"board: glas", "expected-choice"),
    (b"duplex: perhaps", "expected-flag"),
    (b"grid: large", "expected-grid"),
    (b"language: italiano", "not-a-language-code"),
    (b"title: Match #2", "text-after-hash"),
    (b"date: 2027-02-30", "no-such-day"),
];

#[test]
fn a_mistake_is_explained_in_whole_sentences_in_both_languages() {
    for (config, id) in MISTAKES {
        let folder = Folder::with_config(config).with("list.csv", b"\xc5sa\nBo\n");
        let report = folder.run("check --json").json();
        let diagnostic = &report["diagnostics"][0];
        assert_eq!(diagnostic["id"], *id);
        let english = ["message", "help"].map(|part| diagnostic[part].as_str().unwrap());

        let mut command = folder.command(&["check"]);
        command.env("LC_ALL", "sv_SE.UTF-8").env_remove("LANGUAGE");
        let swedish = Run::of(command).stderr;
        assert_lacks(&swedish, &english);
        // Fluent prints a variable that it was not given as `{$name}`.
        for text in [english[0], english[1], &swedish] {
            assert!(text.contains(' '), "{id}: {text:?}");
            assert_lacks(text, &[id, "{$", "panicked"]);
        }
    }
}
