//! Renders the scorer's pages in each language, and caches them until the scores change.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bytes::Bytes;
use minijinja::Environment;
use minijinja::value::{Kwargs, Serde};
use serde::Serialize;

use super::assets;
use super::gate::{Device, Gate};
use super::keepers::Role;
use super::languages::Languages;
use super::log::Logged;
use super::sender::Sender;
use super::views::{Agenda, Content, Notice, Scope, View, Views};
use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::language::Language;
use crate::config::Evening;
use crate::game::scores::Scores;
use crate::game::{Match, PlayerId};
use crate::i18n::{BuiltIn, Locale};
use crate::web::templates::{label, strict_environment};

const CACHED_PAGES: usize = 400;
/// Marks where the visitor's own part is inserted. A user's text cannot imitate it, because such
/// text is escaped.
const PERSONAL_PART: &str = "<!-- personal -->";

pub struct PageRequest<'a> {
    pub language: &'a Language,
    pub view: View,
    pub evening_id: u32,
    /// What the visitor's phone is to the match, on a match's pages.
    pub role: Role,
    /// Who the visitor has said that they are.
    pub visitor: Option<PlayerId>,
    pub notice: Option<Notice>,
    /// Replaces the view's own content, in a page that answers a form.
    pub content: Option<Content>,
}

/// What has been rendered since the last change.
#[derive(Default)]
struct Cache {
    /// The pages' own, which tells one evening from the next.
    version: String,
    pages: HashMap<(Language, View, Role), SharedPage>,
    personal_parts: HashMap<(Language, Option<PlayerId>), Bytes>,
    /// [`Scores::now`], for the personal parts.
    now: Option<Vec<Match>>,
}

/// The part of a page that is the same for every visitor, and so is rendered only once.
#[derive(Clone)]
struct SharedPage {
    start: Bytes,
    /// What follows the personal part, if the page has one.
    end: Option<Bytes>,
}

/// A language's messages, and the templates that print them.
struct Translation {
    locale: Arc<Locale>,
    templates: Environment<'static>,
}

impl Translation {
    fn new(locale: Arc<Locale>) -> Self {
        let templates = environment(locale.clone());
        Self { locale, templates }
    }
}

/// What a template is given.
#[derive(Serialize)]
struct Variables<'a> {
    page: PageContext<'a>,
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize)]
struct PersonalVariables<'a> {
    page: Links<'a>,
    agenda: Option<Agenda>,
}

/// The part of [`PageContext`] that links need.
#[derive(Serialize)]
struct Links<'a> {
    base: &'a str,
    language: String,
}

/// The variables that every page has.
#[derive(Serialize)]
struct PageContext<'a> {
    base: &'a str,
    address: String,
    version: &'a str,
    language: String,
    direction: &'static str,
    languages: Vec<LanguageLink>,
    title: String,
    date: Option<String>,
    notice: Option<Notice>,
    evening_id: u32,
    /// For the forms that are about the evening as a whole.
    steps: usize,
    has_finals: bool,
    has_entries: bool,
    is_finished: bool,
    device: Option<&'a Device>,
    /// The group that a phone alone keeps the score for.
    own_group: Option<usize>,
}

#[derive(Serialize)]
struct LanguageLink {
    code: String,
    name: String,
    address: String,
}

pub struct Pages {
    /// The first page's path.
    pub base: String,
    pub sender: Sender,
    device: Option<Device>,
    pub evening: Evening,
    default_language: Language,
    /// Empty for a built-in language that has not been shown yet.
    translations: BTreeMap<Language, OnceLock<Translation>>,
    cache: Mutex<Cache>,
}

impl Pages {
    pub fn new(evening: Evening, languages: Languages, gate: &Gate) -> Self {
        let mut translations = BTreeMap::new();
        for language in languages.on_demand {
            translations.insert(language, OnceLock::new());
        }
        for (language, locale) in languages.locales {
            translations.insert(language, Translation::new(locale).into());
        }
        Self {
            base: gate.base(),
            device: gate.device().cloned(),
            sender: Sender::of(&evening),
            evening,
            default_language: languages.default,
            translations,
            cache: Mutex::default(),
        }
    }

    /// Notes the events that were stored before the scorer started.
    pub fn after(self, events: &[Logged]) -> Self {
        for logged in events {
            self.sender.note(logged);
        }
        self
    }

    /// The available language that is nearest to `code`.
    pub fn language(&self, code: &str) -> &Language {
        let Ok(asked) = Language::parse(code) else {
            return &self.default_language;
        };
        for general in asked.lineage() {
            if let Some((known, _)) = self.translations.get_key_value(&general) {
                return known;
            }
        }
        &self.default_language
    }

    pub fn locale(&self, language: &Language) -> &Locale {
        &self.translation(language).locale
    }

    fn translation(&self, language: &Language) -> &Translation {
        self.translations[language].get_or_init(|| {
            let locale = Locale::built_in(language, &self.evening.tournament);
            Translation::new(Arc::new(locale))
        })
    }

    pub fn address(&self, view: View, language: &Language) -> String {
        let path = match view {
            View::Overview { scope, .. } => scope.path(),
            View::Players => "/players".to_owned(),
            View::Choose => "/who".to_owned(),
            View::Television { .. } => "/tv".to_owned(),
            View::Match(number) => format!("/matches/{number}"),
            View::Shot { number, shot } => format!("/matches/{number}/shots/{shot}"),
            View::Player(player) => format!("/players/{player}"),
            View::Finals => "/finals".to_owned(),
            View::HandOver { .. } => "/handover".to_owned(),
        };
        let address = format!("{}{path}?lang={language}", self.base);
        match view {
            View::Overview {
                page: Some(page), ..
            }
            | View::Television { page }
            | View::HandOver { page: page @ 2.. } => format!("{address}&page={page}"),
            _ => address,
        }
    }

