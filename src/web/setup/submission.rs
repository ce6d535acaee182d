//! Handles one submission of the form: runs its action, makes a config of it, lays the kit out,
//! and saves if that was asked for.

mod undoable;

use std::sync::Arc;

use super::draft::Draft;
use super::form::Form;
use super::history::History;
use super::kit::{Kit, Recipe};
use super::occasion::Occasion;
use super::saved_config::{SavedConfig, VERSION_FIELD};
use super::scoring::STOP;
use super::{SetupApp, changes, games, mixing};
use crate::base::decoding;
use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::config::as_typed::TypedKeys;
use crate::config::edit;

/// The object of `save` when a tournament's sheets are about to be printed or downloaded.
const FOR_PAPER: &str = "paper";

impl SetupApp {
    pub(super) fn fresh_draft(&self, language: Language) -> Draft {
        let saved = self.read_saved();
        let mut draft = Draft::new(saved.form.clone(), saved, language);
        self.open_list(&mut draft);
        self.follow_best_fit(&mut draft);
        self.keep_mixed(&mut draft);
        History::default().store(&mut draft.form);
        self.edit(&mut draft);
        self.lay_out(&mut draft, false);
        self.refuse_unread_names(&mut draft);
        draft
    }

    pub(super) fn posted_draft(&self, form: Form, language: Language) -> Draft {
        let action = form.get("action").to_owned();
        let (verb, object) = action.split_once(':').unwrap_or((&action, ""));
        let current = self.read_saved();
        let mut draft = self.draft_of(form, &current, language);
        games::follow_occasion(&mut draft.form);
        let (history, has_new_files) = self.act_undoably(&mut draft, verb, object, current);
        // A dropped file may have ended the duel.
        games::follow_occasion(&mut draft.form);
        self.follow_best_fit(&mut draft);
        self.keep_mixed(&mut draft);
        history.store(&mut draft.form);
        if verb == "save" && object == FOR_PAPER && !draft.is_duel() {
            let language = self.default_kit_language(&draft);
            keep_printed_language(&mut draft, &language);
        }
        self.edit(&mut draft);
        let is_saving = verb == "save" || (verb == "scorer" && object != STOP);
        // A save may be followed by printing, so it reads the translations and pictures again.
        self.lay_out(&mut draft, !is_saving && !has_new_files);
        self.refuse_unread_names(&mut draft);
        // A duel may be printed in the middle of a tournament, whose game must stay as it is.
        if is_saving && !draft.is_duel() && !self.must_confirm_loss_of_scores(&draft) {
            self.save(&mut draft);
        }
        if verb == "scorer" {
            self.control_scorer(&mut draft, object);
        }
        self.store_used_files(&draft);
        draft
    }

    /// The form is compared with the version of the file that it was filled from.
    fn draft_of(&self, form: Form, current: &Arc<SavedConfig>, language: Language) -> Draft {
        let is_outdated = form.get(VERSION_FIELD) != current.id;
        let saved = self.saved_configs.get(form.get(VERSION_FIELD));
        let mut draft = Draft::new(form, saved.unwrap_or_else(|| current.clone()), language);
        if is_outdated {
            draft.newer = Some(current.clone());
        }
        self.kits.skip_past(draft.form.get("kit"));
        self.open_list(&mut draft);
        draft
    }

    pub(super) fn keep_mixed(&self, draft: &mut Draft) {
        if let Some(reading) = self.lists.reading(&draft.form) {
            mixing::follow_format(&mut draft.form, &reading);
        }
    }

    pub(super) fn edit(&self, draft: &mut Draft) {
        let changes = changes::between(&draft.saved, &draft.form, &self.lists);
        if changes.is_empty() {
            draft.text = Some(draft.saved.text.clone());
            return;
        }
        match edit::apply(&self.workspace.config_name(), &draft.saved.text, &changes) {
            Ok(text) => draft.text = Some(text),
            Err(error) => draft.report(None, error),
        }
        // The file already has this text: it was saved, but the response never reached the page.
        if let Some(newer) = draft.newer.clone()
            && newer.is_readable()
            && draft.text.as_ref() == Some(&newer.text)
        {
            draft.mark_saved_as(newer);
        }
    }

