//! Chooses the language of the terminal's messages.

use std::env;
use std::sync::LazyLock;

use crate::base::diagnostic::HostLanguage;

/// The first that is set is the locale.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];
/// Whether the system has a language setting apart from the environment variables.
const SYSTEM_HAS_SETTING: bool = cfg!(any(windows, target_os = "macos"));

pub fn language() -> HostLanguage {
    static LANGUAGE: LazyLock<HostLanguage> = LazyLock::new(|| {
        let wanted = wanted_locales();
        let known = wanted.iter().find_map(|locale| language_of(locale));
        known.unwrap_or_default()
    });
    *LANGUAGE
}

/// The user's locales in order of preference, by gettext's rules. sys-locale reads the variables
/// too, but lets `LANGUAGE` overrule `LC_ALL=C`, which is how a script asks for no translation.
fn wanted_locales() -> Vec<String> {
    let locales = match LOCALE_VARIABLES.into_iter().find_map(variable) {
        Some(locale) if is_untranslated(&locale) => return Vec::new(),
        Some(locale) => vec![locale],
        None if SYSTEM_HAS_SETTING => sys_locale::get_locales().collect(),
        None => return Vec::new(),
    };
    match variable("LANGUAGE") {
        Some(list) => list.split(':').map(str::to_owned).collect(),
        None => locales,
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_untranslated(locale: &str) -> bool {
    matches!(first_part(locale), "C" | "POSIX")
}

fn language_of(locale: &str) -> Option<HostLanguage> {
    match first_part(locale) {
        "sv" => Some(HostLanguage::Swedish),
        "en" | "C" | "POSIX" => Some(HostLanguage::English),
        _ => None,
    }
}

/// The language code: `sv` in both `sv_FI.UTF-8@euro` and `sv-SE`.
fn first_part(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or(locale)
}
