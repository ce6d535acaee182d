//! Bytes to text, from whatever an editor or a spreadsheet saved.
//!
//! Depends on `diagnostic` and `limits`.

mod code_page;
mod oddness;
mod rewriting;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use oddness::oddness;
use unicode_normalization::UnicodeNormalization;

pub use rewriting::encode_like;

use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::limits;

/// How ZIP (`.xlsx`, `.docx`), older Office files, RTF and PDF begin.
const DOCUMENT_STARTS: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF"];
const DOS_END_OF_FILE: char = '\u{1a}';
const BYTE_ORDER_MARK: char = '\u{feff}';
pub const MEGABYTE: u64 = 1_000_000;

pub struct Decoded {
    /// Composed Unicode with plain line feeds.
    pub text: String,
    /// The encoding's name, if the bytes leave it in doubt. Only what is not ASCII can be wrong.
    pub guessed_encoding: Option<&'static str>,
}

pub fn too_large(name: &str, limit: u64) -> Diagnostic {
    let message = Message::new("file-too-large").with("limit", limit / MEGABYTE);
    message.with("file", name).error().in_file(name)
}

/// Composed Unicode with plain line feeds.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Diagnostic> {
    Ok(decode_with_doubts(name, bytes)?.text)
}

pub fn decode_with_doubts(name: &str, bytes: &[u8]) -> Result<Decoded, Diagnostic> {
    if bytes.len() as u64 > limits::INPUT_BYTES {
        return Err(too_large(name, limits::INPUT_BYTES));
    }
    let (text, guessed_encoding) = match utf16_encoding(bytes) {
        Some(encoding) => (encoding.decode(bytes).0.into_owned(), None),
        None => decode_eight_bit(bytes),
    };
    let text = text.trim_end_matches(['\0', DOS_END_OF_FILE]);
    let is_document = DOCUMENT_STARTS.iter().any(|start| bytes.starts_with(start));
    if is_document || text.contains('\0') {
        let message = Message::new("file-not-text").with("file", name);
        return Err(message.error().in_file(name));
    }
    Ok(Decoded {
        text: normalised(text),
        guessed_encoding,
    })
}

/// The text as it was meant, if it is UTF-8 that was once read in an older code page and saved so.
/// What is far too long for a name is left as it is.
pub fn ungarbled(text: &str) -> Option<String> {
    if text.is_ascii() || text.chars().count() > 2 * limits::NAME_CHARS {
        return None;
    }
    let mut repaired = String::new();
    for word in text.split_inclusive([' ', '\t', '\n']) {
        let mut word = word.to_owned();
        // It may have happened more than once. Each repair makes the word shorter.
        while let Some(better) = ungarbled_once(&word) {
            word = better;
        }
        repaired.push_str(&word);
    }
    (repaired != text).then(|| normalised(&repaired))
}

fn ungarbled_once(word: &str) -> Option<String> {
    if word.is_ascii() {
        return None;
    }
    for code_page in code_page::USUAL {
        if let Some(bytes) = code_page.encode(word)
            && let Ok(meant) = String::from_utf8(bytes)
            && oddness(&meant) < oddness(word)
        {
            return Some(meant);
        }
    }
    None
}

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

fn utf16_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    match Encoding::for_bom(bytes) {
        Some((marked, _)) if marked == UTF_8 => None,
        Some((marked, _)) => Some(marked),
        None => unmarked_utf16(bytes),
    }
}

/// UTF-16 without its mark still shows in the zero half of every Latin letter.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    // A quarter of the characters, at two bytes each.
    let many = bytes.len() / 8;
    let has_many_zeros_from = |start: usize| {
        let halves = bytes.iter().skip(start).step_by(2);
        halves.filter(|&&byte| byte == 0).count() > many
    };
    let zeros_come_first = has_many_zeros_from(0);
    let zeros_come_second = has_many_zeros_from(1);
    if zeros_come_first == zeros_come_second {
        None
    } else if zeros_come_first {
        Some(UTF_16BE)
    } else {
        Some(UTF_16LE)
    }
}

/// Line by line, as a list that was pasted together may mix UTF-8 with an older code page.
fn decode_eight_bit(bytes: &[u8]) -> (String, Option<&'static str>) {
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.to_owned(), None);
    }
    let older_lines = lines(bytes).filter(|line| str::from_utf8(line).is_err());
    let guess = code_page::guess(older_lines);
    // Where a character takes two bytes, a short line can be valid UTF-8 by chance.
    let is_unmixed = guess.code_page.has_wide_characters() && !is_mostly_utf8(bytes);
    let mut text = String::new();
    for line in lines(bytes) {
        match str::from_utf8(line) {
            Ok(line) if !is_unmixed => text.push_str(line),
            _ => text.push_str(&guess.code_page.decode(line)),
        }
    }
    (text, (!guess.is_sure).then(|| guess.code_page.name()))
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let telling = lines(bytes).filter(|line| !line.is_ascii());
    let valid = telling.clone().filter(|line| str::from_utf8(line).is_ok());
    2 * valid.count() >= telling.count()
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    bytes.split_inclusive(|&byte| byte == b'\n')
}

