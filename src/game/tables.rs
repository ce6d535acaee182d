//! Gives each group's matches a round and a table.
//!
//! Printed links depend on the result: see the [`game`](super) module.

use std::cmp::Reverse;

use super::pairing::Pair;

/// A group's matches, in the order that they must be played.
pub struct Group {
    pub size: usize,
    pub pairs: Vec<Pair>,
}

/// Both counted from 1.
#[derive(Clone, Copy)]
pub struct Slot {
    pub round: usize,
    pub table: usize,
}

impl Group {
    fn most_at_once(&self) -> usize {
        self.size / 2
    }

    fn rounds_on(&self, tables: usize) -> usize {
        self.pairs.len().div_ceil(tables)
    }
}

/// For each group, a slot for each of its matches.
pub fn slots(groups: &[Group], tables: usize) -> Vec<Vec<Slot>> {
    if tables >= groups.len() {
        on_own_tables(groups, tables)
    } else {
        on_shared_tables(groups, tables)
    }
}

/// Every table stays with one group.
fn on_own_tables(groups: &[Group], tables: usize) -> Vec<Vec<Slot>> {
    let mut slots = Vec::new();
    let mut first_table = 1;
    for (group, own) in groups.iter().zip(tables_for_each(groups, tables)) {
        let slot = |index: usize| Slot {
            round: index / own + 1,
            table: first_table + index % own,
        };
        slots.push((0..group.pairs.len()).map(slot).collect());
        first_table += own;
    }
    slots
}

/// Each further table goes to the group that would finish last, for as long as it can use one.
fn tables_for_each(groups: &[Group], tables: usize) -> Vec<usize> {
    let mut counts = vec![1; groups.len()];
    for _ in groups.len()..tables {
        let can_use_more =
            (0..groups.len()).filter(|&index| counts[index] < groups[index].most_at_once());
        let Some(slowest) =
            can_use_more.min_by_key(|&index| Reverse(groups[index].rounds_on(counts[index])))
        else {
            break;
        };
        counts[slowest] += 1;
    }
    counts
}

/// The groups take turns, so that none waits for another to finish.
fn on_shared_tables(groups: &[Group], tables: usize) -> Vec<Vec<Slot>> {
    let matches: usize = groups.iter().map(|group| group.pairs.len()).sum();
    let fewest_rounds = matches.div_ceil(tables);
    let mut slots: Vec<Vec<Slot>> = vec![Vec::new(); groups.len()];
    let mut round = 0;
    while slots.iter().map(Vec::len).sum::<usize>() < matches {
        let mut playing = queue_for_tables(groups, &slots, fewest_rounds, round);
        playing.truncate(tables);
        round += 1;
        for (group, table) in seat(&playing, &slots, tables) {
            slots[group].push(Slot { round, table });
        }
    }
    slots
}

/// Orders the groups by their need of a table in this round. First come those that must play in
/// every remaining round, listed twice if one match a round is not enough. Then come those furthest
/// behind an even pace, so that a smaller group does not have to wait for a larger one to catch up.
fn queue_for_tables(
    groups: &[Group],
    slots: &[Vec<Slot>],
    rounds: usize,
    rounds_played: usize,
) -> Vec<usize> {
    let rounds_left = rounds.saturating_sub(rounds_played);
    let unplayed = |index: usize| &groups[index].pairs[slots[index].len()..];
    let can_wait = |index: usize| unplayed(index).len() < rounds_left;
    let due_round = |index: usize, earlier: usize| earlier * rounds / groups[index].pairs.len();
    let last_round = |index: usize| slots[index].last().map(|slot| slot.round);
    let mut unfinished: Vec<usize> = (0..groups.len())
        .filter(|&index| !unplayed(index).is_empty())
        .collect();
    unfinished.sort_by_key(|&index| {
        (
            can_wait(index),
            due_round(index, slots[index].len()),
            last_round(index),
        )
    });

    let mut queue = Vec::new();
    for index in unfinished {
        queue.push(index);
        if let [first, second, ..] = unplayed(index)
            && unplayed(index).len() > rounds_left
            && due_round(index, slots[index].len() + 1) <= rounds_played
            && !first.iter().any(|player| second.contains(player))
        {
            queue.push(index);
        }
    }
    queue
}

/// Gives each playing group a table: the one that it had last, if that is free.
fn seat(playing: &[usize], slots: &[Vec<Slot>], tables: usize) -> Vec<(usize, usize)> {
    let mut free: Vec<usize> = (1..=tables).collect();
    let mut seated = Vec::new();
    let mut moving = Vec::new();
    for &group in playing {
        let last_table = slots[group].last().map(|slot| slot.table);
        match free.iter().position(|&table| Some(table) == last_table) {
            Some(place) => seated.push((group, free.remove(place))),
            None => moving.push(group),
        }
    }
    seated.extend(moving.into_iter().zip(free));
    // A round's matches are numbered by table, which must keep each group's order.
    seated.sort_by_key(|&(_, table)| table);
    seated
}
