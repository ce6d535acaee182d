//! Undoes changes to the guest list, and any action that replaces what the host has typed.
//!
//! Steps are found by comparing the form before and after, so an action needs no code to be undone.
//! They are kept in the form, like the rest of the draft, and so outlast a restart of the program
//! and a reload in a browser.

use std::collections::BTreeMap;

use data_encoding::BASE64URL_NOPAD;
use serde::{Deserialize, Serialize};

use super::changes::value_of;
use super::filling::{self, STANDARD_PLAYERS};
use super::form::{Form, GuestRow};
use super::list_source::Selection;
use super::update::Outcome;
use super::{baseline, games, mixing};
use crate::base::limits;
use crate::game::PlayerId;

const FIELD: &str = "history";
const MOST_STEPS: usize = 20;
/// Keeps the form, which is posted at each keystroke, small. The last step is kept whatever its size.
const MOST_BYTES: usize = 100_000;

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    /// The list as the page last showed it. Any difference in a posted form was typed.
    shown: Vec<GuestRow>,
    /// The oldest comes first.
    steps: Vec<Step>,
}

/// A change, with the earlier values of the keys that it touched.
#[derive(Serialize, Deserialize)]
struct Step {
    change: Change,
    fields: BTreeMap<String, String>,
    guests: Option<Vec<GuestRow>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Change {
    Add { guest: Named },
    AddSeveral { count: usize },
    Remove { guest: Named },
    Move { guest: Named },
    Edit { guest: Named },
    Shuffle,
    Pair,
    Mix,
    Clear,
    List,
    Read { outcome: Box<Outcome> },
    Game,
    Reload,
}

/// A guest as the button names them: by their letter if the name is blank.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Named {
    name: String,
    letter: String,
}

/// The button, and what the host should know about the change that it undoes.
#[derive(Serialize)]
pub struct UndoView {
    change: Change,
    newcomers: Vec<Newcomer>,
    unpaired: Vec<String>,
}

#[derive(Serialize)]
struct Newcomer {
    guest: Named,
    /// The guest whose place they took.
    absent: Named,
}

impl History {
    /// A history that cannot be read is an empty one.
    pub fn of(form: &Form) -> Self {
        let json = BASE64URL_NOPAD.decode(form.get(FIELD).as_bytes());
        serde_json::from_slice(&json.unwrap_or_default()).unwrap_or_default()
    }

    pub fn store(mut self, form: &mut Form) {
        self.shown.clone_from(&form.guests);
        self.steps
            .drain(..self.steps.len().saturating_sub(MOST_STEPS));
        loop {
            let json = serde_json::to_vec(&self).expect("a history is plain data");
            if json.len() <= MOST_BYTES || self.steps.len() <= 1 {
                form.set(FIELD, BASE64URL_NOPAD.encode(&json));
                return;
            }
            self.steps.remove(0);
        }
    }

    /// Records what was typed in the rows. Keystrokes in one row make one step.
    pub fn record_typing(&mut self, form: &Form) {
        let Some(place) = edited_place(&self.shown, &form.guests) else {
            return;
        };
        let mut earlier = form.clone();
        earlier.guests.clone_from(&self.shown);
        let is_same_row = |last: &mut Step| match (&last.change, &last.guests) {
            (Change::Edit { .. }, Some(rows)) => {
                edited_place(rows, &self.shown) == Some(place)
                    && rows[place].is_absent == self.shown[place].is_absent
            }
            _ => false,
        };
        if let Some(last) = self.steps.pop_if(is_same_row) {
            earlier.guests = last.guests.unwrap_or_default();
        }
        if earlier.guests != form.guests {
            let guest = Named::at(&form.guests, place);
            self.push(Change::Edit { guest }, &earlier, &["players"]);
            self.forget_baselines();
        }
    }

    /// Records what an action did to the list or to a typed game.
    pub fn record_action(&mut self, verb: &str, object: &str, before: &Form, after: &Form) {
        let is_mixed_anew = verb == "mix" && before.get(mixing::FIELD) != after.get(mixing::FIELD);
        let has_same_baselines = before.get(baseline::FIELD) == after.get(baseline::FIELD);
        let has_other_list = !has_same_baselines || Selection::of(before) != Selection::of(after);
        if before.guests != after.guests || is_mixed_anew || has_other_list {
            let change = Change::to_list(verb, object, &before.guests, &after.guests);
            self.push(change, before, &["players"]);
            if has_same_baselines {
                self.forget_baselines();
            }
        } else if !has_same_game(before, after) && has_typed_game(before) {
            self.push(Change::Game, before, &games::KEYS);
        }
    }

    /// Records that a list was read, with what the host is told about it until the next change.
    pub fn record_list(&mut self, outcome: Outcome, before: &Form) {
        let outcome = Box::new(outcome);
        self.push(Change::Read { outcome }, before, &["players"]);
    }

    pub fn last_outcome(&self) -> Option<&Outcome> {
        match &self.steps.last()?.change {
            Change::Read { outcome } => Some(outcome),
            _ => None,
        }
    }

    /// They are large, so a step that has not changed them does not keep a copy.
    fn forget_baselines(&mut self) {
        if let Some(last) = self.steps.last_mut() {
            last.fields.remove(baseline::FIELD);
        }
    }

    /// Records that the host's unsaved changes to these keys were dropped.
    pub fn record_reload(&mut self, before: &Form, keys: &[&str]) {
        if !keys.is_empty() {
            self.push(Change::Reload, before, keys);
        }
    }

