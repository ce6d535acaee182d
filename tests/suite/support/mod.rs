//! What the tests share. It uses the binary and other people's readers, never the library.

mod folder;
pub mod locales;
mod pdf;
#[path = "../../../src/base/seeded.rs"]
mod seeded;
mod server;
mod setup;
mod tidiness;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub use folder::{Folder, Run};
pub use pdf::{Page, Pdf, TextRun};
pub use seeded::seeded;
pub use server::{Client, Reply, Server};
pub use setup::{Setup, SetupPage};

pub const ANNA_TO_DAN: &str = "players: [Anna, Bo, Cia, Dan]\n";

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn project_text(path: &str) -> String {
    std::fs::read_to_string(in_project(path)).unwrap()
}

pub fn cases(file: &str) -> serde_json::Value {
    serde_json::from_str(&project_text(&format!("tests/cases/{file}"))).unwrap()
}

/// Waits for something that another process does. The limit only ends a test that would hang.
#[track_caller]
pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    const TRIES: usize = 1200;
    const PAUSE: Duration = Duration::from_millis(50);
    for _ in 0..TRIES {
        if is_so() {
            return;
        }
        std::thread::sleep(PAUSE);
    }
    panic!("waited in vain for {what}");
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &[&str]) {
    for piece in wanted {
        assert!(text.contains(piece), "no {piece:?} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, unwanted: &[&str]) {
    for piece in unwanted {
        assert!(!text.contains(piece), "{piece:?} is in:\n{text}");
    }
}

pub fn with_single_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
