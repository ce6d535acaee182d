//! A reference model that keeps an evening straight from the rules, for comparison with `Scores`.
//!
//! Players are indices, and a place is one more than the number of those who did better. It knows
//! only whole results, and no shots.

use std::collections::BTreeMap;

use crate::game::scores::{Entry, Event, Withdrawal};
use crate::game::{Match, Seat, Tournament};

#[derive(Clone)]
pub struct Paper {
    /// With the late guests.
    pub tournament: Tournament,
    /// By match number, those that have not been undone.
    pub entries: BTreeMap<usize, Vec<Entry>>,
    pub left: Vec<Leaver>,
    pub has_ended: bool,
    pub finals: Option<Finals>,
}

#[derive(Clone, Copy)]
pub struct Leaver {
    pub player: usize,
    pub results: Withdrawal,
    /// Lower for whoever left earlier. A hand-over that is taken back can leave two alike.
    pub turn: usize,
    pub left_after_end: bool,
    /// How many players there were when they left.
    pub players_then: usize,
}

#[derive(Clone)]
pub struct Finals {
    pub lot: Vec<usize>,
    pub left_before: Vec<Leaver>,
    pub seeds: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub points: i64,
    pub missing: usize,
    pub hits: usize,
    matches: usize,
    walkovers: usize,
    results: usize,
    given_up: usize,
    most: usize,
}

/// By player. Somebody who was struck out is not in it.
pub type Places = BTreeMap<usize, usize>;

/// A smaller key gets a better place.
fn places<K: PartialOrd>(keys: &BTreeMap<usize, K>) -> Places {
    let place_of = |key: &K| 1 + keys.values().filter(|&other| other < key).count();
    let by_player = keys.iter().map(|(&player, key)| (player, place_of(key)));
    by_player.collect()
}

fn players_of(matchup: &Match) -> [usize; 2] {
    matchup.players.map(|player| player.0)
}

impl Paper {
    pub fn new(tournament: Tournament) -> Self {
        Self {
            tournament,
            entries: BTreeMap::new(),
            left: Vec::new(),
            has_ended: false,
            finals: None,
        }
    }

    /// The result or the walkover that stands.
    pub fn outcome(&self, number: usize) -> Option<Entry> {
        let last = self.entries.get(&number)?.last().copied();
        last.filter(|&entry| entry != Entry::Reset)
    }

    /// Of these players, one who left first. Of two alike, the earlier in `players` is taken.
    fn leaver_among(&self, players: &[usize]) -> Option<Leaver> {
        let as_leaver = |&player: &usize| self.left.iter().find(|leaver| leaver.player == player);
        let leavers = players.iter().filter_map(as_leaver);
        leavers.min_by_key(|leaver| leaver.turn).copied()
    }

    fn has_struck(&self, players: &[usize]) -> bool {
        let is_struck = |leaver: &&Leaver| leaver.results == Withdrawal::Struck;
        let mut struck = self.left.iter().filter(is_struck);
        struck.any(|leaver| players.contains(&leaver.player))
    }

    fn group_of(&self, player: usize) -> usize {
        self.tournament.players()[player].group
    }

    /// The matches before the finals that have no outcome, and whose players are both here.
    pub fn left_to_play(&self) -> Vec<usize> {
        let matches = self.tournament.matches().iter().filter(|each| {
            self.outcome(each.number).is_none() && self.leaver_among(&players_of(each)).is_none()
        });
        matches.map(|each| each.number).collect()
    }

    pub fn is_over(&self) -> bool {
        let mut finals = self.tournament.finals().iter();
        self.has_ended
            || self.left_to_play().is_empty()
                && finals.all(|planned| self.outcome(planned.number).is_some())
    }

    pub fn has_match_left(&self, player: usize) -> bool {
        let is_in = |number: &usize| {
            players_of(self.tournament.match_numbered(*number).unwrap()).contains(&player)
        };
        let may_play_on = self.tournament.finals().iter().any(|planned| {
            let mut seated = planned.seats.iter().map(|&seat| self.seated(seat));
            self.outcome(planned.number).is_none() && seated.any(|other| other == Some(player))
        });
        !self.has_ended && (may_play_on || self.left_to_play().iter().any(is_in))
    }
}