    /// `None` if the form's changes could not be made in the config.
    pub(super) fn recipe(&self, draft: &Draft) -> Option<Recipe> {
        let chosen = Language::parse(draft.form.get("language"));
        Some(Recipe {
            config: self.with_default_scorer(draft.text.clone()?, &draft.form),
            language: chosen.unwrap_or_else(|_| self.default_kit_language(draft)),
            occasion: Occasion::of(&draft.form),
        })
    }

    fn lay_out(&self, draft: &mut Draft, may_reuse: bool) {
        let occasion = Occasion::of(&draft.form);
        let last = self.kits.get(draft.form.get("kit"));
        draft.kit = last.filter(|kit| kit.recipe.occasion == occasion);
        let Some(recipe) = self.recipe(draft) else {
            return;
        };
        let config = recipe.config.clone();
        let laid_out = match &draft.kit {
            Some(kit) if may_reuse && kit.recipe == recipe => Ok(kit.clone()),
            _ => Kit::lay_out(&*self.workspace, self.kits.new_id(), recipe)
                .map(|kit| self.kits.keep(&kit.id.clone(), kit)),
        };
        match laid_out {
            Ok(kit) => {
                self.place(draft, &config, &kit.warnings);
                if !draft.is_duel()
                    && let Some(warning) = self.disagreement_with_scores(&kit.plan)
                {
                    draft.report(None, warning);
                }
                (draft.kit, draft.is_printable) = (Some(kit), true);
            }
            Err(errors) => self.place(draft, &config, &errors),
        }
    }

    /// Reports each diagnostic under the key that its position in `config` belongs to.
    fn place(&self, draft: &mut Draft, config: &str, diagnostics: &Diagnostics) {
        let keys = TypedKeys::of(&decoding::normalised(config));
        let config_name = self.workspace.config_name();
        let list_name = keys.get("players").and_then(|players| players.get("file"));
        let list_name = list_name.map(|name| name.text());
        for diagnostic in diagnostics.iter() {
            let key = match (diagnostic.file(), diagnostic.position(), &list_name) {
                (Some(file), Some(position), _) if file == config_name => keys.key_at(position),
                (Some(file), _, Some(list)) if file.ends_with(list) => Some("players"),
                _ => None,
            };
            draft.report(key, diagnostic.clone());
        }
    }

    /// Nothing is printed while the box or a dropped list has names that could not be taken.
    fn refuse_unread_names(&self, draft: &mut Draft) {
        if draft.is_duel() {
            return;
        }
        if let Some(faults) = self.lists.refusal_of_typed(&draft.form) {
            for fault in faults.iter() {
                draft.report(Some("players"), fault.clone());
            }
            draft.is_printable = false;
        }
        if self.lists.is_waiting(&draft.form) {
            draft.is_printable = false;
        }
    }

    /// A draft with errors is not saved, so a saved file can always be printed.
    pub(super) fn save(&self, draft: &mut Draft) {
        let may_save = draft.is_printable && draft.newer.is_none() && draft.saved.is_readable();
        let Some(text) = draft
            .text
            .clone()
            .filter(|_| may_save && draft.has_changes())
        else {
            return;
        };
        match self
            .workspace
            .save_config(draft.saved.bytes.as_deref(), &text)
        {
            Ok(()) => draft.mark_saved_as(self.read_saved()),
            Err(error) => draft.report(None, error),
        }
    }
}

/// Until something is printed, the kit's language may follow the browser's. From then on the config
/// holds it, so that the scorer and a replacement sheet agree with the paper.
fn keep_printed_language(draft: &mut Draft, default: &Language) {
    let default = default.to_string();
    if draft.saved.languages.is_empty() && !draft.form.has("language") {
        draft.form.set("language", default.as_str());
    }
    let printed = draft.form.get_or("language", &default).to_owned();
    draft.form.set(changes::PRINTED_LANGUAGE, printed);
}
