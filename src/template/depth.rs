//! Limits on a host's template that minijinja does not enforce.

use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, Message, Source};
use crate::base::limits;

/// The length of the `{{` or `{%` that opens a tag.
const OPENING_BYTES: usize = 2;

/// minijinja limits nesting, but recurses freely along a chain such as `1 + 1 + 1` or of `elif`s.
pub fn check_depth(template: &Arc<Source>) -> Result<(), Diagnostic> {
    let text = &template.text;
    let Some(start) = first_long_tag(text).or_else(|| first_excess_branch(text)) else {
        return Ok(());
    };
    let fault = Message::new("template-tag-too-long")
        .with("bytes", limits::TAG_BYTES.to_string())
        .with("branches", limits::TEMPLATE_BRANCHES);
    Err(fault
        .error()
        .at(&template.span(start..start + OPENING_BYTES)))
}

fn first_long_tag(text: &str) -> Option<usize> {
    for (start, _) in text.match_indices('{') {
        let opens_tag = text[start + 1..].starts_with(['{', '%']);
        if opens_tag && !closes_in_time(&text.as_bytes()[start + OPENING_BYTES..]) {
            return Some(start);
        }
    }
    None
}

fn first_excess_branch(text: &str) -> Option<usize> {
    let (start, _) = text.match_indices("elif").nth(limits::TEMPLATE_BRANCHES)?;
    Some(start)
}

/// `rest` is all of the template after a tag's opening.
fn closes_in_time(rest: &[u8]) -> bool {
    if rest.len() <= limits::TAG_BYTES {
        return true;
    }
    let mut bytes = rest[..limits::TAG_BYTES].iter().copied();
    let mut open_braces = 0;
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' | b'\'' => skip_string(&mut bytes, byte),
            b'{' => open_braces += 1,
            b'}' if open_braces == 0 => return true,
            b'}' => open_braces -= 1,
            _ => {}
        }
    }
    false
}

fn skip_string(bytes: &mut impl Iterator<Item = u8>, quote: u8) {
    while let Some(byte) = bytes.next() {
        if byte == quote {
            return;
        }
        if byte == b'\\' {
            bytes.next();
        }
    }
}
