//! Measures the strings in an `.xls` file's shared string table, which may span several records.

use super::{CONTINUE, Refusal, XlsRecord, bytes_at, within};
use crate::base::limits;

pub(super) struct SharedStrings<'a> {
    data: &'a [u8],
    continuations: std::slice::Iter<'a, XlsRecord<'a>>,
}

impl<'a> SharedStrings<'a> {
    const IS_WIDE: u8 = 0x01;
    const HAS_PHONETICS: u8 = 0x04;
    const HAS_RUNS: u8 = 0x08;

    pub fn at(records: &'a [XlsRecord<'a>]) -> Result<Self, Refusal> {
        let (table, later) = records.split_first().ok_or(Refusal::Damaged)?;
        let count = later
            .iter()
            .take_while(|next| next.kind == CONTINUE)
            .count();
        within(count, limits::WORKBOOK_PARTS, Refusal::TooComplex)?;
        let mut strings = Self {
            data: table.data,
            continuations: later[..count].iter(),
        };
        // Skip the string counts that the table states. They are not trusted.
        strings.take::<8>()?;
        Ok(strings)
    }

    /// The length of each string, in characters.
    pub fn lengths(mut self) -> Result<Vec<usize>, Refusal> {
        let mut lengths = Vec::new();
        while !self.data.is_empty() || self.continuations.len() > 0 {
            if self.data.is_empty() {
                self.next_record()?;
            }
            lengths.push(self.skip_string()?);
            within(lengths.len(), limits::WORKBOOK_CELLS, Refusal::TooManyCells)?;
        }
        Ok(lengths)
    }

    fn skip_string(&mut self) -> Result<usize, Refusal> {
        let length = usize::from(u16::from_le_bytes(self.take()?));
        let [mut flags] = self.take()?;
        let mut trailer: usize = 0;
        if flags & Self::HAS_RUNS != 0 {
            trailer = 4 * usize::from(u16::from_le_bytes(self.take()?));
        }
        if flags & Self::HAS_PHONETICS != 0 {
            trailer = trailer.saturating_add(u32::from_le_bytes(self.take()?) as usize);
        }
        let mut left = length;
        loop {
            let width = if flags & Self::IS_WIDE == 0 { 1 } else { 2 };
            let here = left.min(self.data.len() / width);
            self.data = &self.data[here * width..];
            left -= here;
            if left == 0 {
                break;
            }
            self.next_record()?;
            [flags] = self.take()?;
        }
        while trailer > self.data.len() {
            trailer -= self.data.len();
            self.next_record()?;
        }
        self.data = &self.data[trailer..];
        Ok(length)
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N], Refusal> {
        let bytes = bytes_at(self.data, 0)?;
        self.data = &self.data[N..];
        Ok(bytes)
    }

    fn next_record(&mut self) -> Result<(), Refusal> {
        self.data = self.continuations.next().ok_or(Refusal::Damaged)?.data;
        Ok(())
    }
}
