//! Checks a translation: reviews its messages, and then lays out every kind of sheet to see that
//! the words fit.

mod configs;
#[cfg(test)]
mod removals;
mod scores;

use std::path::PathBuf;
use std::sync::Arc;

use self::configs::{TRIALS, Trial};
use self::scores::{all_drawn_evening, finals_after, unfinished_evening};
use crate::base::diagnostic::{Checked, Diagnostic, Diagnostics, Message, Spanned, Warned};
use crate::base::language::Language;
use crate::base::world::Folder;
use crate::config::Config;
use crate::game::{Format, PlayerId, Tournament};
use crate::i18n::{Catalog, Locale, Scrutiny};
use crate::kit::Part;
use crate::kit::languages::Locales;
use crate::kit::plan::{Plan, Purpose};
use crate::template;
use crate::typeset::layout::{Print, Printout};

const TRIAL_ADDRESS: &str = "http://sankaskepp.local:8642/0123456789abcdef";
const PARTS: [Part; 8] = [
    Part::Host,
    Part::Finals,
    Part::Rules,
    Part::Protocol,
    Part::Player(PlayerId(0)),
    Part::Spare,
    Part::Diplomas,
    Part::Duel,
];

/// The host's files that the trials use.
pub struct Trials {
    /// The folder with the host's translations and template.
    pub folder: Folder,
    pub fonts: Vec<Spanned<PathBuf>>,
}

impl Trials {
    /// What would print wrongly, in the order of its places in the files.
    pub fn faults(&self, catalog: &Catalog, language: &Language) -> Diagnostics {
        let standard = Tournament::standard();
        let loaded = Locale::load(catalog, language, &standard, Scrutiny::Translating);
        let mut found = loaded.diagnostics;
        // What a translator is told is an error may still be printed, and so can be tried.
        let printable = Locale::load(catalog, language, &standard, Scrutiny::Printing);
        let findings = match printable.value {
            Some(locale) => try_sheets(self, &locale),
            None => errors_among(&printable.diagnostics),
        };
        for finding in findings.iter() {
            // A translator's progress is reported apart.
            if finding.id() != "messages-missing" {
                found.push(finding.clone());
            }
        }
        found.sort_by_position();
        found
    }
}

/// The review has already given the warnings, in more detail.
fn errors_among(diagnostics: &Diagnostics) -> Diagnostics {
    let mut errors = Diagnostics::default();
    for error in diagnostics.iter().filter(|found| found.is_error()) {
        errors.push(error.clone());
    }
    errors
}

/// Stops at the first trial that cannot be laid out, as the rest would fail in the same way.
fn try_sheets(host: &Trials, locale: &Locale) -> Diagnostics {
    let language = &locale.language;
    let mut found = Diagnostics::default();
    for trial in &TRIALS {
        let plan = match trial_plan(trial, host, locale) {
            Ok(plan) => plan,
            Err(diagnostics) => {
                found.append(errors_among(&diagnostics));
                break;
            }
        };
        match lay_out_every_sheet(&plan, trial, language) {
            Ok(laid_out) if plan.print_settings().print() == Print::Large => {
                add_for_large_print(&laid_out.diagnostics, &mut found);
            }
            Ok(laid_out) => laid_out.gather(&mut found),
            Err(errors) => {
                found.append(errors);
                break;
            }
        }
        if trial.rules_must_fit
            && let Some(warning) = rules_too_long(&plan, language)
        {
            found.push(warning);
        }
    }
    found
}

/// A translation is of use without large print, so a text that is too long only there is no error.
fn add_for_large_print(findings: &Diagnostics, found: &mut Diagnostics) {
    for finding in findings.iter().filter(|it| it.id() == "label-cut-short") {
        if found.iter().all(|known| known.cause() != finding.cause()) {
            let help = Message::new("help-large-print-only");
            found.push(finding.clone().with_help(help));
        }
    }
}

/// The trial's settings, with the host's fonts, template and translations.
fn trial_plan(trial: &Trial, host: &Trials, locale: &Locale) -> Result<Plan, Diagnostics> {
    let mut config = Config::read("trial", trial.yaml, host.folder.clone())?;
    config.settings.fonts.clone_from(&host.fonts);
    let checked = crate::rules::check(&config.settings);
    let asked = std::slice::from_ref(&locale.language);
    // Reading and reviewing a translation again would take as long as the trial itself.
    let locales = |_: &Catalog, _: &[Language], tournament: &Tournament| {
        let locale = locale.for_tournament(tournament);
        Warned::clean(Locales::from([(locale.language.clone(), Arc::new(locale))]))
    };
    Plan::with_locales(&config, checked, Purpose::Printing, asked, locales)
}

/// In standard print, a text that is too long for its place is an error here, where a build only
/// warns of it.
fn lay_out_every_sheet(plan: &Plan, trial: &Trial, language: &Language) -> Checked<()> {
    let link = (trial.link)(TRIAL_ADDRESS.to_owned());
    let all_drawn = all_drawn_evening(plan.tournament());
    let mut printouts = vec![
        plan.lay_out_kit_from(template::built_in(), language, &PARTS, Some(&link)),
        plan.renderer
            .lay_out_results(&unfinished_evening(plan.tournament()), language),
        plan.renderer.lay_out_results(&all_drawn, language),
    ];
    if plan.tournament().format.finals.is_some() {
        let [started, finished] = finals_after(all_drawn);
        printouts.push(plan.renderer.lay_out_results(&started, language));
        printouts.push(plan.renderer.lay_out_results(&finished, language));
    }
    let mut found = Diagnostics::default();
    for printout in printouts {
        let too_long = match printout {
            Ok(laid_out) => laid_out.diagnostics,
            Err(errors) => {
                found.append(errors);
                return Err(found);
            }
        };
        // One trial has names that are too long for its QR code on purpose.
        for warning in too_long.iter().filter(|warning| !is_about_a_code(warning)) {
            found.push(match plan.print_settings().print() {
                Print::Standard => warning.clone().into_error(),
                Print::Large => warning.clone(),
            });
        }
    }
    // Warnings about the host's own template stay warnings, as the translation is not at fault.
    match lay_out_rules(plan, language) {
        Ok(rules) => found.append(rules.diagnostics),
        Err(errors) => {
            found.append(errors);
            return Err(found);
        }
    }
    Ok(Warned::new((), found))
}

fn is_about_a_code(warning: &Diagnostic) -> bool {
    matches!(
        warning.id(),
        "code-has-own-group" | "finals-code-has-letters"
    )
}

/// The host's template need not cover groups, finals and ships, so those are tried with the
/// built-in one.
fn lay_out_rules(plan: &Plan, language: &Language) -> Checked<Printout> {
    let tournament = plan.tournament();
    if tournament.format == Format::ROUND_ROBIN && tournament.game.fleet.is_none() {
        plan.lay_out_kit(language, &[Part::Rules], None)
    } else {
        plan.lay_out_kit_from(template::built_in(), language, &[Part::Rules], None)
    }
}

fn rules_too_long(plan: &Plan, language: &Language) -> Option<Diagnostic> {
    let format = plan.tournament().format;
    let rules = lay_out_rules(plan, language).ok()?;
    if rules.value.pages.len() <= format.groups {
        return None;
    }
    let span = plan.renderer.locale(language).ok()?.span_of("rules-lead");
    let message = if format == Format::ROUND_ROBIN {
        Message::new("trial-rules-too-long")
    } else {
        Message::new("trial-longest-rules-too-long")
    };
    Some(message.warning().at(span.as_ref()))
}
