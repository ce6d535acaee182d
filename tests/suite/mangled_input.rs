//! Ordinary files with pieces cut out and put in. Each is printed or refused; none may panic.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sankaskepp::{Config, Diagnostic, Diagnostics};

use crate::support::{Folder, Pdf, Server, project_text, seeded};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", " ", ":", "-", ",", ";", "\"", "'", "{", "}", "[", "]", "*", "&", "#", "|", ">", "=",
    "$", "\\", "\t", "\r", "\0", "{{", "%}", "->", "0", "-1", "99999999999", "å", "\u{301}",
    "\u{202e}", "\u{2069}", "\u{ad}", "\u{200d}", "שרה", "😀", "\u{378}", "players", "{ $shots }",
    "![x](fold)", "\n\n> ", "\n- ",
];

fn mangled(original: String) -> impl Strategy<Value = Vec<u8>> {
    let edit = (any::<Index>(), 0..12usize, select(PIECES));
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut bytes = original.clone().into_bytes();
        for (place, cut, piece) in edits {
            let start = place.index(bytes.len() + 1);
            let end = (start + cut).min(bytes.len());
            bytes.splice(start..end, piece.bytes());
        }
        bytes
    })
}

/// How the cases ended. A run in which all end alike has tried only one path.
#[derive(Default)]
struct Outcomes {
    accepted: Cell<usize>,
    refused: Cell<usize>,
}

impl Outcomes {
    fn accept(&self) {
        self.accepted.update(|count| count + 1);
    }

    fn refuse(&self) {
        self.refused.update(|count| count + 1);
    }

    #[track_caller]
    fn assert_both_happened(&self) {
        let (accepted, refused) = (self.accepted.get(), self.refused.get());
        println!("{accepted} accepted, {refused} refused");
        assert!(accepted > 0, "all {refused} cases were refused");
        assert!(refused > 0, "all {accepted} cases were accepted");
    }
}

fn print(folder: &Folder) -> Result<Vec<u8>, Diagnostics> {
    let plan = Config::load(folder.path("tournament.yaml"))?.check()?;
    plan.render_kit("sv", None)
}

fn is_helpful_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.is_error() && diagnostic.file().is_some() && !diagnostic.help().is_empty()
}

/// Prints the folder's kit with `original` as the file `name`, and then with mangled copies.
#[track_caller]
fn assert_printed_or_refused(folder: &Folder, name: &str, original: String) {
    folder.write(name, &original);
    if let Err(errors) = print(folder) {
        panic!("the whole file is refused: {errors}");
    }
    let outcomes = Outcomes::default();
    proptest!(seeded(24), |(content in mangled(original))| {
        folder.write(name, content);
        match print(folder) {
            Ok(bytes) => {
                assert!(Pdf::read(bytes).pages.len() >= 4);
                outcomes.accept();
            }
            Err(errors) => {
                assert!(errors.iter().any(is_helpful_error), "{errors}");
                outcomes.refuse();
            }
        }
    });
    outcomes.assert_both_happened();
}

#[test]
fn configs_are_printed_or_refused() {
    let config = project_text("examples/family.yaml") + "grid: 7x5\npoints: {win: 3}\n";
    assert_printed_or_refused(&Folder::empty(), "tournament.yaml", config);
}

#[test]
fn name_lists_are_printed_or_refused() {
    let folder = Folder::with_config("players: {file: list.csv}");
    let list = "Gäster\n\nFörnamn;Efternamn;Språk\nÅsa;Ek;sv\n\"Bo\";Al;\n";
    assert_printed_or_refused(&folder, "list.csv", list.to_owned());
}

#[test]
fn locales_are_printed_or_refused() {
    let name = "locales/sv.ftl";
    assert_printed_or_refused(&Folder::with_config("players: 2"), name, project_text(name));
}

#[test]
fn templates_are_printed_or_refused() {
    let name = "templates/rules.md";
    assert_printed_or_refused(&Folder::with_config("players: 2"), name, project_text(name));
}

const ACTIONS: &[&str] = &[
    "result", "start", "shots", "amend", "walkover", "reset", "undo", "name", "withdraw", "rejoin",
];

const FIELDS: &[&str] = &[
    "hits_1=2&hits_2=1",
    "starter=A",
    "cell=B3&answer=hit",
    "cell=F6&answer=miss",
    "shot=1",
    "winner=B",
    "name=Bo",
    "results=kept",
];

#[test]
fn forms_change_the_scores_or_are_refused() {
    let folder = Folder::empty();
    let server = Server::start(&folder);
    let fields = select(FIELDS)
        .prop_flat_map(|fields| prop_oneof![Just(fields.into()), mangled(fields.to_owned())]);
    let (about_match, about_player) = (Outcomes::default(), Outcomes::default());
    proptest!(seeded(200), |(action in select(ACTIONS), fields in fields)| {
        let before = server.results();
        let (path, subject, outcomes) = match action {
            "name" | "withdraw" | "rejoin" => ("players/C", &before["players"][2], &about_player),
            _ => ("matches/1", &before["matches"][0], &about_match),
        };
        let fields = String::from_utf8_lossy(&fields);
        let form = format!("revision={}&{fields}", subject["revision"]);
        let status = server.post(&format!("/{path}/{action}"), &form).status;
        if status == 303 {
            assert_ne!(server.results(), before);
            outcomes.accept();
        } else {
            assert_eq!(status, 422);
            assert_eq!(server.results(), before);
            outcomes.refuse();
        }
    });
    about_match.assert_both_happened();
    about_player.assert_both_happened();
    assert_eq!(folder.run("results --json").json(), server.results());
}
