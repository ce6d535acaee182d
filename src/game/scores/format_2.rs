//! Migrates what was stored before the seeds and the leavers' walkovers were: a log of format 1 or
//! 2, and a hand-over of version 1.
//!
//! Those derived both from whoever was absent, by another ranking. This file has those old rules,
//! and writes out what they gave, so that nobody moves. It must give the same answers for ever.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Decided, Entry, Event, Scores, Status, Withdrawal};
use crate::game::decided::Walkover;
use crate::game::entry::Departure;
use crate::game::history::{Fact, History, Lot, Snapshot, Topic};
use crate::game::ranking::PerMatch;
use crate::game::{Foul, Match, PlayerId, Seat, Tournament};

/// Takes an old log's events in order, and gives what is to be stored beside each.
pub struct Migration {
    scores: Scores,
    bracket: Bracket,
}

impl Migration {
    pub fn new(tournament: Tournament) -> Self {
        Self {
            scores: Scores::new(tournament),
            bracket: Bracket::default(),
        }
    }

    pub fn step(&mut self, event: &Event) -> Result<Decided, Foul> {
        let mut decided = Decided::default();
        let after = self.scores.clone().replay(event, &decided)?;
        let before = std::mem::replace(&mut self.scores, after);
        let earlier = std::mem::replace(&mut self.bracket, Bracket::of(&self.scores));
        for planned in before.tournament.finals() {
            let number = planned.number;
            let record = self.scores.record_numbered(number);
            // Whom the final's entries are about. An event that changed them knew its players.
            let owners = if record.revision == before.record_numbered(number).revision {
                earlier.pairs.get(&number).copied()
            } else {
                players_handed_over(event, number)
            };
            let has_other_players =
                owners.is_some_and(|owners| self.bracket.pairs.get(&number) != Some(&owners));
            if has_other_players && record.status() == Status::Waiting {
                self.scores.record_mut(number)?.forget();
                decided.cleared.push(number);
            }
        }
        Ok(decided)
    }

    /// What is to be stored beside a last [`Event::Migrate`]. If it is empty, none is needed.
    pub fn finish(self) -> Result<Decided, Foul> {
        written_out(&self.scores, &self.bracket)
    }
}

fn players_handed_over(event: &Event, wanted: usize) -> Option<[PlayerId; 2]> {
    let Event::TakeIn { histories, .. } = event else {
        return None;
    };
    histories
        .iter()
        .rev()
        .find_map(|history| match history.topic {
            Topic::Match { number, players } if number == wanted => Some(players.map(PlayerId)),
            _ => None,
        })
}

/// Adds the seeds and the walkovers that the sender of an old hand-over was shown. `ours` are the
/// scores that it is to be taken into.
pub fn migrate_snapshot(snapshot: &mut Snapshot, ours: &Scores) {
    let theirs = senders_scores(snapshot, ours);
    let bracket = Bracket::of(&theirs);
    let Ok(Decided { lot, walkovers, .. }) = written_out(&theirs, &bracket) else {
        return;
    };
    let letters = ours.planned_players + snapshot.late_guests.len();
    let mut facts = Vec::from_iter(lot.map(|lot| (Topic::Finals, Fact::Lot(lot))));
    for Walkover { number, side } in walkovers {
        let players = match theirs.tournament.match_numbered(number) {
            Some(matchup) => matchup.players,
            None => bracket.pairs[&number],
        };
        // A result that the sender never had outweighed a leaver's walkover then too.
        let is_played_here = ours.matchup(number).is_some_and(|matchup| {
            matchup.players == players && !ours.record(matchup).status().is_open()
        });
        let players = players.map(PlayerId::index);
        if !is_played_here && players.iter().all(|&player| player < letters) {
            let walkover = Fact::Entry(Entry::Walkover { side });
            facts.push((Topic::Match { number, players }, walkover));
        }
    }
    for (topic, fact) in facts {
        let mut histories = snapshot.histories.iter_mut();
        match histories.find(|history| history.topic == topic) {
            Some(history) => history.facts.push(fact),
            None => snapshot.histories.push(History {
                topic,
                facts: vec![fact],
            }),
        }
    }
}

/// The scores that a hand-over was made from. Whatever does not fit is passed over here, and is
/// reported by the merge.
fn senders_scores(snapshot: &Snapshot, ours: &Scores) -> Scores {
    let mut theirs = Scores::new(Tournament::clone(&ours.tournament));
    theirs.planned_players = ours.planned_players;
    let known_late_guests = ours.guests.len() - ours.planned_players;
    for opponents in snapshot.late_guests.iter().skip(known_late_guests) {
        let arrival = theirs.arrival_against(opponents);
        if arrival.is_none_or(|arrival| theirs.admit(&arrival).is_err()) {
            break;
        }
    }
    // No final takes entries until the finals have started.
    let mut histories = Vec::from_iter(&snapshot.histories);
    histories.sort_by_key(|history| history.topic != Topic::Finals);
    for history in histories {
        _ = theirs.adopt(history);
    }
    // A code for one table has only some of the results that the seeds were taken from.
    let matches = ours.tournament.matches();
    if theirs.have_finals_started() && matches.iter().any(|each| theirs.is_left_to_play(each)) {
        for matchup in matches {
            if theirs.record(matchup).history.is_empty() {
                theirs.records[matchup.number - 1] = ours.records[matchup.number - 1].clone();
            }
        }
    }
    theirs
}

