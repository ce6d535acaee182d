//! The form fields in which a person picks a side wherever a hand-over disagrees with the scores.

use data_encoding::BASE64URL_NOPAD;
use sha2::{Digest, Sha256};

use crate::game::history::{History, Snapshot};
use crate::game::merge::{Merge, Pick};
use crate::game::scores::Scores;
use crate::share::handover::history_bytes;
use crate::web::exchange::Fields;

/// Merges the snapshot into the scores, with the picks that the form has.
pub fn merge(scores: &Scores, snapshot: &Snapshot, form: &Fields) -> Merge {
    let picks = |ours: &History, theirs: &History| match form.get(&field_name(scores, ours, theirs))
    {
        "ours" => Some(Pick::Ours),
        "theirs" => Some(Pick::Theirs),
        _ => None,
    };
    Merge::of(scores, snapshot, &picks)
}

/// The field's name is a digest of both histories, so that a pick is ignored once either has
/// changed.
pub fn field_name(scores: &Scores, ours: &History, theirs: &History) -> String {
    let grid = scores.tournament.game.grid;
    let both = [history_bytes(ours, grid), history_bytes(theirs, grid)].concat();
    format!(
        "pick-{}",
        BASE64URL_NOPAD.encode(&Sha256::digest(both)[..9])
    )
}
