//! Finds a list's header, if it has one, and drops its title and total.

use super::clean_text::clean_name;
use super::doubts::Doubted;
use super::entry::Remark;
use super::headings::Heading;
use super::rows::Row;
use super::vocabulary;
use super::{cells, title};
use crate::base::limits;

/// A list without its title and total.
pub struct Table {
    pub header: Option<Row>,
    pub rows: Vec<Row>,
}

impl Table {
    /// A row that has one of the `asked` headings is the header, whatever else it has.
    pub fn find(mut rows: Vec<Row>, asked: &[String]) -> Doubted<Self> {
        let mut doubts = Vec::new();
        if rows.len() > 1
            && let Some(total) = rows.pop_if(|last| is_total(last))
        {
            doubts.push(Remark::Total.about(&total.text(), &total.span));
        }
        let Some(index) = row_with(asked, &rows).or_else(|| find_header(&rows)) else {
            let mut rows = title::drop_title(rows).gather(&mut doubts);
            let header = looks_like_unknown_header(&rows).then(|| rows.remove(0));
            if let Some(header) = &header {
                doubts.push(Remark::Header.about(&header.text(), &header.span));
            }
            return Doubted::new(Self { header, rows }, doubts);
        };
        let mut below = rows.split_off(index + 1);
        let header = rows.remove(index);
        let may_be_guest = |row: &&Row| {
            title::is_person(row) || (header.has_one_cell() && !row.has_gap_below && !is_title(row))
        };
        for above in rows.iter().filter(may_be_guest) {
            doubts.push(Remark::Title.about(&above.text(), &above.span));
        }
        // A list of several pages repeats its header, but "Guest" may be a guest.
        if !header.has_one_cell() || Heading::of(header.first_filled()) != Some(Heading::Role) {
            below.retain(|row| row.cells != header.cells);
        }
        let table = Self {
            header: Some(header),
            rows: below,
        };
        Doubted::new(table, doubts)
    }

    pub fn width(&self) -> usize {
        let rows = self.header.iter().chain(&self.rows);
        rows.map(|row| row.cells.len()).max().unwrap_or(0)
    }

    pub fn heading_text(&self, column: usize) -> &str {
        self.header
            .as_ref()
            .map_or("", |header| header.cell(column))
    }

    pub fn columns_headed(&self, heading: Heading) -> Vec<usize> {
        let is_headed = |column: &usize| Heading::of(self.heading_text(*column)) == Some(heading);
        (0..self.width()).filter(is_headed).collect()
    }

    pub fn has_heading_for_names(&self) -> bool {
        let headings = self.header.iter().flat_map(Row::filled);
        headings.filter_map(Heading::of).any(Heading::is_for_names)
    }

    /// The cells that are not empty.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        values(&self.rows, column)
    }

    /// Whether more than half of a column's values pass.
    pub fn is_mostly(&self, column: usize, passes: impl Fn(&str) -> bool) -> bool {
        is_mostly(&self.rows, column, passes)
    }
}

fn values(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().map(move |row| row.cell(column));
    cells.filter(|cell| !cell.is_empty())
}

fn is_mostly(rows: &[Row], column: usize, passes: impl Fn(&str) -> bool) -> bool {
    let passing = values(rows, column).filter(|cell| passes(cell)).count();
    passing * 2 > values(rows, column).count()
}

/// A spreadsheet's closing "Total: 12" or "Summa".
fn is_total(row: &Row) -> bool {
    const TOTALS: &str = "total totals totalt summa sum antal summe gesamt yhteensä";
    let words = vocabulary::folded(row.first_filled());
    let first_word = words.split(' ').next().unwrap_or_default();
    // Antal Kovács is a guest.
    let is_name = cells::is_whole_name(row.first_filled()) && row.has_one_cell();
    vocabulary::is_among(first_word, TOTALS) && !is_name
}

/// Ignores case, spacing and trailing punctuation.
pub fn is_same_heading(cell: &str, asked: &str) -> bool {
    let plain = |text: &str| {
        let text = clean_name(text).to_lowercase();
        text.trim_end_matches([':', '?', '*', ' ']).to_owned()
    };
    !cell.is_empty() && plain(cell) == plain(asked)
}

fn row_with(asked: &[String], rows: &[Row]) -> Option<usize> {
    // "2" or "B" names a column by its place, and may well be in a cell too.
    let asked = asked.iter().find(|asked| asked.chars().count() > 2)?;
    let mut top = rows.iter().take(limits::HEADER_ROWS);
    top.position(|row| row.filled().any(|cell| is_same_heading(cell, asked)))
}

