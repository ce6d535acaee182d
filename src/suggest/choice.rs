//! Picks a few clearly different evenings that fit a wish. If none fits, it finds what minutes,
//! tables or game would.

use serde::Serialize;

use super::outline::{Outline, usual_tables};
use super::thresholds::{ENOUGH_MATCHES, LONG_EVENING_MINUTES};
use super::wish::Wish;
use super::{cost, shorter_games};
use crate::base::diagnostic::Remedy;
use crate::game::pace::Pace;
use crate::game::{Format, Game};
use crate::rules::Change;

/// A suggestion sets or removes each of these, so that the evening is the one that it describes.
pub const FORMAT_KEYS: [&str; 5] = ["matches_each", "groups", "finals", "bronze", "tables"];
const MOST_SUGGESTIONS: usize = 3;
/// An evening that costs this much more than the best is not worth reading about.
const FAR_WORSE: f64 = 6.0;
const LONG_EVENING: f64 = 5.0;
/// One evening has clearly more matches than another when it has this many times as many.
const CLEARLY_MORE: f64 = 1.5;

/// This is printed as JSON, so its fields and those of the types in it must not change.
#[derive(Serialize)]
pub struct Offer {
    /// Best first.
    pub suggestions: Vec<Suggestion>,
    /// Evenings that need more minutes or more tables. Empty if a suggestion gives everybody enough
    /// matches.
    pub would_fit: Vec<Suggestion>,
    /// An evening that fits with another game, if that gives everybody more matches than the too
    /// few that the host's own does.
    pub shorter_game: Option<Suggestion>,
}

#[derive(Serialize)]
pub struct Suggestion {
    pub settings: Keys,
    pub minutes: usize,
    /// `None` until they have been counted, which takes the host's config.
    pub sheets: Option<usize>,
    pub tables: usize,
    /// The fewest and the most matches that any player has, not counting finals.
    pub fewest_matches: usize,
    pub most_matches: usize,
    /// Whether nobody sits out before the finals, but for one of an odd number.
    pub all_at_once: bool,
    pub game: Game,
    /// Empty for the host's own game.
    #[serde(skip)]
    pub game_changes: Vec<Change>,
    #[serde(skip)]
    pub(super) outline: Outline,
}

/// The config's keys, where they differ from the standard evening's.
#[derive(Serialize)]
pub struct Keys {
    #[serde(skip_serializing_if = "Option::is_none")]
    matches_each: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finals: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tables: Option<usize>,
}

impl Keys {
    /// The keys that give this format on these tables, if such an evening fits the wish.
    pub fn if_fitting(wish: Wish, format: Format, tables: usize) -> Option<Self> {
        if !format.works_for(wish.players) || !(1..=wish.most_tables()).contains(&tables) {
            return None;
        }
        let outline = Outline::new(wish.players, format, tables);
        let minutes = Pace::of(wish.game).evening_minutes(outline.rounds());
        (minutes <= wish.minutes).then(|| Self::of(&outline))
    }

    fn of(outline: &Outline) -> Self {
        let format = outline.format;
        // With groups, one table is no longer the default.
        let needs_tables = outline.tables > 1 || format.has_groups();
        Self {
            matches_each: format.matches_each,
            groups: format.has_groups().then_some(format.groups),
            finals: format.finals,
            tables: needs_tables.then_some(outline.tables),
        }
    }

    pub fn get(&self, key: &str) -> Option<usize> {
        let (_, value) = self.list().into_iter().find(|(own, _)| *own == key)?;
        Some(value)
    }

    /// Each key that is set, with its value.
    pub fn list(&self) -> Vec<(&'static str, usize)> {
        let keys = [
            ("matches_each", self.matches_each),
            ("groups", self.groups),
            ("finals", self.finals),
            ("tables", self.tables),
        ];
        let with_value = |(key, value): (_, Option<usize>)| Some((key, value?));
        keys.into_iter().filter_map(with_value).collect()
    }
}

