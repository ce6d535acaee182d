//! The parts of the page that appear only when it runs in a browser with no server.

use std::path::Path;

use serde::Serialize;

use super::browser_code::Home;
use super::browser_files::{named_files, template_path};
use super::draft::Draft;
use super::{SetupApp, browser_kit_copy};
use crate::i18n::Catalog;
use crate::share::link::Opening;

#[derive(Serialize)]
pub struct BrowserView {
    home: Home,
    /// The files that the config names, and that the host has not handed over.
    missing: Vec<String>,
    /// The files that must be kept beside a downloaded config.
    companions: Vec<String>,
    /// The translations and the template.
    wordings: Vec<String>,
    /// The fragment that opens the evening in the scorer, with every name.
    evening: Option<String>,
    /// See [`browser_kit_copy`].
    kit_copy: Option<String>,
}

impl SetupApp {
    pub(super) fn browser_view(&self, draft: &Draft) -> Option<BrowserView> {
        let browser = self.workspace.browser()?;
        let folder = self.workspace.folder();
        let name_of = |path: &Path| path.display().to_string();
        let (mut missing, mut companions) = (Vec::new(), Vec::new());
        for file in named_files(draft) {
            if folder.world.exists(&file.path) {
                companions.push(name_of(&file.path));
            } else {
                missing.push(name_of(&file.path));
            }
        }

        let catalog = Catalog::beside(&folder);
        let languages = catalog.own_languages();
        let own_files = languages.iter().filter_map(|own| catalog.own_file(own));
        let mut wordings: Vec<String> = own_files.map(name_of).collect();
        if folder.world.exists(&template_path()) {
            wordings.push(name_of(&template_path()));
        }
        companions.extend(wordings.iter().cloned());

        let kit = draft.kit.as_ref().filter(|_| draft.is_printable);
        let link = kit.map(|kit| kit.plan.link(Opening::Overview, &kit.printout.language));
        let kit_id = link.as_ref().map(|link| link.kit_id());
        let kit_copy = kit_id.map(|id| browser_kit_copy::as_json(draft, id, &wordings));
        Some(BrowserView {
            home: Home::of(browser),
            missing,
            companions,
            wordings,
            evening: link.map(|link| link.to_string()),
            kit_copy,
        })
    }
}
