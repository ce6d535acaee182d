//! What can be entered during an evening.

use serde::{Deserialize, Serialize};

use super::Points;
use super::entry::{Entry, Withdrawal};
use super::history::{Arrival, History};
use super::stored::StoredMatch;

/// These are stored as JSON, so their names and fields are a file format. Players are indices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A match's number is its identity, as it never changes and two people may meet twice.
    Match {
        number: usize,
        entry: Entry,
    },
    Name {
        player: usize,
        name: Option<String>,
    },
    Withdraw {
        player: usize,
        results: Withdrawal,
    },
    Rejoin {
        player: usize,
    },
    /// A late guest, who gets the next letter.
    Join {
        name: Option<String>,
        group: usize,
        matches: Vec<StoredMatch>,
    },
    /// The config has changed: its names, from A on, and its points.
    Configure {
        names: Vec<Option<String>>,
        points: Points,
    },
    /// `lot` has every player once. Of those who are level, the earlier in it is the better seed.
    StartFinals {
        lot: Vec<usize>,
    },
    UndoFinals,
    /// A newcomer takes the place of a guest who never came. With no name, the place is given back.
    Replace {
        player: usize,
        name: Option<String>,
    },
    /// The evening ends here, whatever is left to play.
    Finish,
    Resume,
    /// Another phone's results. One event, so that they are stored wholly or not at all. Each story
    /// replaces the one here, in this order.
    TakeIn {
        late_guests: Vec<Arrival>,
        #[serde(rename = "stories")]
        histories: Vec<History>,
    },
    /// Takes back the latest of those that still stands.
    TakeBack,
}

impl Event {
    pub fn is_about_whole_evening(&self) -> bool {
        matches!(
            self,
            Self::Join { .. }
                | Self::StartFinals { .. }
                | Self::UndoFinals
                | Self::Finish
                | Self::Resume
                | Self::TakeIn { .. }
                | Self::TakeBack
        )
    }
}
