//! Brings the guests up to date with a new reading of a list, and keeps the host's corrections.
//!
//! It is a three-way merge of the list's baseline, the new reading and the guests. A first list, a
//! newer version, another column and a tick all go this way.

pub mod matching;
mod seating;

use serde::{Deserialize, Serialize};

use super::baseline::{self, Baseline, Baselines, Person};
use super::form::{Form, GuestRow};
use super::list_source::Selection;
use super::names;
use crate::base::limits;
use crate::base::names::is_respelling;
use crate::guest_list::Reading;
use matching::Matching;
use seating::Seating;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// A few names were typed. A name that is there already is a namesake.
    Typing,
    /// A list that has nothing to do with the earlier ones.
    Addition,
    NewVersion,
    /// The same list, read another way or with other guests around it.
    Rereading,
    /// The host has ticked or unticked the person with this place in the list.
    Tick(usize, bool),
}

pub struct Update<'a> {
    pub cause: Cause,
    pub selection: &'a Selection,
    pub reading: &'a Reading,
    /// The index of the baseline that this reading replaces.
    pub earlier: Option<usize>,
    /// Whether the guests' letters are on paper.
    pub is_printed: bool,
}

/// What the host is told about an update.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    pub selection: Selection,
    pub is_new_version: bool,
    pub is_addition: bool,
    /// Whether it would make a difference to take the list the other way.
    pub can_switch: bool,
    pub is_printed: bool,
    pub comes: Vec<String>,
    pub goes: Vec<String>,
    /// Those of `goes` who keep their letters.
    pub absent: Vec<String>,
    kept_out: Vec<String>,
    kept_in: Vec<String>,
    /// Names in an added list that were there already.
    pub already: Vec<String>,
    /// Guests who may or may not have come from an earlier version.
    others: Vec<String>,
    /// A name in the list, and the guest who was taken to be that person.
    taken_for: Vec<(String, String)>,
}

/// A guest, or one of a pair.
struct Seat {
    guest: String,
    half: Option<usize>,
    name: String,
    is_absent: bool,
}

