//! The rule sheet's worked example: who plays it, and which cells they call.

use crate::game::{Cell, Game, Grid, PlayerId};
use crate::kit::widgets::Context;

/// A longer name would crowd the example, and is shortened.
const NAME_CHARS: usize = 24;

pub struct Example {
    pub miss: Cell,
    pub hit: Cell,
    /// The cells of the ship that is sunk, from `hit` on. Empty where none is.
    pub ship: Vec<Cell>,
}

impl Example {
    /// B3 and D2, or the nearest cells that the grid has.
    pub fn of(game: Game) -> Self {
        let grid = game.grid;
        let miss = nearest(grid, 1, 2);
        let mut hit = nearest(grid, 3, 1);
        if hit == miss {
            hit = Cell { column: 0, row: 0 };
        }
        let ship = match length_to_sink(game) {
            Some(length) => ship_near(hit, length, grid),
            None => Vec::new(),
        };
        let hit = ship.first().copied().unwrap_or(hit);
        Self { miss, hit, ship }
    }

    /// The cell that sinks the ship.
    pub fn last_hit(&self) -> Cell {
        self.ship.last().copied().unwrap_or(self.hit)
    }
}

fn nearest(grid: Grid, column: usize, row: usize) -> Cell {
    Cell {
        column: column.min(grid.columns - 1),
        row: row.min(grid.rows - 1),
    }
}

/// The shortest ship that takes several hits, or else one of a single cell, if the shots suffice.
fn length_to_sink(game: Game) -> Option<usize> {
    let mut lengths = game.fleet?.lengths().to_vec();
    lengths.retain(|&length| length <= game.shots);
    let of_several_cells = lengths.iter().rfind(|&&length| length > 1);
    of_several_cells.or(lengths.last()).copied()
}

/// Along a row where it fits in one, and otherwise down a column.
fn ship_near(start: Cell, length: usize, grid: Grid) -> Vec<Cell> {
    if length <= grid.columns {
        let first = start.column.min(grid.columns - length);
        let columns = first..first + length;
        columns.map(|column| Cell { column, ..start }).collect()
    } else {
        let first = start.row.min(grid.rows - length);
        let rows = first..first + length;
        rows.map(|row| Cell { row, ..start }).collect()
    }
}

/// The first two of `group`. The first misses, and the second hits.
pub fn players(context: &Context, group: usize) -> [PlayerId; 2] {
    let members = context.tournament.players_in(group);
    let ids: Vec<PlayerId> = members.map(|player| player.id).collect();
    [ids[0], ids[1]]
}

/// What the example calls its players: both by name, or both by letter if a name is too long in
/// every form.
pub fn names(context: &Context, players: [PlayerId; 2]) -> [String; 2] {
    let names = players.map(|player| {
        let shorter = context.name_forms(player).iter().skip(1).cloned();
        let mut forms = std::iter::once(context.name_of(player)).chain(shorter);
        forms.find(|form| form.chars().count() <= NAME_CHARS)
    });
    if let [Some(first), Some(second)] = names {
        return [first, second];
    }
    players.map(|player| {
        let letter = [("letter", player.to_string().into())];
        context.locale.text("unnamed-player", &letter)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Fleet;

    #[test]
    fn every_called_cell_is_on_the_grid() {
        for (columns, rows) in (2..=8).flat_map(|columns| (2..=8).map(move |rows| (columns, rows)))
        {
            let grid = Grid { columns, rows };
            for length in 1..=grid.longer_side() {
                let example = Example::of(Game {
                    grid,
                    targets: length,
                    shots: grid.cell_count(),
                    fleet: Fleet::new(&[length]),
                });
                assert_eq!(example.ship.len(), length);
                assert_eq!(example.ship[0], example.hit);
                assert!(grid.contains(example.miss));
                assert!(example.ship.iter().all(|&cell| grid.contains(cell)));
            }
        }
    }
}
