//! A guest list as the host has it, to names. What has to be guessed is said in a doubt.
//!
//! Bytes become text or sheets (`decoding`, `workbook`), those become rows (`rows`, `addresses`,
//! `sheets`), the rows a table (`table`), and the table people (`people`, `columns`, `lines`), of
//! whom `replies` keeps those who are coming.
//!
//! Depends on `decoding`, `diagnostic`, `language` and `limits`, and on `guest` and `values` in
//! `config`.

mod addresses;
mod cells;
pub mod clean_text;
mod columns;
mod doubts;
mod entry;
mod guest;
mod headings;
mod lines;
mod no_list;
mod people;
mod replies;
mod rows;
mod sheets;
mod table;
mod title;
mod workbook;

use std::sync::Arc;

use serde::Serialize;

use clean_text::clean_name;
pub use doubts::Doubt;
use entry::Entry;
pub use guest::{Guest, check_count};
use rows::Rows;
use table::Table;

use crate::base::decoding::{self, Decoded};
use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Source};
use crate::base::limits;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A workbook, or text in any encoding.
    File(&'a [u8]),
    /// Read as a text file is.
    Pasted(&'a str),
    /// The value of `players` or `--players`: names only, with no header and no columns.
    Setting(&'a str),
}

/// What the host has chosen. The reader chooses the rest.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// A name, or a number from 1.
    pub sheet: Option<String>,
    /// Headings, letters or numbers from 1. Several are joined, in this order.
    pub columns: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Reading {
    /// However few. With an error among the doubts, they are not to be printed.
    pub guests: Vec<Guest>,
    pub origin: Origin,
    pub doubts: Vec<Doubt>,
    has_heading_for_names: bool,
}

/// Where the names were taken from, and where else they could be. Its fields are promised to users.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Origin {
    pub sheet: Option<String>,
    /// In the order that they are joined. Empty where several names stand on a line.
    pub columns: Vec<ColumnOffer>,
    pub sheets_on_offer: Vec<SheetOffer>,
    /// Those of the sheet taken that are not empty.
    pub columns_on_offer: Vec<ColumnOffer>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SheetOffer {
    pub name: String,
    pub samples: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ColumnOffer {
    /// Always chooses this column in a [`Choice`].
    pub letter: String,
    pub heading: Option<String>,
    pub samples: Vec<String>,
}

/// `source_name` is what diagnostics call the input. It never fails: an error is among the doubts,
/// and the sheets and columns are on offer all the same.
pub fn read(source_name: &str, input: Input, choice: &Choice) -> Reading {
    let read = match input {
        Input::File(bytes) => read_file(source_name, bytes, choice),
        Input::Pasted(text) => {
            source_of(source_name, text).and_then(|source| read_text(&source, choice))
        }
        Input::Setting(text) => {
            source_of(source_name, text).and_then(|source| read_setting(&source))
        }
    };
    let mut reading = read.unwrap_or_else(Reading::failed);
    reading.doubts.truncate(limits::DIAGNOSTICS);
    reading
}

fn source_of(name: &str, text: &str) -> Result<Arc<Source>, Diagnostic> {
    Ok(with_plain_spaces(
        name,
        &decoding::decode(name, text.as_bytes())?,
    ))
}

/// Mail and web pages put no-break spaces where the writer typed ordinary ones.
fn with_plain_spaces(name: &str, text: &str) -> Arc<Source> {
    Source::new(name, text.replace(['\u{a0}', '\u{202f}'], " "))
}

fn read_file(name: &str, bytes: &[u8], choice: &Choice) -> Result<Reading, Diagnostic> {
    if let Some(sheets) = workbook::read(name, bytes)? {
        return Ok(sheets::read(name, &sheets, choice));
    }
    let decoded = decoding::decode_with_guess(name, bytes)?;
    let mut reading = read_text(&with_plain_spaces(name, &decoded.text), choice)?;
    // It comes first, as a wrong guess may be the cause of the other doubts.
    if let Some(doubt) = doubt_of_encoding(&decoded, &reading.guests) {
        reading.doubts.insert(0, doubt);
    }
    if let Some(asked) = &choice.sheet {
        let message = Message::new("list-has-no-sheets").with("asked", Argument::quoted(asked));
        reading.doubts.push(message.warning().into());
    }
    Ok(reading)
}

/// Shows the names whose spelling depends on a guessed encoding, if there are any.
fn doubt_of_encoding(decoded: &Decoded, guests: &[Guest]) -> Option<Doubt> {
    let encoding = decoded.guessed_encoding?;
    let names = guests.iter().filter_map(|guest| guest.name.as_deref());
    let guessed = decoded.guessed_among(names.collect());
    let first_name = *guessed.first()?;
    let first = guests
        .iter()
        .find(|guest| guest.name.as_deref() == Some(first_name))?;
    let message = Message::new("list-encoding")
        .with("encoding", encoding)
        .with("names", doubts::listed(&guessed));
    Some(Doubt::about(&guessed, message.warning().at(&first.span)))
}

fn read_text(source: &Arc<Source>, choice: &Choice) -> Result<Reading, Diagnostic> {
    no_list::check_text(source)?;
    let mut doubts = Vec::new();
    let rows = match addresses::read(source)? {
        Some(rows) => rows.gather(&mut doubts),
        None => rows::of_text(source)?,
    };
    let mut reading = Reading::of_rows(rows, choice);
    reading.doubts.extend(doubts);
    Ok(reading)
}

fn read_setting(source: &Arc<Source>) -> Result<Reading, Diagnostic> {
    let mut reading = Reading::default();
    let Rows { rows, .. } = match addresses::read(source)? {
        Some(rows) => rows.gather(&mut reading.doubts),
        None => rows::of_setting(source)?,
    };
    no_list::check_rows(&rows)?;
    let entries = lines::read(&rows)?.gather(&mut reading.doubts);
    reading.admit(entries);
    Ok(reading)
}

impl Reading {
    pub fn has_errors(&self) -> bool {
        self.doubts.iter().any(|doubt| doubt.diagnostic.is_error())
    }

    pub fn diagnostics(&self) -> Diagnostics {
        let mut diagnostics = Diagnostics::default();
        for doubt in &self.doubts {
            diagnostics.push(doubt.diagnostic.clone());
        }
        diagnostics
    }

    fn failed(error: Diagnostic) -> Self {
        Self {
            doubts: vec![error.into()],
            ..Self::default()
        }
    }

    fn of_rows(Rows { rows, is_typed, .. }: Rows, choice: &Choice) -> Self {
        let mut reading = Self::default();
        let table = Table::find(rows, &choice.columns).gather(&mut reading.doubts);
        let offer = |column| ColumnOffer::of(&table, column);
        let offers = (0..table.width()).map(offer);
        reading.origin.columns_on_offer =
            offers.filter(|offer| !offer.samples.is_empty()).collect();
        reading.has_heading_for_names = table.has_heading_for_names();
        match people::read(&table, is_typed, &choice.columns) {
            Ok(people) => {
                let people = people.gather(&mut reading.doubts);
                reading.origin.columns = people.columns.into_iter().map(offer).collect();
                reading.admit(people.entries);
            }
            Err(error) => reading.doubts = vec![error.into()],
        }
        reading
    }

    fn admit(&mut self, entries: Vec<Entry>) {
        let coming = replies::sift(entries).gather(&mut self.doubts);
        if let Some(one_too_many) = coming.get(*limits::PLAYERS.end())
            && let Err(error) = check_count(coming.len() as i64, &one_too_many.span)
        {
            self.doubts = vec![error.into()];
            return;
        }
        for entry in coming {
            self.guests
                .push(entry.into_guest().gather(&mut self.doubts));
        }
    }
}

impl ColumnOffer {
    fn of(table: &Table, column: usize) -> Self {
        let heading = clean_name(table.heading_text(column));
        Self {
            letter: columns::letter(column),
            heading: (!heading.is_empty()).then_some(heading),
            samples: samples(table.values(column)),
        }
    }
}

/// Enough to know a column or a sheet by.
fn samples<'a>(values: impl Iterator<Item = &'a str>) -> Vec<String> {
    const SAMPLES: usize = 3;
    let shortened = |value: &str| String::from_iter(value.chars().take(limits::NAME_CHARS));
    values
        .take(SAMPLES)
        .map(|value| clean_name(&shortened(value)))
        .collect()
}
