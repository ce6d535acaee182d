//! Seeded evenings scored on several phones, and one example for each rule of the merge.

use super::{LeftOut, Merge, Pick};
use crate::game::history::Topic;
use crate::game::scores::{Entry, Event, Scores, Status, Withdrawal};
use crate::game::{Cell, Format, Foul, Options, PlayerId, Tournament};

const PHONES: usize = 3;

/// Knuth's linear congruential generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % count
    }
}

fn evening(players: usize, finals: Option<usize>) -> Scores {
    let format = Format {
        finals,
        ..Format::ROUND_ROBIN
    };
    Scores::new(Tournament::new(
        vec![None; players],
        Options {
            format,
            ..Options::STANDARD
        },
    ))
}

fn result(number: usize, hits: [usize; 2]) -> Event {
    Event::Match {
        number,
        entry: Entry::Result { hits },
    }
}

fn after(scores: &Scores, events: &[Event]) -> Scores {
    events.iter().fold(scores.clone(), |scores, event| {
        scores.into_after(event).unwrap()
    })
}

fn merge(ours: &Scores, theirs: &Scores, pick: Option<Pick>) -> Merge {
    Merge::of(ours, &theirs.snapshot(), &|_, _| pick)
}

/// Merges through the serialized event. `None` if the two disagree, or anything is left out. Also
/// if it settles a leaver's walkover, which a later hand-over of their return does not reopen.
fn joined(ours: &Scores, theirs: &Scores) -> Option<Scores> {
    let merge = merge(ours, theirs, None);
    let stored = serde_json::to_string(&merge.event()).unwrap();
    let scores = ours.after(&serde_json::from_str(&stored).unwrap()).unwrap();
    assert_eq!(scores.snapshot(), merge.after.snapshot());
    let agree = merge.disagreements.is_empty() && merge.left_out.is_empty();
    (agree && scores.decided.walkovers.is_empty()).then_some(scores)
}

fn outcome(scores: &Scores) -> impl PartialEq + std::fmt::Debug + use<> {
    let statuses: Vec<Status> = scores
        .known_matches()
        .map(|each| scores.status(each))
        .collect();
    let names: Vec<_> = scores
        .named_players()
        .into_iter()
        .map(|each| each.name)
        .collect();
    // How often the seeds moved on the way depends on the order in which corrections came.
    let mut snapshot = scores.snapshot();
    snapshot
        .histories
        .retain(|each| each.topic != Topic::Finals);
    (snapshot, statuses, names, scores.seeds().to_vec())
}

/// A random event, mostly about the phone's own matches. The rules may refuse it.
fn any_event(scores: &Scores, phone: usize, dice: &mut Dice) -> Event {
    let players = scores.tournament.players().len();
    let player = dice.below(players);
    let name = Some(["Eva", "Nils"][dice.below(2)].to_owned());
    let number = match dice.below(8) {
        0 => 1 + dice.below(scores.tournament.match_count()),
        _ => 1 + phone + PHONES * dice.below(2),
    };
    let cell = Cell {
        column: dice.below(6),
        row: dice.below(6),
    };
    let entry = match dice.below(60) {
        0 => return Event::Name { player, name },
        1 => return Event::Replace { player, name },
        2 => {
            return Event::Withdraw {
                player,
                results: Withdrawal::Kept,
            };
        }
        3 => return Event::Rejoin { player },
        4 => return scores.joining(name),
        5 => return Event::Finish,
        6..=8 => return Event::Resume,
        9..=16 => {
            let lot = (0..players).map(|index| (index + player) % players);
            return Event::StartFinals { lot: lot.collect() };
        }
        17 => return Event::UndoFinals,
        18..=21 => Entry::Undo,
        22 => Entry::Redo,
        23 => Entry::Reset,
        24 => Entry::Amend {
            shot: 0,
            answer: None,
        },
        25 => Entry::Walkover {
            side: dice.below(2),
        },
        26..=38 => Entry::Result {
            hits: [dice.below(3), dice.below(3)],
        },
        39..=45 => Entry::Start {
            side: dice.below(2),
        },
        _ => Entry::Shot {
            cell,
            hit: dice.below(2) == 0,
            sunk: false,
        },
    };
    Event::Match { number, entry }
}

/// Phones that have made entries, and now and then handed them over.
fn phones(seed: u64) -> [Scores; PHONES] {
    let mut dice = Dice(seed);
    let mut phones = [(); PHONES].map(|()| evening(3, Some(2)));
    for _ in 0..dice.below(90) {
        let phone = dice.below(PHONES);
        let event = match dice.below(5) {
            0 => merge(
                &phones[phone],
                &phones[dice.below(PHONES)],
                Some(Pick::Theirs),
            )
            .event(),
            _ => any_event(&phones[phone], phone, &mut dice),
        };
        if let Ok(after) = phones[phone].after(&event) {
            phones[phone] = after;
        }
    }
    phones
}

