//! Records the messages that a locale formats, to learn which of them a sheet is made of.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use fluent_bundle::FluentValue;

use super::{reference, variables};

/// The values of a message's own variables, by their names.
pub type Values = BTreeMap<String, String>;

/// For each id, the texts that it has given and the values that went into them.
pub type Uses = BTreeMap<String, BTreeMap<String, Values>>;

/// Its clones share what is recorded.
#[derive(Clone, Default)]
pub struct Transcript(Arc<Mutex<Uses>>);

impl Transcript {
    pub(super) fn note(&self, id: &str, arguments: &[(&str, FluentValue)], text: &str) {
        let mut values = Values::new();
        for (name, value) in arguments {
            let value = match value {
                FluentValue::Number(number) => number.value.to_string(),
                FluentValue::String(text) => text.to_string(),
                _ => continue,
            };
            values.insert((*name).to_owned(), value);
        }
        let mut uses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let texts = uses.entry(id.to_owned()).or_default();
        texts.insert(text.to_owned(), values);
    }

    /// A message that is printed only within another is among them, with no texts.
    pub fn uses(&self) -> Uses {
        let mut uses = self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone();
        let inner: Vec<&str> = uses.keys().flat_map(|id| messages_within(id)).collect();
        for id in inner {
            uses.entry(id.to_owned()).or_default();
        }
        uses
    }
}

fn messages_within(id: &str) -> Vec<&'static str> {
    let Some(english) = reference::message(id) else {
        return Vec::new();
    };
    let usage = reference::usage(english);
    let mut ids = Vec::from_iter(usage.references);
    if english.written().contains("WORDS(") {
        ids.push("number-word");
    }
    if variables::MARKS
        .iter()
        .any(|mark| usage.printed.contains(mark))
    {
        ids.extend(["mark-hit", "mark-miss"]);
    }
    ids
}
