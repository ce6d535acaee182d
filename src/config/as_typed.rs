//! A config's keys with their values as the host wrote them, right or wrong, for a form to show.

use super::yaml::{self, Node, Value};
use super::{clean_name, keys};

/// Each text is on one line, as it would be printed.
#[derive(Clone, Debug)]
pub enum Typed {
    Text(String),
    List(Vec<Typed>),
    Map(Vec<(String, Typed)>),
}

/// The top-level keys with their values, in the file's order.
#[derive(Debug, Default)]
pub struct TypedKeys(Vec<Entry>);

#[derive(Debug)]
struct Entry {
    /// `None` for an unknown or repeated key.
    key: Option<&'static str>,
    /// The line and the column, from 1.
    position: (usize, usize),
    value: Option<Typed>,
}

impl TypedKeys {
    /// The result is empty if the text is not a YAML mapping.
    pub fn of(text: &str) -> Self {
        let Ok(Value::Map(pairs)) = yaml::parse("", text).map(|root| root.value) else {
            return Self::default();
        };
        let mut entries: Vec<Entry> = Vec::new();
        for (key, value) in &pairs {
            let name = keys::find(key.as_text().unwrap_or_default(), keys::TOP);
            let is_repeated = entries.iter().any(|entry| entry.key == name);
            let is_unset = value.is_empty() || value.is_null();
            entries.push(Entry {
                key: if is_repeated { None } else { name },
                position: (key.span.line(), key.span.column()),
                value: (!is_unset).then(|| Typed::of(value)),
            });
        }
        Self(entries)
    }

    pub fn get(&self, key: &str) -> Option<&Typed> {
        let entry = self.0.iter().find(|entry| entry.key == Some(key))?;
        entry.value.as_ref()
    }

    /// The key that a line and a column belong to.
    pub fn key_at(&self, position: (usize, usize)) -> Option<&'static str> {
        self.0.iter().rfind(|entry| entry.position <= position)?.key
    }
}

impl Typed {
    fn of(node: &Node) -> Self {
        let text = |node: &Node| clean_name(node.as_text().unwrap_or_default());
        match &node.value {
            Value::Empty | Value::Text(_) => Self::Text(text(node)),
            Value::List(_) => Self::List(node.items().map(Self::of).collect()),
            Value::Map(pairs) => {
                let pair =
                    |(key, value): &(Node, Node)| (text(key).to_lowercase(), Self::of(value));
                Self::Map(pairs.iter().map(pair).collect())
            }
        }
    }

    /// The whole value as one text, with commas between the parts.
    pub fn text(&self) -> String {
        let parts: Vec<String> = match self {
            Self::Text(text) => return text.clone(),
            Self::List(items) => items.iter().map(Self::text).collect(),
            Self::Map(pairs) => {
                let pair = |(key, value): &(String, Self)| format!("{key}: {}", value.text());
                pairs.iter().map(pair).collect()
            }
        };
        parts.join(", ")
    }

    /// A list's items, or a lone value as a list of one.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            Self::Text(_) | Self::Map(_) => std::slice::from_ref(self),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Map(pairs) = self else {
            return None;
        };
        let (_, value) = pairs.iter().find(|(own, _)| own == key)?;
        Some(value)
    }
}
