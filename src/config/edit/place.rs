//! Where a new key goes, and how far its list is indented.

use std::ops::Range;

use super::lines::Line;
use super::meaning;
use crate::config::keys;
use crate::config::yaml::Node;

const USUAL_INDENT: &str = "  ";

/// The indentation of the file's first list, relative to its key.
pub fn list_indent(lines: &[Line]) -> String {
    let key_margin = lines.iter().find(|line| line.is_code()).map(Line::margin);
    let item = lines.iter().find(|line| line.is_item);
    let indent = item.and_then(|item| item.margin().strip_prefix(key_margin?));
    indent.unwrap_or(USUAL_INDENT).to_owned()
}

/// The line at which to insert a key: below its commented-out example, or else below the nearest
/// key before it in `keys::TOP`.
pub fn for_key(
    lines: &[Line],
    parts: &[Range<usize>],
    entries: &[(Node, Node)],
    key: &str,
) -> usize {
    let rank = keys::TOP.iter().position(|known| known.name == key);
    let up_to_key = &keys::TOP[..rank.map_or(keys::TOP.len(), |rank| rank + 1)];
    for known in up_to_key.iter().rev() {
        let is_known = |(typed, _): &(Node, Node)| meaning::is_key(typed, known.name);
        if let Some(index) = entries.iter().position(is_known) {
            return past_indented_comments(lines, parts[index].end);
        }
        if let Some(index) = example_of(known.name, lines, parts) {
            return past_indented_comments(lines, index + 1);
        }
    }
    match parts.first() {
        Some(first) => above_its_comments(lines, first.start),
        None => document(lines, parts).end,
    }
}

fn example_of(key: &str, lines: &[Line], parts: &[Range<usize>]) -> Option<usize> {
    document(lines, parts).find(|index| {
        let line = &lines[*index];
        let example = line.comment.trim_start_matches('#').split_once(':');
        line.code.is_empty()
            && example.is_some_and(|(typed, _)| keys::folded(typed) == key)
            && !parts.iter().any(|part| part.contains(index))
    })
}

/// The lines between the `---`, `...` or code fences that enclose the keys.
fn document(lines: &[Line], parts: &[Range<usize>]) -> Range<usize> {
    let is_marker = |line: &Line| line.is_marker;
    let inside = match parts.first() {
        Some(first) => first.start,
        None => lines.iter().position(is_marker).map_or(0, |at| at + 1),
    };
    let start = lines[..inside].iter().rposition(is_marker);
    let end = lines[inside..].iter().position(is_marker);
    start.map_or(0, |at| at + 1)..end.map_or(lines.len(), |at| inside + at)
}

/// Skips the comments that belong to the value above, such as a commented-out name at the end of a
/// list.
pub fn past_indented_comments(lines: &[Line], from: usize) -> usize {
    let margin = lines.iter().find(|line| line.is_code());
    let top = margin.map_or(0, |line| line.indent);
    let belongs_above = |line: &&Line| {
        let words = line.comment.trim_start_matches('#');
        let is_indented = line.indent > top || words.starts_with("  ") || words.starts_with(" - ");
        line.code.is_empty() && !line.comment.is_empty() && is_indented
    };
    from + lines[from..].iter().take_while(belongs_above).count()
}

/// Comments at the very top are about the whole file, and stay there.
fn above_its_comments(lines: &[Line], key_line: usize) -> usize {
    let is_no_comment = |line: &Line| line.comment.is_empty() || !line.code.is_empty();
    let above = lines[..key_line].iter().rposition(is_no_comment);
    above.map_or(key_line, |at| at + 1)
}
