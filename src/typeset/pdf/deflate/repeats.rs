//! Bytes to tokens, with each stretch that has stood there before as a length and a distance.

use std::mem;

use super::symbols::Token;

const LONGEST: usize = 257;
const FARTHEST: usize = 1 << 15;
/// How many bytes are read and compared at once. Half as many are the shortest repeat.
const WORD: usize = size_of::<u64>();
const DOUBLE_WORD: usize = size_of::<u128>();
/// A shorter repeat gives way to a longer one that starts a byte later.
const LONG_ENOUGH: usize = 64;
/// Few enough for both tables to stay in the nearest cache.
const SLOT_BITS: u32 = 12;
/// 2⁶⁴ over the golden ratio, which spreads similar words far apart.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy)]
struct Repeat {
    length: usize,
    /// How far back its original starts.
    distance: usize,
}

/// Where each word, and each first half of one, was last seen. Places are kept modulo 2¹⁶, and
/// words share slots. That does no harm, as the bytes are always compared.
pub struct Finder {
    by_word: [u16; 1 << SLOT_BITS],
    by_half: [u16; 1 << SLOT_BITS],
}

impl Default for Finder {
    fn default() -> Self {
        Self {
            by_word: [0; _],
            by_half: [0; _],
        }
    }
}

impl Finder {
    /// For `bytes` from `start` on. Those before it are only repeated from.
    pub fn tokens(&mut self, bytes: &[u8], start: usize) -> Vec<Token> {
        // Room that is not used costs nothing, and a font has few repeats.
        let mut tokens = Vec::with_capacity(bytes.len() - start);
        let mut literals_start = start;
        let mut at = start;
        while at + DOUBLE_WORD < bytes.len() {
            let Some(mut repeat) = self.repeat_at(bytes, at) else {
                tokens.push(Token::literal(bytes[at]));
                at += 1;
                continue;
            };
            if let Some(longer) = self.longer_after(bytes, at, repeat.length) {
                tokens.push(Token::literal(bytes[at]));
                at += 1;
                repeat = longer;
            }
            let end = at + repeat.length;
            // Its other places are seldom worth the time that they take to remember.
            if end + WORD <= bytes.len() {
                for place in [at + 2, end - 2, end - 1] {
                    self.remember(word_at(bytes, place), place);
                }
            }
            // So a repeat may well have started before it was found.
            let earliest = literals_start.max(repeat.distance);
            while at > earliest
                && end - at < LONGEST
                && bytes[at - 1] == bytes[at - 1 - repeat.distance]
            {
                tokens.pop();
                at -= 1;
            }
            tokens.extend([Token::length(end - at), Token::distance(repeat.distance)]);
            (at, literals_start) = (end, end);
        }
        tokens.extend(bytes[at..].iter().copied().map(Token::literal));
        tokens
    }

    fn repeat_at(&mut self, bytes: &[u8], at: usize) -> Option<Repeat> {
        let [by_word, by_half] = self.remember(word_at(bytes, at), at);
        if difference(bytes, at, by_word) == 0 {
            return Some(long_repeat(bytes, at, by_word));
        }
        match difference(bytes, at, by_half) {
            0 => Some(long_repeat(bytes, at, by_half)),
            differing if differing as u32 == 0 => Some(Repeat {
                length: differing.trailing_zeros() as usize / 8,
                distance: by_half,
            }),
            _ => None,
        }
    }

    /// One that starts a byte after `at`, and is longer than `length`.
    fn longer_after(&mut self, bytes: &[u8], at: usize, length: usize) -> Option<Repeat> {
        if length >= LONG_ENOUGH {
            return None;
        }
        let next = at + 1;
        let [by_word, _] = self.remember(word_at(bytes, next), next);
        if difference(bytes, next, by_word) != 0 {
            return None;
        }
        Some(long_repeat(bytes, next, by_word)).filter(|repeat| repeat.length > length)
    }

    /// Returns how far back the same word, and the same half, may have been.
    fn remember(&mut self, word: u64, at: usize) -> [usize; 2] {
        let slot = |key: u64| (key.wrapping_mul(SCATTER) >> (u64::BITS - SLOT_BITS)) as usize;
        let place = at as u16;
        let earlier = [
            mem::replace(&mut self.by_word[slot(word)], place),
            mem::replace(&mut self.by_half[slot(word << u32::BITS)], place),
        ];
        earlier.map(|earlier| usize::from(place.wrapping_sub(earlier)))
    }
}

/// The bits that differ between a word and an earlier one. All do if that is out of reach.
fn difference(bytes: &[u8], at: usize, distance: usize) -> u64 {
    if distance == 0 || distance > FARTHEST.min(at) {
        return u64::MAX;
    }
    word_at(bytes, at) ^ word_at(bytes, at - distance)
}

/// Where the first word is known to be the same.
fn long_repeat(bytes: &[u8], at: usize, distance: usize) -> Repeat {
    let end = bytes.len().min(at + LONGEST);
    let (rest, _) = bytes[at + WORD..end].as_chunks::<DOUBLE_WORD>();
    let (original, _) = bytes[at + WORD - distance..].as_chunks::<DOUBLE_WORD>();
    let mut length = WORD;
    for (here, there) in rest.iter().zip(original) {
        let differing = u128::from_le_bytes(*here) ^ u128::from_le_bytes(*there);
        if differing != 0 {
            length += differing.trailing_zeros() as usize / 8;
            break;
        }
        length += DOUBLE_WORD;
    }
    Repeat { length, distance }
}

fn word_at(bytes: &[u8], at: usize) -> u64 {
    let word = bytes[at..at + WORD].try_into();
    u64::from_le_bytes(word.expect("the range is a word long"))
}
