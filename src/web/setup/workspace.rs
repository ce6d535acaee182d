//! Where the setup page keeps the evening: a folder on a computer, or a browser's memory.

mod memory;

pub use memory::MemoryWorkspace;

use std::path::Path;
use std::time::Duration;

use bytes::Bytes;

use crate::base::diagnostic::{Diagnostic, Diagnostics, Message};
use crate::base::limits;
use crate::base::world::Folder;
use crate::config::Evening;
use crate::game::Tournament;
use crate::kit::ScorerLink;
use crate::kit::plan::Plan;
use crate::kit::printed::{PrintedKit, Record};
use crate::web::scorer::log::{EventLog, OnChange};
use crate::web::scorer::{Comparison, StoredEvening};

pub trait Workspace: Send + Sync {
    /// The config's folder. Its world reads nothing outside it except what the saved config names,
    /// so it is safe for a draft to name any file.
    fn folder(&self) -> Folder;

    /// The config's name within its folder.
    fn config_name(&self) -> String;

    /// `None` if there is none yet.
    fn read_config(&self) -> Result<Option<Vec<u8>>, Diagnostic>;

    /// Writes `text` as UTF-8, atomically, and only if the file still holds `as_read`.
    fn save_config(&self, as_read: Option<&[u8]>, text: &str) -> Result<(), Diagnostic>;

    /// Stores a dropped file beside the config, and gives the name that it chose. Nothing is
    /// overwritten, and the same bytes get the same name again.
    fn keep_file(&self, kind: FileKind, bytes: &[u8]) -> Result<String, Diagnostic>;

    /// Writes a translation atomically, or deletes it if there is no `text`. `path` is from the
    /// folder's catalog.
    fn save_translation(&self, path: &Path, text: Option<&str>) -> Result<(), Diagnostic>;

    /// Where the QR code leads.
    fn scorer_link(&self, plan: &Plan, use_: LinkUse) -> Result<Option<ScorerLink>, Diagnostic>;

    /// `None` if nothing has been printed, or if the record cannot be used.
    fn printed(&self) -> Option<Record>;

    /// Adds `kit` to the record, if that can be written.
    fn record_printed(&self, kit: PrintedKit);

    /// For reading only. `None` if the scorer has never run.
    fn stored_scores(&self) -> Result<Option<Box<dyn EventLog>>, Diagnostic>;

    /// How `config` stands to the stored evening and to the printed kit.
    fn compare(&self, config: &Evening) -> Result<Comparison, Diagnostic> {
        // Where no scorer is served there is no evening, and so the time does not matter.
        Ok(Comparison::of(None, config, None, 0))
    }

    /// Warnings about the files, to be shown before printing.
    fn warnings(&self) -> Diagnostics {
        Diagnostics::default()
    }

    /// `None` where no scorer can be served, as in a browser.
    fn scorer(&self) -> Option<&dyn ScorerControl> {
        None
    }

    /// `None` where the host has a folder of their own to put files in.
    fn browser(&self) -> Option<&dyn Browser> {
        None
    }
}

/// A workspace in a browser's memory, where every file is added and removed through the page.
pub trait Browser {
    /// The address of the site's folder. `None` in the single file.
    fn site(&self) -> Option<&str>;

    /// Adds or replaces a file.
    fn store(&self, path: &Path, bytes: Bytes);

    /// The record of what was printed is always kept.
    fn keep_only(&self, is_wanted: &dyn Fn(&Path) -> bool);
}

#[derive(Clone, Copy, PartialEq)]
pub enum LinkUse {
    /// Writes nothing.
    Preview,
    /// Stores the key that the preview showed, if there is none yet or another party needs a new one.
    Print,
}

/// Starts and stops the scorer, for the config as it is saved.
pub trait ScorerControl {
    /// A running scorer is stopped first, unless the config or the scores would prevent the start.
    fn start(
        &self,
        reach: Reach,
        earlier: EarlierScores,
        paper: PaperCheck,
    ) -> Result<(), Diagnostics>;

    /// The evenings that have been played, from the oldest.
    fn evenings(&self, config: &Tournament) -> Vec<ListedEvening>;

