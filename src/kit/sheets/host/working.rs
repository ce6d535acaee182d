//! What the host must add up to compare players from different groups.

use crate::game::Tournament;

/// The figures that the host writes down for each player, to get from a place in the group to a
/// place overall.
#[derive(Clone, Copy)]
pub enum Working {
    /// Everybody plays equally many matches.
    Totals,
    TotalsAndAverages,
    /// There is no room for the totals as well.
    Averages,
}

impl Working {
    /// Which of these is used depends on the room beside the names.
    pub fn possible_in(tournament: &Tournament) -> &'static [Self] {
        if has_unequal_matches(tournament) {
            &[Self::TotalsAndAverages, Self::Averages]
        } else {
            &[Self::Totals]
        }
    }

    /// The steps that say what to write down, and how to compare it.
    pub fn step_ids(self) -> [&'static str; 2] {
        match self {
            Self::Totals => ["host-step-copy", "host-step-totals"],
            Self::TotalsAndAverages => ["host-step-copy", "host-step-averages"],
            Self::Averages => ["host-step-copy-averages", "host-step-per-match"],
        }
    }
}

pub fn matches_each(tournament: &Tournament, group: usize) -> usize {
    let size = tournament.players_in(group).count();
    tournament.format.matches_each_in(size)
}

/// Whether the players of some groups play more matches than others.
pub fn has_unequal_matches(tournament: &Tournament) -> bool {
    let in_first = matches_each(tournament, 1);
    tournament
        .groups()
        .any(|group| matches_each(tournament, group) != in_first)
}