impl Suggestion {
    /// Every key that must be set or removed for a config to give this evening.
    pub fn remedy(&self) -> Remedy {
        let mut remedy = Change::remedy(&self.game_changes);
        for key in FORMAT_KEYS {
            remedy.push((key, self.settings.get(key).map(|value| value.to_string())));
        }
        remedy
    }
}

impl Offer {
    pub fn of(wish: Wish) -> Self {
        let mut outlines = Outline::all(wish.players, wish.players / 2);
        // Finals that nobody can miss make the matches before them pointless.
        outlines.retain(|outline| outline.format.finals != Some(wish.players));
        outlines.retain(|outline| {
            let groups_have_several_tables = outline.tables >= 2 * outline.format.groups;
            groups_have_several_tables || outline.largest_group() <= wish.most_in_group
        });
        let search = Search::new(wish, &outlines);
        let chosen = search.different_evenings();
        let most_matches = chosen.first().map_or(0, Outline::fewest_matches);
        let complete = |outlines: Vec<Outline>| {
            let suggestion = |outline| search.suggestion(outline);
            outlines.into_iter().map(suggestion).collect()
        };
        Self {
            would_fit: complete(search.would_fit(most_matches)),
            shorter_game: search.with_shorter_game(most_matches),
            suggestions: complete(chosen),
        }
    }

    /// The best fit. If nothing fits, it is the shortest evening on the host's tables.
    pub fn closest(&self) -> Option<&Suggestion> {
        self.suggestions.first().or(self.would_fit.first())
    }

    pub fn all(&self) -> impl Iterator<Item = &Suggestion> {
        let own_game = self.suggestions.iter().chain(&self.would_fit);
        own_game.chain(&self.shorter_game)
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Suggestion> {
        let own_game = self.suggestions.iter_mut().chain(&mut self.would_fit);
        own_game.chain(&mut self.shorter_game)
    }
}

struct Search<'a> {
    wish: Wish,
    /// Every candidate, on any number of tables.
    outlines: &'a [Outline],
    pace: Pace,
}

impl<'a> Search<'a> {
    fn new(wish: Wish, outlines: &'a [Outline]) -> Self {
        Self {
            wish,
            outlines,
            pace: Pace::of(wish.game),
        }
    }

    fn suggestion(&self, outline: Outline) -> Suggestion {
        Suggestion {
            settings: Keys::of(&outline),
            minutes: self.minutes(&outline),
            sheets: None,
            tables: outline.tables,
            fewest_matches: outline.fewest_matches(),
            most_matches: outline.most_matches(),
            all_at_once: outline.is_all_at_once(),
            game: self.wish.game,
            game_changes: Vec::new(),
            outline,
        }
    }

    fn minutes(&self, outline: &Outline) -> usize {
        self.pace.evening_minutes(outline.rounds())
    }

    fn is_in_time(&self, outline: &Outline) -> bool {
        self.minutes(outline) <= self.wish.minutes
    }

    fn has_room(&self, outline: &Outline) -> bool {
        outline.tables <= self.wish.most_tables()
    }

    fn cost(&self, outline: &Outline) -> f64 {
        let mut cost = cost::of(outline);
        if self.minutes(outline) > LONG_EVENING_MINUTES {
            cost += LONG_EVENING;
        }
        cost
    }

    fn best(&self, outlines: &[&Outline]) -> Option<Outline> {
        cost::best(outlines.iter().copied(), |outline| self.cost(outline))
    }

