//! Finds characters that no font has in the host's texts, and reports them.

use std::sync::Arc;

use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Span};
use crate::config::Settings;
use crate::game::PlayerId;
use crate::kit::decorations::{Decorations, first_missing_character};
use crate::typeset::layout::{Face, Fonts, is_emoji};

/// An error for each name, title, date or house rule that has a character which no font has,
/// but only a warning if that character is a decoration.
pub fn unprintable_texts(settings: &Settings, fonts: &Arc<Fonts>) -> Diagnostics {
    let mut findings = Diagnostics::default();
    let decorations = Decorations::new(fonts);
    let mut check = |text: &str, place: Message, span: Option<&Span>| {
        if let Some(note) = decorations.note(text, place.clone()) {
            findings.push(note.at(span));
        }
        let printed = decorations.printable(text);
        if let Some(character) = first_missing_character(&printed, fonts, &[Face::Bold]) {
            let place = place.with("text", Argument::quoted(text));
            findings.push(missing_character(character, place).at(span));
        }
    };
    let guests = settings.players.get().into_iter().flatten();
    for (index, guest) in guests.enumerate() {
        if let Some(name) = &guest.name {
            let place = Message::new("place-name").with("letter", PlayerId(index).to_string());
            check(name, place, Some(&guest.span));
        }
    }
    if let Some(title) = settings.title.get() {
        check(title, Message::new("place-title"), settings.title.span());
    }
    if let Some(date) = settings.date.get().and_then(|date| date.as_typed()) {
        check(date, Message::new("place-date"), settings.date.span());
    }
    for rule in settings.house_rules.get().into_iter().flatten() {
        check(
            &rule.value,
            Message::new("place-house-rule"),
            Some(&rule.span),
        );
    }
    findings
}

pub fn missing_character(character: char, place: Message) -> Diagnostic {
    let error = Message::new("missing-character")
        .with("character", character.to_string())
        .with("code", format!("{:04X}", u32::from(character)))
        .with("place", place)
        .error();
    if is_emoji(character) {
        return error.with_help(Message::new("help-missing-emoji"));
    }
    error
}
