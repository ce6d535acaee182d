//! Every shipped language, against the dictionary that `locales/shipped.txt` names for it.
//! `spelling/TAG.txt` has the names, file endings and sound words that the dictionary lacks.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::process::Command;

use super::quietly;
use crate::support::{Folder, in_project, locales, project_text};

/// In place of a dictionary, for Finnish, which inflects and compounds too freely for hunspell.
const VOIKKO: &str = "voikko";

/// The words of the language's file and of its standard kit, but for abbreviations.
fn words_in(language: &str) -> BTreeSet<String> {
    let messages = project_text(&format!("locales/{language}.ftl"));
    let kit = Folder::with_config("scorer: false").kit(language);
    let text = locales::words_of(&messages) + &kit.text();
    text.split(|c: char| !c.is_alphanumeric() && !"’\u{ad}".contains(c))
        .filter(|word| word.chars().count() > 2 && word.chars().any(char::is_lowercase))
        .map(|word| word.replace('\u{ad}', "").replace('’', "'"))
        .collect()
}

fn misspelt(language: &str, dictionary: &str, package: &str) -> Vec<String> {
    let words = words_in(language);
    assert!(words.len() > 400, "{language} has only {}", words.len());
    let lines: String = words.iter().map(|word| format!("{word}\n")).collect();
    let folder = Folder::empty().with("words", lines);
    let run = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(File::open(folder.path("words")).unwrap())
            .env("LC_ALL", "C.UTF-8");
        quietly(&mut command, &format!("{program} and {package}"))
    };
    if dictionary == VOIKKO {
        // It answers each word with a line, which starts with W if the word is wrong.
        let report = run("voikkospell", &["-d", language]);
        assert_eq!(report.lines().count(), words.len());
        let wrong = report.lines().filter_map(|line| line.strip_prefix("W: "));
        return wrong.map(str::to_owned).collect();
    }
    let report = run("hunspell", &["-i", "utf-8", "-l", "-d", dictionary]);
    report.lines().map(str::to_owned).collect()
}

#[test]
fn no_shipped_language_has_a_misspelling() {
    let list = project_text("locales/shipped.txt");
    let mut faults = Vec::new();
    for line in list.lines().filter(|line| !line.starts_with('#')) {
        let columns: Vec<&str> = line.split_whitespace().collect();
        let [language, _, dictionary, package] = columns[..] else {
            assert_eq!(line.trim(), "");
            continue;
        };
        let path = format!("tests/suite/system/spelling/{language}.txt");
        let accepted = fs::read_to_string(in_project(&path)).unwrap_or_default();
        let mut words = misspelt(language, dictionary, package);
        words.retain(|word| !accepted.lines().any(|known| known == word));
        if !words.is_empty() {
            faults.push(format!("not in {dictionary} or {path}: {words:?}"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
