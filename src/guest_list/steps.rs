//! The steps from a list's rows to a [`Reading`].

use super::listing::ListedColumn;
use super::outcome::Outcomes;
use super::reading::{Choice, Reading};
use super::rows::Rows;
use super::table::Table;
use super::{attendance, block, columns, lines, names, no_list, other_names, people, totals};
use crate::base::diagnostic::Diagnostic;

impl Reading {
    pub(super) fn of_rows(rows: &Rows, choice: &Choice) -> Self {
        let mut outcomes = Outcomes::new(&rows.rows);
        let table = block::find(rows, choice, &mut outcomes);
        let mut reading = Self {
            has_heading_for_names: table.has_heading_for_names(),
            ..Self::default()
        };
        for column in &table.columns {
            reading.listing.columns.push(ListedColumn {
                letter: column.letter.clone(),
                heading: column.heading.clone(),
            });
        }
        reading.origin.columns_on_offer = table.filled_columns().cloned().collect();
        if let Err(error) = reading.find_people(&table, choice, &mut outcomes) {
            reading.doubts = vec![error.into()];
        }
        reading.list(&rows.rows, &outcomes);
        reading
    }

    /// Reads rows that hold nothing but names.
    pub(super) fn of_names(rows: &Rows) -> Result<Self, Diagnostic> {
        let mut outcomes = Outcomes::new(&rows.rows);
        no_list::check_rows(&rows.content())?;
        lines::read(&rows.content(), &mut outcomes)?;
        names::check(&mut outcomes);
        let mut reading = Self::default();
        reading.list(&rows.rows, &outcomes);
        Ok(reading)
    }

    fn find_people(
        &mut self,
        table: &Table,
        choice: &Choice,
        outcomes: &mut Outcomes,
    ) -> Result<(), Diagnostic> {
        let is_guessed = choice.columns.is_empty();
        if table.header.is_none() && is_guessed && (table.is_typed || table.width() == 1) {
            no_list::check_rows(&table.rows)?;
        }
        if is_guessed && lines::are_names_only(table) {
            lines::read(&table.rows, outcomes)?;
            people::name_those_left_out(table, None, outcomes);
            if table.width() == 1 {
                self.origin.columns = table.columns[..1].to_vec();
            }
        } else {
            let chosen = columns::choose(table, &choice.columns, &mut self.doubts)?;
            self.origin.columns = table.offers(&chosen.parts);
            people::read(table, &chosen, outcomes)?;
            people::name_those_left_out(table, Some(&chosen), outcomes);
            for other in other_names::find(table, &chosen, outcomes) {
                self.origin.other_names.extend(table.offers(&other.columns));
                if is_guessed {
                    self.doubts.push(other.doubt(table, &chosen));
                }
            }
        }
        if is_guessed {
            names::leave_out_numbers(table, outcomes)?;
        }
        if is_guessed || table.has_wide_rows() {
            names::doubt_titles(table, outcomes);
        }
        totals::doubt_last(&table.rows, outcomes);
        attendance::read(table, &choice.reply, &mut self.origin, outcomes)?;
        names::check(outcomes);
        Ok(())
    }
}
