//! What each guest list said when it was last read, and which guest each of its people became.
//!
//! The host's corrections are not recorded as they are made. They are the difference between a
//! baseline and the guests, so no action needs code to have its effect kept. The baselines are a
//! field of the form, and so are stored and undone with it.

use data_encoding::BASE64URL_NOPAD;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::form::{Form, GuestRow};
use super::list_source::Selection;
use super::names::{self, JOINER};
use crate::base::names::is_respelling;
use crate::guest_list::{Guest, ListedRow, Reading};

pub const FIELD: &str = "baselines";
const MOST_LISTS: usize = 10;

/// The list that was read last comes last.
#[derive(Default, Serialize, Deserialize)]
pub struct Baselines(pub Vec<Baseline>);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Baseline {
    pub selection: Selection,
    /// Those who are or have been among the guests. The rest of the list is not kept.
    pub people: Vec<Person>,
    /// Whether the guests have been given another order than the list's.
    pub is_reordered: bool,
}

/// Somebody whom a row of a list names.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// Their index in [`listed`]. `None` once the list no longer has them.
    pub place: Option<usize>,
    /// As it was read.
    pub name: String,
    pub language: String,
    /// A digest of their row, whatever the order of its columns.
    pub row: u32,
    /// A digest of their row's e-mail address.
    pub address: Option<u32>,
    /// The reader's verdict.
    pub is_taken: bool,
    /// The host's verdict, which overrules it.
    pub tick: Option<bool>,
    /// The id of their row among the guests.
    pub guest: String,
    /// Which of a pair's two names is theirs.
    pub half: Option<usize>,
    /// Set while the list or a tick keeps them from the guests.
    pub away: Option<Away>,
}

/// A guest's row as it was when they went, so that it comes back with its corrections.
#[derive(Clone, Serialize, Deserialize)]
pub struct Away {
    pub row: GuestRow,
    pub index: usize,
}

/// Everybody whom the list names, taken or not, each with their row.
pub fn listed(reading: &Reading) -> impl Iterator<Item = (&ListedRow, &Guest)> {
    let rows = reading.listing.rows.iter();
    rows.flat_map(|row| row.guests.iter().map(move |guest| (row, guest)))
}

/// The same people, not yet linked to any guest.
pub fn people_in(reading: &Reading) -> Vec<Person> {
    let mut people = Vec::new();
    for row in &reading.listing.rows {
        let mut cells: Vec<&str> = row.cells.iter().map(|cell| cell.trim()).collect();
        cells.retain(|cell| !cell.is_empty());
        cells.sort_unstable();
        let is_address = |cell: &&&str| cell.contains('@') && !cell.contains(' ');
        let address = cells.iter().find(is_address);
        for (part, guest) in row.guests.iter().enumerate() {
            let language = guest.language.as_ref().map(|own| own.value.to_string());
            people.push(Person {
                place: Some(people.len()),
                name: guest.name.clone().unwrap_or_default(),
                language: language.unwrap_or_default(),
                row: digest(part, &cells.join("\n")),
                address: address.map(|address| digest(part, &address.to_lowercase())),
                is_taken: row.left_out.is_none(),
                ..Person::default()
            });
        }
    }
    people
}

/// `part` tells apart the people of one row.
fn digest(part: usize, text: &str) -> u32 {
    let hash = Sha256::digest(format!("{part} {text}"));
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

impl Baselines {
    /// A field that cannot be read has none.
    pub fn of(form: &Form) -> Self {
        let json = BASE64URL_NOPAD.decode(form.get(FIELD).as_bytes());
        serde_json::from_slice(&json.unwrap_or_default()).unwrap_or_default()
    }

    pub fn store(mut self, form: &mut Form) {
        self.0.drain(..self.0.len().saturating_sub(MOST_LISTS));
        if self.0.is_empty() {
            return form.clear(FIELD);
        }
        let json = serde_json::to_vec(&self).expect("a baseline is plain data");
        form.set(FIELD, BASE64URL_NOPAD.encode(&json));
    }

    /// The index of the list's baseline, whichever columns that was read from.
    pub fn position(&self, list: &str) -> Option<usize> {
        self.0.iter().rposition(|own| own.selection.list == list)
    }

    /// Whether somebody is linked to this id. It must then not be given to a new row.
    pub fn has_guest(&self, id: &str) -> bool {
        let mut people = self.0.iter().flat_map(|baseline| &baseline.people);
        people.any(|person| person.guest == id)
    }

    /// Notes that two of `guests` are about to become a pair, with the first one's id.
    pub fn join(&mut self, guests: &[GuestRow], pair: [&str; 2]) {
        for baseline in &mut self.0 {
            let presence = baseline.presence(guests);
            for (person, is_present) in baseline.people.iter_mut().zip(presence) {
                let Some(half) = pair.iter().position(|id| *id == person.guest) else {
                    continue;
                };
                if is_present {
                    (person.guest, person.half) = (pair[0].to_owned(), Some(half));
                } else {
                    // A former partner would come back alone.
                    (person.guest, person.half) = (String::new(), None);
                }
            }
        }
    }
}

impl Baseline {
    /// That of the list in view, unless no names have been taken from it as it is now read.
    pub fn shown(form: &Form) -> Option<Self> {
        let selection = Selection::of(form);
        let mut all = Baselines::of(form).0.into_iter();
        all.rfind(|own| own.selection == selection)
    }

    /// Whether each of the people is among the guests, and coming.
    pub fn presence(&self, guests: &[GuestRow]) -> Vec<bool> {
        let is_present = |person: &Person| {
            let Some(guest) = guests.iter().find(|guest| guest.id == person.guest) else {
                return false;
            };
            if person.away.is_some() || guest.is_absent || guest.is_blank() {
                return false;
            }
            if person.half.is_none() || guest.name.contains(JOINER) {
                return true;
            }
            // One name is left of a pair. The other has gone with the list, or was deleted.
            let has_gone = |other: &Person| other.guest == person.guest && other.away.is_some();
            self.people.iter().any(has_gone) || is_respelling(&guest.name, &person.name)
        };
        self.people.iter().map(is_present).collect()
    }

    /// Notes what the host has done since: whom they have removed, brought back, paired or moved.
    pub fn observe(&mut self, guests: &[GuestRow]) {
        let presence = self.presence(guests);
        let mut order = Vec::new();
        for (mut person, is_present) in std::mem::take(&mut self.people).into_iter().zip(presence) {
            if is_present && person.place.is_none() {
                // The list has dropped them and the host has not, so they are the host's own.
                continue;
            }
            if is_present != person.is_wanted() {
                person.tick = (is_present != person.is_taken).then_some(is_present);
            }
            if is_present && let Some(index) = person.index_in(guests) {
                order.push(index);
                person.half = person
                    .half
                    .or(names::half_of(&guests[index].name, &person.name));
            }
            self.people.push(person);
        }
        self.is_reordered |= !order.is_sorted();
    }

    /// The index in [`listed`] of the person that this guest is, or of the first of a pair.
    pub fn place_of(&self, guest: &GuestRow) -> Option<usize> {
        let is_them = |person: &&Person| person.guest == guest.id && person.away.is_none();
        self.people.iter().find(is_them)?.place
    }
}

impl Person {
    pub fn is_wanted(&self) -> bool {
        self.place.is_some() && self.tick.unwrap_or(self.is_taken)
    }

    pub fn index_in(&self, guests: &[GuestRow]) -> Option<usize> {
        guests.iter().position(|guest| guest.id == self.guest)
    }
}
