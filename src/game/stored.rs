//! A tournament as it is stored with its scores. These names and fields are a file format.
//!
//! Players are indices. Every match is written out, so that it keeps its number, table and starter
//! whatever happens to the config, or to the way that a later release plans an evening.

use serde::{Deserialize, Serialize};

use super::{
    Board, Final, Format, Game, Match, Options, PlayerId, Points, Seat, Starters, Tournament,
};
use crate::base::limits;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredPlan {
    players: Vec<Option<String>>,
    game: Game,
    points: Points,
    starters: Starters,
    format: Format,
    matches: Vec<StoredMatch>,
    finals: Vec<Final>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredMatch {
    number: usize,
    round: usize,
    table: usize,
    group: usize,
    players: [usize; 2],
    starter: Option<usize>,
    scorekeeper: Option<usize>,
    referee: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    counts_only_for: Option<usize>,
}

impl StoredPlan {
    /// `tournament` must not have any late guests.
    pub fn of(tournament: &Tournament) -> Self {
        Self {
            players: tournament
                .players()
                .iter()
                .map(|player| player.name.clone())
                .collect(),
            game: tournament.game,
            points: tournament.points,
            starters: tournament.starters,
            format: tournament.format,
            matches: tournament.matches().iter().map(StoredMatch::of).collect(),
            finals: tournament.finals().to_vec(),
        }
    }

    /// `None` if the plan is inconsistent, as in a damaged file. The board is passed in, because it
    /// changes no score and is not stored.
    pub fn restore(&self, board: Board) -> Option<Tournament> {
        if !self.settings_are_consistent() || !self.finals_are_consistent() {
            return None;
        }
        let options = Options {
            game: self.game,
            points: self.points,
            starters: self.starters,
            board,
            format: self.format,
            tables: 1,
        };
        let matches = StoredMatch::restore_all(&self.matches, 1, self.players.len(), self.format)?;
        let tournament =
            Tournament::with_plan(self.players.clone(), options, matches, self.finals.clone());
        matches_fit_the_format(&tournament).then_some(tournament)
    }

    fn settings_are_consistent(&self) -> bool {
        let players = self.players.len();
        let Points { win, draw, loss } = self.points;
        let are_points_allowed = [win, draw, loss]
            .iter()
            .all(|points| limits::POINTS.contains(points));
        let matches_each = self.format.matches_each;
        limits::PLAYERS.contains(&players)
            && are_points_allowed
            && self.game.can_be_played()
            && matches_each.is_none_or(|count| limits::MATCHES_EACH.contains(&count))
            && self.format.works_for(players)
    }

    /// Every seed has one seat, and so has the winner of every final but the last. With a bronze
    /// match, so have the losers of the two that lead to the last.
    fn finals_are_consistent(&self) -> bool {
        let finalists = self.format.finals.unwrap_or(1);
        let last_number = self.matches.len() + self.finals.len();
        let mut unseated: Vec<Seat> = (1..=finalists).map(Seat::Seed).collect();
        for (planned, number) in self.finals.iter().zip(self.matches.len() + 1..) {
            if planned.number != number
                || !is_possible_slot(number, planned.round, planned.table, self.players.len())
            {
                return false;
            }
            for seat in planned.seats {
                let Some(index) = unseated.iter().position(|&other| other == seat) else {
                    return false;
                };
                unseated.remove(index);
            }
            if planned.is_bronze() {
                continue;
            }
            unseated.push(Seat::WinnerOf(number));
            let is_semi_final = number + 3 >= last_number && number < last_number;
            if self.format.bronze && is_semi_final {
                unseated.push(Seat::LoserOf(number));
            }
        }
        unseated.len() == 1
    }
}

/// Everybody has the format's number of matches, and all in their own group.
fn matches_fit_the_format(tournament: &Tournament) -> bool {
    let mut counts = vec![0; tournament.players().len()];
    for matchup in tournament.matches() {
        for player in matchup.players {
            if matchup.group != Some(tournament.group_of(player)) || !matchup.counts_for(player) {
                return false;
            }
            counts[player.0] += 1;
        }
    }
    tournament.players().iter().all(|player| {
        let group_size = tournament.players_in(player.group).count();
        counts[player.id.0] == tournament.format.matches_each_in(group_size)
    })
}

/// No round is empty, so a match's round cannot exceed its number.
fn is_possible_slot(number: usize, round: usize, table: usize, players: usize) -> bool {
    (1..=number).contains(&round) && (1..=players).contains(&table)
}

impl StoredMatch {
    pub(super) fn of(matchup: &Match) -> Self {
        Self {
            number: matchup.number,
            round: matchup.round,
            table: matchup.table,
            group: matchup.group.unwrap_or(1),
            players: matchup.players.map(PlayerId::index),
            starter: matchup.starter.map(PlayerId::index),
            scorekeeper: matchup.scorekeeper.map(PlayerId::index),
            referee: matchup.referee.map(PlayerId::index),
            counts_only_for: matchup.counts_only_for.map(PlayerId::index),
        }
    }

    /// `None` unless there is at least one match, the numbers run from `first_number`, and every
    /// player and group exists.
    pub(super) fn restore_all(
        stored: &[Self],
        first_number: usize,
        players: usize,
        format: Format,
    ) -> Option<Vec<Match>> {
        let mut matches = Vec::new();
        for (matchup, number) in stored.iter().zip(first_number..) {
            if matchup.number != number || !matchup.is_consistent(players, format) {
                return None;
            }
            matches.push(matchup.restore());
        }
        (!matches.is_empty()).then_some(matches)
    }

    fn is_consistent(&self, players: usize, format: Format) -> bool {
        let [first, second] = self.players;
        let exists = |player: usize| player < players;
        let plays = |player: usize| self.players.contains(&player);
        let can_help = |player: usize| exists(player) && !plays(player);
        first != second
            && exists(first)
            && exists(second)
            && self.starter.is_none_or(plays)
            && self.counts_only_for.is_none_or(plays)
            && self.scorekeeper.is_none_or(can_help)
            && self.referee.is_none_or(can_help)
            && is_possible_slot(self.number, self.round, self.table, players)
            && (1..=format.groups).contains(&self.group)
    }

    fn restore(&self) -> Match {
        Match {
            number: self.number,
            round: self.round,
            table: self.table,
            players: self.players.map(PlayerId),
            starter: self.starter.map(PlayerId),
            scorekeeper: self.scorekeeper.map(PlayerId),
            referee: self.referee.map(PlayerId),
            group: Some(self.group),
            counts_only_for: self.counts_only_for.map(PlayerId),
        }
    }
}
