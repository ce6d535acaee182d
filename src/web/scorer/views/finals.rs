//! The bracket, and the step that starts the finals.

use serde::Serialize;

use super::common::{PlayerView, Views};
use super::standings::{StandingsTable, Winners};
use crate::game::scores::Status;
use crate::game::standings::standings;
use crate::game::{Final, Foul, Seat};

#[derive(Serialize)]
pub struct FinalsPage {
    winners: Option<Winners>,
    can_start: bool,
    /// Why the finals cannot start yet.
    waits_for: Option<String>,
    can_undo: bool,
    stages: Vec<Stage>,
    /// The order that the seeds are taken from.
    order: StandingsTable,
    /// Somebody who has left is not in that order.
    has_passed_over: bool,
    has_groups: bool,
}

#[derive(Serialize)]
pub struct Stage {
    name: String,
    matches: Vec<FinalView>,
    /// Only the last stage can have one.
    bronze: Option<FinalView>,
}

#[derive(Serialize)]
struct FinalView {
    number: usize,
    /// Only set if there are several tables.
    table: Option<usize>,
    seats: [SeatView; 2],
    /// Both players are known, so it has a page.
    is_known: bool,
    is_open: bool,
    is_walkover: bool,
}

#[derive(Serialize)]
struct SeatView {
    player: Option<PlayerView>,
    seed: Option<usize>,
    /// Who will take the seat, such as "Seed 1".
    label: String,
    hits: Option<usize>,
    has_won: bool,
}

impl Views<'_> {
    pub fn finals_page(&self) -> FinalsPage {
        let scores = self.scores;
        let start = scores.check_finals_can_start();
        let waits_for = match start {
            Err(foul @ Foul::MatchesRemain { .. }) => Some(self.explain_foul(foul)),
            _ => None,
        };
        let order = scores.seeding_order();
        FinalsPage {
            winners: self.winners(&standings(scores)),
            can_start: start.is_ok(),
            waits_for,
            can_undo: scores.check_finals_can_be_undone().is_ok(),
            stages: self.stages(),
            order: self.table(&order),
            has_passed_over: order.len() < scores.tournament.players().len(),
            has_groups: scores.tournament.format.has_groups(),
        }
    }

    pub(super) fn stages(&self) -> Vec<Stage> {
        let tournament = &self.scores.tournament;
        let size = |planned: &Final| tournament.stage_size(planned.number);
        let mut stages = Vec::new();
        for stage in tournament.finals().chunk_by(|a, b| size(a) == size(b)) {
            let view = |planned| self.final_view(planned);
            let matches = stage.iter().filter(|planned| !planned.is_bronze());
            stages.push(Stage {
                name: self.stage_name(size(&stage[0])),
                matches: matches.map(view).collect(),
                bronze: stage.iter().find(|planned| planned.is_bronze()).map(view),
            });
        }
        stages
    }

    fn final_view(&self, planned: &Final) -> FinalView {
        let scores = self.scores;
        let matchup = scores.matchup(planned.number);
        let status = matchup.map(|matchup| scores.status(matchup));
        let mut seats = planned.seats.map(|seat| self.seat(seat));
        if let Some(Status::Playing(hits) | Status::Done(hits)) = status {
            seats[0].hits = Some(hits[0]);
            seats[1].hits = Some(hits[1]);
        }
        if let Some(matchup) = matchup
            && let Some(side) = scores
                .winner(matchup)
                .and_then(|winner| matchup.side_of(winner))
        {
            seats[side].has_won = true;
        }
        FinalView {
            number: planned.number,
            table: (scores.tournament.tables > 1).then_some(planned.table),
            seats,
            is_known: matchup.is_some(),
            is_open: status.is_some_and(Status::is_open),
            is_walkover: matches!(status, Some(Status::Walkover(_))),
        }
    }

    fn seat(&self, seat: Seat) -> SeatView {
        let player = self.scores.player_in(seat);
        let label = match seat {
            Seat::Seed(seed) => self.locale.text("finals-seed", &[("seed", seed.into())]),
            Seat::WinnerOf(number) => self
                .locale
                .text("finals-winner-of", &[("number", number.into())]),
            Seat::LoserOf(number) => self
                .locale
                .text("finals-loser-of", &[("number", number.into())]),
        };
        SeatView {
            player: player.map(|player| self.player(player)),
            seed: player.and_then(|player| self.scores.seed_of(player)),
            label,
            hits: None,
            has_won: false,
        }
    }
}
