//! File descriptors, which the connections share with the score database.

use std::fs::File;
use std::io;

/// Descriptors that connections may not use: for the database's journal, fonts, mDNS and the
/// runtime.
pub const RESERVE: usize = 48;
/// The limit to ask for. Each browser opens up to six connections.
const WANTED: u64 = 4096;
/// macOS's default, which is the lowest in common use.
const ASSUMED: u64 = 256;
/// `EMFILE` on Unix, and `WSAEMFILE` on Windows.
const USED_UP: i32 = if cfg!(windows) { 10024 } else { 24 };

/// Raises the soft limit on open files, and returns how many connections it allows.
pub fn claim_for_connections() -> usize {
    let limit = rlimit::increase_nofile_limit(WANTED).unwrap_or(ASSUMED);
    (limit.min(WANTED) as usize).saturating_sub(RESERVE)
}

pub fn are_used_up(error: &io::Error) -> bool {
    error.raw_os_error() == Some(USED_UP)
}

/// Tests for exhaustion directly, for when a library does not say why it could not open a file.
pub fn are_used_up_now() -> bool {
    File::open(".").is_err_and(|error| are_used_up(&error))
}
