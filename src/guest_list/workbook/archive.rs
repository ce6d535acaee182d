//! Decompresses the ZIP archive of an `.xlsx` or `.ods` file, within the limits.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{Refusal, damaged, within};
use crate::base::limits;

/// How an entry of the archive's directory begins, and how its last record does.
const DIRECTORY_MARKS: [&[u8]; 2] = [b"PK\x01\x02", b"PK\x05\x06"];

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// In lower case, with forward slashes.
    names: Vec<String>,
}

pub(super) struct Part {
    /// In lower case, with forward slashes.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let is_mark = |four: &&[u8]| four[0] == b'P' && DIRECTORY_MARKS.contains(four);
        let entries = bytes.windows(4).filter(is_mark).count();
        within(entries, limits::WORKBOOK_PARTS, Refusal::TooComplex)?;
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut names = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            if entry.encrypted() {
                return Err(Refusal::Password);
            }
            let name = String::from_utf8_lossy(entry.name_raw());
            names.push(name.to_lowercase().replace('\\', "/"));
        }
        Ok(Self { zip, names })
    }

    pub fn has(&self, is_wanted: impl Fn(&str) -> bool) -> bool {
        self.names.iter().any(|name| is_wanted(name))
    }

    /// Every file in the archive counts towards the limits, as a workbook may name any of them as a
    /// sheet.
    pub fn decompress(&mut self) -> Result<Vec<Part>, Refusal> {
        let mut parts = Vec::new();
        let mut room = limits::WORKBOOK_DECOMPRESSED_BYTES;
        let mut markup = 0;
        for (index, name) in self.names.iter().enumerate() {
            let entry = self.zip.by_index(index).map_err(damaged)?;
            if entry.size() > room as u64 {
                return Err(Refusal::DecompressesToTooMuch);
            }
            // The size that it states may be false.
            let mut bytes = Vec::new();
            let mut bounded = entry.take(room as u64 + 1);
            bounded.read_to_end(&mut bytes).map_err(damaged)?;
            within(bytes.len(), room, Refusal::DecompressesToTooMuch)?;
            room -= bytes.len();
            for byte in &bytes {
                // Each tag, attribute and entity is a step for the XML reader.
                if matches!(byte, b'<' | b'=' | b'&') {
                    markup += 1;
                }
            }
            within(markup, limits::WORKBOOK_MARKUP, Refusal::TooComplex)?;
            let name = name.clone();
            parts.push(Part { name, bytes });
        }
        Ok(parts)
    }
}
