//! Numbers and texts as bytes. Nothing is compressed, so nothing grows when it is read.

use crate::base::limits;
use crate::config::clean_name;

/// A number is written so many bits at a time, the lowest first.
const DIGIT_BITS: usize = 7;
/// Set in every byte of a number but the last.
const MORE: u8 = 1 << DIGIT_BITS;
/// No field needs more.
const NUMBER_BYTES: usize = 2;

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
}

impl Writer {
    pub fn number(&mut self, mut number: usize) {
        while number >= usize::from(MORE) {
            self.bytes.push(number as u8 | MORE);
            number >>= DIGIT_BITS;
        }
        self.bytes.push(number as u8);
    }

    /// 0, -1, 1 and -2 are written as 0, 1, 2 and 3.
    pub fn signed(&mut self, number: i64) {
        self.number(2 * number.unsigned_abs() as usize - usize::from(number < 0));
    }

    /// None is written as an empty one.
    pub fn text(&mut self, text: Option<&str>) {
        let text = text.unwrap_or_default();
        self.number(text.len());
        self.bytes.extend(text.as_bytes());
    }
}

/// Every method gives `None` for bytes that end too soon, or that no [`Writer`] wrote.
pub struct Reader<'a> {
    pub rest: &'a [u8],
}

impl Reader<'_> {
    pub fn array<const BYTES: usize>(&mut self) -> Option<[u8; BYTES]> {
        self.rest.split_off(..BYTES)?.try_into().ok()
    }

    pub fn number(&mut self) -> Option<usize> {
        let mut number = 0;
        for place in 0..NUMBER_BYTES {
            let [byte] = self.array()?;
            number |= usize::from(byte & !MORE) << (place * DIGIT_BITS);
            if byte & MORE == 0 {
                return Some(number);
            }
        }
        None
    }

    pub fn signed(&mut self) -> Option<i64> {
        let number = self.number()?;
        let size = number.div_ceil(2) as i64;
        Some(if number % 2 == 1 { -size } else { size })
    }

    /// By its place among `choices`.
    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.number()?).copied()
    }

    /// Cleaned and limited as a config's texts are. It may be empty.
    pub fn text(&mut self) -> Option<String> {
        let length = self.number()?;
        let text = clean_name(str::from_utf8(self.rest.split_off(..length)?).ok()?);
        (text.chars().count() <= limits::NAME_CHARS).then_some(text)
    }
}
