//! The variables that every message may use.

use crate::game::Tournament;

/// One of the tournament's numbers, by the name that messages and templates know it by.
#[derive(Clone, Copy)]
pub struct SharedNumber {
    pub name: &'static str,
    pub value: i64,
}

/// The variables for the letters that mark a hit and a miss.
pub const MARKS: [&str; 2] = ["hit", "miss"];

/// Variables that a translation may leave out. Stored translations do not all have them.
pub const OPTIONAL: [&str; 2] = ["player-a", "player-b"];

type ReadNumber = fn(&Tournament) -> i64;

const NUMBERS: [(&str, ReadNumber); 12] = [
    ("players", |tournament| tournament.players().len() as i64),
    ("matches", |tournament| tournament.match_count() as i64),
    ("tables", |tournament| tournament.tables as i64),
    ("groups", |tournament| tournament.format.groups as i64),
    ("finalists", |tournament| {
        tournament.format.finals.unwrap_or(0) as i64
    }),
    ("columns", |tournament| tournament.game.grid.columns as i64),
    ("rows", |tournament| tournament.game.grid.rows as i64),
    ("targets", |tournament| tournament.game.targets as i64),
    ("shots", |tournament| tournament.game.shots as i64),
    ("win", |tournament| tournament.points.win),
    ("draw", |tournament| tournament.points.draw),
    ("loss", |tournament| tournament.points.loss),
];

pub fn number_names() -> [&'static str; NUMBERS.len()] {
    NUMBERS.map(|(name, _)| name)
}

pub fn numbers(tournament: &Tournament) -> Vec<SharedNumber> {
    let mut numbers = Vec::new();
    for (name, read) in NUMBERS {
        let value = read(tournament);
        numbers.push(SharedNumber { name, value });
    }
    numbers
}
