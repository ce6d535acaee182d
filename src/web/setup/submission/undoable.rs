//! Runs a submission's action, and records what it changed as a step to undo.

use std::sync::Arc;

use crate::web::setup::draft::Draft;
use crate::web::setup::form::Form;
use crate::web::setup::history::History;
use crate::web::setup::list_actions::SWITCH;
use crate::web::setup::saved_config::SavedConfig;
use crate::web::setup::{SetupApp, changes};

impl SetupApp {
    /// Returns the history with the new step, and whether the action brought new files.
    pub(super) fn act_undoably(
        &self,
        draft: &mut Draft,
        verb: &str,
        object: &str,
        current: Arc<SavedConfig>,
    ) -> (History, bool) {
        let mut history = History::of(&draft.form);
        history.record_typing(&draft.form);
        let saved_before = draft.saved.clone();
        let mut before = draft.form.clone();
        // With nothing to take back, reading a newer list is a merge, which says who comes and goes.
        let is_merge = verb == "reload"
            && saved_before.list_replaced_in(&current).is_some()
            && self.changed_keys(&saved_before, &before).is_empty();
        let verb = if is_merge { "merge" } else { verb };

        let has_new_files = self.act_on_files(draft, verb, object);
        match verb {
            _ if has_new_files => {}
            "undo" => draft.focus = history.undo(&mut draft.form),
            SWITCH => before = self.switch_list(draft, &mut history),
            "reload" => draft.start_from(current),
            "merge" => self.merge(draft, current),
            _ if self.act_on_printed(draft, verb, object) => {}
            _ => self.act(draft, verb, object),
        }
        self.open_list(draft);

        let has_other_config = draft.saved.id != saved_before.id && draft.outcome.is_none();
        if has_other_config {
            history = History::default();
        }
        if verb == "reload" {
            history.record_reload(&before, &self.changed_keys(&saved_before, &before));
            draft.focus = Some("undo".to_owned());
        } else if let Some(outcome) = draft.outcome.take() {
            history.record_list(outcome, &before);
        } else if verb != "undo" && !has_other_config {
            history.record_action(verb, object, &before, &draft.form);
        }
        (history, has_new_files)
    }

    fn changed_keys(&self, saved: &SavedConfig, form: &Form) -> Vec<&'static str> {
        let changes = changes::between(saved, form, &self.lists);
        changes.iter().map(|change| change.key).collect()
    }

    /// Undoes the last list and takes it the other way. Returns the form as it was in between.
    fn switch_list(&self, draft: &mut Draft, history: &mut History) -> Form {
        let last = history.last_outcome().cloned();
        let Some(guessed) = last.filter(|last| self.lists.get(&last.selection.list).is_some())
        else {
            return draft.form.clone();
        };
        history.undo(&mut draft.form);
        let without_list = draft.form.clone();
        self.take_other_way(draft, &guessed);
        without_list
    }
}
