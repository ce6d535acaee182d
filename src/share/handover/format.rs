//! A hand-over as text. It is a stored format, and its input is not trusted.
//!
//! The text is `results=` and then the [`envelope`] in base64url. The body is the
//! kit's signature, the snapshot, and sometimes a zero byte of padding.

use data_encoding::BASE64URL_NOPAD;

use super::snapshot;
use crate::base::limits;
use crate::game::PlayerId;
use crate::game::history::Snapshot;
use crate::game::scores::{Scores, format_2};
use crate::share::codec::{Reader, Writer};
use crate::share::envelope;
use crate::share::kit_id::KitSignature;

const LABEL: &str = "results=";
pub(super) const VERSION: u8 = 2;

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
    /// The hand-over alone, without the text around it.
    pub text: String,
    pub snapshot: Snapshot,
    /// The players who have another name in the sender's kit.
    pub renamed: Vec<PlayerId>,
}

pub fn write(scores: &Scores, snapshot: &Snapshot) -> String {
    let mut writer = Writer::default();
    snapshot::write(&mut writer, snapshot, scores.tournament.game.grid);
    seal(scores, VERSION, &writer.bytes)
}

/// Wraps the bytes of a snapshot in the signature of the kit and the envelope.
pub(super) fn seal(scores: &Scores, version: u8, snapshot: &[u8]) -> String {
    let mut writer = Writer::default();
    KitSignature::of(scores).write(&mut writer);
    let mut body = writer.bytes;
    body.extend(snapshot);
    // A chat program may drop a `-` or `_` from the end of a link. Base64 can end in one only if the
    // length is a multiple of three, so that length is avoided.
    if (body.len() + envelope::OVERHEAD).is_multiple_of(3) {
        body.push(0);
    }
    format!(
        "{LABEL}{}",
        envelope::seal(&BASE64URL_NOPAD, version, &body)
    )
}

/// Reads the last hand-over in a link, a message or a file, if it is for the same kit as `scores`.
pub fn read(text: &str, scores: &Scores) -> Result<Received, Fault> {
    if text.len() > limits::HAND_OVER_BYTES {
        return Err(Fault::Oversized);
    }
    let (_, rest) = text.rsplit_once(LABEL).ok_or(Fault::Missing)?;
    // A mail program may have broken it into lines.
    let unbroken: String = rest.split_whitespace().collect();
    for candidate in [rest, &unbroken] {
        let code = leading_base64(candidate);
        match envelope::open(&BASE64URL_NOPAD, code) {
            Some((version @ 1..=VERSION, body)) => return read_body(code, version, &body, scores),
            Some((version, _)) if version > VERSION => return Err(Fault::Newer),
            _ => {}
        }
    }
    Err(Fault::Damaged)
}

fn leading_base64(text: &str) -> &str {
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let end = text.find(|c| !is_base64(c)).unwrap_or(text.len());
    &text[..end]
}

fn read_body(code: &str, version: u8, body: &[u8], scores: &Scores) -> Result<Received, Fault> {
    let reader = &mut Reader { rest: body };
    let theirs = KitSignature::read(reader).ok_or(Fault::Damaged)?;
    let renamed = KitSignature::of(scores)
        .compare(&theirs)
        .ok_or(Fault::OtherEvening)?;
    let grid = scores.tournament.game.grid;
    let dialect = snapshot::Dialect { version, grid };
    let mut snapshot =
        snapshot::read(reader, scores.planned_players, dialect).ok_or(Fault::Damaged)?;
    // Only the padding may be left.
    if !matches!(reader.rest, [] | [0]) {
        return Err(Fault::Damaged);
    }
    if version == 1 {
        format_2::migrate_snapshot(&mut snapshot, scores);
    }
    Ok(Received {
        text: format!("{LABEL}{code}"),
        snapshot,
        renamed,
    })
}
