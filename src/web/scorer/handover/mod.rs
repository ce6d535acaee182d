//! Results from one scorer to another, as a code, a link or a file. `game::merge` has the rules.

mod taking;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

pub use taking::Reply;

use super::entries::Refusal;
use crate::game::history::{Account, Story};
use crate::game::merge::{Merge, Pick};
use crate::game::scores::{Event, Scores};
use crate::share::handover::{bytes, read};
use crate::web::exchange::Fields;

/// The action that stores a hand-over.
pub const TAKE_IN: &str = "take-in";
pub const TAKE_BACK: &str = "take-back";
/// The form's field that has the hand-over.
pub const FIELD: &str = "text";

/// What the account would do to the scores, with the picks that the form has.
pub fn merge(scores: &Scores, account: &Account, form: &Fields) -> Merge {
    let picks = |ours: &Story, theirs: &Story| match form.get(&pick_field(scores, ours, theirs)) {
        "ours" => Some(Pick::Ours),
        "theirs" => Some(Pick::Theirs),
        _ => None,
    };
    Merge::of(scores, account, &picks)
}

/// Named after both stories, so that a pick counts for nothing once either has changed.
pub fn pick_field(scores: &Scores, ours: &Story, theirs: &Story) -> String {
    let mut writer = bytes::Writer::new(scores.tournament.game.grid);
    writer.story(ours);
    writer.story(theirs);
    format!(
        "pick-{}",
        URL_SAFE_NO_PAD.encode(&Sha256::digest(writer.bytes)[..9])
    )
}

/// What a confirmed hand-over stores.
pub fn event(scores: &Scores, form: &Fields) -> Result<Event, Refusal> {
    let received = read(form.get(FIELD), scores).map_err(|_| Refusal::Form)?;
    let merge = merge(scores, &received.account, form);
    if !merge.is_settled() || !merge.changes_anything() {
        return Err(Refusal::Conflict);
    }
    Ok(merge.event())
}
