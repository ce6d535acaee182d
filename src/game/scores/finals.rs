//! The finals during the evening: the seeds, and who has come to which match.
//!
//! The seeds are stored in the [`Lot`]. Who meets whom follows from them and the finals' entries.

use std::sync::Arc;

use super::{Scores, Status};
use crate::game::Foul;
use crate::game::history::Lot;
use crate::game::{Final, Match, PlayerId, Seat, Starters};

#[derive(Clone, Debug)]
pub(super) struct Finals {
    lot: Arc<Lot>,
    /// The lot's seeds, best first.
    seeds: Vec<PlayerId>,
    /// Those whose players are both known, by number.
    known: Vec<Match>,
}

impl Scores {
    pub fn have_finals_started(&self) -> bool {
        self.finals.is_some()
    }

    /// Why the finals cannot be started now, if that is so.
    pub fn check_finals_can_start(&self) -> Result<(), Foul> {
        if self.tournament.finals().is_empty() {
            return Err(Foul::NoFinals);
        }
        if self.have_finals_started() {
            return Err(Foul::FinalsStarted);
        }
        if self.has_ended_early {
            return Err(Foul::EveningEnded);
        }
        match self.open_matches().count() {
            0 => Ok(()),
            count => Err(Foul::MatchesRemain { count }),
        }
    }

    /// Why their start cannot be taken back now, if that is so.
    pub fn check_finals_can_be_undone(&self) -> Result<(), Foul> {
        if !self.have_finals_started() {
            return Err(Foul::NothingToUndo);
        }
        match self.known_finals().find(|matchup| self.has_entry(matchup)) {
            Some(begun) => Err(Foul::FinalBegun {
                number: begun.number,
            }),
            None => Ok(()),
        }
    }

    /// Best first. There are none until the finals have started.
    pub fn seeds(&self) -> &[PlayerId] {
        self.finals.as_ref().map_or(&[], |finals| &finals.seeds)
    }

    /// From 1.
    pub fn seed_of(&self, player: PlayerId) -> Option<usize> {
        let index = self.seeds().iter().position(|&seeded| seeded == player)?;
        Some(index + 1)
    }

    pub fn known_finals(&self) -> impl Iterator<Item = &Match> {
        self.finals.iter().flat_map(|finals| &finals.known)
    }

    /// `None` until it is known who takes the seat.
    pub fn player_in(&self, seat: Seat) -> Option<PlayerId> {
        match seat {
            Seat::Seed(seed) => self.seeds().get(seed - 1).copied(),
            Seat::WinnerOf(number) => self.winner(self.matchup(number)?),
            Seat::LoserOf(number) => {
                let semi_final = self.matchup(number)?;
                Some(semi_final.opponent_of(self.winner(semi_final)?))
            }
        }
    }

    pub(super) fn better_seed(&self, [first, second]: [PlayerId; 2]) -> PlayerId {
        if self.seed_of(first) <= self.seed_of(second) {
            first
        } else {
            second
        }
    }

    fn has_entry(&self, matchup: &Match) -> bool {
        self.record(matchup).status() != Status::Waiting
    }

    /// The seeds are decided afterwards.
    pub(super) fn start_finals(&mut self, order: &[usize]) -> Result<(), Foul> {
        let mut lot = Lot {
            order: order.to_vec(),
            ..Lot::default()
        };
        for (player, guest) in self.guests.iter().enumerate() {
            if let Some(departure) = guest.departure {
                lot.passed_over.push(player);
                lot.departures.push(departure);
            }
        }
        self.set_lot(&lot)
    }

    pub(super) fn lot(&self) -> Option<&Lot> {
        self.finals.as_ref().map(|finals| &*finals.lot)
    }

    /// Fails if the seeds would take a player out of a final that has an entry.
    pub(super) fn set_lot(&mut self, lot: &Lot) -> Result<(), Foul> {
        let finalists = self.tournament.format.finals.ok_or(Foul::NoFinals)?;
        let players = self.guests.len();
        let are_different_players = |list: &[usize], count: usize| {
            let listed = (0..players).filter(|player| list.contains(player));
            list.len() == count && listed.count() == count
        };
        if !are_different_players(&lot.order, players)
            || !(lot.seeds.is_empty() || are_different_players(&lot.seeds, finalists))
        {
            return Err(Foul::NotInMatch);
        }
        self.finals = Some(Finals {
            lot: Arc::new(lot.clone()),
            seeds: lot.seeds.iter().copied().map(PlayerId).collect(),
            known: self.known_finals().cloned().collect(),
        });
        self.update_finals()
    }

    pub(super) fn undo_finals(&mut self) -> Result<(), Foul> {
        self.check_finals_can_be_undone()?;
        let known: Vec<usize> = self.known_finals().map(|matchup| matchup.number).collect();
        for number in known {
            self.forget_entries(number);
        }
        self.finals = None;
        Ok(())
    }

    /// Recomputes the bracket. Fails if that would take a player out of a final that has an entry.
    pub(super) fn update_finals(&mut self) -> Result<(), Foul> {
        let Some(finals) = &mut self.finals else {
            return Ok(());
        };
        let earlier = std::mem::take(&mut finals.known);
        for planned in self.tournament.clone().finals() {
            let now = self.with_players(planned);
            if let Some(then) = earlier.iter().find(|then| then.number == planned.number)
                && now.as_ref().is_none_or(|now| now.players != then.players)
            {
                if self.has_entry(then) {
                    return Err(Foul::WouldChangeFinal {
                        number: then.number,
                    });
                }
                self.forget_entries(then.number);
            }
            if let Some(finals) = &mut self.finals {
                finals.known.extend(now);
            }
        }
        Ok(())
    }

    fn with_players(&self, planned: &Final) -> Option<Match> {
        let players = [
            self.player_in(planned.seats[0])?,
            self.player_in(planned.seats[1])?,
        ];
        let starter = match self.tournament.starters {
            Starters::Planned => Some(self.better_seed(players)),
            Starters::Lot => None,
        };
        Some(Match {
            starter,
            ..Match::between(players, planned.number, planned.round, planned.table)
        })
    }

    /// Clears a final whose players have changed, so that no undo or old form applies to the new
    /// ones.
    fn forget_entries(&mut self, number: usize) {
        Arc::make_mut(&mut self.records[number - 1]).forget();
    }
}
