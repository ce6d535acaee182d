//! Tracks the text that a message was translated from, to tell whether the message is still a copy
//! of it and whether it has changed since.

use std::collections::BTreeSet;

use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::language::Language;
use crate::i18n::locale_file::Definition;
use crate::i18n::reference;

/// The comment over a message that is meant to read as its source does.
pub const SAME: &str = "same";
/// The comment over a message of which only some forms are translated.
pub const UNFINISHED: &str = "unfinished";

/// A message in the language that it is translated from.
struct SourceText {
    language: Language,
    /// The id and the text, on one line.
    line: String,
}

impl SourceText {
    fn of(message: Definition) -> Self {
        Self {
            language: message.file.language.clone(),
            line: on_one_line(message.written()),
        }
    }

    /// The comment that keeps it above a translation, such as `# en> game-name = Battleships`.
    fn as_comment(&self) -> String {
        format!("# {}> {}", self.language, self.line)
    }

    fn quoted_above(message: Definition) -> Option<Self> {
        message.comment().into_iter().rev().find_map(Self::parse)
    }

    fn parse(comment_line: &str) -> Option<Self> {
        let (language, text) = comment_line.split_once("> ")?;
        if !text.contains('=') {
            return None;
        }
        Some(Self {
            language: Language::parse(language).ok()?,
            line: on_one_line(text),
        })
    }

    /// Whether `message` is an untranslated copy. Within one language, as from `en` to `en-GB`, a
    /// copy is fine.
    fn is_copied_by(&self, message: Definition) -> bool {
        if self.language.root() == message.file.language.root() {
            return false;
        }
        let source = wordings(&self.line);
        let own = wordings(&on_one_line(message.written()));
        if has_mark(message, UNFINISHED) {
            // The editor repeats the text around a choice in each form.
            let mut words = source
                .iter()
                .filter(|text| text.contains(char::is_alphabetic));
            return words.any(|text| own.iter().any(|form| form.contains(text)));
        }
        own == source
    }
}

/// The pieces of text around and within a message's choices. A new file repeats them in the plural
/// forms that their source lacks, and is a copy all the same.
fn wordings(line: &str) -> BTreeSet<String> {
    enum Open {
        /// Holds the offset in the current piece where it starts.
        Placeable(usize),
        Choice,
    }
    let mut wordings = BTreeSet::new();
    let mut piece = String::new();
    let mut open = Vec::new();
    let (_id, text) = line.split_once('=').unwrap_or_default();
    for character in text.chars() {
        // How much of the piece is text, if the piece ends here.
        let mut end = None;
        match (character, open.last()) {
            ('{', _) => open.push(Open::Placeable(piece.len())),
            ('>', Some(&Open::Placeable(start))) if piece.ends_with('-') => {
                open.pop();
                open.push(Open::Choice);
                end = Some(start);
            }
            (']', Some(Open::Choice)) => end = piece.rfind("*[").or(piece.rfind('[')),
            ('}', Some(Open::Choice)) => {
                open.pop();
                end = Some(piece.len());
            }
            ('}', _) => _ = open.pop(),
            _ => {}
        }
        match end {
            Some(end) => {
                wordings.insert(piece.get(..end).unwrap_or_default().trim().to_owned());
                piece.clear();
            }
            None => piece.push(character),
        }
    }
    wordings.insert(piece.trim().to_owned());
    wordings.remove("");
    wordings
}

/// A written message with its spacing made regular, to be quoted and compared.
pub fn on_one_line(written: &str) -> String {
    let spaced = written.replacen('=', " = ", 1);
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The comment to put above `source` in a new file for `language`. If `source` is from a
/// translator's file in the same language, its comments are kept, as they record what is done.
pub fn comment_above(source: Definition, language: &Language) -> String {
    let goes_on = !source.file.is_built_in && source.file.language.root() == language.root();
    let kept = SourceText::quoted_above(source).filter(|_| goes_on);
    let mut comment = kept.unwrap_or_else(|| SourceText::of(source)).as_comment();
    if goes_on && has_mark(source, SAME) {
        comment += "\n# same";
    }
    comment
}

fn has_mark(message: Definition, mark: &str) -> bool {
    message.comment().iter().any(|line| line.trim() == mark)
}

/// Whether a line of comment is one that the program reads.
pub fn is_programs_own(comment_line: &str) -> bool {
    [SAME, UNFINISHED].contains(&comment_line.trim()) || is_quote(comment_line)
}

pub fn is_quote(comment_line: &str) -> bool {
    SourceText::parse(comment_line).is_some()
}

/// Whether the message was made from another text than `comment` has, in the same language.
pub fn quotes_another_text(message: Definition, comment: &str) -> bool {
    let mut lines = comment.lines().filter_map(|line| line.strip_prefix("# "));
    match (
        SourceText::quoted_above(message),
        lines.find_map(SourceText::parse),
    ) {
        (Some(then), Some(now)) => then.language == now.language && then.line != now.line,
        _ => false,
    }
}

/// Whether a message reads as its source or as English does, and is not marked `# same`.
pub fn is_copy(message: Definition) -> bool {
    if has_mark(message, SAME) {
        return false;
    }
    let quoted = SourceText::quoted_above(message);
    let english = reference::message(message.id()).map(SourceText::of);
    let mut sources = quoted.into_iter().chain(english);
    sources.any(|source| source.is_copied_by(message)) && !is_as_shipped(message)
}

/// A host's copy of a built-in language needs no `# same` of its own.
fn is_as_shipped(message: Definition) -> bool {
    let shipped = reference::shipped(&message.file.language.root(), message.id());
    !message.file.is_built_in
        && shipped.is_some_and(|shipped| shipped.written() == message.written())
}

/// A warning, if the built-in message that this one quotes now reads otherwise.
pub fn source_change(message: Definition) -> Option<Diagnostic> {
    let id = message.id();
    let then = SourceText::quoted_above(message)?;
    let now = SourceText::of(reference::shipped(&then.language, id)?);
    if now.line == then.line {
        return None;
    }
    let change = Message::new("source-changed")
        .with("id", id)
        .with("comment", now.as_comment());
    Some(change.warning())
}
