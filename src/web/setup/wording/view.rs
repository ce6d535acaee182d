//! What the editor's template is given, and the response that carries it.

use http::StatusCode;
use serde::Serialize;

use super::entry_view::{Entries, EntryView};
use super::scene::Scene;
use super::sheets::{KitSheets, List, Sheet};
use crate::base::language::Language;
use crate::i18n::editing::Messages;
use crate::i18n::{Catalog, Progress};
use crate::kit::Part;
use crate::kit::sentences::WordedSheet;
use crate::typeset::layout::Print;
use crate::typeset::svg;
use crate::web::exchange::{self, Response};
use crate::web::setup::SetupApp;
use crate::web::setup::notes::Note;
use crate::web::setup::words::host_language;

#[derive(Serialize)]
struct Answer {
    html: String,
    /// The sheet's pages, as SVG.
    pages: Vec<String>,
}

#[derive(Serialize)]
struct View<'a> {
    is_translating: bool,
    is_in_browser: bool,
    language: Option<LanguageView>,
    source: LanguageView,
    /// The languages that the host has files for, which a browser may have no name for.
    own_languages: Vec<String>,
    file: String,
    has_file: bool,
    sheet: &'static str,
    sheets: Vec<Count>,
    goals: Vec<Count>,
    /// Errors that belong to no field.
    errors: Vec<Note>,
    entries: Vec<EntryView>,
    pages: Vec<PageView<'a>>,
    rules_are_long: bool,
    focus: Option<&'a str>,
}

#[derive(Serialize)]
struct LanguageView {
    code: String,
    direction: &'static str,
}

/// How much is translated of something.
#[derive(Serialize)]
struct Count {
    name: &'static str,
    translated: usize,
    total: usize,
}

/// Measures are in hundredths of a point.
#[derive(Serialize)]
struct PageView<'a> {
    width: i32,
    height: i32,
    spots: Vec<Spot<'a>>,
}

/// Where a line of a message stands.
#[derive(Serialize)]
struct Spot<'a> {
    id: &'a str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
}

impl SetupApp {
    pub(super) fn show_wording(&self, scene: &Scene, page_language: &Language) -> Response {
        let view = self.wording_view(scene, page_language);
        let html = match self.words().render(page_language, "wording.html", &view) {
            Ok(html) => html,
            Err(error) => {
                let status = StatusCode::INTERNAL_SERVER_ERROR;
                return exchange::content(status, exchange::PLAIN_TEXT, format!("{error:#}"));
            }
        };
        let pages = scene
            .proof
            .sheet
            .iter()
            .flat_map(|sheet| &sheet.printout.pages);
        let pages = pages.map(svg::page).collect();
        exchange::json(StatusCode::OK, &Answer { html, pages })
    }

    fn wording_view<'a>(&self, scene: &'a Scene, page_language: &Language) -> View<'a> {
        let Scene {
            subject,
            language,
            proof,
            ..
        } = *scene;
        let spoken = host_language(page_language);
        let messages = Messages::new(&proof.catalog, language, &proof.text, &subject.source);
        let entries = Entries::new(scene, &messages, spoken);
        let progress = subject
            .is_translating
            .then(|| Progress::of(&proof.catalog, language));
        let count = |name, ids: Vec<&str>| Count::of(name, &ids, progress.as_ref());
        let lists = &scene.sheets.lists;
        let saved = Catalog::beside(&self.workspace.folder());
        let path = saved.own_path(language);
        View {
            is_translating: subject.is_translating,
            is_in_browser: self.workspace.browser().is_some(),
            language: subject.language.as_ref().map(LanguageView::of),
            source: LanguageView::of(&subject.source),
            own_languages: saved
                .own_languages()
                .iter()
                .map(Language::to_string)
                .collect(),
            file: format!(
                "{}/{}",
                Catalog::FOLDER,
                path.file_name().unwrap_or_default().display()
            ),
            has_file: saved.own_file(language).is_some(),
            sheet: subject.sheet.name(),
            sheets: Vec::from_iter(
                lists
                    .iter()
                    .map(|list| count(list.sheet.name(), list.ids().collect())),
            ),
            goals: Vec::from_iter(goals(scene.sheets).map(|(name, ids)| count(name, ids))),
            errors: entries.errors_elsewhere(),
            entries: entries.in_view(),
            pages: proof.sheet.as_ref().map(pages_of).unwrap_or_default(),
            rules_are_long: rules_are_long(scene),
            focus: scene.focus.as_deref(),
        }
    }
}

impl LanguageView {
    fn of(language: &Language) -> Self {
        Self {
            code: language.to_string(),
            direction: language.direction(),
        }
    }
}

impl Count {
    fn of(name: &'static str, ids: &[&str], progress: Option<&Progress>) -> Self {
        let left = progress.map_or(0, |progress| progress.completeness_of(ids).left());
        Self {
            name,
            translated: ids.len() - left,
            total: ids.len(),
        }
    }
}

/// What somebody may want to print or use, each with the messages that it takes.
fn goals(sheets: &KitSheets) -> [(&'static str, Vec<&str>); 4] {
    let ids_of = |sheet: Sheet| {
        sheets
            .list_named(sheet.name())
            .into_iter()
            .flat_map(List::ids)
    };
    let first = &sheets.lists[0];
    let in_kit = Vec::from_iter(sheets.ids_in_kit());
    let paper = in_kit
        .iter()
        .copied()
        .chain(ids_of(Sheet::RestOfPaper))
        .collect();
    [
        (first.sheet.name(), first.ids().collect()),
        ("kit", in_kit),
        ("paper", paper),
        (Sheet::Scorer.name(), ids_of(Sheet::Scorer).collect()),
    ]
}

fn pages_of(sheet: &WordedSheet) -> Vec<PageView<'_>> {
    let mut pages = Vec::new();
    for page in &sheet.printout.pages {
        pages.push(PageView {
            width: page.frame.width.to_hundredths(),
            height: page.frame.height.to_hundredths(),
            spots: Vec::new(),
        });
    }
    for sentence in &sheet.sentences {
        for place in &sentence.places {
            pages[place.page].spots.push(Spot {
                id: &sentence.id,
                x: place.corner.x.to_hundredths(),
                y: place.corner.y.to_hundredths(),
                width: place.size.width.to_hundredths(),
                height: place.size.height.to_hundredths(),
            });
        }
    }
    pages
}

/// In large print, they are meant to take several pages.
fn rules_are_long(scene: &Scene) -> bool {
    let pages = scene
        .proof
        .sheet
        .as_ref()
        .map_or(0, |sheet| sheet.printout.pages.len());
    scene.subject.sheet == Sheet::Printed(Part::Rules)
        && scene.kit.plan.print_settings().print() == Print::Standard
        && pages > 1
}
