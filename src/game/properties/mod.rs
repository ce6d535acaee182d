//! Property tests of the rules, on seeded evenings of every size and format.
//!
//! Each test computes the expected answer itself, without the code that it tests.

mod changes;
mod finals;
mod model;
mod now;
mod places;
mod schedules;
mod ships;
mod storage;

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::{Format, Options, Starters, Tournament};
use crate::base::limits;
use crate::base::seeded::seeded;

/// A test case: the settings that decide the schedule.
#[derive(Clone, Copy, Debug)]
struct Case {
    players: usize,
    format: Format,
    tables: usize,
}

impl Case {
    fn planned(self) -> Tournament {
        let options = Options {
            starters: Starters::Planned,
            format: self.format,
            tables: self.tables,
            ..Options::STANDARD
        };
        Tournament::new(vec![None; self.players], options)
    }
}

/// Small numbers are favoured, because the edge cases are among them.
fn mostly_small(range: RangeInclusive<usize>, small: usize) -> impl Strategy<Value = usize> {
    let lower_end = *range.start()..=small.min(*range.end());
    prop_oneof![3 => lower_end, 1 => range]
}

fn formats(players: usize, most_matches: usize) -> impl Strategy<Value = Format> {
    let matches_each = proptest::option::weighted(0.7, mostly_small(1..=most_matches, 8));
    let groups = 1..=(players / 3).max(1);
    let stages = proptest::option::weighted(0.7, 1..=players.ilog2().min(4));
    (matches_each, groups, stages, any::<bool>())
        .prop_map(|(matches_each, groups, stages, bronze)| Format {
            matches_each,
            groups,
            finals: stages.map(|stages| 1 << stages),
            bronze: bronze && stages > Some(1),
        })
        .prop_filter("half a match", move |format| format.works_for(players))
}

fn evenings(most_players: usize, most_matches: usize) -> impl Strategy<Value = Case> {
    mostly_small(2..=most_players, 24).prop_flat_map(move |players| {
        let tables = mostly_small(1..=players / 2 + 2, 5);
        (formats(players, most_matches), tables).prop_map(move |(format, tables)| Case {
            players,
            format,
            tables,
        })
    })
}

/// The same cases on every run, unless `PROPTEST_RNG_SEED` and `PROPTEST_CASES` ask for others.
#[track_caller]
fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let outcome = TestRunner::new(seeded(cases)).run(&strategy, |case| {
        check(case);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

#[track_caller]
fn for_all_evenings(check: impl Fn(Case, &Tournament)) {
    let all = evenings(*limits::PLAYERS.end(), *limits::MATCHES_EACH.end());
    for_all(120, all, |evening| check(evening, &evening.planned()));
}
