//! YAML to a tree whose scalars stay as typed and know their position.
//!
//! serde_yaml guesses a type for each scalar unless it is asked for a string, and has no spans.
//! So a first pass learns the document's shape, and a second asks for every scalar as a string.
//! Those are borrowed from the source, which tells where they stand.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::yaml_faults;
use crate::base::diagnostic::{Diagnostic, Message, Source, Span};
use crate::base::limits;

#[derive(Debug)]
pub struct Node {
    pub value: Value,
    pub span: Span,
}

impl Node {
    fn empty(span: Span) -> Self {
        Self {
            value: Value::Empty,
            span,
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.value, Value::Empty)
    }
}

#[derive(Debug)]
pub enum Value {
    /// Nothing at all, as after a lone `-`.
    Empty,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

pub fn parse(name: &str, text: &str) -> Result<Node, Diagnostic> {
    let source = Source::new(name, yaml_faults::fix(text));
    yaml_faults::check_nesting(&source)?;
    let explain = |error| yaml_faults::explain(&source, &error);
    let documents = || serde_yaml::Deserializer::from_str(&source.text);
    let budget = Budget::full();
    let mut root = Node::empty(source.span(0..0));
    for (first_pass, second_pass) in documents().zip(documents()) {
        let shape = ShapeSeed::new(&budget)
            .deserialize(first_pass)
            .map_err(explain)?;
        let seed = NodeSeed::new(&shape, &root.span);
        let document = seed.deserialize(second_pass).map_err(explain)?;
        if document.is_empty() {
            continue;
        }
        if !root.is_empty() {
            return Err(Message::new("second-document").error().at(&document.span));
        }
        root = document;
    }
    Ok(root)
}

/// What the first pass learns of a value.
enum Shape {
    /// `~`, `null` or nothing at all.
    Null,
    Scalar,
    List(Vec<Shape>),
    Map(Vec<(Shape, Shape)>),
}

/// How many more values and bytes the document may have, with its aliases expanded.
struct Budget {
    values: Cell<usize>,
    bytes: Cell<usize>,
}

impl Budget {
    fn full() -> Self {
        Self {
            values: Cell::new(limits::YAML_VALUES),
            bytes: Cell::new(limits::YAML_TEXT_BYTES),
        }
    }

    fn spend_value<E: de::Error>(&self) -> Result<(), E> {
        spend(&self.values, 1, yaml_faults::TOO_MANY_VALUES)
    }

    fn spend_text<E: de::Error>(&self, text: &str) -> Result<(), E> {
        spend(&self.bytes, text.len(), yaml_faults::TOO_MUCH_TEXT)
    }
}

fn spend<E: de::Error>(left: &Cell<usize>, cost: usize, fault: &str) -> Result<(), E> {
    let Some(rest) = left.get().checked_sub(cost) else {
        return Err(E::custom(fault));
    };
    left.set(rest);
    Ok(())
}

/// The first pass.
#[derive(Clone, Copy)]
struct ShapeSeed<'a> {
    budget: &'a Budget,
    depth: usize,
}

impl<'a> ShapeSeed<'a> {
    fn new(budget: &'a Budget) -> Self {
        Self { budget, depth: 0 }
    }
}

impl<'de> DeserializeSeed<'de> for ShapeSeed<'_> {
    type Value = Shape;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Shape, D::Error> {
        if self.depth > limits::YAML_DEPTH {
            return Err(de::Error::custom(yaml_faults::TOO_DEEP));
        }
        self.budget.spend_value()?;
        deserializer.deserialize_any(Self {
            depth: self.depth + 1,
            ..self
        })
    }
}

/// serde has a method for each type that a scalar may be guessed to have. Here they are all alike.
macro_rules! visit_as_scalar {
    ($($method:ident: $guessed:ty),*) => {$(
        fn $method<E>(self, _: $guessed) -> Result<Shape, E> {
            Ok(Shape::Scalar)
        }
    )*};
}

