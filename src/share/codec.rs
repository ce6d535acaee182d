//! Numbers, lists and texts as bytes, for both the link and the hand-over.
//!
//! A number is unsigned LEB128: seven bits to a byte, the lowest first. A list or a text starts with
//! its length. Nothing is compressed, so a small input cannot expand into a large one.

use crate::base::limits;
use crate::config::clean_name;

const BITS_PER_BYTE: usize = 7;
/// Set in every byte of a number but the last.
const CONTINUES: u8 = 1 << BITS_PER_BYTE;
/// Longer numbers are refused, so that every number fits a 32-bit `usize` in a browser.
const MAX_NUMBER_BYTES: usize = 4;

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
}

impl Writer {
    pub fn number(&mut self, mut number: usize) {
        while number >= usize::from(CONTINUES) {
            self.bytes.push(number as u8 | CONTINUES);
            number >>= BITS_PER_BYTE;
        }
        self.bytes.push(number as u8);
    }

    /// Zigzag encoding: 0, -1, 1 and -2 are written as 0, 1, 2 and 3.
    pub fn signed(&mut self, number: i64) {
        self.number(2 * number.unsigned_abs() as usize - usize::from(number < 0));
    }

    /// Writes each number in turn, with no length before them.
    pub fn numbers(&mut self, numbers: &[usize]) {
        for &number in numbers {
            self.number(number);
        }
    }

    /// Writes the length, and then each number.
    pub fn list(&mut self, numbers: &[usize]) {
        self.number(numbers.len());
        self.numbers(numbers);
    }

    /// Writes the length, and then the bytes.
    pub fn byte_string(&mut self, bytes: &[u8]) {
        self.number(bytes.len());
        self.bytes.extend(bytes);
    }

    /// `None` is written as an empty text.
    pub fn text(&mut self, text: Option<&str>) {
        self.byte_string(text.unwrap_or_default().as_bytes());
    }
}

/// Every method returns `None` if the bytes end too soon or hold a value that is not allowed.
pub struct Reader<'a> {
    /// The bytes that have not been read yet.
    pub rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub fn array<const BYTES: usize>(&mut self) -> Option<[u8; BYTES]> {
        self.rest.split_off(..BYTES)?.try_into().ok()
    }

    pub fn number(&mut self) -> Option<usize> {
        let mut number = 0;
        for index in 0..MAX_NUMBER_BYTES {
            let [byte] = self.array()?;
            number |= usize::from(byte & !CONTINUES) << (index * BITS_PER_BYTE);
            if byte & CONTINUES == 0 {
                return Some(number);
            }
        }
        None
    }

    pub fn number_up_to(&mut self, max: usize) -> Option<usize> {
        self.number().filter(|&number| number <= max)
    }

    pub fn signed(&mut self) -> Option<i64> {
        let number = self.number()?;
        let size = number.div_ceil(2) as i64;
        Some(if number % 2 == 1 { -size } else { size })
    }

    /// Reads a number as an index into `choices`.
    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.number()?).copied()
    }

    pub fn list<T>(
        &mut self,
        max_length: usize,
        read_item: impl Fn(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        let length = self.number_up_to(max_length)?;
        (0..length).map(|_| read_item(self)).collect()
    }

    pub fn byte_string(&mut self, max_length: usize) -> Option<&'a [u8]> {
        let length = self.number_up_to(max_length)?;
        self.rest.split_off(..length)
    }

    /// Reads a text, and cleans and limits it like a name in a config. It may be empty.
    pub fn text(&mut self) -> Option<String> {
        let bytes = self.byte_string(limits::NAME_CHARS * char::MAX.len_utf8())?;
        let text = clean_name(str::from_utf8(bytes).ok()?);
        (text.chars().count() <= limits::NAME_CHARS).then_some(text)
    }

    /// Like [`Self::text`], but an empty text is `Some(None)`.
    pub fn optional_text(&mut self) -> Option<Option<String>> {
        let text = self.text()?;
        Some(if text.is_empty() { None } else { Some(text) })
    }
}
