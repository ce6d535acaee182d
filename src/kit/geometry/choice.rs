//! Chooses the best arrangement of the matches on a player's sheets.

use std::cmp::Reverse;
use std::iter::repeat_n;

use super::arrangement::Arrangement;
use super::blank_page::BlankPage;
use super::side::Head;
use super::style;
use crate::config::PrintSettings;
use crate::game::Tournament;
use crate::typeset::layout::{Length, mm};

/// Cells that differ by less than this are equally good.
const CELL_STEP: Length = mm(0.05);

/// Orders arrangements, lowest first. Any with comfortable cells beats any without, and then the
/// fields are compared in order.
///
/// More slots win a tie, because a spare slot is more useful than empty paper.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Comfortable {
        sheets: usize,
        pages: usize,
        cell_steps: Reverse<usize>,
        slots: Reverse<usize>,
    },
    Cramped {
        cell_steps: Reverse<usize>,
        pages: usize,
        slots: Reverse<usize>,
    },
}

impl Arrangement {
    /// The arrangement for the players' own sheets: the one with the fewest sheets among those with
    /// comfortable cells, or else the one with the largest cells.
    pub fn choose(tournament: &Tournament, print_settings: &PrintSettings) -> Self {
        let page = BlankPage::for_players(tournament, print_settings);
        let format = tournament.format;
        let mut matches = Vec::new();
        for group in format.deal(tournament.players().len()) {
            matches.extend(repeat_n(format.matches_each_in(group.len()), group.len()));
        }
        Self::best_on(&page, &matches, style::COMFORTABLE_CELL)
    }

    pub fn for_finalists(tournament: &Tournament, print_settings: &PrintSettings) -> Self {
        let page = BlankPage::for_finalists(tournament, print_settings);
        Self::best_on(&page, &[tournament.stage_sizes().len()], style::FINALS_CELL)
    }

    /// A screen is better than a book, and either is better than several sheets for one match.
    fn best_on(page: &BlankPage, matches: &[usize], comfortable: Length) -> Self {
        let best_with = |head| {
            let ways = page.on_one_side(head).into_iter();
            ways.min_by_key(|way| way.rank(matches, comfortable))
        };
        best_with(Head::Screen)
            .or_else(|| best_with(Head::Book))
            .unwrap_or_else(|| page.on_several_sheets())
    }

    /// `matches` has the number of matches of each player.
    fn rank(&self, matches: &[usize], comfortable: Length) -> Rank {
        let pages = matches.iter().map(|&own| self.pages_for(own)).sum();
        let cell = self.sides[0].cell;
        let cell_steps = Reverse(cell.holds(CELL_STEP));
        let slots = Reverse(self.per_page);
        if !comfortable.fits(cell) {
            return Rank::Cramped {
                cell_steps,
                pages,
                slots,
            };
        }
        Rank::Comfortable {
            sheets: matches.iter().map(|&own| self.sheets_for(own)).sum(),
            pages,
            cell_steps,
            slots,
        }
    }
}
