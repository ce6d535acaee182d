//! One message in the editor's list: its fields, the values of its variables, and what is wrong with it.

use serde::Serialize;

use super::scene::Scene;
use crate::base::diagnostic::{Diagnostic, HostLanguage};
use crate::i18n::editing::{self, Entry, Form, Forms, Kind, Messages, Piece, State, Text};
use crate::i18n::review::can_be_removed;
use crate::i18n::transcript::Values;
use crate::i18n::{Locale, Scrutiny, emphasis};
use crate::kit::sentences::Sentence;
use crate::web::setup::notes::Note;

/// How many of its numbers a form is labelled with.
const NUMBERS_SHOWN: usize = 4;
const CUT_SHORT: &str = "label-cut-short";
/// The fields show these in their own way, or make them impossible.
const SAID_BY_FIELDS: [&str; 4] = [
    CUT_SHORT,
    "variable-lost",
    "plural-forms-missing",
    "plural-form-single",
];

#[derive(Serialize)]
pub struct EntryView {
    id: String,
    /// Its place in the list, from 1.
    number: usize,
    state: State,
    about: String,
    /// Whether it can be seen on the sheet in view.
    is_on_page: bool,
    has_emphasis: bool,
    can_be_removed: bool,
    /// Set, with no fields, for a message that is edited as it stands in the file.
    fluent: Option<String>,
    source_fluent: Option<String>,
    /// As JSON, for the page to send back.
    selector: String,
    chosen_by: Option<String>,
    fields: Vec<FieldView>,
    variables: Vec<PieceView>,
    lost: Vec<&'static str>,
    has_empty_form: bool,
    is_too_long: bool,
    is_outdated: bool,
    is_refused: bool,
    notes: Vec<Note>,
}

#[derive(Serialize)]
struct FieldView {
    key: String,
    /// Such as `2, 3, 4, 22 …`. Empty if there is only one field.
    numbers: String,
    /// Whether this kit prints this form.
    is_in_use: bool,
    pieces: Vec<PieceView>,
    source: Vec<PieceView>,
}

#[derive(Serialize)]
struct PieceView {
    #[serde(flatten)]
    piece: Piece,
    /// What a variable prints, where that is known.
    value: Option<String>,
}

pub struct Entries<'a> {
    scene: &'a Scene<'a>,
    messages: &'a Messages,
    source_locale: Option<Locale>,
    spoken: HostLanguage,
}

impl<'a> Entries<'a> {
    pub fn new(scene: &'a Scene, messages: &'a Messages, spoken: HostLanguage) -> Self {
        let shows_source = scene.subject.is_translating;
        let (catalog, tournament) = (&scene.proof.catalog, scene.kit.plan.tournament());
        let load = || {
            Locale::load(
                catalog,
                &scene.subject.source,
                tournament,
                Scrutiny::Printing,
            )
        };
        Self {
            scene,
            messages,
            source_locale: shows_source.then(load).and_then(|loaded| loaded.value),
            spoken,
        }
    }

