//! A line that counts pages, shown on a terminal once a build has taken a second.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::locale;
use crate::base::diagnostic::{HostLanguage, Message};

const PATIENCE: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Progress {
    laid_out: AtomicUsize,
    written: AtomicUsize,
}

impl Progress {
    pub fn during<T>(work: impl FnOnce(&Self) -> T) -> T {
        let progress = &Self::default();
        thread::scope(|scope| {
            let (_working, finished) = mpsc::channel();
            if io::stderr().is_terminal() {
                scope
                    .spawn(move || progress.show(&finished, locale::language(), &mut io::stderr()));
            }
            work(progress)
        })
    }

    pub fn add_laid_out(&self, pages: usize) {
        self.laid_out.fetch_add(pages, Ordering::Relaxed);
    }

    pub fn add_written_page(&self) {
        self.written.fetch_add(1, Ordering::Relaxed);
    }

    fn line(&self) -> Message {
        let written = self.written.load(Ordering::Relaxed);
        match self.laid_out.load(Ordering::Relaxed) {
            0 => Message::new("progress-laying-out"),
            pages => Message::new("progress-writing")
                .with("page", written)
                .with("pages", pages),
        }
    }

    /// Runs until the sender is dropped, and leaves the line blank.
    fn show(&self, finished: &Receiver<()>, language: HostLanguage, terminal: &mut impl Write) {
        let (mut wait, mut width) = (PATIENCE, 0);
        while finished.recv_timeout(wait) != Err(RecvTimeoutError::Disconnected) {
            let line = language.say(&self.line());
            _ = write!(terminal, "\r{line:width$}");
            wait = REFRESH;
            width = width.max(line.chars().count());
        }
        if width > 0 {
            _ = write!(terminal, "\r{:width$}\r", "");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(ticks: usize) -> String {
        let (progress, (working, finished), mut terminal) =
            (Progress::default(), mpsc::channel(), Vec::new());
        progress.add_laid_out(500);
        for _ in 0..32 {
            progress.add_written_page();
        }
        for _ in 0..ticks {
            working.send(()).unwrap();
        }
        drop(working);
        progress.show(&finished, HostLanguage::English, &mut terminal);
        String::from_utf8(terminal).unwrap()
    }

    #[test]
    fn a_quick_build_shows_nothing_and_a_slow_one_clears_its_line() {
        assert_eq!(shown(0), "");
        assert_eq!(
            shown(1),
            format!("\rWriting page 32 of 500 ...\r{:26}\r", "")
        );
    }
}
