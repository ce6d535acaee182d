//! The [`World`] of the native program: the file system and the installed fonts.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use super::system_fonts::SystemFonts;
use crate::base::world::{FontFace, FontRequest, World};

/// The stack of guarded work. It is only reserved: memory is used as the stack grows.
const DEEP_STACK: usize = 128 << 20;

#[derive(Debug, Default)]
pub struct Computer {
    /// Scanned only once a font is asked for.
    system_fonts: Mutex<Option<SystemFonts>>,
}

impl World for Computer {
    fn file(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        if file.metadata()?.len() > most_bytes {
            return Err(ErrorKind::FileTooLarge.into());
        }
        // A pipe or a device reports no size, so the read is limited too.
        let mut bytes = Vec::new();
        file.take(most_bytes + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > most_bytes {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn folder(&self, path: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(path) else {
            return Vec::new();
        };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    fn fallback_font(&self, request: &FontRequest) -> Option<FontFace> {
        let mut system_fonts = self
            .system_fonts
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        system_fonts
            .get_or_insert_with(SystemFonts::scan)
            .find(self, request)
    }

    fn run_guarded(&self, time: Duration, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        let (done, finished) = mpsc::channel();
        thread::Builder::new()
            .stack_size(DEEP_STACK)
            .spawn(move || {
                work();
                _ = done.send(());
            })?;
        finished
            .recv_timeout(time)
            .map_err(|_| ErrorKind::TimedOut.into())
    }
}
