//! Finds what a message uses and how long it can get, without formatting it.

use std::collections::{BTreeSet, HashMap};

use fluent_syntax::ast::{
    Attribute, CallArguments, Entry, Expression, Identifier, InlineExpression, NamedArgument,
    Pattern, PatternElement, Variant, VariantKey,
};

use super::locale_file::{Definition, LocaleFile};
use super::plurals::{Choice, Counting};
use crate::base::diagnostic::Message;
use crate::base::limits;

/// fluent-bundle refuses a message with more placeables than this.
const PLACEABLES: usize = 100;
/// Longer numbers overflow in the plural rules.
const NUMBER_DIGITS: usize = 9;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum EntryKind {
    Message,
    Term,
}

/// What a reference such as `{ title }` or `{ -ship.gender }` points at.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Target<'a> {
    kind: EntryKind,
    id: &'a str,
    attribute: Option<&'a str>,
}

impl<'a> Target<'a> {
    fn new(
        kind: EntryKind,
        id: &Identifier<&'a str>,
        attribute: Option<&Identifier<&'a str>>,
    ) -> Self {
        Self {
            kind,
            id: id.name,
            attribute: attribute.map(|attribute| attribute.name),
        }
    }
}

/// Everything in a language that a message can refer to.
pub struct Patterns<'a>(HashMap<Target<'a>, &'a Pattern<&'a str>>);

#[derive(Default)]
pub struct Usage<'a> {
    /// The variables whose values show in the text.
    pub printed: BTreeSet<&'a str>,
    pub choices: Vec<Choice<'a>>,
    /// The ids of the messages and terms that it refers to.
    pub references: BTreeSet<&'a str>,
    pub has_letters: bool,
    /// Whether it prints anything but spaces.
    pub is_visible: bool,
    /// Whether it prints nothing at all, as `{ "" }` does.
    pub is_removed: bool,
}

impl<'a> Usage<'a> {
    pub fn variables(&self) -> impl Iterator<Item = &'a str> {
        let choosing = self.choices.iter().map(|choice| choice.variable);
        self.printed.iter().copied().chain(choosing)
    }

    /// The variables that choose among plural forms.
    pub fn counted(&self) -> Vec<&'a str> {
        let mut counted = Vec::new();
        for choice in &self.choices {
            if choice.is_by_plural() && !counted.contains(&choice.variable) {
                counted.push(choice.variable);
            }
        }
        counted
    }

    pub fn chooses_by(&self, variable: &str) -> bool {
        self.choices
            .iter()
            .any(|choice| choice.variable == variable)
    }
}

/// Why a message cannot be formatted.
pub struct Fault<'a> {
    /// The caller must add the argument "id", which names the faulty message.
    pub cause: Message,
    /// The faulty part of the message, or `None` if the fault concerns all of it.
    pub piece: Option<&'a str>,
}

impl<'a> Patterns<'a> {
    pub fn of(layers: &'a [LocaleFile]) -> Self {
        let mut patterns = Self(HashMap::new());
        for entry in layers.iter().flat_map(|file| file.resource.entries()) {
            match entry {
                Entry::Message(message) => {
                    let value = message.value.as_ref();
                    patterns.add(EntryKind::Message, &message.id, value, &message.attributes);
                }
                Entry::Term(term) => {
                    patterns.add(
                        EntryKind::Term,
                        &term.id,
                        Some(&term.value),
                        &term.attributes,
                    );
                }
                _ => {}
            }
        }
        patterns
    }

    fn add(
        &mut self,
        kind: EntryKind,
        id: &Identifier<&'a str>,
        value: Option<&'a Pattern<&'a str>>,
        attributes: &'a [Attribute<&'a str>],
    ) {
        let target = Target::new(kind, id, None);
        match value {
            Some(value) => self.0.insert(target, value),
            // It still overrides an earlier entry's value.
            None => self.0.remove(&target),
        };
        for attribute in attributes {
            let target = Target::new(kind, id, Some(&attribute.id));
            self.0.insert(target, &attribute.value);
        }
    }

    pub fn usage(&self, message: Definition<'a>) -> Result<Usage<'a>, Fault<'a>> {
        let mut walk = Walk {
            patterns: self,
            usage: Usage::default(),
            term_arguments: None,
            depth: 0,
            steps: 0,
            bytes: 0,
            placeables: 0,
        };
        if let Some(pattern) = message.pattern() {
            walk.pattern(pattern)?;
            walk.usage.is_removed = walk.bytes == 0 && !walk.usage.is_visible;
        }
        Ok(walk.usage)
    }
}

/// A walk through every form of a message, and through what it refers to.
struct Walk<'a, 'b> {
    patterns: &'b Patterns<'a>,
    usage: Usage<'a>,
    /// Inside a term, the only variables are those that it was given.
    term_arguments: Option<Vec<&'a str>>,
    depth: usize,
    steps: usize,
    /// The length of the text in all its forms together.
    bytes: usize,
    /// The placeables in the form that has the most.
    placeables: usize,
}

