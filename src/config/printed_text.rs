//! Names, titles, dates and house rules, as they will be printed.

use unicode_normalization::UnicodeNormalization;

use super::yaml::Node;
use crate::base::diagnostic::{
    Argument, Diagnostic, Diagnostics, Message, Span, Spanned, Warned, steers_terminal,
};
use crate::base::limits;

/// The zero-width space, the byte order mark, and two codes that are no characters.
const INVISIBLE: [char; 4] = ['\u{200b}', '\u{feff}', '\u{fffe}', '\u{ffff}'];

/// `what` chooses the wording of messages: "name", "title" or "date".
pub fn read(node: &Node, what: &str) -> Warned<Option<String>> {
    read_up_to(limits::NAME_CHARS, node, what)
}

/// One text, or a list of them.
pub fn house_rules(node: &Node) -> Warned<Option<Vec<Spanned<String>>>> {
    let most = limits::HOUSE_RULES;
    if node.items().count() > most {
        let error = Message::new("too-many-items")
            .with("key", "house_rules")
            .with("most", most)
            .error();
        return Warned::failed(error.at(&node.span));
    }
    let mut diagnostics = Diagnostics::default();
    let mut rules = Vec::new();
    for item in node.items() {
        let rule = read_up_to(limits::HOUSE_RULE_CHARS, item, "house-rule");
        if let Some(rule) = rule.gather(&mut diagnostics)
            && !rule.is_empty()
        {
            rules.push(item.spanned(rule));
        }
    }
    Warned::new(Some(rules), diagnostics)
}

fn read_up_to(most: usize, node: &Node, what: &str) -> Warned<Option<String>> {
    let mut diagnostics = Diagnostics::default();
    if let Some(warning) = warning_of_comment(node) {
        diagnostics.push(warning);
    }
    let typed = node.text(what);
    let Some(typed) = Warned::from_result(typed).gather(&mut diagnostics) else {
        return Warned::failed(diagnostics);
    };
    let text = check_up_to(most, typed, what, &node.span).gather(&mut diagnostics);
    Warned::new(text, diagnostics)
}

/// In `title: Match #2` the host hardly meant a comment.
pub fn warning_of_comment(node: &Node) -> Option<Diagnostic> {
    let comment = node.span.after_on_line().strip_prefix(" #")?;
    if !comment.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Some(Message::new("text-after-hash").warning().at(&node.span))
}

/// The cleaned text, unless it is too long.
pub fn check(typed: &str, what: &str, span: &Span) -> Warned<Option<String>> {
    check_up_to(limits::NAME_CHARS, typed, what, span)
}

fn check_up_to(most: usize, typed: &str, what: &str, span: &Span) -> Warned<Option<String>> {
    let text = clean_name(typed);
    if text.chars().count() > most {
        let error = Message::new("text-too-long")
            .with("what", what)
            .with("most", most)
            .error();
        return Warned::failed(error.at(span));
    }
    let mut warnings = Diagnostics::default();
    if typed.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        let warning = Message::new("control-character")
            .with("text", Argument::quoted(typed))
            .warning();
        warnings.push(warning.at(span));
    }
    if looks_garbled(&text) {
        let warning = Message::new("garbled-text")
            .with("text", Argument::quoted(&text))
            .warning();
        warnings.push(warning.at(span));
    }
    Warned::new(Some(text), warnings)
}

/// A letter already lost, or UTF-8 that was read as Windows-1252 and saved again.
fn looks_garbled(text: &str) -> bool {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return true;
    }
    let (bytes, _, is_unmappable) = encoding_rs::WINDOWS_1252.encode(text);
    text.contains(['Ã', 'Â']) && !is_unmappable && str::from_utf8(&bytes).is_ok()
}

/// Composed, on one line, with single spaces, and with nothing that could steer a terminal.
pub fn clean_name(typed: &str) -> String {
    let words: Vec<String> = typed
        .split_whitespace()
        .map(clean_word)
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ")
}

fn clean_word(word: &str) -> String {
    let is_kept = |c: &char| !steers_terminal(*c) && !INVISIBLE.contains(c);
    word.chars().filter(is_kept).nfc().collect()
}
