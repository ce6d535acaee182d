//! The state of the page during one request: the form, and the config and kit made from it.

use std::sync::Arc;

use super::baseline::Baselines;
use super::form::Form;
use super::kit::Kit;
use super::occasion::{self, Occasion};
use super::saved_config::SavedConfig;
use super::update::Outcome;
use super::{SetupApp, changes, filling, games};
use crate::base::diagnostic::{Diagnostic, Diagnostics};
use crate::base::language::Language;

/// Fields that belong to the page and not to the config. They are kept when the file is read again.
const PAGE_FIELDS: [&str; 4] = [occasion::FIELD, "page_language", "new_names", "kit"];

pub struct Draft {
    pub form: Form,
    pub saved: Arc<SavedConfig>,
    /// The language of the page, which may differ from the kit's.
    pub language: Language,
    /// The config with the form's changes. `None` if they could not be made.
    pub text: Option<String>,
    /// This draft's kit, or the last good one if the draft has errors.
    pub kit: Option<Arc<Kit>>,
    /// Whether `kit` is the draft's own.
    pub is_printable: bool,
    /// The file as it is now, if that is no longer `saved`.
    pub newer: Option<Arc<SavedConfig>>,
    pub findings: Vec<Finding>,
    /// Why the scorer did not start.
    pub scorer_faults: Diagnostics,
    /// The id of the element that is to have the keyboard's focus.
    pub focus: Option<String>,
    /// What reading a guest list did, if the host should be told.
    pub outcome: Option<Outcome>,
}

/// A diagnostic, and the config key beside whose field it is shown.
pub struct Finding {
    pub key: Option<&'static str>,
    pub diagnostic: Diagnostic,
}

impl Draft {
    pub fn new(form: Form, saved: Arc<SavedConfig>, language: Language) -> Self {
        Self {
            form,
            saved,
            language,
            text: None,
            kit: None,
            is_printable: false,
            newer: None,
            findings: Vec::new(),
            scorer_faults: Diagnostics::default(),
            focus: None,
            outcome: None,
        }
    }

    pub fn report(&mut self, key: Option<&'static str>, diagnostic: Diagnostic) {
        self.findings.push(Finding { key, diagnostic });
    }

    pub fn is_duel(&self) -> bool {
        Occasion::of(&self.form) == Occasion::Duel
    }

    pub fn has_changes(&self) -> bool {
        self.text.as_ref() != Some(&self.saved.text)
    }

    /// Whether the file on disk has exactly the draft's text.
    pub fn is_saved(&self) -> bool {
        !self.has_changes() && self.newer.is_none() && self.saved.is_readable()
    }

    /// Fills the form from `saved` again.
    pub fn start_from(&mut self, saved: Arc<SavedConfig>) {
        let mut form = saved.form.clone();
        for field in PAGE_FIELDS {
            form.set(field, self.form.as_typed(field));
        }
        // The config holds only the names, so the form goes on saying where they came from.
        let players = |form: &Form| changes::value_of("players", form);
        if saved.list_file.is_none() && players(&form) == players(&self.form) {
            filling::copy(&self.form, &mut form, "players");
        }
        (self.form, self.saved, self.newer) = (form, saved, None);
    }

    /// Keeps the form, and compares it with `saved` from now on.
    pub fn mark_saved_as(&mut self, saved: Arc<SavedConfig>) {
        self.text = Some(saved.text.clone());
        self.form.clear("rewritten");
        (self.saved, self.newer) = (saved, None);
    }
}

impl SetupApp {
    pub(super) fn read_saved(&self) -> Arc<SavedConfig> {
        let saved = SavedConfig::read(&*self.workspace);
        self.saved_configs.keep(&saved.id.clone(), saved)
    }

    /// Takes from the newer file every key that the form has not changed. A newer version of
    /// the list that it names is an update of the guests.
    pub(super) fn merge(&self, draft: &mut Draft, newer: Arc<SavedConfig>) {
        // A duel's game is no change to the config.
        games::put_back(&mut draft.form);
        let changes = changes::between(&draft.saved, &draft.form, &self.lists);
        let own = draft.form.clone();
        let replaced_list = draft.saved.list_replaced_in(&newer).map(str::to_owned);
        draft.start_from(newer);
        for change in changes {
            filling::copy(&own, &mut draft.form, change.key);
        }
        if let Some(earlier) = replaced_list
            && Baselines::of(&own).position(&earlier).is_some()
        {
            filling::copy(&own, &mut draft.form, "players");
            self.take_changed_file(draft, &earlier);
        }
    }
}
