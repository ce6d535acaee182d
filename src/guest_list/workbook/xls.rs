//! Excel's format until 2003: a stream of records in a compound file.
//!
//! calamine trusts the lengths in some records, and expands every formula. So it gets a copy in
//! which the records of cells are checked, and all others are blanked.

mod shared_strings;

use std::io::{Cursor, Read, Seek, Write};

use calamine::{Xls, XlsError, XlsOptions};
use cfb::CompoundFile;
use shared_strings::SharedStrings;

use super::{Refusal, Sheet, cells, damaged, within};
use crate::base::limits;

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000a;
const CONTINUE: u16 = 0x003c;
const PASSWORD: u16 = 0x002f;
const SHEET: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00fc;
const SHARED_STRING_CELL: u16 = 0x00fd;
const NUMBER_CELLS: u16 = 0x00bd;
const FORMULA_CELL: u16 = 0x0006;
/// calamine checks these itself: the code page, the epoch, a number format, a style, and the other
/// kinds of cell.
const SAFE_RECORDS: [u16; 10] = [
    0x0042, 0x0022, 0x041e, 0x00e0, 0x0203, 0x0204, 0x00d6, 0x0205, 0x0207, 0x027e,
];
const NO_KIND: [u8; 2] = [0xff, 0xff];
/// A record begins with its kind and its length.
const HEADER_BYTES: usize = 4;
/// Where a formula's length stands, after the cell's place and value.
const FORMULA_LENGTH: std::ops::Range<usize> = 20..22;
const COLUMNS: u16 = 256;
/// The first record's version, from Excel 97 on.
const UNICODE_VERSION: [u8; 2] = 0x0600_u16.to_le_bytes();
const UTF_16: u16 = 1200;

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Refusal> {
    let mut file = CompoundFile::open(Cursor::new(bytes.to_vec())).map_err(damaged)?;
    let name = stream_name(&file)?;
    let mut stream = file.open_stream(name).map_err(damaged)?;
    if stream.len() > bytes.len() as u64 {
        return Err(Refusal::Damaged);
    }
    let mut content = Vec::new();
    stream.read_to_end(&mut content).map_err(damaged)?;
    let records = records_in(&content)?;
    check_sheets(&records)?;
    check_cells(&records)?;
    stream.rewind().map_err(damaged)?;
    let cells_only = cells_only(&content, &records);
    stream.write_all(&cells_only).map_err(damaged)?;
    stream.flush().map_err(damaged)?;
    drop(stream);

    let mut options = XlsOptions::default();
    // A formula's cell counts twice there.
    options.max_cells = 2 * limits::WORKBOOK_CELLS;
    // From Excel 97 on, texts are Unicode whatever code page the file names. calamine would refuse
    // a code page that encoding_rs lacks, such as ASCII or DOS 850.
    let is_unicode = |first: &XlsRecord| first.data.starts_with(&UNICODE_VERSION);
    if records.first().is_some_and(is_unicode) {
        options.force_codepage = Some(UTF_16);
    }
    let mut copy = file.into_inner();
    copy.set_position(0);
    match Xls::new_with_options(copy, options) {
        Ok(book) => cells::of_ranges(book),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Refusal::TooManyCells),
        Err(_) => Err(Refusal::Damaged),
    }
}

fn stream_name<File>(file: &CompoundFile<File>) -> Result<&'static str, Refusal> {
    if file.is_stream("Workbook") {
        Ok("Workbook")
    } else if file.is_stream("Book") {
        Ok("Book")
    } else if file.is_stream("EncryptedPackage") {
        Err(Refusal::Password)
    } else if file.is_stream("WordDocument") {
        Err(Refusal::Document)
    } else {
        Err(Refusal::OtherFormat)
    }
}

struct XlsRecord<'a> {
    start: usize,
    kind: u16,
    data: &'a [u8],
}

fn bytes_at<const N: usize>(data: &[u8], start: usize) -> Result<[u8; N], Refusal> {
    let bytes = data.get(start..).and_then(|rest| rest.first_chunk());
    bytes.copied().ok_or(Refusal::Damaged)
}

