//! What the page's templates are given.

use std::collections::BTreeMap;

use serde::Serialize;

use super::browser_view::BrowserView;
use super::draft::Draft;
use super::draw::DrawButtons;
use super::evenings::SuggestionButtons;
use super::form::GuestRow;
use super::history::{History, UndoView};
use super::kit::Kit;
use super::list_view::ListView;
use super::mixing::MixView;
use super::notes::Notes;
use super::occasion::DUEL_KEYS;
use super::printed::PrintedView;
use super::saved_config::VERSION_FIELD;
use super::scoring::Scoring;
use super::words::{LanguageName, host_language};
use super::{SetupApp, changes, games, lists};
use crate::config::PageSize;
use crate::game::{Game, PlayerId, Points, pace};
use crate::guest_list::Doubt;

#[derive(Serialize)]
pub struct View<'a> {
    path_prefix: &'a str,
    language: String,
    direction: &'static str,
    page_languages: Vec<LanguageName>,
    kit_languages: Vec<LanguageName>,
    file: File<'a>,
    fields: &'a BTreeMap<String, String>,
    standard: BTreeMap<&'static str, String>,
    guests: Vec<GuestView<'a>>,
    list: Option<ListView>,
    draw: DrawButtons,
    mix: MixView,
    undo: Option<UndoView>,
    can_switch_list: bool,
    evenings: Option<SuggestionButtons>,
    is_duel: bool,
    game: &'static str,
    fonts: Vec<String>,
    notes: Notes,
    preview: Option<Preview>,
    printed: Option<PrintedView>,
    scoring: Option<Scoring>,
    browser: Option<BrowserView>,
    is_printable: bool,
    focus: Option<&'a str>,
}

#[derive(Serialize)]
struct File<'a> {
    name: String,
    /// The id of the saved version that the form was filled from.
    id: &'a str,
    state: FileState,
    has_changes: bool,
    /// Whether the browser should ask before the page is closed.
    has_work_to_lose: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum FileState {
    Absent,
    Saved,
    Unsaved,
    ChangedMeanwhile,
    Unreadable,
}

#[derive(Serialize)]
struct GuestView<'a> {
    #[serde(flatten)]
    row: &'a GuestRow,
    letter: String,
    /// From 1, if this guest is the first of a group.
    starts_group: Option<usize>,
    is_doubted: bool,
}

#[derive(Serialize)]
struct Preview {
    id: String,
    language: String,
    is_letter: bool,
    /// What each page is, where that is known.
    pages: Vec<Option<String>>,
    players: Vec<PlayerView>,
    sheets: usize,
    matches: usize,
    minutes: usize,
    is_duplex: bool,
}

#[derive(Serialize)]
struct PlayerView {
    letter: String,
    name: Option<String>,
}

impl SetupApp {
    pub(super) fn view<'a>(&'a self, draft: &'a Draft) -> View<'a> {
        let (form, language) = (&draft.form, host_language(&draft.language));
        let reading = self.lists.reading(form);
        let typed = self.lists.read_field(form, lists::DOUBTED_FIELD);
        let history = History::of(form);
        let mut notes = Notes::of(draft, language);
        let mut doubts = Vec::new();
        for reading in reading.iter().chain(&typed) {
            doubts.extend(lists::open_doubts(reading, &form.guests));
        }
        // A list's errors are settled once the host has ticked its rows by hand.
        if !self.lists.is_waiting(form) {
            doubts.retain(|doubt| !doubt.diagnostic.is_error());
        }
        for doubt in &doubts {
            notes.add_doubt(&doubt.diagnostic, language);
        }
        View {
            path_prefix: &self.path_prefix,
            language: draft.language.to_string(),
            direction: draft.language.direction(),
            page_languages: self.words().page_languages(),
            kit_languages: self.words().kit_languages(),
            file: self.file(draft),
            fields: form.fields(),
            standard: standard_values(),
            guests: guests(draft, &doubts),
            draw: DrawButtons::of(&form.guests),
            mix: match &reading {
                Some(reading) => MixView::of(form, reading),
                None => MixView::default(),
            },
            undo: history.view(form),
            can_switch_list: history.last_outcome().is_some_and(|outcome| {
                outcome.can_switch && self.lists.get(&outcome.selection.list).is_some()
            }),
            list: self.list_view(draft),
            evenings: self.evenings(draft),
            is_duel: draft.is_duel(),
            game: games::chosen(form),
            fonts: form.lines("fonts"),
            notes,
            preview: draft.kit.as_deref().map(preview),
            printed: self.printed_view(draft),
            scoring: self.scoring(draft).filter(|_| !draft.is_duel()),
            browser: self.browser_view(draft),
            is_printable: draft.is_printable,
            focus: draft.focus.as_deref(),
        }
    }

