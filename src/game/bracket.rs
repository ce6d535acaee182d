//! The finals as they are planned, before anybody knows who will play in them.
//!
//! Printed links depend on what [`plan`] returns: see the [`game`](super) module.

use serde::{Deserialize, Serialize};

/// A match in the finals. Its fields are part of the public JSON and of the stored plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Final {
    pub number: usize,
    pub round: usize,
    pub table: usize,
    pub seats: [Seat; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// A seed, counted from 1.
    Seed(usize),
    /// The winner of the match with this number.
    WinnerOf(usize),
    /// The loser of the semi-final with this number.
    LoserOf(usize),
}

impl Final {
    pub fn is_bronze(&self) -> bool {
        matches!(self.seats[0], Seat::LoserOf(_))
    }
}

/// Plans the finals stage by stage, and within a stage from the top of the bracket down.
pub fn plan(
    finalists: usize,
    first_number: usize,
    first_round: usize,
    tables: usize,
) -> Vec<Final> {
    let mut seats: Vec<Seat> = seeds_from_the_top(finalists)
        .into_iter()
        .map(Seat::Seed)
        .collect();
    let mut finals: Vec<Final> = Vec::new();
    for index in 0..finalists - 1 {
        let own_seats = [seats[2 * index], seats[2 * index + 1]];
        let (round, table) = match finals.last() {
            None => (first_round, 1),
            Some(last)
                if last.table == tables || waits_for_round(own_seats, last.round, &finals) =>
            {
                (last.round + 1, 1)
            }
            Some(last) => (last.round, last.table + 1),
        };
        let number = first_number + index;
        finals.push(Final {
            number,
            round,
            table,
            seats: own_seats,
        });
        seats.push(Seat::WinnerOf(number));
    }
    finals
}

/// Puts the bronze match before the last match, which stays last. It is played beside that one if
/// there is a second table, and else in the round before it.
pub fn add_bronze_match(finals: &mut Vec<Final>, tables: usize) {
    let Some(mut last) = finals.pop() else { return };
    let mut bronze = last.clone();
    for seat in &mut bronze.seats {
        if let Seat::WinnerOf(semi_final) = *seat {
            *seat = Seat::LoserOf(semi_final);
        }
    }
    last.number += 1;
    if tables > 1 {
        bronze.table += 1;
    } else {
        last.round += 1;
    }
    finals.extend([bronze, last]);
}

fn waits_for_round(seats: [Seat; 2], round: usize, earlier: &[Final]) -> bool {
    earlier
        .iter()
        .any(|other| other.round == round && seats.contains(&Seat::WinnerOf(other.number)))
}

/// For eight: 1, 8, 4, 5, 2, 7, 3, 6. Each seed is followed by the one that it meets first.
fn seeds_from_the_top(finalists: usize) -> Vec<usize> {
    let mut seeds = vec![1];
    while seeds.len() < finalists {
        let sum = 2 * seeds.len() + 1;
        seeds = seeds
            .into_iter()
            .flat_map(|seed| [seed, sum - seed])
            .collect();
    }
    seeds
}

/// Swaps seeds so that no two of one group meet in the first round, where a swap can do that.
///
/// Going down from seed 1, the lower of two group mates swaps with the nearest seed in the lower
/// half that leaves both matches between different groups. Of two equally near, the better.
pub fn keep_apart<T>(seeds: &mut [T], group_of: impl Fn(&T) -> usize) {
    let count = seeds.len();
    let opponent = |index: usize| count - 1 - index;
    for upper in 0..count / 2 {
        let lower = opponent(upper);
        let group = group_of(&seeds[upper]);
        let is_mate = |index: usize| group_of(&seeds[index]) == group;
        if !is_mate(lower) {
            continue;
        }
        let swaps =
            (count / 2..count).filter(|&other| !is_mate(other) && !is_mate(opponent(other)));
        if let Some(other) = swaps.min_by_key(|&other| (other.abs_diff(lower), other)) {
            seeds.swap(lower, other);
        }
    }
}

/// How many matches there are in this one's stage: 1 for the last, 2 for a semi-final, and so on.
/// The bronze match is not counted, and is in the last stage.
pub fn stage_size(finals: &[Final], number: usize) -> usize {
    let from_here_on = finals
        .iter()
        .filter(|planned| planned.number >= number && !planned.is_bronze());
    1 << from_here_on.count().max(1).ilog2()
}
