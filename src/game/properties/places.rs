//! Evenings in which anything happens in any order, in `Scores` and in the reference model side by
//! side.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::model::{Finals, Leaver, Paper, Places};
use super::{Case, evenings, for_all};
use crate::game::history::{Fact, Topic};
use crate::game::merge::{Merge, Pick};
use crate::game::scores::{Decided, Departure, Entry, Event, Scores, Status, Withdrawal};
use crate::game::standings::standings;
use crate::game::{PlayerId, Points};

const STEPS: usize = 70;
const MOST_PLAYERS: usize = 12;
const OTHER_POINTS: Points = Points {
    win: 3,
    draw: 1,
    loss: -1,
};
/// There are few results to choose from, so that players are often level.
const HITS: [[usize; 2]; 6] = [[0, 0], [1, 0], [0, 1], [1, 1], [3, 1], [1, 3]];
const HITS_IN_A_FINAL: [[usize; 2]; 5] = [[1, 0], [0, 1], [3, 1], [1, 3], [3, 3]];

/// One evening, kept both ways.
#[derive(Clone)]
struct Twins {
    scores: Scores,
    paper: Paper,
    /// As it would be stored.
    log: Vec<(Event, Decided)>,
}

struct Trial<'a> {
    twins: Twins,
    dice: TestRng,
    /// The rare things that have happened in any trial.
    seen: &'a RefCell<BTreeSet<&'static str>>,
}

fn places(scores: &Scores) -> Places {
    let rows = standings(scores);
    rows.iter().map(|row| (row.player.0, row.place)).collect()
}

impl Twins {
    fn keep(&mut self, event: Event, after: Scores) {
        self.log.push((event, after.decided.clone()));
        self.scores = after;
    }

    /// Returns whether the event was accepted, on which both must agree.
    fn enter(&mut self, event: &Event) -> bool {
        let (after, paper) = match (self.scores.after(event), self.paper.after(event)) {
            (Ok(after), Some(paper)) => (after, paper),
            (Err(_), None) => return false,
            (outcome, _) => panic!("{event:?} gave {:?}", outcome.err()),
        };
        self.paper = paper;
        self.paper.tournament = (*after.tournament).clone();
        self.keep(event.clone(), after);
        true
    }

    fn assert_alike(&self) {
        let Self { scores, paper, .. } = self;
        let seeds = Vec::from_iter(scores.seeds().iter().map(|player| player.0));
        let wanted = paper.finals.as_ref().map(|finals| finals.seeds.clone());
        assert_eq!(seeds, wanted.unwrap_or_default());
        let mut pairs = BTreeMap::new();
        for matchup in scores.known_finals() {
            pairs.insert(matchup.number, matchup.players.map(PlayerId::index));
        }
        assert_eq!(pairs, paper.pairs());
        assert_eq!(scores.is_finished(), paper.is_over());

        let rows = standings(scores);
        let ([in_group, overall], tallies) = (paper.places(), paper.tallies());
        assert!(rows.is_sorted_by_key(|row| row.place));
        assert_eq!(places(scores), overall);
        for row in rows {
            let tally = tallies[&row.player.0];
            assert_eq!(
                (row.points, row.missing, row.hits, row.group_place),
                (
                    tally.points,
                    tally.missing,
                    tally.hits,
                    in_group[&row.player.0]
                )
            );
            let sharing = overall.values().filter(|&&place| place == row.place);
            assert_eq!(row.shared, sharing.count() > 1);
        }
    }

