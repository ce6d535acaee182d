//! A config that has passed every check, with the words and fonts to print it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::renderer::Renderer;
use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Span, Spanned, Warned};
use crate::base::language::Language;
use crate::base::world::Folder;
use crate::config::{Config, Evening, Guest, PrintSettings, Scorer, Settings};
use crate::game::{PlayerId, Tournament};
use crate::i18n::{Catalog, Locale, Scrutiny};
use crate::kit::logo;
use crate::typeset::layout::{Face, Fonts, Style, Typesetter, is_emoji, pt};

/// The end of Latin-1, all of which the embedded fonts have.
const LAST_LATIN_1: char = 'ÿ';

/// An evening that is ready to print.
#[derive(Debug)]
#[non_exhaustive]
pub struct Plan {
    pub(crate) renderer: Renderer,
    pub(crate) settings: Settings,
    pub(crate) folder: Folder,
    /// One kit is printed for each.
    pub(crate) languages: Vec<Language>,
    warnings: Diagnostics,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Printing,
    /// The results are printed whatever the names are, with a stand-in for what no font has.
    Results,
    /// Phones have fonts of their own, so one that is missing here must not stop the evening.
    /// Nor must a logo.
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
        let (settings, folder) = (&config.settings, &config.folder);
        let mut diagnostics = config.diagnostics.clone();
        let tournament = checked.gather(&mut diagnostics);

        let catalog = Catalog::beside(folder);
        diagnostics.append(unknown_languages(&catalog, settings, asked));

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
                    own_languages: own_languages(settings),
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

fn guests(settings: &Settings) -> &[Guest] {
    settings.players.get().map_or(&[], Vec::as_slice)
}

fn guest_languages(settings: &Settings) -> impl Iterator<Item = &Spanned<Language>> {
    guests(settings)
        .iter()
        .filter_map(|guest| guest.language.as_ref())
}

fn own_languages(settings: &Settings) -> BTreeMap<PlayerId, Language> {
    let mut languages = BTreeMap::new();
    for (index, guest) in guests(settings).iter().enumerate() {
        if let Some(language) = &guest.language {
            languages.insert(PlayerId(index), language.value.clone());
        }
    }
    languages
}

fn unknown_languages(catalog: &Catalog, settings: &Settings, asked: &[Language]) -> Diagnostics {
    let mut errors = Diagnostics::default();
    for language in settings.languages.iter().chain(guest_languages(settings)) {
        if let Err(error) = catalog.check_known(&language.value) {
            errors.push(error.at(&language.span));
        }
    }
    for language in asked {
        if let Err(error) = catalog.check_known(language) {
            errors.push(error);
        }
    }
    errors
}

fn kit_languages(settings: &Settings, asked: &[Language]) -> Vec<Language> {
    if !asked.is_empty() {
        distinct(asked)
    } else if !settings.languages.is_empty() {
        distinct(settings.languages.iter().map(|language| &language.value))
    } else {
        vec![Language::swedish(), Language::english()]
    }
}

/// The kits' languages, and then the guests' own.
fn languages_to_load(settings: &Settings, kit_languages: &[Language]) -> Vec<Language> {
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

/// Passes over an unknown language, which is reported where it is named.
fn load_locales(
    catalog: &Catalog,
    languages: &[Language],
    tournament: &Tournament,
) -> Warned<BTreeMap<Language, Arc<Locale>>> {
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

/// An error for each name, title, date or house rule that has a character which no font has.
fn unprintable_texts(settings: &Settings, fonts: &Arc<Fonts>) -> Diagnostics {
    let mut errors = Diagnostics::default();
    let mut check = |text: &str, place: Message, span: Option<&Span>| {
        if let Some(character) = first_missing_character(text, fonts, &[Face::Bold]) {
            let place = place.with("text", Argument::quoted(text));
            errors.push(missing_character(character, place).at(span));
        }
    };
    for (index, guest) in guests(settings).iter().enumerate() {
        if let Some(name) = &guest.name {
            let place = Message::new("place-name").with("letter", PlayerId(index).to_string());
            check(name, place, Some(&guest.span));
        }
    }
    if let Some(title) = settings.title.get() {
        check(title, Message::new("place-title"), settings.title.span());
    }
    if let Some(date) = settings.date.get().and_then(|date| date.as_typed()) {
        check(date, Message::new("place-date"), settings.date.span());
    }
    for rule in settings.house_rules.get().into_iter().flatten() {
        check(
            &rule.value,
            Message::new("place-house-rule"),
            Some(&rule.span),
        );
    }
    errors
}

pub(crate) fn first_missing_character(
    text: &str,
    fonts: &Arc<Fonts>,
    faces: &[Face],
) -> Option<char> {
    if text.chars().all(|c| c <= LAST_LATIN_1) {
        return None;
    }
    let typesetter = Typesetter::new(fonts, &Language::english());
    for &face in faces {
        typesetter.line(text, Style::new(face, pt(10.0)));
    }
    typesetter.missing_characters().first().copied()
}

pub(crate) fn missing_character(character: char, place: Message) -> Diagnostic {
    let error = Message::new("missing-character")
        .with("character", character.to_string())
        .with("code", format!("{:04X}", u32::from(character)))
        .with("place", place)
        .error();
    if is_emoji(character) {
        return error.with_help(Message::new("help-missing-emoji"));
    }
    error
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

    pub(crate) fn scorer(&self) -> Scorer {
        self.settings.scorer.get().cloned().unwrap_or_default()
    }

    pub(crate) fn print_settings(&self) -> &PrintSettings {
        &self.renderer.print_settings
    }
}
