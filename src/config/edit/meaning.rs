//! Compares parsed YAML with new values, and matches a list's new items to its old ones.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use serde_yaml::{Mapping, Value};

use crate::config::keys;
use crate::config::yaml::{self, Node};

/// A name that replaces another with at least this Jaro-Winkler similarity counts as a correction
/// of it.
const SAME_NAME: f64 = 0.85;
/// Comparing takes the square of the length, so only the starts of long texts are compared.
const COMPARED_CHARS: usize = 60;

/// `None` if the node is not a mapping.
pub fn entries(node: &Node) -> Option<&[(Node, Node)]> {
    match &node.value {
        yaml::Value::Empty => Some(&[]),
        yaml::Value::Map(entries) => Some(entries),
        _ => None,
    }
}

pub fn is_key(typed: &Node, key: &str) -> bool {
    matches!(&typed.value, yaml::Value::Text(text) if keys::folded(text) == keys::folded(key))
}

pub fn value_of<'a>(entries: &'a [(Node, Node)], key: &str) -> Option<&'a Node> {
    let (_, value) = entries.iter().find(|(typed, _)| is_key(typed, key))?;
    Some(value)
}

/// What `mapping` has for a key that was typed.
pub fn wanted_for<'a>(typed: &Node, mapping: &'a Mapping) -> Option<&'a Value> {
    let mut wanted = mapping.iter();
    let (_, value) = wanted.find(|(key, _)| key.as_str().is_some_and(|key| is_key(typed, key)))?;
    Some(value)
}

/// The entries of `mapping` whose keys were not typed.
pub fn added<'a>(entries: &[(Node, Node)], mapping: &'a Mapping) -> Vec<(&'a str, &'a Value)> {
    let mut added = Vec::new();
    for (key, value) in mapping {
        if let Some(key) = key.as_str()
            && value_of(entries, key).is_none()
        {
            added.push((key, value));
        }
    }
    added
}

pub fn reads_as(node: &Node, value: &Value) -> bool {
    match (&node.value, value) {
        (_, Value::Null) => node.is_empty() || node.is_null(),
        (_, Value::Bool(flag)) => node.as_flag() == Some(*flag),
        (yaml::Value::Text(typed), Value::Number(number)) => *typed == number.to_string(),
        (yaml::Value::Text(typed), Value::String(text)) => {
            let is_unset = matches!(typed.as_str(), "~" | "null") && !node.is_quoted();
            !is_unset && (typed == text || node.as_text() == Some(text))
        }
        (yaml::Value::List(nodes), Value::Sequence(values)) => {
            let mut pairs = nodes.iter().zip(values);
            nodes.len() == values.len() && pairs.all(|(node, value)| reads_as(node, value))
        }
        (yaml::Value::Map(entries), Value::Mapping(mapping)) => {
            let is_wanted = |(key, node): &(Node, Node)| {
                wanted_for(key, mapping).is_some_and(|value| reads_as(node, value))
            };
            entries.len() == mapping.len()
                && added(entries, mapping).is_empty()
                && entries.iter().all(is_wanted)
        }
        _ => false,
    }
}

pub fn same_entry(one: &(Node, Node), other: &(Node, Node)) -> bool {
    same(&one.0, &other.0) && same(&one.1, &other.1)
}

fn same(one: &Node, other: &Node) -> bool {
    use yaml::Value::{Empty, List, Map, Text};
    match (&one.value, &other.value) {
        (Empty, Empty) => true,
        // A `|` text that ended the file gains a line break when a key follows.
        (Text(one), Text(other)) => one.trim_end() == other.trim_end(),
        (List(one), List(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| same(a, b))
        }
        (Map(one), Map(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| same_entry(a, b))
        }
        _ => false,
    }
}

/// For each new item, the index of the old one with the same name, or with a similar name in the
/// same position.
pub fn origins(old: &[Node], new: &[Value]) -> Vec<Option<usize>> {
    let mut by_name: FxHashMap<&str, VecDeque<usize>> = FxHashMap::default();
    for (index, node) in old.iter().enumerate() {
        let namesakes = by_name.entry(typed_name(node)).or_default();
        namesakes.push_back(index);
    }
    let mut origins = Vec::new();
    let mut is_taken = vec![false; old.len()];
    for value in new {
        let namesakes = by_name.get_mut(name_of(value).trim());
        let origin = namesakes.and_then(VecDeque::pop_front);
        if let Some(index) = origin {
            is_taken[index] = true;
        }
        origins.push(origin);
    }

    let mut place = 0;
    for (origin, value) in origins.iter_mut().zip(new) {
        if origin.is_none()
            && is_taken.get(place) == Some(&false)
            && are_alike(typed_name(&old[place]), &name_of(value))
        {
            is_taken[place] = true;
            *origin = Some(place);
        }
        place = origin.map_or(place, |index| index + 1);
    }
    origins
}

fn are_alike(one: &str, other: &str) -> bool {
    let start =
        |text: &str| -> String { text.to_lowercase().chars().take(COMPARED_CHARS).collect() };
    let (one, other) = (start(one), start(other));
    let is_lengthened =
        one.starts_with(&format!("{other} ")) || other.starts_with(&format!("{one} "));
    is_lengthened || strsim::jaro_winkler(&one, &other) >= SAME_NAME
}

fn typed_name(item: &Node) -> &str {
    let named = entries(item).and_then(|entries| value_of(entries, "name"));
    named.unwrap_or(item).as_text().unwrap_or_default()
}

fn name_of(item: &Value) -> String {
    match item.get("name").unwrap_or(item) {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
