//! LibreOffice's format. A row, a cell or a space may say that it is repeated, and calamine makes
//! every copy, so they are counted first.

use std::io::Cursor;

use calamine::{Ods, OdsError, Reader};
use quick_xml::events::{BytesStart, Event};

use super::archive::Part;
use super::cells::{self, Extent};
use super::{Refusal, Sheet, damaged, within};
use crate::base::limits;

const SPREADSHEET: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";
const TEXT_DOCUMENT: &[u8] = b"application/vnd.oasis.opendocument.text";

pub(super) fn read(bytes: &[u8], parts: &[Part]) -> Result<Vec<Sheet>, Refusal> {
    let named = |name: &'static str| parts.iter().filter(move |part| part.name == name);
    let is_of_type = |kind| named("mimetype").any(|part| part.bytes.starts_with(kind));
    if is_of_type(TEXT_DOCUMENT) {
        return Err(Refusal::Document);
    }
    if !is_of_type(SPREADSHEET) {
        return Err(Refusal::OtherFormat);
    }
    for manifest in named("meta-inf/manifest.xml") {
        if String::from_utf8_lossy(&manifest.bytes).contains("<manifest:encryption-data") {
            return Err(Refusal::Password);
        }
    }
    for content in named("content.xml") {
        Count::default().check(&content.bytes)?;
    }
    match Ods::new(Cursor::new(bytes)) {
        Ok(book) => cells::of_ranges(book),
        Err(OdsError::Password) => Err(Refusal::Password),
        Err(_) => Err(Refusal::Damaged),
    }
}

/// The innermost element that the count is in.
#[derive(Clone, Copy, Default, PartialEq)]
enum Level {
    #[default]
    Book,
    Sheet,
    Row,
    Cell,
}

#[derive(Default)]
struct Count {
    level: Level,
    extent: Extent,
    /// The rows so far in the sheet, and the columns so far in the row, including repeats.
    rows: usize,
    columns: usize,
    row_repeats: usize,
    /// How many copies calamine makes of the current cell. It makes none of an empty one.
    copies: usize,
    /// The empty cells that calamine makes if another cell follows in the row.
    pending_blanks: usize,
    blanks: usize,
    copied_bytes: usize,
}

impl Count {
    fn check(mut self, xml: &[u8]) -> Result<(), Refusal> {
        let mut reader = quick_xml::Reader::from_reader(xml);
        reader.config_mut().expand_empty_elements = true;
        loop {
            let start = reader.buffer_position();
            match reader.read_event().map_err(damaged)? {
                Event::Eof => return Ok(()),
                Event::Start(tag) => self.open(&tag)?,
                Event::End(tag) => self.close(tag.name().as_ref()),
                _ => {}
            }
            self.copy((reader.buffer_position() - start) as usize)?;
        }
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        match tag.name().as_ref() {
            "table:table" => {
                self.descend(Level::Book, Level::Sheet)?;
                self.rows = 0;
                self.extent.begin_sheet()
            }
            "table:table-row" => {
                self.descend(Level::Sheet, Level::Row)?;
                self.row_repeats = repeats(tag, "table:number-rows-repeated")?;
                self.rows = self.rows.saturating_add(self.row_repeats);
                (self.columns, self.pending_blanks) = (0, 0);
                Ok(())
            }
            "table:table-cell" | "table:covered-table-cell" => self.open_cell(tag),
            "text:s" => self.copy(repeats(tag, "text:c")?),
            _ => Ok(()),
        }
    }

    fn open_cell(&mut self, tag: &BytesStart) -> Result<(), Refusal> {
        self.descend(Level::Row, Level::Cell)?;
        let repeats = repeats(tag, "table:number-columns-repeated")?;
        self.columns = self.columns.saturating_add(repeats);
        self.blanks = self.blanks.saturating_add(self.pending_blanks);
        within(self.blanks, limits::WORKBOOK_BLANKS, Refusal::TooManyCells)?;
        if is_filled(tag) {
            self.pending_blanks = 0;
            self.copies = repeats.saturating_mul(self.row_repeats);
            self.extent.reach(self.rows, self.columns)
        } else {
            self.pending_blanks = repeats;
            Ok(())
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "table:table" => self.level = Level::Book,
            "table:table-row" => self.level = Level::Sheet,
            "table:table-cell" | "table:covered-table-cell" => {
                self.level = Level::Row;
                self.copies = 0;
            }
            _ => {}
        }
    }

    /// A table within a table would be counted in one way and read in another.
    fn descend(&mut self, from: Level, to: Level) -> Result<(), Refusal> {
        if self.level != from {
            return Err(Refusal::Damaged);
        }
        self.level = to;
        Ok(())
    }

    fn copy(&mut self, bytes: usize) -> Result<(), Refusal> {
        let copied = bytes.saturating_mul(self.copies);
        self.copied_bytes = self.copied_bytes.saturating_add(copied);
        let limit = limits::WORKBOOK_DECOMPRESSED_BYTES;
        within(self.copied_bytes, limit, Refusal::DecompressesToTooMuch)
    }
}

fn repeats(tag: &BytesStart, name: &str) -> Result<usize, Refusal> {
    let mut most = 1;
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        if attribute.key.as_ref() == name {
            most = most.max(attribute.value.parse().map_err(damaged)?);
        }
    }
    Ok(most)
}

fn is_filled(cell: &BytesStart) -> bool {
    let mut attributes = cell.attributes();
    attributes.with_checks(false).flatten().any(|attribute| {
        let name: &str = attribute.key.as_ref();
        name.contains("value") || name == "table:formula"
    })
}
