//! The bracket as it is planned. There are few enough to try them all.

use super::Case;
use crate::game::{Final, Format, Seat, Tournament};

fn all_brackets() -> Vec<(Case, Tournament)> {
    let mut brackets = Vec::new();
    for finalists in [2, 4, 8, 16] {
        for tables in 1..=9 {
            let format = Format {
                matches_each: Some(2),
                groups: 3,
                finals: Some(finalists),
                bronze: false,
            };
            let evening = Case {
                players: 17,
                format,
                tables,
            };
            brackets.push((evening, evening.planned()));
        }
    }
    brackets
}

/// Every seed that could come to sit there.
fn seeds_behind(seat: Seat, finals: &[Final]) -> Vec<usize> {
    match seat {
        Seat::Seed(seed) => vec![seed],
        Seat::WinnerOf(number) | Seat::LoserOf(number) => {
            let feeder = finals.iter().find(|other| other.number == number).unwrap();
            feeder.seats.map(|seat| seeds_behind(seat, finals)).concat()
        }
    }
}

#[test]
fn eight_finalists_meet_1_8_then_4_5_then_2_7_then_3_6() {
    let mut brackets = all_brackets();
    brackets.retain(|(evening, _)| evening.format.finals == Some(8));
    assert!(!brackets.is_empty());
    for (_, tournament) in brackets {
        let seats = Vec::from_iter(tournament.finals()[..4].iter().map(|each| each.seats));
        let wanted = [[1, 8], [4, 5], [2, 7], [3, 6]].map(|pair| pair.map(Seat::Seed));
        assert_eq!(seats, wanted);
    }
}

/// So seeds 1 and 2 come from different halves, and can meet only in the last match.
#[test]
fn if_the_better_seeds_win_the_best_meets_the_worst_at_every_stage() {
    for (evening, tournament) in all_brackets() {
        let finalists = evening.format.finals.unwrap();
        let finals = tournament.finals();
        assert_eq!(finals.len(), finalists - 1);
        for planned in finals {
            let [upper, lower] = planned.seats.map(|seat| seeds_behind(seat, finals));
            let still_in = finalists / upper.len();
            assert_eq!(upper.len(), lower.len());
            assert_eq!(tournament.stage_size(planned.number), still_in / 2);
            let favourites = [upper, lower].map(|seeds| seeds.into_iter().min().unwrap());
            assert_eq!(favourites[0] + favourites[1], still_in + 1);
        }
        let last = Seat::WinnerOf(finals.last().unwrap().number);
        let mut everybody = seeds_behind(last, finals);
        everybody.sort_unstable();
        assert_eq!(everybody, Vec::from_iter(1..=finalists));
    }
}

#[test]
fn a_final_has_a_table_to_itself_after_all_that_leads_to_it() {
    for (evening, tournament) in all_brackets() {
        let last_match = tournament.matches().last().unwrap();
        let finals = tournament.finals();
        assert!(finals.is_sorted_by(|a, b| (a.round, a.table) < (b.round, b.table)));
        for (planned, number) in finals.iter().zip(last_match.number + 1..) {
            assert_eq!(planned.number, number);
            assert!((1..=evening.tables).contains(&planned.table));
            for seat in planned.seats {
                let known_after = match seat {
                    Seat::Seed(_) => last_match.round,
                    Seat::WinnerOf(feeder) | Seat::LoserOf(feeder) => {
                        tournament.final_numbered(feeder).unwrap().round
                    }
                };
                assert!(planned.round > known_after, "{evening:?}");
            }
        }
    }
}

/// Whatever the order, all up to any one stage must be played before the later stages, which then
/// take a round each.
#[test]
fn the_finals_take_the_fewest_rounds() {
    for (evening, tournament) in all_brackets() {
        let finalists = evening.format.finals.unwrap();
        let mut fewest = 0;
        for later_stages in 0..finalists.ilog2() as usize {
            let matches_before = finalists - (1 << later_stages);
            fewest = fewest.max(matches_before.div_ceil(evening.tables) + later_stages);
        }
        let before = tournament.matches().last().unwrap().round;
        assert_eq!(tournament.rounds() - before, fewest, "{evening:?}");
    }
}
