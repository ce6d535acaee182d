//! One language's messages, ready to print for one tournament.

use std::fmt;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::area::Area;
use super::catalog::{self, Catalog};
use super::locale_file::{Definition, LocaleFile};
use super::mixing::{Gaps, Mixing};
use super::reference;
use super::review::Review;
use super::review::comparison::Scrutiny;
use super::review::source_text::on_one_line;
use super::transcript::Transcript;
use super::translation::Translation;
use super::variables::{self, SharedNumber};
use crate::base::diagnostic::{self, Diagnostic, Diagnostics, Message, Span, Warned};
use crate::base::language::{ISOLATES, Language, has_right_to_left, isolated};
use crate::game::{Player, PlayerId, Tournament};

/// The message in which a language says what it is called.
pub const OWN_NAME: &str = "scorer-language-name";

/// A variable's name and value.
pub type Argument<'a> = (&'a str, FluentValue<'a>);

#[derive(Clone)]
pub struct Locale {
    pub language: Language,
    /// The letters for a hit and a miss.
    pub marks: [String; 2],
    pub numbers: Vec<SharedNumber>,
    right_to_left: bool,
    own: Arc<Translation>,
    /// The fallback for messages that its own translation lacks.
    english: Option<Arc<Translation>>,
    gaps: Arc<Gaps>,
    /// Records each untranslated message that is used.
    mixing: Option<Mixing>,
    transcript: Option<Transcript>,
}

impl Locale {
    /// `None` if a file has errors.
    pub fn load(
        catalog: &Catalog,
        language: &Language,
        tournament: &Tournament,
        scrutiny: Scrutiny,
    ) -> Warned<Option<Self>> {
        if scrutiny == Scrutiny::Printing && catalog.has_only_built_in(language) {
            let own = Translation::built_in(language);
            return Warned::clean(Some(Self::new(language, tournament, own, None)));
        }
        let mut found = Diagnostics::default();
        let own = catalog.layers(language).gather(&mut found);
        let english = if needs_english(catalog, language, &own) {
            Some(catalog.layers(&Language::english()).gather(&mut found))
        } else {
            None
        };
        review(&own, scrutiny).gather(&mut found);
        if let Some(english) = &english {
            review(english, Scrutiny::Printing).gather(&mut found);
        }
        if found.has_errors() {
            return Warned::failed(found);
        }

        let gaps = Arc::new(Gaps::of(&own));
        let own = Translation::new(language, own);
        let english = english.map(|layers| Translation::new(&Language::english(), layers));
        let mut locale = Self::new(language, tournament, own, english);
        locale.gaps = gaps;
        if let Err(error) = locale.check_marks() {
            let mut diagnostics = Diagnostics::from(error);
            diagnostics.append(found);
            return Warned::failed(diagnostics);
        }
        Warned::new(Some(locale), found)
    }

    /// `language` must be a built-in one. This skips the review, so that a wasm module that uses
    /// nothing else does not contain its code.
    pub fn built_in(language: &Language, tournament: &Tournament) -> Self {
        let layers = catalog::built_in_layers(language, catalog::built_in);
        Self::new(
            language,
            tournament,
            Translation::new(language, layers),
            None,
        )
    }

    fn new(
        language: &Language,
        tournament: &Tournament,
        own: Translation,
        english: Option<Translation>,
    ) -> Self {
        let mut locale = Self {
            language: language.clone(),
            marks: Default::default(),
            numbers: variables::numbers(tournament),
            right_to_left: language.is_right_to_left(),
            own: Arc::new(own),
            english: english.map(Arc::new),
            gaps: Arc::default(),
            mixing: None,
            transcript: None,
        };
        locale.marks = ["mark-hit", "mark-miss"].map(|id| locale.word(id));
        locale
    }

    /// A copy that records in `mixing` which untranslated messages it uses.
    pub fn watched_by(&self, mixing: &Mixing) -> Self {
        Self {
            mixing: Some(mixing.clone()),
            ..self.clone()
        }
    }

