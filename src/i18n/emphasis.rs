//! The stars that make a part of a rule bold or italic.
//!
//! `**` turns bold on or off, `*` italics, and `***` both. A star with no partner is printed, and
//! so is `\*`. `\\` prints one backslash.

use serde::{Deserialize, Serialize};

/// Messages with this prefix are set by the rule sheet's template, and so are a host's own.
const PREFIXES: [&str; 2] = ["rules-", "house-"];
/// These are labels all the same.
const LABELS: [&str; 2] = ["rules-title", "rules-example-grid"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Emphasis {
    pub bold: bool,
    pub italic: bool,
}

impl Emphasis {
    /// The stars that change this emphasis into `next`.
    pub fn stars_to(self, next: Self) -> &'static str {
        match (self.bold != next.bold, self.italic != next.italic) {
            (true, true) => "***",
            (true, false) => "**",
            (false, true) => "*",
            (false, false) => "",
        }
    }
}

/// Whether stars give emphasis in a message. In all others, they are printed.
pub fn applies_to(id: &str) -> bool {
    PREFIXES.iter().any(|prefix| id.starts_with(prefix)) && !LABELS.contains(&id)
}

/// Writes `text` so that it is printed as it is.
pub fn escape(text: &str) -> String {
    text.replace('\\', r"\\").replace('*', r"\*")
}

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Bold,
    Italic,
    Printed(char),
}

/// The text in runs of one emphasis each, without the stars.
pub fn runs(text: &str) -> Vec<(Emphasis, String)> {
    let mut tokens = tokens_of(text);
    print_unmatched(&mut tokens, Token::Bold, 2);
    print_unmatched(&mut tokens, Token::Italic, 1);

    let mut runs: Vec<(Emphasis, String)> = Vec::new();
    let mut emphasis = Emphasis::default();
    for token in tokens {
        match (token, runs.last_mut()) {
            (Token::Bold, _) => emphasis.bold = !emphasis.bold,
            (Token::Italic, _) => emphasis.italic = !emphasis.italic,
            (Token::Printed(character), Some((own, run))) if *own == emphasis => {
                run.push(character);
            }
            (Token::Printed(character), _) => runs.push((emphasis, character.to_string())),
        }
    }
    runs
}

fn tokens_of(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        tokens.push(match character {
            '*' if characters.next_if_eq(&'*').is_some() => Token::Bold,
            '*' => Token::Italic,
            '\\' => {
                let escaped = characters.next_if(|next| matches!(next, '*' | '\\'));
                Token::Printed(escaped.unwrap_or(character))
            }
            _ => Token::Printed(character),
        });
    }
    tokens
}

fn print_unmatched(tokens: &mut Vec<Token>, marker: Token, stars: usize) {
    let count = tokens.iter().filter(|token| **token == marker).count();
    if count % 2 == 1
        && let Some(last) = tokens.iter().rposition(|token| *token == marker)
    {
        tokens.splice(last..=last, vec![Token::Printed('*'); stars]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bold runs in square brackets, and italic ones in round brackets.
    fn shown(text: &str) -> String {
        let mut shown = String::new();
        for (emphasis, run) in runs(text) {
            shown += &match (emphasis.bold, emphasis.italic) {
                (true, true) => format!("[({run})]"),
                (true, false) => format!("[{run}]"),
                (false, true) => format!("({run})"),
                (false, false) => run,
            };
        }
        shown
    }

    #[test]
    fn stars_give_emphasis_in_pairs_and_are_otherwise_printed() {
        for (text, expected) in [
            ("**a** b *c*", "[a] b (c)"),
            ("**a *b***", "[a ][(b)]"),
            ("*a***b**", "(a)[b]"),
            ("a 5* hotel", "a 5* hotel"),
            ("**a** **b", "[a] **b"),
            (r"\*a\* \\**b** c\d", r"*a* \[b] c\d"),
        ] {
            assert_eq!(shown(text), expected);
        }
    }
}
