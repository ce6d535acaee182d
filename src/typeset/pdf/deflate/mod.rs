//! Packs bytes in zlib's format (RFC 1950 and 1951).
//!
//! A kit is hundreds of short streams of lines that nearly repeat. On those, zlib-rs and
//! miniz_oxide take twice as long to pack as well, as they clear large tables for each stream and
//! enter every byte of a repeat in them. Packing was the largest cost of a build.

mod bits;
mod block;
mod huffman;
mod repeats;
mod symbols;
#[cfg(test)]
mod tests;

use self::bits::Bits;
use self::repeats::Finder;

/// Deflate with a window of 32 kB, by a quick method.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
/// A block has codes of its own, so that they can follow the content of a long stream.
const BLOCK_BYTES: usize = 1 << 16;

pub fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut bits = Bits::after(&ZLIB_HEADER);
    let mut finder = Finder::default();
    let blocks = bytes.len().div_ceil(BLOCK_BYTES).max(1);
    for index in 0..blocks {
        let start = index * BLOCK_BYTES;
        let end = bytes.len().min(start + BLOCK_BYTES);
        let tokens = finder.tokens(&bytes[..end], start);
        block::write(&mut bits, tokens, index + 1 == blocks);
    }
    let mut packed = bits.into_bytes();
    packed.extend(simd_adler32::adler32(&bytes).to_be_bytes());
    packed
}
