//! The warning for a config that is not Unicode, and whose encoding had to be guessed.

use super::settings::Settings;
use crate::base::decoding::Decoded;
use crate::base::diagnostic::{Argument, Diagnostic, Message, Span};

pub const WARNING_ID: &str = "config-encoding";

/// Shows the names and other printed texts whose spelling depends on the guess, if there are any.
/// A guest list in a file of its own has its own encoding, and its own warning.
pub fn warning(decoded: &Decoded, settings: &Settings) -> Option<Diagnostic> {
    let encoding = decoded.guessed_encoding?;
    let texts = printed_texts(settings);
    let guessed = decoded.guessed_among(texts.iter().map(|(text, _)| *text).collect());
    let first = guessed.first()?;
    let (_, span) = texts.iter().find(|(text, _)| text == first)?;
    let quoted = guessed.iter().map(|text| Argument::quoted(text));
    let message = Message::new(WARNING_ID)
        .with("encoding", encoding)
        .with("names", Argument::all_of(quoted));
    Some(message.warning().at(*span))
}

fn printed_texts(settings: &Settings) -> Vec<(&str, &Span)> {
    let mut texts = Vec::new();
    if settings.name_list.is_none() {
        for guest in settings.players.get().into_iter().flatten() {
            if let Some(name) = &guest.name {
                texts.push((name.as_str(), &guest.span));
            }
        }
    }
    if let Some(title) = settings.title.spanned() {
        texts.push((title.value.as_str(), &title.span));
    }
    if let Some(date) = settings.date.spanned()
        && let Some(typed) = date.value.as_typed()
    {
        texts.push((typed, &date.span));
    }
    for rule in settings.house_rules.get().into_iter().flatten() {
        texts.push((rule.value.as_str(), &rule.span));
    }
    texts
}
