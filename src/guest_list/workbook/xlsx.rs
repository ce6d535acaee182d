//! Excel's current format. It is read cell by cell, so a sheet that states a huge range uses no
//! extra memory.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use calamine::{Reader, Xlsx};
use quick_xml::events::Event;

use super::archive::Part;
use super::cells::{Sheets, worksheets};
use super::{Refusal, Sheet, damaged, within};
use crate::base::limits;

pub(super) fn read(bytes: &[u8], parts: &[Part]) -> Result<Vec<Sheet>, Refusal> {
    check_sheet_list(parts)?;
    for part in parts {
        if part.name.ends_with("styles.xml") {
            check_styles(&part.bytes)?;
        }
    }
    let last_seek = Cell::new(0);
    let file = WatchedFile {
        cursor: Cursor::new(bytes),
        last_seek: &last_seek,
    };
    let mut book = Xlsx::new(file).map_err(damaged)?;
    let mut read = Sheets::default();
    let mut parts_read = Vec::new();
    for sheet in worksheets(&book) {
        read.begin(&sheet)?;
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        // The limits count each part once, so no two sheets may share one.
        if parts_read.contains(&last_seek.get()) {
            return Err(Refusal::Damaged);
        }
        parts_read.push(last_seek.get());
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let value = cell.get_value().clone().into();
            read.put(row as usize, column as usize, &value)?;
        }
    }
    Ok(read.sheets)
}

/// calamine gives each sheet its own copy of a path from the `.rels` parts.
fn check_sheet_list(parts: &[Part]) -> Result<(), Refusal> {
    let mut sheets = 0;
    let mut path_bytes = 0;
    for part in parts {
        // Any part may be given as the list of sheets.
        let tags = part.bytes.split(|&byte| byte == b'<');
        sheets += tags.filter(|tag| is_sheet(tag)).count();
        if part.name.ends_with(".rels") {
            path_bytes += part.bytes.len();
        }
    }
    within(sheets, limits::WORKBOOK_SHEETS, Refusal::TooManySheets)?;
    let copied = sheets * path_bytes;
    within(copied, limits::WORKBOOK_COPIED_BYTES, Refusal::TooComplex)
}

fn is_sheet(tag: &[u8]) -> bool {
    let name = tag
        .split(|byte| byte.is_ascii_whitespace() || *byte == b'>')
        .next();
    let is_end = tag.starts_with(b"/");
    !is_end && name.is_some_and(|name| name == b"sheet" || name.ends_with(b":sheet"))
}

/// calamine gives each style its own copy of a font's name and a number format.
fn check_styles(xml: &[u8]) -> Result<(), Refusal> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    let mut styles: usize = 0;
    let mut longest = 0;
    loop {
        let start = reader.buffer_position();
        match reader.read_event().map_err(damaged)? {
            Event::Eof => break,
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == "xf" => {
                styles += 1;
            }
            _ => longest = longest.max((reader.buffer_position() - start) as usize),
        }
    }
    let copied = styles.saturating_mul(longest);
    within(styles, limits::WORKBOOK_STYLES, Refusal::TooComplex)?;
    within(copied, limits::WORKBOOK_COPIED_BYTES, Refusal::TooComplex)
}

/// Records the last seek. calamine does not say which file in the archive a sheet is, but the
/// offset identifies it.
struct WatchedFile<'a> {
    cursor: Cursor<&'a [u8]>,
    last_seek: &'a Cell<u64>,
}

impl Read for WatchedFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.cursor.read(buffer)
    }
}

impl Seek for WatchedFile<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.last_seek.set(self.cursor.seek(to)?);
        Ok(self.last_seek.get())
    }
}
