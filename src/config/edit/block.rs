//! Writes a key's new value in YAML's block style, reusing the lines of the old value.

use std::ops::Range;

use serde_yaml::{Mapping, Value};

use super::lines::{self, Line};
use super::{flow, meaning, write};
use crate::config::keys;
use crate::config::yaml::{self, Node};

/// `typed` starts with the key's line. `step` is the indentation of a new list below its key.
pub fn entry(typed: &[Line], (key, old): &(Node, Node), new: &Value, step: &str) -> Vec<Line> {
    if meaning::reads_as(old, new) {
        return typed.to_vec();
    }
    let (first, below) = (&typed[0], &typed[1..]);
    if let Some(edited) = flow::edit(typed, old, new) {
        return edited;
    }
    let edited_below = match (&old.value, new) {
        (yaml::Value::List(old), Value::Sequence(new)) => list(below, old, new),
        (yaml::Value::Map(old), Value::Mapping(new)) => mapping(below, old, new, step),
        _ => None,
    };
    if let Some(edited) = edited_below {
        return [vec![first.clone()], edited].concat();
    }

    let key = keys::folded(key.as_text().unwrap_or_default());
    let item_margin = format!("{}{step}", first.margin());
    let mut written = match write::items_below(&key, new, &item_margin) {
        Some(items) => [vec![first.with_code(first.head.clone())], items].concat(),
        None => vec![with_value(first, new)],
    };
    let below_key = below.iter().find(|line| line.is_code()).unwrap_or(first);
    written.extend(lines::comments_of(below, below_key.margin()));
    written
}

/// The line's key or dash and its comment, with another value between them.
fn with_value(line: &Line, value: &Value) -> Line {
    let typed = line.after_head();
    let space = &typed[..typed.len() - typed.trim_start_matches(' ').len()];
    let space = if space.is_empty() { " " } else { space };
    let value = write::in_place_of(typed, value);
    line.with_code(format!("{}{space}{value}", line.head))
}

/// An item moves with the comments beside and above it. Blank lines stay where they are.
fn list(typed: &[Line], old: &[Node], new: &[Value]) -> Option<Vec<Line>> {
    let parts = lines::parts(typed, true);
    if new.is_empty() || parts.is_empty() || parts.len() != old.len() {
        return None;
    }
    let first = &typed[parts[0].start];
    let origins = meaning::origins(old, new);
    let mut stays = vec![false; old.len()];
    for index in origins.iter().flatten() {
        stays[*index] = true;
    }

    // `fixed[n]` has the lines that stay where they are, after `n` of the kept items. `moving` has
    // each item's comment lines, which move with it.
    let mut fixed: Vec<Vec<Line>> = vec![Vec::new()];
    let mut moving: Vec<Range<usize>> = Vec::new();
    let mut end = 0;
    for (part, stays) in parts.iter().zip(&stays) {
        let is_blank = |line: &Line| line.comment.is_empty();
        let last_blank = typed[end..part.start].iter().rposition(is_blank);
        let start = last_blank.map_or(end, |at| end + at + 1);
        let here = fixed.last_mut()?;
        here.extend_from_slice(&typed[end..start]);
        if *stays {
            fixed.push(Vec::new());
        } else {
            here.extend(lines::comments_of(&typed[start..part.end], first.margin()));
        }
        moving.push(start..part.start);
        end = part.end;
    }

    let mut fixed = fixed.into_iter();
    let mut written = Vec::new();
    for (value, origin) in new.iter().zip(origins) {
        let Some(index) = origin else {
            let like_first = with_value(first, value);
            written.push(Line::new(like_first.code));
            continue;
        };
        written.extend(fixed.next()?);
        written.extend_from_slice(&typed[moving[index].clone()]);
        written.extend(item(&typed[parts[index].clone()], &old[index], value));
    }
    written.extend(fixed.flatten());
    Some(written)
}

fn item(typed: &[Line], old: &Node, new: &Value) -> Vec<Line> {
    if meaning::reads_as(old, new) {
        return typed.to_vec();
    }
    let (first, below) = (&typed[0], &typed[1..]);
    if let Some(edited) = flow::edit(typed, old, new) {
        return edited;
    }
    if let (yaml::Value::Map(old), Value::Mapping(new)) = (&old.value, new)
        && let Some(edited) = mapping_after_dash(typed, old, new)
    {
        return edited;
    }
    let mut written = vec![with_value(first, new)];
    written.extend(lines::comments_of(below, first.margin()));
    written
}

/// Edits `- name: Kim` and the lines below it as an ordinary mapping, by replacing the dash with a
/// space for the time being.
fn mapping_after_dash(typed: &[Line], old: &[(Node, Node)], new: &Mapping) -> Option<Vec<Line>> {
    let first = &typed[0];
    let blank = format!("{} ", first.margin());
    let mut undashed = typed.to_vec();
    undashed[0].code = format!("{blank}{}", first.after_head());
    let undashed = lines::reread(&undashed);
    let mut edited = mapping(&undashed, old, new, "")?;
    let is_key = |line: &&mut Line| line.is_code() && !line.code.trim_start().starts_with('#');
    let first_key = edited.iter_mut().find(is_key)?;
    first_key.code = format!("{}{}", first.head, first_key.code.strip_prefix(&blank)?);
    Some(edited)
}

fn mapping(typed: &[Line], old: &[(Node, Node)], new: &Mapping, step: &str) -> Option<Vec<Line>> {
    let parts = lines::parts(typed, false);
    let has_key = |part: &Range<usize>| !typed[part.start].head.is_empty();
    if new.is_empty() || parts.len() != old.len() || !parts.iter().all(has_key) {
        return None;
    }
    let margin = typed[parts.first()?.start].margin();
    let mut written = Vec::new();
    let mut end = 0;
    for (part, old_entry) in parts.into_iter().zip(old) {
        written.extend_from_slice(&typed[end..part.start]);
        end = part.end;
        written.extend(match meaning::wanted_for(&old_entry.0, new) {
            Some(value) => entry(&typed[part], old_entry, value, step),
            None => lines::comments_of(&typed[part], margin),
        });
    }
    for (key, value) in meaning::added(old, new) {
        written.extend(write::entry(margin, key, value, step));
    }
    Some(written)
}
