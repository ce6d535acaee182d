//! Finds the smallest changes to a config that make its evening short enough or its kit thin
//! enough.
//!
//! A fix only sets keys, and never removes one. It uses no more tables than the host has, if
//! possible.

use super::cost;
use super::outline::Outline;
use super::thresholds::{ENOUGH_MATCHES, LONG_EVENING_MINUTES, THICK_KIT_SHEETS};
use crate::config::{PrintSettings, Settings};
use crate::game::pace::Pace;
use crate::game::{Game, Tournament};
use crate::kit;
use crate::rules::Change;

/// The cost of each key that the host is asked to change.
const CHANGED_KEY: f64 = 0.5;
/// Counting a kit's sheets takes a schedule, so no more than these are tried.
const MOST_TRIALS: usize = 8;
/// A kit that stays too thick must shrink to this share, or the change is not worth naming.
const WORTHWHILE_SHARE: f64 = 0.75;

pub struct Fix {
    pub changes: Vec<Change>,
    /// The minutes or the sheets after the changes.
    pub result: usize,
}

/// The evening as the config has it.
pub struct Current<'a> {
    tournament: &'a Tournament,
    outline: Outline,
    /// The config's `tables`, if it has the key.
    tables_key: Option<usize>,
    pace: Pace,
}

impl<'a> Current<'a> {
    pub fn new(tournament: &'a Tournament, settings: &Settings) -> Self {
        let players = tournament.players().len();
        let tables_key = settings.tables.get();
        Self {
            tournament,
            outline: Outline::new(players, tournament.format, tournament.tables),
            tables_key: tables_key.and_then(|&tables| usize::try_from(tables).ok()),
            pace: Pace::of(tournament.game),
        }
    }

    /// Alternative fixes for a long evening: more tables, another format, or as a last resort fewer
    /// shots.
    pub fn shorter(&self) -> Vec<Fix> {
        let mut outlines = Vec::from_iter(self.on_more_tables());
        if let Some(other) = self.best(&self.short_formats())
            && outlines.iter().all(|known| known.format != other.format)
        {
            outlines.push(other);
        }
        if outlines.is_empty() {
            return Vec::from_iter(self.with_fewer_shots());
        }
        let fix = |outline: &Outline| Fix {
            changes: self.changes_for(outline),
            result: self.pace.evening_minutes(outline.rounds()),
        };
        outlines.iter().map(fix).collect()
    }

    /// Alternative fixes for a thick kit. If none makes it thin, one that needs far fewer than
    /// `sheets`.
    pub fn thinner(&self, print_settings: &PrintSettings, sheets: usize) -> Vec<Fix> {
        let duplex = PrintSettings {
            duplex: true,
            ..print_settings.clone()
        };
        let mut fixes = Vec::new();
        let mut trials = Vec::new();
        for outline in self.formats_to_try() {
            let tournament = self.tournament_for(&outline);
            let fix = Fix {
                changes: self.changes_for(&outline),
                result: kit::sheet_count(&tournament, print_settings),
            };
            if fix.result <= THICK_KIT_SHEETS {
                fixes.push(fix);
                break;
            }
            let on_both_sides = Fix {
                changes: [&fix.changes[..], &[Change::Duplex]].concat(),
                result: kit::sheet_count(&tournament, &duplex),
            };
            trials.extend([fix, on_both_sides]);
        }
        if !print_settings.duplex {
            let only_duplex = Fix {
                changes: vec![Change::Duplex],
                result: kit::sheet_count(self.tournament, &duplex),
            };
            if only_duplex.result <= THICK_KIT_SHEETS {
                fixes.push(only_duplex);
            } else {
                trials.push(only_duplex);
            }
        }
        if fixes.is_empty() {
            fixes.extend(worthwhile(trials, sheets));
        }
        fixes
    }

    fn is_short(&self, outline: &Outline) -> bool {
        self.pace.evening_minutes(outline.rounds()) <= LONG_EVENING_MINUTES
    }

    fn tables_at_hand(&self) -> usize {
        self.tables_key.unwrap_or(self.outline.format.groups)
    }

    fn on_more_tables(&self) -> Option<Outline> {
        let Outline {
            players, format, ..
        } = self.outline;
        (self.outline.tables + 1..=players / 2)
            .map(|tables| Outline::new(players, format, tables))
            .find(|outline| self.is_short(outline))
    }