/// The places.
impl Paper {
    pub fn tallies(&self) -> BTreeMap<usize, Tally> {
        let points = self.tournament.points;
        let everybody = 0..self.tournament.players().len();
        let placed = everybody.filter(|&player| !self.has_struck(&[player]));
        let mut tallies = BTreeMap::from_iter(placed.map(|player| (player, Tally::default())));
        for matchup in self.tournament.matches() {
            let players = players_of(matchup);
            for (own, other) in [(0, 1), (1, 0)] {
                if self.has_struck(&players) || !matchup.counts_for(matchup.players[own]) {
                    continue;
                }
                let tally = tallies.get_mut(&players[own]).unwrap();
                let leaver = self.leaver_among(&[players[own], players[other]]);
                match (self.outcome(matchup.number), leaver) {
                    (Some(Entry::Result { hits }), _) => {
                        tally.matches += 1;
                        tally.results += 1;
                        tally.hits += hits[own];
                        tally.points += points.for_outcome(hits[own].cmp(&hits[other]));
                    }
                    (Some(Entry::Walkover { side }), _) => {
                        tally.matches += 1;
                        tally.walkovers += 1;
                        tally.points += if side == own { points.win } else { points.loss };
                    }
                    (_, Some(leaver)) => {
                        let had_it_to_play = leaver.player == players[own]
                            && players[other] < leaver.players_then
                            && !(leaver.left_after_end && self.has_ended);
                        tally.given_up += usize::from(had_it_to_play);
                    }
                    (_, None) => tally.matches += usize::from(!self.has_ended),
                }
            }
        }
        let counted = tallies.clone();
        for (&player, tally) in &mut tallies {
            for (&other, theirs) in &counted {
                if self.group_of(other) == self.group_of(player) {
                    tally.most = tally.most.max(theirs.matches);
                }
            }
            tally.missing = tally.most.saturating_sub(tally.matches + tally.given_up);
            tally.points += tally.missing as i64 * points.draw;
        }
        tallies
    }

    /// Those who come last for having played no match.
    fn idle(&self) -> Vec<usize> {
        let mut idle = Vec::new();
        if self.is_over() {
            let tallies = self.tallies().into_iter();
            idle.extend(
                tallies.filter_map(|(player, tally)| (tally.results == 0).then_some(player)),
            );
            for (number, pair) in self.pairs() {
                if let Some(Entry::Result { .. }) = self.outcome(number) {
                    idle.retain(|player| !pair.contains(player));
                }
            }
        }
        idle
    }

    /// The places in the groups and overall, among the players in `tallies`.
    fn order_of(&self, tallies: &BTreeMap<usize, Tally>, idle: &[usize]) -> [Places; 2] {
        // Equal fractions of small numbers give the same float.
        let hits_each =
            |tally: &Tally| tally.hits as f64 / (tally.matches - tally.walkovers).max(1) as f64;
        let mut in_group = Places::new();
        for group in self.tournament.groups() {
            let mut keys = BTreeMap::new();
            for (&player, tally) in tallies {
                if self.group_of(player) == group {
                    let key = (idle.contains(&player), -tally.points, -hits_each(tally));
                    keys.insert(player, key);
                }
            }
            in_group.extend(places(&keys));
        }
        let mut keys = BTreeMap::new();
        for (&player, tally) in tallies {
            let points_each = tally.points as f64 / tally.most.max(1) as f64;
            let is_idle = idle.contains(&player);
            let key = (is_idle, in_group[&player], -points_each, -hits_each(tally));
            keys.insert(player, key);
        }
        [in_group, places(&keys)]
    }

