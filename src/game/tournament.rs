//! A tournament that `rules` has found consistent. Later code does not check it again.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Final, Fleet, Format, Grid, Match, Player, PlayerId, Starters, bracket, schedule};

/// The grid, targets and shots of every match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    #[serde(flatten)]
    pub grid: Grid,
    /// With a fleet, this is the number of cells that its ships cover.
    pub targets: usize,
    pub shots: usize,
    #[serde(rename = "ships", default, skip_serializing_if = "Option::is_none")]
    pub fleet: Option<Fleet>,
}

impl Game {
    pub const STANDARD: Self = Self {
        grid: Grid {
            columns: 6,
            rows: 6,
        },
        targets: 3,
        shots: 10,
        fleet: None,
    };

    /// Whether its numbers make sense together, as those of a damaged file may not.
    pub fn can_be_played(self) -> bool {
        let sides = 1..=Grid::MOST_COLUMNS;
        sides.contains(&self.grid.columns)
            && sides.contains(&self.grid.rows)
            && (1..self.grid.cell_count()).contains(&self.targets)
            && (1..=self.grid.cell_count()).contains(&self.shots)
            && self
                .fleet
                .is_none_or(|fleet| fleet.fits(self.grid) && fleet.cells() == self.targets)
    }

    /// No cell is called twice, so one shot for each cell amounts to no limit.
    pub fn has_unlimited_shots(self) -> bool {
        self.shots == self.grid.cell_count()
    }

    pub fn empty_cells(self) -> usize {
        self.grid.cell_count() - self.targets
    }

