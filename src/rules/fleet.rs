//! Checks that the fleet fits the grid, and that there are enough shots to sink it.

use super::Change;
use crate::base::diagnostic::{Diagnostic, Message};
use crate::config::Settings;
use crate::game::{Fleet, Game, Grid};

/// The classic game has a little more than this many grid cells for each cell of a ship.
const ROOMY_CELLS_PER_TARGET: usize = 5;

/// Returns the number of cells that the fleet covers. `grid` is `None` if it has an error of its
/// own.
pub fn check(settings: &Settings, fleet: Fleet, grid: Option<Grid>) -> Result<usize, Diagnostic> {
    if let Some(targets) = settings.targets.span() {
        let both = Message::new("ships-and-targets").with("line", targets.line());
        return Err(both.error().fixed_without("targets"));
    }
    match grid {
        Some(grid) if !fleet.fits(grid) => Err(does_not_fit(fleet, grid)),
        _ => Ok(fleet.cells()),
    }
}

fn does_not_fit(fleet: Fleet, grid: Grid) -> Diagnostic {
    let message = if fleet.longest() > grid.longer_side() {
        Message::new("ship-too-long")
            .with("cells", fleet.longest())
            .with("most", grid.longer_side())
    } else {
        Message::new("fleet-too-large")
            .with("cells", fleet.cells())
            .with("most", grid.cell_count() / 2)
    };
    let larger = Change::square_grid(least_side(fleet, 2));
    let message = message
        .with("grid", grid.to_string())
        .with("larger", larger);
    message.error().fixed_by(&[larger])
}

/// The side of the smallest square grid that holds the longest ship, and has this many cells for
/// each target.
fn least_side(fleet: Fleet, cells_per_target: usize) -> usize {
    let mut sides = fleet.longest()..Grid::MOST_COLUMNS;
    let is_enough = |side: &usize| side * side >= cells_per_target * fleet.cells();
    sides.find(is_enough).unwrap_or(Grid::MOST_COLUMNS)
}

/// The standard grid and shots are made for three targets, so a host who only adds ships is told
/// what suits them.
pub fn too_few_shots(settings: &Settings, game: Game, fleet: Fleet) -> Option<Diagnostic> {
    let (shots, cells) = (game.shots, fleet.cells());
    if shots >= cells {
        return None;
    }
    let message = Message::new("too-few-shots-for-ships")
        .with("shots", shots)
        .with("cells", cells);
    let mut warning = message.warning();
    let mut changes = vec![Change::UnlimitedShots];
    let side = least_side(fleet, ROOMY_CELLS_PER_TARGET);
    if settings.grid.get().is_none() && side > game.grid.longer_side() {
        let larger = Change::square_grid(side);
        warning = warning.with_help(Message::new("help-room-for-ships").with("larger", larger));
        changes.push(larger);
    }
    let span = settings.shots.span().or(settings.ships.span());
    Some(warning.fixed_by(&changes).at(span))
}
