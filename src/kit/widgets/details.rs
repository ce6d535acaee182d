//! What a table has no columns for in large print. It stands under the row, each value after its
//! own heading.

use super::Context;
use crate::kit::geometry::style;
use crate::typeset::layout::table::Table;
use crate::typeset::layout::{Align, Frame, Length, Point, Size, mm};

pub const LINE: Length = mm(8.5);
const GAP: Length = mm(7.0);

/// `value` draws itself in the room that its heading leaves of `width`.
pub fn labelled(
    context: &Context,
    id: &'static str,
    width: Length,
    value: impl FnOnce(Size) -> Frame,
) -> Frame {
    let heading = context.label(id, style::TEXT, Size::new(width, LINE), Align::Start);
    let value = value(Size::new(width - heading.width - style::WORD_GAP, LINE));
    context.typesetter.beside(style::WORD_GAP, [heading, value])
}

/// The width for details, which start in `column` and run to the end of the table.
pub fn width(table: &Table, column: usize) -> Length {
    table.width() - table.left_of(column) - table.padding * 2.0
}

/// An even share of `width` for each of `count` details on a line.
pub fn share(width: Length, count: usize) -> Length {
    (width + GAP).split(count) - GAP
}

/// Lifts the cells of a row that is `height` tall, and sets `lines` under them. They are part of
/// the cell in `column`, so that a screen reader finds as many cells as there are headings.
pub fn under(
    table: &Table,
    cells: Vec<Frame>,
    column: usize,
    height: Length,
    lines: Vec<Vec<Frame>>,
) -> Vec<Frame> {
    if lines.is_empty() {
        return cells;
    }
    let typesetter = table.typesetter;
    let upper = height - LINE.times(lines.len());
    let mut lifted = Vec::new();
    for (index, cell) in cells.into_iter().enumerate() {
        let room = table.room(index, upper);
        let mut frame = typesetter.frame(room.width, height);
        frame.place_within(Point::default(), room, table.columns[index].align, cell);
        lifted.push(frame);
    }
    for (index, line) in lines.into_iter().enumerate() {
        let corner = Point::new(
            Length::ZERO,
            upper + LINE.times(index) - style::CELL_PADDING,
        );
        let area = Size::new(width(table, column), LINE);
        lifted[column].place_within(corner, area, Align::Start, typesetter.beside(GAP, line));
    }
    lifted
}