    /// Copies what was entered into the model, which does not know which hand-over brought what.
    /// It still works out the places for itself.
    fn copy_entries(&mut self) {
        let Self { scores, paper, .. } = self;
        let latest = |topic| scores.history(topic).unwrap().latest().clone();
        let leavers = |left: Vec<(Departure, usize)>| {
            let leaver = |(departure, player): (Departure, usize)| Leaver {
                player,
                results: departure.results,
                turn: departure.turn,
                left_after_end: departure.is_after_end,
                players_then: scores.planned_players + departure.late_guests,
            };
            Vec::from_iter(left.into_iter().map(leaver))
        };
        let mut left = Vec::new();
        for player in 0..scores.tournament.players().len() {
            if let Fact::Left(departure) = latest(Topic::Presence(player)) {
                left.push((departure, player));
            }
        }
        paper.left = leavers(left);
        paper.has_ended = scores.has_ended_early;
        paper.finals = match latest(Topic::Finals) {
            Fact::Lot(lot) => Some(Finals {
                lot: lot.order,
                left_before: leavers(lot.departures.into_iter().zip(lot.passed_over).collect()),
                seeds: lot.seeds,
            }),
            _ => None,
        };
        for number in 1..=scores.tournament.match_count() {
            let entries = scores.record_numbered(number).entries.clone();
            paper.entries.insert(number, entries);
        }
    }
}

impl<'a> Trial<'a> {
    fn new(evening: Case, seed: [u8; 32], seen: &'a RefCell<BTreeSet<&'static str>>) -> Self {
        let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut tournament = evening.planned();
        if dice.next_u32().is_multiple_of(2) {
            tournament.points = OTHER_POINTS;
        }
        let twins = Twins {
            scores: Scores::new(tournament.clone()),
            paper: Paper::new(tournament),
            log: Vec::new(),
        };
        Self { twins, dice, seen }
    }

    fn roll(&mut self, below: usize) -> usize {
        self.dice.next_u32() as usize % below
    }

    fn note(&self, has_happened: bool, what: &'static str) {
        if has_happened {
            self.seen.borrow_mut().insert(what);
        }
    }

    fn result(&mut self, number: usize) -> Event {
        let hits = match self.twins.scores.tournament.final_numbered(number) {
            None => HITS[self.roll(HITS.len())],
            Some(_) => HITS_IN_A_FINAL[self.roll(HITS_IN_A_FINAL.len())],
        };
        let entry = Entry::Result { hits };
        Event::Match { number, entry }
    }

    /// What brings the evening nearer to its end.
    fn next_step(&mut self) -> Event {
        let scores = &self.twins.scores;
        if scores.has_ended_early {
            return Event::Resume;
        }
        let now = scores.now();
        if now.is_empty() {
            let mut lot = Vec::from_iter(0..scores.tournament.players().len());
            lot.sort_by_cached_key(|_| self.dice.next_u32());
            return Event::StartFinals { lot };
        }
        let number = now[self.roll(now.len())].number;
        self.result(number)
    }

    fn any_event(&mut self) -> Event {
        let tournament = self.twins.scores.tournament.clone();
        let player = self.roll(tournament.players().len());
        let number = 1 + self.roll(tournament.match_count());
        let withdraw = |results| Event::Withdraw { player, results };
        let entry = match self.roll(40) {
            0..=2 => return withdraw(Withdrawal::Kept),
            3 => return withdraw(Withdrawal::Struck),
            4..=6 => {
                let first = self.twins.paper.left.first();
                let player = first.map_or(player, |leaver| leaver.player);
                return Event::Rejoin { player };
            }
            7 => return self.twins.scores.joining(None),
            8..=9 => return Event::Finish,
            10 => return Event::UndoFinals,
            11..=15 => return self.result(number),
            16..=17 => Entry::Undo,
            18 => Entry::Reset,
            19..=20 => Entry::Walkover { side: self.roll(2) },
            _ => return self.next_step(),
        };
        Event::Match { number, entry }
    }

    fn step(&mut self) {
        match self.roll(20) {
            0..=1 => self.hand_over(),
            2 => self.take_back(),
            _ => self.enter_any(),
        }
        self.twins.assert_alike();
    }

