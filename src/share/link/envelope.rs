//! What every version of a link has: its number, a checksum, and an alphabet.
//!
//! The checksum covers the version, so that damage is never taken for a later release.

use sha2::{Digest, Sha256};

use super::LinkFault;
use crate::base::limits;

/// Base 32. A QR code holds each of these in 5.5 bits, and no mail or chat program breaks a link at
/// any of them.
const ALPHABET: &[u8; 32] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const CHARACTER_BITS: u32 = 5;
const CHECKSUM_BYTES: usize = 4;

pub fn seal(version: u8, body: &[u8]) -> String {
    let mut bytes = vec![version];
    bytes.extend(body);
    bytes.extend(digest::<CHECKSUM_BYTES>(&bytes));
    encode(&bytes)
}

/// The version and the body.
pub fn open(fragment: &str) -> Result<(u8, Vec<u8>), LinkFault> {
    let fragment = fragment.trim();
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if fragment.is_empty() {
        return Err(LinkFault::Missing);
    }
    if fragment.len() > limits::LINK_BYTES {
        return Err(LinkFault::Oversized);
    }
    let bytes = decode(fragment).ok_or(LinkFault::Damaged)?;
    let Some((checked @ [version, body @ ..], checksum)) = bytes.split_last_chunk() else {
        return Err(LinkFault::Damaged);
    };
    if digest::<CHECKSUM_BYTES>(checked) != *checksum {
        return Err(LinkFault::Damaged);
    }
    Ok((*version, body.to_vec()))
}

/// The start of the SHA-256.
pub fn digest<const BYTES: usize>(bytes: &[u8]) -> [u8; BYTES] {
    let whole = Sha256::digest(bytes);
    std::array::from_fn(|index| whole[index])
}

fn encode(bytes: &[u8]) -> String {
    let character = |value: u32| char::from(ALPHABET[value as usize % ALPHABET.len()]);
    let mut text = String::new();
    let (mut waiting, mut bits) = (0_u32, 0);
    for &byte in bytes {
        waiting = waiting << u8::BITS | u32::from(byte);
        bits += u8::BITS;
        while bits >= CHARACTER_BITS {
            bits -= CHARACTER_BITS;
            text.push(character(waiting >> bits));
        }
    }
    if bits > 0 {
        text.push(character(waiting << (CHARACTER_BITS - bits)));
    }
    text
}

fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    let (mut waiting, mut bits) = (0_u32, 0);
    for character in text.bytes() {
        let capital = character.to_ascii_uppercase();
        let value = ALPHABET.iter().position(|&other| other == capital)?;
        waiting = waiting << CHARACTER_BITS | value as u32;
        bits += CHARACTER_BITS;
        if bits >= u8::BITS {
            bits -= u8::BITS;
            bytes.push((waiting >> bits) as u8);
        }
    }
    // The checksum does not cover what is left over.
    let is_padding = bits < CHARACTER_BITS && waiting.trailing_zeros() >= bits;
    is_padding.then_some(bytes)
}
