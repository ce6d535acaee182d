//! A list of diagnostics, and a result that carries one.

use std::fmt;

use serde::Serialize;

use super::Diagnostic;

/// Everything found in one run, so that it can all be fixed in one go.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Diagnostics(Vec<Diagnostic>);

impl Diagnostics {
    /// The errors and warnings, in the order that they are shown.
    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0.iter()
    }

    pub(crate) fn push(&mut self, diagnostic: Diagnostic) {
        let is_first_error = diagnostic.is_error() && !self.has_errors();
        if (!self.is_full() || is_first_error) && !self.0.contains(&diagnostic) {
            self.0.push(diagnostic);
        }
    }

    pub(crate) fn append(&mut self, others: Self) {
        for other in others.0 {
            self.push(other);
        }
    }

    /// Puts these diagnostics in front of those of a later step, and returns that step's result.
    pub(crate) fn followed_by<T>(mut self, later: Checked<T>) -> Checked<T> {
        match later {
            Ok(warned) => {
                let value = warned.gather(&mut self);
                Ok(Warned::new(value, self))
            }
            Err(errors) => {
                self.append(errors);
                Err(self)
            }
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.len() >= crate::base::limits::DIAGNOSTICS
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.0.iter().any(Diagnostic::is_error)
    }

    pub(crate) fn sort_by_position(&mut self) {
        self.0
            .sort_by(|a, b| (a.file(), a.line()).cmp(&(b.file(), b.line())));
    }
}

impl From<Diagnostic> for Diagnostics {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Diagnostics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for diagnostic in &self.0 {
            writeln!(f, "{diagnostic}\n")?;
        }
        Ok(())
    }
}

impl std::error::Error for Diagnostics {}

/// A value, and the diagnostics that were raised while it was made.
///
/// A reader that continues after an error, to report every fault at once, has its errors here too.
/// Its value then shows what is missing, usually as `None`.
#[must_use]
#[derive(Debug)]
pub(crate) struct Warned<T> {
    pub value: T,
    pub diagnostics: Diagnostics,
}

/// A result with its warnings, or else the errors together with the warnings.
pub(crate) type Checked<T> = Result<Warned<T>, Diagnostics>;

impl<T> Warned<T> {
    pub fn new(value: T, diagnostics: impl Into<Diagnostics>) -> Self {
        Self {
            value,
            diagnostics: diagnostics.into(),
        }
    }

    /// A value with no diagnostics.
    pub fn clean(value: T) -> Self {
        Self::new(value, Diagnostics::default())
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Warned<U> {
        Warned::new(change(self.value), self.diagnostics)
    }

    /// `Err` if any of the diagnostics is an error.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub fn checked(self) -> Checked<T> {
        if self.diagnostics.has_errors() {
            Err(self.diagnostics)
        } else {
            Ok(self)
        }
    }

    /// Moves the diagnostics to `gathered`, and returns the value.
    pub fn gather(self, gathered: &mut Diagnostics) -> T {
        gathered.append(self.diagnostics);
        self.value
    }
}

impl<T> Warned<Option<T>> {
    pub fn failed(errors: impl Into<Diagnostics>) -> Self {
        Self::new(None, errors)
    }

    pub fn from_result(result: Result<T, impl Into<Diagnostics>>) -> Self {
        match result {
            Ok(value) => Self::clean(Some(value)),
            Err(errors) => Self::failed(errors),
        }
    }
}
