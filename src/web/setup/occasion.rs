//! The first choice on the page: a tournament, or just a game for two. It is no part of the config.

use super::form::Form;

pub const FIELD: &str = "occasion";
/// The config's keys that have a field in view when the choice is a duel.
pub const DUEL_KEYS: [&str; 11] = [
    "language",
    "grid",
    "targets",
    "ships",
    "shots",
    "board",
    "drinks_note",
    "page_size",
    "duplex",
    "large_print",
    "fonts",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Tournament,
    Duel,
}

impl Occasion {
    pub fn of(form: &Form) -> Self {
        match form.get(FIELD) {
            "duel" => Self::Duel,
            _ => Self::Tournament,
        }
    }
}
