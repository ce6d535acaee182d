//! Fixes harmless syntax errors before parsing, refuses what would take too long to parse, and
//! explains the parser's errors.

use std::sync::Arc;

use super::{keys, refused_line};
use crate::base::diagnostic::{Argument, Diagnostic, Message, Source};
use crate::base::limits;

const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '―', '−'];
/// The last two are Word's own, from its symbol fonts.
const BULLETS: [char; 14] = [
    '•', '●', '○', '◦', '▪', '■', '‣', '⁃', '·', '∙', '►', '➢', '\u{f0a7}', '\u{f0b7}',
];
/// How much of the parser's own message is shown.
const CAUSE_CHARS: usize = 200;
const MEGABYTE: usize = 1_000_000;

// A serde visitor can only return a text as its error. `explain` recognises these.
pub const TOO_MANY_VALUES: &str = "past the limit of values";
pub const TOO_MUCH_TEXT: &str = "past the limit of text";
pub const TOO_DEEP: &str = "past the limit of depth";

/// Fixes what YAML refuses but every reader understands: tabs or no-break spaces for indentation,
/// a word processor's bullets, a missing space in `shots:10` or `-Anna`, and a pasted code fence.
/// Every line keeps its number.
pub fn fix(text: &str) -> String {
    let lines: Vec<String> = text.split('\n').map(fix_line).collect();
    lines.join("\n")
}

fn fix_line(line: &str) -> String {
    let rest = line.trim_start();
    if rest.starts_with("```") {
        return String::new();
    }
    let typed_indent = &line[..line.len() - rest.len()];
    let indent: String = typed_indent
        .chars()
        .map(|c| if c == '\t' { "    " } else { " " })
        .collect();
    // Before a digit, a dash is a minus sign.
    let starts_item = |c: char| c.is_alphabetic() || c.is_whitespace() || "“”„‘’«»".contains(c);
    let after_dash = rest
        .strip_prefix(DASHES)
        .filter(|item| item.starts_with(starts_item));
    if let Some(item) = after_dash.or(rest.strip_prefix(BULLETS)) {
        return format!("{indent}- {}", without_first_space(item));
    }
    if let Some((key, value)) = rest.split_once(':')
        && !value.is_empty()
        && keys::is_known(key)
    {
        return format!("{indent}{key}: {}", without_first_space(value));
    }
    indent + rest
}

fn without_first_space(text: &str) -> &str {
    text.strip_prefix(char::is_whitespace).unwrap_or(text)
}

/// Refuses a text that would take too long to scan. The scanner's time grows with the depth of
/// brackets times the length of the file, and it runs to the end before any visitor can stop it.
/// The number of opening brackets is an upper bound on the depth, even if some are quoted.
pub fn check_nesting(source: &Arc<Source>) -> Result<(), Diagnostic> {
    let mut brackets_opened = 0;
    let mut steps = 0;
    let mut separators = 0;
    for line in source.text.lines() {
        if is_surely_comment(line) {
            continue;
        }
        brackets_opened += line.matches(['[', '{']).count();
        steps += brackets_opened * line.len();
        separators += line.matches([',', ':', '?', '-', '[', '{']).count();
        if steps > limits::YAML_SCAN_STEPS || separators > limits::YAML_SEPARATORS {
            let error = Message::new("too-much-yaml")
                .with("levels", limits::YAML_DEPTH)
                .with("values", limits::YAML_VALUES)
                .error();
            return Err(error.at(source.span_of(line).as_ref()));
        }
    }
    Ok(())
}

/// A line that starts with `#` may still be inside a quoted text, or contain one of YAML's rarer
/// line breaks.
fn is_surely_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
        && !line.contains(['"', '\'', '\u{85}', '\u{2028}', '\u{2029}'])
}

