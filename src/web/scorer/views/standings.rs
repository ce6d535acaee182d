//! Tables of standings: the evening's, and each group's.

use serde::Serialize;

use super::common::{PlayerView, Views};
use crate::game::standings::{Standing, group_standings};

#[derive(Serialize)]
pub struct StandingView {
    player: PlayerView,
    /// `None` until there is a result.
    place: Option<usize>,
    shared: bool,
    played: usize,
    hits: usize,
    points: i64,
}

#[derive(Serialize)]
pub struct GroupView {
    number: usize,
    name: String,
    /// Its table or tables, unless the groups take turns at them.
    place: Option<String>,
    standings: Vec<StandingView>,
}

#[derive(Serialize)]
pub struct Winners {
    count: usize,
    names: String,
}

impl Views<'_> {
    pub(super) fn standings(&self, rows: &[Standing]) -> Vec<StandingView> {
        let has_results = rows.iter().any(|row| row.played > 0);
        let view = |row: &Standing| StandingView {
            player: self.player(row.player),
            place: has_results.then_some(row.place),
            shared: row.shared,
            played: row.played,
            hits: row.hits,
            points: row.points,
        };
        rows.iter().map(view).collect()
    }

    pub(super) fn group(&self, number: usize, standings: &[Standing]) -> GroupView {
        GroupView {
            number,
            name: self.group_name(number),
            place: self.place_of_group(number),
            standings: self.standings(&group_standings(standings, number)),
        }
    }

    fn place_of_group(&self, group: usize) -> Option<String> {
        let tournament = &self.scores.tournament;
        if tournament.tables < tournament.format.groups {
            return None;
        }
        match tournament.tables_of(group)[..] {
            [] => None,
            [table] => Some(self.locale.text("group-table", &[("table", table.into())])),
            [first, .., last] => Some(self.locale.text(
                "group-tables",
                &[("first", first.into()), ("last", last.into())],
            )),
        }
    }

    /// `None` until the evening is over.
    pub(super) fn winners(&self, standings: &[Standing]) -> Option<Winners> {
        if !self.scores.is_finished() || standings.is_empty() {
            return None;
        }
        let first = standings.iter().filter(|row| row.place == 1);
        let names: Vec<String> = first.map(|row| self.name(row.player).to_owned()).collect();
        Some(Winners {
            count: names.len(),
            names: self.locale.name_list(&names),
        })
    }
}
