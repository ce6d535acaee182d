//! Language tags, and the direction in which text runs.

use std::fmt;

use unic_langid::{CharacterDirection, LanguageIdentifier};
use unicode_bidi::{BidiClass, bidi_class};

use crate::base::diagnostic::{Argument, Diagnostic, Message};
use crate::base::limits;

/// Unicode's bidirectional isolates, which give the text between them its own direction. They are
/// never drawn.
pub const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// A longer code is well formed, but is more likely a word, such as "dutch".
const LONGEST_CODE: usize = 3;
/// Where the Hebrew block starts. No letter before it runs from right to left.
const FIRST_RIGHT_TO_LEFT: char = '\u{590}';

/// A tag such as `sv` or `pt-BR`. It is safe to use in a file name or an address.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Language(LanguageIdentifier);

impl Language {
    pub fn parse(text: &str) -> Result<Self, Diagnostic> {
        let tag = match text.trim().to_lowercase().as_str() {
            "svenska" | "swedish" => "sv",
            "english" | "engelska" => "en",
            "deutsch" | "german" | "tyska" => "de",
            "norsk" | "bokmål" | "norwegian" | "norska" => "nb",
            "dansk" | "danish" | "danska" => "da",
            "suomi" | "finnish" | "finska" => "fi",
            "español" | "spanish" | "spanska" => "es",
            "français" | "french" | "franska" => "fr",
            "polski" | "polish" | "polska" => "pl",
            _ => text.trim(),
        };
        if let Ok(id) = tag.parse::<LanguageIdentifier>()
            && !id.language.is_empty()
            && id.language.as_str().len() <= LONGEST_CODE
            && tag.len() <= limits::LANGUAGE_TAG_BYTES
        {
            return Ok(Self(id));
        }
        Err(Message::new("not-a-language-code")
            .with("text", Argument::quoted(text))
            .error())
    }

    pub fn english() -> Self {
        Self::built_in("en")
    }

    pub fn swedish() -> Self {
        Self::built_in("sv")
    }

    pub fn built_in(tag: &'static str) -> Self {
        Self(tag.parse().unwrap_or_default())
    }

    pub fn id(&self) -> &LanguageIdentifier {
        &self.0
    }

    /// This language and its fallbacks, from specific to general: `zh-Hant-TW`, `zh-Hant`, `zh`.
    /// Norwegian ends in Bokmål: `no-NO`, `no`, `nb`.
    pub fn lineage(&self) -> impl Iterator<Item = Self> + use<> {
        std::iter::successors(Some(self.clone()), Self::parent)
    }

    /// The most general fallback, which all regional forms of the language share.
    pub fn root(&self) -> Self {
        self.lineage().last().unwrap_or_else(|| self.clone())
    }

    fn parent(&self) -> Option<Self> {
        let tag = self.to_string();
        if tag == "no" {
            return Some(Self::built_in("nb"));
        }
        let (general, _last_part) = tag.rsplit_once('-')?;
        general.parse().ok().map(Self)
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.character_direction() == CharacterDirection::RTL
    }

    /// As HTML's `dir` has it.
    pub fn direction(&self) -> &'static str {
        if self.is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub fn has_right_to_left(text: &str) -> bool {
    // The first test saves a lookup in Unicode's table for most characters.
    text.chars()
        .filter(|c| *c >= FIRST_RIGHT_TO_LEFT && !ISOLATES.contains(c))
        .any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
}

pub fn isolated(text: &str) -> String {
    format!("{}{text}{}", ISOLATES[0], ISOLATES[1])
}