#[cfg(test)]
mod tests {
    use encoding_rs::*;

    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "Åsa\nBjörn\nPär\n";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let mixed = [&b"\xc5sa\r\n"[..], "Björn\r\nPär\r\n".as_bytes()].concat();
        for bytes in [
            &utf16[..],
            &WINDOWS_1252.encode(text).0,
            &MACINTOSH.encode("Åsa\rBjörn\rPär\r").0,
            &mixed,
        ] {
            assert_eq!(decode("list", bytes).unwrap(), text);
        }
    }

    /// The lists that do not come back as they were saved.
    fn misread(lists: &[&str], encode: impl Fn(&str) -> Vec<u8>) -> Vec<String> {
        let mut wrong = Vec::new();
        for list in lists {
            let text = list.replace(", ", "\n") + "\n";
            let read = decode("list", &encode(&text.replace('\n', "\r\n"))).unwrap();
            if read != text {
                wrong.push(read);
            }
        }
        wrong
    }

    const WESTERN: [&str; 13] = [
        "Öberg, Ängla",
        "Åsa, Bo",
        "Björn, Bo",
        "Pär, Håkan",
        "Örjan, Märta",
        "Björn Ek, André Lund",
        "Søren, Bjørn, Mærsk",
        "Jürgen Weiß, Käthe",
        "José Muñoz, María, Ramón",
        "François, Hélène, Zoë",
        "João, Conceição",
        "Väinö Mäkelä, Päivi Hämäläinen",
        "Søren Kjær, Bjørn Ødegård, Jørgen Sæther, Åse Løkke, Øystein",
    ];

    #[test]
    fn western_names_are_read_from_windows_mac_and_dos() {
        let mut wrong = Vec::new();
        for code_page in &code_page::USUAL[..3] {
            wrong.extend(misread(&WESTERN, |text| code_page.encode(text).unwrap()));
        }
        assert_eq!(wrong, [""; 0]);
    }

    #[test]
    fn rarer_letters_and_signs_of_windows_stay_what_they_are() {
        let lists = [
            "Miloš, Bo",
            "Anaïs, Sigurður",
            "Mª José, Åsa",
            "Désirée, Hägg, Sæther, Álvaro, Simões, Gaëlle, Þóra, Saša",
            "Benoît, Jérôme",
            "Þór, Guðrún",
            "O’Brien, Bo",
            "“Bosse” Ek, Anna – värd",
            "• Anna, • Bo",
            "ÅSA, BJÖRN",
            "åsa, örjan",
            "Anna\u{a0}Berg, 5 €",
        ];
        let wrong = misread(&lists, |text| WINDOWS_1252.encode(text).0.into());
        assert_eq!(wrong, [""; 0]);
    }

    #[test]
    fn other_code_pages_are_detected() {
        let mut wrong = Vec::new();
        for (encoding, list) in [
            (WINDOWS_1250, "Name, Małgorzata Wąs, Paweł Żak"),
            (WINDOWS_1250, "Jiří Dvořák, Zdeněk Černý, Růžena Němcová"),
            (WINDOWS_1251, "Иван Петров, Мария Иванова, Ольга"),
            (WINDOWS_1253, "Γιώργος Παπαδόπουλος, Μαρία, Ελένη"),
            (WINDOWS_1254, "Ayşe Yılmaz, Çağrı Öztürk, İbrahim Doğan"),
            (WINDOWS_1257, "Jānis Bērziņš, Līga Kalniņa, Mārtiņš"),
            (WINDOWS_1255, "שרה כהן, דוד לוי, משה"),
            (SHIFT_JIS, "山田太郎, 佐藤花子, さくら"),
            (GBK, "王伟, 李娜, 张敏, 刘洋"),
        ] {
            wrong.extend(misread(&[list], |text| encoding.encode(text).0.into()));
        }
        assert_eq!(wrong, [""; 0]);
    }

    #[test]
    fn a_line_in_a_wide_code_page_leaves_the_others_as_they_are() {
        let pasted = SHIFT_JIS.encode("山田太郎 さくら\n").0;
        let bytes = ["Åsa\nBjörn\n".as_bytes(), &pasted].concat();
        let text = decode("list", &bytes).unwrap();
        assert_eq!(text, "Åsa\nBjörn\n山田太郎 さくら\n");
    }

    #[test]
    fn only_unicode_and_plain_western_windows_are_beyond_doubt() {
        let guess = |bytes| decode_with_doubts("list", bytes).unwrap().guessed_encoding;
        assert_eq!(guess("Åsa\nBjörn".as_bytes()), None);
        assert_eq!(guess(b"\xc5sa\nBj\xf6rn\nP\xe4r"), None);
        assert_eq!(guess(b"Bj\x9arn\rAndr\x8e"), Some("Mac Roman"));
        assert_eq!(guess(b"Bj\x94rn\r\nP\x84r"), Some("DOS 850"));
        assert_eq!(guess(b"Pawe\xb3 \xafak"), Some("windows-1250"));
    }

    #[test]
    fn garbled_text_is_repaired_and_other_text_is_left() {
        for name in WESTERN.into_iter().chain(["Małgorzata", "Иван", "O’Brien"]) {
            assert_eq!(ungarbled(name), None);
            for code_page in &code_page::USUAL[..3] {
                let garbled = code_page.decode(name.as_bytes());
                assert_eq!(ungarbled(&garbled).as_deref(), Some(name), "{garbled}");
            }
        }
        assert_eq!(ungarbled("BjÃƒÂ¶rn Åberg").unwrap(), "Björn Åberg");
        assert_eq!(ungarbled("“JOSÉ” Weiß“ IRMÃ"), None);
    }
}
