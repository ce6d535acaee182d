//! A translation's review, then a trial of every kind of sheet to see that the words fit.
//! May depend on `kit`, `plan` and what they depend on.

use std::path::PathBuf;

use crate::base::diagnostic::{Checked, Diagnostic, Diagnostics, Message, Spanned, Warned};
use crate::base::language::Language;
use crate::base::world::Folder;
use crate::config::Config;
use crate::game::scores::{Entry, Event, Scores, Withdrawal};
use crate::game::{Format, Match, PlayerId, Tournament};
use crate::i18n::{Catalog, Locale, Progress, Scrutiny};
use crate::kit::plan::{Plan, Purpose};
use crate::kit::{Part, ScorerLink};
use crate::template;
use crate::typeset::layout::Printout;

/// A config to lay out the sheets for.
struct Trial {
    yaml: &'static str,
    /// The words beside the QR code depend on where it leads.
    link: fn(String) -> ScorerLink,
    /// The rules are meant to fit on one page in this kit.
    rules_must_fit: bool,
}

impl Trial {
    const fn of(yaml: &'static str) -> Self {
        Self {
            yaml,
            link: ScorerLink::Served,
            rules_must_fit: false,
        }
    }
}

/// Between them, these put every message in its narrowest place.
const TRIALS: [Trial; 14] = [
    Trial {
        rules_must_fit: true,
        ..Trial::of("")
    },
    Trial {
        link: ScorerLink::Own,
        ..Trial::of(
            "{players: [Anna, Bo, Cia], targets: 1, shots: 1, grid: 10x10, date: 2027-09-30}",
        )
    },
    Trial::of(
        "{players: [Anna, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q], \
         tables: 2, starters: planned, board: glasses}",
    ),
    Trial::of(
        "{players: [Anna, B, C, D, E, F, G, H, I, J], tables: 2, grid: 12x5, page_size: letter}",
    ),
    Trial::of("{players: 2, grid: 13x13}"),
    Trial::of("{players: 2, grid: 26x26}"),
    Trial::of("{players: 2, grid: 26x26, duplex: true}"),
    // Each group's names fit in a QR code, but not all six.
    Trial {
        link: ScorerLink::Site,
        ..Trial::of(
            "{players: [&long Anna Maria Charlotta Wilhelmina Eleonora Josefina Augusta Fredrika \
             Margareta Kristina Elisabet Viktoria Alexandra Ingeborg Matilda Lindqvist, \
             *long, *long, *long, *long, *long], groups: 2, finals: 2}",
        )
    },
    // The longest rules.
    Trial {
        rules_must_fit: true,
        ..Trial::of(
            "{players: 16, groups: 4, tables: 2, matches_each: 2, finals: 16, board: glasses, \
             page_size: letter}",
        )
    },
    Trial {
        rules_must_fit: true,
        ..Trial::of(
            "{players: 12, groups: 2, matches_each: 2, finals: 4, grid: 10, ships: classic, \
             shots: unlimited}",
        )
    },
    Trial::of("{players: [Anna, B, C, D, E, F, G, H, I], groups: 2, tables: 3}"),
    Trial::of("{players: 6, groups: 2, finals: 4, starters: planned, grid: 10x10}"),
    Trial::of("{players: 2, matches_each: 1, finals: 2}"),
    Trial::of("{players: 8, finals: 8, tables: 4}"),
];
const TRIAL_ADDRESS: &str = "http://sankaskepp.local:8642/0123456789abcdef";
const PARTS: [Part; 7] = [
    Part::Host,
    Part::Finals,
    Part::Rules,
    Part::Protocol,
    Part::Player(PlayerId(0)),
    Part::Spare,
    Part::Diplomas,
];

/// What the trials take from the host.
pub struct Trials {
    /// For its translations and its template.
    pub folder: Folder,
    pub fonts: Vec<Spanned<PathBuf>>,
}

impl Trials {
    /// The faults, and then what is left to translate, the paper first.
    pub fn check(&self, catalog: &Catalog, language: &Language) -> Diagnostics {
        let mut found = self.faults(catalog, language);
        for task in Progress::of(catalog, language).needed_tasks() {
            found.push(task.warning.clone());
        }
        found
    }

