//! The data is a host's locale file, and then edits to it as the setup page's editor makes them.
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    sankaskepp::fuzzing::assert_edits_stay_in_their_message(data);
});
