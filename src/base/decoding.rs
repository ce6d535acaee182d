//! Turns the bytes of a user's file into text. chardetng guesses the encoding, and encoding_rs
//! decodes it.

use std::collections::HashSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::limits;

/// chardetng takes a top-level domain as a hint. Without one, it now and then mistakes a short
/// Swedish list in Windows-1252 for another encoding.
const REGION_HINT: &[u8] = b"se";
/// Ł, Ż, ł, ą and ľ in Windows-1250. In Windows-1252 they are signs, which no name has.
const CENTRAL_EUROPEAN_LETTERS: &[u8] = b"\xa3\xaf\xb3\xb9\xbe";
/// How ZIP (`.xlsx`, `.docx`), older Office files, RTF and PDF begin.
const DOCUMENT_STARTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF"];
const BYTE_ORDER_MARK: char = '\u{feff}';
pub const MEGABYTE: u64 = 1_000_000;

pub struct Decoded {
    /// As [`normalised`] leaves it.
    pub text: String,
    /// The encoding's name, or `None` if the file is Unicode.
    pub guessed_encoding: Option<&'static str>,
}

impl Decoded {
    /// Those of `names`, which were read from this text, that a wrong guess would have misspelt.
    ///
    /// A name in ASCII is not always safe: a misread letter may have become a space or a control
    /// character, and have been removed since. So its words must also stand whole in the text.
    pub fn guessed_among<'a>(&self, mut names: Vec<&'a str>) -> Vec<&'a str> {
        let whole_words: HashSet<&str> = words(&self.text).collect();
        names
            .retain(|name| !name.is_ascii() || words(name).any(|word| !whole_words.contains(word)));
        names
    }

    /// The words that are not ASCII, in the order of the text.
    pub fn guessed_words(&self) -> impl Iterator<Item = &str> {
        words(&self.text).filter(|word| !word.is_ascii())
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    pieces.filter(|piece| !piece.is_empty())
}

pub fn too_large(name: &str, limit: u64) -> Diagnostic {
    let message = Message::new("file-too-large").with("limit", limit / MEGABYTE);
    message.with("file", name).error().in_file(name)
}

/// The text alone. `name` is the file's, for messages.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    Ok(decode_with_guess(name, bytes)?.text)
}

/// For a caller that warns about a guessed encoding.
pub fn decode_with_guess(name: &str, bytes: &[u8]) -> Result<Decoded, Diagnostic> {
    if bytes.len() as u64 > limits::INPUT_BYTES {
        return Err(too_large(name, limits::INPUT_BYTES));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(region_hint(bytes), Utf8Detection::Allow);
    // A byte order mark overrides the guess, so the encoding that was used is returned.
    let (text, encoding, _) = guess.decode(bytes);

    let is_document = DOCUMENT_STARTS.iter().any(|start| bytes.starts_with(start));
    if is_document || text.contains('\0') {
        let message = Message::new("file-not-text").with("file", name);
        return Err(message.error().in_file(name));
    }
    let is_guessed = encoding == guess && encoding != UTF_8;
    Ok(Decoded {
        text: normalised(&text),
        guessed_encoding: is_guessed.then(|| encoding.name()),
    })
}

/// The hint is strong enough to turn "Paweł" into "Pawe³", so such a file gets none.
fn region_hint(bytes: &[u8]) -> Option<&'static [u8]> {
    let has_sign_in_word = |pair: &[u8]| {
        pair.iter().any(u8::is_ascii_lowercase)
            && pair
                .iter()
                .any(|byte| CENTRAL_EUROPEAN_LETTERS.contains(byte))
    };
    (!bytes.windows(2).any(has_sign_in_word)).then_some(REGION_HINT)
}

/// The text in Unicode's composed form (NFC), with `\n` for line endings and no byte order marks.
pub fn normalised(text: &str) -> String {
    let text = text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(BYTE_ORDER_MARK, "");
    if text.is_ascii() {
        return text;
    }
    text.nfc().collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn decoded(bytes: &[u8]) -> Decoded {
        decode_with_guess("list", bytes).unwrap()
    }

    #[test]
    fn unicode_is_not_a_guess() {
        let utf16 = "\u{feff}Åsa\r\n".encode_utf16().flat_map(u16::to_be_bytes);
        for bytes in [
            "Åsa\n".into(),
            "\u{feff}Åsa\r".into(),
            Vec::from_iter(utf16),
        ] {
            assert_eq!(decoded(&bytes).text, "Åsa\n");
            assert_eq!(decoded(&bytes).guessed_encoding, None);
        }
    }

    #[test]
    fn short_lists_from_a_swedish_excel_are_read_right() {
        const NAMES: &str = "Bo,Åsa,Åke,Björn,Örjan,Pär,Håkan,Märta,Måns,Ängla,André,Linnéa,\
            Hélène,Désirée,Zoë,Søren,Jürgen,ÅSA ÖBERG,Eva Ståhl,Päivi Mäkelä,Bo Kjær,José Muñoz";
        for header in ["", "Namn\n", "Förnamn\n"] {
            for first in NAMES.split(',') {
                for second in NAMES.split(',') {
                    let list = format!("{header}{first}\n{second}\n");
                    let saved = list.replace('\n', "\r\n");
                    assert_eq!(decoded(&WINDOWS_1252.encode(&saved).0).text, list);
                }
            }
        }
    }

    #[test]
    fn other_scripts_are_detected_in_spite_of_the_hint() {
        for (encoding, list) in [
            (WINDOWS_1251, "Иван Петров\nМария Иванова\nОльга"),
            (SHIFT_JIS, "山田太郎\n佐藤花子\nさくら"),
        ] {
            let read = decoded(&encoding.encode(list).0);
            assert_eq!(read.text, list);
            assert_eq!(read.guessed_encoding, Some(encoding.name()));
        }
    }
}
