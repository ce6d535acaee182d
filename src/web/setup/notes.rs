//! Prepares diagnostics for the page: in the host's language, each beside the field that fixes it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::draft::{Draft, Finding};
use super::filling::KEYS;
use super::{changes, remedies};
use crate::base::diagnostic::{Diagnostic, HostLanguage, Remedy};

/// A warning about one of these is about the text in its field. Others are about the evening.
const TEXT_KEYS: [&str; 6] = ["title", "date", "house_rules", "logo", "fonts", "scorer"];

#[derive(Serialize)]
pub struct Note {
    is_error: bool,
    message: String,
    help: String,
    /// The file and the line, for what cannot be fixed on the page.
    place: Option<String>,
    remedies: Vec<RemedyButton>,
    /// Whether another font would fix it.
    wants_font: bool,
}

#[derive(Serialize)]
struct RemedyButton {
    action: String,
    settings: Vec<KeyValue>,
}

#[derive(Serialize)]
struct KeyValue {
    key: &'static str,
    /// As YAML. `None` for the standard.
    value: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Notes {
    /// Has an entry for every key, even one with no notes.
    by_key: BTreeMap<&'static str, Vec<Note>>,
    /// Errors that have no field.
    general: Vec<Note>,
    /// Warnings that are shown beside the preview.
    evening: Vec<Note>,
    /// The keys that have errors, in the order that they were found.
    faulty_keys: Vec<&'static str>,
}

impl Notes {
    pub fn of(draft: &Draft, language: HostLanguage) -> Self {
        let mut notes = Self::default();
        notes.by_key.extend(KEYS.map(|key| (key, Vec::new())));
        let file = draft.newer.as_ref().unwrap_or(&draft.saved);
        for fault in file.faults.iter() {
            notes.general.push(Note::about_file(fault, language));
        }
        if let Some(warning) = &draft.saved.encoding_warning {
            notes.add_doubt(warning, language);
        }
        for finding in &draft.findings {
            notes.add(draft, finding, language);
        }
        notes
    }

    fn add(&mut self, draft: &Draft, finding: &Finding, language: HostLanguage) {
        let diagnostic = &finding.diagnostic;
        let mut note = Note::of(diagnostic, language);
        match finding.key {
            None if note.is_error => self.general.push(Note::about_file(diagnostic, language)),
            Some(key) if note.is_error => {
                // The file may have a value that the field cannot show, so offer a button that
                // removes the key.
                if note.remedies.is_empty() && key != "players" && is_from_file(draft, key) {
                    note.remedies.push(RemedyButton::of(&vec![(key, None)]));
                }
                if !self.faulty_keys.contains(&key) {
                    self.faulty_keys.push(key);
                }
                self.by_key.entry(key).or_default().push(note);
            }
            Some(key)
                if TEXT_KEYS.contains(&key) || (key == "players" && note.remedies.is_empty()) =>
            {
                self.by_key.entry(key).or_default().push(note);
            }
            _ => self.evening.push(note),
        }
    }

    /// Adds a note to the guest list, unless it has the same message already.
    pub fn add_doubt(&mut self, doubt: &Diagnostic, language: HostLanguage) {
        let note = Note::of(doubt, language);
        let notes = self.by_key.entry("players").or_default();
        if !notes.iter().any(|own| own.message == note.message) {
            notes.push(note);
        }
    }
}

fn is_from_file(draft: &Draft, key: &str) -> bool {
    let is_untouched =
        changes::value_of(key, &draft.form) == changes::value_of(key, &draft.saved.form);
    is_untouched && draft.saved.typed.get(key).is_some()
}

impl Note {
    pub fn of(diagnostic: &Diagnostic, language: HostLanguage) -> Self {
        Self {
            is_error: diagnostic.is_error(),
            message: as_sentence(&diagnostic.message_on_page(language)),
            help: as_sentence(&diagnostic.help_on_page(language)),
            place: None,
            remedies: diagnostic.remedies().iter().map(RemedyButton::of).collect(),
            wants_font: diagnostic.id() == "missing-character",
        }
    }

    pub fn as_line(&self) -> String {
        format!("{} {}\n", self.message, self.help)
    }

    /// A diagnostic that points at a line must be fixed in that file, so it gets the terminal's
    /// wording.
    pub fn about_file(diagnostic: &Diagnostic, language: HostLanguage) -> Self {
        let mut note = Self::of(diagnostic, language);
        if let (Some(file), Some(line)) = (diagnostic.file(), diagnostic.line()) {
            note.place = Some(format!("{file}:{line}"));
            note.message = as_sentence(&diagnostic.message_in(language));
            note.help = as_sentence(&diagnostic.help_in(language));
        }
        note
    }
}

impl RemedyButton {
    fn of(remedy: &Remedy) -> Self {
        let settings = remedy
            .iter()
            .cloned()
            .map(|(key, value)| KeyValue { key, value });
        Self {
            action: remedies::to_action(remedy),
            settings: settings.collect(),
        }
    }
}

/// Adds a capital and a full stop, since diagnostics are worded to follow "error:" in a terminal.
fn as_sentence(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let mut sentence = text.to_owned();
    // A file name is not capitalised.
    if !first_word.contains(['.', '/', '\\'])
        && let Some(first) = text.chars().next()
    {
        sentence.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
    }
    if !sentence.is_empty() && !sentence.ends_with(['.', '?', '!']) {
        sentence.push('.');
    }
    sentence
}
