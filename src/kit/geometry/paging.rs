//! Which rows of which table go on which page. Arithmetic only.

use std::ops::Range;

use super::style;
use crate::typeset::layout::{Length, Measure, Print, measure};

/// A table that is split over pages keeps at least this many rows on each side of the break.
const FEWEST_ROWS: Measure<usize> = measure(3, 2);

pub struct TableSize {
    pub rows: usize,
    pub row_height: Length,
    pub title_height: Length,
    pub print: Print,
    /// The first row of each round, in order, where matches are played in rounds.
    pub round_starts: Vec<usize>,
    /// The height of what must be on the same page as the last row, including the gap above it.
    pub closing_height: Length,
}

impl TableSize {
    /// How many of the rows from `first` on there is room for.
    fn rows_in(&self, room: Length, first: usize) -> usize {
        let remaining = self.rows - first;
        if (room - self.closing_height).holds(self.row_height) >= remaining {
            return remaining;
        }
        room.holds(self.row_height).min(remaining - 1)
    }

    /// How many of `rows` to put on this page, so that the next page gets enough rows and no round
    /// is split.
    fn rows_before_break(&self, rows: Range<usize>) -> usize {
        let mut end = rows.end;
        if end == self.rows {
            return rows.len();
        }
        if self.rows - rows.start >= 2 * FEWEST_ROWS[self.print] {
            end = end.min(self.rows - FEWEST_ROWS[self.print]);
        }
        let rounds_begun = self.round_starts.partition_point(|&start| start <= end);
        match self.round_starts[..rounds_begun].last() {
            Some(&start) if start > rows.start => start - rows.start,
            // A round that is longer than the page has to be split.
            _ => end - rows.start,
        }
    }
}

/// The height that is available for tables, on the first page and on the later ones.
#[derive(Clone, Copy)]
pub struct PageRoom {
    pub first: Length,
    pub later: Length,
}

impl PageRoom {
    /// `body` is the height of a page's body. The first page also holds an opening and perhaps a
    /// foot.
    pub fn new(body: Length, opening: Length, foot: Option<Length>) -> Self {
        let mut first = body - opening;
        if let Some(foot) = foot {
            first = first - (foot + style::SECTION_GAP);
        }
        Self { first, later: body }
    }
}

/// The rows that one table has on one page.
pub struct Stretch {
    pub table: usize,
    pub rows: Range<usize>,
}

/// What goes on each page. The first may be left without rows, if it has too little room.
pub fn paginate(tables: &[TableSize], page_room: PageRoom) -> Vec<Vec<Stretch>> {
    let mut pages = Vec::new();
    let mut page = Vec::new();
    let mut room = page_room.first;
    for (index, table) in tables.iter().enumerate() {
        let mut next_row = 0;
        while next_row < table.rows {
            let mut head = style::TABLE_HEADER[table.print];
            if next_row == 0 {
                head += table.title_height;
            }
            let above = if page.is_empty() {
                head
            } else {
                head + style::SECTION_GAP
            };
            let remaining = table.rows - next_row;
            let fitting = table.rows_in(room - above, next_row);

            let is_fresh_page = page.is_empty() && !pages.is_empty();
            let fits_a_page = table.rows_in(page_room.later - head, 0) == table.rows;
            let is_better_whole = fits_a_page && !page.is_empty();
            let is_worth_splitting = fitting >= FEWEST_ROWS[table.print] && !is_better_whole;
            if is_fresh_page || fitting == remaining || is_worth_splitting {
                let taken = table.rows_before_break(next_row..next_row + fitting.max(1));
                page.push(Stretch {
                    table: index,
                    rows: next_row..next_row + taken,
                });
                next_row += taken;
                room = room - above - table.row_height.times(taken);
            }
            if next_row < table.rows {
                pages.push(std::mem::take(&mut page));
                room = page_room.later;
            }
        }
    }
    pages.push(page);
    pages
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::typeset::layout::mm;

    const FEWEST_ROWS: usize = 3;

    fn table(rows: usize) -> TableSize {
        TableSize {
            rows,
            row_height: mm(7.0),
            title_height: mm(7.0),
            print: Print::Standard,
            round_starts: Vec::new(),
            closing_height: Length::ZERO,
        }
    }

    #[test]
    fn a_page_ends_with_a_whole_round() {
        let room = PageRoom::new(mm(260.0), mm(60.0), None);
        for tables in 2..=20 {
            let matches = TableSize {
                round_starts: (0..100).step_by(tables).collect(),
                ..table(100)
            };
            let pages = paginate(&[matches], room);
            assert!(pages.iter().all(|page| page[0].rows.start % tables == 0));
            assert_eq!(pages[pages.len() - 1][0].rows.end, 100);
        }
    }

    #[test]
    fn what_closes_a_table_has_room_under_its_last_rows() {
        let room = PageRoom::new(mm(260.0), Length::ZERO, None);
        for rows in FEWEST_ROWS..=120 {
            let standings = TableSize {
                closing_height: mm(40.0),
                ..table(rows)
            };
            let last = paginate(&[standings], room).pop().unwrap()[0].rows.len();
            assert!(last >= FEWEST_ROWS, "{rows}");
            assert!((mm(8.0) + mm(7.0).times(last)).fits(mm(220.0)), "{rows}");
        }
    }

    #[test]
    fn no_row_is_lost_or_left_alone_on_a_page() {
        let room = PageRoom::new(mm(260.0), mm(60.0), None);
        for rows in FEWEST_ROWS..=120 {
            let pages = paginate(&[table(rows)], room);
            let counts = Vec::from_iter(pages.iter().map(|page| page[0].rows.len()));
            assert_eq!(counts.iter().sum::<usize>(), rows);
            assert!(
                counts.iter().all(|&count| count >= FEWEST_ROWS),
                "{counts:?}"
            );
        }
    }
}
