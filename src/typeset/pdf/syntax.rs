//! Numbers, lists and strings as PDF spells them.

use std::fmt::{self, Display};

const BYTE_ORDER_MARK: u16 = 0xfeff;

/// As `write!` would, which takes several times as long. A large kit has a million numbers.
pub fn push_integer(bytes: &mut Vec<u8>, mut number: usize) {
    // A whole word is copied much quicker than a varying number of bytes.
    let (mut digits, mut count) = (0u64, 0);
    while count == 0 || (number > 0 && count < size_of::<u64>()) {
        digits = digits << 8 | u64::from(b'0' + (number % 10) as u8);
        number /= 10;
        count += 1;
    }
    if number > 0 {
        push_integer(bytes, number);
    }
    let end = bytes.len() + count;
    bytes.extend_from_slice(&digits.to_le_bytes());
    bytes.truncate(end);
}

/// With no more decimals than it needs.
pub fn push_hundredths(bytes: &mut Vec<u8>, hundredths: i32) {
    if hundredths < 0 {
        bytes.push(b'-');
    }
    let magnitude = hundredths.unsigned_abs();
    push_integer(bytes, (magnitude / 100) as usize);
    let [first, second] = [magnitude / 10 % 10, magnitude % 10].map(|digit| b'0' + digit as u8);
    if second != b'0' {
        bytes.extend_from_slice(&[b'.', first, second]);
    } else if first != b'0' {
        bytes.extend_from_slice(&[b'.', first]);
    }
}

/// What goes between an array's brackets.
pub fn list(items: &[impl Display]) -> impl Display {
    fmt::from_fn(move |f| {
        for item in items {
            write!(f, "{item} ")?;
        }
        Ok(())
    })
}

/// Any text as a PDF string.
pub fn text(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        if text.bytes().all(needs_no_escape) {
            return write!(f, "({text})");
        }
        // An address must stay eight-bit.
        let bytes = if text.chars().all(is_as_in_latin_1) {
            text.chars().map(|c| c as u8).collect()
        } else {
            utf16(text)
        };
        write!(f, "<{}>", hex(&bytes))
    })
}

fn needs_no_escape(byte: u8) -> bool {
    matches!(byte, b' '..=b'~') && !matches!(byte, b'(' | b')' | b'\\')
}

/// Whether PDF's own eight-bit encoding gives it the same number as Latin-1 does.
fn is_as_in_latin_1(c: char) -> bool {
    matches!(c, ' '..='~' | '¡'..='¬' | '®'..='ý')
}

/// The bytes of a string that may hold any character.
pub fn utf16(text: &str) -> Vec<u8> {
    let units = std::iter::once(BYTE_ORDER_MARK).chain(text.encode_utf16());
    units.flat_map(u16::to_be_bytes).collect()
}

/// By table, which is quicker than `{:02x}` for the many descriptions of a large kit.
pub fn hex(bytes: &[u8]) -> String {
    let digit = |value: u8| char::from(b"0123456789abcdef"[usize::from(value)]);
    let mut hex = String::with_capacity(bytes.len() * 2);
    for byte in bytes {
        hex.push(digit(byte / 16));
        hex.push(digit(byte % 16));
    }
    hex
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_integer_of_any_length_has_its_usual_digits() {
        let powers = (0..=usize::MAX.ilog10()).map(|exponent| 10usize.pow(exponent));
        for number in powers.flat_map(|power| [power - 1, power, power + 23]) {
            let mut bytes = b"x".to_vec();
            push_integer(&mut bytes, number);
            assert_eq!(bytes, format!("x{number}").as_bytes());
        }
    }
}
