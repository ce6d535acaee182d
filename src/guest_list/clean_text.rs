//! Cleans and checks a name, or any other text of the host's that will be printed.

use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::{Argument, Diagnostics, Message, Span, Warned, steers_terminal};

/// The zero-width space, the byte order mark, and two of Unicode's noncharacters.
const INVISIBLE: [char; 4] = ['\u{200b}', '\u{feff}', '\u{fffe}', '\u{ffff}'];

/// The cleaned text, or `None` if it has more than `most` characters. `what` chooses the wording
/// of that error: "name", "title", "date" or "house-rule".
pub fn check(most: usize, typed: &str, what: &str, span: &Span) -> Warned<Option<String>> {
    let text = clean_name(typed);
    if text.chars().count() > most {
        let error = Message::new("text-too-long")
            .with("what", what)
            .with("most", most)
            .error();
        return Warned::failed(error.at(span));
    }
    let mut warnings = Diagnostics::default();
    if typed.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        let warning = Message::new("control-character")
            .with("text", Argument::quoted(typed))
            .warning();
        warnings.push(warning.at(span));
    }
    if looks_garbled(&text) {
        let warning = Message::new("garbled-text")
            .with("text", Argument::quoted(&text))
            .warning();
        warnings.push(warning.at(span));
    }
    Warned::new(Some(text), warnings)
}

/// Whether the text has a replacement character, or is UTF-8 that was once read as Windows-1252.
fn looks_garbled(text: &str) -> bool {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return true;
    }
    let (bytes, _, is_unmappable) = encoding_rs::WINDOWS_1252.encode(text);
    text.contains(['Ã', 'Â']) && !is_unmappable && str::from_utf8(&bytes).is_ok()
}

/// The text in Unicode's composed form, on one line, with single spaces and no control characters.
pub fn clean_name(typed: &str) -> String {
    let words: Vec<String> = typed
        .split_whitespace()
        .map(clean_word)
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}

fn clean_word(word: &str) -> String {
    let is_kept = |c: &char| !steers_terminal(*c) && !INVISIBLE.contains(c);
    word.chars().filter(is_kept).nfc().collect()
}