    /// The formats that can be reached without removing a key, and that leave everybody enough
    /// matches.
    fn formats_on(&self, most_tables: usize) -> Vec<Outline> {
        let own = self.outline.format;
        let enough = self.outline.fewest_matches().min(ENOUGH_MATCHES);
        let mut outlines = Outline::all(self.outline.players, most_tables);
        if own.bronze {
            outlines = Vec::from_iter(outlines.into_iter().filter_map(Outline::with_bronze));
        }
        outlines.retain(|outline| {
            let format = outline.format;
            outline.fewest_matches() >= enough
                && (format.matches_each.is_some() || own.matches_each.is_none())
                && (format.finals.is_some() || own.finals.is_none())
        });
        outlines
    }

    /// The formats that are short enough on the host's tables, or else on any number of tables.
    fn short_formats(&self) -> Vec<Outline> {
        for most_tables in [self.tables_at_hand(), usize::MAX] {
            let mut outlines = self.formats_on(most_tables);
            outlines.retain(|outline| self.is_short(outline));
            if !outlines.is_empty() {
                return outlines;
            }
        }
        Vec::new()
    }

    fn best(&self, outlines: &[Outline]) -> Option<Outline> {
        cost::best(outlines, |outline| {
            cost::of(outline) + CHANGED_KEY * self.changes_for(outline).len() as f64
        })
    }

    /// The formats whose sheets are worth counting, best first. Each may need less paper than those
    /// before it.
    fn formats_to_try(&self) -> impl Iterator<Item = Outline> {
        let mut left = self.short_formats();
        left.retain(|outline| may_take_less_paper(outline, &self.outline));
        let next = move || {
            let best = self.best(&left)?;
            left.retain(|outline| may_take_less_paper(outline, &best));
            Some(best)
        };
        std::iter::from_fn(next).take(MOST_TRIALS)
    }

    /// The fix for a game whose matches are too long for any format.
    fn with_fewer_shots(&self) -> Option<Fix> {
        let mut quickest = self.formats_on(usize::MAX);
        let fewest_rounds = quickest.iter().map(Outline::rounds).min()?;
        quickest.retain(|outline| outline.rounds() == fewest_rounds);
        let outline = self.best(&quickest)?;
        let game = self.tournament.game;
        let fewest_shots = game.fleet.map_or(1, |fleet| fleet.cells());
        for shots in (fewest_shots..game.shots).rev() {
            let minutes = Pace::of(Game { shots, ..game }).evening_minutes(outline.rounds());
            if minutes <= LONG_EVENING_MINUTES {
                let mut changes = self.changes_for(&outline);
                changes.push(Change::Shots(shots));
                return Some(Fix {
                    changes,
                    result: minutes,
                });
            }
        }
        None
    }

    fn tournament_for(&self, outline: &Outline) -> Tournament {
        let players = self.tournament.players().iter();
        let names = players.map(|player| player.name.clone()).collect();
        outline.tournament(names, self.tournament.options())
    }

    fn changes_for(&self, outline: &Outline) -> Vec<Change> {
        let (own, format) = (self.outline.format, outline.format);
        let mut changes = Vec::new();
        if format.matches_each != own.matches_each {
            changes.extend(format.matches_each.map(Change::MatchesEach));
        }
        if format.groups != own.groups {
            changes.push(Change::Groups(format.groups));
        }
        if format.finals != own.finals {
            changes.extend(format.finals.map(Change::Finals));
        }
        // Without the key the tables follow the groups, but the host should hear of more of them.
        let tables_if_unchanged = self.tables_key.unwrap_or(format.groups);
        if outline.tables != tables_if_unchanged || outline.tables > self.tables_at_hand() {
            changes.push(Change::Tables(outline.tables));
        }
        changes
    }
}

fn may_take_less_paper(one: &Outline, other: &Outline) -> bool {
    cost::guess_sheets(one) < cost::guess_sheets(other) || one.most_matches() < other.most_matches()
}

/// The first fix that gives a thin kit, or else the smallest that saves a good share of `sheets`.
fn worthwhile(mut trials: Vec<Fix>, sheets: usize) -> Option<Fix> {
    let is_thin = |fix: &Fix| fix.result <= THICK_KIT_SHEETS;
    if let Some(index) = trials.iter().position(is_thin) {
        return Some(trials.swap_remove(index));
    }
    trials.retain(|fix| fix.result as f64 <= WORTHWHILE_SHARE * sheets as f64);
    trials.into_iter().min_by_key(|fix| fix.changes.len())
}
