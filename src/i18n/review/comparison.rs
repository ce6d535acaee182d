//! Compares one message's variables and plural forms with the English message's.

use super::starter_forms::is_always_several;
use super::{can_be_removed, source_text};
use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Warned, nearest};
use crate::i18n::locale_file::Definition;
use crate::i18n::plurals::{self, Choice, Counting};
use crate::i18n::usage::{Patterns, Usage};
use crate::i18n::{reference, variables};

#[derive(Clone, Copy, PartialEq)]
pub enum Scrutiny {
    /// For printing: only what cannot be printed is an error.
    Printing,
    /// For a translator: whatever would print wrongly is an error.
    Translating,
}

impl Scrutiny {
    /// The diagnostic for something that prints, but not as it should.
    pub(super) fn flaw(self, message: Message) -> Diagnostic {
        match self {
            Self::Printing => message.warning(),
            Self::Translating => message.error(),
        }
    }
}

/// What the message uses, or `None` if it cannot be printed at all.
pub fn review<'a>(
    message: Definition<'a>,
    patterns: &Patterns<'a>,
    scrutiny: Scrutiny,
) -> Warned<Option<Usage<'a>>> {
    let usage = match printable_usage(message, patterns) {
        Ok(usage) => usage,
        Err(error) => return Warned::failed(error),
    };
    let Some(english) = reference::message(message.id()) else {
        return Warned::clean(Some(usage));
    };
    let mut comparison = Comparison {
        message,
        usage: &usage,
        english,
        english_usage: &reference::usage(english),
        scrutiny,
        found: Diagnostics::default(),
    };
    comparison.run();
    let found = comparison.found;
    Warned::new(Some(usage), found)
}

/// A text without letters, such as `{ $hits }–{ $shots }`, needs no translating.
pub fn is_untranslated(message: Definition, usage: &Usage) -> bool {
    usage.has_letters && source_text::is_copy(message)
}

fn printable_usage<'a>(
    message: Definition<'a>,
    patterns: &Patterns<'a>,
) -> Result<Usage<'a>, Diagnostic> {
    let id = message.id();
    let usage = patterns.usage(message).map_err(|fault| {
        let error = fault.cause.with("id", id).error();
        place(error, message, fault.piece.unwrap_or(id))
    })?;
    let fault = match (usage.is_visible, can_be_removed(id)) {
        (true, _) => return Ok(usage),
        (false, true) if usage.is_removed => return Ok(usage),
        (false, true) => Message::new("message-blank"),
        (false, false) => Message::new("message-needed"),
    };
    Err(place(fault.with("id", id).error(), message, id))
}

/// Points at `piece`, or at the message if a reference has led to a piece in another file.
fn place(diagnostic: Diagnostic, message: Definition, piece: &str) -> Diagnostic {
    let span = message.file.span(piece).or_else(|| message.span());
    diagnostic.at(span.as_ref())
}

struct Comparison<'a> {
    message: Definition<'a>,
    usage: &'a Usage<'a>,
    english: Definition<'static>,
    english_usage: &'a Usage<'static>,
    scrutiny: Scrutiny,
    found: Diagnostics,
}

impl Comparison<'_> {
    fn run(&mut self) {
        self.check_unknown_variables();
        if self.usage.is_removed {
            return;
        }
        self.check_lost_variables();
        if !is_untranslated(self.message, self.usage) {
            self.check_plurals();
        }
    }

    fn about(&self, finding: &'static str) -> Message {
        Message::new(finding).with("id", self.message.id())
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.report_at(self.message.id(), diagnostic);
    }

    fn report_at(&mut self, piece: &str, diagnostic: Diagnostic) {
        self.found.push(place(diagnostic, self.message, piece));
    }

    fn check_unknown_variables(&mut self) {
        let id = self.message.id();
        let mut allowed = reference::own_variables(self.english);
        allowed.extend(variables::number_names());
        // The marks come from these messages, which therefore cannot use them.
        if !id.starts_with("mark-") {
            allowed.extend(variables::MARKS);
        }
        for name in self.usage.variables() {
            if allowed.contains(&name) {
                continue;
            }
            let help = match nearest(name, allowed.iter().copied()) {
                Some(meant) => Message::new("help-meant-name").with("name", format!("${meant}")),
                None => Message::new("help-its-variables")
                    .with("names", format!("${}", allowed.join(", $"))),
            };
            let unknown = self.about("variable-unknown").with("name", name);
            self.report_at(name, unknown.error().with_help(help));
        }
    }

    fn check_lost_variables(&mut self) {
        for name in self.english_usage.printed.difference(&self.usage.printed) {
            let spells_out = |it: &Choice| it.variable == *name && it.names_every_value();
            if variables::OPTIONAL.contains(name) || self.usage.choices.iter().any(spells_out) {
                continue;
            }
            let lost = self.about("variable-lost").with("name", *name);
            self.report(self.scrutiny.flaw(lost));
        }
    }

    fn check_plurals(&mut self) {
        let counted_in_english = self.english_usage.counted();
        for choice in &self.usage.choices {
            if let Some(key) = choice.unreachable_number() {
                let never = self.about("number-never-chosen").with("form", key);
                let never = never.with("name", choice.variable);
                self.report_at(key, self.scrutiny.flaw(never));
            } else if choice.is_by_plural() || counted_in_english.contains(&choice.variable) {
                self.check_forms(choice);
            }
        }
        if self.scrutiny == Scrutiny::Printing {
            return;
        }
        for variable in counted_in_english {
            if self.usage.printed.contains(variable) && !self.usage.chooses_by(variable) {
                self.check_single_form(variable);
            }
        }
    }

    fn check_forms(&mut self, choice: &Choice) {
        if let Some(key) = choice.unknown_form() {
            let unknown = self.about("plural-form-unknown").with("form", key);
            self.report_at(key, self.scrutiny.flaw(unknown));
            return;
        }
        let language = &self.message.file.language;
        let mut missing = Vec::new();
        for form in choice.missing_forms(language) {
            if form.is_only_for_one && is_always_several(self.message.id(), choice.variable) {
                continue;
            }
            let named = Message::new("plural-form-as-for").with("form", form.name);
            missing.push(named.with("example", form.example.to_string()));
        }
        if !missing.is_empty() {
            let lacking = self
                .about("plural-forms-missing")
                .with("language", language.to_string())
                .with("forms", Argument::joined(missing, ", "));
            self.report_at(choice.variable, self.scrutiny.flaw(lacking));
        }
    }

    /// One wording for every number may be right, as it often is in Swedish, but only the translator
    /// can say so.
    fn check_single_form(&mut self, variable: &str) {
        let language = &self.message.file.language;
        let forms = plurals::forms(language, Counting::Cardinal);
        let shipped = reference::shipped(&language.root(), self.message.id());
        let is_single_in_built_in =
            shipped.is_some_and(|shipped| !shipped.written().contains("->"));
        if forms.len() == 1 || is_single_in_built_in {
            return;
        }
        let names: Vec<&str> = forms.iter().map(|form| form.name).collect();
        let single = self
            .about("plural-form-single")
            .with("name", variable)
            .with("language", language.to_string())
            .with("forms", format!("[{}]", names.join("], [")));
        self.report(single.warning());
    }
}
