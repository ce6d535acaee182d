//! Guest lists that were pasted, dropped or named by the config. They stay in memory, so that their
//! rows can be shown and another sheet or column chosen.

use std::sync::Arc;

use super::baseline;
use super::form::{Form, GuestRow};
use super::list_source::{List, Selection};
use super::recent::Recent;
use crate::base::diagnostic::Diagnostics;
use crate::guest_list::{Doubt, Reading};

const LISTS_KEPT: usize = 8;
const READINGS_KEPT: usize = 16;
/// A paste with more names than this is shown as a table.
const FEW_NAMES: usize = 8;
/// The hidden field with the last few typed names that drew a warning.
pub const DOUBTED_FIELD: &str = "doubted_names";

pub struct Lists {
    lists: Recent<List>,
    /// A cache, so that a workbook is not read again at every keystroke.
    readings: Recent<Reading>,
}

impl Lists {
    pub fn new() -> Self {
        Self {
            lists: Recent::new(LISTS_KEPT),
            readings: Recent::new(READINGS_KEPT),
        }
    }

    pub fn keep(&self, list: &List) {
        self.lists.keep(&list.id, list.clone());
    }

    pub fn get(&self, id: &str) -> Option<Arc<List>> {
        self.lists.get(id)
    }

    /// `None` if the list is no longer in memory.
    pub fn read(&self, selection: &Selection) -> Option<Arc<Reading>> {
        let list = self.lists.get(&selection.list)?;
        Some(self.read_list(&list, selection))
    }

    pub fn read_list(&self, list: &List, selection: &Selection) -> Arc<Reading> {
        let id = format!("{selection:?}");
        self.readings.get_or_make(&id, || list.read(selection))
    }

    /// The reading of the list in view.
    pub fn reading(&self, form: &Form) -> Option<Arc<Reading>> {
        self.read(&Selection::of(form))
    }

    /// The reading of the text in a field, if there is any.
    pub fn read_field(&self, form: &Form, field: &str) -> Option<Arc<Reading>> {
        let list = form.has(field).then(|| list_in(form, field))?;
        Some(self.read_list(&list, &Selection::new(&list, "")))
    }

    /// Why the text in the box cannot be added, if it cannot and no choice of column would help.
    pub fn refusal_of_typed(&self, form: &Form) -> Option<Diagnostics> {
        let reading = self.read_field(form, "new_names")?;
        (reading.has_errors() && !has_columns_to_choose(&reading)).then(|| reading.diagnostics())
    }

    /// Whether the list in view has given no names, as it is refused or waits for a column.
    pub fn is_waiting(&self, form: &Form) -> bool {
        self.reading(form).is_some_and(|own| !gives_names(&own))
            && baseline::Baseline::shown(form).is_none()
    }
}

pub fn list_in(form: &Form, field: &str) -> List {
    List::new(form.as_typed(field).to_owned().into())
}

pub fn gives_names(reading: &Reading) -> bool {
    !reading.has_errors() && !reading.guests.is_empty()
}

/// Whether the list is shown as a table. A few typed names are not.
pub fn has_table(selection: &Selection, reading: &Reading) -> bool {
    selection.is_file()
        || has_columns_to_choose(reading)
        || baseline::listed(reading).count() > FEW_NAMES
}

/// Whether to offer a choice of column. A line of names with commas between them does not count.
pub fn has_columns_to_choose(reading: &Reading) -> bool {
    let origin = &reading.origin;
    origin.columns_on_offer.len() > 1 && (!origin.columns.is_empty() || reading.guests.is_empty())
}

/// Whether the list may hold more than names and replies, such as addresses or allergies. A
/// workbook may have anything on its other sheets.
pub fn has_private_details(list: &List, reading: &Reading) -> bool {
    let origin = &reading.origin;
    let used_columns = origin.columns.len() + usize::from(origin.reply.is_some());
    let has_unused_column =
        has_columns_to_choose(reading) && origin.columns_on_offer.len() > used_columns;
    has_unused_column || !origin.sheets_on_offer.is_empty() || list.bytes.contains(&b'@')
}

/// The doubts that still apply. One is settled once the host has added, removed or retyped all of
/// its names.
pub fn open_doubts<'a>(reading: &'a Reading, guests: &[GuestRow]) -> Vec<&'a Doubt> {
    let is_as_read = |name: &String| {
        let was_read = reading
            .guests
            .iter()
            .any(|guest| guest.name.as_ref() == Some(name));
        was_read == guests.iter().any(|guest| guest.name.trim() == name)
    };
    let is_open = |doubt: &&Doubt| {
        doubt.diagnostic.is_error() || doubt.names.is_empty() || doubt.names.iter().any(is_as_read)
    };
    reading.doubts.iter().filter(is_open).collect()
}
