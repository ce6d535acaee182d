//! The format of a tournament: a round robin or a fixed number of matches, with optional groups and
//! finals.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Stored with the scores, so its fields are a file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    /// `None` where everybody in a group meets everybody once.
    pub matches_each: Option<usize>,
    pub groups: usize,
    /// How many go on to a knock-out.
    pub finals: Option<usize>,
    /// Whether the semi-finals' losers play for third place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bronze: bool,
}

impl Format {
    pub const ROUND_ROBIN: Self = Self {
        matches_each: None,
        groups: 1,
        finals: None,
        bronze: false,
    };
    pub const FINALISTS: [usize; 4] = [2, 4, 8, 16];
    pub const FEWEST_FINALISTS_FOR_BRONZE: usize = 4;
    pub const SMALLEST_GROUP: usize = 3;

    pub fn has_groups(self) -> bool {
        self.groups > 1
    }

    pub fn most_groups(players: usize) -> usize {
        (players / Self::SMALLEST_GROUP).max(1)
    }

    /// Each group's players, by index. They are dealt in order, and the larger groups come first.
    pub fn deal(self, players: usize) -> Vec<Range<usize>> {
        let larger_groups = players % self.groups;
        let start_of = |group: usize| group * (players / self.groups) + group.min(larger_groups);
        (0..self.groups)
            .map(|group| start_of(group)..start_of(group + 1))
            .collect()
    }

    /// How many matches each player of a group has, not counting finals.
    pub fn matches_each_in(self, group_size: usize) -> usize {
        self.matches_each.unwrap_or(group_size - 1)
    }

    /// The size of a group whose players cannot all get the same number of matches, if there is
    /// one.
    pub fn uneven_group(self, players: usize) -> Option<usize> {
        let mut sizes = self.deal(players).into_iter().map(|group| group.len());
        sizes.find(|&size| size * self.matches_each_in(size) % 2 == 1)
    }

    pub fn works_for(self, players: usize) -> bool {
        (1..=Self::most_groups(players)).contains(&self.groups)
            && self.matches_each != Some(0)
            && self.uneven_group(players).is_none()
            && self.finals.is_none_or(|finalists| {
                Self::FINALISTS.contains(&finalists) && finalists <= players
            })
            && (!self.bronze || self.finals >= Some(Self::FEWEST_FINALISTS_FOR_BRONZE))
    }
}
