//! Messages that a release printed and this one does not. They are still accepted, with a warning,
//! but their words never reach the paper: they describe sheets that are gone.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::locale_file::Message;
use crate::base::diagnostic::{self, Argument, Diagnostic, Source};

/// Each id, and the message that a template gets in its place, which has no variables of its own.
const RETIRED: &[(&str, &str)] = &[
    ("protocol-scorer-start", "protocol-scorer-needs"),
    ("rules-fold-flap", "rules-fold-screen"),
    ("rules-fold-side", "rules-fold-screen"),
    ("rules-fold-foot", "rules-fold-screen"),
    ("rules-fold-shut", "rules-fold-screen"),
    ("rules-fold-overleaf", "rules-fold-screen"),
    ("rules-fold-figure", "rules-screen-figure"),
    ("player-fold-flap", "player-screen-how"),
    ("player-fold-back", "player-screen-how"),
    ("player-fold-shut", "player-book"),
    ("player-overleaf", "player-beside"),
    ("player-secret", "player-secret-above"),
];

/// What the template's `fold` could be, and what it can be now.
const OLD_FOLDS: [&str; 5] = ["flap", "side", "foot", "shut", "overleaf"];
const FOLDS: [&str; 2] = ["screen", "book"];
/// The flap, as the built-in languages named it.
const FLAP_WORDS: [&str; 4] = ["flap", "flik", "fliken", "klappe"];

/// `None` unless `id` is retired.
pub fn successor(id: &str) -> Option<&'static str> {
    let (_, successor) = RETIRED.iter().find(|(retired, _)| *retired == id)?;
    Some(successor)
}

/// The id of the words for it.
fn reason_for(id: &str) -> &'static str {
    match id {
        "protocol-scorer-start" => "retired-for-no-command",
        _ => "retired-for-screen",
    }
}

/// One warning for all of a translation's retired messages.
pub fn in_translation(retired: &[Message]) -> Option<Diagnostic> {
    let first = retired.first()?;
    let ids = retired.iter().map(|message| message.id());
    let successors = ids.clone().filter_map(successor);
    let reasons = BTreeSet::from_iter(ids.clone().map(reason_for));
    let reasons = reasons.into_iter().map(diagnostic::Message::new);
    let message = diagnostic::Message::new("messages-retired")
        .with("reasons", Argument::all_of(reasons))
        .with("ids", listed(ids))
        .with("successors", listed(successors));
    Some(message.warning().at(first.span().as_ref()))
}

/// A warning if a host's template seems written for an earlier sheet. `asked_for` are the ids that
/// it gave to `t`.
pub fn in_template(template: &Arc<Source>, asked_for: &BTreeSet<String>) -> Option<Diagnostic> {
    let (clue, sign) = sign_of_old_fold(&template.text, asked_for)?;
    let message = diagnostic::Message::new("template-for-old-fold").with("sign", sign);
    let span = clue.and_then(|clue| template.span_of(clue));
    let warning = message.warning().in_file(&template.name);
    Some(warning.at(span.as_ref()))
}

/// The piece of `text` that gives it away, where there is one, and what the template does.
fn sign_of_old_fold<'a>(
    text: &'a str,
    asked_for: &BTreeSet<String>,
) -> Option<(Option<&'a str>, diagnostic::Message)> {
    let find = |piece: &str| text.matches(piece).next();
    let find_quoted = |value: &&str| find(&format!("\"{value}\"")).or(find(&format!("'{value}'")));
    for id in asked_for {
        if let Some(successor) = successor(id) {
            let sign = diagnostic::Message::new("old-fold-message")
                .with("id", id.as_str())
                .with("successor", successor);
            return Some((find(id), sign));
        }
    }
    if let Some(value) = OLD_FOLDS.iter().find_map(find_quoted) {
        return Some((
            Some(value),
            diagnostic::Message::new("old-fold-value").with("value", value),
        ));
    }
    let mut words = text.split(|c: char| !c.is_alphabetic());
    if let Some(word) = words.find(|word| FLAP_WORDS.contains(&word.to_lowercase().as_str())) {
        return Some((
            Some(word),
            diagnostic::Message::new("old-fold-word").with("word", Argument::quoted(word)),
        ));
    }
    let knows_the_screen = FOLDS.iter().any(|fold| {
        find_quoted(fold).is_some() || asked_for.contains(&format!("rules-fold-{fold}"))
    });
    if !knows_the_screen && let Some(figure) = find("](fold)") {
        let sign = diagnostic::Message::new("old-fold-figure");
        return Some((Some(figure), sign));
    }
    None
}

/// Each id once.
fn listed<'a>(ids: impl Iterator<Item = &'a str>) -> String {
    let distinct: BTreeSet<&str> = ids.collect();
    let quoted: Vec<String> = distinct.iter().map(|id| format!("`{id}`")).collect();
    quoted.join(", ")
}

#[cfg(test)]
mod tests {
    use super::super::reference;
    use super::*;

    #[test]
    fn a_retired_message_is_gone_and_its_successor_can_stand_in() {
        for (id, successor) in RETIRED {
            assert!(reference::message(id).is_none(), "{id} is still there");
            let english = reference::message(successor).expect(successor);
            assert_eq!(reference::own_variables(english), [""; 0], "{successor}");
        }
    }
}
