//! Turns a language's messages into fields that show no Fluent, and what is typed in them into the
//! text of the host's file.
//!
//! A message's *original* is what the language has without that file: its built-in wording, or else
//! the source's. The file gets only what differs from it.

mod file;
mod forms;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzzing;
mod pieces;
#[cfg(test)]
mod tests;

pub use forms::{Form, Forms};
pub use pieces::{Kind, Piece};

use self::file::Written;
use super::catalog::Catalog;
use super::locale_file::{Definition, LocaleFile};
use super::review::source_text::{SAME, UNFINISHED};
use super::review::starter_forms::with_every_form;
use super::review::{can_be_removed, source_text};
use super::usage::Patterns;
use super::{reference, variables};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message, Source};
use crate::base::language::Language;
use crate::base::{decoding, limits};

/// A language's messages, and those that it is translated from.
pub struct Messages {
    language: Language,
    own: LocaleFile,
    /// The language's other files, each overriding those before it.
    inherited: Vec<LocaleFile>,
    source: Vec<LocaleFile>,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    Untranslated,
    Original,
    Changed,
    Removed,
}

/// A message as it is shown for editing.
pub struct Entry {
    pub state: State,
    pub text: Text,
    pub source: Text,
    /// The variables that the message is meant to print.
    pub variables: Vec<Piece>,
    /// Where it appears, in English.
    pub about: String,
    /// Whether the original has changed since the host's wording was made from it.
    pub is_outdated: bool,
}

#[derive(Debug)]
pub enum Text {
    /// A form that is not translated is empty.
    Forms(Forms),
    /// For a message that is too intricate for fields.
    Fluent(String),
}

pub enum Edit {
    /// With every form empty, a translation is taken back and a built-in sentence is removed.
    Type(Text),
    CopySource,
    Remove,
    PutBack,
}

/// What a message is without the host's file.
struct Original {
    quote: String,
    fluent: String,
    forms: Option<Forms>,
    /// Whether it is in the language itself, and not the source's.
    is_translated: bool,
}

impl Messages {
    /// `own_text` is that of the host's file for `language`, which `catalog` need not have yet.
    pub fn new(catalog: &Catalog, language: &Language, own_text: &str, source: &Language) -> Self {
        let without_own = catalog.with_own_text(language, "");
        let own = Source::new(catalog.own_path(language).display().to_string(), own_text);
        Self {
            language: language.clone(),
            own: LocaleFile::parse(language.clone(), own).value,
            inherited: without_own.layers(language).value,
            source: without_own.layers(source).value,
        }
    }

    /// `None` if there is no such message.
    pub fn entry(&self, id: &str) -> Option<Entry> {
        let source = self.source_of(id).or(self.own.message(id))?;
        let original = self.original(id);
        let own = self.own.message(id);
        let is_outdated = own
            .zip(original.as_ref())
            .is_some_and(|(own, original)| source_text::quotes_another_text(own, &original.quote));
        let (state, text) = match (own, original) {
            (Some(own), original) => self.own_text(own, original.as_ref()),
            (None, Some(original)) if original.is_translated => (State::Original, original.text()),
            (None, original) => (State::Untranslated, original?.emptied()),
        };
        Some(Entry {
            state,
            variables: variables_of(id, &text),
            text,
            source: text_of(source),
            about: about(id),
            is_outdated,
        })
    }

    fn own_text(&self, own: Definition, original: Option<&Original>) -> (State, Text) {
        let Some(forms) = Forms::read(own) else {
            return (State::Changed, text_of(own));
        };
        let mut forms = forms.fitted_to(&self.language);
        let Some(original) = original else {
            return (State::Changed, Text::Forms(forms));
        };
        if forms.is_empty() {
            return (State::Removed, original.emptied());
        }
        let Some(original_forms) = &original.forms else {
            return (State::Changed, Text::Forms(forms));
        };
        if original.is_translated {
            let is_changed = forms != *original_forms;
            let state = if is_changed {
                State::Changed
            } else {
                State::Original
            };
            return (state, Text::Forms(forms));
        }
        if source_text::is_copy(own) {
            let english = reference::message(own.id()).and_then(Forms::read);
            for form in &mut forms.forms {
                let mut sources = english.iter().chain([original_forms]);
                if sources.any(|source| is_copy(form, source)) {
                    form.pieces.clear();
                }
            }
        }
        let state = if forms.is_empty() {
            State::Untranslated
        } else {
            State::Changed
        };
        (state, Text::Forms(forms))
    }

