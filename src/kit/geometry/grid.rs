//! The size of a grid with its letters and numbers, and where its cells are.

use super::style;
use crate::game::{Cell, Grid};
use crate::typeset::layout::{Length, Point, Size};

pub fn size(grid: Grid, cell: Length) -> Size {
    Size::new(
        style::AXIS + cell.times(grid.columns),
        style::AXIS + cell.times(grid.rows),
    )
}

/// The top left of a cell, within the grid's frame.
pub fn corner(of: Cell, cell: Length) -> Point {
    Point::new(
        style::AXIS + cell.times(of.column),
        style::AXIS + cell.times(of.row),
    )
}
