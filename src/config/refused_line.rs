//! Finds the typing mistake on a line that the YAML parser refused, since its own message seldom
//! helps a host.

use super::{curly_quotes, keys};
use crate::base::diagnostic::{Argument, Diagnostic, Message, Span};

pub const DASH: &str = "- ";

/// The mistake, if it is a known one, that made the parser give up on this `line`.
pub fn find_mistake(line: &Span) -> Option<Diagnostic> {
    let source = &line.source;
    let typed = &source.text[line.range.clone()];
    let text = typed.trim();
    let at = |slip: Diagnostic| Some(slip.at(source.span_of(text).as_ref()));
    if curly_quotes::stands_for_straight(text) {
        return at(Message::new("curly-quotes").error());
    }
    if text.starts_with("* ") {
        return at(missing_dash(text));
    }
    let mut earlier = source.text[..line.range.start].lines().rev();
    let above = earlier.find(|line| !line.trim().is_empty() && !line.trim().starts_with('#'))?;
    let follows_item = above.trim().starts_with(DASH);
    if follows_item && text.starts_with(char::is_alphabetic) && !text.contains(':') {
        return at(missing_dash(text));
    }
    let key = text.split(':').next().unwrap_or_default();
    if follows_item && indentation(typed) > 0 && keys::find(key, keys::TOP).is_some() {
        return at(Message::new("key-in-list").with("key", key).error());
    }
    let is_key = keys::is_known(key);
    let above_is_whole = !above.trim_end().ends_with([':', ',', '[', '{']);
    let is_deeper = indentation(typed) > indentation(above);
    if is_deeper && above_is_whole && !follows_item && is_key {
        return at(Message::new("indented-too-far").error());
    }
    if follows_item && text.starts_with(DASH) && indentation(typed) != indentation(above) {
        return at(Message::new("uneven-indentation").error());
    }
    None
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

pub fn missing_dash(line: &str) -> Diagnostic {
    Message::new("missing-dash")
        .with("line", Argument::quoted(line))
        .error()
}
