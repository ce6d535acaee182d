//! Recognises the curly quotation marks that a word processor substitutes for straight ones. Which
//! mark opens and which closes differs between languages, so it is judged by its position beside a
//! word.

/// The first of each is the straight one.
const DOUBLE: &[char] = &['"', '“', '”', '„', '‟', '«', '»'];
const SINGLE: &[char] = &['\'', '‘', '’', '‚', '‛', '‹', '›'];

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Opens,
    Closes,
}

/// The marks that may close the one that `text` starts with, and the text after that.
fn opening(text: &str) -> Option<(&'static [char], &str)> {
    [DOUBLE, SINGLE]
        .into_iter()
        .find_map(|marks| Some((marks, text.strip_prefix(&marks[1..])?)))
}

/// What each of the `marks` in `text` does. One inside a word, as in O’Neil, does nothing.
fn roles(text: &str, marks: &[char]) -> Vec<Role> {
    let mut roles = Vec::new();
    for (index, mark) in text.match_indices(marks) {
        let follows_word = text[..index].ends_with(|c: char| !c.is_whitespace());
        let starts_word = text[index + mark.len()..].starts_with(char::is_alphanumeric);
        if !starts_word {
            roles.push(Role::Closes);
        } else if !follows_word {
            roles.push(Role::Opens);
        }
    }
    roles
}

/// What is between the marks, if one pair encloses all of `text`.
pub fn inside(text: &str) -> Option<&str> {
    let (marks, rest) = opening(text)?;
    let inner = rest.strip_suffix(marks)?;
    let is_two_quotations = roles(inner, marks).first() == Some(&Role::Closes);
    (!is_two_quotations).then(|| inner.trim())
}

pub fn is_left_open(text: &str) -> bool {
    opening(text).is_some_and(|(marks, rest)| !roles(rest, marks).contains(&Role::Closes))
}

/// Whether the mark that `text` starts with has a matching closing mark in `later`.
pub fn is_closed_in(text: &str, later: &str) -> bool {
    opening(text).is_some_and(|(marks, _)| roles(later, marks).contains(&Role::Closes))
}

/// Whether the first mark may be an apostrophe, as in ’t Hart and ‘Iolani.
pub fn may_start_with_apostrophe(text: &str) -> bool {
    text.starts_with(['‘', '’'])
}

/// Whether a text in straight marks was meant to end at a curly one, as in `"Anna”, ”Bo"`.
pub fn closes_early(text: &str) -> bool {
    roles(text, &DOUBLE[1..]).starts_with(&[Role::Closes, Role::Opens])
}

/// Whether a line of YAML has a curly mark where a straight one was meant to quote a value.
pub fn stands_for_straight(line: &str) -> bool {
    let is_cut = line.split([':', ',', '[', '{']).any(|piece| {
        let value = piece.trim_start_matches(['-', ' ']);
        is_left_open(value) && is_closed_in(value, line)
    });
    let is_half_straight = line.matches('"').count() % 2 == 1 && line.contains(&DOUBLE[1..]);
    is_cut || is_half_straight
}
