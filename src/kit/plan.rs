//! A config that has passed every check, with the words and fonts to print it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::languages::{
    Locales, kit_languages, languages_to_load, load_locales, own_languages, unknown_languages,
};
use super::renderer::Renderer;
use super::unprintable::unprintable_texts;
use super::{large_print, logo};
use crate::base::diagnostic::{Diagnostics, Warned};
use crate::base::language::Language;
use crate::base::world::Folder;
use crate::config::{Config, Evening, PrintSettings, Scorer, Settings};
use crate::game::Tournament;
use crate::i18n::{Catalog, Locale};
use crate::typeset::layout::Fonts;

/// An evening that is ready to print.
#[derive(Debug)]
#[non_exhaustive]
pub struct Plan {
    pub(crate) renderer: Renderer,
    pub(crate) settings: Settings,
    pub(crate) folder: Folder,
    /// The languages to print a kit in.
    pub(crate) languages: Vec<Language>,
    warnings: Diagnostics,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Printing,
    /// The results are printed whatever the names are, with a stand-in for what no font has.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    Results,
    /// A missing font or logo must not stop the scorer, as phones use their own fonts.
    Scoring,
}

impl Plan {
    /// Checks the translations, fonts and logo that a config needs. `checked` is what `rules` has
    /// made of its settings, and `asked` languages take the place of the config's.
    pub(crate) fn new(
        config: &Config,
        checked: Warned<Option<Tournament>>,
        purpose: Purpose,
        asked: &[Language],
    ) -> Result<Self, Diagnostics> {
        Self::with_locales(config, checked, purpose, asked, load_locales)
    }

    /// As [`Self::new`], with the translations that `load_locales` gives.
    pub(crate) fn with_locales(
        config: &Config,
        checked: Warned<Option<Tournament>>,
        purpose: Purpose,
        asked: &[Language],
        load_locales: impl FnOnce(&Catalog, &[Language], &Tournament) -> Warned<Locales>,
    ) -> Result<Self, Diagnostics> {
        let (settings, folder) = (&config.settings, &config.folder);
        let mut diagnostics = config.diagnostics.clone();
        let tournament = checked.gather(&mut diagnostics);

        if let Some(tournament) = &tournament
            && let Err(error) = large_print::check_room(settings, tournament)
        {
            diagnostics.push(error);
        }

        let catalog = Catalog::beside(folder);
        diagnostics.append(unknown_languages(&catalog, settings, asked));

        let own_languages = own_languages(&catalog, settings);

        let fonts = load_fonts(folder, settings);
        let logo = match settings.logo.spanned() {
            Some(path) => logo::load(&*folder.world, path),
            None => Warned::clean(None),
        };
        if purpose != Purpose::Scoring {
            diagnostics.append(logo.diagnostics);
            diagnostics.append(fonts.diagnostics);
        }
        if purpose == Purpose::Printing {
            diagnostics.append(unprintable_texts(settings, &fonts.value));
        }
        diagnostics.sort_by_position();

        let languages = kit_languages(settings, asked);
        let needed = languages_to_load(settings, &languages);
        let locales = match &tournament {
            Some(tournament) => load_locales(&catalog, &needed, tournament),
            // The translations are checked all the same, to report everything at once.
            None => load_locales(&catalog, &needed, &Tournament::standard()),
        };
        let locales = locales.gather(&mut diagnostics);
        if purpose == Purpose::Scoring {
            for warning in locales
                .values()
                .filter_map(|locale| locale.gaps_in_scorer())
            {
                diagnostics.push(warning);
            }
        }

        match tournament {
            Some(tournament) if !diagnostics.has_errors() => Ok(Self {
                renderer: Renderer {
                    evening: Evening::of(settings, tournament),
                    print_settings: PrintSettings::of(settings),
                    logo: logo.value,
                    fonts: fonts.value,
                    catalog,
                    own_languages,
                    own_prints: large_print::own_prints(settings),
                    locales: Mutex::new(locales),
                },
                settings: settings.clone(),
                folder: folder.clone(),
                languages,
                warnings: diagnostics,
            }),
            _ => Err(diagnostics),
        }
    }
}

fn load_fonts(folder: &Folder, settings: &Settings) -> Warned<Arc<Fonts>> {
    let mut errors = Diagnostics::default();
    let mut fonts = Fonts::new(folder.world.clone());
    for path in &settings.fonts {
        if let Err(error) = fonts.add_file(&path.value) {
            errors.push(error.at(&path.span));
        }
    }
    Warned::new(Arc::new(fonts), errors)
}

impl Plan {
    /// The players and the order of play.
    pub fn tournament(&self) -> &Tournament {
        &self.renderer.evening.tournament
    }

    /// What the host should know before printing.
    pub fn warnings(&self) -> &Diagnostics {
        &self.warnings
    }

    /// The same evening with every page in the words of `locale`, and in the kit's print.
    pub(crate) fn worded_by(&self, locale: Locale) -> Self {
        let language = locale.language.clone();
        let mut plan = self.copy();
        plan.renderer.own_languages.clear();
        plan.renderer.own_prints.clear();
        plan.renderer.locales = Mutex::new(BTreeMap::from([(language.clone(), Arc::new(locale))]));
        plan.languages = vec![language];
        plan
    }

    /// The same evening, printed on both sides.
    pub(crate) fn in_duplex(&self) -> Self {
        let mut plan = self.copy();
        plan.renderer.print_settings.duplex = true;
        plan
    }

    /// Without the warnings.
    fn copy(&self) -> Self {
        let own = &self.renderer;
        let locales = own.locales.lock().unwrap_or_else(PoisonError::into_inner);
        Self {
            renderer: Renderer {
                evening: own.evening.clone(),
                print_settings: own.print_settings.clone(),
                logo: own.logo.clone(),
                fonts: own.fonts.clone(),
                catalog: Catalog::beside(&self.folder),
                own_languages: own.own_languages.clone(),
                own_prints: own.own_prints.clone(),
                locales: Mutex::new(locales.clone()),
            },
            settings: self.settings.clone(),
            folder: self.folder.clone(),
            languages: self.languages.clone(),
            warnings: Diagnostics::default(),
        }
    }

    pub(crate) fn scorer(&self) -> Scorer {
        self.settings.scorer.get().cloned().unwrap_or_default()
    }

    pub(crate) fn print_settings(&self) -> &PrintSettings {
        &self.renderer.print_settings
    }
}
