//! Emoji in black and white.

use std::borrow::Cow;

use super::characters::ZERO_WIDTH_JOINER;

const FIRST_FLAG_LETTER: char = '\u{1f1e6}';
const LAST_FLAG_LETTER: char = '\u{1f1ff}';

/// An approximation, which is good enough for choosing the help text of a diagnostic.
pub fn is_emoji(c: char) -> bool {
    matches!(c, '\u{231a}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{1f000}'..='\u{1faff}')
}

/// The modifiers for skin tone and hair, which a monochrome font draws as a separate patch.
fn is_colouring(c: char) -> bool {
    matches!(c, '\u{1f3fb}'..='\u{1f3ff}' | '\u{1f9b0}'..='\u{1f9b3}')
}

fn flag_letter(c: char) -> Option<char> {
    let is_flag_letter = (FIRST_FLAG_LETTER..=LAST_FLAG_LETTER).contains(&c);
    is_flag_letter.then(|| char::from(b'A' + (c as u32 - FIRST_FLAG_LETTER as u32) as u8))
}

/// Removes what only colour can show. An emoji loses its skin tone and hair, and a flag becomes its
/// country's code in brackets.
pub fn without_colour(text: &str) -> Cow<'_, str> {
    if !text.contains(|c| is_colouring(c) || flag_letter(c).is_some()) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::new();
    let mut characters = text.chars().peekable();
    while let Some(c) = characters.next() {
        let before = plain.trim_end_matches(ZERO_WIDTH_JOINER);
        if is_colouring(c) && before.ends_with(is_emoji) {
            plain.truncate(before.len());
        } else if let Some(first) = flag_letter(c) {
            let second = characters.next_if(|&next| flag_letter(next).is_some());
            plain.extend(['(', first]);
            plain.extend(second.and_then(flag_letter));
            plain.push(')');
        } else {
            plain.push(c);
        }
    }
    Cow::Owned(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_needs_colour_is_changed() {
        let cases = [
            ("Bo 👍🏽!", "Bo 👍!"),
            ("👩🏽\u{200d}🚀", "👩\u{200d}🚀"),
            ("👩🏻\u{200d}🦰", "👩"),
            ("Åsa 🇸🇪🇳🇴", "Åsa (SE)(NO)"),
            ("🏽", "🏽"),
            ("Fest 🎉", "Fest 🎉"),
        ];
        for (typed, printed) in cases {
            assert_eq!(without_colour(typed), printed);
        }
    }
}
