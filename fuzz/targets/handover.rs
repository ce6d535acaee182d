//! The data is a hand-over, and also the snapshot inside one with a valid checksum and signature.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    sankaskepp::fuzzing::take_in_any(data);
});
