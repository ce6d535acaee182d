//! The title that may stand above a list without a header.

use super::cells;
use super::doubts::Doubted;
use super::entry::Remark;
use super::lines;
use super::replies::Reply;
use super::rows::Row;
use super::vocabulary;

const MOST_TITLE_ROWS: usize = 2;
/// A row is a title if its first word is long and has one of these endings: "Gästlista",
/// "Sommarturnering".
const FIRST_WORD_ENDINGS: [&str; 5] = ["lista", "liste", "guestlist", "turnering", "tournament"];
/// A shorter word may be a name: "Calista".
const LONG_WORD_BYTES: usize = 8;
/// A row is a title if a later word starts with one of these: "Guest list", "Årets turnering".
const LATER_WORD_STARTS: [&str; 4] = ["list", "guestlist", "turnering", "tournament"];

/// Words that are a title or a greeting when they are alone on a row.
const LONE_TITLES: &str = "hej|hej alla|hi|hi all|hello|hallo|hei|fest|party|julfest|lista|list|\
    sänka skepp|battleships|måndag|tisdag|onsdag|torsdag|fredag|lördag|söndag|monday|tuesday|\
    thursday|friday|saturday|freitag|samstag";

/// The rows below the title, with a warning for each that was dropped or is in doubt.
pub fn drop_title(mut rows: Vec<Row>) -> Doubted<Vec<Row>> {
    let count = count_rows_above_list(&rows).unwrap_or_else(|| count_title_rows(&rows));
    // "Not coming:" is no title, as it says something of the rows below it.
    let is_title = |row: &&Row| Reply::of_whole(&row.text()).is_none();
    let below = rows.split_off(rows[..count].iter().take_while(is_title).count());
    let doubts = rows
        .iter()
        .map(|row| Remark::Title.about(&row.text(), &row.span));
    Doubted::new(below, doubts.collect())
}

/// The rows above the first bullet, or the one above a line of several names.
fn count_rows_above_list(rows: &[Row]) -> Option<usize> {
    let count = match rows {
        [first, second] if first.has_one_cell() => {
            let is_one_above_many = lines::names_on(first, false).len() == 1
                && lines::names_on(second, false).len() > 2;
            is_one_above_many.then_some(1)?
        }
        _ if rows.iter().filter(|row| row.is_marked).count() > 1 => {
            rows.iter().position(|row| row.is_marked)?
        }
        _ => return None,
    };
    (!rows[..count].iter().any(is_person)).then_some(count)
}

/// Whether the row starts with a person's name: "Anna Berg", but not "Anna fyller 40".
pub fn is_person(row: &Row) -> bool {
    let text = row.first_filled();
    vocabulary::starts_with_given_name(text) && (!text.contains(' ') || cells::is_whole_name(text))
}

fn count_title_rows(rows: &[Row]) -> usize {
    if rows.len() < 2 || is_person(&rows[0]) {
        return 0;
    }
    let starts_with_title = reads_like_title(&rows[0]);
    if let Some(count) = count_rows_set_apart(rows) {
        // Two rows set apart may be a couple, unless their words or their shape say otherwise.
        let differ_from_the_rest = !rows[count..].iter().any(Row::has_one_cell);
        if count == 1 || starts_with_title || differ_from_the_rest {
            return count;
        }
    }
    if starts_with_title { 1 } else { 0 }
}

/// Counts the few one-cell rows that an empty row separates from a longer, unbroken list.
fn count_rows_set_apart(rows: &[Row]) -> Option<usize> {
    let count = rows.iter().position(|row| row.has_gap_below)? + 1;
    let (above, below) = rows.split_at(count);
    if count > MOST_TITLE_ROWS || below.len() <= count || !above.iter().all(Row::has_one_cell) {
        return None;
    }
    let (_last, before_last) = below.split_last()?;
    if before_last.iter().any(|row| row.has_gap_below) {
        return None;
    }
    Some(count)
}

pub fn reads_like_title(row: &Row) -> bool {
    if !row.has_one_cell() {
        return false;
    }
    let text = row.first_filled().to_lowercase();
    let mut words = text.split(' ');
    let first_word = words.next().unwrap_or_default();
    text.ends_with(':')
        || vocabulary::is_one_of(&vocabulary::folded(&text), LONE_TITLES)
        || is_first_title_word(first_word)
        || words.any(is_later_title_word)
}

fn is_first_title_word(word: &str) -> bool {
    word.len() >= LONG_WORD_BYTES && FIRST_WORD_ENDINGS.iter().any(|end| word.ends_with(end))
}

fn is_later_title_word(word: &str) -> bool {
    LATER_WORD_STARTS
        .iter()
        .any(|start| word.starts_with(start))
}
