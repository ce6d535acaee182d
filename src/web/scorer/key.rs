//! The secret in the scorer's address.

use std::fmt;

use subtle::ConstantTimeEq;

/// Crockford's base 32, which leaves out the letters that are mistaken for digits.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const LONGEST: usize = 128;

#[derive(Clone)]
pub struct Key(String);

#[cfg_attr(target_family = "wasm", expect(dead_code))]
impl Key {
    /// The characters in a new key. Each has five random bits, which makes 80.
    pub const LENGTH: usize = 16;

    pub fn from_bytes(random: [u8; Self::LENGTH]) -> Self {
        let characters = random.map(|byte| char::from(ALPHABET[usize::from(byte % 32)]));
        Self(String::from_iter(characters))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let is_plain = text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
        if is_plain && (Self::LENGTH..=LONGEST).contains(&text.len()) {
            Some(Self(text.to_owned()))
        } else {
            None
        }
    }

    /// Compares in constant time, so that timing does not reveal the key.
    pub fn matches(&self, guess: &str) -> bool {
        self.0.as_bytes().ct_eq(guess.as_bytes()).into()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
