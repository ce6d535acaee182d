//! Evenings played with seeded results, in `Scores` and in the reference model side by side.

use std::cell::Cell;
use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::model::{Paper, Places};
use super::{Case, evenings, for_all};
use crate::game::scores::{Entry, Event, Scores, Withdrawal};
use crate::game::standings::{Standing, standings};
use crate::game::{Foul, PlayerId, Points};

const OTHER_POINTS: Points = Points {
    win: 3,
    draw: 1,
    loss: -1,
};
/// There are few results to choose from, so that players are often level.
const HITS: [[usize; 2]; 6] = [[0, 0], [1, 0], [0, 1], [1, 1], [3, 1], [1, 3]];
const HITS_IN_A_FINAL: [[usize; 2]; 5] = [[1, 0], [0, 1], [3, 1], [1, 3], [3, 3]];

struct Trial {
    scores: Scores,
    paper: Paper,
    dice: TestRng,
}

impl Trial {
    fn new(evening: Case, seed: [u8; 32]) -> Self {
        let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut tournament = evening.planned();
        if dice.next_u32().is_multiple_of(2) {
            tournament.points = OTHER_POINTS;
        }
        let mut lot = Vec::from_iter(0..evening.players);
        lot.sort_by_cached_key(|_| dice.next_u32());
        Self {
            scores: Scores::new(tournament.clone()),
            paper: Paper {
                tournament,
                hits: BTreeMap::new(),
                left: BTreeMap::new(),
                lot,
            },
            dice,
        }
    }

    fn roll(&mut self, below: usize) -> usize {
        self.dice.next_u32() as usize % below
    }

    fn some_hits(&mut self, number: usize) -> [usize; 2] {
        if number <= self.paper.tournament.matches().len() {
            HITS[self.roll(HITS.len())]
        } else {
            HITS_IN_A_FINAL[self.roll(HITS_IN_A_FINAL.len())]
        }
    }

    fn apply(&mut self, event: &Event) {
        self.scores = self.scores.after(event).unwrap();
    }

    fn play(&mut self, number: usize) {
        let hits = self.some_hits(number);
        self.apply(&result(number, hits));
        self.paper.hits.insert(number, hits);
    }

    /// Up to three leave on the way, so long as there are enough for the finals.
    fn play_groups(&mut self) {
        let tournament = self.paper.tournament.clone();
        let players = tournament.players().len();
        let can_leave = (players - tournament.format.finals.unwrap_or(0)).min(3);
        for matchup in tournament.matches() {
            if self.paper.left.len() < can_leave && self.roll(tournament.matches().len()) < 2 {
                let player = self.roll(players);
                let results = [Withdrawal::Kept, Withdrawal::Struck][self.roll(2)];
                self.apply(&Event::Withdraw { player, results });
                self.paper.left.insert(player, results);
            }
            let is_here = |player: &PlayerId| !self.paper.left.contains_key(&player.0);
            if matchup.players.iter().all(is_here) {
                self.play(matchup.number);
            }
        }
    }

    fn start_finals(&mut self) {
        self.play_groups();
        let lot = self.paper.lot.clone();
        self.apply(&Event::StartFinals { lot });
    }

    fn assert_same_bracket(&self) {
        let seeds = Vec::from_iter(self.scores.seeds().iter().map(|player| player.0));
        assert_eq!(seeds, self.paper.seeds());
        let mut pairs = BTreeMap::new();
        for matchup in self.scores.known_finals() {
            pairs.insert(matchup.number, matchup.players.map(PlayerId::index));
        }
        assert_eq!(pairs, self.paper.pairs());
    }
}

fn result(number: usize, hits: [usize; 2]) -> Event {
    let entry = Entry::Result { hits };
    Event::Match { number, entry }
}

#[track_caller]
fn for_all_trials(with_finals: bool, check: impl Fn(Trial)) {
    let wanted = move |evening: &Case| !with_finals || evening.format.finals.is_some();
    let evenings = evenings(40, 8).prop_filter("no finals", wanted);
    for_all(100, (evenings, any::<[u8; 32]>()), |(evening, seed)| {
        check(Trial::new(evening, seed));
    });
}

fn assert_places(rows: &[Standing], wanted: &Places) {
    assert!(rows.is_sorted_by_key(|row| row.place));
    let places = Places::from_iter(rows.iter().map(|row| (row.player.0, row.place)));
    assert_eq!(&places, wanted);
    for row in rows {
        let sharing = wanted.values().filter(|&&place| place == row.place).count();
        assert_eq!(row.shared, sharing > 1);
    }
}

