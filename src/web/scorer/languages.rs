//! The languages that a scorer's guests can choose among.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::language::Language;
use crate::i18n::Locale;

pub struct Languages {
    pub locales: BTreeMap<Language, Arc<Locale>>,
    /// One of those in `locales`.
    pub default: Language,
}