    /// What would print wrongly, in the order of its places in the files.
    pub fn faults(&self, catalog: &Catalog, language: &Language) -> Diagnostics {
        let standard = Tournament::standard();
        let loaded = Locale::load(catalog, language, &standard, Scrutiny::Translating);
        let mut found = loaded.diagnostics;
        for finding in try_sheets(self, language).iter() {
            // A translator's progress is reported apart.
            if finding.id() != "messages-missing" {
                found.push(finding.clone());
            }
        }
        found.sort_by_position();
        found
    }
}

/// Stops at the first trial that cannot be laid out, as the rest would fail in the same way.
fn try_sheets(host: &Trials, language: &Language) -> Diagnostics {
    let mut found = Diagnostics::default();
    for trial in &TRIALS {
        let plan = match trial_plan(trial, host, language) {
            Ok(plan) => plan,
            Err(diagnostics) => {
                // The review has already given the warnings, in more detail.
                for error in diagnostics.iter().filter(|found| found.is_error()) {
                    found.push(error.clone());
                }
                break;
            }
        };
        match lay_out_every_sheet(&plan, trial, language) {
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

/// The trial's settings, with the host's fonts, template and translations.
fn trial_plan(trial: &Trial, host: &Trials, language: &Language) -> Result<Plan, Diagnostics> {
    let mut config = Config::read("trial", trial.yaml, host.folder.clone())?;
    config.settings.fonts.clone_from(&host.fonts);
    let checked = crate::rules::check(&config.settings);
    Plan::new(
        &config,
        checked,
        Purpose::Printing,
        std::slice::from_ref(language),
    )
}

/// A text that is too long for its place is an error here, where a build only warns of it.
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
        // That a trial's names do not fit in its QR code is meant.
        for warning in too_long.iter().filter(|warning| !is_about_a_code(warning)) {
            found.push(warning.clone().into_error());
        }
    }
    // What is said of the host's own template is no fault of the translation's.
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

/// The host's template need not know of groups, finals and ships, so the built-in one tries their
/// words.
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

/// With a walkover and a player who is struck out.
fn unfinished_evening(tournament: &Tournament) -> Scores {
    let walkover = match_event(&tournament.matches()[0], Entry::Walkover { side: 0 });
    let withdrawal = Event::Withdraw {
        player: 3,
        results: Withdrawal::Struck,
    };
    // The smallest trials have no fourth player to strike out.
    after_what_is_allowed(Scores::new(tournament.clone()), [walkover, withdrawal])
}

/// Everybody shares first place.
fn all_drawn_evening(tournament: &Tournament) -> Scores {
    let draw = |matchup| match_event(matchup, Entry::Result { hits: [1, 1] });
    after_what_is_allowed(
        Scores::new(tournament.clone()),
        tournament.matches().iter().map(draw),
    )
}

/// With the finals just started, and with them played to the end.
fn finals_after(scores: Scores) -> [Scores; 2] {
    let lot = (0..scores.tournament.players().len()).collect();
    let started = after_what_is_allowed(scores, [Event::StartFinals { lot }]);
    let most = started.tournament.game.most_hits();
    // A level score that the better seed wins, a walkover and a plain win, in turn.
    let entries = [
        Entry::Result { hits: [most, most] },
        Entry::Walkover { side: 0 },
        Entry::Result { hits: [0, most] },
    ];
    let mut events = Vec::new();
    for (planned, entry) in started
        .tournament
        .finals()
        .iter()
        .zip(entries.into_iter().cycle())
    {
        let number = planned.number;
        events.push(Event::Match { number, entry });
    }
    let finished = after_what_is_allowed(started.clone(), events);
    [started, finished]
}

fn after_what_is_allowed(mut scores: Scores, events: impl IntoIterator<Item = Event>) -> Scores {
    for event in events {
        scores = scores.after(&event).unwrap_or(scores);
    }
    scores
}

fn match_event(matchup: &Match, entry: Entry) -> Event {
    Event::Match {
        number: matchup.number,
        entry,
    }
}
