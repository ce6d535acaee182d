//! Which matches are on now, when matches begin and end in any order and guests come and go.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{evenings, for_all};
use crate::game::scores::{Entry, Event, Scores, Status, Withdrawal};

const STEPS: usize = 80;

fn some_event(scores: &Scores, dice: &mut TestRng) -> Event {
    let mut roll = |below: usize| dice.next_u32() as usize % below;
    let players = scores.tournament.players().len();
    let player = roll(players);
    let open = Vec::from_iter(scores.open_matches().map(|matchup| matchup.number));
    if open.is_empty() {
        let lot = Vec::from_iter(0..players);
        return Event::StartFinals { lot };
    }
    let any_open = open[roll(open.len())];
    let now = scores.now();
    let on_now = now[roll(now.len())].number;
    let result = Entry::Result { hits: [2, 1] };
    let (number, entry) = match roll(20) {
        0 => {
            let results = [Withdrawal::Kept, Withdrawal::Struck][roll(2)];
            return Event::Withdraw { player, results };
        }
        1 => return Event::Rejoin { player },
        2 => return scores.joining(None),
        3 => (1 + roll(any_open), Entry::Undo),
        4..=5 => (any_open, Entry::Start { side: 0 }),
        6..=7 => (any_open, result),
        8..=11 => (on_now, Entry::Start { side: 0 }),
        _ => (on_now, result),
    };
    Event::Match { number, entry }
}

/// Whether the rules leave no reason to refuse the event. Without this check, scores that refused
/// nearly everything would never reach the states that the test is about.
fn must_be_accepted(scores: &Scores, event: &Event) -> bool {
    match *event {
        Event::Match { number, entry } => {
            let mut open = scores.open_matches();
            let Some(matchup) = open.find(|matchup| matchup.number == number) else {
                return false;
            };
            match entry {
                Entry::Start { .. } => scores.status(matchup) == Status::Waiting,
                // Once the finals have started, a reopened group match can move the seeds.
                Entry::Result { .. } => matchup.is_final() || !scores.have_finals_started(),
                _ => false,
            }
        }
        Event::StartFinals { .. } => {
            !scores.tournament.finals().is_empty() && !scores.have_finals_started()
        }
        _ => !scores.have_finals_started(),
    }
}

fn assert_nothing_twice(scores: &Scores) {
    let now = scores.now();
    assert_eq!(now.is_empty(), scores.open_matches().next().is_none());
    let (mut tables, mut people) = (BTreeSet::new(), BTreeSet::new());
    for matchup in &now {
        assert!(scores.status(matchup).is_open());
        assert!(tables.insert(matchup.table), "{now:?}");
        // One person may have both duties of a match.
        let helpers = BTreeSet::from_iter(matchup.scorekeeper.into_iter().chain(matchup.referee));
        for person in matchup.players.into_iter().chain(helpers) {
            assert!(people.insert(person), "{now:?}");
            assert_eq!(scores.guest(person).withdrawal(), None);
        }
    }
}

#[test]
fn now_never_holds_a_table_or_a_person_twice_and_is_never_empty_with_matches_left() {
    let cases = (evenings(24, 6), any::<[u8; 32]>());
    for_all(100, cases, |(evening, seed)| {
        let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut scores = Scores::new(evening.planned());
        for _ in 0..STEPS {
            assert_nothing_twice(&scores);
            let event = some_event(&scores, &mut dice);
            match scores.after(&event) {
                Ok(after) => scores = after,
                Err(foul) => assert!(!must_be_accepted(&scores, &event), "{event:?}: {foul:?}"),
            }
        }
    });
}
