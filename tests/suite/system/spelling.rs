//! Finnish inflects and compounds too freely for hunspell, so Voikko reads it.

use std::collections::BTreeSet;
use std::fs::File;
use std::process::Command;

use super::quietly;
use crate::support::{Folder, locales, project_text};

/// Sound words that the dictionary lacks, names, and files' endings.
const KNOWN_WORDS: &[&str] = &[
    "Android",
    "JavaScriptin",
    "Letter",
    "WebAssemblyn",
    "iPhonella",
    "json",
    "min",
    "otf",
    "per",
    "sankaskepp",
    "ttf",
];

#[test]
fn voikko_finds_no_misspelling() {
    let text = locales::words_of(&project_text("locales/fi.ftl")).replace('\u{ad}', "");
    let words: BTreeSet<&str> = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| word.chars().count() > 2 && word.chars().any(char::is_lowercase))
        .filter(|word| !KNOWN_WORDS.contains(word))
        .collect();
    assert!(words.len() > 1000);
    let lines: String = words.iter().map(|word| format!("{word}\n")).collect();
    let folder = Folder::empty().with("words", lines);
    let report = quietly(
        Command::new("voikkospell")
            .args(["-d", "fi"])
            .stdin(File::open(folder.path("words")).unwrap())
            .env("LC_ALL", "C.UTF-8"),
        "libvoikko-dev and voikko-fi",
    );
    // It answers each word with a line, which starts with C if the word is correct.
    assert_eq!(report.lines().count(), words.len());
    let misspelt: Vec<&str> = report
        .lines()
        .filter(|line| !line.starts_with("C: "))
        .collect();
    assert!(misspelt.is_empty(), "{misspelt:?}");
}
