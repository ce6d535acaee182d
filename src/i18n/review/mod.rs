//! Compares a translation with English, to find what would print wrongly.

pub(super) mod comparison;
pub(super) mod progress;
mod removal;
pub(super) mod source_text;
pub mod stages;
pub mod starter_file;
pub(super) mod starter_forms;

use std::collections::{BTreeSet, HashMap};

use self::comparison::Scrutiny;
pub use self::removal::can_be_removed;
use super::locale_file::{self, Definition, LocaleFile};
use super::usage::Patterns;
use super::{reference, renamed};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message, Warned};
use crate::base::limits;

/// A host's own messages, for their own template, start with this.
const OWN_PREFIX: &str = "house-";
/// The most unknown messages to report. A file with more is probably the wrong file.
const UNKNOWN_SHOWN: usize = 50;

pub struct Review<'a> {
    layers: &'a [LocaleFile],
    in_force: HashMap<&'a str, Definition<'a>>,
    patterns: Patterns<'a>,
    scrutiny: Scrutiny,
}

impl<'a> Review<'a> {
    pub fn new(layers: &'a [LocaleFile], scrutiny: Scrutiny) -> Self {
        Self {
            layers,
            in_force: locale_file::in_force(layers),
            patterns: Patterns::of(layers),
            scrutiny,
        }
    }

    pub fn run(&self) -> Warned<()> {
        let mut diagnostics = Diagnostics::default();
        let mut referred_to = BTreeSet::new();
        let mut unknown = Vec::new();
        let mut with_old_ids = Vec::new();
        for file in self.layers {
            if file.is_built_in && self.scrutiny == Scrutiny::Printing {
                continue;
            }
            let mut seen = BTreeSet::new();
            for message in file.messages() {
                let id = message.id();
                if diagnostics.is_full() || seen.len() > limits::MESSAGES {
                    diagnostics.push(too_much_to_check(message));
                    return Warned::new((), diagnostics);
                }
                if !seen.insert(id) {
                    diagnostics.push(self.written_twice(message));
                }
                if !self.in_force[id].is(message) {
                    continue;
                }
                let reviewed = comparison::review(message, &self.patterns, self.scrutiny);
                if let Some(usage) = reviewed.gather(&mut diagnostics) {
                    referred_to.extend(usage.references);
                }
                if renamed::successor(id).is_some() {
                    with_old_ids.push(message);
                } else if reference::message(id).is_none() && !id.starts_with(OWN_PREFIX) {
                    unknown.push(message);
                }
            }
        }
        if let Some(warning) = no_longer_printed(&with_old_ids) {
            diagnostics.push(warning);
        }
        unknown.retain(|message| !referred_to.contains(message.id()));
        for message in unknown.into_iter().take(UNKNOWN_SHOWN) {
            diagnostics.push(never_printed(message));
        }
        Warned::new((), diagnostics)
    }

    fn written_twice(&self, message: Definition) -> Diagnostic {
        let twice = Message::new("message-twice").with("id", message.id());
        self.scrutiny.flaw(twice).at(message.span().as_ref())
    }
}

fn too_much_to_check(first_unchecked: Definition) -> Diagnostic {
    let message = Message::new("too-many-messages").with("limit", limits::MESSAGES);
    message.error().at(first_unchecked.span().as_ref())
}

/// One warning for all of a translation's messages that have old ids.
fn no_longer_printed(messages: &[Definition]) -> Option<Diagnostic> {
    let first = messages.first()?;
    let ids = messages.iter().map(|message| message.id());
    let successors = ids.clone().filter_map(renamed::successor);
    let warning = Message::new("messages-renamed")
        .with("ids", listed(ids.collect()))
        .with("successors", listed(successors.collect()))
        .warning();
    Some(warning.at(first.span().as_ref()))
}

fn listed(ids: BTreeSet<&str>) -> String {
    let quoted: Vec<String> = ids.iter().map(|id| format!("`{id}`")).collect();
    quoted.join(", ")
}

fn never_printed(unknown: Definition) -> Diagnostic {
    let id = unknown.id();
    let mut warning = Message::new("message-unknown")
        .with("id", id)
        .with("prefix", OWN_PREFIX)
        .warning();
    if let Some(meant) = reference::nearest_id(id) {
        warning = warning.with_help(Message::new("help-meant-name").with("name", meant));
    }
    warning.at(unknown.span().as_ref())
}
