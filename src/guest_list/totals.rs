//! Rows that sum or count the others.

use super::outcome::Outcomes;
use super::reason::Reason;
use super::rows::{Row, most, values};
use super::{cells, title, vocabulary};
use crate::base::diagnostic::Message;

const TOTALS: &str = "total totals subtotal totalt summa delsumma sammanlagt sum antal summe \
    gesamt insgesamt yhteensä razem";
/// As in "50 SEK".
const MOST_LETTERS_OF_UNIT: usize = 3;
const LEAST_SUM_OF_TWO: u64 = 10;

pub fn leave_out(block: &mut Vec<&Row>, outcomes: &mut Outcomes) {
    while let [above @ .., last] = &block[..]
        && !above.is_empty()
        && (is_total(last, above) || is_head_count(last, above))
    {
        outcomes[*last].left_out = Some(Reason::Total);
        block.pop();
    }
    // A subtotal has nothing but its word to tell it by.
    let is_subtotal = |row: &mut &Row| cells::has_digit(&row.text()) && is_total(row, &[]);
    outcomes.leave_out(
        &Vec::from_iter(block.extract_if(.., is_subtotal)),
        Reason::Total,
    );
}

/// A last row that adds up, under a label that could be a name, may be a guest who pays for two.
pub fn doubt_last(block: &[&Row], outcomes: &mut Outcomes) {
    let [above @ .., last] = block else {
        return;
    };
    let is_sum = |column: usize| {
        // Tables 1, 1 and 2 add up by chance.
        let is_telling = match values(above, column).count() {
            0 | 1 => false,
            2 => hundredths(last.cell(column)) >= Some(LEAST_SUM_OF_TWO * 100),
            _ => true,
        };
        is_telling && has_sum(last, above, column)
    };
    if !title::is_person(last) && (0..last.cells.len()).any(is_sum) {
        outcomes[*last].remark(&Message::new("list-maybe-total"), None);
    }
}

/// A label followed only by figures, which add up those above or stand in a column of words.
fn is_total(row: &Row, above: &[&Row]) -> bool {
    let label = row.first_filled();
    let is_figure = |cell: &str| cells::is_figures(cell) || hundredths(cell).is_some();
    if title::is_person(row) || !cells::is_wordy(label) || !row.filled().skip(1).all(is_figure) {
        return false;
    }
    let words = vocabulary::folded(label);
    let is_known = |word| vocabulary::is_among(word, TOTALS);
    let has_word = words.split(' ').any(is_known);
    // The figures decide for Antal Kovács, and for a label that is neither a name nor a known word.
    if cells::is_whole_name(label) {
        if !has_word {
            return false;
        }
    } else if words.split(' ').next().is_some_and(is_known) {
        return true;
    }
    let stands_out = has_word || most(above, |row| cells::is_whole_name(row.first_filled()));
    let counts = |column: usize| {
        let cell = row.cell(column);
        let adds_up = has_sum(row, above, column) || cell.parse() == Ok(above.len());
        let is_among_words = most(values(above, column), |cell| !cells::has_digit(cell));
        (adds_up && stands_out) || (is_among_words && cells::is_figures(cell))
    };
    above.len() > 1 && (0..row.cells.len()).any(counts)
}

/// "12 people" or "Booked: 12", below twelve rows that have no figures.
fn is_head_count(row: &Row, above: &[&Row]) -> bool {
    let text = row.text();
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    above.len() > 1
        && title::is_dated(row, above)
        && numbers.any(|number| number.parse() == Ok(above.len()))
        && !vocabulary::starts_with_given_name(&text)
        && !cells::is_whole_name(row.first_filled())
}

fn has_sum(row: &Row, above: &[&Row], column: usize) -> bool {
    let sum: u64 = values(above, column).flat_map(hundredths).sum();
    sum > 0 && hundredths(row.cell(column)) == Some(sum)
}

/// The amount in "50", "1 200,50 kr" or "$12.5".
fn hundredths(cell: &str) -> Option<u64> {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    if letters > MOST_LETTERS_OF_UNIT {
        return None;
    }
    let number = cell.trim_matches(|c: char| !c.is_ascii_digit());
    let (whole, fraction) = match number.rsplit_once([',', '.']) {
        Some((whole, fraction)) if fraction.len() <= 2 => (whole, fraction),
        _ => (number, ""),
    };
    let whole: u32 = whole.replace([' ', ',', '.'], "").parse().ok()?;
    let fraction: u64 = format!("{fraction:0<2}").parse().ok()?;
    Some(u64::from(whole) * 100 + fraction)
}
