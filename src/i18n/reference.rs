//! The built-in English, which says what messages there are and what variables each may use.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::catalog;
use super::locale_file::{self, Definition, LocaleFile};
use super::usage::{Patterns, Usage};
use crate::base::diagnostic::nearest;
use crate::base::language::Language;

static MESSAGES: LazyLock<HashMap<&str, Definition>> =
    LazyLock::new(|| locale_file::in_force([file()]));
static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| Patterns::of(std::slice::from_ref(file())));

/// A message as a built-in language has it.
pub fn shipped(language: &Language, id: &str) -> Option<Definition<'static>> {
    catalog::parsed_built_in(language)?.message(id)
}

pub fn file() -> &'static LocaleFile {
    catalog::parsed_built_in(&Language::english()).expect("English is compiled in")
}

pub fn message(id: &str) -> Option<Definition<'static>> {
    MESSAGES.get(id).copied()
}

/// The id that a misspelt one was most likely meant to be.
pub fn nearest_id(id: &str) -> Option<&'static str> {
    nearest(id, file().messages().map(Definition::id))
}

pub fn usage(english: Definition<'static>) -> Usage<'static> {
    PATTERNS.usage(english).unwrap_or_default()
}

/// The variables of a message's own, which its comment lists in lines such as `$name: a player`.
pub fn own_variables(english: Definition<'static>) -> Vec<&'static str> {
    let variable = |line: &'static str| line.strip_prefix('$')?.split(':').next();
    english.comment().into_iter().filter_map(variable).collect()
}
