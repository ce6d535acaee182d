//! Finds out whether a printout mixes languages, from the messages that it actually uses.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use super::area::Area;
use super::locale_file::{self, LocaleFile};
use super::reference;
use super::review::comparison;
use super::review::stages::Stages;
use super::usage::Patterns;
use crate::base::diagnostic::{Argument, Diagnostics, Message};
use crate::base::language::Language;

const NUMBER_WORD: &str = "number-word";
/// The most messages that a warning names.
const IDS_SHOWN: usize = 10;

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
    /// In the order to name them in.
    ids: Vec<&'static str>,
}

impl Mixing {
    pub(super) fn note(&self, language: &Language, gaps: &Gaps, id: &str) {
        let Some(blamed) = gaps.blamed.get(id) else {
            return;
        };
        let mut languages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let used = languages.entry(language.clone()).or_default();
        used.file.clone_from(&gaps.file);
        for id in blamed {
            if let Err(place) = used.ids.binary_search(id) {
                used.ids.insert(place, id);
            }
        }
    }

    pub fn is_mixed(&self) -> bool {
        let languages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        !languages.is_empty()
    }

    /// Makes the warnings name the messages in the order of `stages`, and not of the alphabet. For
    /// when layout is over.
    pub fn put_in_order(&self, stages: &Stages) {
        let order = stages.order();
        let mut languages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        for used in languages.values_mut() {
            used.ids
                .sort_by_cached_key(|id| order.iter().position(|(_, own)| own == id));
        }
    }

    /// A warning for each language that has used untranslated messages.
    pub fn warnings(&self) -> Diagnostics {
        let languages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut warnings = Diagnostics::default();
        for (language, used) in languages.iter() {
            let shown = used.ids.iter().take(IDS_SHOWN);
            let mut ids: Vec<Argument> = shown.map(|id| format!("`{id}`").into()).collect();
            if used.ids.len() > IDS_SHOWN {
                let more = Message::new("more-messages").with("count", used.ids.len() - IDS_SHOWN);
                ids.push(more.into());
            }
            let mixed = Message::new("messages-missing")
                .with("count", used.ids.len())
                .with("ids", Argument::all_of(ids))
                .with("language", language.to_string());
            warnings.push(mixed.warning().in_file(&used.file));
        }
        warnings
    }
}
