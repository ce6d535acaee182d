//! The players and their letters.

use std::fmt;

use serde::Serialize;

const ALPHABET: usize = 26;

/// A player's place in the list. It displays as their letter: A to Z, then AA, AB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct PlayerId(pub(crate) usize);

impl PlayerId {
    /// The index into [`Tournament::players`].
    pub fn index(self) -> usize {
        self.0
    }

    pub(crate) fn from_letter(letter: &str) -> Option<Self> {
        match *letter.trim().as_bytes() {
            [only] => Some(Self(place_in_alphabet(only)?)),
            [first, second] => {
                let alphabets_before = place_in_alphabet(first)? + 1;
                Some(Self(
                    alphabets_before * ALPHABET + place_in_alphabet(second)?,
                ))
            }
            _ => None,
        }
    }
}

/// From 0 for `A` or `a`.
fn place_in_alphabet(letter: u8) -> Option<usize> {
    if !letter.is_ascii_alphabetic() {
        return None;
    }
    Some(usize::from(letter.to_ascii_uppercase() - b'A'))
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |value: usize| char::from(b'A' + value as u8);
        if self.0 >= ALPHABET {
            write!(f, "{}", letter(self.0 / ALPHABET - 1))?;
        }
        write!(f, "{}", letter(self.0 % ALPHABET))
    }
}

impl Serialize for PlayerId {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// One of the guests.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Player {
    /// Their letter.
    #[serde(rename = "letter")]
    pub id: PlayerId,
    /// `None` if the kit has a blank line for the name.
    pub name: Option<String>,
    /// From 1. Where there are no groups, everybody is in the first.
    pub group: usize,
}
