//! Problems that are found only during layout: characters that no font has, and labels that do not
//! fit.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Source};
use crate::base::limits;
use crate::i18n::Locale;
use crate::kit::unprintable::missing_character;
use crate::kit::widgets::Context;
use crate::typeset::layout::Page;

/// An error for each of the first few characters that `context` has found no font for.
pub fn missing_characters(context: &Context, template: Option<&Arc<Source>>) -> Diagnostics {
    let characters = context.typesetter.missing_characters();
    let mut errors = Diagnostics::default();
    for character in characters.into_iter().take(limits::MISSING_CHARACTERS) {
        errors.push(trace_missing(character, context, template));
    }
    errors
}

/// The error for a missing character, pointing at the name, message or template that contains it.
fn trace_missing(character: char, context: &Context, template: Option<&Arc<Source>>) -> Diagnostic {
    for player in context.tournament.players() {
        if let Some(name) = &player.name
            && name.contains(character)
        {
            let place = Message::new("place-name")
                .with("letter", player.id.to_string())
                .with("text", Argument::quoted(name));
            return missing_character(character, place);
        }
    }
    if let Some((id, span)) = context.locale.message_with(character) {
        return missing_character(character, Message::new("place-message").with("id", id))
            .at(&span);
    }
    if let Some(template) = template
        && let Some(start) = template.text.find(character)
    {
        return missing_character(character, Message::new("place-template"))
            .at(&template.span(start..start + 1));
    }
    missing_character(character, Message::new("place-config"))
}

/// A warning for each of `locale`'s messages that is cut short on one of `pages`.
pub fn cut_short_labels<'a>(locale: &Locale, pages: impl Iterator<Item = &'a Page>) -> Diagnostics {
    let mut ids: BTreeSet<&str> = BTreeSet::new();
    for page in pages {
        ids.extend(page.frame.cut_short());
    }
    let mut warnings = Diagnostics::default();
    for id in ids {
        let warning = Message::new("label-cut-short").with("id", id).warning();
        warnings.push(warning.at(locale.span_of(id).as_ref()));
    }
    warnings
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use crate::base::memory::MemoryWorld;
    use crate::config::Config;

    #[test]
    fn an_emoji_that_no_font_has_is_left_out_with_a_note() {
        let config = "{title: Fest 🚢, date: 🎉, players: [Anna 🎉, 🎉, Bo], house_rules: [Le 🎉]}";
        let world = MemoryWorld::with(&[("t.yaml", config)]);
        let config = Config::read_file(world, Path::new("t.yaml")).unwrap();
        let plan = config.check().unwrap();
        let said = plan.warnings().to_string();
        assert_eq!(said.matches("is printed without it").count(), 5, "{said}");
        assert!(said.contains("black and white"), "{said}");
        assert!(!said.contains("Noto"), "{said}");
        plan.render_kit("sv", None).unwrap();
    }

    #[test]
    fn a_letter_that_no_font_has_is_an_error() {
        let world = MemoryWorld::with(&[("t.yaml", "title: 王 🎉")]);
        let config = Config::read_file(world, Path::new("t.yaml")).unwrap();
        let said = config.check().unwrap_err().to_string();
        assert!(said.contains("no font has the character 王"), "{said}");
    }
}
