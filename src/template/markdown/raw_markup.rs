//! Tells markup that had no effect from the punctuation of ordinary text.

use crate::base::diagnostic::{Argument, Message};

/// Some markup, and the id of the warning for its kind.
type Sign<'a> = (&'a str, &'static str);

/// Signs that are markup anywhere on a line.
const SIGNS: &[Sign] = &[
    ("~~", "raw-struck-out"),
    ("<s>", "raw-struck-out"),
    ("<del>", "raw-struck-out"),
    ("<strike>", "raw-struck-out"),
    ("</s>", "raw-struck-out"),
    ("</del>", "raw-struck-out"),
    ("</strike>", "raw-struck-out"),
    ("[^", "raw-footnote"),
    ("^[", "raw-footnote"),
    ("**", "raw-emphasis"),
    ("`", "raw-markup"),
    ("](", "raw-markup"),
    ("][", "raw-markup"),
    ("[!", "raw-markup"),
    ("![", "raw-markup"),
    ("<!", "raw-markup"),
    ("-->", "raw-markup"),
    ("{{", "raw-markup"),
    ("}}", "raw-markup"),
    ("%}", "raw-markup"),
    ("#}", "raw-markup"),
    ("{.", "raw-markup"),
    ("{:", "raw-markup"),
];

/// Signs that are markup only at the start of a line's printed text.
const OPENING_SIGNS: &[Sign] = &[
    ("[ ]", "raw-task-box"),
    ("[x]", "raw-task-box"),
    ("[X]", "raw-task-box"),
    ("|", "raw-table"),
    ("##", "raw-line-start"),
    ("# ", "raw-line-start"),
    ("- ", "raw-line-start"),
    ("> ", "raw-line-start"),
    (":::", "raw-markup"),
];

/// The longest name of an entity in HTML.
const ENTITY_BYTES: usize = 32;

/// The markup that the `rest` of a line starts with. `is_first` says that nothing `before` it is
/// printed.
pub fn at<'a>(before: &str, rest: &'a str, is_first: bool) -> Option<Sign<'a>> {
    if !rest.starts_with(|c: char| c.is_ascii_punctuation()) || before.ends_with('\\') {
        return None;
    }
    let mut found = listed(SIGNS, rest).or_else(|| by_shape(before, rest));
    if is_first {
        found = found.or_else(|| opening(rest));
    }
    found
}

pub fn fault((sign, id): Sign) -> Message {
    Message::new(id).with("text", Argument::quoted(sign.trim_end()))
}

fn listed(signs: &[Sign<'static>], rest: &str) -> Option<Sign<'static>> {
    let mut signs = signs.iter().copied();
    signs.find(|(sign, _)| rest.starts_with(sign))
}

fn opening(rest: &str) -> Option<Sign<'_>> {
    let after_marker = rest.strip_prefix(['#', '-']).unwrap_or_default();
    if after_marker.starts_with(char::is_alphabetic) {
        return Some((&rest[..1], "raw-line-start"));
    }
    listed(OPENING_SIGNS, rest)
}

/// `rest` starts with a character of one byte.
fn by_shape<'a>(before: &str, rest: &'a str) -> Option<Sign<'a>> {
    let (mark, after) = rest.split_at(1);
    let follows_word = before.ends_with(char::is_alphanumeric);
    let starts_word = after.starts_with(char::is_alphabetic);
    match mark {
        // Not 3*4, 3 * 4 or file_name, nor ____ to write on.
        "*" if follows_word != after.starts_with(char::is_alphanumeric) => {
            Some((mark, "raw-emphasis"))
        }
        "_" if !follows_word && !before.ends_with('_') => {
            let word = after.strip_prefix('_').unwrap_or(after);
            let opens = word.starts_with(char::is_alphabetic);
            opens.then_some((mark, "raw-emphasis"))
        }
        "=" if !follows_word => {
            let word = after.strip_prefix('=')?;
            let opens = word.starts_with(char::is_alphabetic);
            opens.then_some(("==", "raw-markup"))
        }
        "<" if starts_word || after.starts_with('/') => {
            let tag = after.split('<').next().unwrap_or_default();
            let end = tag.find('>').map_or(1, |offset| offset + 2);
            Some((&rest[..end], "raw-html"))
        }
        "&" => {
            let length = after.find(|c: char| !c.is_ascii_alphanumeric() && c != '#')?;
            let is_entity =
                (2..=ENTITY_BYTES).contains(&length) && after[length..].starts_with(';');
            is_entity.then(|| (&rest[..length + 2], "raw-entity"))
        }
        "|" if before.trim_end().ends_with("--") => Some((mark, "raw-table")),
        _ => None,
    }
}
