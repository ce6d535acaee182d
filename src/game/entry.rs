//! What can be entered about one match or one player.
//!
//! These types are stored as JSON, so their names and fields are a file format.

use serde::{Deserialize, Serialize};

use super::{Answer, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Entry {
    Start {
        side: usize,
    },
    Shot {
        cell: Cell,
        hit: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        sunk: bool,
    },
    /// Changes the answer to an earlier shot, counted from 0. With no answer, a miss becomes a hit
    /// and anything else a miss.
    Amend {
        shot: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        answer: Option<Answer>,
    },
    /// Changes the square of an earlier shot, counted from 0.
    Move {
        shot: usize,
        cell: Cell,
    },
    Result {
        hits: [usize; 2],
    },
    Walkover {
        side: usize,
    },
    Reset,
    Undo,
    /// Puts back what the latest undo took away.
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Withdrawal {
    Kept,
    Struck,
}
