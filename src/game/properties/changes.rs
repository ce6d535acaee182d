//! Late guests, and evenings that end early.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{evenings, for_all};
use crate::game::PlayerId;
use crate::game::scores::{Entry, Event, Scores};
use crate::game::standings::standings;

/// The hits of each match, or `None` if it is not played. The list is repeated as needed.
fn results() -> impl Strategy<Value = Vec<Option<[usize; 2]>>> {
    proptest::collection::vec(proptest::option::of([0..3_usize, 0..3_usize]), 1..40)
}

#[test]
fn late_guests_change_no_printed_match_and_get_their_share() {
    for_all(100, (evenings(40, 8), 1..4_usize), |(evening, guests)| {
        let mut scores = Scores::new(evening.planned());
        for _ in 0..guests {
            let before = scores.tournament.clone();
            scores = scores.after(&scores.joining(None)).unwrap();
            let after = &scores.tournament;
            let (printed, added) = after.matches().split_at(before.matches().len());
            assert_eq!(printed, before.matches());
            assert_eq!(after.finals(), before.finals());

            let guest = PlayerId(before.players().len());
            let group = after.group_of(guest);
            let size = before.players_in(group).count();
            assert!(
                before
                    .groups()
                    .all(|other| before.players_in(other).count() >= size)
            );
            assert_eq!(added.len(), evening.format.matches_each.unwrap_or(size));
            let mut opponents = Vec::new();
            for (index, matchup) in added.iter().enumerate() {
                let opponent = matchup.opponent_of(guest);
                assert_eq!(matchup.number, before.match_count() + index + 1);
                assert_eq!(after.group_of(opponent), group);
                assert!(matchup.counts_for(guest));
                assert_eq!(
                    matchup.counts_for(opponent),
                    evening.format.matches_each.is_none()
                );
                assert!(index >= size || !opponents.contains(&opponent));
                opponents.push(opponent);
            }
        }
    });
}

#[test]
fn an_early_end_ranks_by_each_match_played_and_resuming_undoes_it() {
    for_all(100, (evenings(30, 6), results()), |(evening, results)| {
        let tournament = evening.planned();
        let mut scores = Scores::new(tournament.clone());
        // Each player's points, hits and matches.
        let mut tallies = vec![[0.0; 3]; evening.players];
        // The first match is never played, so that there is something to end.
        for (matchup, hits) in tournament.matches()[1..].iter().zip(results.iter().cycle()) {
            let Some(hits) = *hits else { continue };
            let (number, entry) = (matchup.number, Entry::Result { hits });
            scores = scores.into_after(&Event::Match { number, entry }).unwrap();
            for (own, other) in [(0, 1), (1, 0)] {
                let points =
                    usize::from(hits[own] >= hits[other]) + usize::from(hits[own] > hits[other]);
                let tally = &mut tallies[matchup.players[own].0];
                tally[0] += points as f64;
                tally[1] += hits[own] as f64;
                tally[2] += 1.0;
            }
        }
        let averages = |player: PlayerId| {
            let [points, hits, played]: [f64; 3] = tallies[player.0];
            (points / played.max(1.0), hits / played.max(1.0))
        };

        let ended = scores.after(&Event::Finish).unwrap();
        assert!(ended.is_finished());
        let rows = standings(&ended);
        for row in &rows {
            let rivals = tournament.players_in(row.group);
            let better = rivals.filter(|rival| averages(rival.id) > averages(row.player));
            assert_eq!(row.group_place, better.count() + 1);
            let is_ahead = |place, player| {
                place < row.group_place
                    || place == row.group_place && averages(player) > averages(row.player)
            };
            let ahead = rows
                .iter()
                .filter(|other| is_ahead(other.group_place, other.player));
            assert_eq!(row.place, ahead.count() + 1);
        }
        let is_unequal = tallies.iter().any(|tally| tally[2] != tallies[0][2]);
        assert_eq!(ended.is_ranked_per_match(), is_unequal);

        let resumed = ended.after(&Event::Resume).unwrap();
        let places = |scores| {
            BTreeMap::from_iter(standings(scores).iter().map(|row| (row.player, row.place)))
        };
        assert_eq!(places(&resumed), places(&scores));
        assert_eq!(resumed.remaining(), scores.remaining());
    });
}
