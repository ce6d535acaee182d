//! A font cut down to the glyphs in use. printpdf does that only with a feature that brings in a
//! whole HTML engine, so it is given the `subsetter` crate's result.

use printpdf::ParsedFont;
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;

use crate::base::diagnostic::{Argument, Diagnostic, Message};
use crate::typeset::layout::Font;

/// PDF wants this many capitals before the name of a subset.
const TAG_LETTERS: usize = 6;

pub fn of(font: &Font, glyphs: &GlyphRemapper) -> Result<ParsedFont, Diagnostic> {
    let mut subset = parsed_subset(font, glyphs)?;
    subset.font_name = Some(format!("{}+{}", tag(&subset.original_bytes), font.name));
    Ok(subset)
}

fn parsed_subset(font: &Font, glyphs: &GlyphRemapper) -> Result<ParsedFont, Diagnostic> {
    let data = (*font.data).as_ref();
    let bytes = match font.variable_weight {
        Some(weight) => {
            let axes = [(subsetter::Tag::new(b"wght"), weight)];
            subsetter::subset_with_variations(data, font.index, &axes, glyphs)
        }
        None => subsetter::subset(data, font.index, glyphs),
    };
    let bytes = bytes.map_err(|error| damaged(font, error.to_string()))?;
    let mut warnings = Vec::new();
    let Some(parsed) = ParsedFont::from_bytes(&bytes, 0, &mut warnings) else {
        return Err(damaged(font, Message::new("font-tables-unreadable")));
    };
    for warning in &warnings {
        // A subset has no cmap, and needs none. Only its wording tells printpdf's warnings apart.
        if !warning.message.contains("cmap") {
            return Err(damaged(font, warning.message.as_str()));
        }
    }
    Ok(parsed)
}

fn tag(subset: &[u8]) -> String {
    let hash = Sha256::digest(subset);
    let letter = |byte: &u8| char::from(b'A' + byte % 26);
    hash[..TAG_LETTERS].iter().map(letter).collect()
}

fn damaged(font: &Font, cause: impl Into<Argument>) -> Diagnostic {
    Message::new("font-damaged")
        .with("font", font.name.to_string())
        .with("cause", cause)
        .error()
}
