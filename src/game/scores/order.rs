//! Adds up the matches before the finals, for the overall order and for the seeds.

use super::{Scores, Status, Withdrawal};
use crate::game::history::Lot;
use crate::game::ranking::{self, Among, Standing};
use crate::game::{Match, PlayerId};

impl Scores {
    /// Best first. The finals do not change it. A player who was struck out is not in it.
    pub fn overall_order(&self) -> Vec<Standing> {
        let mut rows = self.totals();
        if self.is_finished() {
            let is_played = |matchup: &&Match| matches!(self.status(matchup), Status::Done(_));
            for row in &mut rows {
                let mut own_finals = self.known_finals().filter(is_played);
                row.never_played = !row.has_result()
                    && !own_finals.any(|matchup| matchup.players.contains(&row.player));
            }
        }
        ranking::rank(&mut rows, self.overall());
        rows
    }

    /// The order that the seeds are taken from, or would be if the finals started now. It is the
    /// overall order of those who were still there.
    pub fn seeding_order(&self) -> Vec<Standing> {
        match self.lot() {
            Some(lot) => self.as_when_drawn(lot).order_of_those_present(),
            None => self.order_of_those_present(),
        }
    }

    /// The finalists that today's results give under a lot, best first. Those who had left come
    /// last, and are among them only if too few remain.
    pub(super) fn qualifiers(&self, lot: &Lot) -> Vec<usize> {
        let then = self.as_when_drawn(lot);
        let mut everybody = then.totals();
        ranking::rank(&mut everybody, self.overall());
        let orders = [then.order_of_those_present(), everybody];
        let mut qualifiers = lot.order.clone();
        qualifiers.sort_by_cached_key(|&player| {
            let place_in = |order: &Vec<Standing>| {
                let row = order.iter().find(|row| row.player == PlayerId(player));
                row.map_or(usize::MAX, |row| row.place)
            };
            match orders.each_ref().map(place_in) {
                [usize::MAX, overall] => (true, overall),
                [among_present, _] => (false, among_present),
            }
        });
        qualifiers.truncate(self.tournament.format.finals.unwrap_or(0));
        qualifiers
    }

    pub(in crate::game) fn overall(&self) -> Among {
        if self.tournament.format.has_groups() {
            Among::AllGroups
        } else {
            Among::OneGroup
        }
    }

    /// Today's results, without whatever else has happened since the finals started. That is why
    /// no later leaving, return or early end moves a seed.
    fn as_when_drawn(&self, lot: &Lot) -> Self {
        let mut then = self.clone();
        then.has_ended_early = false;
        for (player, guest) in then.guests.iter_mut().enumerate() {
            let index = lot.passed_over.iter().position(|&other| other == player);
            guest.departure = index.and_then(|index| lot.departures.get(index).copied());
        }
        then
    }

    fn order_of_those_present(&self) -> Vec<Standing> {
        let mut rows = self.totals();
        rows.retain(|row| self.guest(row.player).departure.is_none());
        ranking::rank(&mut rows, self.overall());
        rows
    }

    fn totals(&self) -> Vec<Standing> {
        let tournament = &self.tournament;
        let mut rows: Vec<Standing> = tournament.players().iter().map(Standing::blank).collect();
        for matchup in tournament.matches() {
            let status = self.status(matchup);
            for (side, player) in matchup.players.into_iter().enumerate() {
                if !matchup.counts_for(player) {
                    continue;
                }
                rows[player.0].add_match(status, side, tournament.points);
                if self.has_given_up(matchup, side) {
                    rows[player.0].give_up_match();
                }
            }
        }
        rows.retain(|row| self.guest(row.player).withdrawal() != Some(Withdrawal::Struck));
        ranking::add_missing_matches(&mut rows, tournament.points);
        rows
    }
}
