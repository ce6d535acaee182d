//! Gives a source message a line for each plural form of the target language.

use crate::base::diagnostic::Source;
use crate::base::language::Language;
use crate::i18n::locale_file::{Definition, LocaleFile};
use crate::i18n::plurals::{self, Counting};
use crate::i18n::reference;
use crate::i18n::usage::Patterns;

/// A limit on the forms added to one message. Nested choices in a language with six forms stay
/// below it.
const MOST_STEPS: usize = 200;
/// Messages and their numbers that are never 1, and so have one wording in English.
const ALWAYS_SEVERAL: [(&str, &str); 9] = [
    ("fact-finalists", "finalists"),
    ("rules-finals-seeds", "finalists"),
    ("rules-finals-seeds-groups", "finalists"),
    ("protocol-leader-hint", "finalists"),
    ("host-step-seeds", "finalists"),
    ("scorer-finals-ready", "finalists"),
    ("scorer-refused-sunk-early", "least"),
    ("setup-each-between", "most"),
    ("setup-words-count", "total"),
];

/// The text of `source`, with its own words repeated in each new form. `patterns` are those of its
/// language.
pub fn with_every_form<'a>(
    source: Definition<'a>,
    patterns: &Patterns<'a>,
    language: &Language,
) -> String {
    let mut written = source.written().to_owned();
    let (Some(english), Ok(usage)) = (reference::message(source.id()), patterns.usage(source))
    else {
        return written;
    };
    if source.file.language.root() == language.root() {
        return written;
    }
    let mut counted = reference::usage(english).counted();
    if has_forms_for_several(language) {
        let several = ALWAYS_SEVERAL.iter().filter(|(id, _)| *id == source.id());
        counted.extend(several.map(|(_, variable)| *variable));
    }
    for variable in &counted {
        if !usage.chooses_by(variable) {
            written = as_choice(&written, variable, language);
        }
    }
    if usage.choices.is_empty() {
        return written;
    }
    for _ in 0..MOST_STEPS {
        match with_one_more_form(&written, &counted, language) {
            Some(longer) if read(&longer, language).is_some() => written = longer,
            _ => break,
        }
    }
    written
}

pub fn is_always_several(id: &str, variable: &str) -> bool {
    ALWAYS_SEVERAL.contains(&(id, variable))
}

/// Whether numbers above 1 take different forms, as 2 and 5 do in Polish.
fn has_forms_for_several(language: &Language) -> bool {
    let mut forms = plurals::forms(language, Counting::Cardinal);
    forms.retain(|form| form.numbers != [1]);
    forms.len() > 1
}

/// Turns a single wording into a choice, for a source such as Swedish that has one wording where
/// English has plural forms.
fn as_choice(written: &str, variable: &str, language: &Language) -> String {
    let forms = plurals::forms(language, Counting::Cardinal);
    let (Some((id, text)), [first @ .., last]) = (written.split_once('='), &forms[..]) else {
        return written.to_owned();
    };
    if first.is_empty() {
        return written.to_owned();
    }
    let text = text.trim().replace('\n', "\n        ");
    let mut choice = format!("{id}=\n    {{ ${variable} ->\n");
    for form in first {
        choice += &format!("        [{}] {text}\n", form.name);
    }
    choice + &format!("       *[{}] {text}\n    }}", last.name)
}

/// Adds one missing form, as a copy of the default form just above it. `None` if no form is
/// missing.
fn with_one_more_form(written: &str, counted: &[&str], language: &Language) -> Option<String> {
    let file = read(written, language)?;
    let patterns = Patterns::of(std::slice::from_ref(&file));
    let usage = patterns.usage(file.messages().next()?).ok()?;
    for choice in &usage.choices {
        if !choice.is_by_plural() && !counted.contains(&choice.variable) {
            continue;
        }
        let Some(form) = choice.forms_without_a_line(language).into_iter().next() else {
            continue;
        };
        let key = file.span(choice.default_key()?)?.range;
        let line = written[..key.start].rfind('\n')? + 1;
        let indent = " ".repeat(written[line..].find('[')?);
        let (_, after_key) = written[key.end..].split_once(']')?;
        let (above, below) = written.split_at(line);
        let text = text_of_form(after_key);
        return Some(format!("{above}{indent}[{}]{text}\n{below}", form.name));
    }
    None
}

/// The text of a form, up to the next form or the end of the choice.
fn text_of_form(after_key: &str) -> &str {
    let mut depth = 0;
    for (at, character) in after_key.char_indices() {
        match character {
            '{' => depth += 1,
            '}' if depth > 0 => depth -= 1,
            '}' => return after_key[..at].trim_end(),
            '\n' if depth == 0 && after_key[at..].trim_start().starts_with('[') => {
                return after_key[..at].trim_end();
            }
            _ => {}
        }
    }
    after_key
}

fn read(written: &str, language: &Language) -> Option<LocaleFile> {
    let parsed = LocaleFile::parse(language.clone(), Source::new("", written));
    (!parsed.diagnostics.has_errors()).then_some(parsed.value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_that_is_always_several_is_shown_in_english_with_no_choice() {
        for (id, variable) in ALWAYS_SEVERAL {
            let usage = reference::usage(reference::message(id).unwrap());
            assert!(usage.printed.contains(variable), "{id}");
            assert!(!usage.chooses_by(variable), "{id}");
        }
    }
}
