//! The languages that a scorer's guests can choose among.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::language::Language;
use crate::i18n::Locale;

pub struct Languages {
    pub locales: BTreeMap<Language, Arc<Locale>>,
    /// Built-in languages that are loaded when they are first shown, as a browser has to download
    /// each one.
    pub on_demand: Vec<Language>,
    /// One of those above.
    pub default: Language,
}
