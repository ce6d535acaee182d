//! What is compiled in of a language's file. `build.rs` uses this too.

/// Comments are over half of a translation, and are emptied. Each line keeps its number.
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
