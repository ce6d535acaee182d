//! A hand-over as text. It is a stored format, and what is read may be anything.
//!
//! The text is `results=` and then, in base64url: the version, the body, and the first four bytes of
//! the SHA-256 of those two. That much holds for every version. Version 1's body is the evening's
//! mark, its late guests and its stories, as numbers in LEB128. A list starts with its length.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::bytes::{Reader, Writer};
use super::mark::Mark;
use crate::base::limits;
use crate::game::PlayerId;
use crate::game::history::Snapshot;
use crate::game::scores::Scores;

const LABEL: &str = "results=";
const VERSION: u8 = 1;
const CHECK_BYTES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The text has no hand-over in it.
    Missing,
    Damaged,
    Oversized,
    Newer,
    OtherEvening,
}

pub struct Received {
    /// Without whatever stood round it.
    pub text: String,
    pub snapshot: Snapshot,
    /// Those who are printed with another name there.
    pub renamed: Vec<PlayerId>,
}

pub fn write(scores: &Scores, snapshot: &Snapshot) -> String {
    let mut writer = Writer::new(scores.tournament.game.grid);
    writer.bytes.push(VERSION);
    Mark::of(scores).write(&mut writer);
    writer.snapshot(snapshot);
    seal(writer.bytes)
}

fn seal(mut bytes: Vec<u8>) -> String {
    // Only a whole last group can end in `-` or `_`, which a chat may leave out of a link.
    if (bytes.len() + CHECK_BYTES).is_multiple_of(3) {
        bytes.push(0);
    }
    let check = Sha256::digest(&bytes);
    bytes.extend(&check[..CHECK_BYTES]);
    format!("{LABEL}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Reads the last hand-over in a link, a message or a file, if it is for the evening of `scores`.
pub fn read(text: &str, scores: &Scores) -> Result<Received, Fault> {
    if text.len() > limits::HAND_OVER_BYTES {
        return Err(Fault::Oversized);
    }
    let (_, rest) = text.rsplit_once(LABEL).ok_or(Fault::Missing)?;
    // A mail may have broken it into lines.
    let unbroken: String = rest.split_whitespace().collect();
    let (code, bytes) = unseal(rest)
        .or_else(|| unseal(&unbroken))
        .ok_or(Fault::Damaged)?;
    let body = match bytes.split_first() {
        Some((&VERSION, body)) => body,
        Some((&version, _)) if version > VERSION => return Err(Fault::Newer),
        _ => return Err(Fault::Damaged),
    };
    let mut reader = Reader::new(body, scores.tournament.game.grid);
    let mark = Mark::read(&mut reader).ok_or(Fault::Damaged)?;
    let renamed = Mark::of(scores).compare(&mark).ok_or(Fault::OtherEvening)?;
    let snapshot = reader
        .snapshot(scores.planned_players)
        .ok_or(Fault::Damaged)?;
    Ok(Received {
        text: format!("{LABEL}{code}"),
        snapshot,
        renamed,
    })
}

/// The code that `text` starts with, and what it holds if its check is right.
fn unseal(text: &str) -> Option<(&str, Vec<u8>)> {
    let is_in_code = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let code = text.split(|c| !is_in_code(c)).next()?;
    let mut bytes = URL_SAFE_NO_PAD.decode(code).ok()?;
    let check = bytes.split_off(bytes.len().checked_sub(CHECK_BYTES)?);
    Sha256::digest(&bytes)
        .starts_with(&check)
        .then_some((code, bytes))
}

/// A hand-over with a right check and mark, and any bytes for its account.
#[cfg(any(test, feature = "fuzzing"))]
pub fn forge(scores: &Scores, snapshot: &[u8]) -> String {
    let mut writer = Writer::new(scores.tournament.game.grid);
    writer.bytes.push(VERSION);
    Mark::of(scores).write(&mut writer);
    writer.bytes.extend(snapshot);
    seal(writer.bytes)
}