    fn fitting(&self) -> Vec<&'a Outline> {
        let fits = |outline: &&Outline| self.has_room(outline) && self.is_in_time(outline);
        self.outlines.iter().filter(fits).collect()
    }

    fn different_evenings(&self) -> Vec<Outline> {
        let mut left = self.fitting();
        let Some(best) = self.best(&left) else {
            return Vec::new();
        };
        let enough = best.fewest_matches().min(ENOUGH_MATCHES);
        let highest_cost = self.cost(&best) + FAR_WORSE;
        left.retain(|outline| {
            // Three guests who all meet have only two matches each, and may want no more.
            outline.fewest_matches() >= enough || outline.is_everybody_against_everybody()
        });
        let mut all_at_once = left.clone();
        all_at_once.retain(|outline| outline.is_all_at_once());
        left.retain(|outline| self.cost(outline) <= highest_cost);

        let mut chosen = Vec::new();
        while chosen.len() < MOST_SUGGESTIONS
            && let Some(next) = self.best(&left)
        {
            left.retain(|outline| !are_alike(outline, &next));
            chosen.push(next);
        }
        // It leaves nobody to keep score, so its cost is high. But a class must not sit idle.
        if !chosen.iter().any(Outline::is_all_at_once)
            && let Some(outline) = self.best(&all_at_once)
        {
            chosen.truncate(MOST_SUGGESTIONS - 1);
            chosen.push(outline);
        }
        chosen
    }

    /// The best evening with the first shorter game that gives enough matches, or else the most.
    fn with_shorter_game(&self, mut matches_that_fit: usize) -> Option<Suggestion> {
        let mut found = None;
        for game in shorter_games::shorter_than(self.wish.game) {
            if matches_that_fit >= ENOUGH_MATCHES {
                break;
            }
            let search = Self::new(self.wish.playing(game), self.outlines);
            if let Some(best) = search.best(&search.fitting())
                && best.fewest_matches() > matches_that_fit
            {
                matches_that_fit = best.fewest_matches();
                found = Some(Suggestion {
                    game_changes: shorter_games::changes(self.wish.game, game),
                    ..search.suggestion(best)
                });
            }
        }
        found
    }

    /// The evenings that need the least extra time or tables: first with any matches at all, and
    /// then with enough.
    fn would_fit(&self, matches_that_fit: usize) -> Vec<Outline> {
        let mut found = Vec::new();
        for matches in [1, ENOUGH_MATCHES] {
            if matches <= matches_that_fit {
                continue;
            }
            let mut wanted: Vec<&Outline> = self.outlines.iter().collect();
            wanted.retain(|outline| outline.fewest_matches() >= matches);
            let ways = [
                self.shortest(&wanted, self.wish.most_tables()),
                self.with_more_tables(&wanted),
            ];
            for outline in ways.into_iter().flatten() {
                if !found.contains(&outline) {
                    found.push(outline);
                }
            }
        }
        found
    }

    fn shortest(&self, outlines: &[&Outline], most_tables: usize) -> Option<Outline> {
        let mut left = outlines.to_vec();
        left.retain(|outline| outline.tables <= most_tables);
        let fewest_rounds = left.iter().map(|outline| outline.rounds()).min()?;
        left.retain(|outline| outline.rounds() == fewest_rounds);
        self.best(&left)
    }

    /// The best evening on the fewest tables that keep to the time. If no number does, the shortest
    /// on the usual number.
    fn with_more_tables(&self, outlines: &[&Outline]) -> Option<Outline> {
        let mut in_time = outlines.to_vec();
        in_time.retain(|outline| self.is_in_time(outline));
        let Some(fewest_tables) = in_time.iter().map(|outline| outline.tables).min() else {
            let tables = usual_tables(self.wish.players).max(self.wish.most_tables());
            return self.shortest(outlines, tables);
        };
        in_time.retain(|outline| outline.tables == fewest_tables);
        self.best(&in_time)
    }
}

/// Whether a guest would hardly notice the difference.
fn are_alike(one: &Outline, other: &Outline) -> bool {
    let meets_a_group = |outline: &Outline| outline.format.has_groups() && outline.meetings() > 0;
    if meets_a_group(one) != meets_a_group(other) {
        return false;
    }
    let all_meet = one.is_everybody_against_everybody() && other.is_everybody_against_everybody();
    if all_meet && one.format.finals.is_some() != other.format.finals.is_some() {
        return false;
    }
    let fewer = one.fewest_matches().min(other.fewest_matches());
    let more = one.fewest_matches().max(other.fewest_matches());
    (more as f64) < CLEARLY_MORE * fewer as f64
}
