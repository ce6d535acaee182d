//! What a scorer needs to know of its evening. It needs no config, fonts or layout.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::diagnostic::Checked;
use crate::base::language::Language;
use crate::game::scores::Scores;
use crate::game::{PlayerId, Tournament};
use crate::i18n::Locale;
use crate::kit::widgets::PrintSettings;

pub struct Evening {
    pub tournament: Tournament,
    /// For the title and the date.
    pub print_settings: PrintSettings,
    pub locales: BTreeMap<Language, Arc<Locale>>,
    /// One of those in `locales`.
    pub default_language: Language,
}

/// Makes a scorer's PDFs. It is a trait so that a program can keep the score without the fonts.
pub trait Printer: Send + Sync {
    fn results(&self, scores: &Scores, language: &Language) -> Checked<Pdf>;

    /// One player's sheets, in their own language if they have one.
    fn sheets(&self, scores: &Scores, player: PlayerId, language: &Language) -> Checked<Pdf>;
}

pub struct Pdf {
    pub language: Language,
    pub bytes: Vec<u8>,
}
