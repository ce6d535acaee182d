//! Reads arbitrary bytes as a hand-over, for the fuzzer and for a test.

use super::{Offer, Origin, format};
use crate::game::merge::{Merge, Pick};
use crate::game::scores::{Entry, Event, Scores};
use crate::game::{Format, Options, Tournament};
use crate::share::codec::Writer;

/// Three players who have played all but their final.
fn evening() -> Scores {
    let format = Format {
        finals: Some(2),
        ..Format::ROUND_ROBIN
    };
    let options = Options {
        format,
        ..Options::STANDARD
    };
    let mut scores = Scores::new(Tournament::new(vec![None; 3], options));
    for number in 1..=3 {
        let entry = Entry::Result { hits: [1, 1] };
        scores = scores
            .into_after(&Event::Match { number, entry })
            .expect("a draw is allowed");
    }
    scores
}

/// Tries the bytes as text, as a body, and as the snapshot inside a valid envelope of each version. Returns
/// whether any version accepted the snapshot.
///
/// # Panics
/// If what was read cannot be stored, handed on and taken back.
pub fn take_in_any(bytes: &[u8]) -> bool {
    _ = format::read(&String::from_utf8_lossy(bytes), &evening());
    _ = format::read(
        &format::seal(&evening(), format::VERSION, bytes),
        &evening(),
    );
    let versions = 1..=format::VERSION;
    versions.filter(|&version| take_in(version, bytes)).count() > 0
}

fn take_in(version: u8, snapshot: &[u8]) -> bool {
    let scores = evening();
    let mut body = Writer::default();
    if version > 1 {
        Origin::default().write(&mut body);
    }
    body.bytes.extend(snapshot);
    taken_in(&scores, &format::seal(&scores, version, &body.bytes)).is_some()
}

/// The scores after a hand-over, unless it is refused.
///
/// # Panics
/// If what was read cannot be stored, handed on and taken back.
pub fn taken_in(scores: &Scores, text: &str) -> Option<Scores> {
    let received = format::read(text, scores).ok()?;
    let merge = Merge::of(scores, &received.snapshot, &|_, _| Some(Pick::Theirs));
    let after = scores.after(&merge.event()).expect("a merge can be stored");
    let handed_on = format::read(&Offer::of(&after, None).whole(), scores);
    assert_eq!(handed_on.map(|read| read.snapshot), Ok(after.snapshot()));
    after
        .after(&Event::TakeBack)
        .expect("a merge can be taken back");
    Some(after)
}

/// A hand-over of any version and body, with a checksum that is right.
#[cfg(feature = "fuzzing")]
pub fn seal_hand_over(version: u8, body: &[u8]) -> String {
    let code = crate::share::envelope::seal(&data_encoding::BASE64URL_NOPAD, version, body);
    format!("results={code}")
}

#[test]
fn no_change_of_one_byte_in_a_snapshot_is_a_panic() {
    let late_guest: &[u8] = &[1, 3, 0, 1, 2];
    let in_both: [&[u8]; 3] = [
        &[0, 3, 1, 1, 2, b'B', b'o'],
        &[3, 4, 0, 1, 1, 10, 1],
        &[5, 1, 5],
    ];
    let in_version_1: [&[u8]; 3] = [
        &[2, 3, 1, 3],
        &[
            3, 1, 0, 1, 9, 6, 0, 15, 14, 7, 0, 8, 1, 1, 12, 13, 11, 9, 2, 1,
        ],
        &[4, 1, 4, 4, 0, 1, 2, 3, 1, 3],
    ];
    let in_version_2: [&[u8]; 3] = [
        &[2, 3, 1, 3, 0, 0, 1],
        &[
            3, 1, 0, 1, 9, 6, 0, 21, 20, 7, 0, 8, 1, 1, 12, 13, 11, 9, 2, 1,
        ],
        &[
            4, 1, 4, 4, 0, 1, 2, 3, 1, 3, 1, 3, 0, 0, 1, 2, 0, 1, 2, 0, 1,
        ],
    ];
    for (version, own) in [(1, in_version_1), (2, in_version_2)] {
        let snapshot = [late_guest, &[6], &in_both.concat(), &own.concat()].concat();
        assert!(take_in(version, &snapshot) && take_in_any(&snapshot));
        let mut read = 0;
        for index in 0..snapshot.len() {
            take_in(version, &snapshot[..index]);
            for byte in (0..=22).chain([99, 127, 128, 255]) {
                let mut changed = snapshot.clone();
                changed[index] = byte;
                read += usize::from(take_in(version, &changed));
            }
        }
        assert!(read > 100, "{read}");
    }
}
