//! Strips a built-in translation before it is compiled in. `build.rs` uses this too, and
//! `scripts/site/languages.js` does the same for the site.

/// Empties the comments, which are over half of a translation. Line numbers stay the same.
pub fn text(tag: &str, file: &str) -> String {
    // The English comments declare the variables, and go into every new translation.
    let keeps_comments = tag == "en";
    let mut shipped = String::new();
    for line in file.lines() {
        let is_needed = keeps_comments || !line.starts_with('#') || line.trim_end() == "# same";
        shipped += if is_needed { line } else { "#" };
        shipped.push('\n');
    }
    shipped
}
