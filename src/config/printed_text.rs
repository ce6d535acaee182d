//! Reads the config's names, title, date and house rules, cleaned for printing.

use super::yaml::Node;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message, Spanned, Warned};
use crate::base::limits;
use crate::guest_list::clean_text;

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
    let text = clean_text::check(most, typed, what, &node.span).gather(&mut diagnostics);
    Warned::new(text, diagnostics)
}

/// Warns about `title: Match #2`, where YAML takes the `#2` for a comment.
pub fn warning_of_comment(node: &Node) -> Option<Diagnostic> {
    let comment = node.span.after_on_line().strip_prefix(" #")?;
    if !comment.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    Some(Message::new("text-after-hash").warning().at(&node.span))
}