impl<'a> Walk<'a, '_> {
    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Result<(), Fault<'a>> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text(value),
                PatternElement::Placeable { expression } => {
                    self.placeables += 1;
                    self.expression(expression)?;
                }
            }
            self.steps += 1;
            self.check_size()?;
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), Fault<'a>> {
        if self.bytes.max(self.steps) <= limits::MESSAGE_BYTES && self.placeables <= PLACEABLES {
            return Ok(());
        }
        Err(Fault {
            cause: Message::new("fault-too-large")
                .with("bytes", limits::MESSAGE_BYTES)
                .with("placeholders", PLACEABLES),
            piece: None,
        })
    }

    fn text(&mut self, text: &str) {
        self.bytes += text.len();
        self.usage.has_letters |= text.contains(char::is_alphabetic);
        self.usage.is_visible |= !text.trim().is_empty();
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>) -> Result<(), Fault<'a>> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.selector(selector, variants)?;
                self.variants(variants)
            }
        }
    }

    fn selector(
        &mut self,
        selector: &'a InlineExpression<&'a str>,
        variants: &'a [Variant<&'a str>],
    ) -> Result<(), Fault<'a>> {
        let (variable, counting) = match selector {
            InlineExpression::VariableReference { id } => (id.name, Counting::Cardinal),
            InlineExpression::FunctionReference { id, arguments } => {
                (argument_of(id.name, arguments)?, counting_of(arguments))
            }
            other => return self.inline(other),
        };
        if self.term_arguments.is_none() {
            self.usage.choices.push(Choice {
                variable,
                counting,
                variants,
            });
        }
        Ok(())
    }

    fn variants(&mut self, variants: &'a [Variant<&'a str>]) -> Result<(), Fault<'a>> {
        // Only one form is ever printed, so their placeables do not add up.
        let before = self.placeables;
        let mut most = 0;
        for variant in variants {
            if let VariantKey::NumberLiteral { value } = variant.key {
                check_number(value)?;
            }
            self.placeables = before;
            self.pattern(&variant.value)?;
            most = most.max(self.placeables);
        }
        self.placeables = most;
        Ok(())
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>) -> Result<(), Fault<'a>> {
        match inline {
            InlineExpression::StringLiteral { value } => self.text(value),
            InlineExpression::NumberLiteral { value } => {
                check_number(value)?;
                self.text(value);
            }
            InlineExpression::VariableReference { id } => self.variable(id.name)?,
            InlineExpression::FunctionReference { id, arguments } => {
                self.variable(argument_of(id.name, arguments)?)?;
            }
            InlineExpression::Placeable { expression } => self.expression(expression)?,
            InlineExpression::MessageReference { id, attribute } => {
                self.follow(Target::new(EntryKind::Message, id, attribute.as_ref()))?;
            }
            InlineExpression::TermReference {
                id,
                attribute,
                arguments,
            } => {
                let given = match arguments {
                    Some(arguments) => term_arguments(id.name, arguments)?,
                    None => Vec::new(),
                };
                let outer = self.term_arguments.replace(given);
                self.follow(Target::new(EntryKind::Term, id, attribute.as_ref()))?;
                self.term_arguments = outer;
            }
        }
        Ok(())
    }

    fn variable(&mut self, name: &'a str) -> Result<(), Fault<'a>> {
        self.usage.is_visible = true;
        let Some(given) = &self.term_arguments else {
            self.usage.printed.insert(name);
            return Ok(());
        };
        if given.contains(&name) {
            return Ok(());
        }
        Err(Fault {
            cause: Message::new("fault-variable-in-term").with("name", name),
            piece: Some(name),
        })
    }

    fn follow(&mut self, target: Target<'a>) -> Result<(), Fault<'a>> {
        let id = target.id;
        let Some(pattern) = self.patterns.0.get(&target) else {
            return Err(Fault {
                cause: Message::new("fault-unknown-reference").with("name", id),
                piece: Some(id),
            });
        };
        if self.depth == limits::MESSAGE_DEPTH {
            return Err(Fault {
                cause: Message::new("fault-circle").with("limit", limits::MESSAGE_DEPTH),
                piece: None,
            });
        }
        self.usage.references.insert(id);
        self.depth += 1;
        self.pattern(pattern)?;
        self.depth -= 1;
        Ok(())
    }
}

fn check_number(number: &str) -> Result<(), Fault<'_>> {
    if number.len() <= NUMBER_DIGITS {
        return Ok(());
    }
    Err(Fault {
        cause: Message::new("fault-long-number").with("limit", NUMBER_DIGITS),
        piece: Some(number),
    })
}

/// The names of the arguments that a term is given.
fn term_arguments<'a>(
    term: &'a str,
    arguments: &CallArguments<&'a str>,
) -> Result<Vec<&'a str>, Fault<'a>> {
    let is_plain = |argument: &NamedArgument<&str>| match argument.value {
        InlineExpression::StringLiteral { .. } => true,
        InlineExpression::NumberLiteral { value } => check_number(value).is_ok(),
        _ => false,
    };
    let named = &arguments.named;
    if arguments.positional.is_empty() && named.iter().all(is_plain) {
        return Ok(named.iter().map(|argument| argument.name.name).collect());
    }
    Err(Fault {
        cause: Message::new("fault-term-arguments"),
        piece: Some(term),
    })
}

fn counting_of(arguments: &CallArguments<&str>) -> Counting {
    for argument in &arguments.named {
        if let InlineExpression::StringLiteral { value: "ordinal" } = argument.value {
            return Counting::Ordinal;
        }
    }
    Counting::Cardinal
}

/// The variable that a function is called on.
fn argument_of<'a>(
    function: &'a str,
    arguments: &CallArguments<&'a str>,
) -> Result<&'a str, Fault<'a>> {
    let is_type_option = |argument: &NamedArgument<&str>| {
        argument.name.name == "type"
            && matches!(argument.value, InlineExpression::StringLiteral { .. })
    };
    if let [InlineExpression::VariableReference { id }] = &arguments.positional[..]
        && matches!(function, "WORDS" | "NUMBER")
        && arguments.named.iter().all(is_type_option)
    {
        return Ok(id.name);
    }
    Err(Fault {
        cause: Message::new("fault-function").with("name", function),
        piece: Some(function),
    })
}
