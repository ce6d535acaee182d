//! Finds characters that no font has in the host's texts, and reports them.

use std::sync::Arc;

use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Span};
use crate::base::language::Language;
use crate::config::Settings;
use crate::game::PlayerId;
use crate::typeset::layout::{Face, Fonts, Style, Typesetter, is_emoji, pt};

/// The end of Latin-1, all of which the embedded fonts have.
const LAST_LATIN_1: char = 'ÿ';

/// An error for each name, title, date or house rule that has a character which no font has.
pub fn unprintable_texts(settings: &Settings, fonts: &Arc<Fonts>) -> Diagnostics {
    let mut errors = Diagnostics::default();
    let mut check = |text: &str, place: Message, span: Option<&Span>| {
        if let Some(character) = first_missing_character(text, fonts, &[Face::Bold]) {
            let place = place.with("text", Argument::quoted(text));
            errors.push(missing_character(character, place).at(span));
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
    errors
}

pub fn first_missing_character(text: &str, fonts: &Arc<Fonts>, faces: &[Face]) -> Option<char> {
    if text.chars().all(|c| c <= LAST_LATIN_1) {
        return None;
    }
    let typesetter = Typesetter::new(fonts, &Language::english());
    for &face in faces {
        typesetter.line(text, Style::new(face, pt(10.0)));
    }
    typesetter.missing_characters().first().copied()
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
