//! Plans the matches before the finals: their order, tables, starters and duties.
//!
//! Printed links depend on the result: see the [`game`](super) module.

use serde::{Deserialize, Serialize};

use super::tables::{self, Group, Slot};
use super::{Format, Match, PlayerId, duties, pairing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Starters {
    #[default]
    Lot,
    Planned,
}

/// Numbered by round, then table.
pub fn matches(players: usize, format: Format, tables: usize, starters: Starters) -> Vec<Match> {
    let dealt = format.deal(players);
    let mut groups = Vec::new();
    for members in &dealt {
        let size = members.len();
        groups.push(Group {
            size,
            pairs: pairing::order(size, format.matches_each_in(size)),
        });
    }
    let slots = tables::slots(&groups, tables);

    let mut matches = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        for matchup in as_own_tournament(group, &slots[index], starters) {
            matches.push(moved_to_group(matchup, index + 1, dealt[index].start));
        }
    }
    matches.sort_by_key(|matchup| (matchup.round, matchup.table));
    for (index, matchup) in matches.iter_mut().enumerate() {
        matchup.number = index + 1;
    }
    matches
}

/// Plans a group as if it were alone: its players are lettered from A, and its matches have no
/// numbers yet.
fn as_own_tournament(group: &Group, slots: &[Slot], starters: Starters) -> Vec<Match> {
    let mut matches = Vec::with_capacity(group.pairs.len());
    for (pair, slot) in group.pairs.iter().zip(slots) {
        let [first, second] = pair.map(PlayerId);
        let starter = match starters {
            Starters::Planned => Some(first),
            Starters::Lot => None,
        };
        let players = [first.min(second), first.max(second)];
        matches.push(Match {
            starter,
            ..Match::between(players, 0, slot.round, slot.table)
        });
    }
    duties::assign(&mut matches, group.size);
    matches
}

fn moved_to_group(matchup: Match, group: usize, first_player: usize) -> Match {
    let moved = |player: PlayerId| PlayerId(first_player + player.0);
    Match {
        group: Some(group),
        players: matchup.players.map(moved),
        starter: matchup.starter.map(moved),
        scorekeeper: matchup.scorekeeper.map(moved),
        referee: matchup.referee.map(moved),
        ..matchup
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn round_robin(players: usize, tables: usize, starters: Starters) -> Vec<Match> {
        matches(players, Format::ROUND_ROBIN, tables, starters)
    }

    fn spread(counts: &[usize]) -> usize {
        counts.iter().max().unwrap() - counts.iter().min().unwrap()
    }

    fn players_and_helpers(matchup: &Match) -> impl Iterator<Item = PlayerId> {
        let helpers = [matchup.scorekeeper, matchup.referee].into_iter().flatten();
        matchup.players.into_iter().chain(helpers)
    }

    fn one_table() -> impl Iterator<Item = (usize, Vec<Match>)> {
        crate::base::limits::PLAYERS.map(|n| (n, round_robin(n, 1, Starters::Planned)))
    }

    #[test]
    fn four_players_get_the_standard_order() {
        let order: Vec<String> = round_robin(4, 1, Starters::Lot)
            .iter()
            .map(|matchup| format!("{}{}", matchup.players[0], matchup.players[1]))
            .collect();
        assert_eq!(order, ["AB", "CD", "AC", "BD", "AD", "BC"]);
    }

    #[test]
    fn everyone_meets_everyone_once_with_the_stated_rest() {
        for (n, matches) in one_table() {
            let pairs: HashSet<_> = matches
                .iter()
                .map(|matchup| matchup.players)
                .filter(|[a, b]| a < b && b.0 < n)
                .collect();
            assert_eq!(
                (pairs.len(), matches.len()),
                (n * (n - 1) / 2, n * (n - 1) / 2)
            );
            let rest_gap = if n % 2 == 0 && n > 4 { 2 } else { 1 };
            let (mut last, mut played) = (vec![0; n], vec![0; n]);
            for matchup in &matches {
                let rests = matchup
                    .players
                    .map(|player| matchup.number - last[player.0] - 1);
                assert!(rests[0].abs_diff(rests[1]) <= rest_gap, "n = {n}");
                for (player, rest) in matchup.players.into_iter().zip(rests) {
                    assert!(last[player.0] == 0 || rest >= (n - 3) / 2, "n = {n}");
                    last[player.0] = matchup.number;
                    played[player.0] += 1;
                }
                assert!(spread(&played) <= 1, "n = {n}");
            }
        }
    }

    #[test]
    fn planned_starters_are_even_and_seldom_repeat() {
        for (n, matches) in one_table() {
            let mut roles = vec![Vec::new(); n];
            for matchup in &matches {
                for player in matchup.players {
                    roles[player.0].push(matchup.starter == Some(player));
                }
            }
            let repeats = roles
                .iter()
                .flat_map(|own| own.windows(2))
                .filter(|pair| pair[0] == pair[1])
                .count();
            assert!(repeats <= n - 2, "n = {n}");
            for own in roles {
                let starts = own.iter().filter(|&&starts| starts).count();
                assert!(starts.abs_diff(own.len() - starts) <= 1, "n = {n}");
            }
        }
    }

    #[test]
    fn each_duty_is_spread_evenly_on_one_table() {
        for (n, matches) in one_table().skip(1) {
            let (mut kept, mut refereed) = (vec![0; n], vec![0; n]);
            for matchup in &matches {
                let (scorekeeper, referee) =
                    (matchup.scorekeeper.unwrap(), matchup.referee.unwrap());
                assert!(
                    !matchup.players.contains(&scorekeeper) && !matchup.players.contains(&referee)
                );
                assert_eq!(scorekeeper == referee, n == 3);
                kept[scorekeeper.0] += 1;
                refereed[referee.0] += 1;
            }
            assert!(
                spread(&kept) <= 1 && spread(&refereed) <= 1,
                "n = {n}: {kept:?} {refereed:?}"
            );
        }
    }

    #[test]
    fn on_several_tables_nobody_is_in_two_places_and_idle_players_help() {
        for n in 4..=100 {
            let some_tables =
                (2..=n / 2).filter(|&tables| n <= 16 || tables == n / 3 || tables + 1 >= n / 2);
            for tables in some_tables {
                let matches = round_robin(n, tables, Starters::Lot);
                assert_eq!(
                    matches.last().unwrap().round,
                    matches.len().div_ceil(tables)
                );
                for round in matches.chunk_by(|a, b| a.round == b.round) {
                    let busy: Vec<PlayerId> = round.iter().flat_map(players_and_helpers).collect();
                    assert_eq!(
                        busy.iter().collect::<HashSet<_>>().len(),
                        busy.len(),
                        "{n} on {tables}"
                    );
                    assert_eq!(busy.len(), n.min(4 * round.len()), "{n} on {tables}");
                }
            }
        }
    }
}
