//! A reference model that keeps an evening straight from the rules, for comparison with `Scores`.
//!
//! Players are indices, and a place is one more than the number of those who did better.

use std::collections::BTreeMap;

use crate::game::scores::Withdrawal;
use crate::game::{Seat, Tournament};

#[derive(Clone)]
pub struct Paper {
    pub tournament: Tournament,
    /// By match number.
    pub hits: BTreeMap<usize, [usize; 2]>,
    /// Those who left before the finals.
    pub left: BTreeMap<usize, Withdrawal>,
    pub lot: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub points: i64,
    pub hits: usize,
    pub played: usize,
}

/// By player. Somebody who was struck out is not in it.
pub type Places = BTreeMap<usize, usize>;

/// A smaller key gets a better place.
fn places<K: PartialOrd>(keys: &BTreeMap<usize, K>) -> Places {
    let place_of = |key: &K| 1 + keys.values().filter(|&other| other < key).count();
    let by_player = keys.iter().map(|(&player, key)| (player, place_of(key)));
    by_player.collect()
}

impl Paper {
    fn is_struck(&self, player: usize) -> bool {
        self.left.get(&player) == Some(&Withdrawal::Struck)
    }

    pub fn tallies(&self) -> BTreeMap<usize, Tally> {
        let points = self.tournament.points;
        let mut tallies = BTreeMap::new();
        for player in self.tournament.players() {
            if !self.is_struck(player.id.0) {
                tallies.insert(player.id.0, Tally::default());
            }
        }
        for matchup in self.tournament.matches() {
            let players = matchup.players.map(|player| player.0);
            if players.iter().any(|&player| self.is_struck(player)) {
                continue;
            }
            let gone = players.map(|player| self.left.contains_key(&player));
            for (own, other) in [(0, 1), (1, 0)] {
                let (gained, hits) = match self.hits.get(&matchup.number) {
                    Some(hits) if hits[own] > hits[other] => (points.win, hits[own]),
                    Some(hits) if hits[own] < hits[other] => (points.loss, hits[own]),
                    Some(hits) => (points.draw, hits[own]),
                    None if gone[own] == gone[other] => continue,
                    None if gone[own] => (points.loss, 0),
                    None => (points.win, 0),
                };
                let tally = tallies.get_mut(&players[own]).unwrap();
                tally.points += gained;
                tally.hits += hits;
                tally.played += 1;
            }
        }
        tallies
    }

    pub fn group_places(&self) -> Places {
        let tallies = self.tallies();
        let mut all = Places::new();
        for group in self.tournament.groups() {
            let mut keys = BTreeMap::new();
            for player in self.tournament.players_in(group) {
                if let Some(tally) = tallies.get(&player.id.0) {
                    keys.insert(player.id.0, (-tally.points, -(tally.hits as i64)));
                }
            }
            all.extend(places(&keys));
        }
        all
    }

    pub fn overall_places(&self) -> Places {
        let group_places = self.group_places();
        if self.tournament.format.groups == 1 {
            return group_places;
        }
        let mut keys = BTreeMap::new();
        for (player, tally) in self.tallies() {
            // Equal fractions of small numbers give the same float.
            let played = tally.played.max(1) as f64;
            let (points, hits) = (tally.points as f64 / played, tally.hits as f64 / played);
            keys.insert(player, (group_places[&player], -points, -hits));
        }
        places(&keys)
    }

    /// Best first. There must be enough who have not left.
    pub fn seeds(&self) -> Vec<usize> {
        let overall = self.overall_places();
        let mut seeds = Vec::new();
        for place in 1..=overall.len() {
            for player in &self.lot {
                if !self.left.contains_key(player) && overall[player] == place {
                    seeds.push(*player);
                }
            }
        }
        seeds[..self.tournament.format.finals.unwrap()].to_vec()
    }

    /// By number, the finals whose players are both known.
    pub fn pairs(&self) -> BTreeMap<usize, [usize; 2]> {
        let seeds = self.seeds();
        let mut pairs = BTreeMap::new();
        for planned in self.tournament.finals() {
            let seated = planned.seats.map(|seat| match seat {
                Seat::Seed(seed) => Some(seeds[seed - 1]),
                Seat::WinnerOf(number) => self.winner(number, *pairs.get(&number)?, &seeds),
                Seat::LoserOf(_) => None,
            });
            if let [Some(upper), Some(lower)] = seated {
                pairs.insert(planned.number, [upper, lower]);
            }
        }
        pairs
    }

    fn winner(&self, number: usize, pair: [usize; 2], seeds: &[usize]) -> Option<usize> {
        let [upper, lower] = self.hits.get(&number)?;
        if upper == lower {
            return seeds.iter().copied().find(|player| pair.contains(player));
        }
        Some(if upper > lower { pair[0] } else { pair[1] })
    }

    /// Once every final is played.
    pub fn final_places(&self) -> Places {
        let seeds = self.seeds();
        let mut wins = BTreeMap::from_iter(seeds.iter().map(|&player| (player, 0_i64)));
        for (number, pair) in self.pairs() {
            let winner = self.winner(number, pair, &seeds).unwrap();
            *wins.get_mut(&winner).unwrap() += 1;
        }
        let mut keys = BTreeMap::new();
        for (player, overall) in self.overall_places() {
            let key = match wins.get(&player) {
                Some(wins) => -wins,
                None => overall as i64,
            };
            keys.insert(player, key);
        }
        places(&keys)
    }
}
