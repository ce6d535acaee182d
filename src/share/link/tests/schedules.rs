//! The schedule that version 1 means.
//!
//! Printed codes depend on these digests, so they are never updated. To plan evenings in another
//! way, keep today's planner for version 1, and give the new one a new version.

use crate::base::limits;
use crate::game::{Format, Match, Options, Seat, Starters, Tournament};
use crate::share::codec::Writer;
use crate::share::envelope::digest;

fn write_match(writer: &mut Writer, matchup: &Match) {
    let group = matchup.group.unwrap_or(0);
    for number in [matchup.number, matchup.round, matchup.table, group] {
        writer.number(number);
    }
    let duties = [matchup.starter, matchup.scorekeeper, matchup.referee];
    for player in matchup.players.map(Some).into_iter().chain(duties) {
        writer.number(player.map_or(0, |player| player.index() + 1));
    }
}

fn schedule(tournament: &Tournament) -> Vec<u8> {
    let mut writer = Writer::default();
    for player in tournament.players() {
        writer.number(player.group);
    }
    for matchup in tournament.matches() {
        write_match(&mut writer, matchup);
    }
    for planned in tournament.finals() {
        for number in [planned.number, planned.round, planned.table] {
            writer.number(number);
        }
        for seat in planned.seats {
            writer.number(match seat {
                Seat::Seed(seed) => 2 * seed,
                Seat::WinnerOf(number) => 2 * number + 1,
                Seat::LoserOf(_) => unreachable!("version 1 has no bronze match"),
            });
        }
    }
    writer.bytes
}

#[derive(Default)]
struct Schedules {
    count: usize,
    digests: Vec<u8>,
}

impl Schedules {
    /// Passes over a format that does not work. Finals and starters go round in turn.
    fn add(&mut self, players: usize, groups: usize, matches_each: Option<usize>, tables: usize) {
        let finals = [None, Some(2), Some(4), Some(8), Some(16)][self.count % 5];
        let format = Format {
            matches_each,
            groups,
            finals: finals.filter(|&finalists| finalists <= players),
            bronze: false,
        };
        if !format.works_for(players) {
            return;
        }
        let options = Options {
            format,
            tables,
            starters: [Starters::Planned, Starters::Planned, Starters::Lot][self.count % 3],
            ..Options::STANDARD
        };
        let tournament = Tournament::new(vec![None; players], options);
        if tournament.tables != tables {
            // A link has the tables that are in use, not those that were asked for.
            let as_linked = Tournament::new(vec![None; players], tournament.options());
            assert_eq!(schedule(&as_linked), schedule(&tournament), "{options:?}");
        }
        self.count += 1;
        self.digests.extend(digest::<8>(&schedule(&tournament)));
    }

    fn summary(&self) -> String {
        let digest = u64::from_be_bytes(digest(&self.digests));
        format!("{} evenings: {digest:016x}", self.count)
    }
}

#[test]
fn every_small_evening_has_the_schedule_of_version_1() {
    let mut schedules = Schedules::default();
    for players in 2..=20 {
        for groups in 1..=Format::most_groups(players) {
            for matches_each in (1..=8).map(Some).chain([None]) {
                for tables in 1..=players / 2 + 1 {
                    schedules.add(players, groups, matches_each, tables);
                }
            }
        }
    }
    assert_eq!(schedules.summary(), "2991 evenings: b730d5e3b40ff4cd");
}

#[test]
fn everybody_meets_everybody_as_in_version_1() {
    let mut schedules = Schedules::default();
    for players in limits::PLAYERS {
        schedules.add(players, 1, None, 1);
        schedules.add(players, 1, None, players.div_ceil(2 + players % 3));
    }
    assert_eq!(schedules.summary(), "198 evenings: bab6ae61c2daec7d");
}

#[test]
fn large_and_long_evenings_have_the_schedule_of_version_1() {
    let mut schedules = Schedules::default();
    for players in 21..=100 {
        for groups in [1, 2, 5, players / 4, players / 3] {
            let each = [None, Some(2), Some(3), Some(6)][(players + groups) % 4];
            for tables in [groups.div_ceil(2), groups, groups + 3, 60] {
                schedules.add(players, groups, each.or((groups < 3).then_some(4)), tables);
            }
        }
    }
    for matches_each in limits::MATCHES_EACH {
        for players in [2, 5, 8] {
            schedules.add(players, 1, Some(matches_each), 1 + matches_each % 3);
        }
    }
    assert_eq!(schedules.summary(), "1523 evenings: 8810d42720847130");
}
