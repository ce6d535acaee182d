//! The page on which the host sets up the evening.
//!
//! The form holds the whole draft, and is posted at each change. `filling` fills it from the config
//! file (`saved_config`), and `changes` finds the keys that the host has changed since.
//! `submission` applies those to the config's text and lays out a `kit`. The response is the whole
//! page again (`view`).
//!
//! The kit's words are changed in `wording`, which has a route of its own.
//!
//! A guest list is merged into the form's guests by `update`, against its `baseline`.
//!
//! Depends on `base`, `game`, `guest_list`, `config`, `rules`, `i18n`, `template`, `typeset`,
//! `share`, `kit`, `suggest` and the rest of `web`.

mod actions;
mod assets;
mod baseline;
mod browser_code;
mod browser_files;
mod browser_kit_copy;
mod browser_view;
mod changes;
mod downloads;
mod draft;
mod draw;
mod dropped;
mod dropped_kind;
mod earlier_evenings;
mod evenings;
mod filling;
mod form;
mod games;
#[cfg(not(target_family = "wasm"))]
pub mod gate;
mod history;
mod kit;
mod list_actions;
mod list_source;
mod list_view;
mod lists;
mod mixing;
mod names;
mod notes;
mod occasion;
mod printed;
mod recent;
mod remedies;
mod routes;
mod saved_config;
mod scoring;
mod submission;
#[cfg(test)]
pub mod tests;
mod update;
mod upload;
mod versions;
mod view;
mod wording;
mod words;
pub mod workspace;

use std::sync::{Arc, Mutex, PoisonError};

use draft::Draft;
use kit::Kit;
use lists::Lists;
use recent::Recent;
use saved_config::SavedConfig;
use upload::Upload;
use wording::KitSheets;
use words::Words;
use workspace::{Reach, Workspace};

/// Enough for a few tabs. The last good kit of each is used at every post, and so stays.
const KITS_KEPT: usize = 4;
const SAVED_CONFIGS_KEPT: usize = 16;
const UPLOADS_KEPT: usize = 2;
const OFFERS_KEPT: usize = 8;

pub struct SetupApp {
    workspace: Arc<dyn Workspace>,
    /// The path that the page is served under: a slash and the token.
    path_prefix: String,
    words: Mutex<Arc<Words>>,
    saved_configs: Recent<SavedConfig>,
    kits: Recent<Kit>,
    uploads: Recent<Upload>,
    offers: Recent<evenings::Found>,
    kit_sheets: Recent<KitSheets>,
    /// Held from reading a translation to saving it.
    editing: Mutex<()>,
    trials: printed::Trials,
    /// Who could reach the scorer when this page last started it.
    last_reach: Mutex<Option<Reach>>,
    lists: Lists,
}

impl SetupApp {
    pub fn new(workspace: Arc<dyn Workspace>, token: &str) -> Self {
        Self {
            path_prefix: format!("/{token}"),
            words: Mutex::new(Arc::new(Words::beside(&workspace.folder()))),
            workspace,
            saved_configs: Recent::new(SAVED_CONFIGS_KEPT),
            kits: Recent::new(KITS_KEPT),
            uploads: Recent::new(UPLOADS_KEPT),
            offers: Recent::new(OFFERS_KEPT),
            kit_sheets: Recent::new(KITS_KEPT),
            editing: Mutex::default(),
            trials: printed::Trials::default(),
            last_reach: Mutex::default(),
            lists: Lists::new(),
        }
    }

    fn words(&self) -> Arc<Words> {
        self.words
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Call this after a translation or the template has been added or removed.
    fn reload_translations(&self, draft: &mut Draft) {
        self.reload_words();
        draft.language = self.words().choose(&draft.language.to_string());
    }

    fn reload_words(&self) {
        let words = Arc::new(Words::beside(&self.workspace.folder()));
        *self.words.lock().unwrap_or_else(PoisonError::into_inner) = words;
    }
}