    /// A copy that records in `transcript` every message that it formats.
    pub fn recorded_in(&self, transcript: &Transcript) -> Self {
        Self {
            transcript: Some(transcript.clone()),
            ..self.clone()
        }
    }

    /// A warning if the scorer's pages would be partly in another language.
    pub fn gaps_in_scorer(&self) -> Option<Diagnostic> {
        let count = self.gaps.count_in(Area::Scorer);
        if count == 0 {
            return None;
        }
        let mixed = Message::new("scorer-mixes-languages")
            .with("count", count)
            .with("language", self.language.to_string());
        Some(mixed.warning())
    }

    fn check_marks(&self) -> Result<(), Diagnostic> {
        let [hit, miss] = &self.marks;
        if hit.to_lowercase() != miss.to_lowercase() {
            return Ok(());
        }
        // Point at a mark that the host has written, and so can fix.
        let hosts_own = ["mark-miss", "mark-hit"]
            .into_iter()
            .filter_map(|id| self.message(id))
            .find(|mark| !mark.file.is_built_in);
        let span = hosts_own
            .or(self.message("mark-miss"))
            .and_then(Definition::span);
        let letter = diagnostic::Argument::quoted(hit);
        let same = Message::new("marks-are-the-same").with("letter", letter);
        Err(same.error().at(span.as_ref()))
    }

    /// A message with no variables of its own.
    pub fn word(&self, id: &str) -> String {
        self.text(id, &[])
    }

    pub fn text(&self, id: &str, arguments: &[Argument]) -> String {
        let text = self.try_text(id, arguments, &self.marks);
        debug_assert!(text.is_some(), "`{id}` cannot be formatted");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// `None` if there is no such message, or it needs a variable that is not given.
    pub fn try_text(
        &self,
        id: &str,
        arguments: &[Argument],
        marks: &[String; 2],
    ) -> Option<String> {
        let text = self.translations().find_map(|translation| {
            // Few messages use the shared variables, which take longer to list than to format.
            let own = arguments.iter().cloned().collect();
            translation
                .format(id, &own)
                .or_else(|| translation.format(id, &self.with_shared(arguments, marks)))
        })?;
        if let Some(mixing) = &self.mixing {
            mixing.note(&self.language, &self.gaps, id);
        }
        let text = self.tidy(&text);
        if let Some(transcript) = &self.transcript {
            transcript.note(id, arguments, &text);
        }
        Some(text)
    }

    fn with_shared<'a>(
        &self,
        arguments: &[Argument<'a>],
        marks: &'a [String; 2],
    ) -> FluentArgs<'a> {
        let mut all = FluentArgs::with_capacity(self.numbers.len() + marks.len() + arguments.len());
        for number in &self.numbers {
            all.set(number.name, number.value);
        }
        for (name, mark) in variables::MARKS.into_iter().zip(marks) {
            all.set(name, mark.as_str());
        }
        for (name, value) in arguments {
            all.set(*name, value.clone());
        }
        all
    }

    /// Puts Fluent's text on one line, and keeps the Unicode isolation marks only where they are
    /// needed.
    fn tidy(&self, text: &str) -> String {
        let runs_right_to_left = has_right_to_left(text);
        let keeps_isolates = self.right_to_left || runs_right_to_left;
        let mut line = String::with_capacity(text.len());
        for c in text.chars() {
            if c.is_control() {
                // A message's line breaks are there for the translator's sake.
                line.push(' ');
            } else if keeps_isolates || !ISOLATES.contains(&c) {
                line.push(c);
            }
        }
        // An untranslated sentence in a right-to-left language is isolated, so that its full stop
        // stays at its end.
        let is_foreign = self.right_to_left && !runs_right_to_left && line.contains(' ');
        if is_foreign { isolated(&line) } else { line }
    }

