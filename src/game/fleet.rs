//! The ships that each player hides, in a game that has them.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cell, Grid};
use crate::base::limits;

/// Ten ships in one lump could take minutes to rule out. After this many tries they count as fitting.
const MOST_PLACEMENTS_TRIED: usize = 20_000;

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

    /// Whether the ships can lie on exactly these cells.
    pub fn can_cover(&self, cells: impl IntoIterator<Item = Cell>) -> bool {
        let mut tries_left = MOST_PLACEMENTS_TRIED;
        can_cover(
            self.lengths(),
            &cells.into_iter().collect(),
            &mut tries_left,
        )
    }
}

/// The first cell in order must be a ship's top or left end, so each ship is tried there both ways.
fn can_cover(lengths: &[usize], cells: &BTreeSet<Cell>, tries_left: &mut usize) -> bool {
    let Some(&Cell { column, row }) = cells.first() else {
        return lengths.is_empty();
    };
    for (index, &length) in lengths.iter().enumerate() {
        if lengths[..index].contains(&length) {
            continue;
        }
        let other_ships = [&lengths[..index], &lengths[index + 1..]].concat();
        for (across, down) in [(1, 0), (0, 1)] {
            if *tries_left == 0 {
                return true;
            }
            *tries_left -= 1;
            let cell_at = |step: usize| Cell {
                column: column + step * across,
                row: row + step * down,
            };
            let ship: BTreeSet<Cell> = (0..length).map(cell_at).collect();
            if ship.is_subset(cells) && can_cover(&other_ships, &(cells - &ship), tries_left) {
                return true;
            }
        }
    }
    false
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

#[cfg(test)]
mod tests {
    use super::*;

    fn covers(lengths: &[usize], cells: &str) -> bool {
        let cells = cells.split(' ').map(|name| Cell::parse(name).unwrap());
        Fleet::new(lengths).unwrap().can_cover(cells)
    }

    #[test]
    fn ships_cover_cells_in_straight_lines_also_where_they_touch() {
        assert!(covers(&[3, 2], "A1 B1 C1 E3 E4"));
        assert!(covers(&[3, 2], "A1 B1 C1 D1 E1"));
        assert!(covers(&[3, 2], "A1 B1 C1 C2 C3"));
        assert!(!covers(&[3, 2], "A1 B1 C1 E3 F4"));
        assert!(!covers(&[3, 2], "B1 A2 B2 C2 B3"));
    }
}
