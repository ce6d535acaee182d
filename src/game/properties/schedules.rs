//! Who meets whom, when and where, before the finals.

use std::collections::{HashMap, HashSet};

use super::{Case, for_all_evenings};
use crate::game::{Format, Match, PlayerId, Tournament};

fn group_sizes(tournament: &Tournament) -> Vec<usize> {
    let size_of = |group| tournament.players_in(group).count();
    tournament.groups().map(size_of).collect()
}

fn spread(counts: &[usize]) -> usize {
    counts.iter().max().unwrap() - counts.iter().min().unwrap()
}

/// In a group of three, one player has both duties.
fn people_in(matchup: &Match) -> Vec<PlayerId> {
    let mut helpers = Vec::from_iter([matchup.scorekeeper, matchup.referee].into_iter().flatten());
    helpers.dedup();
    [&matchup.players[..], &helpers].concat()
}

fn rounds(tournament: &Tournament) -> impl Iterator<Item = &[Match]> {
    tournament.matches().chunk_by(|a, b| a.round == b.round)
}

fn in_groups(players: usize, groups: usize, tables: usize) -> Case {
    let format = Format {
        groups,
        ..Format::ROUND_ROBIN
    };
    Case {
        players,
        format,
        tables,
    }
}

#[test]
fn groups_are_dealt_in_order_with_the_larger_first() {
    for_all_evenings(|evening, tournament| {
        let sizes = group_sizes(tournament);
        assert_eq!(sizes.len(), evening.format.groups);
        assert_eq!(sizes.iter().sum::<usize>(), evening.players);
        assert!(tournament.players().is_sorted_by_key(|player| player.group));
        assert!(sizes.iter().rev().is_sorted() && spread(&sizes) <= 1);
        assert!(sizes.len() == 1 || sizes.iter().all(|&size| size >= 3));
    });
}

#[test]
fn everybody_has_their_matches_and_meets_all_before_anybody_again() {
    for_all_evenings(|evening, tournament| {
        let sizes = group_sizes(tournament);
        let mut opponents = vec![Vec::new(); evening.players];
        for matchup in tournament.matches() {
            let [first, second] = matchup.players;
            assert!(first < second);
            opponents[first.0].push(second);
            opponents[second.0].push(first);
        }
        for (player, met) in tournament.players().iter().zip(opponents) {
            let others = sizes[player.group - 1] - 1;
            assert_eq!(met.len(), evening.format.matches_each.unwrap_or(others));
            for lap in met.chunks(others) {
                assert_eq!(HashSet::<&PlayerId>::from_iter(lap).len(), lap.len());
            }
        }
    });
}

#[test]
fn matches_are_numbered_by_round_and_table_and_nobody_is_in_two_at_once() {
    for_all_evenings(|evening, tournament| {
        for (index, matchup) in tournament.matches().iter().enumerate() {
            assert_eq!(matchup.number, index + 1);
            assert!((1..=evening.tables).contains(&matchup.table));
        }
        for (index, round) in rounds(tournament).enumerate() {
            assert_eq!(round[0].round, index + 1);
            assert!(round.is_sorted_by(|a, b| a.table < b.table));
            let people: Vec<PlayerId> = round.iter().flat_map(people_in).collect();
            assert_eq!(HashSet::<&PlayerId>::from_iter(&people).len(), people.len());
        }
    });
}

#[test]
fn with_a_table_for_each_group_no_table_changes_group() {
    for_all_evenings(|evening, _| {
        let tables = evening.tables.max(evening.format.groups);
        let tournament = Case { tables, ..evening }.planned();
        let mut owners = HashMap::new();
        for matchup in tournament.matches() {
            let owner = owners.entry(matchup.table).or_insert(matchup.group);
            assert_eq!(*owner, matchup.group);
            assert!(tables > evening.format.groups || matchup.group == Some(matchup.table));
        }
    });
}

fn could_be_played_in(rounds: usize, evening: Case, tournament: &Tournament) -> bool {
    let mut own_tables = 0;
    for (group, size) in tournament.groups().zip(group_sizes(tournament)) {
        let at_once = tournament.matches_in(group).count().div_ceil(rounds);
        if 2 * at_once > size {
            return false;
        }
        own_tables += at_once;
    }
    if evening.tables >= evening.format.groups {
        own_tables <= evening.tables
    } else {
        tournament.matches().len() <= rounds * evening.tables
    }
}

