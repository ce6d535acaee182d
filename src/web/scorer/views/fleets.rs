//! The ships that a player is hunting, and which of them are sunk.

use serde::Serialize;

use crate::game::Fleet;
use crate::game::play::Play;

#[derive(Serialize)]
pub struct FleetView {
    ships: Vec<ShipView>,
    sunk: usize,
    /// Whether ships touch, so that the sunk ones may be others than these.
    is_guess: bool,
}

#[derive(Serialize)]
struct ShipView {
    length: usize,
    is_sunk: bool,
}

impl FleetView {
    pub(super) fn hunted_by(side: usize, fleet: Fleet, play: &Play) -> Option<Self> {
        let wrecks = play.wrecks(side)?;
        let mut unmarked = wrecks.lengths.clone();
        let mut ships = Vec::new();
        for &length in fleet.lengths() {
            let wreck = unmarked.iter().position(|&other| other == length);
            if let Some(index) = wreck {
                unmarked.remove(index);
            }
            ships.push(ShipView {
                length,
                is_sunk: wreck.is_some(),
            });
        }
        Some(Self {
            ships,
            sunk: wrecks.lengths.len(),
            is_guess: wrecks.is_guess,
        })
    }
}
