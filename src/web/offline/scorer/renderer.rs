//! Makes an evening's PDFs. `frontend/site/scorer/pdfs.js` is the other end.
//!
//! A link has no fonts, logo or translations. But a kit that was set up on this device has left a copy
//! of its config's folder, under its [`KitId`], and the page passes that in with the call.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use http::{HeaderValue, StatusCode};

use super::record::Record;
use crate::base::diagnostic::{Checked, Diagnostics};
use crate::base::language::Language;
use crate::base::memory::MemoryWorld;
use crate::base::world::Folder;
use crate::config::{Config, PrintSettings};
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::i18n::Catalog;
use crate::kit::Renderer;
use crate::kit::plan::Purpose;
use crate::share::kit_id::KitId;
use crate::share::link::Link;
use crate::web::exchange;
use crate::web::offline::{Call, NewWorld, Outcome};
use crate::web::scorer::{Pdf, RenderPdf};

/// With this request header, the answer is 424 and the ids of the kits whose folder would do.
const WHICH_KIT_HEADER: &str = "sankaskepp-which-kit";
/// The response header with the texts that have a stand-in in the PDF, encoded as a form.
const STAND_INS_HEADER: &str = "sankaskepp-stand-ins";
/// The call's file that holds the kit's config.
const CONFIG: &str = "kit config";
/// The prefix of the call's files that lie beside that config.
const FOLDER: &str = "kit folder/";

pub type RendererFor<'a> = &'a dyn Fn(&Record) -> Box<dyn RenderPdf>;

/// Answers a request for a PDF. `scanned` is the kit in the page's address, and `run` answers the
/// request with a newly started scorer.
pub fn answer(
    call: &Call,
    scanned: KitId,
    new_world: NewWorld,
    run: &dyn Fn(RendererFor) -> Outcome,
) -> Outcome {
    if call.request.headers().contains_key(WHICH_KIT_HEADER) {
        return name_kits(scanned, run);
    }
    let stand_ins = Arc::new(OnceLock::new());
    let mut outcome = run(&|record| {
        let renderer = EveningRenderer::new(call, record, new_world, stand_ins.clone());
        Box::new(renderer)
    });
    let mut form = form_urlencoded::Serializer::new(String::new());
    for text in stand_ins.get().into_iter().flatten() {
        form.append_pair("text", text);
    }
    let texts = HeaderValue::try_from(form.finish()).expect("an encoded form is ASCII");
    let headers = outcome.response.headers_mut();
    headers.insert(STAND_INS_HEADER, texts);
    outcome
}

/// One id to a line, the best first: the kit with the names as they are spelt now, the one that was
/// scanned, and every other print that the evening has been opened with.
fn name_kits(scanned: KitId, run: &dyn Fn(RendererFor) -> Outcome) -> Outcome {
    let kits = RefCell::new(None);
    let outcome = run(&|record| {
        let latest = record.link();
        let now = Link::new(
            record.evening(),
            &latest.language,
            latest.page_size,
            latest.opening,
        );
        let all = [now.kit_id(), scanned].into_iter().chain(record.kit_ids());
        let ids = Vec::from_iter(all.map(|id| id.to_string())).join("\n");
        kits.replace(Some(ids));
        Box::new(NoRenderer)
    });
    match kits.into_inner() {
        Some(ids) => {
            exchange::content(StatusCode::FAILED_DEPENDENCY, exchange::PLAIN_TEXT, ids).into()
        }
        // No evening was opened, and the page says why.
        None => outcome,
    }
}

struct EveningRenderer {
    renderer: Renderer,
    /// The kit's language if it is the host's own translation, which the scorer's pages cannot ask for.
    own_language: Option<Language>,
    stand_ins: Arc<OnceLock<Vec<String>>>,
}

impl EveningRenderer {
    fn new(
        call: &Call,
        record: &Record,
        new_world: NewWorld,
        stand_ins: Arc<OnceLock<Vec<String>>>,
    ) -> Self {
        let renderer = as_set_up(call, record, new_world);
        let renderer = renderer.unwrap_or_else(|| from_link(record, new_world));
        let printed = &record.link().language;
        let is_own = !Catalog::is_built_in(printed)
            && renderer.catalog.own_languages().contains(printed)
            && renderer.locale(printed).is_ok();
        Self {
            renderer,
            own_language: is_own.then(|| printed.clone()),
            stand_ins,
        }
    }

    fn language<'a>(&'a self, asked: &'a Language) -> &'a Language {
        self.own_language.as_ref().unwrap_or(asked)
    }

    fn note_stand_ins(&self, scores: &Scores) {
        self.stand_ins
            .get_or_init(|| self.renderer.texts_with_stand_ins(scores));
    }
}

impl RenderPdf for EveningRenderer {
    fn results(&self, scores: &Scores, language: &Language) -> Checked<Pdf> {
        self.note_stand_ins(scores);
        self.renderer.results(scores, self.language(language))
    }

    fn sheets(&self, scores: &Scores, player: PlayerId, language: &Language) -> Checked<Pdf> {
        self.note_stand_ins(scores);
        self.renderer
            .sheets(scores, player, self.language(language))
    }
}

/// `None` if the call has no config, or one that does not work. The diplomas must come all the same.
fn as_set_up(call: &Call, record: &Record, new_world: NewWorld) -> Option<Renderer> {
    let text = str::from_utf8(call.files.get(CONFIG)?).ok()?;
    let mut world = MemoryWorld::default();
    for (name, bytes) in &call.files {
        if let Some(path) = name.strip_prefix(FOLDER) {
            world.files.insert(path.into(), bytes.clone());
        }
    }
    let folder = Folder {
        world: new_world(world),
        path: Some(PathBuf::new()),
    };
    let config = Config::read(CONFIG, text, folder).ok()?;
    // The copy names no language, and the default ones would have the page fetch Swedish.
    let checked = config.check_for(Purpose::Scoring, &[Language::english()]);
    let mut renderer = checked.ok()?.renderer;
    renderer.evening = record.evening();
    Some(renderer)
}

/// With the built-in fonts and languages, and no logo.
fn from_link(record: &Record, new_world: NewWorld) -> Renderer {
    let print_settings = PrintSettings {
        page_size: record.link().page_size,
        ..PrintSettings::default()
    };
    let world = new_world(MemoryWorld::default());
    Renderer::built_in(record.evening(), print_settings, world)
}

/// For every request that makes no PDF.
pub struct NoRenderer;

impl RenderPdf for NoRenderer {
    fn results(&self, _: &Scores, _: &Language) -> Checked<Pdf> {
        Err(Diagnostics::default())
    }

    fn sheets(&self, _: &Scores, _: PlayerId, _: &Language) -> Checked<Pdf> {
        Err(Diagnostics::default())
    }
}
