//! One block: its codes, and then its tokens in those codes.

use super::bits::{Bits, Field};
use super::huffman::{self, Code, LONGEST_CODE};
use super::symbols::{END_OF_BLOCK, EXTRA_BITS, FIRST_DISTANCE, FIRST_LENGTH, SYMBOLS, Token};

const WITH_OWN_CODES: usize = 2;

// The codes' lengths are themselves coded, with three more symbols for runs.
const HEADER_SYMBOLS: usize = 19;
const LONGEST_HEADER_CODE: u8 = 7;
const SAME_AGAIN: usize = 16;
const FEW_ZEROS: usize = 17;
const MANY_ZEROS: usize = 18;
const HEADER_EXTRA_BITS: [u8; HEADER_SYMBOLS] =
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 7];
const HEADER_ORDER: [usize; HEADER_SYMBOLS] = [
    16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15,
];
/// Of [`HEADER_ORDER`]. They are for runs and for 0, so a fifth is always in use.
const ALWAYS_LISTED: usize = 4;

pub fn write(bits: &mut Bits, mut tokens: Vec<Token>, is_last: bool) {
    tokens.push(Token::new(END_OF_BLOCK, 0));
    let counts: [u32; SYMBOLS] = count(&tokens);
    let main = huffman::codes(&counts[..FIRST_DISTANCE], LONGEST_CODE);
    let distances = huffman::codes(&counts[FIRST_DISTANCE..], LONGEST_CODE);
    write_header(bits, in_use(&main), in_use(&distances), is_last);
    write_tokens(
        bits,
        &tokens,
        &counts,
        &[main, distances].concat(),
        &EXTRA_BITS,
    );
}

fn count<const SYMBOLS: usize>(tokens: &[Token]) -> [u32; SYMBOLS] {
    let mut counts = [0; SYMBOLS];
    for token in tokens {
        counts[usize::from(token.symbol)] += 1;
    }
    counts
}

/// The last three are by symbol.
fn write_tokens(
    bits: &mut Bits,
    tokens: &[Token],
    counts: &[u32],
    codes: &[Code],
    extra_bits: &[u8],
) {
    let mut total_width = 0;
    for ((&count, code), extra) in counts.iter().zip(codes).zip(extra_bits) {
        total_width += count as usize * usize::from(code.length + extra);
    }
    let field = |token: &Token| {
        let symbol = usize::from(token.symbol);
        let code = codes[symbol];
        Field {
            value: u32::from(code.bits) | u32::from(token.extra) << code.length,
            width: u32::from(code.length + extra_bits[symbol]),
        }
    };
    bits.extend(total_width, tokens.iter().map(field));
}

fn write_header(bits: &mut Bits, main: &[Code], distances: &[Code], is_last: bool) {
    let runs = runs_of_lengths(&[main, distances].concat());
    let counts: [u32; HEADER_SYMBOLS] = count(&runs);
    let codes = huffman::codes(&counts, LONGEST_HEADER_CODE);
    let in_order = HEADER_ORDER.map(|symbol| codes[symbol]);
    let listed = in_use(&in_order);

    let field = |value: usize, width| Field {
        value: value as u32,
        width,
    };
    let mut fields = vec![
        field(is_last.into(), 1),
        field(WITH_OWN_CODES, 2),
        field(main.len() - FIRST_LENGTH, 5),
        field(distances.len() - 1, 5),
        field(listed.len() - ALWAYS_LISTED, 4),
    ];
    fields.extend(listed.iter().map(|code| field(code.length.into(), 3)));
    let total_width: u32 = fields.iter().map(|field| field.width).sum();
    bits.extend(total_width as usize, fields.into_iter());
    write_tokens(bits, &runs, &counts, &codes, &HEADER_EXTRA_BITS);
}

/// Without the unused ones at its end.
fn in_use(codes: &[Code]) -> &[Code] {
    let last = codes.iter().rposition(|code| code.length > 0);
    &codes[..last.map_or(0, |last| last + 1)]
}

fn runs_of_lengths(codes: &[Code]) -> Vec<Token> {
    let mut runs = Vec::with_capacity(codes.len());
    for equal in codes.chunk_by(|a, b| a.length == b.length) {
        let length = usize::from(equal[0].length);
        let mut left = equal.len();
        while left > 0 {
            let has_been_said = left < equal.len();
            let (symbol, fewest) = match (length, left) {
                (0, 11..) => (MANY_ZEROS, 11),
                (0, 3..) => (FEW_ZEROS, 3),
                (_, 3..) if has_been_said => (SAME_AGAIN, 3),
                _ => (length, 1),
            };
            let more = (left - fewest).min((1 << HEADER_EXTRA_BITS[symbol]) - 1);
            runs.push(Token::new(symbol, more));
            left -= fewest + more;
        }
    }
    runs
}
