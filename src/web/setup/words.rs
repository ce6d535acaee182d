//! The page's languages, and its templates in each. The kit's language is chosen separately.

use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::Environment;
use minijinja::value::{Kwargs, Serde};
use serde::Serialize;

use super::assets;
use crate::base::diagnostic::HostLanguage;
use crate::base::language::Language;
use crate::base::world::Folder;
use crate::game::Tournament;
use crate::i18n::{Catalog, Locale, Scrutiny};
use crate::web::templates::{label, strict_environment};

/// A translation that has this message is offered as a language for the page.
const FIRST_LABEL: &str = "setup-heading";

#[derive(Clone, Serialize)]
pub struct LanguageName {
    code: String,
    name: String,
}

pub struct Words {
    /// English is always here.
    templates: BTreeMap<Language, Environment<'static>>,
    names: BTreeMap<Language, LanguageName>,
}

impl Words {
    /// A translation that is broken is left out. Its errors are shown when a kit asks for it.
    pub fn beside(folder: &Folder) -> Self {
        let catalog = Catalog::beside(folder);
        let built_in = Catalog::beside(&Folder {
            path: None,
            ..folder.clone()
        });
        let load = |catalog, language: &Language| {
            let loaded = Locale::load(
                catalog,
                language,
                &Tournament::standard(),
                Scrutiny::Printing,
            );
            loaded.value.map(Arc::new)
        };
        let english = load(&built_in, &Language::english()).expect("English is compiled in");
        let mut templates = BTreeMap::new();
        let mut names = BTreeMap::new();
        for language in catalog.languages() {
            let is_built_in = Catalog::built_in_origin(&language).is_some();
            let mut locale = load(&catalog, &language);
            if locale.is_none() && is_built_in {
                locale = load(&built_in, &language);
            }
            let code = language.to_string();
            let name = locale.as_ref().and_then(|locale| locale.own_name());
            let name = name.unwrap_or_else(|| code.clone());
            names.insert(language.clone(), LanguageName { code, name });
            if let Some(locale) = locale
                && (language == Language::english() || locale.translates(FIRST_LABEL))
            {
                templates.insert(language, environment(locale, english.clone()));
            }
        }
        Self { templates, names }
    }

    /// The first available language in a list such as `Accept-Language` gives.
    pub fn choose(&self, wanted: &str) -> Language {
        let codes = wanted
            .split(',')
            .filter_map(|entry| entry.split(';').next());
        let languages = codes.filter_map(|code| Language::parse(code).ok());
        let mut candidates = languages.flat_map(|language| language.lineage());
        let known = candidates.find(|language| self.templates.contains_key(language));
        known.unwrap_or_else(Language::english)
    }

    pub fn page_languages(&self) -> Vec<LanguageName> {
        self.templates
            .keys()
            .map(|language| self.names[language].clone())
            .collect()
    }

    pub fn kit_languages(&self) -> Vec<LanguageName> {
        self.names.values().cloned().collect()
    }

    /// `language` is one that [`Self::choose`] gave.
    pub fn render(
        &self,
        language: &Language,
        template: &str,
        variables: &impl Serialize,
    ) -> Result<String, minijinja::Error> {
        self.templates[language]
            .get_template(template)?
            .render(Serde(variables))
    }
}

/// Diagnostics are in fewer languages than the page may be.
pub fn host_language(page: &Language) -> HostLanguage {
    if page
        .lineage()
        .any(|language| language == Language::swedish())
    {
        HostLanguage::Swedish
    } else {
        HostLanguage::English
    }
}

fn environment(locale: Arc<Locale>, english: Arc<Locale>) -> Environment<'static> {
    let mut environment = strict_environment();
    environment.set_loader(|name| Ok(assets::template(name)));
    environment.add_function("t", move |id: &str, given: Kwargs| {
        let speaker = if locale.has(id) { &locale } else { &english };
        label(speaker, id, &given)
    });
    environment
}
