//! Keeps the format at the best fit, until the host picks one of their own.
//!
//! Two hidden fields remember what the last response had. If the format comes back different, the
//! host has picked it. If the wish does, the format is fitted again. Nothing else changes it, so a
//! kit stays as it is when a config is opened, a name is respelt or a guest is marked absent. A
//! format that is on paper comes before the best fit for as long as it fits too.

use super::{has_said_time_or_tables, id_of, is_chosen, needs_no_suggestion, text_of};
use crate::base::diagnostic::Remedy;
use crate::suggest::{FORMAT_KEYS, Keys, Wish};
use crate::web::setup::draft::Draft;
use crate::web::setup::form::Form;
use crate::web::setup::{SetupApp, filling, remedies};

/// The format that is being followed, or [`OWN`]. Empty in a form that was just filled from a file.
const FORMAT_FIELD: &str = "followed_format";
const WISH_FIELD: &str = "followed_wish";
const OWN: &str = "own";
const ACTION: &str = "follow:";

/// The action of a button that makes these changes to the game, and then follows the best fit.
pub fn action(game_changes: &Remedy) -> String {
    format!("{ACTION}{}", remedies::encode(game_changes))
}

pub fn is_own_format(form: &Form) -> bool {
    form.get(FORMAT_FIELD) == OWN
}

impl SetupApp {
    pub(in crate::web::setup) fn follow_best_fit(&self, draft: &mut Draft) {
        if draft.is_duel() {
            return;
        }
        let form = &mut draft.form;
        let asked = form.get("action").strip_prefix(ACTION).map(remedies::parse);
        if let Some(game_changes) = &asked
            && !game_changes.is_empty()
        {
            filling::apply_remedy(form, game_changes, &self.workspace.folder());
            form.clear("game");
        }
        let wish = self.wish(form);
        let is_opening = !form.has(FORMAT_FIELD);
        let is_following = if asked.is_some() {
            true
        } else if is_opening {
            self.was_following(form, wish)
        } else {
            form.get(FORMAT_FIELD) == format_of(form)
        };
        if !is_following {
            form.set(FORMAT_FIELD, OWN);
            return;
        }
        if let Some(wish) = wish {
            let is_new_wish = !is_opening && form.get(WISH_FIELD) != id_of(wish);
            // Until the host says or presses something, the evenings are only offered.
            let is_wanted = has_said_time_or_tables(form) || has_format(form);
            if asked.is_some() || (is_new_wish && is_wanted && !self.fit_to_paper(form, wish)) {
                self.fit(form, wish);
            }
            form.set(WISH_FIELD, id_of(wish));
        }
        form.set(FORMAT_FIELD, format_of(form));
    }

    /// A config does not say who chose its format. It counts as followed if it is the best fit for
    /// the config's time and tables, or if there is none and that is not one of the other cards.
    fn was_following(&self, form: &Form, wish: Option<Wish>) -> bool {
        if let Some(wish) = wish
            && has_said_time_or_tables(form)
            && let Some(place) = self
                .find(wish)
                .offer
                .all()
                .position(|one| is_chosen(one, form))
        {
            return place == 0;
        }
        !has_format(form)
    }

    /// Sets the printed format, if it was printed for these guests and this game and still fits.
    fn fit_to_paper(&self, form: &mut Form, wish: Wish) -> bool {
        let Some(record) = self.workspace.printed() else {
            return false;
        };
        let paper = &record.latest().evening;
        let is_blank = paper.players.iter().all(Option::is_none);
        let is_this_evening = paper.players.len() == wish.players
            && paper.game() == wish.game
            && (is_blank || self.are_letters_on_paper(form));
        if is_this_evening
            && let Some(keys) = Keys::if_fitting(wish, paper.format(), paper.tables())
        {
            for key in FORMAT_KEYS {
                form.clear(key);
            }
            for (key, value) in keys.list() {
                form.set(key, value.to_string());
            }
            form.tick("bronze", paper.format().bronze);
            return true;
        }
        false
    }

    fn fit(&self, form: &mut Form, wish: Wish) {
        for key in FORMAT_KEYS {
            form.clear(key);
        }
        if needs_no_suggestion(form) {
            return;
        }
        if let Some(best) = self.find(wish).offer.closest() {
            for key in FORMAT_KEYS {
                form.set(key, text_of(best, key));
            }
        }
    }
}

fn has_format(form: &Form) -> bool {
    FORMAT_KEYS.iter().any(|key| form.has(key))
}

fn format_of(form: &Form) -> String {
    FORMAT_KEYS.map(|key| form.get(key)).join("/")
}
