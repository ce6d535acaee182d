//! Finds typing mistakes that are valid YAML but change its meaning: a forgotten dash, a line
//! indented too far, and a word processor's quotation marks.

use super::refused_line::{DASH, missing_dash};
use super::yaml::{Node, Value};
use super::{curly_quotes, keys};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message, Span};

/// Where in the config a text is.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// All the names in one text.
    Names,
    Name,
    HouseRules,
    Other,
}

/// The mistakes in a parsed config.
pub fn find(root: &Node) -> Diagnostics {
    let mut slips = Diagnostics::default();
    let Value::Map(entries) = &root.value else {
        return slips;
    };
    for (key, value) in entries {
        let place = match keys::find(key.as_text().unwrap_or_default(), keys::TOP) {
            Some("players") => Place::Names,
            Some("house_rules") => Place::HouseRules,
            _ => Place::Other,
        };
        visit(value, place, &mut slips);
    }
    slips
}

fn visit(node: &Node, place: Place, slips: &mut Diagnostics) {
    if slips.is_full() {
        return;
    }
    match &node.value {
        Value::Empty => {}
        Value::Text(text) => {
            let slip = in_quotes(node, text, place).or_else(|| in_lines(&node.span, place));
            if let Some(slip) = slip {
                slips.push(slip);
            }
        }
        Value::List(items) => {
            let place = match place {
                Place::Names => Place::Name,
                other => other,
            };
            for item in items {
                visit(item, place, slips);
            }
        }
        Value::Map(entries) => {
            for (key, value) in entries {
                visit(key, Place::Other, slips);
                visit(value, Place::Other, slips);
            }
        }
    }
}

fn in_quotes(node: &Node, text: &str, place: Place) -> Option<Diagnostic> {
    let slip = Message::new("curly-quotes");
    if node.is_quoted() {
        let joins_names = place == Place::Name && curly_quotes::closes_early(text);
        return joins_names.then(|| slip.error().at(&node.span));
    }
    if curly_quotes::inside(text).is_some() {
        return None;
    }
    // YAML has cut the quotation at a comma, a colon or a #.
    let is_cut = curly_quotes::is_left_open(text)
        && curly_quotes::is_closed_in(text, node.span.after_on_line());
    let is_quoted_name = |piece: &str| {
        curly_quotes::inside(piece).is_some()
            || curly_quotes::is_left_open(piece) && curly_quotes::is_closed_in(piece, text)
    };
    let mut pieces = text.split([',', ';', '\n']).map(str::trim);
    if is_cut || place == Place::Names && pieces.any(is_quoted_name) {
        return Some(slip.error().at(&node.span));
    }
    if curly_quotes::is_left_open(text) && !curly_quotes::may_start_with_apostrophe(text) {
        return Some(Message::new("unclosed-quote").warning().at(&node.span));
    }
    None
}

/// Finds a line that YAML has joined to the text above it, because it is indented further.
fn in_lines(span: &Span, place: Place) -> Option<Diagnostic> {
    let source = &span.source;
    let typed = &source.text[span.range.clone()];
    let lines = typed.lines().map(str::trim);
    let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    let [first, second, ..] = lines[..] else {
        return None;
    };
    let line_start = source.text[..span.range.start].rsplit('\n').next()?.trim();
    let at = |slip: Diagnostic, line: &str| Some(slip.at(source.span_of(line).as_ref()));
    let dashed = lines[1..].iter().find(|line| line.starts_with(DASH));
    let is_bare_list = place == Place::Names && !typed.contains([',', ';']);

    if line_start.is_empty() && (dashed.is_some() || is_bare_list) {
        return at(missing_dash(first), first);
    }
    if let Some(line) = dashed {
        let slip = Message::new("indented-too-far");
        return match place {
            // A sentence may well have a dash where it is wrapped.
            Place::HouseRules => at(slip.warning(), line),
            _ => at(slip.error(), line),
        };
    }
    if is_bare_list || place == Place::Name && line_start == DASH.trim() {
        return at(missing_dash(second), second);
    }
    if matches!(place, Place::Name | Place::Names) {
        let is_joined = |pair: &&[&str]| !pair[0].ends_with([',', ';']);
        let line = lines.windows(2).find(is_joined)?[1];
        return at(Message::new("missing-comma").warning(), line);
    }
    None
}
