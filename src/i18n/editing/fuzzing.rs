//! The editor's promise, for the fuzzer and the property test to check.

use super::{Edit, Forms, Kind, Messages, Piece, Text};
use crate::base::decoding;
use crate::base::diagnostic::Source;
use crate::base::language::Language;
use crate::base::memory::MemoryWorld;
use crate::base::world::Folder;
use crate::i18n::Catalog;
use crate::i18n::emphasis::Emphasis;
use crate::i18n::locale_file::LocaleFile;

/// With emphasis, with plural forms, with both, and one that cannot be removed.
const IDS: [&str; 4] = ["rules-call", "fact-shots", "rules-hide", "mark-hit"];
/// One that is built in, one with three plural forms, and one with six that runs right to left.
const LANGUAGES: [&str; 3] = ["sv", "uk", "ar"];

/// `data` is a host's file and then some edits, each after a zero byte. An edit's first byte picks
/// the message and what is done to it, and the rest is typed.
///
/// Panics if an edit changes another message, adds a syntax error, or is not read back as typed.
pub fn assert_edits_stay_in_their_message(data: &[u8]) {
    let mut parts = data.split(|byte| *byte == 0);
    let mut text = decoding::normalised(&String::from_utf8_lossy(parts.next().unwrap_or_default()));
    let language = Language::built_in(LANGUAGES[data.len() % LANGUAGES.len()]);
    let catalog = Catalog::beside(&Folder {
        world: std::sync::Arc::new(MemoryWorld::default()),
        path: None,
    });
    let parse = |text: &str| LocaleFile::parse(language.clone(), Source::new("", text));
    for part in parts {
        let [choice, typed @ ..] = part else {
            continue;
        };
        let id = IDS[usize::from(*choice) % IDS.len()];
        let typed = String::from_utf8_lossy(typed);
        let messages = Messages::new(&catalog, &language, &text, &Language::english());
        let mut expected = None;
        let edit = match (
            usize::from(*choice) / IDS.len() % 8,
            messages.entry(id).unwrap().text,
        ) {
            (0, _) => Edit::Remove,
            (1, _) => Edit::PutBack,
            (2, _) => Edit::CopySource,
            (3, _) | (_, Text::Fluent(_)) => Edit::Type(Text::Fluent(format!("{id} ={typed}"))),
            (_, Text::Forms(mut forms)) => {
                for form in &mut forms.forms {
                    form.pieces = pieces_of(&typed);
                }
                expected = forms.clone().tidied(id).filter(|forms| !forms.is_empty());
                Edit::Type(Text::Forms(forms))
            }
        };
        let Ok(edited) = messages.edited(id, edit) else {
            continue;
        };
        let (before, after) = (parse(&text), parse(&edited));
        if before.diagnostics.has_errors() {
            continue;
        }
        // The page refuses these, and says that the text is too long.
        if after
            .diagnostics
            .iter()
            .any(|error| error.id() == "message-too-large")
        {
            continue;
        }
        assert!(!after.diagnostics.has_errors(), "{edited}");
        assert_eq!(
            others(&before.value, id),
            others(&after.value, id),
            "{edited}"
        );
        if let (Some(expected), Some(message)) = (expected, after.value.message(id)) {
            let read = Forms::read(message).expect("fields make no intricate message");
            assert_eq!(read.write(id), decoding::normalised(&expected.write(id)));
        }
        text = edited;
    }
}

/// `<` turns bold on or off and `>` italics, and `@` is a variable.
fn pieces_of(typed: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut emphasis = Emphasis::default();
    for character in typed.chars() {
        let piece = match character {
            '<' | '>' => {
                emphasis.bold ^= character == '<';
                emphasis.italic ^= character == '>';
                continue;
            }
            '@' => Piece::new(Kind::Variable, "shots"),
            _ => Piece::new(Kind::Text, &character.to_string()),
        };
        pieces.push(Piece { emphasis, ..piece });
    }
    pieces
}

fn others<'a>(file: &'a LocaleFile, id: &str) -> Vec<(Vec<&'a str>, &'a str)> {
    let others = file.messages().filter(|message| message.id() != id);
    others
        .map(|message| (message.comment(), message.written()))
        .collect()
}
