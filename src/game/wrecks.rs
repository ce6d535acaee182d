//! Which ships one player has sunk, worked out from their shots and the answers.
//!
//! "Sunk" does not say which ship, and ships may touch, so several placements may fit the answers.
//! Nothing is concluded from a plain "hit", because the scorekeeper need not enter "sunk" at all.

use std::collections::HashSet;

use super::{Answer, Foul, Shot};
use super::{Cell, Fleet};

/// After trying this many ships, the search gives up and accepts the answers.
const MOST_TRIALS: usize = 5_000;

#[derive(Debug, PartialEq, Eq)]
pub struct Wrecks {
    /// In the order that they were sunk.
    pub lengths: Vec<usize>,
    /// Whether ships touch, so that the sunk ones may be others than these.
    pub is_guess: bool,
}

impl Wrecks {
    /// The likeliest sunk ships for one player's shots, or the reason why no ships fit them.
    pub fn read<'a>(fleet: Fleet, shots: impl Iterator<Item = &'a Shot>) -> Result<Self, Foul> {
        let mut hits = HashSet::new();
        let mut sinkings = Vec::new();
        for shot in shots.filter(|shot| shot.answer.is_hit()) {
            hits.insert(shot.cell);
            if shot.answer == Answer::Sunk {
                check_counts(fleet, sinkings.len() + 1, hits.len())?;
                sinkings.push(ships_through(shot.cell, &hits, fleet));
            }
        }
        let mut search = Search {
            afloat: fleet.lengths().to_vec(),
            sunk: Vec::new(),
            trials_left: MOST_TRIALS,
        };
        let is_explained = search.explain(&sinkings);
        if !is_explained && search.trials_left > 0 {
            return Err(Foul::NoShipThere);
        }
        if hits.len() == fleet.cells() {
            return Ok(Self {
                lengths: fleet.lengths().to_vec(),
                is_guess: false,
            });
        }
        if !is_explained {
            return Ok(Self {
                lengths: shortest(fleet.lengths(), sinkings.len()).to_vec(),
                is_guess: true,
            });
        }
        Ok(Self {
            lengths: search.sunk.iter().map(|ship| ship.len()).collect(),
            is_guess: search.sunk.iter().any(|ship| touches_other(ship, &hits)),
        })
    }
}

fn check_counts(fleet: Fleet, sunk: usize, hits: usize) -> Result<(), Foul> {
    let is_last_ship = sunk == fleet.lengths().len();
    if is_last_ship && hits < fleet.cells() {
        return Err(Foul::LastShipAfloat {
            cells: fleet.cells() - hits,
        });
    }
    let least = shortest(fleet.lengths(), sunk).iter().sum();
    if hits < least {
        return Err(Foul::TooFewHitsToSink { least });
    }
    Ok(())
}

fn shortest(fleet_lengths: &[usize], count: usize) -> &[usize] {
    &fleet_lengths[fleet_lengths.len().saturating_sub(count)..]
}

type Ship = Vec<Cell>;

/// Every place for one of the fleet's ships that covers `cell` and only hits, the longest first.
fn ships_through(cell: Cell, hits: &HashSet<Cell>, fleet: Fleet) -> Vec<Ship> {
    let mut lengths = fleet.lengths().to_vec();
    lengths.dedup();
    let mut ships = Vec::new();
    for length in lengths {
        for before in 0..length {
            if let Some(first) = cell.column.checked_sub(before) {
                let columns = first..first + length;
                ships.push(columns.map(|column| Cell { column, ..cell }).collect());
            }
            if let Some(first) = cell.row.checked_sub(before) {
                let rows = first..first + length;
                ships.push(rows.map(|row| Cell { row, ..cell }).collect());
            }
        }
    }
    ships.retain(|ship: &Ship| ship.iter().all(|cell| hits.contains(cell)));
    // A ship of one cell was added both across and down.
    ships.dedup();
    ships
}

fn touches_other(ship: &Ship, hits: &HashSet<Cell>) -> bool {
    let is_beside_ship = |hit: &Cell| {
        let distance = |own: &Cell| own.column.abs_diff(hit.column) + own.row.abs_diff(hit.row);
        ship.iter().map(distance).min() == Some(1)
    };
    hits.iter().any(is_beside_ship)
}

struct Search<'a> {
    /// The lengths of the ships that are not sunk.
    afloat: Vec<usize>,
    sunk: Vec<&'a Ship>,
    trials_left: usize,
}

impl<'a> Search<'a> {
    /// Gives each sinking one of its ships, so that none overlap and the fleet has them all.
    fn explain(&mut self, sinkings: &'a [Vec<Ship>]) -> bool {
        let Some((candidates, later)) = sinkings.split_first() else {
            return true;
        };
        for ship in candidates {
            let Some(index) = self.afloat.iter().position(|&length| length == ship.len()) else {
                continue;
            };
            if self.trials_left == 0 || self.overlaps(ship) {
                continue;
            }
            self.trials_left -= 1;
            self.afloat.swap_remove(index);
            self.sunk.push(ship);
            if self.explain(later) {
                return true;
            }
            self.sunk.pop();
            self.afloat.push(ship.len());
        }
        false
    }

    fn overlaps(&self, ship: &Ship) -> bool {
        let mut taken = self.sunk.iter().copied().flatten();
        taken.any(|cell| ship.contains(cell))
    }
}
