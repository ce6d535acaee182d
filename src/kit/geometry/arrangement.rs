//! One way to lay out the matches on a player's sheets, and how much paper it takes.

use serde::Serialize;

use super::side::{Head, Side};
use crate::typeset::layout::Length;

/// What hides a player's secrets from the opponent. Templates get it as `fold`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cover {
    /// The sheet folds across, and its far end stands as a screen.
    Screen,
    /// The sheet lies flat behind a book.
    Book,
}

#[derive(Clone)]
pub struct Arrangement {
    /// The pages that a player needs during one match, each on its own sheet. There is nearly
    /// always only one.
    pub sides: Vec<Side>,
    /// How many matches a side has, in columns.
    pub per_page: usize,
    pub column: Length,
    pub gutter: Length,
    /// The width between the margins.
    pub width: Length,
    /// Whether a match's heading has its round and table.
    pub shows_place: bool,
    pub duplex: bool,
}

impl Arrangement {
    /// Whether the secrets reach beyond the shadow of a folded screen, so that a book must hide them.
    pub fn needs_book(&self) -> bool {
        self.sides.iter().any(|side| side.head == Head::Book)
    }

    pub fn cover(&self) -> Cover {
        if self.needs_book() {
            Cover::Book
        } else {
            Cover::Screen
        }
    }

    /// How many sides of a sheet are printed. The front and the back never show the same match, so
    /// nobody turns a sheet over during play.
    pub fn faces(&self) -> usize {
        if self.duplex { 2 } else { 1 }
    }

    pub fn sheets_for(&self, matches: usize) -> usize {
        matches.div_ceil(self.per_page * self.faces()) * self.sides.len()
    }

    /// The number of pages, not counting blank backs.
    pub fn pages_for(&self, matches: usize) -> usize {
        matches.div_ceil(self.per_page) * self.sides.len()
    }
}
