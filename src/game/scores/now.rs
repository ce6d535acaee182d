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
    pub fn now(&self) -> Vec<Match> {
        let in_play = self.in_play();
        let mut busy = Taken::default();
        for matchup in &in_play {
            busy.add(matchup);
        }
        let mut awaited = Taken::default();
        let mut now = Vec::new();
        for matchup in self.open_matches() {
            let is_in_play = in_play.iter().any(|other| other.number == matchup.number);
            if is_in_play || (busy.allows(matchup) && awaited.allows(matchup)) {
                busy.add(matchup);
                now.push(self.with_free_helpers(matchup, &mut busy));
            } else {
                awaited.add(matchup);
            }
        }
        now.sort_by_key(|matchup| matchup.table);
        now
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
            !busy.people.contains(player) && self.guest(*player).withdrawal.is_none()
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
