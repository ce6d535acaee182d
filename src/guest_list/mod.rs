//! Reads the names from a guest list: a workbook, a CSV or text file, or pasted text. Every row is
//! either taken or left out for a reason, and whatever might have changed that is a [`Doubt`].
//!
//! 1. Bytes become `rows`: through `workbook` and `sheets`, `addresses`, or as CSV.
//! 2. `block` finds the rows that belong to the list, between its `title` and `header` and its `totals`.
//! 3. `lines` finds the names in a typed list, and `people` those in a table's `columns`.
//! 4. `attendance` finds the replies, and `names` what is odd about a name.
//! 5. Those steps only fill in each row's `outcome`. `accounting` derives the guests and the warnings.
//!
//! `steps` runs steps 2 to 5. The known words are in `headings`, `replies` and `vocabulary`.
//!
//! Depends on `base`.

mod accounting;
mod addresses;
mod attendance;
mod block;
mod cells;
pub mod clean_text;
mod columns;
mod doubts;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod guest;
mod header;
mod headings;
mod kinds;
mod lines;
mod listing;
mod names;
mod no_list;
mod other_names;
mod outcome;
mod people;
mod reading;
mod reason;
mod replies;
mod rows;
mod shape;
mod sheets;
mod steps;
mod table;
mod title;
mod totals;
mod vocabulary;
mod workbook;

use std::sync::Arc;

pub use doubts::Doubt;
#[cfg(not(target_family = "wasm"))]
pub use doubts::all_or_first;
pub use guest::{Guest, check_count};
pub use listing::ListedRow;
pub use reading::{Choice, Origin, Reading, ReplyChoice};
#[cfg(not(target_family = "wasm"))]
pub use reason::Reason;
pub use table::ColumnOffer;
use workbook::Workbook;

use crate::base::decoding::{self, Decoded};
use crate::base::diagnostic::{Argument, Diagnostic, Message, Source};
use crate::base::limits;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A workbook, or text in any encoding.
    File(&'a [u8]),
    /// Pasted text, which is read like a text file.
    Pasted(&'a str),
    /// The value of `players` or `--players`: names only, with no header and no columns.
    Setting(&'a str),
}

/// `source_name` is what diagnostics call the input. Errors are returned among the doubts, so that
/// the host can still be offered other sheets and columns.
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
    if let Some(workbook) = Workbook::open(name, bytes)? {
        return Ok(sheets::read(name, &workbook, choice));
    }
    let decoded = decoding::decode_with_guess(name, bytes)?;
    let mut reading = read_text(&with_plain_spaces(name, &decoded.text), choice)?;
    // It comes first, as a wrong guess may be the cause of the other doubts.
    if let Some(doubt) = doubt_of_encoding(name, &decoded, &reading.guests) {
        reading.doubts.insert(0, doubt);
    }
    if let Some(asked) = &choice.sheet {
        let message = Message::new("list-has-no-sheets").with("asked", Argument::quoted(asked));
        reading.doubts.push(message.warning().into());
    }
    Ok(reading)
}

/// The warning for a file that is not Unicode. It shows the names that depend on the guess.
fn doubt_of_encoding(file: &str, decoded: &Decoded, guests: &[Guest]) -> Option<Doubt> {
    const OTHER_WORDS_SHOWN: usize = 3;
    let message = Message::new("list-encoding").with("encoding", decoded.guessed_encoding?);
    let names = guests.iter().filter_map(|guest| guest.name.as_deref());
    let guessed = decoded.guessed_among(names.collect());
    let is_guessed = |guest: &&Guest| guessed.contains(&guest.name.as_deref().unwrap_or_default());
    if let Some(first) = guests.iter().find(is_guessed) {
        let warning = message.with("names", doubts::listed(&guessed)).warning();
        return Some(Doubt::about(&guessed, warning.at(&first.span)));
    }
    // A misread heading or reply can still change which columns and guests are taken.
    let words: Vec<&str> = decoded.guessed_words().take(OTHER_WORDS_SHOWN).collect();
    let warning = message.with("names", doubts::listed(&words)).warning();
    Some(warning.in_file(file).into())
}

fn read_text(source: &Arc<Source>, choice: &Choice) -> Result<Reading, Diagnostic> {
    no_list::check_text(source)?;
    let rows = match addresses::read(source)? {
        Some(rows) => rows,
        None => rows::of_text(source)?,
    };
    Ok(Reading::of_rows(&rows, choice))
}

fn read_setting(source: &Arc<Source>) -> Result<Reading, Diagnostic> {
    let rows = match addresses::read(source)? {
        Some(rows) => rows,
        None => rows::of_setting(source)?,
    };
    Reading::of_names(&rows)
}