impl<'de> Visitor<'de> for ShapeSeed<'_> {
    type Value = Shape;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value without a ! tag")
    }

    fn visit_unit<E>(self) -> Result<Shape, E> {
        Ok(Shape::Null)
    }

    fn visit_none<E>(self) -> Result<Shape, E> {
        Ok(Shape::Null)
    }

    visit_as_scalar!(visit_bool: bool, visit_f64: f64);
    visit_as_scalar!(visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Shape, E> {
        self.budget.spend_text(text)?;
        Ok(Shape::Scalar)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Shape, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Shape::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Shape, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry_seed(self, self)? {
            entries.push(entry);
        }
        Ok(Shape::Map(entries))
    }
}

/// The second pass.
struct NodeSeed<'a> {
    shape: &'a Shape,
    /// The position to use for a scalar whose own is unknown, because it was not borrowed from the
    /// source.
    near: &'a Span,
}

impl<'a> NodeSeed<'a> {
    fn new(shape: &'a Shape, near: &'a Span) -> Self {
        Self { shape, near }
    }

    fn scalar(self, text: &str, span: Option<Span>) -> Node {
        if text.is_empty() && matches!(self.shape, Shape::Null) {
            return Node::empty(self.near.clone());
        }
        Node {
            value: Value::Text(text.to_owned()),
            span: span.unwrap_or_else(|| self.near.clone()),
        }
    }
}

impl<'de> DeserializeSeed<'de> for NodeSeed<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        match self.shape {
            Shape::Null => {
                let near = self.near;
                let scalar = deserializer.deserialize_str(self);
                // An empty document is null too, but has no scalar to read.
                Ok(scalar.unwrap_or_else(|_| Node::empty(near.clone())))
            }
            Shape::Scalar => deserializer.deserialize_str(self),
            Shape::List(_) | Shape::Map(_) => deserializer.deserialize_any(self),
        }
    }
}

impl<'de> Visitor<'de> for NodeSeed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Node, E> {
        let span = self.near.source.span_of(text);
        Ok(self.scalar(text, span))
    }

    /// A scalar with escapes or several lines. Its place is found by reading on from `near`.
    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        let Span { source, range } = self.near;
        let after = source.text[range.end..].trim_start_matches(['"', '\'']);
        let value = from_next_value(after);
        let typed = folded_into(text, value).or(value.lines().next());
        let span = source.span_of(typed.unwrap_or_default());
        Ok(self.scalar(text, span))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let mut items: Vec<Node> = Vec::new();
        if let Shape::List(shapes) = self.shape {
            for shape in shapes {
                let near = items.last().map_or(self.near, |item| &item.span);
                if let Some(item) = list.next_element_seed(NodeSeed::new(shape, near))? {
                    items.push(item);
                }
            }
        }
        // Reads the end of the list.
        list.next_element::<IgnoredAny>()?;
        Ok(Node {
            value: Value::List(items),
            span: self.near.clone(),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let mut entries: Vec<(Node, Node)> = Vec::new();
        if let Shape::Map(shapes) = self.shape {
            for (key_shape, value_shape) in shapes {
                let near = entries.last().map_or(self.near, |(_, value)| &value.span);
                let Some(key) = map.next_key_seed(NodeSeed::new(key_shape, near))? else {
                    break;
                };
                let value = map.next_value_seed(NodeSeed::new(value_shape, &key.span))?;
                entries.push((key, value));
            }
        }
        // Reads the end of the mapping.
        map.next_key::<IgnoredAny>()?;
        let span = match entries.first() {
            Some((first_key, _)) => first_key.span.clone(),
            None => self.near.clone(),
        };
        Ok(Node {
            value: Value::Map(entries),
            span,
        })
    }
}

/// Skips punctuation and comments.
fn from_next_value(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || ":-,[]{}".contains(c));
        match rest.split_once('\n') {
            Some((line, below)) if line.starts_with('#') => rest = below,
            _ => return rest,
        }
    }
}

/// The lines at the start of `typed` that YAML has joined into `text`, if it is unquoted.
fn folded_into<'a>(text: &str, typed: &'a str) -> Option<&'a str> {
    let mut rest = typed;
    for word in text.split_whitespace() {
        rest = rest.trim_start().strip_prefix(word)?;
    }
    Some(&typed[..typed.len() - rest.len()]).filter(|lines| !lines.is_empty())
}
