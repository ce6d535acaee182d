//! Errors and warnings about a guest list, each with the names that it concerns.

use super::clean_text::clean_name;
use crate::base::diagnostic::{Argument, Diagnostic};
use crate::base::limits;

/// An error or a warning, with the names that it is about.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub diagnostic: Diagnostic,
    /// The names, cleaned as for printing. Empty if the doubt is about the whole list.
    pub names: Vec<String>,
}

impl Doubt {
    pub fn about(names: &[impl AsRef<str>], diagnostic: Diagnostic) -> Self {
        let names = names.iter().map(|name| clean_name(name.as_ref())).collect();
        Self { diagnostic, names }
    }
}

impl From<Diagnostic> for Doubt {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            diagnostic,
            names: Vec::new(),
        }
    }
}

/// A value, and the doubts that were raised while it was made.
#[must_use]
pub struct Doubted<T> {
    value: T,
    doubts: Vec<Doubt>,
}

impl<T> Doubted<T> {
    pub fn new(value: T, doubts: Vec<Doubt>) -> Self {
        Self { value, doubts }
    }

    pub fn sure(value: T) -> Self {
        Self::new(value, Vec::new())
    }

    pub fn gather(self, gathered: &mut Vec<Doubt>) -> T {
        gathered.extend(self.doubts);
        self.value
    }
}

/// "A", "B" and "C", for a message.
pub fn listed(texts: &[impl AsRef<str>]) -> Argument {
    let shown = texts.iter().take(*limits::PLAYERS.end());
    Argument::all_of(shown.map(|text| Argument::quoted(text.as_ref())))
}
