//! Which messages a host may remove, by writing `id = { "" }`.

use crate::i18n::area::Area;
use crate::i18n::reference;

/// The starts of the ids of sentences and labels that a sheet can do without. The other messages
/// name something, such as a column, a match or a button, and many are shared with the scorer.
const REMOVABLE: [&str; 15] = [
    "diploma-",
    "duel-",
    "fact-",
    "finals-note-",
    "host-matches-each",
    "host-seating",
    "host-step",
    "page-blank",
    "player-",
    "protocol-scorer",
    "protocol-site-",
    "results-finished",
    "rules-",
    "standings-absent",
    "standings-step-",
];

/// Those among them that name a sheet, a match, a place or a column.
const NAMES: [&str; 8] = [
    "diploma-place",
    "diploma-shared-place",
    "duel-sheet",
    "player-duty-place",
    "player-final-or-bronze",
    "player-finalist",
    "player-name",
    "player-spare",
];

pub fn can_be_removed(id: &str) -> bool {
    let is_hosts_own = reference::message(id).is_none();
    if is_hosts_own {
        return true;
    }
    // A title is a bookmark too, and a PDF must describe its figures. On the rule sheet, a figure
    // goes with its description.
    let describes_a_figure = id.contains("-figure") && !id.starts_with("rules-");
    if id.ends_with("-title") || describes_a_figure || NAMES.contains(&id) {
        return false;
    }
    let is_hint = id.contains("-hint") && Area::of(id) == Area::Paper;
    is_hint || REMOVABLE.iter().any(|start| id.starts_with(start))
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    fn text_under(path: &Path) -> String {
        let Ok(entries) = fs::read_dir(path) else {
            return fs::read_to_string(path).unwrap();
        };
        let texts = entries.map(|entry| text_under(&entry.unwrap().path()));
        texts.collect()
    }

    #[test]
    fn nothing_that_the_scorer_shows_can_be_removed() {
        let project = Path::new(env!("CARGO_MANIFEST_DIR"));
        let sources = [
            "templates/scorer",
            "src/web/scorer",
            "src/i18n/standings.rs",
        ];
        let scorer = sources.map(|path| text_under(&project.join(path))).concat();
        for id in reference::file().messages().map(|message| message.id()) {
            let is_shown = scorer.contains(&format!("\"{id}\""));
            assert!(!(is_shown && can_be_removed(id)), "{id}");
        }
    }
}