fn u16_at(data: &[u8], start: usize) -> Result<u16, Refusal> {
    bytes_at(data, start).map(u16::from_le_bytes)
}

fn u32_at(data: &[u8], start: usize) -> Result<usize, Refusal> {
    Ok(u32::from_le_bytes(bytes_at(data, start)?) as usize)
}

/// What follows the last whole record is padding.
fn records_in(content: &[u8]) -> Result<Vec<XlsRecord<'_>>, Refusal> {
    let mut records = Vec::new();
    let mut start = 0;
    while let Ok(length) = u16_at(content, start + 2) {
        let end = start + HEADER_BYTES + usize::from(length);
        let Some(data) = content.get(start + HEADER_BYTES..end) else {
            break;
        };
        let kind = u16_at(content, start)?;
        if kind == PASSWORD {
            return Err(Refusal::Password);
        }
        records.push(XlsRecord { start, kind, data });
        let limit = limits::WORKBOOK_RECORDS;
        within(records.len(), limit, Refusal::TooComplex)?;
        start = end;
    }
    Ok(records)
}

/// Each sheet must have records of its own, among those that are checked here.
fn check_sheets(records: &[XlsRecord]) -> Result<(), Refusal> {
    let mut beginnings = Vec::new();
    let mut claimed = Vec::new();
    let mut depth: usize = 0;
    for record in records {
        match record.kind {
            SHEET => claimed.push(u32_at(record.data, 0)?),
            BEGIN => {
                if depth == 0 {
                    beginnings.push(record.start);
                }
                depth += 1;
            }
            END => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    let limit = limits::WORKBOOK_SHEETS;
    within(claimed.len(), limit, Refusal::TooManySheets)?;
    for start in claimed {
        let index = beginnings.binary_search(&start);
        beginnings.remove(index.map_err(|_| Refusal::Damaged)?);
    }
    Ok(())
}

fn check_cells(records: &[XlsRecord]) -> Result<(), Refusal> {
    let mut tables = (0..records.len()).filter(|&index| records[index].kind == SHARED_STRINGS);
    let string_lengths = match (tables.next(), tables.next()) {
        (None, _) => Vec::new(),
        (Some(index), None) => SharedStrings::at(&records[index..])?.lengths()?,
        (Some(_), Some(_)) => return Err(Refusal::Damaged),
    };
    let mut text = 0;
    let mut numbers = 0;
    for XlsRecord { kind, data, .. } in records {
        if *kind == SHARED_STRING_CELL {
            text += string_lengths.get(u32_at(data, 6)?).unwrap_or(&0);
            within(text, limits::WORKBOOK_TEXT_BYTES, Refusal::TooMuchText)?;
        } else if *kind == NUMBER_CELLS {
            let first = u16_at(data, 2)?;
            let last = u16_at(data, data.len() - 2)?;
            if last < first || last >= COLUMNS {
                return Err(Refusal::Damaged);
            }
            numbers += usize::from(last - first) + 1;
            within(numbers, limits::WORKBOOK_CELLS, Refusal::TooManyCells)?;
        }
    }
    Ok(())
}

/// A copy with formulas and unchecked records blanked. Nothing moves, as sheets are found by their
/// offsets.
fn cells_only(content: &[u8], records: &[XlsRecord]) -> Vec<u8> {
    let mut copy = content.to_vec();
    for record in records {
        match record.kind {
            BEGIN | END | CONTINUE | SHEET => {}
            SHARED_STRINGS | SHARED_STRING_CELL | NUMBER_CELLS => {}
            FORMULA_CELL if record.data.len() >= FORMULA_LENGTH.end => {
                copy[record.start + HEADER_BYTES..][FORMULA_LENGTH].fill(0);
            }
            kind if SAFE_RECORDS.contains(&kind) => {}
            _ => copy[record.start..][..NO_KIND.len()].copy_from_slice(&NO_KIND),
        }
    }
    copy
}
