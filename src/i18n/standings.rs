//! The words that explain a table of standings, on paper and on a screen alike.

use super::Locale;
use crate::game::standings::{Note, PerMatch, Standing};

impl Locale {
    pub fn standings_note(&self, note: Note) -> String {
        match note {
            Note::FinalistsFirst => self.word("results-finalists-first"),
            Note::AcrossGroups => self.word("results-across-groups"),
            Note::Missing => format!("{} {}", Note::MISSING_MARK, self.word("results-missing")),
            Note::Hits => self.word("results-hits-decide"),
            Note::PerMatch => self.word("results-averages"),
            Note::NeverPlayed => self.word("results-never-played"),
        }
    }

    /// The points for each match, if the row's place depends on them.
    pub fn deciding_points(&self, row: &Standing) -> Option<String> {
        let is_shown = row.decided_by.points_per_match;
        is_shown.then(|| self.decimal(row.points_per_match()))
    }

    /// The hits for each match, if the row's place depends on them.
    pub fn deciding_hits(&self, row: &Standing) -> Option<String> {
        let is_shown = row.decided_by.hits_per_match;
        is_shown.then(|| self.decimal(row.hits_per_match()))
    }

    fn decimal(&self, value: PerMatch) -> String {
        let [whole, fraction] = value.digits();
        self.text(
            "results-decimal",
            &[("whole", whole.into()), ("fraction", fraction.into())],
        )
    }
}
