//! The finals during the evening: the seeds, and who has come to which match.
//!
//! Only the lot is stored. The seeds follow from it and the results, so a corrected result moves
//! them, for as long as that changes the players of no final that has an entry.

use std::sync::Arc;

use super::{Scores, Status};
use crate::game::Foul;
use crate::game::history::Lot;
use crate::game::{Final, Match, PlayerId, Seat, Starters};

#[derive(Clone, Debug)]
pub(super) struct Finals {
    /// Of two who are level, the earlier here is the better seed.
    lot: Vec<PlayerId>,
    /// Those who had left when the finals started.
    passed_over: Vec<PlayerId>,
    /// Best first.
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

    pub(super) fn start_finals(&mut self, lot: &[usize]) -> Result<(), Foul> {
        self.check_finals_can_start()?;
        let has_left = |player: &usize| self.guests[*player].withdrawal.is_some();
        self.set_lot(&Lot {
            order: lot.to_vec(),
            passed_over: (0..self.guests.len()).filter(has_left).collect(),
        })
    }

    pub(super) fn lot(&self) -> Option<Lot> {
        let finals = self.finals.as_ref()?;
        let indices = |players: &[PlayerId]| players.iter().map(|player| player.0).collect();
        Some(Lot {
            order: indices(&finals.lot),
            passed_over: indices(&finals.passed_over),
        })
    }

    /// The bracket stays as it is until [`Self::update_finals`].
    pub(super) fn set_lot(&mut self, lot: &Lot) -> Result<(), Foul> {
        let mut finals = self.finals_by(lot)?;
        finals.known = self.known_finals().cloned().collect();
        self.finals = Some(finals);
        Ok(())
    }

    /// The seeds that a lot would give.
    pub fn seeds_by(&self, lot: &Lot) -> Result<Vec<PlayerId>, Foul> {
        Ok(self.draw_seeds(&self.finals_by(lot)?))
    }

    fn finals_by(&self, lot: &Lot) -> Result<Finals, Foul> {
        if self.tournament.finals().is_empty() {
            return Err(Foul::NoFinals);
        }
        let count = self.guests.len();
        if lot.order.len() != count || !(0..count).all(|player| lot.order.contains(&player)) {
            return Err(Foul::NotInMatch);
        }
        Ok(Finals {
            lot: lot.order.iter().copied().map(PlayerId).collect(),
            passed_over: lot.passed_over.iter().copied().map(PlayerId).collect(),
            seeds: Vec::new(),
            known: Vec::new(),
        })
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
        let Some(before) = self.finals.take() else {
            return Ok(());
        };
        let seeds = self.draw_seeds(&before);
        let earlier = before.known;
        self.finals = Some(Finals {
            seeds,
            known: Vec::new(),
            ..before
        });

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

    /// Those who have left come last. They are seeded only if too few remain, and then give
    /// walkovers.
    fn draw_seeds(&self, finals: &Finals) -> Vec<PlayerId> {
        let order = self.overall_order();
        let mut seeds = finals.lot.clone();
        seeds.sort_by_cached_key(|player| {
            let place = order
                .iter()
                .find(|row| row.player == *player)
                .map(|row| row.place);
            (place.is_none(), finals.passed_over.contains(player), place)
        });
        seeds.truncate(self.tournament.format.finals.unwrap_or(0));
        seeds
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
