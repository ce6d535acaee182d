//! A shot and its answer.

use serde::{Deserialize, Serialize};

use super::Cell;

/// The variants' names are stored, and are also the values in the scorer's forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Miss,
    Hit,
    /// A hit on a ship's last cell.
    Sunk,
}

impl Answer {
    /// From the two flags that a shot is stored with.
    pub fn of(hit: bool, sunk: bool) -> Self {
        match (hit, sunk) {
            (false, _) => Self::Miss,
            (true, false) => Self::Hit,
            (true, true) => Self::Sunk,
        }
    }

    pub fn is_hit(self) -> bool {
        self != Self::Miss
    }

    pub fn flipped(self) -> Self {
        Self::of(!self.is_hit(), false)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub answer: Answer,
}
