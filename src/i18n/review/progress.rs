//! How far a translation has come, and what is left to do.

use super::comparison;
use super::source_text::{self, on_one_line};
use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::language::Language;
use crate::i18n::catalog::Catalog;
use crate::i18n::locale_file::{self, Definition, LocaleFile};
use crate::i18n::reference;
use crate::i18n::usage::Patterns;

/// With this translated, the setup page is offered in the language.
const FIRST_OF_SETUP: &str = "setup-heading";

/// How many of the messages a language has translated.
pub struct Completeness {
    pub translated: usize,
    pub total: usize,
}

impl Completeness {
    pub fn left(&self) -> usize {
        self.total - self.translated
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TaskKind {
    /// It is translated, but its source now says something else.
    Changed,
    Missing,
    Untranslated,
}

/// A message that needs the translator.
pub struct Task {
    pub id: &'static str,
    pub kind: TaskKind,
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub warning: Diagnostic,
}

pub struct Progress {
    tasks: Vec<Task>,
}

impl Progress {
    /// A message that cannot be parsed counts as missing.
    pub fn of(catalog: &Catalog, language: &Language) -> Self {
        let layers = catalog.layers(language).value;
        let in_force = locale_file::in_force(&layers);
        let patterns = Patterns::of(&layers);
        let mut tasks = Vec::new();
        for english in reference::file().messages() {
            let id = english.id();
            let found = match in_force.get(id) {
                Some(&message) => unfinished(message, &patterns),
                None => Some((TaskKind::Missing, missing(english, layers.last()))),
            };
            if let Some((kind, warning)) = found {
                tasks.push(Task { id, kind, warning });
            }
        }
        Self { tasks }
    }

    pub fn completeness_of(&self, ids: &[&str]) -> Completeness {
        let left = self.untranslated().filter(|id| ids.contains(id)).count();
        Completeness {
            translated: ids.len() - left,
            total: ids.len(),
        }
    }

    fn untranslated(&self) -> impl Iterator<Item = &'static str> {
        let left = self.tasks.iter();
        left.filter(|task| task.kind != TaskKind::Changed)
            .map(|task| task.id)
    }

    /// `None` if the message is done.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub fn task_for(&self, id: &str) -> Option<&Task> {
        self.tasks.iter().find(|task| task.id == id)
    }

    /// Until then, the setup page's tasks are not needed.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub fn has_begun_setup(&self) -> bool {
        self.untranslated().all(|id| id != FIRST_OF_SETUP)
    }
}

fn unfinished<'a>(
    message: Definition<'a>,
    patterns: &Patterns<'a>,
) -> Option<(TaskKind, Diagnostic)> {
    let usage = patterns.usage(message).unwrap_or_default();
    if usage.is_removed {
        return None;
    }
    let (kind, warning) = if comparison::is_untranslated(message, &usage) {
        let untranslated = Message::new("message-untranslated");
        let warning = untranslated.with("id", message.id()).warning();
        (TaskKind::Untranslated, warning)
    } else {
        (TaskKind::Changed, source_text::source_change(message)?)
    };
    Some((kind, warning.at(message.span().as_ref())))
}

fn missing(english: Definition, file: Option<&LocaleFile>) -> Diagnostic {
    let warning = Message::new("message-missing")
        .with("id", english.id())
        .with("english", on_one_line(english.written()))
        .warning();
    match file {
        Some(file) => warning.in_file(&file.source.name),
        None => warning,
    }
}
