//! Maps minijinja's output back to positions in the host's template.

use minijinja::{OutputSpan, OutputSpanKind};

use super::traced::Traced;
use super::warnings::Warnings;
use crate::base::diagnostic::{Message, Warned};

/// How emphasis, and punctuation that was escaped once, look when they are escaped as text.
const ESCAPED_MARKUP: [&str; 4] = [r"\*\*", r"\<strong\>", r"\<em\>", r"\\\"];

/// `pieces` say where in `prepared` each part of `output` comes from. `given` are the texts from the
/// config, whose stars are no markup.
pub fn trace(
    prepared: &Traced,
    output: &str,
    pieces: &[OutputSpan],
    given: &[String],
) -> Warned<Traced> {
    let mut markdown = Traced::empty(prepared.template());
    let mut warnings = Warnings::default();
    let may_be_given = given.iter().any(|text| text.contains(['*', '<', '\\']));
    for piece in pieces {
        let text = &output[piece.output_range()];
        let mut source = piece.source_range();
        if piece.kind() != OutputSpanKind::Raw || prepared.text().get(source.clone()) != Some(text)
        {
            let expression = prepared.span(source);
            markdown.push_value(text, &expression);
            let has_markup = ESCAPED_MARKUP.iter().any(|markup| text.contains(markup));
            if has_markup && !may_be_given {
                warnings.add(&expression, || Message::new("markup-in-value"));
            }
            continue;
        }
        // Where the tags left nothing of a line, an empty one would end its paragraph or table.
        if prepared.is_added(source.start) && is_at_line_start(markdown.text()) {
            source.start += 1;
        }
        markdown.push_part(prepared, source);
    }
    Warned::new(markdown, warnings)
}

fn is_at_line_start(text: &str) -> bool {
    text.is_empty() || text.ends_with('\n')
}