#[test]
fn the_overall_order_is_by_place_in_the_group_then_by_averages() {
    for_all_trials(false, |mut trial| {
        trial.play_groups();
        let rows = standings(&trial.scores);
        assert_places(&rows, &trial.paper.overall_places());
        let (tallies, group_places) = (trial.paper.tallies(), trial.paper.group_places());
        for row in rows {
            let tally = tallies[&row.player.0];
            assert_eq!(
                (row.points, row.hits, row.played),
                (tally.points, tally.hits, tally.played)
            );
            assert_eq!(row.group_place, group_places[&row.player.0]);
        }
    });
}

#[test]
fn the_seeds_follow_the_overall_order_and_the_lot_and_pass_over_those_who_left() {
    let (lots, passed_over) = (Cell::new(0), Cell::new(0));
    for_all_trials(true, |mut trial| {
        trial.start_finals();
        trial.assert_same_bracket();

        let places = trial.paper.overall_places();
        let seeded = Vec::from_iter(trial.paper.seeds().iter().map(|player| places[player]));
        if seeded.windows(2).any(|pair| pair[0] == pair[1]) {
            lots.set(lots.get() + 1);
        }
        let mut places_of_leavers = trial.paper.left.keys().filter_map(|left| places.get(left));
        if places_of_leavers.any(|place| place < seeded.last().unwrap()) {
            passed_over.set(passed_over.get() + 1);
        }
    });
    assert!(lots.get() > 0 && passed_over.get() > 0);
}

#[test]
fn those_who_lose_in_the_same_round_share_a_place_and_the_rest_follow() {
    const PLACES: [usize; 16] = [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9, 9, 9, 9];
    for_all_trials(true, |mut trial| {
        trial.start_finals();
        let tournament = trial.paper.tournament.clone();
        for planned in tournament.finals() {
            assert!(!trial.scores.is_finished());
            trial.play(planned.number);
        }
        assert!(trial.scores.is_finished());
        trial.assert_same_bracket();
        let rows = standings(&trial.scores);
        assert_places(&rows, &trial.paper.final_places());
        let finalists = tournament.format.finals.unwrap();
        let places = Vec::from_iter(rows.iter().map(|row| row.place));
        assert_eq!(places[..finalists], PLACES[..finalists]);
    });
}

/// The first final that has been played, and would have had somebody else in one of its seats.
fn upset_final(before: &Paper, after: &Paper) -> Option<usize> {
    let pairs_after = after.pairs();
    for (number, pair) in before.pairs() {
        if before.hits.contains_key(&number) && pairs_after.get(&number) != Some(&pair) {
            return Some(number);
        }
    }
    None
}

/// Any match that was played, unless somebody in it is struck out.
fn match_to_correct(trial: &mut Trial) -> Option<usize> {
    let mut numbers = Vec::from_iter(trial.paper.hits.keys().copied());
    numbers.retain(|&number| {
        let players = trial.scores.matchup(number).unwrap().players;
        let results = players.map(|player| trial.paper.left.get(&player.0));
        !results.contains(&Some(&Withdrawal::Struck))
    });
    let index = trial.roll(numbers.len().max(1));
    numbers.get(index).copied()
}

#[test]
fn a_correction_is_refused_exactly_when_it_would_upset_a_final_with_an_entry() {
    let (refused, moved) = (Cell::new(0), Cell::new(0));
    for_all_trials(true, |mut trial| {
        trial.start_finals();
        for planned in trial.paper.tournament.clone().finals() {
            trial.play(planned.number);
            let Some(number) = match_to_correct(&mut trial) else {
                continue;
            };
            let hits = trial.some_hits(number);
            let mut corrected = trial.paper.clone();
            corrected.hits.insert(number, hits);
            let outcome = trial.scores.after(&result(number, hits));
            if let Some(number) = upset_final(&trial.paper, &corrected) {
                assert_eq!(outcome.err(), Some(Foul::WouldChangeFinal { number }));
                refused.set(refused.get() + 1);
                continue;
            }
            if corrected.pairs() != trial.paper.pairs() {
                moved.set(moved.get() + 1);
            }
            (trial.scores, trial.paper) = (outcome.unwrap(), corrected);
            trial.assert_same_bracket();
        }
        assert_places(&standings(&trial.scores), &trial.paper.final_places());
    });
    assert!(refused.get() > 0 && moved.get() > 0);
}
