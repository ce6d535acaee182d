//! The file that holds the scorer's key. It is made once, since printed codes must go on working.

use std::path::Path;

use super::Computer;
use super::writing::{Readers, Staged};
use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::{decoding, limits, world};
use crate::web::scorer::Key;

pub fn random() -> Result<Key, Diagnostic> {
    let mut random = [0; Key::LENGTH];
    getrandom::fill(&mut random).map_err(|error| {
        let message = Message::new("key-not-made").with("cause", error.to_string());
        message.error()
    })?;
    Ok(Key::from_bytes(random))
}

pub fn read_or_create(path: &Path) -> Result<Key, Diagnostic> {
    read_or_store(path, &random()?)
}

/// `new_key` is stored only if there is none yet.
pub fn read_or_store(path: &Path, new_key: &Key) -> Result<Key, Diagnostic> {
    if !path.exists() {
        let line = format!("{new_key}\n");
        // If another run gets there first, its key is the one that both use.
        Staged::write(path, line.as_bytes(), Readers::Owner)?.create()?;
    }
    read(path)
}

/// Call this before [`read_or_create`]. If there are scores but no key file, the key has been lost.
pub fn warning_if_lost(path: &Path, scores: &Path) -> Option<Diagnostic> {
    if path.exists() || !scores.exists() {
        return None;
    }
    let message = Message::new("key-file-lost")
        .with("file", path.display().to_string())
        .with("scores", scores.display().to_string());
    Some(message.warning().in_file(path.display()))
}

/// The stored key, or else a placeholder, for a kit that is laid out but not written.
pub fn read_or_stand_in(path: &Path) -> Result<Key, Diagnostic> {
    if path.exists() {
        read(path)
    } else {
        Ok(Key::from_bytes([0; Key::LENGTH]))
    }
}

pub fn read(path: &Path) -> Result<Key, Diagnostic> {
    let bytes = world::read_bytes(&Computer::default(), path, limits::INPUT_BYTES)?;
    let text = decoding::decode("key", &bytes).unwrap_or_default();
    Key::parse(text.trim()).ok_or_else(|| {
        let message = Message::new("key-file-invalid").with("file", path.display().to_string());
        message.error().in_file(path.display())
    })
}
