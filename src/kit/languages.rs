//! Works out which languages a config needs, and loads their translations.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::diagnostic::{Argument, Diagnostics, Message, Spanned, Warned};
use crate::base::language::Language;
use crate::config::{Guest, Settings};
use crate::game::{PlayerId, Tournament};
use crate::i18n::{Catalog, Locale, Scrutiny};

pub type Locales = BTreeMap<Language, Arc<Locale>>;

fn guests(settings: &Settings) -> &[Guest] {
    settings.players.get().map_or(&[], Vec::as_slice)
}

fn guest_languages(settings: &Settings) -> impl Iterator<Item = &Spanned<Language>> {
    guests(settings)
        .iter()
        .filter_map(|guest| guest.language.as_ref())
}

/// A guest whose language has no translation gets the kit's.
pub fn own_languages(catalog: &Catalog, settings: &Settings) -> BTreeMap<PlayerId, Language> {
    let mut languages = BTreeMap::new();
    for (index, guest) in guests(settings).iter().enumerate() {
        if let Some(language) = &guest.language
            && catalog.check_known(&language.value).is_ok()
        {
            languages.insert(PlayerId(index), language.value.clone());
        }
    }
    languages
}

pub fn unknown_languages(
    catalog: &Catalog,
    settings: &Settings,
    asked: &[Language],
) -> Diagnostics {
    let mut diagnostics = Diagnostics::default();
    for language in &settings.languages {
        if let Err(error) = catalog.check_known(&language.value) {
            diagnostics.push(error.at(&language.span));
        }
    }
    for (index, guest) in guests(settings).iter().enumerate() {
        if let Some(language) = &guest.language
            && catalog.check_known(&language.value).is_err()
        {
            let name = guest
                .name
                .clone()
                .unwrap_or_else(|| PlayerId(index).to_string());
            let message = Message::new("list-unknown-language")
                .with("names", Argument::quoted(&name))
                .with("count", 1_usize);
            diagnostics.push(message.warning().at(&language.span));
        }
    }
    for language in asked {
        if let Err(error) = catalog.check_known(language) {
            diagnostics.push(error);
        }
    }
    diagnostics
}

pub fn kit_languages(settings: &Settings, asked: &[Language]) -> Vec<Language> {
    if !asked.is_empty() {
        distinct(asked)
    } else if !settings.languages.is_empty() {
        distinct(settings.languages.iter().map(|language| &language.value))
    } else {
        vec![Language::swedish(), Language::english()]
    }
}

/// The kits' languages, and then the guests' own.
pub fn languages_to_load(settings: &Settings, kit_languages: &[Language]) -> Vec<Language> {
    let own = guest_languages(settings).map(|language| &language.value);
    distinct(kit_languages.iter().chain(own))
}

/// Each language once, in the order that they were first named.
fn distinct<'a>(named: impl IntoIterator<Item = &'a Language>) -> Vec<Language> {
    let mut languages = Vec::new();
    for language in named {
        if !languages.contains(language) {
            languages.push(language.clone());
        }
    }
    languages
}

/// Skips unknown languages, which `unknown_languages` reports.
pub fn load_locales(
    catalog: &Catalog,
    languages: &[Language],
    tournament: &Tournament,
) -> Warned<Locales> {
    let mut diagnostics = Diagnostics::default();
    let mut locales = BTreeMap::new();
    for language in languages {
        if catalog.check_known(language).is_err() {
            continue;
        }
        let loaded = Locale::load(catalog, language, tournament, Scrutiny::Printing);
        if let Some(locale) = loaded.gather(&mut diagnostics) {
            locales.insert(language.clone(), Arc::new(locale));
        }
    }
    Warned::new(locales, diagnostics)
}
