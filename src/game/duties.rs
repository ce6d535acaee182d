//! Assigns scorekeepers and referees, spread evenly over the players who sit out.
//!
//! Printed links depend on the result: see the [`game`](super) module.

use std::collections::VecDeque;

use super::{Match, PlayerId};

/// With this many players only one sits out, and has both duties.
const PLAYERS_WITH_ONE_HELPER: usize = 3;

pub fn assign(matches: &mut [Match], players: usize) {
    let rounds = matches.last().map_or(0, |last| last.round);
    let mut busy = vec![vec![false; players]; rounds + 1];
    for matchup in matches.iter() {
        for player in matchup.players {
            busy[matchup.round][player.0] = true;
        }
    }
    let scorekeepers = Duty::hand_out(matches, &mut busy);
    let referees = if players == PLAYERS_WITH_ONE_HELPER {
        scorekeepers.clone()
    } else {
        Duty::hand_out(matches, &mut busy)
    };
    for (index, matchup) in matches.iter_mut().enumerate() {
        matchup.scorekeeper = scorekeepers[index].map(PlayerId);
        matchup.referee = referees[index].map(PlayerId);
    }
}

/// The state of assigning one of the two duties. Matches and players are indices.
struct Duty<'a> {
    matches: &'a [Match],
    /// Whether a player is occupied, indexed by round and then by player.
    busy: &'a mut [Vec<bool>],
    /// By match: the player who has the duty.
    holders: Vec<Option<usize>>,
    /// By player: the matches where they have the duty.
    held: Vec<Vec<usize>>,
}

/// A player takes over the duty in a match.
struct Reassignment {
    match_index: usize,
    player: usize,
}

impl<'a> Duty<'a> {
    /// Returns who has the duty in each match, and marks them as busy in that round.
    fn hand_out(matches: &'a [Match], busy: &'a mut [Vec<bool>]) -> Vec<Option<usize>> {
        let players = busy[0].len();
        let mut duty = Self {
            matches,
            busy,
            holders: vec![None; matches.len()],
            held: vec![Vec::new(); players],
        };
        for match_index in 0..matches.len() {
            let free = duty.free_for(match_index);
            if let Some(player) = free.min_by_key(|&player| duty.load(player)) {
                duty.give(match_index, player);
            }
        }
        while let Some(chain) = duty.chain_that_evens_out() {
            for reassignment in chain {
                duty.give(reassignment.match_index, reassignment.player);
            }
        }
        duty.holders
    }

    /// How many times the player has the duty.
    fn load(&self, player: usize) -> usize {
        self.held[player].len()
    }

    fn free_for(&self, match_index: usize) -> impl Iterator<Item = usize> {
        let busy = &self.busy[self.matches[match_index].round];
        (0..busy.len()).filter(|&player| !busy[player])
    }

    fn give(&mut self, match_index: usize, player: usize) {
        let round = self.matches[match_index].round;
        if let Some(earlier) = self.holders[match_index].replace(player) {
            self.busy[round][earlier] = false;
            self.held[earlier].retain(|&other| other != match_index);
        }
        self.busy[round][player] = true;
        self.held[player].push(match_index);
    }

    /// Finds reassignments that together move one duty to a player who has at least two fewer.
    fn chain_that_evens_out(&self) -> Option<Vec<Reassignment>> {
        let least = self.held.iter().map(Vec::len).min()?;
        let most = self.held.iter().map(Vec::len).max()?;
        let mut heaviest_first = (least + 2..=most).rev();
        heaviest_first.find_map(|load| self.chain_to_relieve(load))
    }

    /// A breadth-first search from everyone who has the duty `load` times or more.
    fn chain_to_relieve(&self, load: usize) -> Option<Vec<Reassignment>> {
        let mut seen: Vec<bool> = self.held.iter().map(|held| held.len() >= load).collect();
        let mut queue: VecDeque<usize> = (0..seen.len()).filter(|&player| seen[player]).collect();
        let mut takes_over = vec![None; seen.len()];
        while let Some(player) = queue.pop_front() {
            if self.load(player) + 2 <= load {
                return Some(self.chain_back_from(player, &takes_over));
            }
            for &match_index in &self.held[player] {
                for other in self.free_for(match_index) {
                    if !seen[other] {
                        seen[other] = true;
                        takes_over[other] = Some(match_index);
                        queue.push_back(other);
                    }
                }
            }
        }
        None
    }

    /// `takes_over` has, by player, the match through which the search reached them.
    fn chain_back_from(&self, last: usize, takes_over: &[Option<usize>]) -> Vec<Reassignment> {
        let mut chain = Vec::new();
        let mut next = Some(last);
        while let Some(player) = next
            && let Some(match_index) = takes_over[player]
        {
            chain.push(Reassignment {
                match_index,
                player,
            });
            next = self.holders[match_index];
        }
        chain
    }
}
