//! What one phone can tell another: for each thing, all that was ever entered about it.
//!
//! A history only grows, as taking something back is one more fact. So a correction can be told from
//! the mistake that it fixes. These are stored as JSON, so their names and fields are a file format.
//! Players are indices.

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Withdrawal};
use super::stored::StoredMatch;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub topic: Topic,
    #[serde(rename = "history")]
    pub facts: Vec<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// One that was typed on a phone.
    Name(usize),
    /// Who has taken this player's place.
    Newcomer(usize),
    Presence(usize),
    /// With its players, as a final may have others on another phone.
    Match {
        number: usize,
        players: [usize; 2],
    },
    Finals,
    End,
}

/// Their order settles which of two histories that agree is kept, so it must stay as it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// As it was when the evening began.
    Nothing,
    Name(String),
    Left(Withdrawal),
    Entry(Entry),
    Lot(Lot),
    Ended,
}

/// What the start of the finals fixes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lot {
    pub order: Vec<usize>,
    pub passed_over: Vec<usize>,
}

/// A late guest, as they are stored when they are taken in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    pub group: usize,
    pub matches: Vec<StoredMatch>,
}

/// All that a phone hands over, or some tables' part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// Each late guest's opponents, in the order of their matches.
    pub late_guests: Vec<Vec<usize>>,
    pub histories: Vec<History>,
}

impl History {
    /// How things stand, in anything but a match.
    pub fn latest(&self) -> &Fact {
        self.facts.last().unwrap_or(&Fact::Nothing)
    }
}

impl Topic {
    pub fn players(&self) -> &[usize] {
        match self {
            Self::Name(player) | Self::Newcomer(player) | Self::Presence(player) => {
                std::slice::from_ref(player)
            }
            Self::Match { players, .. } => players,
            Self::Finals | Self::End => &[],
        }
    }
}

impl Fact {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name) => Some(name),
            _ => None,
        }
    }
}
