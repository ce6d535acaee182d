//! Ranks the players by their results, within their groups and overall.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Player, PlayerId};

/// One row of the standings. Its serialized fields are part of the public JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    #[serde(rename = "letter")]
    pub player: PlayerId,
    pub place: usize,
    /// These count the matches before the finals, which give no points.
    pub points: i64,
    pub hits: usize,
    pub played: usize,
    pub group: usize,
    pub group_place: usize,
    #[serde(skip)]
    pub shared: bool,
    #[serde(skip)]
    pub shared_in_group: bool,
    #[serde(skip)]
    pub won: usize,
    #[serde(skip)]
    pub drawn: usize,
    #[serde(skip)]
    pub lost: usize,
}

impl Standing {
    pub(super) fn blank(player: &Player) -> Self {
        Self {
            player: player.id,
            place: 0,
            points: 0,
            hits: 0,
            played: 0,
            group: player.group,
            group_place: 0,
            shared: false,
            shared_in_group: false,
            won: 0,
            drawn: 0,
            lost: 0,
        }
    }

    pub(super) fn add_match(&mut self, outcome: Ordering, points: i64, hits: usize) {
        self.played += 1;
        self.points += points;
        self.hits += hits;
        match outcome {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.drawn += 1,
            Ordering::Less => self.lost += 1,
        }
    }
}

/// Orders the better player first.
type Comparison = fn(&Standing, &Standing) -> Ordering;

fn by_totals(a: &Standing, b: &Standing) -> Ordering {
    (b.points, b.hits).cmp(&(a.points, a.hits))
}

/// Points, then hits, for each match played. Multiplying crosswise keeps it exact.
fn by_averages(a: &Standing, b: &Standing) -> Ordering {
    let scaled = |row: &Standing, other: &Standing| {
        let matches = other.played.max(1);
        (row.points * matches as i64, row.hits * matches)
    };
    scaled(b, a).cmp(&scaled(a, b))
}

fn across_groups(a: &Standing, b: &Standing) -> Ordering {
    a.group_place
        .cmp(&b.group_place)
        .then_with(|| by_averages(a, b))
}

/// Best first, with every place filled in.
pub(super) fn overall_order(
    mut rows: Vec<Standing>,
    has_groups: bool,
    has_ended_early: bool,
) -> Vec<Standing> {
    rows.sort_by_key(|row| row.group);
    for group in rows.chunk_by_mut(|a, b| a.group == b.group) {
        if has_ended_early && !have_played_equally(group) {
            sort_and_place(group, by_averages);
        } else {
            sort_and_place(group, by_totals);
        }
        for row in group {
            row.group_place = row.place;
            row.shared_in_group = row.shared;
        }
    }
    if has_groups {
        sort_and_place(&mut rows, across_groups);
    }
    rows
}

pub(super) fn have_played_equally(rows: &[Standing]) -> bool {
    rows.iter().all(|row| row.played == rows[0].played)
}

fn sort_and_place(rows: &mut [Standing], compare: Comparison) {
    rows.sort_by(compare);
    number_places(rows, 1, |a, b| compare(a, b).is_eq());
}

/// Those who are level share a place, and the next is skipped: 1, 1, 3.
pub(super) fn number_places(
    rows: &mut [Standing],
    first_place: usize,
    are_level: impl FnMut(&Standing, &Standing) -> bool,
) {
    let mut place = first_place;
    for level in rows.chunk_by_mut(are_level) {
        let sharing = level.len();
        for row in level {
            row.place = place;
            row.shared = sharing > 1;
        }
        place += sharing;
    }
}
