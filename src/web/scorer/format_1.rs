//! Migrates a log of format 1, which stores no plan and identifies a match by its two players.

use serde::Deserialize;

use crate::base::limits;
use crate::game::scores::{self, Entry, Withdrawal};
use crate::game::{Format, Game, Options, PlayerId, Points, Tournament};

#[derive(Clone, Debug, Deserialize)]
pub struct Setup {
    players: Vec<Option<String>>,
    game: Game,
    points: Points,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Match { pair: [usize; 2], entry: Entry },
    Name { player: usize, name: Option<String> },
    Withdraw { player: usize, results: Withdrawal },
    Rejoin { player: usize },
}

impl Setup {
    /// The round robin that was played. Its tables and starters were not stored, and so are the
    /// config's.
    pub fn tournament(&self, config: &Tournament) -> Option<Tournament> {
        if !limits::PLAYERS.contains(&self.players.len()) || !self.game.can_be_played() {
            return None;
        }
        let options = Options {
            game: self.game,
            points: self.points,
            format: Format::ROUND_ROBIN,
            ..config.options()
        };
        Some(Tournament::new(self.players.clone(), options))
    }
}

impl Event {
    /// `None` for a match that the tournament does not have.
    pub fn upgraded(self, tournament: &Tournament) -> Option<scores::Event> {
        Some(match self {
            Self::Match { pair, entry } => {
                let mut matches = tournament.matches().iter();
                let number = matches
                    .find(|matchup| matchup.players == pair.map(PlayerId))?
                    .number;
                scores::Event::Match { number, entry }
            }
            Self::Name { player, name } => scores::Event::Name { player, name },
            Self::Withdraw { player, results } => scores::Event::Withdraw { player, results },
            Self::Rejoin { player } => scores::Event::Rejoin { player },
        })
    }
}