    fn evening(&self, number: u32, config: &Tournament) -> Result<StoredEvening, Diagnostic>;

    fn stop(&self);

    /// `None` unless it is running.
    fn status(&self) -> Option<ScorerStatus>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    ThisComputer,
    Phones,
}

/// What becomes of the scores that are stored.
#[derive(Clone, Copy, PartialEq)]
pub enum EarlierScores {
    /// Play continues from them, provided that the config is the same.
    Resume,
    /// They are carried over to a changed config, where they still fit.
    Keep,
    /// Their file is renamed, and the evening starts afresh.
    SetAside,
}

impl EarlierScores {
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub fn on_change(self) -> OnChange {
        match self {
            Self::Keep => OnChange::Keep,
            Self::Resume | Self::SetAside => OnChange::Stop,
        }
    }
}

/// What to do if a new evening is not the one that was printed.
#[derive(Clone, Copy, PartialEq)]
pub enum PaperCheck {
    Stop,
    Ignore,
}

pub struct ListedEvening {
    pub number: u32,
    /// Whether it is the one that the scorer keeps, and has not been set aside.
    pub is_current: bool,
    /// The local time of its first entry, such as `2027-01-15 19:04`.
    pub played: Option<String>,
    pub stored: Result<StoredEvening, Diagnostic>,
}

impl ListedEvening {
    pub fn unreadable(error: &Diagnostic) -> Diagnostic {
        let message = Message::new("evening-not-listed").with("cause", error.cause().clone());
        message.warning()
    }
}

pub struct ScorerStatus {
    /// The scorer's URL, with its key and this computer's current IP address.
    pub address: String,
    pub reach: Reach,
    /// How many other devices have opened it.
    pub phones: usize,
    pub running_for: Duration,
    /// Whether the config has been saved again since it was started.
    pub is_outdated: bool,
    /// Warnings about the running scorer.
    pub warnings: Diagnostics,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Logo,
    Font,
}

impl FileKind {
    pub fn most_bytes(self) -> u64 {
        match self {
            Self::Logo => limits::IMAGE_BYTES,
            Self::Font => limits::FONT_BYTES,
        }
    }

    /// `logo.png`, `logo-2.png` and so on. The ending follows from the bytes, and those of any
    /// other kind of file are refused.
    pub fn names(self, bytes: &[u8]) -> Result<impl Iterator<Item = String> + use<>, Diagnostic> {
        if bytes.len() as u64 > self.most_bytes() {
            let megabytes = self.most_bytes() / 1_000_000;
            let message = Message::new("dropped-too-large").with("megabytes", megabytes);
            return Err(message.error());
        }
        let (stem, ending) = match (self, bytes) {
            (Self::Logo, [0x89, b'P', b'N', b'G', ..]) => ("logo", "png"),
            (Self::Logo, [0xff, 0xd8, 0xff, ..]) => ("logo", "jpg"),
            (Self::Logo, _) => return Err(Message::new("dropped-no-picture").error()),
            (Self::Font, [0, 1, 0, 0, ..] | [b't', b'r', b'u', b'e', ..]) => ("font", "ttf"),
            (Self::Font, [b'O', b'T', b'T', b'O', ..]) => ("font", "otf"),
            (Self::Font, [b't', b't', b'c', b'f', ..]) => ("font", "ttc"),
            (Self::Font, _) => return Err(Message::new("dropped-no-font").error()),
        };
        Ok((1..=limits::DROPPED_FILES).map(move |number| match number {
            1 => format!("{stem}.{ending}"),
            _ => format!("{stem}-{number}.{ending}"),
        }))
    }
}

/// For when all of [`FileKind::names`] are taken.
pub fn no_free_name() -> Diagnostic {
    let message = Message::new("dropped-too-many").with("most", limits::DROPPED_FILES);
    message.error()
}

pub fn changed_meanwhile(config_name: &str) -> Diagnostic {
    let message = Message::new("config-changed-meanwhile").with("file", config_name);
    message.error().in_file(config_name)
}
