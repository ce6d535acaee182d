//! What tells one evening from another: its plan, and never a scorer's random id.

use crate::base::limits;
use crate::game::scores::Scores;
use crate::game::{PlayerId, Seat};
use crate::share::codec::{Reader, Writer};
use crate::share::envelope::digest;

/// For a name that is not printed, or that a link had no room for.
const NO_NAME: u8 = 0;

pub struct Mark {
    /// Of the game, the format and who meets whom in each match. Points change no result.
    plan: [u8; 4],
    /// A byte for each printed name, so that one can be respelt.
    names: Vec<u8>,
}

impl Mark {
    pub fn of(scores: &Scores) -> Self {
        let planned = &scores.tournament.players()[..scores.planned_players];
        let names = planned.iter().map(|player| match &player.name {
            Some(name) => digest::<1>(name.as_bytes())[0].max(NO_NAME + 1),
            None => NO_NAME,
        });
        Self {
            plan: digest(&plan_as_bytes(scores)),
            names: names.collect(),
        }
    }

    /// The players whose names differ. `None` for another evening: one with another plan, or in
    /// which half the names or more differ.
    pub fn compare(&self, other: &Self) -> Option<Vec<PlayerId>> {
        let mut compared = 0;
        let mut renamed = Vec::new();
        for (index, (&own, &name)) in self.names.iter().zip(&other.names).enumerate() {
            if own != NO_NAME && name != NO_NAME {
                compared += 1;
                if own != name {
                    renamed.push(PlayerId(index));
                }
            }
        }
        let are_same_people = renamed.is_empty() || 2 * renamed.len() < compared;
        (self.plan == other.plan && are_same_people).then_some(renamed)
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.bytes.extend(self.plan);
        writer.byte_string(&self.names);
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            plan: reader.array()?,
            names: reader.byte_string(*limits::PLAYERS.end())?.to_vec(),
        })
    }
}

/// Without the late guests. It is part of the format, and must never change.
fn plan_as_bytes(scores: &Scores) -> Vec<u8> {
    let tournament = &scores.tournament;
    let (game, format) = (tournament.game, tournament.format);
    let mut writer = Writer::default();
    writer.list(&[
        scores.planned_players,
        game.grid.columns,
        game.grid.rows,
        game.targets,
        game.shots,
        format.groups,
    ]);
    writer.list(&game.fleet.map_or(Vec::new(), Vec::from));
    for matchup in tournament.matches() {
        let players = matchup.players.map(PlayerId::index);
        if players
            .iter()
            .all(|&player| player < scores.planned_players)
        {
            writer.list(&players);
        }
    }
    for seat in tournament.finals().iter().flat_map(|planned| planned.seats) {
        match seat {
            Seat::Seed(seed) => writer.list(&[seed]),
            Seat::WinnerOf(number) => writer.list(&[0, 0, number]),
        }
    }
    writer.bytes
}