    /// The places in the groups, and those of the evening.
    pub fn places(&self) -> [Places; 2] {
        let idle = self.idle();
        let [in_group, overall] = self.order_of(&self.tallies(), &idle);
        let Some(finals) = &self.finals else {
            return [in_group, overall];
        };
        let pairs = self.pairs();
        let mut keys = BTreeMap::new();
        for (&player, &place) in &overall {
            let (mut wins, mut is_out, mut bronze) = (0_i64, false, 0);
            for planned in self.tournament.finals() {
                let plays = pairs
                    .get(&planned.number)
                    .is_some_and(|pair| pair.contains(&player));
                match self.winner(planned.number).filter(|_| plays) {
                    Some(winner) if planned.is_bronze() => {
                        bronze = if winner == player { -1 } else { 1 };
                    }
                    Some(winner) if winner == player => wins += 1,
                    Some(_) => is_out = true,
                    None => {}
                }
            }
            let run = match finals.seeds.contains(&player) {
                false => (1, false, 0, place),
                true if self.has_ended => (-wins, is_out, bronze, place),
                true if is_out => (-wins, true, bronze, 0),
                true => (i64::MIN, false, 0, 0),
            };
            keys.insert(player, (idle.contains(&player), run));
        }
        [in_group, places(&keys)]
    }
}

/// The finals.
impl Paper {
    fn seeds_by(&self, lot: &[usize], left_before: &[Leaver]) -> Vec<usize> {
        let then = Self {
            left: left_before.to_vec(),
            has_ended: false,
            ..self.clone()
        };
        let everybody = then.tallies();
        let mut present = everybody.clone();
        present.retain(|&player, _| then.leaver_among(&[player]).is_none());
        let mut seeds = Vec::new();
        for tallies in [present, everybody] {
            let [_, overall] = then.order_of(&tallies, &[]);
            for place in 1..=overall.len() {
                seeds.extend(
                    lot.iter()
                        .filter(|player| overall.get(player) == Some(&place)),
                );
            }
        }
        seeds.extend(lot);
        let mut distinct = Vec::new();
        for player in seeds {
            if !distinct.contains(&player) {
                distinct.push(player);
            }
        }
        distinct.truncate(self.tournament.format.finals.unwrap());
        self.kept_apart(distinct)
    }

    fn kept_apart(&self, mut seeds: Vec<usize>) -> Vec<usize> {
        let count = seeds.len();
        let meets_mate = |seeds: &[usize], index: usize| {
            self.group_of(seeds[index]) == self.group_of(seeds[count - 1 - index])
        };
        for lower in (count / 2..count).rev() {
            let nearest = (1..count).flat_map(|step| [lower.wrapping_sub(step), lower + step]);
            for other in nearest.filter(|other| (count / 2..count).contains(other)) {
                let mut swapped = seeds.clone();
                swapped.swap(lower, other);
                let helps = !meets_mate(&swapped, lower) && !meets_mate(&swapped, other);
                if meets_mate(&seeds, lower) && helps {
                    seeds = swapped;
                }
            }
        }
        seeds
    }

    fn seated(&self, seat: Seat) -> Option<usize> {
        match seat {
            Seat::Seed(seed) => Some(self.finals.as_ref()?.seeds[seed - 1]),
            Seat::WinnerOf(number) => self.winner(number),
            Seat::LoserOf(number) => {
                let winner = self.winner(number)?;
                self.pair(number)?
                    .into_iter()
                    .find(|&other| other != winner)
            }
        }
    }

    fn pair(&self, number: usize) -> Option<[usize; 2]> {
        let [upper, lower] = self.tournament.final_numbered(number)?.seats;
        Some([self.seated(upper)?, self.seated(lower)?])
    }

    /// By number, the finals whose players are both known.
    pub fn pairs(&self) -> BTreeMap<usize, [usize; 2]> {
        let numbers = self.tournament.finals().iter().map(|each| each.number);
        let known = numbers.filter_map(|number| Some((number, self.pair(number)?)));
        known.collect()
    }

    fn worse_seed_first(&self, pair: [usize; 2]) -> Vec<usize> {
        let seeds = self.finals.iter().flat_map(|finals| &finals.seeds).rev();
        seeds.copied().filter(|seed| pair.contains(seed)).collect()
    }

    fn winner(&self, number: usize) -> Option<usize> {
        let outcome = self.outcome(number)?;
        let pair = self.pair(number)?;
        match outcome {
            Entry::Walkover { side } => Some(pair[side]),
            Entry::Result { hits } if hits[0] != hits[1] => {
                Some(pair[usize::from(hits[1] > hits[0])])
            }
            _ => self.worse_seed_first(pair).pop(),
        }
    }
}

