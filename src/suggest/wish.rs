//! What a host knows beforehand: how many are coming, how long they have, the game, and perhaps
//! the tables.

use serde::Serialize;

use crate::base::diagnostic::{Diagnostic, Diagnostics, Message};
use crate::base::limits;
use crate::game::Game;
use crate::kit;
use crate::rules::at_least_one;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Wish {
    pub players: usize,
    pub minutes: usize,
    /// The most tables to use, or `None` for no limit.
    pub tables: Option<usize>,
    pub game: Game,
    /// The most players in a group that has only one table, and so one protocol.
    pub most_in_group: usize,
}

impl Wish {
    /// For the standard game. Every number that is wrong gets an error.
    pub fn new(players: i64, minutes: i64, tables: Option<i64>) -> Result<Self, Diagnostics> {
        let players = check_players(players);
        let minutes = check_minutes(minutes);
        let tables = tables.map(check_tables).transpose();
        if let (Ok(players), Ok(minutes), Ok(tables)) = (&players, &minutes, &tables) {
            return Ok(Self {
                players: *players,
                minutes: *minutes,
                tables: *tables,
                game: Game::STANDARD,
                most_in_group: *players,
            });
        }
        let mut errors = Diagnostics::default();
        let faults = [players.err(), minutes.err(), tables.err()];
        for error in faults.into_iter().flatten() {
            errors.push(error);
        }
        Err(errors)
    }

    pub fn playing(self, game: Game) -> Self {
        Self { game, ..self }
    }

    /// A protocol in large print has room for only so many lines to write names on.
    pub fn in_large_print(mut self, nameless_players: usize) -> Self {
        if nameless_players > kit::MOST_IN_PROTOCOL {
            self.most_in_group = kit::MOST_IN_PROTOCOL;
        }
        self
    }

    pub(super) fn most_tables(self) -> usize {
        self.tables.unwrap_or(self.players / 2)
    }
}

fn check_players(players: i64) -> Result<usize, Diagnostic> {
    let (least, most) = limits::PLAYERS.into_inner();
    if players < least as i64 {
        let message = Message::new("wish-too-few-players").with("least", least);
        return Err(message.with("players", players).error());
    }
    if players > most as i64 {
        let message = Message::new("wish-too-many-players").with("most", most);
        return Err(message.with("players", players).error());
    }
    Ok(players as usize)
}

fn check_minutes(minutes: i64) -> Result<usize, Diagnostic> {
    at_least_one(minutes).ok_or_else(|| {
        Message::new("wish-no-minutes")
            .with("minutes", minutes)
            .error()
    })
}

pub fn check_tables(tables: i64) -> Result<usize, Diagnostic> {
    at_least_one(tables).ok_or_else(|| {
        Message::new("wish-no-tables")
            .with("tables", tables)
            .error()
    })
}
