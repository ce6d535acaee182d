//! What scorers exchange in a hand-over: for each topic, everything that was ever entered about it.
//!
//! A history only grows, because an undo is one more fact. That is how a merge tells a correction
//! from the mistake that it fixes. These types are stored as JSON, so their serialized names are a
//! file format. Players are indices.

use serde::{Deserialize, Serialize};

use super::entry::{Departure, Entry};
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
    /// A player's name that was typed on a phone.
    Name(usize),
    /// Who has taken this player's place.
    Newcomer(usize),
    Presence(usize),
    /// The players are included, because a final may have other players on another phone.
    Match {
        number: usize,
        players: [usize; 2],
    },
    Finals,
    End,
}

/// The derived order decides which of two equivalent histories a merge keeps, so the variants must
/// not be reordered.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// The topic is back to how it was when the evening began.
    Nothing,
    Name(String),
    Left(#[serde(deserialize_with = "Departure::read")] Departure),
    Entry(Entry),
    Lot(Lot),
    Ended,
}

/// What is decided when the finals start. Older formats had only `order` and `passed_over`, so a
/// history may begin with lots that have no seeds.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Lot {
    /// All players in a random order. Of two who are level, the earlier gets the better seed.
    pub order: Vec<usize>,
    /// Those who had left.
    pub passed_over: Vec<usize>,
    /// How each of those had left.
    #[serde(default)]
    pub departures: Vec<Departure>,
    /// The finalists in the overall order. The seeds move only when a correction changes this.
    #[serde(default)]
    pub qualifiers: Vec<usize>,
    /// Best first, with group mates kept apart.
    #[serde(default)]
    pub seeds: Vec<usize>,
}

/// A late guest, as they are stored when they are taken in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    pub group: usize,
    pub matches: Vec<StoredMatch>,
}

/// Everything that a scorer hands over, or the part of it that concerns some tables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// Each late guest's opponents, in the order of their matches.
    pub late_guests: Vec<Vec<usize>>,
    pub histories: Vec<History>,
}

impl History {
    /// The current state of any topic but a match, whose facts must be replayed.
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
    /// Whether a person would call the two the same. Two phones seldom agree on when a guest left.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Left(own), Self::Left(other)) => own.results == other.results,
            (Self::Lot(own), Self::Lot(other)) => {
                own.seeds == other.seeds && (!own.seeds.is_empty() || own.order == other.order)
            }
            _ => self == other,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name) => Some(name),
            _ => None,
        }
    }
}
