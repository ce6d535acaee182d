//! Tables within running text, with one slice for each row.

use super::{Flow, ProseStyle, THICK, THIN, line_across, tagged};
use crate::template::document::{Alignment, Prose, plain};
use crate::typeset::layout::columns::Slice;
use crate::typeset::layout::table::{Column, Table};
use crate::typeset::layout::{Align, Face, Frame, Length, Role, Style};

// These three are in ems.
const CELL_PADDING: f32 = 0.25;
const NARROWEST_CELL: f32 = 0.5;
/// A column with shorter texts is as wide as if it had one this long.
const SHORTEST_TEXT: f32 = 3.0;

/// Where a row stands in its table.
#[derive(Clone, Copy)]
struct RowPlace {
    index: usize,
    rows: usize,
}

impl RowPlace {
    fn is_header(self) -> bool {
        self.index == 0
    }

    fn is_last(self) -> bool {
        self.index + 1 == self.rows
    }

    /// At least two rows stay with the header, and the last row stays with the one before it.
    fn keeps_with_next(self) -> bool {
        !self.is_last() && (self.index < 2 || self.index + 2 == self.rows)
    }
}

impl Flow<'_> {
    pub(super) fn table(
        &self,
        alignments: &[Alignment],
        rows: &[Vec<Prose>],
        width: Length,
    ) -> Vec<Slice> {
        let table = Table {
            typesetter: self.typesetter,
            columns: self.table_columns(alignments, rows, width),
            padding: self.size * CELL_PADDING,
        };
        let mut slices = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let place = RowPlace {
                index,
                rows: rows.len(),
            };
            let cells = self.cells(&table, row, place);
            slices.push(Slice {
                frame: self.ruled_row(&table, cells, place, width),
                space_before: Length::ZERO,
                keeps_with_next: place.keeps_with_next(),
                is_continuation: !place.is_header(),
            });
        }
        tagged(slices, Role::Table)
    }

    /// Each column's width is proportional to the square root of its longest text, so that one long
    /// text does not squeeze the other columns.
    fn table_columns(
        &self,
        alignments: &[Alignment],
        rows: &[Vec<Prose>],
        width: Length,
    ) -> Vec<Column> {
        let needs: Vec<f32> = (0..alignments.len())
            .map(|column| (self.longest_text(rows, column).min(width) / self.size).sqrt())
            .collect();
        let total_need: f32 = needs.iter().sum();
        let mut columns = Vec::with_capacity(needs.len());
        for (alignment, need) in alignments.iter().zip(needs) {
            columns.push(Column {
                width: width * (need / total_need),
                align: match alignment {
                    Alignment::Start => Align::Start,
                    Alignment::Centre => Align::Centre,
                    Alignment::End => Align::End,
                },
            });
        }
        columns
    }

    fn longest_text(&self, rows: &[Vec<Prose>], column: usize) -> Length {
        let style = Style::new(Face::Bold, self.size);
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| self.typesetter.line(&plain(cell), style).width)
            .fold(self.size * SHORTEST_TEXT, Length::max)
    }

    fn cells(&self, table: &Table, row: &[Prose], place: RowPlace) -> Vec<Frame> {
        let mut cells = Vec::with_capacity(row.len());
        for (index, (column, prose)) in table.columns.iter().zip(row).enumerate() {
            let room = table.room(index, Length::ZERO);
            let width = room.width.max(self.size * NARROWEST_CELL);
            let style = ProseStyle {
                is_bold: place.is_header(),
                align: column.align,
                ..self.body_style()
            };
            let mut cell = self.typesetter.frame(width, Length::ZERO);
            for line in self.lines(prose, style, width) {
                cell.append(Length::ZERO, Align::Start, line);
            }
            cells.push(cell);
        }
        cells
    }

    fn ruled_row(&self, table: &Table, cells: Vec<Frame>, place: RowPlace, width: Length) -> Frame {
        let half_line = self.leading / 2.0;
        let cell_heights = cells.iter().map(|cell| cell.height);
        let height = cell_heights.fold(self.leading, Length::max) + half_line;
        let (top, row) = if place.is_header() {
            (half_line, table.header(height, cells))
        } else {
            (Length::ZERO, table.row(height, None, cells))
        };
        let mut frame = Frame::new(width, top);
        frame.append(Length::ZERO, Align::Start, row);

        let has_several_lines = height > self.leading * 2.0;
        if place.is_last() {
            frame.draw(line_across(width, frame.height, THICK));
            // Every row has an extra half line. Round up, so that later text stays on the line grid.
            let is_even = place.rows.is_multiple_of(2);
            frame.height += if is_even { half_line } else { self.leading };
        } else if place.is_header() || has_several_lines {
            frame.draw(line_across(width, frame.height, THIN));
        }
        if place.is_header() {
            frame.draw(line_across(width, top, THICK));
        }
        frame
    }
}
