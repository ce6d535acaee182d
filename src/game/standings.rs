//! The evening's places: the overall order, and once they have begun, how far each came in the
//! finals.

use std::cmp::Reverse;

use super::PlayerId;
use super::ranking::{Among, explain, number_places};
pub use super::ranking::{DecidedBy, PerMatch, Standing};
use super::scores::Scores;

/// Best first. A player who was struck out has no place.
pub fn standings(scores: &Scores) -> Vec<Standing> {
    let mut rows = scores.overall_order();
    if !scores.have_finals_started() {
        return rows;
    }
    let players = scores.tournament.players().iter();
    let runs: Vec<Option<Run>> = players.map(|player| Run::of(scores, player.id)).collect();
    let tier = |row: &Standing| {
        let run = runs[row.player.0];
        (row.never_played, run.is_none(), run)
    };
    // Finalists who came equally far share a place, unless the finals were cut short.
    let goes_by_overall_order =
        |row: &Standing| scores.has_ended_early || runs[row.player.0].is_none();
    rows.sort_by_key(tier);
    for tier in rows.chunk_by_mut(|a, b| tier(a) == tier(b)) {
        if goes_by_overall_order(&tier[0]) {
            explain(tier, scores.overall());
        } else {
            for row in tier {
                row.decided_by = DecidedBy::default();
            }
        }
    }
    number_places(&mut rows, |a, b| {
        tier(a) == tier(b) && (!goes_by_overall_order(a) || a.place == b.place)
    });
    rows
}

/// One group's own standings, where `place` is the place in the group.
pub fn group_standings(standings: &[Standing], group: usize) -> Vec<Standing> {
    let mut rows = Vec::new();
    for row in standings.iter().filter(|row| row.group == group) {
        let mut row = row.clone();
        (row.place, row.shared) = (row.group_place, row.shared_in_group);
        rows.push(row);
    }
    rows.sort_by_key(|row| (row.place, row.player));
    explain(&mut rows, Among::OneGroup);
    rows
}

/// Nobody has won until the evening is over, nor where no match was played.
pub fn winners(scores: &Scores, standings: &[Standing]) -> Vec<PlayerId> {
    if !scores.is_finished() {
        return Vec::new();
    }
    let has_won = |row: &&Standing| row.place == 1 && !row.never_played;
    let winners = standings.iter().filter(has_won);
    winners.map(|row| row.player).collect()
}

/// Something that a reader must be told, to make sense of the order in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    FinalistsFirst,
    AcrossGroups,
    NeverPlayed,
    Missing,
    Hits,
    PerMatch,
}

impl Note {
    /// Follows points that include some for missing matches.
    pub const MISSING_MARK: &str = "*";

    /// For a table that the finals have no part in.
    pub fn all_for(rows: &[Standing]) -> Vec<Self> {
        let any = |is_so: fn(&Standing) -> bool| rows.iter().any(is_so);
        let has_groups = rows.iter().any(|row| row.group != rows[0].group);
        let notes = [
            (Self::AcrossGroups, has_groups),
            (Self::NeverPlayed, any(|row| row.never_played)),
            (Self::Missing, any(|row| row.missing > 0)),
            (Self::Hits, any(|row| row.decided_by.hits)),
            (Self::PerMatch, any(|row| row.decided_by.is_per_match())),
        ];
        let needed = notes.into_iter().filter(|&(_, is_needed)| is_needed);
        needed.map(|(note, _)| note).collect()
    }

    /// For the rows that [`standings`] gives.
    pub fn all_for_evening(scores: &Scores, rows: &[Standing]) -> Vec<Self> {
        let finalists = scores.have_finals_started().then_some(Self::FinalistsFirst);
        finalists.into_iter().chain(Self::all_for(rows)).collect()
    }
}

/// How far a finalist has come. The better is less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    /// Wins, without the bronze match. While the finals are on, all who are still in have the most,
    /// as any of them may yet win.
    wins: Reverse<usize>,
    has_lost: bool,
    bronze: Bronze,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Bronze {
    Won,
    Undecided,
    Lost,
}

impl Run {
    /// `None` for a player who was not seeded.
    fn of(scores: &Scores, player: PlayerId) -> Option<Self> {
        scores.seed_of(player)?;
        let (mut wins, mut has_lost, mut bronze) = (0, false, Bronze::Undecided);
        for matchup in scores.known_finals() {
            let (Some(_), Some(winner)) = (matchup.side_of(player), scores.winner(matchup)) else {
                continue;
            };
            match (
                scores.tournament.is_bronze(matchup.number),
                winner == player,
            ) {
                (true, true) => bronze = Bronze::Won,
                (true, false) => bronze = Bronze::Lost,
                (false, true) => wins += 1,
                (false, false) => has_lost = true,
            }
        }
        if !has_lost && !scores.has_ended_early {
            wins = usize::MAX;
        }
        Some(Self {
            wins: Reverse(wins),
            has_lost,
            bronze,
        })
    }
}
