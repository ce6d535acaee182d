//! Fluent's formatter, set up with a language's files and our own function.

use std::sync::Arc;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::locale_file::LocaleFile;
use crate::base::language::Language;

/// The largest number that `WORDS` spells out.
const LARGEST_WORD: i64 = 20;

pub struct Bundle(FluentBundle<Arc<FluentResource>>);

impl Bundle {
    pub fn new(language: &Language, layers: &[LocaleFile]) -> Self {
        // Fluent knows no ordinals for `no`, and would count it as English.
        let mut counted_as = language.id().clone();
        counted_as.language = language.root().id().language;
        let mut fluent = FluentBundle::new_concurrent(vec![counted_as]);
        for file in layers {
            fluent.add_resource_overriding(file.resource.clone());
        }
        fluent.set_formatter(Some(|value, _| in_digits(value)));
        // Adding a function fails only where a message has its name, which the review reports.
        _ = fluent.add_builtins();

        let mut bundle = Self(fluent);
        let words: Vec<Option<String>> = (0..=LARGEST_WORD)
            .map(|number| bundle.number_word(number))
            .collect();
        _ = bundle
            .0
            .add_function("WORDS", move |arguments, _| in_words(arguments, &words));
        bundle
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    /// `None` if there is no such message, or it needs a variable that is not given.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    fn number_word(&self, number: i64) -> Option<String> {
        self.format("number-word", &FluentArgs::from_iter([("number", number)]))
    }
}

/// Formats a negative number with a true minus sign, and a whole one faster than Fluent does.
/// `None` leaves the value to Fluent.
fn in_digits(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    if number.value < 0.0 {
        return Some(format!("−{}", -number.value));
    }
    let whole = number.value as u32;
    let has_decimals = number.options.minimum_fraction_digits.is_some();
    (f64::from(whole) == number.value && !has_decimals).then(|| whole.to_string())
}

/// The word for a number, or else the argument as it is.
fn in_words<'a>(arguments: &[FluentValue<'a>], words: &[Option<String>]) -> FluentValue<'a> {
    let Some(argument) = arguments.first() else {
        return FluentValue::Error;
    };
    if let FluentValue::Number(number) = argument
        && number.value >= 0.0
        && let Some(Some(word)) = words.get(number.value as usize)
    {
        return word.clone().into();
    }
    argument.clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::diagnostic::Source;

    #[test]
    fn a_number_has_a_true_minus_sign_and_the_decimals_that_are_asked_for() {
        let text = "plain = { $n }\nexact = { NUMBER($n, minimumFractionDigits: 1) }\n";
        let file = LocaleFile::built_in(Language::english(), Source::new("en.ftl", text));
        let bundle = Bundle::new(&Language::english(), &[file]);
        for (id, number, expected) in [
            ("plain", 780.0, "780"),
            ("plain", -1.0, "−1"),
            ("plain", 2.5, "2.5"),
            ("plain", 5e9, "5000000000"),
            ("exact", 3.0, "3.0"),
        ] {
            let arguments = FluentArgs::from_iter([("n", number)]);
            assert_eq!(bundle.format(id, &arguments).unwrap(), expected);
        }
    }
}