/// The row with the most known headings. If a title "Guests" is above a header "Name", the header
/// wins.
fn find_header(rows: &[Row]) -> Option<usize> {
    let mut best = None;
    let mut most_headings = 1;
    for index in 0..rows.len().min(limits::HEADER_ROWS) {
        let headings = headings_in(&rows[index]);
        let is_data = rows[index]
            .filled()
            .any(|cell| cells::is_address(cell) || cells::is_timestamp(cell));
        if headings.len() >= most_headings && is_header(rows, index, &headings) {
            // A later row with as many headings wins only over a title.
            most_headings = headings.len() + usize::from(!rows[index].has_one_cell());
            best = Some(index);
        } else if best.is_some() && (is_data || title::is_person(&rows[index])) {
            break;
        }
    }
    best
}

fn headings_in(row: &Row) -> Vec<Heading> {
    if row.is_marked {
        Vec::new()
    } else if row.has_one_cell() {
        Vec::from_iter(Heading::of_lone(row.first_filled()))
    } else {
        // "Kommer" under "Svar" is an answer, not a heading.
        let cells = row
            .filled()
            .filter(|cell| !super::replies::is_plain_refusal(cell));
        cells.filter_map(Heading::of).collect()
    }
}

fn is_title(row: &Row) -> bool {
    title::reads_like_title(row)
        || !headings_in(row).is_empty()
        || row.text().contains(|c: char| c.is_ascii_digit())
}

/// Whether a row of several cells describes a person, as "Anna Berg, Player" does.
fn holds_person(row: &Row, below: &[Row]) -> bool {
    let could_be_name =
        |cell: &str| vocabulary::starts_with_given_name(cell) || cells::is_whole_name(cell);
    let mut heads_its_column = false;
    let mut is_like_those_below = false;
    for (column, cell) in row.cells.iter().enumerate() {
        match Heading::of(cell) {
            Some(heading) if heading.is_for_names() => {
                heads_its_column |= is_mostly(below, column, could_be_name)
            }
            Some(_) => heads_its_column |= is_mostly(below, column, |cell| !cells::is_wordy(cell)),
            None if vocabulary::starts_with_given_name(cell) || cells::is_address(cell) => {
                return true;
            }
            None => {
                is_like_those_below |=
                    cells::is_whole_name(cell) && is_mostly(below, column, cells::is_whole_name)
            }
        }
    }
    is_like_those_below && !heads_its_column
}

/// Only the top of a list can be a header, and one word that could be a heading does not make one.
fn is_header(rows: &[Row], index: usize, headings: &[Heading]) -> bool {
    let (above, row, below) = (&rows[..index], &rows[index], &rows[index + 1..]);
    if row.has_one_cell() {
        let is_set_apart = above.last().is_some_and(|last| last.has_gap_below);
        // Nobody is called "Name", so one row above it is a title, whatever it says.
        let most_others = usize::from(!matches!(headings, [Heading::Role | Heading::Surname]));
        let others = above.iter().filter(|row| !is_title(row)).count();
        return !above.iter().any(title::is_person) && (is_set_apart || others <= most_others);
    }
    let has_person = holds_person(row, below);
    if headings.contains(&Heading::Name) && !below.is_empty() {
        return true;
    }
    if headings.len() > 1 {
        return !has_person
            || headings
                .iter()
                .any(|heading| matches!(heading, Heading::Given | Heading::NameQuestion));
    }
    let is_widest_yet = above
        .iter()
        .all(|title| title.filled().count() < row.filled().count());
    let names_a_column = headings[0].is_for_names() || looks_like_unknown_header(&rows[index..]);
    !has_person && !below.is_empty() && is_widest_yet && names_a_column
}

/// Whether the first row has only words, and one column below it has only numbers, times or
/// replies.
fn looks_like_unknown_header(rows: &[Row]) -> bool {
    let [first, below @ ..] = rows else {
        return false;
    };
    if !first.filled().all(cells::is_wordy)
        || first.filled().any(vocabulary::starts_with_given_name)
    {
        return false;
    }
    let has_no_words = |column: usize| {
        !first.cell(column).is_empty()
            && values(below, column).count() > 1
            && !values(below, column).any(cells::is_wordy)
    };
    !first.has_one_cell() && (0..first.cells.len()).any(has_no_words)
}
