//! The functions that the modules import from the page. `frontend/site/worker.js` implements them.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Starts a time limit. Returns false if this same call has already run out of time once.
    pub safe fn start_guard(milliseconds: u32) -> bool;
    pub safe fn end_guard();

    // These two only read the text that they are given.
    safe fn panicked(text: *const u8, bytes: usize);
    /// Downloads the file if the page does not have it yet, and returns its size in bytes.
    safe fn load_file(name: *const u8, bytes: usize) -> usize;

    /// Writes the file that was last loaded to `destination`.
    fn copy_file(destination: *mut u8);
}

pub fn report_panic(text: &str) {
    panicked(text.as_ptr(), text.len());
}

/// One of the site's fonts or translations. Blocks until it is here, or else the page aborts the
/// whole call.
pub fn file(name: &str) -> Vec<u8> {
    let mut bytes = vec![0; load_file(name.as_ptr(), name.len())];
    // SAFETY: the page writes exactly as many bytes as `load_file` has just returned.
    unsafe { copy_file(bytes.as_mut_ptr()) };
    bytes
}

/// The name is as in `scripts/site/languages.js`.
pub fn translation(tag: &str) -> String {
    String::from_utf8_lossy(&file(&format!("language-{tag}"))).into_owned()
}