    /// The text of the host's file after an edit. Whether it can be printed is not checked.
    pub fn edited(&self, id: &str, edit: Edit) -> Result<String, Diagnostics> {
        let original = self.original(id);
        if original.is_none() && self.own.message(id).is_none() {
            return Err(not_understood().into());
        }
        let written = match (edit, &original) {
            (Edit::Type(Text::Forms(forms)), _) => {
                let forms = forms.tidied(id).ok_or_else(not_understood)?;
                typed(id, forms, original.as_ref())
            }
            (Edit::Type(Text::Fluent(fluent)), _) => Some(self.typed_fluent(id, &fluent)?),
            (Edit::CopySource, Some(original)) if !original.is_translated => Some(Written {
                mark: Some(SAME),
                ..original.written(id)
            }),
            (Edit::Remove, _) => Some(removed(id)),
            (Edit::PutBack | Edit::CopySource, _) => None,
        };
        let text = match written {
            Some(mut written) => {
                written.quote = original.map(|original| original.quote);
                file::with_message(&self.own, id, &written)
            }
            None => {
                let original = original.map(|original| original.written(id));
                file::without_message(&self.own, id, original.as_ref())
            }
        };
        if text.len() as u64 > limits::INPUT_BYTES {
            return Err(decoding::too_large(&self.own.source.name, limits::INPUT_BYTES).into());
        }
        Ok(decoding::normalised(&text))
    }

    /// Refuses anything but this one message, since the rest would not be shown again.
    fn typed_fluent(&self, id: &str, typed: &str) -> Result<Written, Diagnostics> {
        let fluent = decoding::normalised(typed.trim());
        let parsed = LocaleFile::parse(self.language.clone(), Source::new("", fluent.clone()));
        if parsed.diagnostics.has_errors() {
            return Err(parsed.diagnostics);
        }
        let message = parsed.value.message(id);
        if message.is_none_or(|message| message.written() != fluent) {
            let error = Message::new("wording-not-one-message")
                .with("id", id)
                .error();
            return Err(error.into());
        }
        Ok(plain(fluent))
    }

    /// The id of the message in the host's file that a diagnostic points at.
    pub fn concerned_by(&self, diagnostic: &Diagnostic) -> Option<&str> {
        if diagnostic.file() != Some(&self.own.source.name) {
            return None;
        }
        let lines_above = self
            .own
            .source
            .text
            .split_inclusive('\n')
            .take(diagnostic.line()? - 1);
        let position: usize = lines_above.map(str::len).sum();
        let earlier = self
            .own
            .messages()
            .take_while(|own| own.start() <= position);
        let message = earlier.last()?;
        (position < message.start() + message.written().len()).then(|| message.id())
    }

    fn source_of(&self, id: &str) -> Option<Definition<'_>> {
        last_of(&self.source, id).or(reference::message(id))
    }

    fn original(&self, id: &str) -> Option<Original> {
        let inherited = last_of(&self.inherited, id);
        let message = inherited.or_else(|| self.source_of(id))?;
        let patterns = Patterns::of(std::slice::from_ref(message.file));
        let fluent = with_every_form(message, &patterns, &self.language);
        let file = LocaleFile::parse(self.language.clone(), Source::new("", fluent.clone())).value;
        let forms = file.message(id).and_then(Forms::read);
        Some(Original {
            quote: source_text::comment_above(message, &self.language),
            forms: forms.map(|forms| forms.fitted_to(&self.language)),
            fluent,
            is_translated: inherited.is_some(),
        })
    }
}

impl Original {
    fn text(&self) -> Text {
        match &self.forms {
            Some(forms) => Text::Forms(forms.clone()),
            None => Text::Fluent(self.fluent.clone()),
        }
    }

    fn emptied(&self) -> Text {
        let mut text = self.text();
        if let Text::Forms(forms) = &mut text {
            for form in &mut forms.forms {
                form.pieces.clear();
            }
        }
        text
    }

    fn written(&self, id: &str) -> Written {
        let fluent = match &self.forms {
            Some(forms) if !self.is_translated => forms.write(id),
            _ => self.fluent.clone(),
        };
        Written {
            quote: Some(self.quote.clone()),
            ..plain(fluent)
        }
    }
}

