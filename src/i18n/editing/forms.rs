//! A message as a list of forms, each of which is a whole sentence.

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement};
use serde::{Deserialize, Serialize};

use super::pieces::{self, Piece};
use crate::base::language::Language;
use crate::i18n::emphasis;
use crate::i18n::locale_file::Definition;
use crate::i18n::plurals::{self, Counting, NAMED_FORMS};

const OTHER: &str = "other";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forms {
    /// `None` if there is only one form.
    pub selector: Option<Selector>,
    /// The last is the default.
    pub forms: Vec<Form>,
}

/// The number that chooses among the forms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selector {
    pub variable: String,
    pub is_ordinal: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    /// A plural form's name, or a number.
    pub key: String,
    pub pieces: Vec<Piece>,
}

impl Forms {
    /// `None` if the message is too intricate: it has several choices, or refers to others. The
    /// text around a choice goes into each form.
    pub fn read(message: Definition) -> Option<Self> {
        if message.has_attributes() {
            return None;
        }
        let has_emphasis = emphasis::applies_to(message.id());
        let elements = Vec::from_iter(&message.pattern()?.elements);
        for (index, element) in elements.iter().enumerate() {
            let PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } = element
            else {
                continue;
            };
            let mut variants = Vec::from_iter(variants);
            variants.sort_by_key(|variant| variant.default);
            let mut forms = Vec::new();
            for variant in variants {
                let key = plurals::key_of(variant);
                if !is_key(key) {
                    return None;
                }
                let mut whole = elements.clone();
                whole.splice(index..=index, &variant.value.elements);
                forms.push(Form {
                    key: key.to_owned(),
                    pieces: pieces::read(&whole, has_emphasis)?,
                });
            }
            let selector = Some(Selector::read(selector)?);
            return Some(Self { selector, forms });
        }
        Some(Self::single(pieces::read(&elements, has_emphasis)?))
    }

    pub fn single(pieces: Vec<Piece>) -> Self {
        let key = OTHER.to_owned();
        Self {
            selector: None,
            forms: vec![Form { key, pieces }],
        }
    }

    /// Makes what the page has sent fit to be written. `None` if no page would send it.
    pub fn tidied(mut self, id: &str) -> Option<Self> {
        let is_sound = match &self.selector {
            Some(selector) => pieces::is_name(&selector.variable),
            None => self.forms.len() == 1,
        };
        for form in &mut self.forms {
            let typed = std::mem::take(&mut form.pieces);
            form.pieces = pieces::tidied(typed, emphasis::applies_to(id));
        }
        let has_keys = self.forms.iter().all(|form| is_key(&form.key));
        (is_sound && has_keys).then_some(self)
    }

    pub fn is_empty(&self) -> bool {
        self.forms.iter().all(|form| form.pieces.is_empty())
    }

    /// The form with this key, or else the default.
    pub fn pieces_for(&self, key: &str) -> &[Piece] {
        let own = self.forms.iter().find(|form| form.key == key);
        own.or(self.forms.last()).map_or(&[], |form| &form.pieces)
    }

    /// Gives it the plural forms that `language` has for whole numbers, and no others. A new form
    /// starts as a copy of the default, which is what was printed for its numbers.
    pub fn fitted_to(mut self, language: &Language) -> Self {
        let Some(selector) = &self.selector else {
            return self;
        };
        if !self
            .forms
            .iter()
            .any(|form| NAMED_FORMS.contains(&&*form.key))
        {
            return self;
        }
        let mut forms = self.forms.clone();
        // The list of forms starts at 1, and so does not know whether the language has one for 0.
        forms.retain(|form| form.number().is_some() || form.key == "zero");
        for plural in plurals::forms(language, selector.counting()) {
            let has_form = |key: &str| forms.iter().any(|form| form.key == key);
            let is_served = plural.numbers.iter().all(|own| has_form(&own.to_string()));
            if !is_served && !has_form(plural.name) {
                forms.push(Form {
                    key: plural.name.to_owned(),
                    pieces: self.pieces_for(plural.name).to_vec(),
                });
            }
        }
        forms.sort_by_key(|form| form.key == OTHER);
        if forms.len() == 1 {
            return Self::single(forms.remove(0).pieces);
        }
        self.forms = forms;
        self
    }

    /// The numbers that take a form, from the lowest. Empty if there is no choice.
    pub fn numbers_for(&self, form: &Form, language: &Language) -> Vec<u32> {
        let Some(selector) = &self.selector else {
            return Vec::new();
        };
        if let Some(number) = form.number() {
            return vec![number];
        }
        let has_form = |key: &str| self.forms.iter().any(|own| own.key == key);
        let is_default = self.forms.last().is_some_and(|last| last.key == form.key);
        let mut numbers = Vec::new();
        for plural in plurals::forms(language, selector.counting()) {
            if plural.name == form.key || (is_default && !has_form(plural.name)) {
                numbers.extend(plural.numbers);
            }
        }
        // Beside a form for two finalists, the other is meant for more than two.
        let highest_with_own_form = self.forms.iter().filter_map(Form::number).max();
        numbers.retain(|&number| Some(number) > highest_with_own_form);
        numbers.sort_unstable();
        if numbers.is_empty() && form.key == "zero" {
            numbers.push(0);
        }
        numbers
    }

    /// The whole message in Fluent.
    pub fn write(&self, id: &str) -> String {
        let text_of = |form: &Form| match &form.pieces[..] {
            [] => "{ \"\" }".to_owned(),
            pieces => pieces::write(pieces, emphasis::applies_to(id)),
        };
        let (Some(selector), [others @ .., default]) = (&self.selector, &self.forms[..]) else {
            return format!(
                "{id} = {}",
                String::from_iter(self.forms.iter().map(text_of))
            );
        };
        let mut fluent = format!("{id} =\n    {{ {} ->\n", selector.write());
        for form in others {
            fluent += &format!("        [{}] {}\n", form.key, text_of(form));
        }
        fluent + &format!("       *[{}] {}\n    }}", default.key, text_of(default))
    }
}

impl Form {
    fn number(&self) -> Option<u32> {
        self.key.parse().ok()
    }
}

fn is_key(key: &str) -> bool {
    let is_number = key.bytes().all(|byte| byte.is_ascii_digit()) && key.parse::<u32>().is_ok();
    is_number || key == OTHER || NAMED_FORMS.contains(&key)
}

impl Selector {
    fn read(expression: &InlineExpression<&str>) -> Option<Self> {
        let (variable, is_ordinal) = match expression {
            InlineExpression::FunctionReference { id, arguments } if id.name == "NUMBER" => {
                let ([variable], [option]) = (&arguments.positional[..], &arguments.named[..])
                else {
                    return None;
                };
                let ordinal = InlineExpression::StringLiteral { value: "ordinal" };
                if option.name.name != "type" || option.value != ordinal {
                    return None;
                }
                (variable, true)
            }
            variable => (variable, false),
        };
        let InlineExpression::VariableReference { id } = variable else {
            return None;
        };
        Some(Self {
            variable: id.name.to_owned(),
            is_ordinal,
        })
    }

    fn write(&self) -> String {
        if self.is_ordinal {
            format!("NUMBER(${}, type: \"ordinal\")", self.variable)
        } else {
            format!("${}", self.variable)
        }
    }

    fn counting(&self) -> Counting {
        if self.is_ordinal {
            Counting::Ordinal
        } else {
            Counting::Cardinal
        }
    }
}