/// Turns the parser's error into a diagnostic. Its errors have no kinds, so their text is matched.
pub fn explain(source: &Arc<Source>, error: &serde_yaml::Error) -> Diagnostic {
    let full_text = error.to_string();
    let cause = before(before(&full_text, " at line "), " at position ");
    let start = position(&source.text, error, cause);
    if !cause.contains("limit")
        && !cause.contains("control characters")
        && let Some(line) = line_begun_on(&full_text).or(error.location().map(|at| at.line()))
        && let Some(slip) = refused_line::find_mistake(&source.line_span(line))
    {
        return slip;
    }
    let error = past_limit(&full_text).unwrap_or_else(|| {
        Message::new("invalid-yaml")
            .with("cause", reworded(cause))
            .error()
            .with_help(help_for(cause, &full_text))
    });
    error.at(&source.span(start..start + 1))
}

/// A translated message for a common error, or else the parser's English one.
fn reworded(cause: &str) -> Argument {
    const USUAL_CAUSES: &[(&str, &str)] = &[
        ("did not find expected ',' or ']'", "yaml-open-list"),
        ("did not find expected ',' or '}'", "yaml-open-braces"),
        ("did not find expected key", "yaml-key-expected"),
        ("did not find expected '-'", "yaml-dash-expected"),
        ("did not find expected node", "yaml-value-expected"),
        ("could not find expected ':'", "yaml-colon-expected"),
        ("mapping values are not allowed", "yaml-stray-colon"),
        ("block sequence entries are not allowed", "yaml-stray-dash"),
        ("cannot start any token", "yaml-stray-sign"),
        ("unexpected end of stream", "yaml-ends-early"),
        ("unknown escape character", "yaml-backslash"),
        ("unknown anchor", "yaml-unknown-alias"),
        ("control characters", "yaml-control-character"),
    ];
    match USUAL_CAUSES.iter().find(|(words, _)| cause.contains(words)) {
        Some((_, id)) => Message::new(id).into(),
        None => cause.chars().take(CAUSE_CHARS).collect::<String>().into(),
    }
}

fn past_limit(full_text: &str) -> Option<Diagnostic> {
    let message = if full_text.contains(TOO_MANY_VALUES) {
        Message::new("too-many-yaml-values").with("most", limits::YAML_VALUES)
    } else if full_text.contains(TOO_MUCH_TEXT) {
        Message::new("too-much-yaml-text").with("most", limits::YAML_TEXT_BYTES / MEGABYTE)
    } else if full_text.contains(TOO_DEEP) {
        Message::new("yaml-too-deep").with("most", limits::YAML_DEPTH)
    } else {
        return None;
    };
    Some(message.error())
}

/// The line on which an unfinished key or quotation begins. The parser reports a later one.
fn line_begun_on(full_text: &str) -> Option<usize> {
    let (_, place) = full_text
        .split_once("simple key at line ")
        .or(full_text.split_once("quoted scalar at line "))?;
    before(place, " ").parse().ok()
}

fn before<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split_once(mark).map_or(text, |(start, _)| start)
}

fn position(text: &str, error: &serde_yaml::Error, cause: &str) -> usize {
    // This error has an index, but no line.
    if cause.contains("control characters") {
        let is_control = |c: char| c.is_control() && !c.is_whitespace();
        return text.find(is_control).unwrap_or(0);
    }
    let Some(location) = error.location() else {
        return 0;
    };
    let last_visible = text.trim_end().len().saturating_sub(1);
    location.index().min(last_visible)
}

/// After the `cause`, the `full_text` says what the parser was in the middle of.
fn help_for(cause: &str, full_text: &str) -> Message {
    let starts_with_a_sign = cause.contains("anchor")
        || full_text.contains("alias")
        || cause.contains("tag")
        || cause.contains("cannot start any token");
    if cause.contains("limit") {
        Message::new("help-plain-yaml")
    } else if cause.contains("control characters") {
        Message::new("help-invisible-character")
    } else if full_text.contains("flow sequence") || full_text.contains("flow mapping") {
        Message::new("help-close-bracket")
    } else if full_text.contains("quoted scalar") {
        Message::new("help-close-quotes")
    } else if starts_with_a_sign {
        Message::new("help-quote-sign")
    } else {
        Message::new("help-key-and-value")
    }
}
