//! Which plural forms a language needs for the whole numbers that a kit can hold.

use std::ops::RangeInclusive;

use fluent_syntax::ast::{Variant, VariantKey};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

use crate::base::language::Language;

/// These numbers cover every plural form that any language has for whole numbers.
const NUMBERS: RangeInclusive<u32> = 1..=120;
const FINALISTS: [&str; 4] = ["2", "4", "8", "16"];
pub const NAMED_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    /// One, two, three.
    Cardinal,
    /// First, second, third.
    Ordinal,
}

/// A plural form, and the numbers that take it.
pub struct Form {
    pub name: &'static str,
    pub numbers: Vec<u32>,
}

fn rules(language: &Language, counting: Counting) -> Option<PluralRules> {
    let kind = match counting {
        Counting::Cardinal => PluralRuleType::CARDINAL,
        Counting::Ordinal => PluralRuleType::ORDINAL,
    };
    language
        .lineage()
        .find_map(|general| PluralRules::create(general.id().clone(), kind).ok())
}

fn form_of(number: u32, rules: Option<&PluralRules>) -> &'static str {
    match rules.and_then(|rules| rules.select(number).ok()) {
        Some(PluralCategory::ZERO) => "zero",
        Some(PluralCategory::ONE) => "one",
        Some(PluralCategory::TWO) => "two",
        Some(PluralCategory::FEW) => "few",
        Some(PluralCategory::MANY) => "many",
        Some(PluralCategory::OTHER) | None => "other",
    }
}

/// Few messages count 0, so no translation needs a line for it alone.
pub fn form_of_zero(language: &Language) -> &'static str {
    form_of(0, rules(language, Counting::Cardinal).as_ref())
}

pub fn forms(language: &Language, counting: Counting) -> Vec<Form> {
    let rules = rules(language, counting);
    let mut forms: Vec<Form> = Vec::new();
    for number in NUMBERS {
        let name = form_of(number, rules.as_ref());
        match forms.iter_mut().find(|form| form.name == name) {
            Some(form) => form.numbers.push(number),
            None => forms.push(Form {
                name,
                numbers: vec![number],
            }),
        }
    }
    forms
}

/// A message's choice between forms, made by a variable.
pub struct Choice<'a> {
    pub variable: &'a str,
    pub counting: Counting,
    pub variants: &'a [Variant<&'a str>],
}

/// A form that a choice lacks, and a number that would take it.
pub struct MissingForm {
    pub name: &'static str,
    pub example: u32,
    pub is_only_for_one: bool,
}

pub fn key_of<'a>(variant: &Variant<&'a str>) -> &'a str {
    match variant.key {
        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key,
    }
}

impl<'a> Choice<'a> {
    fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.variants.iter().map(key_of)
    }

    pub fn default_key(&self) -> Option<&'a str> {
        let default = self.variants.iter().find(|variant| variant.default);
        default.map(key_of)
    }

    /// A numeric key that can never match, as Fluent treats an ordinal 1 and 1.0 as different from
    /// 1.
    pub fn unreachable_number(&self) -> Option<&'a str> {
        for variant in self.variants {
            if let VariantKey::NumberLiteral { value } = variant.key
                && !variant.default
                && (self.counting == Counting::Ordinal || value.contains('.'))
            {
                return Some(value);
            }
        }
        None
    }

    fn has(&self, key: &str) -> bool {
        self.keys().any(|own| own == key)
    }

    /// Whether every value of its variable has a line, which can then spell the number out.
    pub fn names_every_value(&self) -> bool {
        self.variable == "finalists" && FINALISTS.iter().all(|key| self.has(key))
    }

    pub fn is_by_plural(&self) -> bool {
        self.keys().any(|key| NAMED_FORMS.contains(&key))
    }

    /// A form such as `[yksi]`, which no number would ever choose.
    pub fn unknown_form(&self) -> Option<&'a str> {
        self.keys().find(|key| {
            *key != "other" && !NAMED_FORMS.contains(key) && key.parse::<f64>().is_err()
        })
    }

    /// The forms whose absence would give some number the wrong words.
    pub fn missing_forms(&self, language: &Language) -> Vec<MissingForm> {
        // In Polish, [other] is for fractions, and so is free to stand for [many].
        let forms = forms(language, self.counting);
        let other_is_free = forms.iter().all(|form| form.name != "other");
        let mut missing = self.forms_without_a_line(language);
        if other_is_free && self.has("other") {
            missing.retain(|form| form.name != "many");
        }
        missing
    }

    pub fn forms_without_a_line(&self, language: &Language) -> Vec<MissingForm> {
        let mut missing = Vec::new();
        for Form { name, numbers } in forms(language, self.counting) {
            if self.has(name) {
                continue;
            }
            // A line such as [1] serves its own number.
            let is_unserved = |number: &u32| !self.has(&number.to_string());
            if let Some(example) = numbers.iter().copied().find(is_unserved) {
                missing.push(MissingForm {
                    name,
                    example,
                    is_only_for_one: numbers == [1],
                });
            }
        }
        missing
    }
}
