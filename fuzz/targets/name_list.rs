//! The data is a name list.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    sankaskepp_fuzz::build(b"players: {file: list.csv}", "list.csv", data);
});
