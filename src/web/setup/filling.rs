//! Fills the form from a config. A wrong value is shown as it was written, so that it can be fixed
//! there.

use super::form::{Form, GuestRow};
use super::{baseline, lists, mixing};
use crate::base::diagnostic::Remedy;
use crate::base::world::Folder;
use crate::config::as_typed::{Typed, TypedKeys};
use crate::config::{Config, Guest, Scorer, Settings, Shots};
use crate::game::Tournament;

/// The list id of the guests that come from the config itself.
pub const CONFIG_LIST: &str = "config";
/// The fields that say where the guests came from, and how that list is read and mixed.
pub const LIST_FIELDS: [&str; 10] = [
    "list",
    "list_name",
    "chosen_sheet",
    "chosen_columns",
    "chosen_reply",
    baseline::FIELD,
    lists::DOUBTED_FIELD,
    mixing::FIELD,
    mixing::ORDER_FIELD,
    mixing::FORMAT_FIELD,
];
pub const CLASSIC_LENGTHS: &str = "5, 4, 3, 3, 2";
/// Every key of a config, in the order that new ones are written.
pub const KEYS: [&str; 26] = [
    "title",
    "date",
    "language",
    "players",
    "grid",
    "targets",
    "ships",
    "shots",
    "points",
    "starters",
    "board",
    "house_rules",
    "drinks_note",
    "matches_each",
    "groups",
    "finals",
    "bronze",
    "tables",
    "minutes",
    "most_tables",
    "page_size",
    "duplex",
    "large_print",
    "logo",
    "fonts",
    "scorer",
];
pub const STANDARD_PLAYERS: usize = Tournament::STANDARD_PLAYERS;

pub fn form_of(settings: &Settings, typed: &TypedKeys) -> Form {
    let mut form = Form::default();
    for key in KEYS {
        fill(&mut form, key, settings, typed.get(key));
    }
    form
}

/// Sets the remedy's fields. Its keys are marked to be rewritten even if the fields are unchanged,
/// since the file may have a value that the form cannot show.
pub fn apply_remedy(form: &mut Form, remedy: &Remedy, folder: &Folder) {
    for (key, value) in remedy {
        let text = format!("{key}: {}", value.as_deref().unwrap_or_default());
        if let Ok(config) = Config::read("", &text, folder.clone()) {
            fill(form, key, &config.settings, TypedKeys::of(&text).get(key));
            form.add_line("rewritten", key);
        }
    }
}

fn fill(form: &mut Form, key: &str, settings: &Settings, typed: Option<&Typed>) {
    let text = typed.map(Typed::text).unwrap_or_default();
    match key {
        "language" => match &settings.languages[..] {
            [only] => form.set(key, only.value.to_string()),
            // The page's own language is printed, if it is among them.
            _ => form.clear(key),
        },
        "players" => form.guests = guests(settings, typed),
        "grid" => {
            let sides = settings.grid.get();
            form.set(
                "columns",
                sides.map_or(text, |(columns, _)| columns.to_string()),
            );
            form.set(
                "rows",
                sides.map_or(String::new(), |(_, rows)| rows.to_string()),
            );
        }
        "ships" if text.eq_ignore_ascii_case("classic") => form.set(key, CLASSIC_LENGTHS),
        "shots" => {
            let is_unlimited = matches!(settings.shots.get(), Some(Shots::Unlimited));
            form.tick("unlimited", is_unlimited);
            form.set(key, if is_unlimited { String::new() } else { text });
        }
        "points" => {
            for outcome in ["win", "draw", "loss"] {
                form.set(outcome, part(typed, outcome));
            }
        }
        "starters" | "board" | "page_size" => form.set(key, text.to_lowercase()),
        "house_rules" | "fonts" => form.set(key, lines(typed)),
        "drinks_note" => form.tick("no_drinks", settings.drinks_note.get() == Some(&false)),
        "bronze" => form.tick(key, settings.bronze.get() == Some(&true)),
        "duplex" => form.tick(key, settings.duplex.get() == Some(&true)),
        "large_print" => form.tick(key, settings.large_print.get() == Some(&true)),
        "scorer" => fill_scorer(form, settings, typed),
        _ => form.set(key, text),
    }
}

fn part(typed: Option<&Typed>, name: &str) -> String {
    let part = typed.and_then(|typed| typed.get(name));
    part.map(Typed::text).unwrap_or_default()
}

pub fn lines(typed: Option<&Typed>) -> String {
    let items = typed.map(Typed::items).unwrap_or_default();
    Vec::from_iter(items.iter().map(Typed::text)).join("\n")
}

fn fill_scorer(form: &mut Form, settings: &Settings, typed: Option<&Typed>) {
    let is_off = settings.scorer.get() == Some(&Scorer::Off);
    form.set("scorer", if is_off { "off" } else { "" });
    form.clear("address");
    for kind in ["link", "url", "site"] {
        let address = part(typed, kind);
        if !address.is_empty() {
            form.set("scorer", kind);
            form.set("address", address);
        }
    }
}

fn guests(settings: &Settings, typed: Option<&Typed>) -> Vec<GuestRow> {
    let blank = |number| GuestRow::new(CONFIG_LIST, number, "", "");
    match (typed, settings.players.get()) {
        (None, _) => (0..STANDARD_PLAYERS).map(blank).collect(),
        (Some(Typed::List(items)), guests) => {
            let mut rows: Vec<GuestRow> = items.iter().enumerate().map(listed_guest).collect();
            for (row, guest) in rows.iter_mut().zip(guests.into_iter().flatten()) {
                row.large_print = guest.large_print.as_ref().map(|own| own.value);
                row.is_absent = guest.is_absent;
            }
            rows
        }
        (Some(_), Some(guests)) => {
            let mut rows = rows_of(CONFIG_LIST, guests);
            // A row's id has the guest's index in the file, wherever the mixing has put them.
            for (row, &index) in rows.iter_mut().zip(settings.mixed_order.iter().flatten()) {
                row.id = blank(index).id;
            }
            rows
        }
        (Some(_), None) => Vec::new(),
    }
}

fn listed_guest((number, item): (usize, &Typed)) -> GuestRow {
    let name = match item {
        Typed::Map(_) => part(Some(item), "name"),
        Typed::Text(_) | Typed::List(_) => item.text(),
    };
    GuestRow::new(CONFIG_LIST, number, &name, &part(Some(item), "language"))
}

pub fn rows_of(list: &str, guests: &[Guest]) -> Vec<GuestRow> {
    let mut rows = Vec::new();
    for (number, guest) in guests.iter().enumerate() {
        let name = guest.name.as_deref().unwrap_or_default();
        let language = guest.language.as_ref().map(|own| own.value.to_string());
        rows.push(GuestRow::new(
            list,
            number,
            name,
            &language.unwrap_or_default(),
        ));
    }
    rows
}

/// Copies the fields that belong to one config key.
pub fn copy(from: &Form, to: &mut Form, key: &str) {
    let fields: &[&str] = match key {
        "players" => {
            to.guests.clone_from(&from.guests);
            &LIST_FIELDS
        }
        "grid" => &["columns", "rows"],
        "shots" => &["shots", "unlimited"],
        "points" => &["win", "draw", "loss"],
        "drinks_note" => &["no_drinks"],
        "scorer" => &["scorer", "address"],
        _ => &[key],
    };
    for field in fields {
        to.set(field, from.as_typed(field));
    }
}