    pub fn most_hits(self) -> usize {
        self.targets.min(self.shots)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points {
    pub win: i64,
    pub draw: i64,
    pub loss: i64,
}

impl Points {
    pub const STANDARD: Self = Self {
        win: 2,
        draw: 1,
        loss: 0,
    };

    /// The points for a player, given how their hits compare with the opponent's.
    pub fn for_outcome(self, outcome: Ordering) -> i64 {
        match outcome {
            Ordering::Greater => self.win,
            Ordering::Equal => self.draw,
            Ordering::Less => self.loss,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Board {
    #[default]
    Paper,
    Glasses,
}

/// Everything that a tournament is made from, except its players.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub game: Game,
    pub points: Points,
    pub starters: Starters,
    pub board: Board,
    /// It must work for the number of players.
    pub format: Format,
    /// How many tables are available.
    pub tables: usize,
}

impl Options {
    pub const STANDARD: Self = Self {
        game: Game::STANDARD,
        points: Points::STANDARD,
        starters: Starters::Lot,
        board: Board::Paper,
        format: Format::ROUND_ROBIN,
        tables: 1,
    };
}

/// Who plays, what they play, and in which order.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tournament {
    pub(crate) game: Game,
    pub(crate) points: Points,
    pub(crate) starters: Starters,
    pub(crate) board: Board,
    pub(crate) format: Format,
    /// The tables that are in use.
    pub(crate) tables: usize,
    pub(super) players: Vec<Player>,
    /// Sorted by number. A late guest's matches are numbered after the finals.
    pub(super) matches: Vec<Match>,
    finals: Vec<Final>,
    /// How many matches there were before any guest came late, finals included.
    planned_matches: usize,
}

impl Tournament {
    pub(crate) const STANDARD_PLAYERS: usize = 4;

    pub(crate) fn new(names: Vec<Option<String>>, options: Options) -> Self {
        let Options {
            format,
            tables,
            starters,
            ..
        } = options;
        let matches = schedule::matches(names.len(), format, tables, starters);
        let next_round = matches.last().map_or(1, |last| last.round + 1);
        let mut finals = match format.finals {
            Some(finalists) => bracket::plan(finalists, matches.len() + 1, next_round, tables),
            None => Vec::new(),
        };
        if format.bronze {
            bracket::add_bronze_match(&mut finals, tables);
        }
        Self::with_plan(names, options, matches, finals)
    }

    pub(super) fn with_plan(
        names: Vec<Option<String>>,
        options: Options,
        matches: Vec<Match>,
        finals: Vec<Final>,
    ) -> Self {
        let Options {
            game,
            points,
            starters,
            board,
            format,
            ..
        } = options;
        let mut players = Vec::new();
        for (group, members) in format.deal(names.len()).into_iter().enumerate() {
            for index in members {
                players.push(Player {
                    id: PlayerId(index),
                    name: names[index].clone(),
                    group: group + 1,
                });
            }
        }
        let match_tables = matches.iter().map(|matchup| matchup.table);
        let final_tables = finals.iter().map(|planned| planned.table);
        let tables = match_tables.chain(final_tables).max().unwrap_or(1);
        Self {
            game,
            points,
            starters,
            board,
            format,
            tables,
            players,
            planned_matches: matches.len() + finals.len(),
            matches,
            finals,
        }
    }

    pub(crate) fn standard() -> Self {
        Self::of(Self::STANDARD_PLAYERS, Game::STANDARD)
    }

    /// Unnamed players on one table, with all else as standard.
    pub(crate) fn of(players: usize, game: Game) -> Self {
        Self::new(
            vec![None; players],
            Options {
                game,
                ..Options::STANDARD
            },
        )
    }

    pub(crate) fn options(&self) -> Options {
        Options {
            game: self.game,
            points: self.points,
            starters: self.starters,
            board: self.board,
            format: self.format,
            tables: self.tables,
        }
    }

    /// The players, in the order of their letters.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Every match whose players are known beforehand, in the order of play. Finals are not among
    /// them.
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    /// The matches of the finals. The last one decides the evening.
    pub(crate) fn finals(&self) -> &[Final] {
        &self.finals
    }

    /// Finals included.
    pub(crate) fn match_count(&self) -> usize {
        self.matches.len() + self.finals.len()
    }

    /// Finals included.
    pub(crate) fn rounds(&self) -> usize {
        let last_of_matches = self.matches.iter().map(|matchup| matchup.round).max();
        let last_of_finals = self.finals.last().map(|last| last.round);
        last_of_matches.max(last_of_finals).unwrap_or(0)
    }

    /// Whether it is a late guest's match. That belongs to no round, and takes a free table.
    pub(crate) fn is_late(&self, matchup: &Match) -> bool {
        matchup.number > self.planned_matches
    }

    /// `None` for a final.
    pub(crate) fn match_numbered(&self, number: usize) -> Option<&Match> {
        let index = self
            .matches
            .binary_search_by_key(&number, |matchup| matchup.number)
            .ok()?;
        Some(&self.matches[index])
    }

    pub(crate) fn final_numbered(&self, number: usize) -> Option<&Final> {
        self.finals.iter().find(|planned| planned.number == number)
    }

    pub(crate) fn is_bronze(&self, number: usize) -> bool {
        self.final_numbered(number).is_some_and(Final::is_bronze)
    }

    /// How many matches there are in a final's stage: 1 for the last, 2 for a semi-final, and so
    /// on.
    pub(crate) fn stage_size(&self, number: usize) -> usize {
        bracket::stage_size(&self.finals, number)
    }

    /// How many matches each stage of the finals has, from the first stage to the last.
    pub(crate) fn stage_sizes(&self) -> Vec<usize> {
        let finals = self.finals.iter();
        let mut sizes: Vec<usize> = finals
            .map(|planned| self.stage_size(planned.number))
            .collect();
        sizes.dedup();
        sizes
    }

    /// The groups' numbers.
    pub(crate) fn groups(&self) -> std::ops::RangeInclusive<usize> {
        1..=self.format.groups
    }

    pub(crate) fn group_of(&self, player: PlayerId) -> usize {
        self.players[player.0].group
    }

    pub(crate) fn players_in(&self, group: usize) -> impl Iterator<Item = &Player> {
        self.players
            .iter()
            .filter(move |player| player.group == group)
    }

    pub(crate) fn matches_in(&self, group: usize) -> impl Iterator<Item = &Match> {
        self.matches
            .iter()
            .filter(move |matchup| matchup.group == Some(group))
    }

    /// The tables that a group plays at, in order.
    pub(crate) fn tables_of(&self, group: usize) -> Vec<usize> {
        let mut tables: Vec<usize> = self
            .matches_in(group)
            .map(|matchup| matchup.table)
            .collect();
        tables.sort_unstable();
        tables.dedup();
        tables
    }

    pub(crate) fn name(&self, player: PlayerId) -> Option<&str> {
        self.players[player.0].name.as_deref()
    }

    pub(crate) fn player_by_letter(&self, letter: &str) -> Option<PlayerId> {
        PlayerId::from_letter(letter).filter(|player| player.0 < self.players.len())
    }

    pub(crate) fn matches_of(&self, player: PlayerId) -> impl Iterator<Item = &Match> {
        self.matches
            .iter()
            .filter(move |matchup| matchup.players.contains(&player))
    }

    /// The same tournament with renamed players.
    pub(crate) fn with_players(&self, players: Vec<Player>) -> Self {
        Self {
            players,
            ..self.clone()
        }
    }
}
