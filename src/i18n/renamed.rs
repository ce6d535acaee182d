//! Message ids that stored templates and translations may still use.
//!
//! A template that asks for an old id gets the new message. A translation of an old id is not
//! printed, because the wording changed along with the id.

/// Each old id and its successor, which must have no variables of its own.
const RENAMED: &[(&str, &str)] = &[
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
    ("results-per-match", "results-averages"),
    ("results-diploma-per-match", "results-averages"),
    ("player-secret", "player-secret-above"),
    ("scorer-ask-repeat", "scorer-kept-elsewhere"),
    ("scorer-ask-repeat-of", "scorer-kept-elsewhere"),
    ("setup-figures-standard", "setup-table-hint"),
    ("setup-clear-question", "setup-clear"),
    ("setup-review", "setup-words-translate"),
    ("setup-review-clean", "setup-words-translate"),
    ("setup-review-more", "setup-words-translate"),
    ("setup-starter", "setup-words-translate"),
    ("setup-starter-hint", "setup-words-translate"),
    ("setup-starter-messages", "setup-words-translate"),
];

/// The id that has replaced `id`, if any has.
pub fn successor(id: &str) -> Option<&'static str> {
    let (_, successor) = RENAMED.iter().find(|(old, _)| *old == id)?;
    Some(successor)
}

#[cfg(test)]
mod tests {
    use super::super::reference;
    use super::*;

    #[test]
    fn an_old_id_is_gone_and_its_successor_can_stand_in() {
        for (id, successor) in RENAMED {
            assert!(reference::message(id).is_none(), "{id} is still there");
            let english = reference::message(successor).expect(successor);
            assert_eq!(reference::own_variables(english), [""; 0], "{successor}");
        }
    }
}
