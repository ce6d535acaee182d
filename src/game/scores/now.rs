//! Which match is being played at each table, in whatever order the tables finish.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Scores, Status};
use crate::game::{Match, PlayerId};

/// The tables and people that are occupied.
#[derive(Default)]
struct Taken {
    tables: HashSet<usize>,
    people: HashSet<PlayerId>,
}

impl Taken {
    fn allows(&self, matchup: &Match) -> bool {
        !self.tables.contains(&matchup.table)
            && !matchup
                .players
                .iter()
                .any(|player| self.people.contains(player))
    }

    fn add(&mut self, matchup: &Match) {
        self.tables.insert(matchup.table);
        self.people.extend(matchup.players);
    }
}

impl Scores {
    /// The matches that are in play or can start, by table. No table or person is in two of them,
    /// so a duty is left empty where its holder is needed elsewhere, or has left.
    ///
    /// A match can start once its table and players have no earlier match left, and its players
    /// have no duty in one. It then stays on, as it may be played on paper and entered afterwards.
    /// A late guest's match has no place in that order, and is offered at any table that is free.
    pub fn now(&self) -> Vec<Match> {
        let in_play = self.in_play();
        let mut busy = Taken::default();
        for matchup in &in_play {
            busy.add(matchup);
        }
        let mut awaited = Taken::default();
        let mut now = Vec::new();
        let mut late = Vec::new();
        for matchup in self.open_matches() {
            let is_in_play = in_play.iter().any(|other| other.number == matchup.number);
            if !is_in_play && self.tournament.is_late(matchup) {
                late.push(matchup);
            } else if is_in_play || (busy.allows(matchup) && awaited.allows(matchup)) {
                busy.add(matchup);
                now.push(self.with_free_helpers(matchup, &mut busy));
            } else {
                awaited.add(matchup);
            }
        }
        for matchup in late {
            self.offer_late_match(matchup, &mut now, &mut busy);
        }
        now.sort_by_key(|matchup| matchup.table);
        now
    }

    /// Adds the match to `now` if a table is free, and neither player is in another match. A player
    /// who has a duty is relieved of it.
    fn offer_late_match(&self, matchup: &Match, now: &mut Vec<Match>, busy: &mut Taken) {
        // One that has begun stays at its table.
        let has_begun = self.status(matchup) != Status::Waiting;
        let others = (1..=self.tournament.tables).filter(|_| !has_begun);
        let mut tables = std::iter::once(matchup.table).chain(others);
        let Some(table) = tables.find(|table| !busy.tables.contains(table)) else {
            return;
        };
        let is_needed = |player: &PlayerId| matchup.players.contains(player);
        if now.iter().flat_map(|other| &other.players).any(is_needed) {
            return;
        }
        for other in now.iter_mut() {
            other.scorekeeper.take_if(|player| is_needed(player));
            other.referee.take_if(|player| is_needed(player));
        }
        let offered = Match {
            table,
            ..matchup.clone()
        };
        busy.add(&offered);
        now.push(self.with_free_helpers(&offered, busy));
    }

    /// The matches that have begun and are not over. If two share a table or a player, the one
    /// begun first is taken to be abandoned.
    fn in_play(&self) -> Vec<&Match> {
        let is_begun = |matchup: &&Match| matches!(self.status(matchup), Status::Playing(_));
        let mut begun: Vec<&Match> = self.open_matches().filter(is_begun).collect();
        begun.sort_by_key(|matchup| Reverse(self.record(matchup).begun));
        let mut taken = Taken::default();
        let mut in_play = Vec::new();
        for matchup in begun {
            if taken.allows(matchup) {
                taken.add(matchup);
                in_play.push(matchup);
            }
        }
        in_play
    }

    fn with_free_helpers(&self, matchup: &Match, busy: &mut Taken) -> Match {
        let is_free = |player: &PlayerId| {
            !busy.people.contains(player) && self.guest(*player).departure.is_none()
        };
        let scorekeeper = matchup.scorekeeper.filter(is_free);
        let referee = matchup.referee.filter(is_free);
        busy.people.extend(scorekeeper);
        busy.people.extend(referee);
        Match {
            scorekeeper,
            referee,
            ..matchup.clone()
        }
    }

    /// For each table, its first match that is not among `now`.
    pub fn up_next(&self, now: &[Match]) -> Vec<&Match> {
        let mut next: Vec<&Match> = Vec::new();
        for matchup in self.open_matches() {
            let is_on = now.iter().any(|other| other.number == matchup.number);
            if !is_on && next.iter().all(|other| other.table != matchup.table) {
                next.push(matchup);
            }
        }
        next.sort_by_key(|matchup| matchup.table);
        next
    }
}
