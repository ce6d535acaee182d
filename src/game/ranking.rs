//! The one rule for places, within a group and overall.
//!
//! A player who has fewer matches than the most in their group gets the points of a draw for each
//! one missing, less those that they gave up by leaving. Most points come first, then most hits for
//! each match. Between groups, the place in the group comes before both.

use std::cmp::{Ordering, Reverse};

use serde::Serialize;

use super::record::Status;
use super::{Player, PlayerId, Points};

/// One row of the standings. Its serialized fields are part of the public JSON.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    #[serde(rename = "letter")]
    pub player: PlayerId,
    pub place: usize,
    /// From the matches before the finals, and from those that are `missing`.
    pub points: i64,
    /// How many matches the player gets the points of a draw for.
    pub missing: usize,
    pub hits: usize,
    /// Results and walkovers.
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
    /// The evening is over, and the player has played no match. A walkover is not played.
    #[serde(skip)]
    pub never_played: bool,
    #[serde(skip)]
    pub decided_by: DecidedBy,
    #[serde(skip)]
    counts: MatchCounts,
}

/// What a reader must be shown to see why a row is above or below its neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DecidedBy {
    /// It is compared with a group that has another number of matches.
    pub points_per_match: bool,
    /// It is level with another row on all else.
    pub hits: bool,
    /// Those hits are from different numbers of matches.
    pub hits_per_match: bool,
}

impl DecidedBy {
    pub fn is_per_match(self) -> bool {
        self.points_per_match || self.hits_per_match
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct MatchCounts {
    /// Those with a result or a walkover, and those that are still to be played.
    own: usize,
    walkovers: usize,
    given_up: usize,
    most_in_group: usize,
}

/// A sum for each match. It is compared exactly, and is zero where there are no matches.
#[derive(Clone, Copy, Debug)]
pub struct PerMatch {
    sum: i64,
    matches: i64,
}

impl PerMatch {
    pub(super) fn new(sum: i64, matches: usize) -> Self {
        Self {
            sum,
            matches: matches.max(1) as i64,
        }
    }

    /// The digits before the decimal sign, and the two after it.
    pub fn digits(self) -> [String; 2] {
        let hundredths = (200 * self.sum.abs() + self.matches) / (2 * self.matches);
        let sign = if self.sum < 0 { "−" } else { "" };
        let (whole, fraction) = (hundredths / 100, hundredths % 100);
        [format!("{sign}{whole}"), format!("{fraction:02}")]
    }
}

impl Ord for PerMatch {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.sum * other.matches).cmp(&(other.sum * self.matches))
    }
}

impl PartialOrd for PerMatch {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for PerMatch {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for PerMatch {}

impl Standing {
    pub(super) fn blank(player: &Player) -> Self {
        Self {
            player: player.id,
            place: 0,
            points: 0,
            missing: 0,
            hits: 0,
            played: 0,
            group: player.group,
            group_place: 0,
            shared: false,
            shared_in_group: false,
            won: 0,
            drawn: 0,
            lost: 0,
            never_played: false,
            decided_by: DecidedBy::default(),
            counts: MatchCounts::default(),
        }
    }

    pub(super) fn add_match(&mut self, status: Status, side: usize, points: Points) {
        if matches!(status, Status::Void | Status::Unplayed) {
            return;
        }
        self.counts.own += 1;
        let Some(sides) = status.outcome() else {
            return;
        };
        let (outcome, hits) = sides[side];
        self.counts.walkovers += usize::from(matches!(status, Status::Walkover(_)));
        self.played += 1;
        self.points += points.for_outcome(outcome);
        self.hits += hits;
        match outcome {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.drawn += 1,
            Ordering::Less => self.lost += 1,
        }
    }

    pub(super) fn give_up_match(&mut self) {
        self.counts.given_up += 1;
    }

    /// Whether a match before the finals has a result.
    pub(super) fn has_result(&self) -> bool {
        self.played > self.counts.walkovers
    }

    pub fn points_per_match(&self) -> PerMatch {
        PerMatch::new(self.points, self.counts.most_in_group)
    }

    pub fn hits_per_match(&self) -> PerMatch {
        PerMatch::new(self.hits as i64, self.counts.own - self.counts.walkovers)
    }
}

/// Which rows are compared with each other.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Among {
    OneGroup,
    AllGroups,
}

impl Among {
    /// What is compared before the points. The better is less.
    fn tier(self, row: &Standing) -> (bool, usize) {
        match self {
            Self::OneGroup => (row.never_played, 0),
            Self::AllGroups => (row.never_played, row.group_place),
        }
    }

    fn key(self, row: &Standing) -> impl Ord + use<> {
        let scored = (row.points_per_match(), row.hits_per_match());
        (self.tier(row), Reverse(scored))
    }
}

/// Gives each player the points of a draw for each match that they lack.
pub(super) fn add_missing_matches(rows: &mut [Standing], points: Points) {
    rows.sort_by_key(|row| row.group);
    for group in rows.chunk_by_mut(|a, b| a.group == b.group) {
        let most = group.iter().map(|row| row.counts.own).max().unwrap_or(0);
        for row in group {
            row.counts.most_in_group = most;
            row.missing = (most - row.counts.own).saturating_sub(row.counts.given_up);
            row.points += row.missing as i64 * points.draw;
        }
    }
}

/// Sorts the rows into the overall order, best first, and fills in every place.
pub(super) fn rank(rows: &mut [Standing], overall: Among) {
    rows.sort_by_key(|row| row.group);
    for group in rows.chunk_by_mut(|a, b| a.group == b.group) {
        sort_and_place(group, Among::OneGroup);
        for row in group {
            row.group_place = row.place;
            row.shared_in_group = row.shared;
        }
    }
    sort_and_place(rows, overall);
    explain(rows, overall);
}

fn sort_and_place(rows: &mut [Standing], among: Among) {
    rows.sort_by_key(|row| among.key(row));
    number_places(rows, |a, b| among.key(a) == among.key(b));
}

/// Those who are level share a place, and the next is skipped: 1, 1, 3.
pub(super) fn number_places(
    rows: &mut [Standing],
    are_level: impl FnMut(&Standing, &Standing) -> bool,
) {
    let mut place = 1;
    for level in rows.chunk_by_mut(are_level) {
        let sharing = level.len();
        for row in level {
            row.place = place;
            row.shared = sharing > 1;
        }
        place += sharing;
    }
}

/// Fills in [`Standing::decided_by`] for rows that are in order.
pub(super) fn explain(rows: &mut [Standing], among: Among) {
    for tier in rows.chunk_by_mut(|a, b| among.tier(a) == among.tier(b)) {
        let points_per_match = differ(tier, |row| row.counts.most_in_group);
        for level in tier.chunk_by_mut(|a, b| a.points_per_match() == b.points_per_match()) {
            let hits = differ(level, Standing::hits_per_match);
            let have_equal_hits = !differ(level, |row| row.hits);
            let hits_per_match =
                differ(level, |row| row.hits_per_match().matches) && (hits || !have_equal_hits);
            for row in level {
                row.decided_by = DecidedBy {
                    points_per_match: points_per_match && !row.never_played,
                    hits,
                    hits_per_match,
                };
            }
        }
    }
}

fn differ<T: PartialEq>(rows: &[Standing], value: impl Fn(&Standing) -> T) -> bool {
    rows.windows(2)
        .any(|pair| value(&pair[0]) != value(&pair[1]))
}
