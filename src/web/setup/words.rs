//! The page's languages, and its templates in each. The kit's language is chosen separately.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use minijinja::Environment;
use minijinja::value::{Kwargs, Serde};
use serde::Serialize;

use super::assets;
use crate::base::diagnostic::HostLanguage;
use crate::base::language::Language;
use crate::base::world::Folder;
use crate::game::Tournament;
use crate::i18n::{BuiltIn, Catalog, Locale, Scrutiny};
use crate::web::templates::{label, strict_environment};

/// A translation that has this message is offered as a language for the page.
const FIRST_LABEL: &str = "setup-heading";

#[derive(Clone, Serialize)]
pub struct LanguageName {
    code: String,
    name: String,
}

pub struct Words {
    folder: Folder,
    english: Arc<Locale>,
    /// English is always here. A built-in language is loaded when it is first shown, as a browser
    /// has to download it.
    templates: BTreeMap<Language, OnceLock<Environment<'static>>>,
    names: BTreeMap<Language, LanguageName>,
}

impl Words {
    /// A translation that is broken is left out. Its errors are shown when a kit asks for it.
    pub fn beside(folder: &Folder) -> Self {
        let catalog = Catalog::beside(folder);
        let english = Locale::built_in(&Language::english(), &Tournament::standard());
        let english = Arc::new(english);
        let mut templates = BTreeMap::new();
        let mut names = BTreeMap::new();
        for language in catalog.languages() {
            let code = language.to_string();
            let mut name = None;
            if let (Some(built_in), None) = (BuiltIn::of(&language), catalog.own_file(&language)) {
                name = Some(built_in.name.to_owned());
                if built_in.has_setup_page {
                    templates.insert(language.clone(), OnceLock::new());
                }
            } else if let Some(locale) = load(&catalog, &language) {
                name = locale.own_name();
                if language == Language::english() || locale.translates(FIRST_LABEL) {
                    let environment = environment(locale, english.clone());
                    templates.insert(language.clone(), environment.into());
                }
            }
            let name = name.unwrap_or_else(|| code.clone());
            names.insert(language, LanguageName { code, name });
        }
        Self {
            folder: folder.clone(),
            english,
            templates,
            names,
        }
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
        let templates = self.templates[language].get_or_init(|| {
            let locale = load(&Catalog::beside(&self.folder), language);
            let locale = locale.expect("a built-in language always loads");
            environment(locale, self.english.clone())
        });
        templates.get_template(template)?.render(Serde(variables))
    }
}

/// A built-in language does without the host's files if they are broken.
fn load(catalog: &Catalog, language: &Language) -> Option<Locale> {
    let tournament = Tournament::standard();
    let loaded = Locale::load(catalog, language, &tournament, Scrutiny::Printing);
    let built_in = || BuiltIn::of(language).map(|_| Locale::built_in(language, &tournament));
    loaded.value.or_else(built_in)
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

fn environment(locale: Locale, english: Arc<Locale>) -> Environment<'static> {
    let mut environment = strict_environment();
    environment.set_loader(|name| Ok(assets::template(name)));
    environment.add_function("t", move |id: &str, given: Kwargs| {
        let speaker = if locale.has(id) { &locale } else { &*english };
        label(speaker, id, &given)
    });
    environment
}
