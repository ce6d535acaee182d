//! The warnings of a long evening and a thick kit, each with the settings that fix it.

use super::fix::{Current, Fix};
use super::thresholds::{LONG_EVENING_MINUTES, THICK_KIT_SHEETS};
use crate::base::diagnostic::{Argument, Diagnostic, Message, Span};
use crate::base::language::Language;
use crate::config::Settings;
use crate::game::{Tournament, pace};
use crate::kit::ScorerLink;
use crate::kit::plan::Plan;
use crate::rules::{Room, duration, exact_duration};

/// An evening is too long if it overruns the config's `minutes`, or without that key, three hours.
pub fn long_evening(tournament: &Tournament, settings: &Settings) -> Option<Diagnostic> {
    let minutes = pace::evening_minutes(tournament);
    let message = match Room::of(settings).minutes {
        Some(most) if minutes > most => Message::new("overrun")
            .with("time", exact_duration(minutes))
            .with("minutes", exact_duration(most)),
        None if minutes > LONG_EVENING_MINUTES => {
            Message::new("long-evening").with("time", duration(minutes))
        }
        _ => return None,
    };
    let fixes = Current::new(tournament, settings).shorter();
    let way = |fix: &Fix| Message::new("help-shorter").with("time", exact_duration(fix.result));
    let warning = with_fixes(message.warning(), &fixes, way);
    let causes = [&settings.minutes, &settings.matches_each, &settings.tables];
    let span = causes.into_iter().find_map(|setting| setting.span());
    Some(warning.at(span.or(any_cause(settings))))
}

/// `sheets` are those of the whole kit in `language`, with `link` in its codes.
pub fn thick_kit(
    plan: &Plan,
    language: &Language,
    link: Option<&ScorerLink>,
    sheets: usize,
) -> Option<Diagnostic> {
    if sheets <= THICK_KIT_SHEETS {
        return None;
    }
    let (tournament, settings) = (plan.tournament(), &plan.settings);
    let count = |tournament: &Tournament, in_duplex: bool| {
        if in_duplex {
            plan.in_duplex()
                .sheets_with(tournament, language, link)
                .ok()
        } else {
            plan.sheets_with(tournament, language, link).ok()
        }
    };
    let fixes = Current::new(tournament, settings).thinner(plan.print_settings(), sheets, count);
    let message = Message::new("thick-kit")
        .with("sheets", sheets)
        .with("players", tournament.players().len());
    let way = |fix: &Fix| Message::new("help-thinner").with("sheets", fix.result);
    let warning = with_fixes(message.warning(), &fixes, way);
    let span = settings.matches_each.span().or(any_cause(settings));
    Some(warning.at(span))
}

fn any_cause(settings: &Settings) -> Option<&Span> {
    settings.players.span().or(settings.grid.span())
}

/// Adds the fixes as the warning's help. Without fixes, it keeps its default help.
fn with_fixes(mut warning: Diagnostic, fixes: &[Fix], way: fn(&Fix) -> Message) -> Diagnostic {
    let mut ways = Vec::new();
    for fix in fixes {
        ways.push(way(fix).with("settings", Argument::all_of(fix.changes.clone())));
        warning = warning.fixed_by(&fix.changes);
    }
    let either = |first, second| {
        Message::new("offer-either")
            .with("first", first)
            .with("second", second)
    };
    match ways.into_iter().reduce(either) {
        Some(help) => warning.with_help(help),
        None => warning,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::kit;

    fn warning_for(config: &str) -> Option<Diagnostic> {
        let plan = Config::parse(config).unwrap().check().unwrap();
        let sheets = kit::sheet_count(plan.tournament(), plan.print_settings());
        thick_kit(&plan, &Language::english(), None, sheets)
    }

    #[test]
    fn each_remedy_makes_a_thick_kit_thin() {
        let warning = warning_for("players: 24").unwrap();
        assert!(!warning.remedies().is_empty());
        for remedy in warning.remedies() {
            let mut config = "players: 24".to_owned();
            for (key, value) in remedy {
                config += &format!("\n{key}: {}", value.as_ref().unwrap());
            }
            assert_eq!(warning_for(&config), None, "{config}");
        }
    }
}
