//! What is packed here is unpacked by zlib-rs.

use std::io::Read;

use flate2::read::ZlibDecoder;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut reader = ZlibDecoder::new(packed);
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).unwrap();
    assert_eq!(reader.total_in(), packed.len() as u64);
    bytes
}

/// The same on every run, and with next to no repeats.
fn noise(count: usize) -> Vec<u8> {
    let mut state: u64 = 1;
    let mut next = || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        state.to_be_bytes()[0]
    };
    (0..count).map(|_| next()).collect()
}

#[test]
fn every_short_length_and_the_edges_of_a_block_come_back_whole() {
    let edges = [1, 2].map(|blocks| blocks * BLOCK_BYTES - 1..blocks * BLOCK_BYTES + 2);
    for length in (0..600).chain(edges.into_iter().flatten()) {
        for bytes in [vec![0; length], noise(length)] {
            assert!(unpack(&pack(&bytes)) == bytes, "{length}");
        }
    }
}

#[test]
fn a_repeat_is_used_as_far_back_as_readers_look_and_no_further() {
    let packed_length = |distance: usize| {
        let mut bytes = noise(200);
        bytes.resize(distance, 0);
        bytes.extend(noise(200));
        let packed = pack(&bytes);
        assert!(unpack(&packed) == bytes, "{distance}");
        packed.len()
    };
    let within_reach = packed_length(32_768);
    for distance in [32_769, 65_536, 65_537] {
        assert!(packed_length(distance) > within_reach + 100, "{distance}");
    }
}

#[test]
fn the_most_uneven_counts_get_a_whole_tree_of_codes_that_are_short_enough() {
    let mut fibonacci = vec![1, 1];
    for index in 2..30 {
        fibonacci.push(fibonacci[index - 1] + fibonacci[index - 2]);
    }
    for longest in [7, 15] {
        let codes = huffman::codes(&fibonacci, longest);
        assert!(
            codes
                .iter()
                .all(|code| (1..=longest).contains(&code.length))
        );
        let leaves: u32 = codes.iter().map(|code| 1 << (longest - code.length)).sum();
        assert_eq!(leaves, 1 << longest);
    }
}

#[test]
fn lines_that_nearly_repeat_pack_nearly_as_well_as_with_zlib() {
    let line = |number: usize| {
        let (x, y, form) = (number % 4 * 136, 800 - number / 4 * 24, number * 7 % 40);
        format!("EMC/TD<</MCID {number}>>BDC\nq 1 0 0 1 {x}.05 {y}.72 cm/X{form} Do Q\n")
    };
    let page: String = (0..120).map(line).collect();
    let mut by_zlib = Vec::new();
    flate2::read::ZlibEncoder::new(page.as_bytes(), flate2::Compression::default())
        .read_to_end(&mut by_zlib)
        .unwrap();
    assert!(pack(page.as_bytes()).len() < by_zlib.len() * 5 / 4);
}

/// Each step adds a few bytes, and then a copy of what stands some way back.
fn with_repeats(steps: Vec<(Vec<u8>, usize, usize)>) -> Vec<u8> {
    let mut bytes = vec![0];
    for (literals, distance, length) in steps {
        bytes.extend(literals);
        let start = bytes.len().saturating_sub(distance);
        for index in start..start + length {
            bytes.push(bytes[index]);
        }
    }
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1951),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mix_of_bytes_and_repeats_comes_back_whole(
        steps in vec(
            (
                vec(prop_oneof![any::<u8>(), b'0'..b'3'], 0..20),
                prop_oneof![1..20usize, 1..600usize, 1..70_000usize],
                prop_oneof![0..20usize, 0..1000usize],
            ),
            0..500,
        ),
    ) {
        let bytes = with_repeats(steps);
        prop_assert!(unpack(&pack(&bytes)) == bytes);
    }
}
