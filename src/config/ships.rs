//! The fleet and the shots, each of which may be a word instead of numbers.

use super::values::{Read, parse_integer};
use super::yaml::Node;
use crate::base::diagnostic::{Diagnostic, Message, nearest};
use crate::base::limits;
use crate::game::{Fleet, Grid};

const CLASSIC: &str = "classic";
const UNLIMITED: &str = "unlimited";
/// Other words that a host may try. They lead to a suggestion, but are not accepted.
const GUESSES_AT_UNLIMITED: [&str; 6] =
    ["obegränsat", "obegränsade", "alla", "all", "infinite", "∞"];

#[derive(Clone, Copy, Debug)]
pub enum Shots {
    Count(i64),
    Unlimited,
}

pub fn shots(node: &Node) -> Read<Shots> {
    let typed = node.as_text().unwrap_or_default().to_lowercase();
    if typed == UNLIMITED {
        return Ok(Shots::Unlimited);
    }
    let words = GUESSES_AT_UNLIMITED.into_iter().chain([UNLIMITED]);
    if parse_integer(&typed).is_none() && nearest(&typed, words).is_some() {
        let error = Message::new("expected-shots")
            .with("found", node.found())
            .error()
            .at(&node.span);
        return Err(error.with_remedy(vec![("shots", Some(UNLIMITED.to_owned()))]));
    }
    node.integer("shots").map(Shots::Count)
}

/// `classic`, a list of lengths, or lengths in one text, as in `5, 4, 3`.
pub fn fleet(node: &Node) -> Read<Fleet> {
    if node
        .as_text()
        .is_some_and(|text| text.eq_ignore_ascii_case(CLASSIC))
    {
        return Ok(Fleet::CLASSIC);
    }
    let mut lengths = Vec::new();
    for item in node.items() {
        let text = item.as_text().ok_or_else(|| not_lengths(item))?;
        for word in text
            .split([',', ';', '+', ' '])
            .filter(|word| !word.is_empty())
        {
            lengths.push(length(item, word)?);
        }
    }
    if lengths.is_empty() {
        let error = Message::new("empty-fleet").error().at(&node.span);
        return Err(error.with_remedy(vec![("ships", None)]));
    }
    Fleet::new(&lengths).ok_or_else(|| {
        let (ships, most) = (lengths.len(), limits::SHIPS);
        Message::new("too-many-ships")
            .with("ships", ships)
            .with("most", most)
            .with("excess", ships - most)
            .error()
            .at(&node.span)
    })
}

/// `word` is the item's text, or a part of it.
fn length(item: &Node, word: &str) -> Read<usize> {
    let length = parse_integer(word).ok_or_else(|| not_lengths(item))?;
    let most = Grid::MOST_COLUMNS;
    if !(1..=most as i64).contains(&length) {
        let error = Message::new("ship-length")
            .with("length", length)
            .with("most", most)
            .error();
        return Err(error.at(&item.span));
    }
    Ok(length as usize)
}

fn not_lengths(node: &Node) -> Diagnostic {
    Message::new("expected-ships")
        .with("found", node.found())
        .error()
        .at(&node.span)
}
