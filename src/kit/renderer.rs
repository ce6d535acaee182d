//! All that it takes to print an evening: its words, fonts and logo. It needs no config, so a phone
//! that has only a printed link can print the results.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::base::world::{Folder, World};
use crate::config::{Evening, PrintSettings};
use crate::game::PlayerId;
use crate::i18n::{Catalog, Locale, Scrutiny};
use crate::typeset::image::Image;
use crate::typeset::layout::{Fonts, Print};

#[derive(Debug)]
pub struct Renderer {
    pub evening: Evening,
    pub print_settings: PrintSettings,
    pub logo: Option<Arc<Image>>,
    pub fonts: Arc<Fonts>,
    pub catalog: Catalog,
    /// The language of each guest who has one of their own.
    pub own_languages: BTreeMap<PlayerId, Language>,
    /// The print of each guest who has one of their own.
    pub own_prints: BTreeMap<PlayerId, Print>,
    /// The locales that have been loaded so far.
    pub(super) locales: Mutex<BTreeMap<Language, Arc<Locale>>>,
}

impl Renderer {
    /// With the built-in fonts and languages, and no logo.
    pub fn built_in(
        evening: Evening,
        print_settings: PrintSettings,
        world: Arc<dyn World>,
    ) -> Self {
        Self {
            evening,
            print_settings,
            logo: None,
            fonts: Arc::new(Fonts::new(world.clone())),
            catalog: Catalog::beside(&Folder { world, path: None }),
            own_languages: BTreeMap::new(),
            own_prints: BTreeMap::new(),
            locales: Mutex::default(),
        }
    }

    /// Loads a language the first time that it is asked for.
    pub fn locale(&self, language: &Language) -> Result<Arc<Locale>, Diagnostics> {
        let mut locales = self.locales.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(locale) = locales.get(language) {
            return Ok(locale.clone());
        }
        self.catalog.check_known(language)?;
        let tournament = &self.evening.tournament;
        let loaded = Locale::load(&self.catalog, language, tournament, Scrutiny::Printing);
        let locale = Arc::new(loaded.value.ok_or(loaded.diagnostics)?);
        locales.insert(language.clone(), locale.clone());
        Ok(locale)
    }
}
