//! One match's page, where its shots or its result are entered.

use serde::Serialize;

use super::common::{MatchView, Views};
use super::fleets::FleetView;
use super::grid::GridView;
use crate::game::play::Play;
use crate::game::scores::{Entry, Scores, Status};
use crate::game::starter::due_starter;
use crate::game::{Answer, Cell, Match};
use crate::web::scorer::entries;
use crate::web::scorer::keepers::Role;

#[derive(Serialize)]
pub struct MatchPage {
    #[serde(rename = "match")]
    matchup: MatchView,
    role: Role,
    may_enter: bool,
    short_names: String,
    form: HiddenFields,
    /// The reason why nothing can be entered, if the match is closed.
    settled: Option<String>,
    /// The side that should start.
    due: Option<usize>,
    points: Option<[i64; 2]>,
    /// A final that was level, and went to the better seed.
    is_on_seed: bool,
    turn: Option<Turn>,
    /// For each side, the ships that it hunts. Empty in a game without ships, or a match without
    /// shots.
    fleets: Vec<FleetView>,
    /// The latest first.
    shots: Vec<ShotView>,
    /// What Undo takes back, and what can be put back.
    undo: Option<String>,
    redo: Option<String>,
    /// The number of the match to go on to.
    next: Option<usize>,
    /// Its group, where there are several.
    group: Option<usize>,
}

#[derive(Serialize)]
pub struct HiddenFields {
    revision: usize,
    pair: String,
}

impl HiddenFields {
    pub fn of(scores: &Scores, matchup: &Match) -> Self {
        Self {
            revision: scores.record(matchup).revision,
            pair: entries::pair(matchup),
        }
    }
}

#[derive(Serialize)]
pub struct ShotView {
    number: usize,
    side: usize,
    cell: Cell,
    answer: Answer,
}

impl ShotView {
    pub fn of(play: &Play, index: usize) -> Self {
        let shot = play.shots()[index];
        Self {
            number: index + 1,
            side: play.shooter(index),
            cell: shot.cell,
            answer: shot.answer,
        }
    }
}

/// Whose shot it is, and their search grid.
#[derive(Serialize)]
struct Turn {
    side: usize,
    number: usize,
    /// The shot's number among the extra shots of a level final.
    extra: Option<usize>,
    /// The shot before this one, in words.
    previous: Option<String>,
    has_limit: bool,
    is_last: bool,
    can_draw: bool,
    grid: GridView,
}

impl Views<'_> {
    pub fn match_page(&self, matchup: &Match, role: Role) -> MatchPage {
        let scores = self.scores;
        let record = scores.record(matchup);
        let status = scores.status(matchup);
        let closed = scores.why_closed(matchup);
        let may = |entry| closed.is_none() || scores.would_restore_result(matchup, entry);
        let is_on_seed =
            matchup.is_final() && status.winner().is_none() && matches!(status, Status::Done(_));
        // A match that is on now shows only the scorekeeper and referee who are free.
        let now = scores.now();
        let as_now = now.iter().find(|other| other.number == matchup.number);
        MatchPage {
            matchup: as_now.map_or_else(|| self.matchup(matchup), |now| self.current(now)),
            role,
            may_enter: role.may_enter(),
            short_names: self.short_names(|player| matchup.players.contains(&player)),
            form: HiddenFields::of(scores, matchup),
            settled: closed.map(|foul| self.explain_foul(foul)),
            due: due_starter(scores, matchup).and_then(|player| matchup.side_of(player)),
            points: self.points(matchup),
            is_on_seed,
            turn: record.play().and_then(|play| self.turn(matchup, play)),
            fleets: record
                .play()
                .map(|play| self.fleets(play))
                .unwrap_or_default(),
            shots: record.play().map(shots).unwrap_or_default(),
            undo: if may(Entry::Undo) {
                self.last_entry(matchup)
            } else {
                None
            },
            redo: if may(Entry::Redo) {
                self.last_undone(matchup)
            } else {
                None
            },
            next: self.next_at_table(matchup, &now),
            group: self.group_with_page(matchup),
        }
    }

    fn fleets(&self, play: &Play) -> Vec<FleetView> {
        let hunted_by = |side| FleetView::hunted_by(side, self.scores.tournament.game.fleet?, play);
        (0..2).filter_map(hunted_by).collect()
    }

    /// The points for each side. Finals give no points.
    fn points(&self, matchup: &Match) -> Option<[i64; 2]> {
        if matchup.is_final() {
            return None;
        }
        let points = self.scores.tournament.points;
        let sides = self.scores.status(matchup).outcome()?;
        Some(sides.map(|(outcome, _)| points.for_outcome(outcome)))
    }

    fn next_at_table(&self, matchup: &Match, now: &[Match]) -> Option<usize> {
        let mut candidates = now.iter().chain(self.scores.open_matches());
        let next = candidates
            .find(|other| other.table == matchup.table && other.number != matchup.number)?;
        Some(next.number)
    }

    fn group_with_page(&self, matchup: &Match) -> Option<usize> {
        if self.scores.tournament.format.has_groups() {
            matchup.group
        } else {
            None
        }
    }

    fn turn(&self, matchup: &Match, play: &Play) -> Option<Turn> {
        if play.is_over() {
            return None;
        }
        let game = self.scores.tournament.game;
        let side = play.turn();
        let number = play.shots_by(side).count() + 1;
        Some(Turn {
            side,
            number,
            extra: play.is_past_limit().then(|| number - game.shots),
            previous: play
                .shots()
                .last()
                .map(|&shot| self.shot(matchup, 1 - side, shot)),
            has_limit: !game.has_unlimited_shots(),
            is_last: play.is_equalising_shot(),
            can_draw: play.hits()[side] + 1 == game.targets,
            grid: self.search_grid(play, side),
        })
    }
}

fn shots(play: &Play) -> Vec<ShotView> {
    let latest_first = (0..play.shots().len()).rev();
    latest_first
        .map(|index| ShotView::of(play, index))
        .collect()
}