#[test]
fn phones_that_agree_end_alike_in_any_order_and_any_number_of_times() {
    let (mut agreeing, mut with_finals) = (0, 0);
    for seed in 0..750 {
        let [a, b, c] = &phones(seed);
        assert!(!merge(a, a, None).changes_anything(), "{seed}");
        let once = merge(a, b, Some(Pick::Ours)).after;
        assert!(
            !merge(&once, b, Some(Pick::Ours)).changes_anything(),
            "{seed}"
        );

        let orders = [
            [a, b, c],
            [a, c, b],
            [b, a, c],
            [b, c, a],
            [c, a, b],
            [c, b, a],
        ];
        let mut ends = Vec::new();
        for [first, second, third] in orders {
            ends.push(joined(first, second).and_then(|both| joined(&both, third)));
            ends.push(joined(second, third).and_then(|both| joined(first, &both)));
        }
        let Some(ends) = ends.into_iter().collect::<Option<Vec<Scores>>>() else {
            continue;
        };
        agreeing += 1;
        with_finals += usize::from(ends[0].have_finals_started());
        for end in &ends {
            assert_eq!(outcome(end), outcome(&ends[0]), "{seed}");
        }
    }
    assert!(
        agreeing > 250 && with_finals > 5,
        "{agreeing} {with_finals}"
    );
}

#[test]
fn a_hand_over_can_be_taken_back() {
    for seed in 0..500 {
        let [ours, theirs, _] = &phones(seed);
        let merge = merge(ours, theirs, Some(Pick::Theirs));
        let back = match after(ours, &[merge.event()]).after(&Event::TakeBack) {
            Err(Foul::GroupsClosed { .. }) if ours.have_finals_started() => continue,
            back => back.unwrap(),
        };
        for matchup in ours.known_matches() {
            assert_eq!(
                back.record(matchup).status(),
                ours.record(matchup).status(),
                "{seed}"
            );
        }
        assert_eq!(back.seeds(), ours.seeds(), "{seed}");
        assert_eq!(back.has_ended_early, ours.has_ended_early, "{seed}");
    }
}

#[test]
fn a_correction_wins_over_what_it_fixes_from_either_side() {
    let first = after(&evening(3, None), &[result(1, [2, 1])]);
    let undo = Event::Match {
        number: 1,
        entry: Entry::Undo,
    };
    for (fix, status) in [
        (result(1, [1, 2]), Status::Done([1, 2])),
        (undo, Status::Waiting),
    ] {
        let fixed = after(&first, &[fix]);
        for both in [joined(&first, &fixed), joined(&fixed, &first)] {
            assert_eq!(both.unwrap().record_numbered(1).status(), status);
        }
    }
}

#[test]
fn shots_are_kept_over_the_same_result_and_disagree_with_another() {
    let blank = evening(3, None);
    let mut entries = vec![Entry::Start { side: 0 }];
    for column in 0..3 {
        let cell = Cell { column, row: 0 };
        entries.extend([true, false].map(|hit| Entry::Shot {
            cell,
            hit,
            sunk: false,
        }));
    }
    let events: Vec<_> = entries
        .into_iter()
        .map(|entry| Event::Match { number: 1, entry })
        .collect();
    let shot = after(&blank, &events);
    let both = joined(&after(&blank, &[result(1, [3, 0])]), &shot).unwrap();
    assert_eq!(both.record_numbered(1).play().unwrap().shots().len(), 6);
    let other = after(&blank, &[result(1, [3, 1])]);
    assert_eq!(merge(&other, &shot, None).disagreements.len(), 1);
}

#[test]
fn two_lots_disagree_only_if_they_give_other_seeds() {
    let start = |played: &Scores, lot: [usize; 3]| {
        after(played, &[Event::StartFinals { lot: lot.to_vec() }])
    };
    for (hits, disagreements) in [([2, 1], 0), ([1, 1], 1)] {
        let played = after(
            &evening(3, Some(2)),
            &[1, 2, 3].map(|number| result(number, hits)),
        );
        let merge = merge(&start(&played, [0, 1, 2]), &start(&played, [2, 1, 0]), None);
        assert_eq!(merge.disagreements.len(), disagreements);
    }
}

#[test]
fn a_result_that_would_unseat_a_finalist_is_left_out() {
    let played = after(
        &evening(3, Some(2)),
        &[1, 2, 3].map(|number| result(number, [1, 1])),
    );
    let ours = after(
        &played,
        &[Event::StartFinals { lot: vec![0, 1, 2] }, result(4, [2, 1])],
    );
    let last = played
        .tournament
        .matches_of(PlayerId(2))
        .next()
        .unwrap()
        .number;
    let merge = merge(&ours, &after(&played, &[result(last, [0, 3])]), None);
    assert!(!merge.changes_anything());
    assert!(matches!(
        merge.left_out[..],
        [LeftOut::History(_, Foul::WouldChangeFinal { number: 4 })]
    ));
}

#[test]
fn another_guest_with_the_same_letter_is_left_out_with_their_matches() {
    let blank = evening(3, None);
    let with = |name: &str| after(&blank, &[blank.joining(Some(name.to_owned()))]);
    let theirs = after(&with("Nils"), &[result(1, [2, 1]), result(4, [0, 1])]);
    let merge = merge(&with("Eva"), &theirs, None);
    assert!(matches!(
        merge.left_out[..],
        [LeftOut::Guest {
            player: PlayerId(3),
            ..
        }]
    ));
    assert_eq!(
        merge.after.record_numbered(1).status(),
        Status::Done([2, 1])
    );
    assert_eq!(merge.after.record_numbered(4).status(), Status::Waiting);
    assert_eq!(
        outcome(&joined(&with("Nils"), &theirs).unwrap()),
        outcome(&theirs)
    );
}