fn assert_fewest_rounds(evening: Case, tournament: &Tournament) {
    let fewest = (1..).find(|&rounds| could_be_played_in(rounds, evening, tournament));
    assert_eq!(Some(rounds(tournament).count()), fewest, "{evening:?}");
}

#[test]
fn rounds_are_as_few_as_the_tables_allow() {
    for_all_evenings(assert_fewest_rounds);
}

/// A group of four has twice the matches of a group of three, and may need two tables at once.
#[test]
fn groups_of_four_do_not_hold_up_groups_of_three() {
    for groups in 2..=12 {
        for fours in 1..groups {
            for tables in 1..groups {
                let evening = in_groups(3 * groups + fours, groups, tables);
                assert_fewest_rounds(evening, &evening.planned());
            }
        }
    }
}

#[test]
fn groups_that_share_tables_take_turns_from_the_start() {
    for_all_evenings(|evening, tournament| {
        let turn = evening.format.groups.div_ceil(evening.tables);
        for group in tournament.groups() {
            let mut previous = 0;
            for matchup in tournament.matches_in(group) {
                let turns = if previous == 0 { 2 } else { 3 };
                assert!(matchup.round - previous <= turns * turn, "{matchup:?}");
                previous = matchup.round;
            }
        }
    });
}

#[test]
fn duties_go_to_those_of_the_group_who_sit_out() {
    for_all_evenings(|_, tournament| {
        for round in rounds(tournament) {
            let mut by_group: HashMap<usize, Vec<&Match>> = HashMap::new();
            for matchup in round {
                let group = matchup.group.unwrap();
                by_group.entry(group).or_default().push(matchup);
            }
            for (group, matches) in by_group {
                let mut busy = 0;
                for player in matches.iter().flat_map(|matchup| people_in(matchup)) {
                    assert_eq!(tournament.group_of(player), group);
                    busy += 1;
                }
                let size = tournament.players_in(group).count();
                assert_eq!(busy, size.min(4 * matches.len()));
            }
        }
    });
}

#[test]
fn each_duty_is_even_in_a_group_that_plays_one_match_at_a_time() {
    for_all_evenings(|evening, _| {
        if evening.players == 2 {
            return;
        }
        for tables in [1, evening.format.groups] {
            let tournament = Case { tables, ..evening }.planned();
            let mut kept = vec![0; evening.players];
            let mut refereed = vec![0; evening.players];
            for matchup in tournament.matches() {
                kept[matchup.scorekeeper.unwrap().0] += 1;
                refereed[matchup.referee.unwrap().0] += 1;
            }
            let mut first = 0;
            for size in group_sizes(&tournament) {
                assert!(spread(&kept[first..first + size]) <= 1);
                assert!(spread(&refereed[first..first + size]) <= 1);
                first += size;
            }
        }
    });
}

#[test]
fn planned_starts_are_even_and_seldom_repeat_until_all_have_met() {
    for_all_evenings(|evening, tournament| {
        let mut roles = vec![Vec::new(); evening.players];
        for matchup in tournament.matches() {
            assert!(matchup.players.contains(&matchup.starter.unwrap()));
            for player in matchup.players {
                roles[player.0].push(matchup.starter == Some(player));
            }
        }
        for (group, size) in tournament.groups().zip(group_sizes(tournament)) {
            let mut repeats = 0;
            for player in tournament.players_in(group) {
                let own = &roles[player.id.0];
                let starts = own.iter().filter(|&&starts| starts).count();
                assert!(starts.abs_diff(own.len() - starts) <= 1);
                let first_lap = own.windows(2).take(size - 2);
                repeats += first_lap.filter(|pair| pair[0] == pair[1]).count();
            }
            assert!(repeats <= size - 2);
        }
    });
}

#[test]
fn every_group_of_four_plays_the_standard_evening() {
    let places_in_group = |matchup: &Match| {
        let mut people = people_in(matchup);
        people.extend(matchup.starter);
        Vec::from_iter(people.iter().map(|player| player.0 % 4))
    };
    let standard = in_groups(4, 1, 1).planned();
    let standard = Vec::from_iter(standard.matches().iter().map(places_in_group));
    for groups in 2..=25 {
        for tables in [1, groups / 2, groups - 1, groups] {
            let tournament = in_groups(4 * groups, groups, tables).planned();
            for group in 1..=groups {
                let own = Vec::from_iter(tournament.matches_in(group).map(places_in_group));
                assert_eq!(own, standard, "group {group} of {groups} on {tables}");
            }
        }
    }
}
