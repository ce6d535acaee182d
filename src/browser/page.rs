//! What the modules ask of the page. `frontend/site/worker.js` answers.

use std::io::{self, ErrorKind};
use std::time::Duration;

// These only read the bytes that they are pointed to. `fetch_part` also puts back constants that
// were blanked after linking, as the compiler knew them.
#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn panicked(text: *const u8, bytes: usize);
    /// False if the page has ended this same call once already.
    safe fn start_guard(milliseconds: u32) -> bool;
    safe fn end_guard();
    safe fn fetch_part(name: *const u8, bytes: usize);
}

pub(super) fn report_panic(text: &str) {
    panicked(text.as_ptr(), text.len());
}

/// If `work` overruns its time or the stack, the page ends the worker and makes the call again in a
/// new one. There, `work` is not run at all.
pub fn run_guarded(time: Duration, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    if !start_guard(u32::try_from(time.as_millis()).unwrap_or(u32::MAX)) {
        return Err(ErrorKind::TimedOut.into());
    }
    work();
    end_guard();
    Ok(())
}

/// Waits until the part is in place. If it cannot be had, the call ends here.
pub fn fetch(name: &str) {
    fetch_part(name.as_ptr(), name.len());
}
