//! The [`World`] of a browser: files in memory, and fonts and time limits from the page.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::page;
use crate::base::memory::MemoryWorld;
use crate::base::world::{BuiltInFont, FontFace, FontRequest, World};

#[derive(Debug)]
struct BrowserWorld(MemoryWorld);

pub fn with_files(files: MemoryWorld) -> Arc<dyn World> {
    Arc::new(BrowserWorld(files))
}

impl World for BrowserWorld {
    fn file(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.0.file(path, most_bytes)
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.exists(path)
    }

    fn folder(&self, path: &Path) -> Vec<PathBuf> {
        self.0.folder(path)
    }

    fn built_in_font(&self, font: BuiltInFont) -> &'static [u8] {
        // The names are those in `scripts/site/fonts.js`.
        let name = match font {
            BuiltInFont::Serif => "serif",
            BuiltInFont::SerifBold => "serif-bold",
            BuiltInFont::SerifItalic => "serif-italic",
            BuiltInFont::SerifBoldItalic => "serif-bold-italic",
            BuiltInFont::Mono => "mono",
            BuiltInFont::MonoBold => "mono-bold",
            BuiltInFont::Sans => "sans",
            BuiltInFont::SansBold => "sans-bold",
        };
        // Each font is asked for once, and used for as long as the worker lives.
        page::file(name).leak()
    }

    /// A page cannot read the system's fonts.
    fn fallback_font(&self, _: &FontRequest) -> Option<FontFace> {
        None
    }

    /// If `work` runs out of time or stack, the page terminates the worker and repeats the call in
    /// a new one. There, `work` is skipped and reported as timed out.
    fn run_guarded(&self, time: Duration, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        if !page::start_guard(u32::try_from(time.as_millis()).unwrap_or(u32::MAX)) {
            return Err(ErrorKind::TimedOut.into());
        }
        work();
        page::end_guard();
        Ok(())
    }
}
