//! What can be entered about one match or one player.
//!
//! These types are stored as JSON, so their names and fields are a file format.

use serde::{Deserialize, Deserializer, Serialize};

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

/// How a guest left, and when. The moment tells which matches they gave up: only those that they
/// could still have played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Departure {
    pub results: Withdrawal,
    /// Greater than the turn of everybody who had left before.
    pub turn: usize,
    /// They left after the latest early end.
    pub is_after_end: bool,
    /// How many late guests had come.
    pub late_guests: usize,
}

impl Departure {
    /// For the formats that did not store when a guest left.
    pub fn undated(results: Withdrawal) -> Self {
        Self {
            results,
            turn: 0,
            is_after_end: false,
            late_guests: 0,
        }
    }

    /// Also reads a bare [`Withdrawal`], as a log of format 2 has it.
    pub(super) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Stored {
            Dated(Departure),
            Undated(Withdrawal),
        }
        Ok(match Stored::deserialize(deserializer)? {
            Stored::Dated(departure) => departure,
            Stored::Undated(results) => Self::undated(results),
        })
    }
}
