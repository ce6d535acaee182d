//! Prepares a template so that minijinja does not swallow any of the host's text. That would happen
//! at a `{#` that is not a comment, and at a tag that ends a line of text.

use std::sync::Arc;

use super::traced::Traced;
use super::warnings::Warnings;
use crate::base::diagnostic::{Argument, Message, Source, Warned};

const COMMENT_START: &str = "{#";
const COMMENT_END: &str = "#}";
/// On their own, these only begin an item or a heading, whose text may follow on the next line.
const LINE_MARKERS: &str = "-+*#.)0123456789";

/// minijinja drops the line feed after a block tag or a comment. That suits a line of tags alone, so
/// a line of text gets a second one.
pub fn prepare(template: &Arc<Source>) -> Warned<Traced> {
    let text = &template.text;
    let mut prepared = Traced::empty(template);
    let mut warnings = Warnings::default();
    let mut line_has_text = false;
    let last_comment_end = text.rfind(COMMENT_END).unwrap_or(0);
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        if let Some(anchor) = anchor(rest) {
            warnings.add(&template.span(start..start + anchor.len()), || {
                Message::new("anchor-left-out").with("text", Argument::quoted(anchor))
            });
            start += anchor.len();
            continue;
        }
        if rest.starts_with(COMMENT_START) && last_comment_end < start + COMMENT_START.len() {
            let opening = template.span(start..start + COMMENT_START.len());
            warnings.add(&opening, || {
                Message::new("comment-not-closed").with("end", COMMENT_END)
            });
            start = opening.range.end;
            continue;
        }
        let Some(tag) = tag(rest) else {
            let is_text = !first.is_whitespace() && !LINE_MARKERS.contains(first);
            line_has_text = first != '\n' && (line_has_text || is_text);
            prepared.push_typed(start..start + first.len_utf8());
            start += first.len_utf8();
            continue;
        };
        let end = start + tag.len();
        prepared.push_typed(start..end);
        if runs_into_another(tag) {
            warnings.add(&template.span(start..end), || {
                Message::new("comment-runs-on")
                    .with("line", template.span(end..end).line())
                    .with("end", COMMENT_END)
            });
        }
        line_has_text |= tag.starts_with("{{") || is_raw_start(tag);
        if line_has_text && drops_line_feed(tag) && text[end..].starts_with('\n') {
            prepared.push_typed(end..end + 1);
            prepared.push_line_feed(end);
            line_has_text = false;
            start = end + 1;
        } else {
            start = end;
        }
    }
    Warned::new(prepared, warnings)
}

/// The tag that `rest` starts with. One that is not closed takes it all, and a raw block is one tag.
fn tag(rest: &str) -> Option<&str> {
    let closing = match rest.get(..2)? {
        "{{" => "}}",
        "{%" => "%}",
        COMMENT_START => COMMENT_END,
        _ => return None,
    };
    let mut from = 2;
    if is_raw_start(rest) {
        from = rest.find("endraw").unwrap_or(rest.len());
    }
    match rest[from..].find(closing) {
        Some(offset) => Some(&rest[..from + offset + closing.len()]),
        None => Some(rest),
    }
}

fn is_raw_start(rest: &str) -> bool {
    let inside = rest.strip_prefix("{%").unwrap_or_default();
    inside
        .trim_start_matches(['-', '+', ' '])
        .starts_with("raw")
}

/// Whether minijinja drops the line feed after `tag`. With a `-` or `+` before the tag's end, the
/// host has chosen what happens.
fn drops_line_feed(tag: &str) -> bool {
    let inside = tag.strip_suffix("%}").or(tag.strip_suffix(COMMENT_END));
    inside.is_some_and(|inside| !inside.ends_with(['-', '+']))
}

/// The `{#prizes}` that `rest` starts with, which names a heading in other kinds of Markdown. It is
/// told from a comment by having no `#}` of its own.
fn anchor(rest: &str) -> Option<&str> {
    let inside = rest.strip_prefix(COMMENT_START)?;
    let end = inside.find(['{', '}', '\n'])?;
    if !inside[end..].starts_with('}') {
        return None;
    }
    let before_next = inside.split(COMMENT_START).next().unwrap_or_default();
    if before_next.contains(COMMENT_END) {
        return None;
    }
    Some(&rest[..COMMENT_START.len() + end + 1])
}

/// Whether this is a comment that was left open, and ends only where a later one does.
fn runs_into_another(tag: &str) -> bool {
    let opened = tag.strip_prefix(COMMENT_START).unwrap_or_default();
    let inside = opened.strip_suffix(COMMENT_END).unwrap_or_default();
    let mut openings = inside.match_indices(COMMENT_START);
    openings.any(|(start, _)| anchor(&inside[start..]).is_none())
}
