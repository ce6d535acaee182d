//! Real fleets are placed and fired at: no true answer is refused, and the pace is about right.

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::game::pace::Pace;
use crate::game::play::{self, Play, Terms};
use crate::game::{Answer, Shot};
use crate::game::{Cell, Fleet, Game, Grid};

type Ship = Vec<Cell>;

fn dice() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::ChaCha)
}

fn below(dice: &mut TestRng, count: usize) -> usize {
    dice.next_u32() as usize % count
}

fn unlimited(columns: usize, rows: usize, lengths: &[usize]) -> Game {
    Game {
        grid: Grid { columns, rows },
        targets: lengths.iter().sum(),
        shots: columns * rows,
        fleet: Fleet::new(lengths),
    }
}

fn any_cell(dice: &mut TestRng, grid: Grid) -> Cell {
    Cell {
        column: below(dice, grid.columns),
        row: below(dice, grid.rows),
    }
}

fn distance(one: Cell, other: Cell) -> usize {
    one.column.abs_diff(other.column) + one.row.abs_diff(other.row)
}

/// With a `gap` of 0, ships may touch.
fn place(dice: &mut TestRng, game: Game, gap: usize) -> Vec<Ship> {
    let fleet = game.fleet.unwrap();
    let mut ships: Vec<Ship> = Vec::new();
    while let Some(&length) = fleet.lengths().get(ships.len()) {
        let (bow, across) = (any_cell(dice, game.grid), below(dice, 2));
        let cell_at = |step: usize| Cell {
            column: bow.column + step * across,
            row: bow.row + step * (1 - across),
        };
        let ship: Ship = (0..length).map(cell_at).collect();
        let is_free = |&cell: &Cell| {
            game.grid.contains(cell) && ships.iter().flatten().all(|&old| distance(old, cell) > gap)
        };
        if ship.iter().all(is_free) {
            ships.push(ship);
        } else if below(dice, 200) == 0 {
            // The first ships may have left no room for this one.
            ships.clear();
        }
    }
    ships
}

/// One player's search of the opponent's ships.
struct Hunt {
    ships: Vec<Ship>,
    called: Vec<Cell>,
    /// Their lengths, in the order that they sank.
    sunk: Vec<usize>,
}

impl Hunt {
    fn of(ships: Vec<Ship>) -> Self {
        Self {
            ships,
            called: Vec::new(),
            sunk: Vec::new(),
        }
    }

    fn is_down(&self, ship: &Ship) -> bool {
        ship.iter().all(|cell| self.called.contains(cell))
    }

    fn at_random(&self, dice: &mut TestRng, grid: Grid) -> Cell {
        let mut cells = std::iter::repeat_with(|| any_cell(dice, grid));
        cells.find(|cell| !self.called.contains(cell)).unwrap()
    }

    /// Beside a damaged ship's hits, and in line with them where there are two.
    fn with_sense(&self, dice: &mut TestRng, grid: Grid) -> Cell {
        for ship in self.ships.iter().filter(|ship| !self.is_down(ship)) {
            let hits: Vec<&Cell> = ship
                .iter()
                .filter(|cell| self.called.contains(cell))
                .collect();
            if hits.is_empty() {
                continue;
            }
            loop {
                let cell = self.at_random(dice, grid);
                let is_in_line = hits.iter().all(|hit| hit.row == cell.row)
                    || hits.iter().all(|hit| hit.column == cell.column);
                if is_in_line && hits.iter().any(|&&hit| distance(hit, cell) == 1) {
                    return cell;
                }
            }
        }
        self.at_random(dice, grid)
    }

    fn call(&mut self, cell: Cell) -> Shot {
        self.called.push(cell);
        let answer = match self.ships.iter().find(|ship| ship.contains(&cell)) {
            None => Answer::Miss,
            Some(ship) if self.is_down(ship) => {
                self.sunk.push(ship.len());
                Answer::Sunk
            }
            Some(_) => Answer::Hit,
        };
        Shot { cell, answer }
    }
}

fn terms(game: Game) -> Terms {
    Terms {
        game,
        needs_winner: false,
    }
}

fn crowded_game(dice: &mut TestRng) -> Game {
    let (columns, rows) = (2 + below(dice, 6), 2 + below(dice, 6));
    let mut room = columns * rows / 2;
    let mut lengths = Vec::new();
    while room > 0 && lengths.len() < 10 {
        let length = 1 + below(dice, room.min(columns.max(rows)));
        lengths.push(length);
        room -= length;
    }
    unlimited(columns, rows, &lengths)
}

#[test]
fn no_true_answer_is_refused_even_if_some_sinkings_are_entered_as_hits() {
    let dice = &mut dice();
    for _ in 0..300 {
        let game = crowded_game(dice);
        let mut hunts = [0, 1].map(|_| Hunt::of(place(dice, game, 0)));
        let forgotten_in_two = below(dice, 3);
        let mut play = Play::new(terms(game), 0);
        while !play.is_over() {
            let side = play.turn();
            let hunt = &mut hunts[side];
            let mut shot = hunt.call(hunt.at_random(dice, game.grid));
            if shot.answer == Answer::Sunk && below(dice, 2) < forgotten_in_two {
                shot.answer = Answer::Hit;
            }
            assert_eq!(play.fire(shot), Ok(()), "{shot:?} at {:?}", hunt.ships);
            if forgotten_in_two == 0 {
                assert_eq!(play.wrecks(side).unwrap().lengths.len(), hunt.sunk.len());
            }
        }
        assert_eq!(play::check_score(terms(game), play.hits()), Ok(()));
    }
}

#[test]
fn ships_that_do_not_touch_are_known_as_they_sink() {
    let dice = &mut dice();
    let game = unlimited(8, 8, &[5, 4, 3, 3, 2, 1]);
    for _ in 0..20 {
        let mut hunts = [0, 1].map(|_| Hunt::of(place(dice, game, 1)));
        let mut play = Play::new(terms(game), 0);
        while !play.is_over() {
            let side = play.turn();
            let hunt = &mut hunts[side];
            play.fire(hunt.call(hunt.at_random(dice, game.grid)))
                .unwrap();
            let mut wrecks = play.wrecks(side).unwrap();
            wrecks.lengths.sort_unstable();
            hunt.sunk.sort_unstable();
            assert_eq!((&wrecks.lengths, wrecks.is_guess), (&hunt.sunk, false));
        }
    }
}

#[test]
fn the_pace_is_near_that_of_simulated_players() {
    const MATCHES: usize = 60;
    let dice = &mut dice();
    for game in [
        unlimited(10, 10, &[5, 4, 3, 3, 2]),
        unlimited(8, 8, &[4, 3, 3, 2]),
        unlimited(6, 6, &[3, 2, 2]),
    ] {
        let mut shots_to_win = || {
            let mut hunt = Hunt::of(place(dice, game, 0));
            while hunt.sunk.len() < hunt.ships.len() {
                hunt.call(hunt.with_sense(dice, game.grid));
            }
            hunt.called.len()
        };
        let shots: usize = (0..MATCHES)
            .map(|_| shots_to_win().min(shots_to_win()))
            .sum();
        let ratio = Pace::of(game).mean_shots * MATCHES as f64 / shots as f64;
        assert!((0.85..1.15).contains(&ratio), "{ratio} for {game:?}");
    }
}