    /// A player's name in running text, with their letter if another player has the same name.
    pub fn player(&self, players: &[Player], player: PlayerId) -> String {
        let Some(name) = players[player.index()].name.as_deref() else {
            return self.text("unnamed-player", &[("letter", player.to_string().into())]);
        };
        let is_namesake =
            |other: &&str| other.len() == name.len() && other.to_lowercase() == name.to_lowercase();
        let names = players.iter().filter_map(|other| other.name.as_deref());
        if names.filter(is_namesake).count() > 1 {
            format!("{name} ({player})")
        } else {
            name.to_owned()
        }
    }

    /// What a variable that works in every message prints.
    pub fn shared_value(&self, variable: &str) -> Option<String> {
        if let Some(index) = variables::MARKS.iter().position(|mark| *mark == variable) {
            return Some(self.marks[index].clone());
        }
        let number = self.numbers.iter().find(|number| number.name == variable)?;
        Some(number.value.to_string())
    }

    /// What `WORDS` gives for a number. `None` if the language has no words for numbers.
    pub fn number_word(&self, number: u32) -> Option<String> {
        let arguments = FluentArgs::from_iter([("number", number)]);
        Some(self.tidy(&self.own.format("number-word", &arguments)?))
    }

    /// "Anna, Bo and Cia".
    pub fn name_list(&self, names: &[String]) -> String {
        match names {
            [] => String::new(),
            [only] => only.clone(),
            [others @ .., last] => {
                let others = ("others", others.join(", ").into());
                self.text("name-list", &[others, ("last", last.as_str().into())])
            }
        }
    }

    /// What the language calls itself. `None` for a translation that has not named itself yet, as
    /// it would pass for English.
    pub fn own_name(&self) -> Option<String> {
        if self.language != Language::english() && self.is_left_in_english(OWN_NAME) {
            return None;
        }
        Some(self.word(OWN_NAME))
    }

    pub fn has(&self, id: &str) -> bool {
        self.message(id).is_some()
    }

    /// Whether the language has words of its own for a message.
    pub fn translates(&self, id: &str) -> bool {
        self.has(id) && !self.is_left_in_english(id)
    }

    /// Whether a message falls back on English, or is a copy of the English one.
    fn is_left_in_english(&self, id: &str) -> bool {
        let (Some(message), Some(english)) = (self.message(id), reference::message(id)) else {
            return false;
        };
        message.file.language == Language::english()
            || on_one_line(message.written()) == on_one_line(english.written())
    }

    /// Where the definition that is used for `id` is written.
    pub fn span_of(&self, id: &str) -> Option<Span> {
        self.message(id)?.span()
    }

    /// The id and place of the first message that holds a character.
    pub fn message_with(&self, character: char) -> Option<(&str, Span)> {
        let mut messages = self.files().flat_map(LocaleFile::messages);
        let message = messages.find(|message| message.written().contains(character))?;
        Some((message.id(), message.span()?))
    }

    fn message(&self, id: &str) -> Option<Definition<'_>> {
        self.files().find_map(|file| file.message(id))
    }

    /// The files, in the order that they are searched for a message.
    fn files(&self) -> impl Iterator<Item = &LocaleFile> {
        self.translations()
            .flat_map(|translation| translation.layers().iter().rev())
    }

    fn translations(&self) -> impl Iterator<Item = &Translation> {
        std::iter::once(&*self.own).chain(self.english.as_deref())
    }
}

/// The built-in languages have all that a guest reads, and need English only for a host's own
/// messages.
fn needs_english(catalog: &Catalog, language: &Language, layers: &[LocaleFile]) -> bool {
    let english = Language::english();
    if language.id().language == english.id().language {
        return false;
    }
    let is_complete = layers.iter().any(|file| file.is_built_in);
    !is_complete || catalog.own_file(&english).is_some()
}

fn review(layers: &[LocaleFile], scrutiny: Scrutiny) -> Warned<()> {
    // The built-in files are known to print, and a build should not wait for their review.
    if scrutiny == Scrutiny::Printing && layers.iter().all(|file| file.is_built_in) {
        return Warned::clean(());
    }
    Review::new(layers, scrutiny).run()
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Locale({})", self.language)
    }
}
