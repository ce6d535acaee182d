//! The size of a grid with its letters and numbers, and where its cells are.

use super::style;
use crate::game::{Cell, Grid};
use crate::typeset::layout::{Length, Point, Print, Size};

pub fn size(grid: Grid, cell: Length, print: Print) -> Size {
    Size::new(
        style::AXIS[print] + cell.times(grid.columns),
        style::AXIS[print] + cell.times(grid.rows),
    )
}

/// The top left of a cell, within the grid's frame.
pub fn corner(of: Cell, cell: Length, print: Print) -> Point {
    Point::new(
        style::AXIS[print] + cell.times(of.column),
        style::AXIS[print] + cell.times(of.row),
    )
}
