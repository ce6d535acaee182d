//! The trait through which everything else reaches files, fonts and threads. With one
//! implementation for a computer and one for a browser, the same code runs in both.

mod built_in_font;

pub use built_in_font::BuiltInFont;

use std::fmt::{self, Debug};
use std::io::{self, ErrorKind};
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::language::Language;
use crate::base::{decoding, limits};

pub trait World: Debug + Send + Sync + RefUnwindSafe {
    /// A file of more than `most_bytes` gives [`ErrorKind::FileTooLarge`], and is not read.
    fn file(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;

    fn exists(&self, path: &Path) -> bool;

    /// The paths of a folder's entries. Empty if the folder cannot be read.
    fn folder(&self, path: &Path) -> Vec<PathBuf>;

    /// The bytes of a font that comes with the program. Every world must give the same bytes, as
    /// they are asked for once and then shared by the whole process.
    fn built_in_font(&self, font: BuiltInFont) -> &'static [u8] {
        font.compiled_in()
    }

    /// A font for characters that neither the built-in fonts nor the config's fonts have.
    fn fallback_font(&self, request: &FontRequest) -> Option<FontFace>;

    /// Runs a user's template, which may loop or recurse without end. A world that is able to gives
    /// it a deep stack, and abandons it after `time`.
    fn run_guarded(&self, _time: Duration, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        work();
        Ok(())
    }
}

pub type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// One face of a font file. The same file always comes as the same `data`.
#[derive(Clone)]
pub struct FontFace {
    pub data: FontData,
    pub index: u32,
}

#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub struct FontRequest<'a> {
    /// The characters that are to be drawn together.
    pub cluster: &'a str,
    pub weight: u16,
    pub language: &'a Language,
    /// Whether a face, given as its file's bytes and its index there, can print the cluster.
    pub is_usable: &'a dyn Fn(&[u8], u32) -> bool,
}

/// The folder that a config is in, and where its name list, fonts, `locales` and `templates` are.
#[derive(Clone, Debug)]
pub struct Folder {
    pub world: Arc<dyn World>,
    /// `None` for a config that was read from memory, and so can name no other file.
    pub path: Option<PathBuf>,
}

/// The cause of an [`io::Error`] for a file that a world refuses to open.
#[derive(Debug)]
pub struct OutOfBounds;

impl fmt::Display for OutOfBounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("out of bounds")
    }
}

impl std::error::Error for OutOfBounds {}

pub fn read_bytes(world: &dyn World, path: &Path, most_bytes: u64) -> Result<Vec<u8>, Diagnostic> {
    world.file(path, most_bytes).map_err(|error| {
        let name = path.display().to_string();
        let message = match error.kind() {
            ErrorKind::FileTooLarge => return decoding::too_large(&name, most_bytes),
            _ if error
                .get_ref()
                .is_some_and(|cause| cause.is::<OutOfBounds>()) =>
            {
                Message::new("file-out-of-bounds")
            }
            ErrorKind::NotFound => Message::new("file-not-found"),
            ErrorKind::IsADirectory => Message::new("file-is-folder"),
            _ => Message::new("file-unreadable").with("cause", &error),
        };
        message.with("file", name.as_str()).error().in_file(name)
    })
}

pub fn read_text(world: &dyn World, path: &Path) -> Result<String, Diagnostic> {
    let bytes = read_bytes(world, path, limits::INPUT_BYTES)?;
    decoding::decode(&path.display().to_string(), &bytes)
}