fn written_out(scores: &Scores, bracket: &Bracket) -> Result<Decided, Foul> {
    let mut decided = Decided::default();
    for matchup in scores.tournament.matches() {
        if let Status::Walkover(side) = status(scores, matchup)
            && scores.record(matchup).status().is_open()
        {
            let number = matchup.number;
            decided.walkovers.push(Walkover { number, side });
        }
    }
    if let Some(lot) = scores.lot() {
        let departure_of = |&player: &usize| {
            let departure = scores.guests.get(player).and_then(|guest| guest.departure);
            departure.unwrap_or(Departure::undated(Withdrawal::Kept))
        };
        let mut lot = Lot {
            seeds: bracket.seeds.clone(),
            ..lot.clone()
        };
        if lot.departures.is_empty() {
            lot.departures = lot.passed_over.iter().map(departure_of).collect();
        }
        // With today's qualifiers noted, only a correction that changes those moves these seeds.
        let with_walkovers = scores.clone().replay(&Event::Migrate, &decided)?;
        lot.qualifiers = with_walkovers.qualifiers(&lot);
        decided.lot = Some(lot);
    }
    decided.walkovers.extend(&bracket.walkovers);
    Ok(decided)
}

/// The finals as the old rules derived them.
#[derive(Default)]
struct Bracket {
    seeds: Vec<usize>,
    /// The finals whose players are both known, by number.
    pairs: BTreeMap<usize, [PlayerId; 2]>,
    walkovers: Vec<Walkover>,
}

impl Bracket {
    fn of(scores: &Scores) -> Self {
        let mut bracket = Self::default();
        let Some(lot) = scores.lot() else {
            return bracket;
        };
        bracket.seeds = seeds(scores, lot);
        let mut winners = BTreeMap::new();
        for planned in scores.tournament.finals() {
            let number = planned.number;
            let seated = planned.seats.map(|seat| match seat {
                Seat::Seed(seed) => Some(PlayerId(bracket.seeds[seed - 1])),
                Seat::WinnerOf(number) => winners.get(&number).copied(),
                Seat::LoserOf(_) => None,
            });
            let [Some(upper), Some(lower)] = seated else {
                continue;
            };
            let players = [upper, lower];
            bracket.pairs.insert(number, players);
            let seed = |player: PlayerId| bracket.seeds.iter().position(|&seed| seed == player.0);
            let better_side = usize::from(seed(lower) < seed(upper));
            let entered = scores.record_numbered(number).status();
            let side = match players.map(|player| scores.guest(player).departure.is_some()) {
                _ if !entered.is_open() => entered.winner().unwrap_or(better_side),
                [false, false] => continue,
                [false, true] => 0,
                [true, false] => 1,
                [true, true] => better_side,
            };
            if entered.is_open() {
                bracket.walkovers.push(Walkover { number, side });
            }
            winners.insert(number, players[side]);
        }
        bracket
    }
}

/// A match before the finals was a walkover for as long as one of its players was absent.
fn status(scores: &Scores, matchup: &Match) -> Status {
    let entered = scores.record(matchup).status();
    match matchup
        .players
        .map(|player| scores.guest(player).withdrawal())
    {
        [Some(Withdrawal::Struck), _] | [_, Some(Withdrawal::Struck)] => Status::Void,
        [None, Some(_)] if entered.is_open() => Status::Walkover(0),
        [Some(_), None] if entered.is_open() => Status::Walkover(1),
        _ => entered,
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    points: i64,
    hits: i64,
    played: usize,
}

impl Tally {
    /// Points, then hits, for each of so many matches. The better is less.
    fn over(self, matches: usize) -> Reverse<[PerMatch; 2]> {
        Reverse([self.points, self.hits].map(|sum| PerMatch::new(sum, matches)))
    }
}

fn seeds(scores: &Scores, lot: &Lot) -> Vec<usize> {
    let tournament = &scores.tournament;
    let tallies = tallies(scores);
    let is_struck = |player: usize| scores.guests[player].withdrawal() == Some(Withdrawal::Struck);
    let mut seeds = lot.order.clone();
    seeds.sort_by_cached_key(|&player| {
        if is_struck(player) {
            return (true, lot.passed_over.contains(&player), 0, None);
        }
        let members = tournament.players_in(tournament.group_of(PlayerId(player)));
        let rivals: Vec<Tally> = members
            .filter(|member| !is_struck(member.id.0))
            .map(|member| tallies[member.id.0])
            .collect();
        // A group went by totals, and by averages once the evening was ended early.
        let in_group = |tally: Tally| match scores.has_ended_early {
            true => tally.over(tally.played),
            false => tally.over(1),
        };
        let own = tallies[player];
        let is_ahead = |rival: &&Tally| in_group(**rival) < in_group(own);
        let ahead = rivals.iter().filter(is_ahead).count();
        let across_groups = tournament.format.has_groups().then(|| own.over(own.played));
        (
            false,
            lot.passed_over.contains(&player),
            ahead,
            across_groups,
        )
    });
    seeds.truncate(tournament.format.finals.unwrap_or(0));
    seeds
}

fn tallies(scores: &Scores) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); scores.guests.len()];
    for matchup in scores.tournament.matches() {
        let sides = status(scores, matchup).outcome().into_iter().flatten();
        for (player, (outcome, hits)) in matchup.players.into_iter().zip(sides) {
            if matchup.counts_for(player) {
                let tally = &mut tallies[player.0];
                tally.points += scores.tournament.points.for_outcome(outcome);
                tally.hits += hits as i64;
                tally.played += 1;
            }
        }
    }
    tallies
}