    fn enter_any(&mut self) {
        let event = self.any_event();
        let Twins { scores, paper, .. } = self.twins.clone();
        let is_accepted = self.twins.enter(&event);
        let after = &self.twins.scores;
        match event {
            Event::Finish | Event::Resume => {
                assert!(is_accepted);
                assert_eq!(after.seeds(), scores.seeds());
                let is_in_finals = after.has_ended_early && after.have_finals_started();
                self.note(is_in_finals, "an end in the finals");
            }
            Event::Withdraw { player, results } => {
                assert!(is_accepted);
                assert_eq!(after.seeds(), scores.seeds());
                let was_here = scores.guest(PlayerId(player)).withdrawal().is_none();
                if was_here && results == Withdrawal::Kept && !paper.has_match_left(player) {
                    assert_eq!(places(after), places(&scores));
                    self.note(true, "a leaver with no match left");
                }
                self.note(!after.decided.walkovers.is_empty(), "a leaver's walkover");
            }
            Event::Match { .. } if is_accepted => {
                self.note(after.seeds() != scores.seeds(), "seeds that moved");
            }
            Event::Rejoin { .. } => self.note(!is_accepted, "a refused return"),
            _ => {}
        }
    }

    /// Another phone, which has everything so far, makes two entries and hands them over.
    fn hand_over(&mut self) {
        let ours = self.twins.clone();
        for _ in 0..2 {
            let event = self.any_event();
            self.twins.enter(&event);
        }
        let theirs = std::mem::replace(&mut self.twins, ours);
        let scores = &self.twins.scores;
        let merge = Merge::of(scores, &theirs.scores.snapshot(), &|_, _| {
            Some(Pick::Theirs)
        });
        let after = scores.after(&merge.event()).unwrap();
        assert_eq!(after.snapshot(), merge.after.snapshot());
        if merge.left_out.is_empty() {
            self.note(
                after.seeds() != scores.seeds(),
                "seeds that were handed over",
            );
            self.twins.paper = theirs.paper;
            self.twins.keep(merge.event(), after);
            self.twins.assert_alike();
            self.twins.copy_entries();
        }
    }

    fn take_back(&mut self) {
        let could = self.twins.scores.can_take_back();
        let Ok(after) = self.twins.scores.after(&Event::TakeBack) else {
            // Only the finals can stand in its way.
            assert!(!could || self.twins.scores.have_finals_started());
            self.note(could, "a hand-over that had to stay");
            return;
        };
        self.twins.keep(Event::TakeBack, after);
        self.twins.copy_entries();
        let paper = &self.twins.paper;
        assert!(paper.finals.is_none() || paper.left_to_play().is_empty());
    }

    fn play_to_the_end(&mut self) {
        while self.twins.scores.has_ended_early || !self.twins.scores.is_finished() {
            let event = self.next_step();
            assert!(self.twins.enter(&event), "{event:?}");
        }
        self.twins.assert_alike();
        let scores = &self.twins.scores;
        let mut finals = scores.known_finals();
        let is_bronze_played = finals.any(|matchup| {
            scores.tournament.is_bronze(matchup.number)
                && matches!(scores.status(matchup), Status::Done(_))
        });
        self.note(is_bronze_played, "a bronze match");
    }

    fn assert_log_replays(&self, start: Scores) {
        let stored = serde_json::to_string(&self.twins.log).unwrap();
        let mut replayed = start;
        for (event, decided) in serde_json::from_str::<Vec<(Event, Decided)>>(&stored).unwrap() {
            replayed = replayed.replay(&event, &decided).unwrap();
        }
        assert_eq!(format!("{replayed:?}"), format!("{:?}", self.twins.scores));
    }
}

#[test]
fn whatever_happens_the_places_follow_the_rules_and_the_evening_can_be_finished() {
    let seen = RefCell::default();
    let cases = (evenings(MOST_PLAYERS, 3), any::<[u8; 32]>());
    for_all(150, cases, |(evening, seed)| {
        let mut trial = Trial::new(evening, seed, &seen);
        let start = trial.twins.scores.clone();
        for _ in 0..STEPS {
            trial.step();
        }
        trial.play_to_the_end();
        trial.assert_log_replays(start);
    });
    let wanted = [
        "a bronze match",
        "a hand-over that had to stay",
        "a leaver with no match left",
        "a leaver's walkover",
        "a refused return",
        "an end in the finals",
        "seeds that moved",
        "seeds that were handed over",
    ];
    assert_eq!(seen.into_inner(), BTreeSet::from(wanted));
}