/// The events.
impl Paper {
    /// `None` if the rules refuse the event. The caller adds a late guest to the tournament.
    pub fn after(&self, event: &Event) -> Option<Self> {
        let mut next = self.clone();
        match *event {
            Event::Match { number, entry } => next.enter(number, entry)?,
            Event::Withdraw { player, results } => next.leave(player, results),
            Event::Rejoin { player } => next.left.retain(|leaver| leaver.player != player),
            Event::Join { .. } if self.finals.is_some() || self.has_ended => return None,
            Event::Join { .. } => {}
            Event::StartFinals { ref lot } => next.start_finals(lot)?,
            Event::UndoFinals => next.undo_finals()?,
            Event::Finish if self.is_over() => {}
            Event::Finish => {
                next.has_ended = true;
                for leaver in &mut next.left {
                    leaver.left_after_end = false;
                }
            }
            Event::Resume => next.has_ended = false,
            _ => unreachable!("the model does not know {event:?}"),
        }
        if next.finals.is_some() {
            next.follow_up(self)?;
        }
        Some(next)
    }

    fn enter(&mut self, number: usize, entry: Entry) -> Option<()> {
        let in_group = self.tournament.match_numbered(number).map(players_of);
        let players = in_group.or(self.pair(number))?;
        let had_outcome = self.outcome(number).is_some();
        let entries = self.entries.entry(number).or_default();
        match entry {
            Entry::Undo => _ = entries.pop()?,
            Entry::Reset if !had_outcome => return None,
            _ => entries.push(entry),
        }
        let has_outcome = self.outcome(number).is_some();
        let lacks_player = self.leaver_among(&players).is_some();
        let was_closed = !had_outcome && (lacks_player || self.has_ended);
        let is_refused = match in_group {
            Some(_) => self.has_struck(&players) || self.finals.is_some() && !has_outcome,
            None => lacks_player && !has_outcome,
        };
        let restores = entry == Entry::Undo && has_outcome;
        (!is_refused && (!was_closed || restores)).then_some(())
    }

    fn leave(&mut self, player: usize, results: Withdrawal) {
        let turn = self
            .left
            .iter()
            .map(|leaver| leaver.turn + 1)
            .max()
            .unwrap_or(0);
        match self.left.iter_mut().find(|leaver| leaver.player == player) {
            Some(leaver) => leaver.results = results,
            None => self.left.push(Leaver {
                player,
                results,
                turn,
                left_after_end: self.has_ended,
                players_then: self.tournament.players().len(),
            }),
        }
    }

    fn start_finals(&mut self, lot: &[usize]) -> Option<()> {
        self.tournament.format.finals?;
        if self.finals.is_some() || self.has_ended {
            return None;
        }
        self.finals = Some(Finals {
            lot: lot.to_vec(),
            left_before: self.left.clone(),
            seeds: Vec::new(),
        });
        Some(())
    }

    fn undo_finals(&mut self) -> Option<()> {
        for number in self.pairs().into_keys() {
            if self.outcome(number).is_some() {
                return None;
            }
            self.entries.remove(&number);
        }
        self.finals.take().map(drop)
    }

    /// Seeds anew, keeps every final that has an entry as it is, and gives the leavers' walkovers.
    fn follow_up(&mut self, before: &Self) -> Option<()> {
        if !self.left_to_play().is_empty() {
            return None;
        }
        let finals = self.finals.as_ref()?;
        let seeds = self.seeds_by(&finals.lot, &finals.left_before);
        self.finals.as_mut()?.seeds = seeds;
        for (number, pair) in before.pairs() {
            if self.pair(number) != Some(pair) {
                if self.outcome(number).is_some() {
                    return None;
                }
                self.entries.remove(&number);
            }
        }
        for number in Vec::from_iter(self.tournament.finals().iter().map(|each| each.number)) {
            if let Some(pair) = self.pair(number)
                && let Some(leaver) = self.leaver_among(&self.worse_seed_first(pair))
                && self.outcome(number).is_none()
                && !self.has_ended
            {
                let side = usize::from(pair[0] == leaver.player);
                let entries = self.entries.entry(number).or_default();
                entries.push(Entry::Walkover { side });
            }
        }
        Some(())
    }
}
