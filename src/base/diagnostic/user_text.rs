//! Prepares a user's text for a message, and finds the word that they probably meant.

use std::fmt::Write;

/// How much of a user's text goes into a message, or is compared.
const QUOTED_CHARS: usize = 60;
/// The similarity, from 0 to 1, that a word needs to count as a misspelling of another.
const LEAST_LIKENESS: f64 = 0.55;

/// Whether a character would control a terminal, or reorder its text, instead of being shown.
pub(crate) fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with control characters escaped.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' | '\n' => safe.push(' '),
            c if steers_terminal(c) => _ = write!(safe, "{}", c.escape_unicode()),
            c => safe.push(c),
        }
    }
    safe
}

/// A user's text, cut short enough for a message.
pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The candidate that is spelt most like `word`, if any is close enough for `word` to be a typo.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word: String = word.chars().take(QUOTED_CHARS).collect();
    let mut best = None;
    let mut best_likeness = 0.0;
    for candidate in candidates {
        let likeness = strsim::normalized_damerau_levenshtein(&word, candidate);
        if likeness >= LEAST_LIKENESS && likeness > best_likeness {
            best = Some(candidate);
            best_likeness = likeness;
        }
    }
    best
}
