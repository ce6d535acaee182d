//! Changes keys in a config's text, and leaves the rest as the host typed it.
//!
//! No library does this for us. A config may have a word processor's bullets, tabs and `shots:10`,
//! which `yaml_faults::fix` accepts but a YAML editor such as yaml-edit would refuse or misread.
//! yamlpatch also needs tree-sitter, which is C, and the core compiles for wasm without a C
//! compiler. The spans from `yaml` tell where a scalar is, but not where a list ends or a comment
//! begins.
//!
//! So `lines` finds comments and brackets, and nothing more. The text is parsed with `yaml::parse`
//! before and after the change, and the edit is refused unless it has exactly the intended effect.
//!
//! No comment is ever lost: a removed line that has a comment is commented out instead.

mod block;
mod flow;
mod lines;
mod meaning;
mod place;
#[cfg(test)]
mod tests;
mod write;

use serde_yaml::Value;

use super::yaml::{self, Node};
use crate::base::diagnostic::{Diagnostic, Message};
use lines::Line;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A key's new value.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    /// The canonical name of a top-level key.
    pub key: &'static str,
    /// `None` removes the key.
    pub value: Option<Value>,
}

/// `text` with the changes made. `name` is the file's, for messages.
pub fn apply(name: &str, text: &str, changes: &[Edit]) -> Result<String, Diagnostic> {
    let body = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
    let mut edited = body.to_owned();
    for change in changes {
        edited = apply_one(name, &edited, change)?;
    }
    let mark = &text[..text.len() - body.len()];
    Ok(format!("{mark}{edited}"))
}

fn apply_one(name: &str, text: &str, change: &Edit) -> Result<String, Diagnostic> {
    let root = yaml::parse(name, text)?;
    let refusal = |id| {
        let error = Message::new(id).with("key", change.key).error();
        error.in_file(name)
    };
    let entries = meaning::entries(&root).ok_or_else(|| refusal("edit-not-keys"))?;
    let index = find(entries, change.key)?;
    if has(entries, change) {
        return Ok(text.to_owned());
    }

    let old = lines::read(text);
    let first_code = old.iter().find(|line| line.is_code());
    if first_code.is_some_and(|line| line.brackets.is_some() && line.head.is_empty()) {
        return Err(refusal("edit-in-braces"));
    }
    let parts = lines::parts(&old, false);
    if parts.len() != entries.len() {
        return Err(refusal("edit-unsure"));
    }
    let step = place::list_indent(&old);
    let (range, replacement) = match (index, &change.value) {
        (Some(index), Some(value)) => {
            let part = parts[index].clone();
            let edited = block::entry(&old[part.clone()], &entries[index], value, &step);
            (part, edited)
        }
        (Some(index), None) => {
            let start = parts[index].start;
            let end = place::past_indented_comments(&old, parts[index].end);
            let left = lines::comments_of(&old[start..end], old[start].margin());
            (start..end, left)
        }
        (None, Some(value)) => {
            let at = place::for_key(&old, &parts, entries, change.key);
            let margin = first_code.map_or("", Line::margin);
            let written = write::entry(margin, change.key, value, &step);
            (at..at, written)
        }
        (None, None) => return Ok(text.to_owned()),
    };
    let mut new = old.clone();
    new.splice(range, replacement);
    let edited = lines::join(&new, text);

    if reads_back(name, &edited, entries, change) && keeps_comments(&old, &edited) {
        Ok(edited)
    } else if old.iter().any(|line| line.has_anchor) {
        Err(refusal("edit-anchor"))
    } else {
        Err(refusal("edit-unsure"))
    }
}

/// The index of the entry with this key. A repeated key is an error.
fn find(entries: &[(Node, Node)], key: &'static str) -> Result<Option<usize>, Diagnostic> {
    let mut found: Option<usize> = None;
    for (index, (typed, _)) in entries.iter().enumerate() {
        if !meaning::is_key(typed, key) {
            continue;
        }
        if let Some(first) = found {
            let message = Message::new("repeated-key")
                .with("key", key)
                .with("line", entries[first].0.span.line());
            return Err(message.error().at(&typed.span));
        }
        found = Some(index);
    }
    Ok(found)
}

/// Whether the entries already have the change's value.
fn has(entries: &[(Node, Node)], change: &Edit) -> bool {
    match (meaning::value_of(entries, change.key), &change.value) {
        (Some(node), Some(value)) => meaning::reads_as(node, value),
        (None, None) => true,
        _ => false,
    }
}

fn reads_back(name: &str, edited: &str, before: &[(Node, Node)], change: &Edit) -> bool {
    let Ok(root) = yaml::parse(name, edited) else {
        return false;
    };
    let Some(after) = meaning::entries(&root) else {
        return false;
    };
    let is_other = |entry: &&(Node, Node)| !meaning::is_key(&entry.0, change.key);
    let others_before: Vec<_> = before.iter().filter(is_other).collect();
    let others_after: Vec<_> = after.iter().filter(is_other).collect();
    let mut pairs = others_before.iter().zip(&others_after);
    has(after, change)
        && others_before.len() == others_after.len()
        && pairs.all(|(before, after)| meaning::same_entry(before, after))
}

/// A comment may have become the end of a longer one, where its line was commented out.
fn keeps_comments(old: &[Line], edited: &str) -> bool {
    let new = lines::read(edited);
    let kept: rustc_hash::FxHashSet<&str> = new.iter().map(|line| &*line.comment).collect();
    old.iter().all(|line| {
        let comment = line.comment.as_str();
        comment.is_empty()
            || kept.contains(comment)
            || kept.iter().any(|longer| longer.ends_with(comment))
    })
}
