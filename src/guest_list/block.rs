//! Finds the one block of like rows that holds the names, and leaves out what lies above it, below
//! it or across it.

use std::collections::HashSet;

use super::headings::Heading;
use super::outcome::Outcomes;
use super::reading::Choice;
use super::reason::Reason;
use super::rows::{Row, Rows, runs, values};
use super::shape::Shape;
use super::table::Table;
use super::{cells, header, title, totals, vocabulary};

pub fn find<'a>(all: &'a Rows, choice: &Choice, outcomes: &mut Outcomes) -> Table<'a> {
    let rows = without_leftovers(all, outcomes);
    let (place, reason) = match header::find(&rows, choice) {
        Some(place) => (place, Reason::Header),
        None => {
            let start = count_titles(&rows, all.is_typed);
            let height = usize::from(header::is_unknown_header(&rows[start..]));
            (start..start + height, Reason::GuessedHeader)
        }
    };
    let (above, below) = (&rows[..place.start], &rows[place.end..]);
    let header = &rows[place];
    outcomes.leave_out(header, reason);

    let mut block = up_to_next_section(header.last().copied(), below, outcomes);
    totals::leave_out(&mut block, outcomes);
    let is_table = is_wide(&block) && !(all.is_typed && header.is_empty());
    let notes = if is_table {
        unlike_runs(&block)
    } else {
        closing_note(&block)
    };
    outcomes.leave_out(&notes, Reason::Note);
    block.retain(|row| outcomes[*row].left_out != Some(Reason::Note));
    for &row in above {
        let may_be_guest = match header {
            [] => row.filled().any(cells::is_wordy),
            _ => is_like_guest(row, &block),
        };
        outcomes[row].left_out = Some(if may_be_guest {
            Reason::Title
        } else {
            Reason::Above
        });
    }

    let width = all.rows.iter().map(|row| row.cells.len()).max();
    let mut columns = Vec::new();
    for index in 0..width.unwrap_or(0) {
        let mut column = header::column(header, index, &block);
        column.is_hidden = all.hidden_columns.contains(&index);
        columns.push(column);
    }
    Table {
        header: header.last().copied(),
        columns,
        rows: block,
        all: &all.rows,
        is_typed: all.is_typed,
    }
}

/// A row of zeros is blank, but a formula that failed may have lost a guest.
fn without_leftovers<'a>(all: &'a Rows, outcomes: &mut Outcomes) -> Vec<&'a Row> {
    let mut rows = all.content();
    for row in rows.extract_if(.., |row| row.filled().all(cells::is_leftover)) {
        if row.text().contains('#') {
            outcomes[row].left_out = Some(Reason::Nameless);
        }
    }
    rows
}

fn is_wide(rows: &[&Row]) -> bool {
    rows.iter().filter(|row| !row.has_one_cell()).count() > 1
}

/// Whether a row above the header could have been one of the block's. A lone cell is a title,
/// unless some guests have nothing but their name either.
fn is_like_guest(row: &Row, block: &[&Row]) -> bool {
    if !row.has_one_cell() {
        return row.filled().any(cells::is_like_name);
    }
    let is_bare_name = |row: &Row| row.has_one_cell() && !title::is_unlike_name(row);
    title::is_person(row)
        || (!row.has_gap_below && is_bare_name(row) && block.iter().any(|one| is_bare_name(one)))
}

/// The rows above a list that has no known header.
fn count_titles(rows: &[&Row], is_typed: bool) -> usize {
    if is_typed || !is_wide(rows) {
        return title::count(rows);
    }
    let shape = Shape::of(rows);
    let unlike = runs(rows).take_while(|run| !shape.fits(run));
    let top: usize = unlike.map(<[_]>::len).sum();
    let is_first = |row: &&Row| {
        let is_title = row.has_one_cell() && title::is_unlike_name(row);
        title::is_person(row) || (cells::is_wordy(row.cell(shape.names)) && !is_title)
    };
    let first = rows[top..].iter().position(is_first);
    first.map_or(0, |first| top + first)
}

/// A new header after a gap or a title starts another section. So does the same header, unless it
/// only tops a new page of the list.
fn up_to_next_section<'a>(
    header: Option<&Row>,
    rows: &[&'a Row],
    outcomes: &mut Outcomes,
) -> Vec<&'a Row> {
    // "Guest" may be a guest.
    let header = header.filter(|row| Heading::of_lone(&row.text()) != Some(Heading::Role));
    let names = Shape::of(rows).names;
    let mut block: Vec<&Row> = Vec::new();
    for (index, &row) in rows.iter().enumerate() {
        let is_same = header.is_some_and(|header| header.cells == row.cells);
        let (has_gap, has_title) = match block[..] {
            [.., before, last] => {
                let stands_out = before.has_gap_below || title::is_unlike_name(last);
                let is_title = last.has_one_cell() && stands_out && !title::is_person(last);
                (last.has_gap_below, is_title && !row.has_one_cell())
            }
            _ => (false, false),
        };
        let starts_section = if is_same {
            let known: HashSet<&str> = values(&block, names).collect();
            has_title
                || (index > 0 && values(&rows[index + 1..], names).all(|one| known.contains(one)))
        } else {
            let is_unknown = || {
                !cells::is_like_name(row.cell(names)) && header::is_unknown_header(&rows[index..])
            };
            (has_gap || has_title)
                && !row.has_one_cell()
                && (header::is_header(&rows[index..], 0) || is_unknown())
        };
        if starts_section {
            outcomes.leave_out(&rows[index..], Reason::OtherSection);
            outcomes[row].left_out = Some(Reason::Below);
            if let Some(title) = block.pop_if(|_| has_title) {
                let may_be_guest = cells::is_like_name(title.first_filled());
                outcomes[title].left_out = Some(if may_be_guest {
                    Reason::Title
                } else {
                    Reason::Below
                });
            }
            break;
        } else if is_same {
            outcomes[row].left_out = Some(Reason::Header);
        } else {
            block.push(row);
        }
    }
    block
}

/// A last line such as "Updated 3 May", below a typed list's only gap.
fn closing_note<'a>(block: &[&'a Row]) -> Vec<&'a Row> {
    if let [list, &[last]] = Vec::from_iter(runs(block))[..]
        && title::is_dated(last, list)
        && !last.is_marked
        && !vocabulary::starts_with_given_name(last.first_filled())
    {
        return vec![last];
    }
    Vec::new()
}

/// Notes and sums that gaps set apart from a table: words in the names' column, but no names.
fn unlike_runs<'a>(block: &[&'a Row]) -> Vec<&'a Row> {
    let shape = Shape::of(block);
    let mut unlike = Vec::new();
    for run in runs(block).skip(1) {
        let names = || values(run, shape.names);
        if names().any(cells::is_wordy) && !names().any(cells::is_like_name) && !shape.fits(run) {
            unlike.extend(run);
        }
    }
    unlike
}
