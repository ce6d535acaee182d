//! The pages that are shown when no evening is open: the list of evenings, and errors.

use std::sync::Arc;

use http::StatusCode;
use minijinja::value::Serde;
use serde::Serialize;

use super::evening_id::EveningId;
use super::fragment::START;
use super::record::Record;
use crate::base::language::Language;
use crate::base::limits;
use crate::game::Tournament;
use crate::game::scores::Scores;
use crate::i18n::{BuiltIn, Locale};
use crate::web::offline::Call;
use crate::web::scorer::sender;
use crate::web::{Response, exchange, scorer};

const NAMES_SHOWN: usize = 6;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Page {
    Start {
        evenings: Vec<Listed>,
    },
    /// A scanned code may mean a stored evening, or a new one.
    Which {
        choices: Vec<Choice>,
        new: Summary,
    },
    LinkDamaged,
    LinkOversized,
    LinkNewer,
    RecordDamaged {
        id: String,
    },
    RecordNewer,
    FileForeign,
    FileDamaged,
    FileOversized,
    FileNewer,
    /// The file is a hand-over with no link, for a kit that the phone does not have.
    FileNoEvening,
    /// The phone has entries that a file lacks.
    FileQuestion {
        own: Box<Listed>,
        saved: Summary,
        /// The review of the file's results, if it also has entries that the phone lacks.
        review: Option<String>,
        /// For the form that opens it as a separate evening.
        file: String,
    },
}

#[derive(Serialize)]
pub struct Choice {
    pub summary: Summary,
    /// The address that gives the evening the scanned code's names and title.
    pub adopt: Option<String>,
}

/// An evening that is stored on the phone.
#[derive(Serialize)]
pub struct Listed {
    pub id: String,
    /// `None` if it cannot be read.
    pub summary: Option<Summary>,
}

#[derive(Serialize)]
pub struct Summary {
    pub address: String,
    title: String,
    date: Option<String>,
    /// When play began.
    when: Option<String>,
    names: String,
    played: usize,
    total: usize,
    entries: usize,
    #[serde(skip)]
    pub changed: u64,
}

impl Summary {
    pub fn of(
        call: &Call,
        id: EveningId,
        record: &Record,
        scores: &Scores,
        locale: &Locale,
    ) -> Self {
        let players = scores.named_players();
        let mut names = Vec::new();
        for player in players.iter().take(NAMES_SHOWN) {
            names.push(locale.player(&players, player.id));
        }
        if players.len() > NAMES_SHOWN {
            names.push("…".to_owned());
        }
        let matches = scores.known_matches();
        let over = matches.filter(|matchup| !scores.status(matchup).is_open());
        let evening = record.evening();
        let began = record
            .began
            .map(|began| began.or_in_zone(super::utc_offset(call)));
        Self {
            address: format!("{}?lang={}", id.base(record.link()), locale.language),
            when: began.map(|began| sender::when(began, locale)),
            title: locale.title_of(&evening),
            date: locale.date_of(&evening),
            names: names.join(", "),
            played: over.count(),
            total: scores.tournament.match_count(),
            entries: record.entries().count(),
            changed: record.changed,
        }
    }
}

#[derive(Serialize)]
struct Variables<'a> {
    page: &'a Page,
    start: &'static str,
    language: String,
    languages: Vec<LanguageLink>,
    most_bytes: usize,
}

#[derive(Serialize)]
struct LanguageLink {
    code: &'static str,
    name: &'static str,
}

/// `language` must be a built-in one.
pub fn locale(language: &Language) -> Locale {
    Locale::built_in(language, &Tournament::standard())
}

pub fn show(page: &Page, language: &Language) -> Response {
    let mut languages = Vec::new();
    for built_in in BuiltIn::all() {
        languages.push(LanguageLink {
            code: built_in.tag,
            name: built_in.name,
        });
    }
    let variables = Variables {
        page,
        start: START,
        language: language.to_string(),
        languages,
        most_bytes: limits::SAVED_EVENING_BYTES,
    };
    let status = match page {
        Page::Start { .. } | Page::Which { .. } => StatusCode::OK,
        Page::FileQuestion { .. } => StatusCode::CONFLICT,
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    };
    let templates = scorer::environment(Arc::new(locale(language)));
    let template = templates.get_template("start.html");
    match template.and_then(|template| template.render(Serde(&variables))) {
        Ok(html) => exchange::content(status, exchange::HTML, html),
        Err(error) => exchange::content(
            StatusCode::INTERNAL_SERVER_ERROR,
            exchange::PLAIN_TEXT,
            error.to_string(),
        ),
    }
}
