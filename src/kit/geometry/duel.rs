//! The measures of a duel's sheets, and how many matches go on one.

use super::arrangement::Arrangement;
use super::blank_page::BlankPage;
use super::side::Head;
use super::style;
use crate::config::PrintSettings;
use crate::game::Tournament;
use crate::typeset::layout::{Length, Measure, Style, measure, mm, pt};

pub const TITLE: Style = style::HEADING.sized(style::OWN_NAME.size);
pub const TITLE_WIDTH: Measure<Length> = measure(mm(76.0), mm(120.0));
pub const AIM: Style = style::SUBTITLE;
pub const LARGEST_RULES: Length = pt(11.0);
pub const MARKS_WIDTH: Measure<Length> = measure(mm(44.0), mm(86.0));
pub const DRINKS: Style = style::NOTE;
pub const ABOVE_DRINKS: Length = mm(2.0);

impl Arrangement {
    /// As many matches on a side as leave comfortable cells, or else the largest cells.
    pub fn for_duel(tournament: &Tournament, print_settings: &PrintSettings) -> Self {
        let page = BlankPage::for_duel(tournament, print_settings);
        let best_with = |head| {
            page.on_one_side(head)
                .into_iter()
                .max_by_key(Self::worth_in_duel)
        };
        best_with(Head::Screen)
            .or_else(|| best_with(Head::Book))
            .unwrap_or_else(|| page.on_several_sheets())
    }

    fn worth_in_duel(&self) -> (usize, i32) {
        let cell = self.sides[0].cell;
        let comfortable_matches = if style::COMFORTABLE_CELL.fits(cell) {
            self.per_page
        } else {
            0
        };
        (comfortable_matches, cell.to_hundredths())
    }
}
