//! Matches a YAML mapping's keys against the allowed ones.

use super::keys::{self, Key};
use super::values::Read;
use super::yaml::{Node, Value};
use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Warned};

/// A mapping's values, by the canonical names of their keys.
pub struct Fields<'a>(Vec<Field<'a>>);

struct Field<'a> {
    name: &'static str,
    key: &'a Node,
    value: &'a Node,
}

impl<'a> Fields<'a> {
    /// Reports unknown and repeated keys, and keeps the rest.
    pub fn read(entries: &'a [(Node, Node)], allowed: &[Key]) -> Warned<Self> {
        let mut fields = Self(Vec::new());
        let mut errors = Diagnostics::default();
        for (key, value) in entries {
            if errors.is_full() {
                break;
            }
            if let Err(error) = fields.add(key, value, allowed) {
                errors.push(error.at(&key.span));
            }
        }
        Warned::new(fields, errors)
    }

    /// Reads the fields and passes them to `read_values`. Errors in keys are reported before errors
    /// in values.
    pub fn read_with<T>(
        entries: &'a [(Node, Node)],
        allowed: &[Key],
        read_values: impl FnOnce(&Self) -> Warned<T>,
    ) -> Warned<T> {
        let mut diagnostics = Diagnostics::default();
        let fields = Self::read(entries, allowed).gather(&mut diagnostics);
        let value = read_values(&fields).gather(&mut diagnostics);
        Warned::new(value, diagnostics)
    }

    /// A key with nothing after it counts as left out.
    pub fn get(&self, name: &str) -> Option<&'a Node> {
        let node = self.find(name)?.value;
        if node.is_empty() { None } else { Some(node) }
    }

    /// Here `~` and `null` count as left out too.
    pub fn get_unless_null(&self, name: &str) -> Option<&'a Node> {
        self.get(name).filter(|node| !node.is_null())
    }

    pub fn integer_or(&self, name: &str, default: i64) -> Read<i64> {
        match self.get(name) {
            Some(node) => node.integer(name),
            None => Ok(default),
        }
    }

    fn find(&self, name: &str) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.name == name)
    }

    fn add(&mut self, key: &'a Node, value: &'a Node, allowed: &[Key]) -> Read<()> {
        let typed = match &key.value {
            Value::Text(text) => text.as_str(),
            _ => "",
        };
        let Some(name) = keys::find(typed, allowed) else {
            return Err(unknown_key(typed, allowed));
        };
        if let Some(first) = self.find(name) {
            let line = first.key.span.line();
            return Err(Message::new("repeated-key")
                .with("key", name)
                .with("line", line)
                .error());
        }
        self.0.push(Field { name, key, value });
        Ok(())
    }
}

fn unknown_key(typed: &str, allowed: &[Key]) -> Diagnostic {
    let help = match keys::suggest(typed, allowed) {
        Some(name) => Message::new("help-meant-key").with("key", name),
        None => {
            let names: Vec<&str> = allowed.iter().map(|key| key.name).collect();
            Message::new("help-known-keys").with("keys", names.join(", "))
        }
    };
    Message::new("unknown-key")
        .with("key", Argument::quoted(typed))
        .error()
        .with_help(help)
}
