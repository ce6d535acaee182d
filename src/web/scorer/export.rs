//! The results as JSON.

use serde::Serialize;

use crate::game::scores::{Scores, Status, Withdrawal};
use crate::game::standings::{Standing, standings};
use crate::game::{Final, Match, PlayerId, Seat};

/// `results.json`. Its fields are a public interface.
#[derive(Serialize)]
pub struct Results<'a> {
    finished: bool,
    ended_early: bool,
    ranked_per_match: bool,
    revision: usize,
    now: Vec<usize>,
    players: Vec<PlayerResult<'a>>,
    matches: Vec<MatchResult>,
    finals: Vec<MatchResult>,
    standings: Vec<Standing>,
}

#[derive(Serialize)]
struct PlayerResult<'a> {
    letter: PlayerId,
    name: Option<&'a str>,
    group: usize,
    seed: Option<usize>,
    withdrawn: bool,
    withdrawal: Option<Withdrawal>,
    revision: usize,
}

#[derive(Serialize)]
struct MatchResult {
    number: usize,
    round: usize,
    table: usize,
    group: Option<usize>,
    /// Only a final has seats.
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<[Seat; 2]>,
    players: [Option<PlayerId>; 2],
    state: &'static str,
    starter: Option<PlayerId>,
    hits: Option<[usize; 2]>,
    winner: Option<PlayerId>,
    counts_only_for: Option<PlayerId>,
    revision: usize,
}

impl<'a> Results<'a> {
    pub fn of(scores: &'a Scores) -> Self {
        let players = scores.tournament.players().iter();
        let matches = scores.tournament.matches().iter();
        let finals = scores.tournament.finals().iter();
        let standings = standings(scores);
        let now = scores.now();
        // A late guest's match has the table that it is offered at.
        let as_now = |matchup: &Match| {
            let offered = now.iter().find(|other| other.number == matchup.number);
            MatchResult::of(scores, offered.unwrap_or(matchup))
        };
        Self {
            finished: scores.is_finished(),
            ended_early: scores.has_ended_early,
            ranked_per_match: standings.iter().any(|row| row.decided_by.is_per_match()),
            revision: scores.version,
            now: now.iter().map(|matchup| matchup.number).collect(),
            players: players
                .map(|player| PlayerResult::of(scores, player.id))
                .collect(),
            matches: matches.map(as_now).collect(),
            finals: finals
                .map(|planned| MatchResult::of_final(scores, planned))
                .collect(),
            standings,
        }
    }
}

impl<'a> PlayerResult<'a> {
    fn of(scores: &'a Scores, player: PlayerId) -> Self {
        let guest = scores.guest(player);
        Self {
            letter: player,
            name: scores.name(player),
            group: scores.tournament.group_of(player),
            seed: scores.seed_of(player),
            withdrawn: guest.withdrawal().is_some(),
            withdrawal: guest.withdrawal(),
            revision: guest.revision,
        }
    }
}

impl MatchResult {
    fn of_final(scores: &Scores, planned: &Final) -> Self {
        let seats = Some(planned.seats);
        if let Some(matchup) = scores.matchup(planned.number) {
            return Self {
                seats,
                ..Self::of(scores, matchup)
            };
        }
        Self {
            number: planned.number,
            round: planned.round,
            table: planned.table,
            group: None,
            seats,
            players: planned.seats.map(|seat| scores.player_in(seat)),
            state: "waiting",
            starter: None,
            hits: None,
            winner: None,
            counts_only_for: None,
            revision: scores.record_numbered(planned.number).revision,
        }
    }

    fn of(scores: &Scores, matchup: &Match) -> Self {
        let status = scores.status(matchup);
        let (state, hits) = match status {
            _ if scores.cancelled_by(matchup).is_some() => ("walkover", Some([0, 0])),
            Status::Waiting | Status::Unplayed => ("waiting", None),
            Status::Playing(hits) => ("playing", Some(hits)),
            Status::Done(hits) => ("done", Some(hits)),
            Status::Walkover(_) | Status::Void => ("walkover", Some([0, 0])),
        };
        Self {
            number: matchup.number,
            round: matchup.round,
            table: matchup.table,
            group: matchup.group,
            seats: None,
            players: matchup.players.map(Some),
            state,
            starter: scores.starter(matchup),
            hits,
            winner: scores.winner(matchup),
            counts_only_for: matchup.counts_only_for,
            revision: scores.record(matchup).revision,
        }
    }
}
