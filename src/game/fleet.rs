//! The ships that each player hides, in a game that has them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Grid;
use crate::base::limits;

/// Stored, and shown in JSON, as the list of its lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<usize>", try_from = "Vec<usize>")]
pub struct Fleet {
    /// Longest first, padded with zeros. It is an array so that `Game` can be `Copy`.
    lengths: [usize; limits::SHIPS],
}

impl Fleet {
    pub const CLASSIC: Self = Self {
        lengths: [5, 4, 3, 3, 2, 0, 0, 0, 0, 0],
    };

    /// `None` for no ships, too many, or one that no grid could hold.
    pub fn new(lengths: &[usize]) -> Option<Self> {
        let is_possible = |length: &usize| (1..=Grid::MOST_COLUMNS).contains(length);
        if !(1..=limits::SHIPS).contains(&lengths.len()) || !lengths.iter().all(is_possible) {
            return None;
        }
        let mut sorted = [0; limits::SHIPS];
        sorted[..lengths.len()].copy_from_slice(lengths);
        sorted.sort_by(|one, other| other.cmp(one));
        Some(Self { lengths: sorted })
    }

    /// Longest first.
    pub fn lengths(&self) -> &[usize] {
        let ships = self.lengths.partition_point(|&length| length > 0);
        &self.lengths[..ships]
    }

    pub fn cells(&self) -> usize {
        self.lengths.iter().sum()
    }

    pub fn longest(&self) -> usize {
        self.lengths[0]
    }

    /// Whether the fleet is small enough that it can always be placed, given that ships may touch.
    pub fn fits(&self, grid: Grid) -> bool {
        self.longest() <= grid.longer_side() && self.cells() <= grid.cell_count() / 2
    }
}

/// As in a config: `[5, 4, 3]`.
impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.lengths())
    }
}

impl From<Fleet> for Vec<usize> {
    fn from(fleet: Fleet) -> Self {
        fleet.lengths().to_vec()
    }
}

impl TryFrom<Vec<usize>> for Fleet {
    type Error = &'static str;

    fn try_from(lengths: Vec<usize>) -> Result<Self, Self::Error> {
        Self::new(&lengths).ok_or("not a fleet")
    }
}
