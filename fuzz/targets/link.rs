//! The data is tried as a fragment, and as the version and body of one whose checksum is right.
#![no_main]

use sankaskepp::fuzzing::{Board, Link, StoredPlan, seal};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    _ = Link::parse(&String::from_utf8_lossy(data));
    let Some((&version, body)) = data.split_first() else {
        return;
    };
    let Ok(link) = Link::parse(&seal(version, body)) else {
        return;
    };
    let plan = StoredPlan::of(&link.evening.tournament);
    assert!(plan.restore(Board::Paper).is_some());
    let again = Link::parse(&link.to_string()).unwrap();
    assert_eq!(StoredPlan::of(&again.evening.tournament), plan);
    assert_eq!(again.kit_id(), link.kit_id());
    assert_eq!(again.opening, link.opening);
    assert_eq!(again.evening.absent, link.evening.absent);
});
