//! Changes one message in a host's file, and leaves every other line as it is.

use std::ops::Range;

use crate::i18n::locale_file::{Definition, LocaleFile};
use crate::i18n::reference;
use crate::i18n::review::source_text::{is_programs_own, is_quote};

/// A message in Fluent, with the comments that the program keeps above it.
pub struct Written {
    /// The comment with the text that it was translated or reworded from.
    pub quote: Option<String>,
    /// What a further comment says of how it stands to that text.
    pub mark: Option<&'static str>,
    pub fluent: String,
}

/// The file's text with the message replaced where it stands, or else added at the end.
pub fn with_message(file: &LocaleFile, id: &str, written: &Written) -> String {
    let text = &file.source.text;
    let old = file.message(id);
    let old_comment = old.map(Definition::comment).unwrap_or_default();
    let mut lines = Vec::new();
    for line in by_hand(&old_comment) {
        lines.push(format!("# {line}").trim_end().to_owned());
    }
    if old.is_none() || old_comment.iter().any(|line| is_quote(line)) {
        lines.extend(written.quote.clone());
    }
    if let Some(mark) = written.mark {
        lines.push(format!("# {mark}"));
    }
    lines.push(written.fluent.clone());
    let new = lines.join("\n");

    match old {
        Some(old) => {
            let mut text = text.clone();
            text.replace_range(range_of(old), &new);
            text
        }
        None if text.trim().is_empty() => new + "\n",
        None => format!("{}\n\n{new}\n", text.trim_end_matches('\n')),
    }
}

/// The file's text without its own wording of a message. Where the message has a comment by hand,
/// or the file lists most messages, it stays in its place and gets the `original` wording.
pub fn without_message(file: &LocaleFile, id: &str, original: Option<&Written>) -> String {
    let Some(old) = file.message(id) else {
        return file.source.text.clone();
    };
    let lists_most = file.messages().count() * 2 > reference::file().messages().count();
    if let Some(original) = original
        && (lists_most || !by_hand(&old.comment()).is_empty())
    {
        return with_message(file, id, original);
    }
    let range = range_of(old);
    let (before, after) = (
        &file.source.text[..range.start],
        &file.source.text[range.end..],
    );
    let after = after
        .split_once('\n')
        .map_or("", |(_, next_lines)| next_lines);
    // The blank line that parted it from its neighbour goes too.
    if before.is_empty() || before.ends_with("\n\n") {
        match after.strip_prefix('\n') {
            Some(after) => return format!("{before}{after}"),
            None if after.is_empty() => return before.strip_suffix('\n').unwrap_or("").to_owned(),
            None => {}
        }
    }
    format!("{before}{after}")
}

fn by_hand<'a>(comment: &[&'a str]) -> Vec<&'a str> {
    let mut lines = comment.to_vec();
    lines.retain(|line| !is_programs_own(line));
    lines
}

/// From its first line of comment to the end of its text.
fn range_of(message: Definition) -> Range<usize> {
    let id = message.start();
    let lines_above = message.file.source.text[..id].split_inclusive('\n').rev();
    let comment: usize = lines_above
        .take(message.comment().len())
        .map(str::len)
        .sum();
    id - comment..id + message.written().len()
}
