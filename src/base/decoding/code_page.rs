//! Which older code page some bytes are in.
//!
//! chardetng is made for web pages: it needs more text than a few names, and knows neither of the
//! code pages of Excel's "CSV (Macintosh)" and "CSV (MS-DOS)". So its answer is one candidate among
//! the usual ones, and the least odd reading wins.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1250, WINDOWS_1252};

use super::oddness::{oddness, oddness_in_any_language};

/// The bytes from 128 up. encoding_rs has only the encodings of the web.
const DOS_850: &str = concat!(
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒ",
    "áíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐",
    "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀",
    "ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}",
);
/// More says no more, and takes time.
const SAMPLE_BYTES: usize = 4_000;
/// With so many bytes outside ASCII, the detector can tell languages apart.
const ENOUGH_TO_DETECT: usize = 8;
/// Where Windows-1252 reads oddly at one in so many of them, the detector is believed.
const BYTES_PER_ODDITY: usize = 3;

/// The likeliest first.
pub static USUAL: [CodePage; 4] = [
    CodePage::Web(WINDOWS_1252),
    CodePage::Web(MACINTOSH),
    CodePage::Dos850,
    CodePage::Web(WINDOWS_1250),
];

#[derive(Clone, Copy, PartialEq)]
pub enum CodePage {
    Web(&'static Encoding),
    Dos850,
}

pub struct Guess {
    pub code_page: CodePage,
    pub is_sure: bool,
}

impl CodePage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Web(encoding) if encoding == MACINTOSH => "Mac Roman",
            Self::Web(encoding) => encoding.name(),
            Self::Dos850 => "DOS 850",
        }
    }

    pub fn has_wide_characters(self) -> bool {
        matches!(self, Self::Web(encoding) if !encoding.is_single_byte())
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        if let Self::Web(encoding) = self {
            return encoding.decode_without_bom_handling(bytes).0.into_owned();
        }
        let characters = dos_characters();
        let decoded = bytes.iter().map(|&byte| characters[usize::from(byte)]);
        decoded.collect()
    }

    /// `None` if the code page lacks one of the characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        if let Self::Web(encoding) = self {
            let (bytes, _, is_unmappable) = encoding.encode(text);
            return (!is_unmappable).then(|| bytes.into_owned());
        }
        let mut bytes = Vec::new();
        for character in text.chars() {
            let place = dos_characters().iter().position(|&c| c == character)?;
            bytes.push(place as u8);
        }
        Some(bytes)
    }
}

fn dos_characters() -> &'static [char] {
    static ALL: LazyLock<Vec<char>> =
        LazyLock::new(|| ('\0'..='\x7f').chain(DOS_850.chars()).collect());
    &ALL
}

pub fn guess<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Guess {
    let lines = lines.flat_map(|line| line.split_inclusive(|&byte| byte == b'\r'));
    let telling = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = telling.copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    let detected = CodePage::Web(detector.guess(None, Utf8Detection::Deny));

    let mut candidates = Vec::new();
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    // A western list with a few foreign names looks eastern to the detector.
    let western = USUAL[0].decode(&sample);
    let is_hardly_western = oddness(&western) * BYTES_PER_ODDITY >= evidence;
    if evidence >= ENOUGH_TO_DETECT && is_hardly_western && detected != USUAL[0] {
        let reading = detected.decode(&sample);
        candidates.push((oddness_in_any_language(&reading), detected));
    }
    for code_page in USUAL.into_iter().chain([detected]) {
        candidates.push((oddness(&code_page.decode(&sample)), code_page));
    }
    // Of equals, the first stays first.
    candidates.sort_by_key(|(oddness, _)| *oddness);
    let (least_oddness, code_page) = candidates[0];
    // A sign beside a word may be a letter in another code page.
    let has_only_letters = western.chars().all(|c| c.is_ascii() || c.is_alphabetic());
    let is_undisputed = code_page == USUAL[0] && detected.decode(&sample) == western;
    Guess {
        code_page,
        is_sure: is_undisputed && has_only_letters && least_oddness == 0,
    }
}