    fn file<'a>(&self, draft: &'a Draft) -> File<'a> {
        let state = if !draft.newer.as_ref().unwrap_or(&draft.saved).is_readable() {
            FileState::Unreadable
        } else if draft.newer.is_some() {
            FileState::ChangedMeanwhile
        } else if !draft.is_saved() {
            FileState::Unsaved
        } else if draft.saved.bytes.is_some() {
            FileState::Saved
        } else {
            FileState::Absent
        };
        File {
            name: self.workspace.config_name(),
            id: if draft.newer.is_some() {
                draft.form.get(VERSION_FIELD)
            } else {
                &draft.saved.id
            },
            state,
            has_changes: draft.has_changes(),
            has_work_to_lose: self.has_work_to_lose(draft),
        }
    }

    /// A duel's game is never saved, but what was typed for a tournament may still be waiting.
    fn has_work_to_lose(&self, draft: &Draft) -> bool {
        if !draft.is_duel() {
            return draft.has_changes();
        }
        let changes = changes::between(&draft.saved, &draft.form, &self.lists);
        changes
            .iter()
            .any(|change| !DUEL_KEYS.contains(&change.key))
    }
}

fn standard_values() -> BTreeMap<&'static str, String> {
    let (game, points) = (Game::STANDARD, Points::STANDARD);
    BTreeMap::from([
        ("columns", game.grid.columns.to_string()),
        ("rows", game.grid.rows.to_string()),
        ("targets", game.targets.to_string()),
        ("shots", game.shots.to_string()),
        ("win", points.win.to_string()),
        ("draw", points.draw.to_string()),
        ("loss", points.loss.to_string()),
    ])
}

fn guests<'a>(draft: &'a Draft, doubts: &[&Doubt]) -> Vec<GuestView<'a>> {
    let mut guests = Vec::new();
    for (index, row) in draft.form.guests.iter().enumerate() {
        guests.push(GuestView {
            row,
            letter: PlayerId(index).to_string(),
            starts_group: group_started_by(draft, index),
            is_doubted: doubts.iter().any(|doubt| doubt.names.contains(&row.name)),
        });
    }
    guests
}

fn group_started_by(draft: &Draft, index: usize) -> Option<usize> {
    let tournament = &draft.kit.as_ref()?.plan.tournament();
    let players = tournament.players();
    if !tournament.format.has_groups() || players.len() != draft.form.guests.len() {
        return None;
    }
    let group = players[index].group;
    (index == 0 || players[index - 1].group != group).then_some(group)
}

fn preview(kit: &Kit) -> Preview {
    let tournament = kit.plan.tournament();
    let players = tournament.players().iter().map(|player| PlayerView {
        letter: player.id.to_string(),
        name: player.name.clone(),
    });
    Preview {
        id: kit.id.clone(),
        language: kit.printout.language.to_string(),
        is_letter: kit.plan.print_settings().page_size == PageSize::Letter,
        pages: kit
            .printout
            .pages
            .iter()
            .map(|page| page.bookmark.clone())
            .collect(),
        players: players.collect(),
        sheets: kit.sheets(),
        matches: tournament.match_count(),
        minutes: pace::evening_minutes(tournament),
        is_duplex: kit.printout.duplex,
    }
}
