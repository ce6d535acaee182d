//! One wording as the pieces that a field shows, and the Fluent that they stand for.

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::{Deserialize, Serialize};

use crate::base::decoding;
use crate::i18n::emphasis::{self, Emphasis};

/// Holds a variable's place while the stars around it are read.
const STAND_IN: char = char::REPLACEMENT_CHARACTER;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    /// The text, or the variable's name.
    pub text: String,
    #[serde(flatten)]
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Text,
    Variable,
    /// A variable whose number is spelt out.
    InWords,
}

impl Piece {
    pub fn new(kind: Kind, text: &str) -> Self {
        Self {
            kind,
            text: text.to_owned(),
            emphasis: Emphasis::default(),
        }
    }

    pub fn is_variable(&self) -> bool {
        self.kind != Kind::Text
    }
}

/// `None` if the elements hold more than texts and variables.
pub fn read(elements: &[&PatternElement<&str>], has_emphasis: bool) -> Option<Vec<Piece>> {
    let mut text = String::new();
    let mut variables = Vec::new();
    for element in elements {
        let piece = piece_of(element)?;
        if piece.is_variable() {
            text.push(STAND_IN);
            variables.push(piece);
        } else if piece.text.contains(STAND_IN) {
            return None;
        } else {
            text += &piece.text;
        }
    }
    let runs = if has_emphasis {
        emphasis::runs(&text)
    } else {
        vec![(Emphasis::default(), text)]
    };

    let mut pieces = Vec::new();
    let mut variables = variables.into_iter();
    for (emphasis, run) in runs {
        for (index, text) in run.split(STAND_IN).enumerate() {
            if index > 0 {
                let variable = variables.next()?;
                pieces.push(Piece {
                    emphasis,
                    ..variable
                });
            }
            let text = Piece::new(Kind::Text, text);
            pieces.push(Piece { emphasis, ..text });
        }
    }
    Some(tidied(pieces, has_emphasis))
}

fn piece_of(element: &PatternElement<&str>) -> Option<Piece> {
    let inline = match element {
        PatternElement::TextElement { value } => return Some(Piece::new(Kind::Text, value)),
        PatternElement::Placeable {
            expression: Expression::Inline(inline),
        } => inline,
        PatternElement::Placeable { .. } => return None,
    };
    match inline {
        InlineExpression::StringLiteral { value } => {
            Some(Piece::new(Kind::Text, &unescape_unicode_to_string(value)))
        }
        InlineExpression::VariableReference { id } => Some(Piece::new(Kind::Variable, id.name)),
        InlineExpression::FunctionReference { id, arguments } if id.name == "WORDS" => {
            match &arguments.positional[..] {
                [InlineExpression::VariableReference { id }] => {
                    Some(Piece::new(Kind::InWords, id.name))
                }
                _ => None,
            }
        }
        _ => None,
    }
}

/// Puts the pieces on one line with single spaces, and joins texts that have the same emphasis.
/// Two wordings that print alike then compare as equal.
pub fn tidied(pieces: Vec<Piece>, has_emphasis: bool) -> Vec<Piece> {
    let mut tidy: Vec<Piece> = Vec::new();
    for mut piece in pieces {
        if !has_emphasis {
            piece.emphasis = Emphasis::default();
        }
        if !piece.is_variable() {
            for character in decoding::normalised(&piece.text).chars() {
                add_character(&mut tidy, character, piece.emphasis);
            }
        } else if is_name(&piece.text) {
            tidy.push(piece);
        }
    }
    while let Some(last) = tidy.last_mut()
        && !last.is_variable()
    {
        last.text.truncate(last.text.trim_end().len());
        if !last.text.is_empty() {
            break;
        }
        tidy.pop();
    }
    tidy
}

fn add_character(pieces: &mut Vec<Piece>, mut character: char, emphasis: Emphasis) {
    if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | STAND_IN) {
        character = ' ';
    }
    let is_extra_space = match pieces.last() {
        Some(last) => character == ' ' && last.text.ends_with(' '),
        None => character.is_whitespace(),
    };
    match pieces.last_mut() {
        _ if is_extra_space => {}
        Some(last) if !last.is_variable() && last.emphasis == emphasis => last.text.push(character),
        _ => pieces.push(Piece {
            kind: Kind::Text,
            text: character.to_string(),
            emphasis,
        }),
    }
}

/// Whether Fluent takes it as the name of a variable or a form.
pub fn is_name(text: &str) -> bool {
    let is_allowed =
        |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    text.starts_with(|first: char| first.is_ascii_alphabetic()) && text.chars().all(is_allowed)
}

/// Fluent, on one line. The pieces have been [`tidied`].
pub fn write(pieces: &[Piece], has_emphasis: bool) -> String {
    let mut fluent = String::new();
    let mut emphasis = Emphasis::default();
    for piece in pieces {
        fluent += emphasis.stars_to(piece.emphasis);
        emphasis = piece.emphasis;
        fluent += &match piece.kind {
            Kind::Text if has_emphasis => with_braces_quoted(&emphasis::escape(&piece.text)),
            Kind::Text => with_braces_quoted(&piece.text),
            Kind::Variable => format!("{{ ${} }}", piece.text),
            Kind::InWords => format!("{{ WORDS(${}) }}", piece.text),
        };
    }
    fluent + emphasis.stars_to(Emphasis::default())
}

fn with_braces_quoted(text: &str) -> String {
    let mut quoted = String::new();
    for character in text.chars() {
        match character {
            '{' | '}' => quoted += &format!("{{ \"{character}\" }}"),
            _ => quoted.push(character),
        }
    }
    quoted
}
