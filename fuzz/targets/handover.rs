//! The data is a hand-over, and the snapshot inside one with a valid checksum and signature. It is also
//! the version and body of one for an evening with groups and a bronze match.
#![no_main]

use std::sync::LazyLock;

use sankaskepp::Config;
use sankaskepp::fuzzing::{Scores, seal_hand_over, take_in_any, taken_in};

/// The sample's evening before it began, and with the sample's results, which others may contradict.
static EVENINGS: LazyLock<[Scores; 2]> = LazyLock::new(|| {
    let config = Config::parse(include_str!("../../tests/formats/3/tournament.yaml")).unwrap();
    let empty = Scores::new(config.check().unwrap().tournament().clone());
    let played = taken_in(&empty, include_str!("../../tests/formats/3/handover.txt")).unwrap();
    [empty, played]
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    take_in_any(data);
    if let Some((&version, body)) = data.split_first() {
        let text = seal_hand_over(version, body);
        for scores in &*EVENINGS {
            taken_in(scores, &text);
        }
    }
});
