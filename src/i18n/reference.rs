//! The built-in English, which says what messages there are and what variables each may use.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::built_in::{self, BuiltIn};
use super::catalog;
use super::locale_file::{self, Definition, LocaleFile};
use super::usage::{Patterns, Usage};
use crate::base::diagnostic::nearest;
use crate::base::language::Language;

static FILE: LazyLock<LocaleFile> =
    LazyLock::new(|| catalog::built_in(&Language::english()).expect("English is compiled in"));
static MESSAGES: LazyLock<HashMap<&str, Definition>> =
    LazyLock::new(|| locale_file::in_force([file()]));
static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| Patterns::of(std::slice::from_ref(file())));

/// Each is read when it is first needed, as a browser has to download it.
static SHIPPED: [OnceLock<Option<LocaleFile>>; built_in::COUNT] =
    [const { OnceLock::new() }; built_in::COUNT];

/// A message as a built-in language has it.
pub fn shipped(language: &Language, id: &str) -> Option<Definition<'static>> {
    let file = SHIPPED[BuiltIn::of(language)?.index()].get_or_init(|| catalog::built_in(language));
    file.as_ref()?.message(id)
}

pub fn file() -> &'static LocaleFile {
    &FILE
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
