//! The built-in languages, and test languages that are made from English by changing every word.

use std::sync::LazyLock;

use super::{Folder, project_text, with_single_spaces};

pub const ARABIC: &str = "ابتثجحخدرزسشصطعفقكلمنهوي";
pub const HEBREW: &str = "אבגדהוזחטיכלמנסעפצקרשת";
pub const LOOKALIKES: &str = "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýž";

/// The codes that `lang list` gives in an empty folder.
pub fn built_in() -> Vec<&'static str> {
    static LIST: LazyLock<String> =
        LazyLock::new(|| Folder::empty().run("lang list").succeeds().stdout);
    let codes = Vec::from_iter(LIST.lines().filter_map(|line| line.split(' ').next()));
    assert!(codes.contains(&"sv"), "{}", *LIST);
    codes
}

/// A built-in message of one line, with no variables.
#[track_caller]
pub fn message(language: &str, id: &str) -> String {
    let file = project_text(&format!("locales/{language}.ftl"));
    let start = format!("{id} = ");
    let text = file.lines().find_map(|line| line.strip_prefix(&start));
    with_single_spaces(text.expect("the language has the message"))
}

/// The English file with `change` applied to its text, but not to its ids, variables and forms.
pub fn transformed(change: impl FnMut(&str) -> String) -> String {
    transform(&project_text("locales/en.ftl"), change)
}

fn transform(file: &str, mut change: impl FnMut(&str) -> String) -> String {
    let mut changed = String::new();
    for line in file.lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (syntax, message) = line.split_at(start_of_text(line));
        changed += syntax;
        for piece in message.split_inclusive('}') {
            let (text, placeable) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
            changed += &change(text);
            changed += placeable;
        }
        changed.push('\n');
    }
    changed
}

/// After a plural form's name or a message's id. Other indented lines are all syntax.
fn start_of_text(line: &str) -> usize {
    if line.trim_start().starts_with(['[', '*']) {
        line.find(']').unwrap() + 1
    } else if line.starts_with(' ') {
        line.len()
    } else {
        line.find('=').unwrap() + 1
    }
}

/// A letter from a to z becomes the one at its place in `alphabet`.
fn swap(character: char, alphabet: &str) -> char {
    if !character.is_ascii_alphabetic() {
        return character;
    }
    let place = usize::from(character.to_ascii_lowercase() as u8 - b'a');
    alphabet.chars().cycle().nth(place).unwrap()
}

pub fn in_alphabet(alphabet: &str) -> String {
    transformed(|text| text.chars().map(|c| swap(c, alphabet)).collect())
}

/// With no letter from a to z, and two more for every five.
pub fn pseudo() -> String {
    transformed(|text| {
        let may_grow = text.trim().len() > 1;
        let mut longer = String::new();
        for (index, character) in text.chars().enumerate() {
            longer.push(swap(character, LOOKALIKES));
            if may_grow && character != '*' && matches!(index % 5, 1 | 3) {
                longer.push(if character == ' ' { 'é' } else { 'ë' });
            }
        }
        longer
    })
}

/// A locale file's text, without its syntax.
#[cfg(feature = "system-tests")]
pub fn words_of(file: &str) -> String {
    let mut words = String::new();
    transform(file, |text| {
        words += text;
        words.push(' ');
        String::new()
    });
    words
}
