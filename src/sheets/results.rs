//! After the evening: the winner, the standings and the filled-in protocol.

use super::ledger::{self, Ledger};
use super::match_table::MatchTable;
use super::{Press, furniture, protocol, style};
use crate::game::scores::Scores;
use crate::game::standings::Standing;
use crate::layout::table::Table;
use crate::layout::{Align, Frame, Length, Page, Size, mm};

const WINNER_HEIGHT: Length = mm(25.0);
const TALLEST_STANDING: Length = mm(13.0);
const HEADINGS: [&str; 8] = [
    "standings-place",
    "standings-player",
    "standings-played",
    "standings-won",
    "standings-drawn",
    "standings-lost",
    "standings-hits",
    "standings-points",
];
const PLAYER: usize = 1;

pub fn pages(press: &Press, scores: &Scores, standings: &[Standing]) -> Vec<Page> {
    let title = press.locale.word("results-title");
    let remaining = scores.open_matches().count();
    let mut opening = furniture::masthead(press, &press.occasion(), &title, |room| match remaining {
        0 => press.label("results-finished", style::SUBTITLE, room, Align::Start),
        _ => press.label_with("results-unfinished", &[("count", remaining.into())], style::NAME, room, Align::Start),
    });
    let winners: Vec<String> =
        standings.iter().filter(|row| row.place == 1).map(|row| press.name_of(row.player)).collect();
    if remaining == 0 && !winners.is_empty() {
        opening.append(
            Length::ZERO,
            Align::Start,
            protocol::winner_box(press, Size::new(opening.width, WINNER_HEIGHT), &winners),
        );
        opening.height += style::SECTION_GAP;
    }
    let number = (Some(mm(18.0)), Align::Centre);
    let table = ledger::table(
        press,
        &[(Some(mm(20.0)), Align::Centre), (None, Align::Start), number, number, number, number, number, number],
    );
    furniture::pages(
        press,
        title,
        ledger::bodies(
            press,
            opening,
            None,
            &[&Ranking { press, table, standings }, &MatchTable::new(press, Some(scores))],
        ),
    )
}

struct Ranking<'a> {
    press: &'a Press<'a>,
    table: Table<'a>,
    standings: &'a [Standing],
}

impl Ledger for Ranking<'_> {
    fn table(&self) -> &Table<'_> {
        &self.table
    }

    fn title(&self) -> Option<Frame> {
        Some(ledger::title(self.press, "standings-title", None))
    }

    fn headings(&self) -> Vec<Frame> {
        HEADINGS
            .into_iter()
            .enumerate()
            .map(|(column, id)| ledger::heading(self.press, &self.table, column, id))
            .collect()
    }

    fn rows(&self) -> usize {
        self.standings.len()
    }

    fn row_height(&self, ordinary: Length) -> Length {
        ordinary.min(TALLEST_STANDING)
    }

    fn cells(&self, row: usize, height: Length) -> Vec<Frame> {
        let (press, standing) = (self.press, &self.standings[row]);
        let room = |column| self.table.room(column, height - mm(0.6));
        let place = match standing.shared {
            true => press.label_with(
                "standings-shared",
                &[("place", standing.place.into())],
                style::NAME,
                room(0),
                Align::Centre,
            ),
            false => press.number(standing.place, style::NAME),
        };
        // Figures of one width, set against the same edge, line up.
        let aligned = |number: Frame| {
            press.set.boxed(
                Size::new(number.width.max(mm(4.2)), number.height),
                if press.set.right_to_left { Align::Start } else { Align::End },
                number,
            )
        };
        let counts = [standing.played, standing.won, standing.drawn, standing.lost, standing.hits]
            .map(|count| press.number(count, style::TEXT.sized(style::NAME.size)));
        let numbers = counts.into_iter().chain([press.number(standing.points, style::NAME)]).map(aligned);
        [place, press.player(standing.player, style::NAME, room(PLAYER))].into_iter().chain(numbers).collect()
    }

    fn naming_column(&self) -> usize {
        PLAYER
    }

    fn divided_columns(&self) -> Vec<usize> {
        vec![PLAYER + 1, HEADINGS.len() - 2]
    }
}
