//! What the rules decided when an event was entered.
//!
//! It is stored beside the event, and is not worked out again when the log is read. So a later
//! change to the rules moves nobody. The names and fields are a file format.

use serde::{Deserialize, Serialize};

use super::history::Lot;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decided {
    /// The seeds, when they are set or moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lot: Option<Lot>,
    /// Given by players who have left, in the order in which they take effect.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub walkovers: Vec<Walkover>,
    /// Where a late guest's match is played, when it gets its first entry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<usize>,
    /// The finals that got other players, in a log that was migrated. Such a log has no seeds until
    /// its last event, so they cannot be told from the bracket.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cleared: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walkover {
    pub number: usize,
    /// The winning side.
    pub side: usize,
}

impl Decided {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