    pub fn render(
        &self,
        scores: &Scores,
        version: &str,
        request: PageRequest,
    ) -> Result<Bytes, Diagnostic> {
        let PageRequest { language, view, .. } = request;
        let visitor = request
            .visitor
            .filter(|player| player.index() < scores.tournament.players().len());
        // Held while rendering, so that all the phones that ask after a change share one rendering.
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if cache.version != version || cache.pages.len() >= CACHED_PAGES {
            *cache = Cache {
                version: version.to_owned(),
                ..Cache::default()
            };
        }
        let shared = if request.notice.is_some() || request.content.is_some() {
            self.render_shared(scores, version, request)?
        } else {
            cached(
                &mut cache.pages,
                (language.clone(), view, request.role),
                || self.render_shared(scores, version, request),
            )?
        };
        let Some(end) = shared.end else {
            return Ok(shared.start);
        };
        let key = (language.clone(), visitor);
        let Cache {
            personal_parts,
            now,
            ..
        } = &mut *cache;
        let personal = cached(personal_parts, key, || {
            let now = now.get_or_insert_with(|| scores.now());
            self.render_personal(scores, now, language, visitor)
        })?;
        drop(cache);
        Ok([shared.start, personal, end].concat().into())
    }

    fn render_shared(
        &self,
        scores: &Scores,
        version: &str,
        request: PageRequest,
    ) -> Result<SharedPage, Diagnostic> {
        let language = request.language;
        let locale = self.locale(language);
        let opening = self.device.as_ref().map(|device| device.opening);
        let home = opening.map_or(Scope::Evening, Scope::of);
        let content = request.content.unwrap_or_else(|| {
            Views::new(scores, locale)
                .at(home)
                .content(request.view, request.role, &self.sender)
        });
        let page = PageContext {
            base: &self.base,
            address: self.address(request.view, language),
            version,
            language: language.to_string(),
            direction: language.direction(),
            languages: self.language_links(request.view, language),
            title: locale.title_of(&self.evening),
            date: locale.date_of(&self.evening),
            notice: request.notice,
            evening_id: request.evening_id,
            steps: scores.steps,
            has_finals: !scores.tournament.finals().is_empty(),
            has_entries: scores.has_entries,
            is_finished: scores.is_finished(),
            device: self.device.as_ref(),
            own_group: home.group(&scores.tournament),
        };
        let html = self.fill(language, content.template(), &Variables { page, content })?;
        let Some(split) = html.find(PERSONAL_PART) else {
            return Ok(SharedPage {
                start: html.into(),
                end: None,
            });
        };
        let html = Bytes::from(html);
        Ok(SharedPage {
            start: html.slice(..split),
            end: Some(html.slice(split + PERSONAL_PART.len()..)),
        })
    }

    fn render_personal(
        &self,
        scores: &Scores,
        now: &[Match],
        language: &Language,
        visitor: Option<PlayerId>,
    ) -> Result<Bytes, Diagnostic> {
        let views = Views::new(scores, self.locale(language));
        let variables = PersonalVariables {
            page: Links {
                base: &self.base,
                language: language.to_string(),
            },
            agenda: visitor.map(|player| views.short_agenda(player, now)),
        };
        Ok(self.fill(language, "personal.html", &variables)?.into())
    }

    fn fill(
        &self,
        language: &Language,
        template: &str,
        variables: &impl Serialize,
    ) -> Result<String, Diagnostic> {
        let template = self.translation(language).templates.get_template(template);
        template
            .and_then(|template| template.render(Serde(variables)))
            .map_err(|error| {
                Message::new("scorer-page-failed")
                    .with("cause", error.to_string())
                    .error()
            })
    }

    /// If two codes name one language, such as `no` and `nb`, only one is listed: the current one
    /// if it is either.
    fn language_links(&self, view: View, shown: &Language) -> Vec<LanguageLink> {
        let mut links: Vec<LanguageLink> = Vec::new();
        for (language, translation) in &self.translations {
            let code = language.to_string();
            let name = match translation.get() {
                Some(translation) => translation.locale.own_name(),
                None => BuiltIn::of(language).map(|built_in| built_in.name.to_owned()),
            };
            let link = LanguageLink {
                name: name.unwrap_or_else(|| code.clone()),
                code,
                address: format!("{}&remember=yes", self.address(view, language)),
            };
            match links.iter_mut().find(|earlier| earlier.name == link.name) {
                Some(earlier) if language == shown => *earlier = link,
                Some(_) => {}
                None => links.push(link),
            }
        }
        links
    }
}

fn cached<K: Eq + Hash, V: Clone>(
    cache: &mut HashMap<K, V>,
    key: K,
    make: impl FnOnce() -> Result<V, Diagnostic>,
) -> Result<V, Diagnostic> {
    if let Some(known) = cache.get(&key) {
        return Ok(known.clone());
    }
    let made = make()?;
    cache.insert(key, made.clone());
    Ok(made)
}

/// The scorer's templates, with a function `t` that formats messages in one language.
pub fn environment(locale: Arc<Locale>) -> Environment<'static> {
    let mut environment = strict_environment();
    environment.set_loader(|name| Ok(assets::template(name)));
    environment.add_function("t", move |id: &str, given: Kwargs| {
        label(&locale, id, &given)
    });
    environment
}
