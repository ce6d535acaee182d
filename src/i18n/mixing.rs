//! Finds out whether a printout mixes languages, from the messages that it actually uses.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use super::area::Area;
use super::locale_file::{self, LocaleFile};
use super::reference;
use super::review::comparison;
use super::usage::Patterns;
use crate::base::diagnostic::{Diagnostics, Message};
use crate::base::language::Language;

const NUMBER_WORD: &str = "number-word";

/// The messages that would print in another language, each with the untranslated messages that
/// cause it.
#[derive(Default)]
pub(super) struct Gaps {
    file: String,
    blamed: HashMap<&'static str, Vec<&'static str>>,
}

impl Gaps {
    pub fn of(layers: &[LocaleFile]) -> Self {
        let Some(own_file) = layers.iter().rfind(|file| !file.is_built_in) else {
            return Self::default();
        };
        let in_force = locale_file::in_force(layers);
        let patterns = Patterns::of(layers);
        let mut untranslated = BTreeSet::new();
        let mut parts_of = Vec::new();
        for english in reference::file().messages() {
            let id = english.id();
            let mut parts = vec![id];
            let is_foreign = match in_force.get(id) {
                Some(&message) => {
                    let usage = patterns.usage(message).unwrap_or_default();
                    parts.extend(&usage.references);
                    // Where the words for numbers are missing, digits are printed.
                    if message.written().contains("WORDS(") && in_force.contains_key(NUMBER_WORD) {
                        parts.push(NUMBER_WORD);
                    }
                    !message.file.is_built_in && comparison::is_untranslated(message, &usage)
                }
                None => reference::usage(english).has_letters,
            };
            if is_foreign {
                untranslated.insert(id);
            }
            parts_of.push((id, parts));
        }

        let mut blamed = HashMap::new();
        for (id, parts) in parts_of {
            let foreign = parts.into_iter().filter_map(|part| untranslated.get(part));
            let foreign: Vec<&'static str> = foreign.copied().collect();
            if !foreign.is_empty() {
                blamed.insert(id, foreign);
            }
        }
        Self {
            file: own_file.source.name.clone(),
            blamed,
        }
    }

    pub fn count_in(&self, area: Area) -> usize {
        self.blamed.keys().filter(|id| Area::of(id) == area).count()
    }
}

/// The untranslated messages that one printout has used. Its clones share them.
#[derive(Clone, Default)]
pub struct Mixing(Arc<Mutex<BTreeMap<Language, Used>>>);

#[derive(Default)]
struct Used {
    file: String,
    ids: BTreeSet<&'static str>,
}

impl Mixing {
    pub(super) fn note(&self, language: &Language, gaps: &Gaps, id: &str) {
        let Some(blamed) = gaps.blamed.get(id) else {
            return;
        };
        let mut languages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let used = languages.entry(language.clone()).or_default();
        used.file.clone_from(&gaps.file);
        used.ids.extend(blamed);
    }

    /// A warning for each language that has used untranslated messages.
    pub fn warnings(&self) -> Diagnostics {
        let languages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut warnings = Diagnostics::default();
        for (language, used) in languages.iter() {
            let mut in_order = reference::file().messages().map(|message| message.id());
            let first = in_order.find(|id| used.ids.contains(id));
            let mixed = Message::new("messages-missing")
                .with("count", used.ids.len())
                .with("id", first.unwrap_or_default())
                .with("language", language.to_string());
            warnings.push(mixed.warning().in_file(&used.file));
        }
        warnings
    }
}
