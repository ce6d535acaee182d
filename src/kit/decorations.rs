//! Leaves an emoji or another ornament out of the host's texts when no font has it. The text means
//! the same without it, which cannot be said of a letter.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::base::diagnostic::{Argument, Diagnostic, Message};
use crate::base::language::Language;
use crate::typeset::layout::{Face, Fonts, Print, Style, Typesetter, is_emoji, pt};

/// The end of Latin-1, all of which the embedded fonts have.
const LAST_LATIN_1: char = 'ÿ';
/// Turns the digit before it into an emoji.
const KEYCAP: char = '\u{20e3}';

pub struct Decorations {
    fonts: Arc<Fonts>,
    /// For each that has been looked for, as a search of the system's fonts is slow.
    is_missing: RefCell<BTreeMap<String, bool>>,
}

impl Decorations {
    pub fn new(fonts: &Arc<Fonts>) -> Self {
        Self {
            fonts: fonts.clone(),
            is_missing: RefCell::default(),
        }
    }

    /// `text` without the decorations that no font has, and without the gaps that they leave.
    pub fn printable(&self, text: &str) -> String {
        if is_latin_1(text) {
            return text.to_owned();
        }
        let clusters = text.graphemes(true);
        let kept: String = clusters.filter(|&part| !self.is_left_out(part)).collect();
        if kept.len() == text.len() {
            return kept;
        }
        let words: Vec<&str> = kept.split(' ').filter(|word| !word.is_empty()).collect();
        words.join(" ")
    }

    /// As `printable`, but `None` if nothing is left.
    pub fn remainder(&self, text: Option<&str>) -> Option<String> {
        Some(self.printable(text?)).filter(|rest| !rest.is_empty())
    }

    /// Tells the host if something is left out of `text`, which stands in `place`.
    pub fn note(&self, text: &str, place: Message) -> Option<Diagnostic> {
        let clusters = text.graphemes(true);
        let left_out: String = clusters.filter(|&part| self.is_left_out(part)).collect();
        if left_out.is_empty() {
            return None;
        }
        let note = Message::new("decoration-left-out")
            .with("decoration", Argument::quoted(&left_out))
            .with("place", place.with("text", Argument::quoted(text)));
        Some(note.warning())
    }

    fn is_left_out(&self, cluster: &str) -> bool {
        if is_latin_1(cluster) || !only_decorates(cluster) {
            return false;
        }
        let mut is_missing = self.is_missing.borrow_mut();
        *is_missing.entry(cluster.to_owned()).or_insert_with(|| {
            first_missing_character(cluster, &self.fonts, &[Face::Regular, Face::Bold]).is_some()
        })
    }
}

fn only_decorates(cluster: &str) -> bool {
    let is_symbol = |c: char| c.script() == Script::Common && !c.is_alphanumeric();
    cluster.starts_with(is_emoji) || cluster.starts_with(is_symbol) || cluster.ends_with(KEYCAP)
}

fn is_latin_1(text: &str) -> bool {
    text.chars().all(|c| c <= LAST_LATIN_1)
}

pub fn first_missing_character(text: &str, fonts: &Arc<Fonts>, faces: &[Face]) -> Option<char> {
    if is_latin_1(text) {
        return None;
    }
    let typesetter = Typesetter::new(fonts, &Language::english(), Print::Standard);
    for &face in faces {
        typesetter.line(text, Style::new(face, pt(10.0)));
    }
    typesetter.missing_characters().first().copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::memory::MemoryWorld;

    #[test]
    fn only_a_decoration_that_no_font_has_is_left_out() {
        let fonts = Arc::new(Fonts::new(Arc::new(MemoryWorld::default())));
        let decorations = Decorations::new(&fonts);
        for (typed, printed) in [
            ("Anna 🎉", "Anna"),
            ("🚢 Fest 👩🏽‍🚀 ombord🎉!", "Fest ombord!"),
            ("Bo ★ – Åsa", "Bo ★ – Åsa"),
            ("王芳 🎉", "王芳"),
            ("🎉", ""),
        ] {
            assert_eq!(decorations.printable(typed), printed);
        }
    }
}