    fn sentences(&self) -> &'a [Sentence] {
        match self
            .scene
            .sheets
            .list_named(self.scene.subject.sheet.name())
        {
            Some(list) if self.scene.subject.language.is_some() => &list.sentences,
            _ => &[],
        }
    }

    pub fn in_view(&self) -> Vec<EntryView> {
        let mut views = Vec::new();
        for (index, sentence) in self.sentences().iter().enumerate() {
            if self.scene.only.is_none_or(|only| only == sentence.id)
                && let Some(entry) = self.messages.entry(&sentence.id)
            {
                views.push(self.view(index + 1, sentence, entry));
            }
        }
        views
    }

    /// The errors that no field in this list can mend.
    pub fn errors_elsewhere(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for error in self
            .scene
            .proof
            .findings
            .iter()
            .filter(|one| one.is_error())
        {
            let id = self.messages.concerned_by(error);
            let is_listed = self.sentences().iter().any(|own| Some(&*own.id) == id);
            if !is_listed && !SAID_BY_FIELDS.contains(&error.id()) {
                notes.push(Note::about_file(error, self.spoken));
            }
        }
        notes
    }

    fn view(&self, number: usize, listed: &Sentence, entry: Entry) -> EntryView {
        let (id, proof) = (&*listed.id, self.scene.proof);
        let mut on_sheet = proof.sheet.iter().flat_map(|sheet| &sheet.sentences);
        let sentence = on_sheet.find(|own| own.id == id).unwrap_or(listed);
        let values = ValuesOf {
            locale: proof.locale.as_ref(),
            arguments: &sentence.arguments,
            example: None,
        };
        let (forms, fluent) = split(&entry.text);
        let is_typed = entry.state == State::Changed;
        let findings = self.findings_about(id);
        let mut notes = Vec::new();
        for finding in &findings {
            if fluent.is_some() || !SAID_BY_FIELDS.contains(&finding.id()) {
                notes.push(Note::of(finding, self.spoken));
            }
        }
        let selector = forms.and_then(|forms| forms.selector.as_ref());
        let fields = forms.map_or(Vec::new(), |forms| {
            self.fields(forms, &entry, listed, &values)
        });
        let has_empty_form = is_typed && fields.iter().any(|field| field.pieces.is_empty());
        EntryView {
            id: id.to_owned(),
            number,
            state: entry.state,
            is_on_page: !listed.places.is_empty() || entry.state == State::Removed,
            has_emphasis: emphasis::applies_to(id),
            can_be_removed: can_be_removed(id),
            fluent,
            source_fluent: split(&entry.source).1,
            selector: serde_json::to_string(&selector).expect("a selector is plain data"),
            chosen_by: selector.map(|selector| selector.variable.clone()),
            has_empty_form,
            fields,
            variables: values.shown(&entry.variables),
            lost: match forms {
                Some(forms) if is_typed && !has_empty_form => editing::lost_variables(id, forms),
                _ => Vec::new(),
            },
            is_too_long: forms.is_some() && findings.iter().any(|one| one.id() == CUT_SHORT),
            is_outdated: is_typed && entry.is_outdated,
            is_refused: self.scene.refusal.has_errors(),
            notes,
            about: entry.about,
        }
    }

    fn findings_about(&self, id: &str) -> Vec<&'a Diagnostic> {
        if self.scene.refusal.has_errors() {
            return self
                .scene
                .refusal
                .iter()
                .filter(|one| one.is_error())
                .collect();
        }
        let findings = self.scene.proof.findings.iter();
        findings
            .filter(|one| self.messages.concerned_by(one) == Some(id))
            .collect()
    }

    fn fields(
        &self,
        forms: &Forms,
        entry: &Entry,
        listed: &Sentence,
        values: &ValuesOf,
    ) -> Vec<FieldView> {
        let source_forms = split(&entry.source).0;
        let chooser = forms.selector.as_ref().map(|selector| &*selector.variable);
        let in_use = chooser.and_then(|name| values.of(name)?.parse::<u32>().ok());
        let mut fields = Vec::new();
        for form in &forms.forms {
            let numbers = forms.numbers_for(form, self.scene.language);
            let is_in_use = in_use.is_some_and(|number| numbers.contains(&number));
            let shown_number = if is_in_use {
                in_use
            } else {
                numbers.first().copied()
            };
            let example = chooser.zip(shown_number);
            let source_values = ValuesOf {
                locale: self.source_locale.as_ref(),
                arguments: &listed.arguments,
                example,
            };
            let Form { key, pieces } = form;
            fields.push(FieldView {
                key: key.clone(),
                numbers: listed_numbers(&numbers),
                is_in_use,
                pieces: ValuesOf { example, ..*values }.shown(pieces),
                source: source_values
                    .shown(source_forms.map_or(&[], |source| source.pieces_for(key))),
            });
        }
        fields
    }
}

fn split(text: &Text) -> (Option<&Forms>, Option<String>) {
    match text {
        Text::Forms(forms) => (Some(forms), None),
        Text::Fluent(fluent) => (None, Some(fluent.clone())),
    }
}

fn listed_numbers(numbers: &[u32]) -> String {
    let shown = Vec::from_iter(numbers.iter().take(NUMBERS_SHOWN).map(u32::to_string));
    let more = if numbers.len() > NUMBERS_SHOWN {
        "\u{a0}…"
    } else {
        ""
    };
    shown.join(", ") + more
}

/// What a message's variables are in this kit.
struct ValuesOf<'a> {
    locale: Option<&'a Locale>,
    arguments: &'a Values,
    /// The variable that chooses a form, and a number that would choose this one.
    example: Option<(&'a str, u32)>,
}

impl ValuesOf<'_> {
    fn of(&self, variable: &str) -> Option<String> {
        if let Some((name, number)) = self.example
            && name == variable
        {
            return Some(number.to_string());
        }
        let own = self.arguments.get(variable).cloned();
        own.or_else(|| self.locale?.shared_value(variable))
    }

    fn shown(&self, pieces: &[Piece]) -> Vec<PieceView> {
        let mut views = Vec::new();
        for piece in pieces {
            let value = match piece.kind {
                Kind::Text => None,
                Kind::Variable => self.of(&piece.text),
                Kind::InWords => self.of(&piece.text).map(|value| self.in_words(value)),
            };
            let piece = piece.clone();
            views.push(PieceView { piece, value });
        }
        views
    }

    fn in_words(&self, value: String) -> String {
        let word = self.locale.zip(value.parse().ok());
        word.and_then(|(locale, number)| locale.number_word(number))
            .unwrap_or(value)
    }
}
