//! Finds the smallest changes to a config that make its evening short enough or its kit thin
//! enough.
//!
//! A fix keeps to the host's `minutes` and `most_tables`. It adds no tables, and removes no key,
//! if that is possible.

use super::outline::Outline;
use super::thresholds::{ENOUGH_MATCHES, LONG_EVENING_MINUTES, THICK_KIT_SHEETS};
use super::{cost, shorter_games};
use crate::config::{PrintSettings, Settings};
use crate::game::pace::Pace;
use crate::game::{Game, Tournament};
use crate::kit;
use crate::rules::{Change, Room};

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

/// A way to a thinner kit, with an estimate of its sheets.
struct Trial {
    tournament: Tournament,
    changes: Vec<Change>,
    sheets: usize,
}

impl Trial {
    fn is_thin(&self) -> bool {
        self.sheets <= THICK_KIT_SHEETS
    }
}

/// The evening as the config has it.
pub struct Current<'a> {
    tournament: &'a Tournament,
    outline: Outline,
    /// The config's `tables`, if it has the key.
    tables_key: Option<usize>,
    room: Room,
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
            room: Room::of(settings),
            pace: Pace::of(tournament.game),
        }
    }

    /// Alternative fixes for a long evening: more tables, or another format. If neither is enough,
    /// a shorter game, or fewer matches.
    pub fn shorter(&self) -> Vec<Fix> {
        let game = self.tournament.game;
        let mut outlines = Vec::from_iter(self.on_more_tables());
        if let Some(other) = self.best(&self.short_formats(self.pace))
            && outlines.iter().all(|known| known.format != other.format)
        {
            outlines.push(other);
        }
        if outlines.is_empty() {
            let other_game = self.with_shorter_game().or_else(|| self.with_fewer_shots());
            return other_game
                .into_iter()
                .chain(self.with_fewer_matches())
                .collect();
        }
        let fix = |outline: &Outline| self.timed_fix(outline, game);
        outlines.iter().map(fix).collect()
    }

    fn timed_fix(&self, outline: &Outline, game: Game) -> Fix {
        let mut changes = self.changes_for(outline);
        changes.extend(shorter_games::changes(self.tournament.game, game));
        Fix {
            changes,
            result: Pace::of(game).evening_minutes(outline.rounds()),
        }
    }

    /// Alternative fixes for a thick kit. If none makes it thin, one that needs far fewer than
    /// `sheets`. They are chosen by arithmetic, and `count` then gives their exact sheets, for a
    /// tournament and whether it is printed on both sides.
    pub fn thinner(
        &self,
        print_settings: &PrintSettings,
        sheets: usize,
        count: impl Fn(&Tournament, bool) -> Option<usize>,
    ) -> Vec<Fix> {
        let duplex = PrintSettings {
            duplex: true,
            ..print_settings.clone()
        };
        let trial = |tournament: &Tournament, changes, print_settings| Trial {
            sheets: kit::sheet_count(tournament, print_settings),
            tournament: tournament.clone(),
            changes,
        };
        let mut chosen = Vec::new();
        let mut thick = Vec::new();
        for outline in self.formats_to_try() {
            let tournament = self.tournament_for(&outline);
            let other_format = trial(&tournament, self.changes_for(&outline), print_settings);
            if other_format.is_thin() {
                chosen.push(other_format);
                break;
            }
            let changes = [&other_format.changes[..], &[Change::Duplex]].concat();
            thick.extend([other_format, trial(&tournament, changes, &duplex)]);
        }
        if !print_settings.duplex {
            let only_duplex = trial(self.tournament, vec![Change::Duplex], &duplex);
            if only_duplex.is_thin() {
                chosen.push(only_duplex);
            } else {
                thick.push(only_duplex);
            }
        }
        if chosen.is_empty() {
            chosen.extend(worthwhile(thick, sheets));
        }
        let mut fixes = Vec::new();
        for Trial {
            tournament,
            changes,
            ..
        } in chosen
        {
            let in_duplex = matches!(changes.last(), Some(Change::Duplex));
            if let Some(result) = count(&tournament, in_duplex)
                && result < sheets
            {
                fixes.push(Fix { changes, result });
            }
        }
        fixes
    }

    fn is_short(&self, outline: &Outline, pace: Pace) -> bool {
        pace.evening_minutes(outline.rounds()) <= self.room.minutes.unwrap_or(LONG_EVENING_MINUTES)
    }

    /// The tables that the host is known to have.
    fn tables_at_hand(&self) -> usize {
        let said = self.room.tables.or(self.tables_key);
        said.unwrap_or(self.outline.format.groups)
    }

    /// The tables that a fix may ask for.
    fn most_tables(&self) -> usize {
        let pairs = self.outline.players / 2;
        self.room.tables.map_or(pairs, |tables| tables.min(pairs))
    }

    fn on_more_tables(&self) -> Option<Outline> {
        let Outline {
            players, format, ..
        } = self.outline;
        (self.outline.tables + 1..=self.most_tables())
            .map(|tables| Outline::new(players, format, tables))
            .find(|outline| self.is_short(outline, self.pace))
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

    /// The formats that are short enough on the tables at hand, or else on more.
    fn short_formats(&self, pace: Pace) -> Vec<Outline> {
        for most_tables in [self.tables_at_hand(), self.most_tables()] {
            let mut outlines = self.formats_on(most_tables);
            outlines.retain(|outline| self.is_short(outline, pace));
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
        let mut left = self.short_formats(self.pace);
        left.retain(|outline| may_take_less_paper(outline, &self.outline));
        let next = move || {
            let best = self.best(&left)?;
            left.retain(|outline| may_take_less_paper(outline, &best));
            Some(best)
        };
        std::iter::from_fn(next).take(MOST_TRIALS)
    }

    fn with_shorter_game(&self) -> Option<Fix> {
        let games = shorter_games::shorter_than(self.tournament.game);
        games.into_iter().find_map(|game| {
            let outline = self.best(&self.short_formats(Pace::of(game)))?;
            Some(self.timed_fix(&outline, game))
        })
    }

    fn with_fewer_shots(&self) -> Option<Fix> {
        let mut quickest = self.formats_on(self.most_tables());
        let fewest_rounds = quickest.iter().map(Outline::rounds).min()?;
        quickest.retain(|outline| outline.rounds() == fewest_rounds);
        let outline = self.best(&quickest)?;
        let own = self.tournament.game;
        let mut games = (own.targets..own.shots)
            .rev()
            .map(|shots| Game { shots, ..own });
        let game = games.find(|&game| self.is_short(&outline, Pace::of(game)))?;
        let mut changes = self.changes_for(&outline);
        changes.push(Change::Shots(game.shots));
        Some(Fix {
            changes,
            ..self.timed_fix(&outline, game)
        })
    }

    /// The host's own game, for as many matches as there is time for, if need be with no finals.
    fn with_fewer_matches(&self) -> Option<Fix> {
        let own = self.outline.format;
        let mut outlines = Outline::all(self.outline.players, self.most_tables());
        outlines.retain(|outline| {
            self.is_short(outline, self.pace)
                && (outline.format.matches_each.is_some() || own.matches_each.is_none())
        });
        Some(self.timed_fix(&self.best(&outlines)?, self.tournament.game))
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
            changes.push(format.finals.map_or(Change::NoFinals, Change::Finals));
        }
        if own.bronze && !format.bronze {
            changes.push(Change::NoBronze);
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

/// The first that gives a thin kit, or else the smallest change that saves a good share of `sheets`.
fn worthwhile(mut trials: Vec<Trial>, sheets: usize) -> Option<Trial> {
    if let Some(index) = trials.iter().position(Trial::is_thin) {
        return Some(trials.swap_remove(index));
    }
    trials.retain(|trial| trial.sheets as f64 <= WORTHWHILE_SHARE * sheets as f64);
    trials.into_iter().min_by_key(|trial| trial.changes.len())
}
