//! The functions that the modules import from the page. `frontend/site/worker.js` implements them.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Starts a time limit. Returns false if this same call has already run out of time once.
    pub safe fn start_guard(milliseconds: u32) -> bool;
    pub safe fn end_guard();

    // These two only read the text that they are given.
    safe fn panicked(text: *const u8, bytes: usize);
    /// Downloads the font if the page does not have it yet, and returns its size in bytes.
    safe fn load_font(name: *const u8, bytes: usize) -> usize;

    /// Writes the font that was last loaded to `destination`.
    fn copy_font(destination: *mut u8);
}

pub fn report_panic(text: &str) {
    panicked(text.as_ptr(), text.len());
}

/// Blocks until the font is here. If it cannot be downloaded, the page aborts the whole call.
pub fn font(name: &str) -> Vec<u8> {
    let mut bytes = vec![0; load_font(name.as_ptr(), name.len())];
    // SAFETY: the page writes exactly as many bytes as `load_font` has just returned.
    unsafe { copy_font(bytes.as_mut_ptr()) };
    bytes
}
