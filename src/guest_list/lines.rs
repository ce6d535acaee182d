//! A typed list, in which every cell is a name: one to a line, or several.

use super::cells;
use super::doubts::{Doubt, Doubted, listed};
use super::entry::{Entry, Remark, WORDS_FOR_AND};
use super::headings::Heading;
use super::replies::{Reply, split_off_reply};
use super::rows::{self, COMMAS, Row};
use super::vocabulary;
use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::limits;

pub fn read(rows: &[Row]) -> Result<Doubted<Vec<Entry>>, Diagnostic> {
    let mut doubts = Vec::new();
    let mut entries = Vec::new();
    // The reply that the latest label, such as "Not coming:", gives to the names below it.
    let mut reply = Reply::Yes;
    let is_counted = rows.len() > 1
        && (1..)
            .zip(rows)
            .all(|(n, row)| row.first_filled().starts_with(&format!("{n} ")));
    for row in rows {
        let mut names = names_on(row, rows.len() == 1);
        // "1 Anna" is numbered only if "2 Bo" follows.
        if is_counted && let Some(first) = names.first_mut() {
            *first = first.split_once(' ').map_or("", |(_, name)| name);
        }
        if entries.len() + names.len() > limits::LIST_ROWS {
            return Err(rows::too_large().at(&row.span));
        }
        if let Some(label) = take_label(&mut names) {
            let said = Reply::of_whole(label);
            let has_colon = label.ends_with(':') || !names.is_empty();
            if said.is_none() && !(has_colon && Heading::of_lone(label).is_some()) {
                doubts.push(Remark::Title.about(label, &row.span));
            }
            reply = said.unwrap_or(Reply::Yes);
        } else if let [only] = names[..]
            && cells::is_sentence(only)
            && cells::ends_sentence(only)
        {
            doubts.push(Remark::Note.about(only, &row.span));
            continue;
        }
        let was_one_cell = row.has_one_cell() && rows.len() > 1;
        let is_unsure = split_last_two(&mut names, rows.len() == 1);
        if is_unsure || (was_one_cell && names.len() > 1) {
            doubts.push(taken_for_several(&names, row));
        }
        for name in names {
            let (name, own_reply) = split_off_reply(name);
            if !name.is_empty() {
                entries.push(Entry {
                    reply: own_reply.unwrap_or(reply),
                    ..Entry::new(name, &row.span)
                });
            }
        }
    }
    Ok(Doubted::new(entries, doubts))
}

pub fn taken_for_several(names: &[&str], row: &Row) -> Doubt {
    let message = Message::new("list-several").with("names", listed(names));
    Doubt::about(
        names,
        message.with("count", names.len()).warning().at(&row.span),
    )
}

/// The names on a row. A single comma may belong to "Berg, Anna", but several separate names.
pub fn names_on(row: &Row, is_only_row: bool) -> Vec<&str> {
    let line = row.first_filled();
    if row.is_delimited || !row.has_one_cell() || line.ends_with(':') {
        return row.filled().collect();
    }
    let pieces = line
        .split(COMMAS)
        .map(str::trim)
        .filter(|piece| !piece.is_empty());
    let pieces: Vec<&str> = pieces.collect();
    if let [first, second] = pieces[..] {
        let are_two =
            vocabulary::starts_with_given_name(first) && vocabulary::starts_with_given_name(second);
        let is_enumeration = line.contains(": ") || split_at_and(second).is_some();
        if !(are_two || is_enumeration || is_only_row) {
            return vec![line];
        }
    }
    pieces
}

/// Takes "Coming:" off a line of its own, or off the front of the names.
fn take_label<'a>(names: &mut Vec<&'a str>) -> Option<&'a str> {
    let first = *names.first()?;
    let is_alone = names.len() == 1;
    let is_heading = Heading::of_lone(first) == Some(Heading::Name);
    if is_alone && (is_heading || first.ends_with(':') || super::replies::is_plain_refusal(first)) {
        names.clear();
        return Some(first);
    }
    let (label, name) = first.split_once(": ")?;
    let is_known = Reply::of_whole(label).is_some() || Heading::of_lone(label).is_some();
    if !is_known && (is_alone || !vocabulary::starts_with_given_name(name)) {
        return None;
    }
    names[0] = name;
    Some(label)
}

/// Splits the "Cia and Dan" that ends an enumeration. Returns true if it may have been one team's
/// name.
fn split_last_two(names: &mut Vec<&str>, is_only_row: bool) -> bool {
    let Some((&last, earlier)) = names.split_last() else {
        return false;
    };
    let are_pairs = earlier
        .iter()
        .any(|name| split_at_and(name).is_some() || name.contains(" & "));
    if are_pairs || (earlier.is_empty() && !is_only_row) {
        return false;
    }
    let after_comma = WORDS_FOR_AND
        .iter()
        .find_map(|and| last.strip_prefix(and.trim_start()));
    if let Some(name) = after_comma {
        names.pop();
        names.push(name);
        return false;
    }
    let Some((first, second)) = split_at_and(last).or_else(|| last.split_once(" & ")) else {
        return false;
    };
    names.pop();
    names.extend([first, second]);
    !vocabulary::starts_with_given_name(first) && !vocabulary::starts_with_given_name(second)
}

pub fn split_at_and(text: &str) -> Option<(&str, &str)> {
    WORDS_FOR_AND.iter().find_map(|and| text.split_once(and))
}
