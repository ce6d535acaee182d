//! One guest's evening from here on: where and whom they play next, and their duties.

use serde::Serialize;

use super::common::{MatchView, PlayerView, Views};
use crate::game::{Final, Match, PlayerId};

#[derive(Serialize)]
pub struct Agenda {
    player: PlayerView,
    next: Option<Turn>,
    /// The nearest first.
    duties: Vec<Turn>,
    /// They are in the finals, and their next opponent is not known yet.
    waits_for_opponent: bool,
}

#[derive(Serialize)]
struct Turn {
    #[serde(rename = "match")]
    matchup: MatchView,
    is_now: bool,
    /// For a duty, these two say which it is. One person may have both.
    keeps_score: bool,
    referees: bool,
}

impl Views<'_> {
    /// The agenda with all of the player's duties.
    pub(super) fn agenda(&self, player: PlayerId) -> Agenda {
        self.agenda_with(player, &self.scores.now(), usize::MAX)
    }

    /// The agenda with only the next duty. Every phone asks for this after every shot, so the
    /// caller computes [`Scores::now`](crate::game::scores::Scores::now) once and passes it in.
    pub fn short_agenda(&self, player: PlayerId, now: &[Match]) -> Agenda {
        self.agenda_with(player, now, 1)
    }

    fn agenda_with(&self, player: PlayerId, now: &[Match], most_duties: usize) -> Agenda {
        let scores = self.scores;
        let is_now = |matchup: &Match| now.iter().any(|other| other.number == matchup.number);
        let turn = |matchup: &Match| Turn {
            matchup: match is_now(matchup) {
                true => self.current(matchup),
                false => self.matchup(matchup),
            },
            is_now: is_now(matchup),
            keeps_score: matchup.scorekeeper == Some(player),
            referees: matchup.referee == Some(player),
        };
        let is_later = |matchup: &&Match| scores.status(matchup).is_open() && !is_now(matchup);
        let plays = |matchup: &&Match| matchup.players.contains(&player);
        let has_duty =
            |matchup: &&Match| [matchup.scorekeeper, matchup.referee].contains(&Some(player));

        let later_matches = scores.known_matches().filter(plays).filter(is_later);
        let next = now.iter().filter(plays).chain(later_matches).next();
        let mut duties = Vec::new();
        if scores.guest(player).withdrawal().is_none() {
            // The matches in `now` have the duties as they are now, which may differ from the plan.
            let later_duties = scores.known_matches().filter(has_duty).filter(is_later);
            let all = now.iter().filter(has_duty).chain(later_duties);
            duties.extend(all.take(most_duties).map(turn));
        }
        Agenda {
            player: self.player(player),
            waits_for_opponent: next.is_none() && self.is_still_in_finals(player),
            next: next.map(turn),
            duties,
        }
    }

    fn is_still_in_finals(&self, player: PlayerId) -> bool {
        let scores = self.scores;
        let waits_for_opponent = |planned: &Final| {
            let seated = planned.seats.map(|seat| scores.player_in(seat));
            seated.contains(&Some(player)) && seated.contains(&None)
        };
        !scores.is_finished()
            && scores.guest(player).withdrawal().is_none()
            && scores.tournament.finals().iter().any(waits_for_opponent)
    }
}
