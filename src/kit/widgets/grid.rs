//! A grid with its letters and numbers. A1 is at the top left in every language.

use super::Context;
use crate::game::{Cell, Grid};
use crate::kit::geometry::grid::{corner, size};
use crate::kit::geometry::style;
use crate::typeset::layout::{Align, Frame, Length, Path, Point, Size, Stroke};

pub fn draw(context: &Context, grid: Grid, cell: Length, border: Stroke) -> Frame {
    let at = |column: usize, row: usize| corner(Cell { column, row }, cell, context.print);
    let down = (1..grid.columns).map(|column| Path::line(at(column, 0), at(column, grid.rows)));
    let across = (1..grid.rows).map(|row| Path::line(at(0, row), at(grid.columns, row)));
    let cells = Size::new(cell.times(grid.columns), cell.times(grid.rows));
    letters_and_numbers(context, grid, cell)
        .with(Path::from_iter(down.chain(across)).stroked(style::GRID_LINE[context.print]))
        .with(Path::rectangle(at(0, 0), cells).stroked(border))
}

fn letters_and_numbers(context: &Context, grid: Grid, cell: Length) -> Frame {
    let outer = size(grid, cell, context.print);
    let mut frame = Frame::new(outer.width, outer.height);
    let style = style::COORDINATE.sized(style::COORDINATE.size.min(cell * 0.52));

    let letter_room = Size::new(cell, style::AXIS[context.print]);
    for column in 0..grid.columns {
        let letter = context
            .typesetter
            .line(&Cell::column_letter(column).to_string(), style);
        let x = corner(Cell { column, row: 0 }, cell, context.print).x;
        frame.place_within(
            Point::new(x, Length::ZERO),
            letter_room,
            Align::Centre,
            letter,
        );
    }

    let has_two_digits = grid.rows > 9;
    let share_of_axis = if has_two_digits { 0.82 } else { 0.66 };
    let number_room = Size::new(style::AXIS[context.print] * share_of_axis, cell);
    for row in 0..grid.rows {
        let number = context.typesetter.line(&(row + 1).to_string(), style);
        let y = corner(Cell { column: 0, row }, cell, context.print).y;
        frame.place_within(Point::new(Length::ZERO, y), number_room, Align::End, number);
    }
    frame
}