    /// Gives the id of the element that takes over the keyboard's focus, if the button goes.
    pub fn undo(&mut self, form: &mut Form) -> Option<String> {
        let step = self.steps.pop()?;
        for (name, value) in step.fields {
            form.set(&name, value);
        }
        if let Some(guests) = step.guests {
            form.guests = guests;
            form.guests.truncate(limits::SETUP_ROWS);
        }
        if matches!(step.change, Change::Game | Change::Reload) {
            // The chosen card then follows from the fields.
            form.clear("game");
        }
        Some(match step.change {
            Change::Game => format!("game-{}", games::chosen(form)),
            _ if self.view(form).is_some() => "undo".to_owned(),
            _ => "add".to_owned(),
        })
    }

    /// `None` if there is nothing to undo, or if a few friends have only been given their names.
    pub fn view(&self, form: &Form) -> Option<UndoView> {
        let last = self.steps.last()?;
        let guests = &form.guests;
        if guests.len() <= STANDARD_PLAYERS && self.steps.iter().all(|step| step.only_named(guests))
        {
            return None;
        }
        let mut view = UndoView {
            change: last.change.clone(),
            newcomers: Vec::new(),
            unpaired: Vec::new(),
        };
        match (&last.change, &last.guests) {
            (Change::Add { .. } | Change::AddSeveral { .. }, Some(before)) => {
                view.newcomers = newcomers(before, guests, &[]);
            }
            (Change::Read { outcome }, Some(before)) if outcome.is_printed => {
                view.newcomers = newcomers(before, guests, &outcome.goes);
            }
            (Change::Pair, _) => {
                let singles = guests.iter().filter(|guest| guest.is_single());
                view.unpaired = singles.map(|guest| guest.name.clone()).collect();
            }
            _ => {}
        }
        Some(view)
    }

    fn push(&mut self, change: Change, before: &Form, keys: &[&str]) {
        let mut kept = Form::default();
        for key in keys {
            filling::copy(before, &mut kept, key);
        }
        self.steps.push(Step {
            change,
            fields: kept.fields().clone(),
            guests: keys.contains(&"players").then_some(kept.guests),
        });
    }
}

impl Step {
    /// Whether it added or typed names, and every name from before it is still in `guests`.
    fn only_named(&self, guests: &[GuestRow]) -> bool {
        let is_naming = matches!(
            self.change,
            Change::Add { .. } | Change::AddSeveral { .. } | Change::Edit { .. }
        );
        let mut before = self.guests.iter().flatten();
        is_naming && before.all(|row| (row.is_blank() && !row.is_absent) || guests.contains(row))
    }
}

impl Change {
    fn to_list(verb: &str, object: &str, before: &[GuestRow], after: &[GuestRow]) -> Self {
        let subject = object.split(' ').next().unwrap_or_default();
        match (verb, before.iter().position(|row| row.id == subject)) {
            ("shuffle", _) => Self::Shuffle,
            ("pair", _) => Self::Pair,
            ("mix", _) => Self::Mix,
            ("clear", _) => Self::Clear,
            ("count" | "sheet" | "columns" | "reply" | "draw-anew", _) => Self::List,
            ("up" | "down" | "drag", Some(place)) => Self::Move {
                guest: Named::at(before, place),
            },
            _ => Self::between(before, after),
        }
    }

    fn between(before: &[GuestRow], after: &[GuestRow]) -> Self {
        if let Some(place) = edited_place(before, after) {
            let guest = Named::at(after, place);
            return Self::Edit { guest };
        }
        match (&only_in(after, before)[..], &only_in(before, after)[..]) {
            ([], &[place]) => Self::Remove {
                guest: Named::at(before, place),
            },
            ([], _) => Self::List,
            (&[place], _) => Self::Add {
                guest: Named::at(after, place),
            },
            (added, _) => Self::AddSeveral { count: added.len() },
        }
    }
}

impl Named {
    fn at(guests: &[GuestRow], place: usize) -> Self {
        Self {
            name: guests[place].name.trim().to_owned(),
            letter: PlayerId(place).to_string(),
        }
    }
}

/// The first row that differs, if the two lists have the same rows in the same order.
fn edited_place(before: &[GuestRow], after: &[GuestRow]) -> Option<usize> {
    let pairs = || before.iter().zip(after);
    if before.len() != after.len() || pairs().any(|(old, new)| old.id != new.id) {
        return None;
    }
    pairs().position(|(old, new)| old != new)
}

/// The places in `rows` of the guests that `others` lacks.
fn only_in(rows: &[GuestRow], others: &[GuestRow]) -> Vec<usize> {
    let is_lacking = |place: &usize| others.iter().all(|other| other.id != rows[*place].id);
    (0..rows.len()).filter(is_lacking).collect()
}

/// `gone` are the names of those who became absent in the same step.
fn newcomers(before: &[GuestRow], after: &[GuestRow], gone: &[String]) -> Vec<Newcomer> {
    let mut newcomers = Vec::new();
    for place in only_in(after, before) {
        if before
            .get(place)
            .is_some_and(|row| row.is_absent || gone.contains(&row.name))
        {
            newcomers.push(Newcomer {
                guest: Named::at(after, place),
                absent: Named::at(before, place),
            });
        }
    }
    newcomers
}

fn has_same_game(one: &Form, other: &Form) -> bool {
    games::KEYS
        .iter()
        .all(|key| value_of(key, one) == value_of(key, other))
}

/// Whether the game is one that no card would bring back.
fn has_typed_game(form: &Form) -> bool {
    let mut fields_alone = form.clone();
    fields_alone.clear("game");
    let mut preset = Form::default();
    games::choose(&mut preset, games::chosen(&fields_alone));
    !has_same_game(form, &preset)
}