/// `None` if the file needs no message of its own. A form that is left empty prints as the original.
fn typed(id: &str, mut forms: Forms, original: Option<&Original>) -> Option<Written> {
    if forms.is_empty() {
        let is_untranslated = original.is_some_and(|original| !original.is_translated);
        return (can_be_removed(id) && !is_untranslated).then(|| removed(id));
    }
    let Some(Original {
        forms: Some(original),
        is_translated,
        ..
    }) = original
    else {
        return Some(plain(forms.write(id)));
    };
    let is_left = |form: &Form| form.pieces.is_empty() && has_words(original.pieces_for(&form.key));
    let is_complete = !forms.forms.iter().any(is_left);
    let has_copy = forms.forms.iter().any(|form| is_copy(form, original));
    for form in &mut forms.forms {
        if form.pieces.is_empty() {
            form.pieces = original.pieces_for(&form.key).to_vec();
        }
    }
    if *is_translated && forms == *original {
        return None;
    }
    let mark = match (is_translated, is_complete) {
        (false, false) => Some(UNFINISHED),
        (false, true) if has_copy => Some(SAME),
        _ => None,
    };
    Some(Written {
        mark,
        ..plain(forms.write(id))
    })
}

fn is_copy(form: &Form, source: &Forms) -> bool {
    has_words(&form.pieces) && form.pieces == source.pieces_for(&form.key)
}

/// A text without letters, such as `6 × 6`, needs no translating.
fn has_words(pieces: &[Piece]) -> bool {
    let mut texts = pieces.iter().filter(|piece| !piece.is_variable());
    texts.any(|piece| piece.text.contains(char::is_alphabetic))
}

fn removed(id: &str) -> Written {
    plain(format!("{id} = {{ \"\" }}"))
}

fn plain(fluent: String) -> Written {
    Written {
        quote: None,
        mark: None,
        fluent,
    }
}

fn not_understood() -> Diagnostic {
    Message::new("wording-not-understood").error()
}

fn last_of<'a>(layers: &'a [LocaleFile], id: &str) -> Option<Definition<'a>> {
    layers.iter().rev().find_map(|file| file.message(id))
}

fn text_of(message: Definition) -> Text {
    match Forms::read(message) {
        Some(forms) => Text::Forms(forms),
        None => Text::Fluent(message.written().to_owned()),
    }
}

/// Those that English or the text prints or counts by, and the message's own. A number that one of
/// them spells out is offered in digits too.
fn variables_of(id: &str, text: &Text) -> Vec<Piece> {
    let english = reference::message(id);
    let english_forms = english.and_then(Forms::read);
    let own_forms = match text {
        Text::Forms(forms) => Some(forms),
        Text::Fluent(_) => None,
    };
    let mut wanted = Vec::new();
    for forms in english_forms.iter().chain(own_forms) {
        let pieces = forms.forms.iter().flat_map(|form| &form.pieces);
        for piece in pieces.filter(|piece| piece.is_variable()) {
            wanted.push(Piece::new(piece.kind, &piece.text));
            wanted.push(Piece::new(Kind::Variable, &piece.text));
        }
        if let Some(selector) = &forms.selector {
            wanted.push(Piece::new(Kind::Variable, &selector.variable));
        }
    }
    for name in english.map(reference::own_variables).unwrap_or_default() {
        wanted.push(Piece::new(Kind::Variable, name));
    }
    let mut variables = Vec::new();
    for piece in wanted {
        if !variables.contains(&piece) {
            variables.push(piece);
        }
    }
    variables
}

/// The variables that English prints and the forms do not.
pub fn lost_variables(id: &str, forms: &Forms) -> Vec<&'static str> {
    let Some(english) = reference::message(id) else {
        return Vec::new();
    };
    let mut lost = Vec::from_iter(reference::usage(english).printed);
    for piece in forms.forms.iter().flat_map(|form| &form.pieces) {
        lost.retain(|name| !piece.is_variable() || piece.text != *name);
    }
    lost.retain(|name| !variables::OPTIONAL.contains(name));
    lost
}

fn about(id: &str) -> String {
    let mut lines = reference::message(id)
        .map(Definition::comment)
        .unwrap_or_default();
    lines.retain(|line| !line.starts_with('$'));
    lines.join(" ")
}