impl Update<'_> {
    pub fn apply(&self, form: &mut Form) -> Outcome {
        let before = form.guests.clone();
        let mut others = Baselines::of(form);
        let mut baseline = match self.earlier {
            Some(index) => others.0.remove(index),
            None => Baseline::default(),
        };
        baseline.observe(&form.guests);
        baseline.selection = self.selection.clone();
        baseline.people = self.inherit(baseline.people, &mut form.guests);
        let mut outcome = Outcome::default();
        self.adopt(&mut baseline, &form.guests, &mut outcome);
        if let Cause::Tick(place, is_ticked) = self.cause
            && let Some(person) = baseline
                .people
                .iter_mut()
                .find(|own| own.place == Some(place))
        {
            person.tick = (is_ticked != person.is_taken).then_some(is_ticked);
        }

        let mut seating = Seating {
            guests: &mut form.guests,
            is_printed: self.is_printed,
            others: &others,
        };
        seating.apply(&mut baseline);
        let has_fixed_places = self.is_printed || before.iter().any(|guest| guest.is_absent);
        if self.earlier.is_some() && !baseline.is_reordered && !has_fixed_places {
            seating.sort(&baseline);
        }

        baseline
            .people
            .retain(|own| !own.guest.is_empty() || own.away.is_some() || own.tick.is_some());
        baseline.people.truncate(2 * limits::SETUP_ROWS);
        self.describe(&mut outcome, &baseline, &before, &form.guests);
        // One typed name is not a list.
        if self.cause != Cause::Typing || baseline.people.len() > 1 {
            others.0.push(baseline);
        }
        others.store(form);
        outcome
    }

    /// The new reading's people with their earlier links and ticks, and then those whom it lacks.
    fn inherit(&self, earlier: Vec<Person>, guests: &mut [GuestRow]) -> Vec<Person> {
        let mut people = baseline::people_in(self.reading);
        // A list that is refused decides nothing, but its rows can still be ticked.
        let is_refused = self.reading.has_errors();
        for person in &mut people {
            person.is_taken &= !is_refused;
        }
        let places = matching::find(&earlier, &people);
        for (mut old, place) in earlier.into_iter().zip(places) {
            let Some(place) = place else {
                people.push(Person { place: None, ..old });
                continue;
            };
            let new = &mut people[place];
            new.is_taken |= is_refused && old.is_taken;
            let mut away = old.away.take();
            let row = match &mut away {
                Some(away) => Some(&mut away.row),
                None => guests.iter_mut().find(|guest| guest.id == old.guest),
            };
            if let Some(row) = row {
                follow(row, &old, new);
            }
            // Somebody who was ticked and has since accepted may yet decline.
            let is_settled = self.cause == Cause::NewVersion && new.is_taken;
            new.tick = old.tick.filter(|&is_ticked| !(is_ticked && is_settled));
            (new.guest, new.half, new.away) = (old.guest, old.half, away);
        }
        people
    }

    /// Links people to guests of their name who came another way, so that nobody is doubled.
    fn adopt(&self, baseline: &mut Baseline, guests: &[GuestRow], outcome: &mut Outcome) {
        let presence = baseline.presence(guests);
        let people = &mut baseline.people;
        let has_row = |index: usize| {
            let row = people[index].index_in(guests).map(|own| &guests[own]);
            presence[index]
                || (people[index].away.is_none() && row.is_some_and(|row| row.is_absent))
        };
        let has_row: Vec<bool> = (0..people.len()).map(has_row).collect();
        let is_linked = |seat: &Seat| {
            let mut seated = people.iter().zip(&has_row).filter(|(_, has_row)| **has_row);
            seated.any(|(own, _)| {
                own.guest == seat.guest
                    && (own.half == seat.half || own.half.is_none() || seat.half.is_none())
            })
        };
        let keys = matching::keys(people);
        let mut seats = seats(guests, &keys);
        seats.retain(|seat| !is_linked(seat) && (seat.is_absent || self.cause != Cause::Typing));

        let is_new_version = self.cause == Cause::NewVersion;
        // With no baseline, nothing says that the host has overruled the list.
        let follows_list = is_new_version && self.earlier.is_none();
        let seat_keys = Vec::from_iter(seats.iter().map(|seat| names::key(&seat.name)));
        let is_free = |index: usize| !has_row[index] && people[index].place.is_some();
        let is_named = |seat: usize, index: usize| is_free(index) && seat_keys[seat] == keys[index];
        let mut matching = Matching::new(seats.len(), people.len());
        matching.first(|seat, index| is_named(seat, index) && people[index].is_taken);
        if self.cause != Cause::Typing {
            matching.first(is_named);
        }
        if is_new_version {
            matching.only(|seat, index| {
                is_free(index)
                    && (follows_list || people[index].is_wanted())
                    && is_respelling(&seats[seat].name, &people[index].name)
            });
        }

        for (seat, partner) in seats.into_iter().zip(matching.partners) {
            let Some(index) = partner else {
                if follows_list && !seat.is_absent {
                    outcome.others.push(seat.name);
                }
                continue;
            };
            let person = &mut people[index];
            // Adding an absent guest's name brings them back. Reading a list again does not.
            let is_adding = matches!(self.cause, Cause::Typing | Cause::Addition);
            person.tick = match (seat.is_absent, person.is_taken) {
                (true, true) if !is_adding => Some(false),
                (false, false) if !follows_list => Some(true),
                _ => None,
            };
            if names::key(&seat.name) != keys[index] {
                outcome.taken_for.push((person.name.clone(), seat.name));
            } else if self.cause == Cause::Addition && !seat.is_absent {
                outcome.already.push(seat.name);
            }
            (person.guest, person.half, person.away) = (seat.guest, seat.half, None);
        }
    }

    fn describe(
        &self,
        outcome: &mut Outcome,
        baseline: &Baseline,
        before: &[GuestRow],
        after: &[GuestRow],
    ) {
        outcome.selection = self.selection.clone();
        outcome.is_new_version = self.cause == Cause::NewVersion;
        outcome.is_printed = self.is_printed;
        let (coming_before, coming_now) = (coming(before), coming(after));
        outcome.comes = without(&coming_now, &coming_before);
        outcome.goes = without(&coming_before, &coming_now);
        let is_newly_absent = |guest: &&GuestRow| {
            guest.is_absent
                && before
                    .iter()
                    .any(|own| own.id == guest.id && !own.is_absent)
        };
        let absent = after.iter().filter(is_newly_absent);
        outcome.absent = absent.map(|guest| guest.name.trim().to_owned()).collect();
        if !outcome.is_new_version {
            return;
        }
        for person in baseline.people.iter().filter(|own| own.place.is_some()) {
            match (person.is_taken, person.tick) {
                (true, Some(false)) => outcome.kept_out.push(person.name.clone()),
                (false, Some(true)) => outcome.kept_in.push(person.name.clone()),
                _ => {}
            }
        }
    }
}

/// What the host has left as it was read follows the list.
fn follow(row: &mut GuestRow, old: &Person, new: &Person) {
    match names::split(&row.name, old.half) {
        Some((own, partner)) if own == old.name => {
            row.name = names::join(&new.name, partner, old.half);
        }
        None if row.name.trim() == old.name => row.name.clone_from(&new.name),
        _ => {}
    }
    if row.language == old.language {
        row.language.clone_from(&new.language);
    }
}

/// A pair is two seats, unless its whole name is among `keys`.
fn seats(guests: &[GuestRow], keys: &[String]) -> Vec<Seat> {
    let mut seats = Vec::new();
    for guest in guests.iter().filter(|guest| !guest.is_blank()) {
        let seat = |half, name: &str| Seat {
            guest: guest.id.clone(),
            half,
            name: name.trim().to_owned(),
            is_absent: guest.is_absent,
        };
        match names::halves(&guest.name) {
            Some([first, second]) if !keys.contains(&names::key(&guest.name)) => {
                seats.extend([seat(Some(0), first), seat(Some(1), second)]);
            }
            _ => seats.push(seat(None, &guest.name)),
        }
    }
    seats
}

/// The name of everybody who is coming, with the pairs taken apart.
pub fn coming(guests: &[GuestRow]) -> Vec<String> {
    let seats = seats(guests, &[]).into_iter();
    seats
        .filter(|seat| !seat.is_absent)
        .map(|seat| seat.name)
        .collect()
}

/// Each of `others` takes away one name, as there may be namesakes.
fn without(all: &[String], others: &[String]) -> Vec<String> {
    let mut left = all.to_vec();
    for other in others {
        if let Some(index) = left.iter().position(|name| name == other) {
            left.remove(index);
        }
    }
    left
}
