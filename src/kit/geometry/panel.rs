//! The layout of one panel of a match on a player's sheet: a grid, with its extras below or beside
//! it.

use super::extras::{Extra, Position};
use super::{grid, style};
use crate::game::Game;
use crate::typeset::layout::{Length, Measure, Point, Print, Size, measure, mm};

pub const GAP_BELOW_GRID: Length = mm(2.2);
const GAP_BESIDE_GRID: Length = mm(6.0);
/// Extras below a grid are as wide as the grid, but under a small one they may reach this far.
const LEAST_WIDTH_BELOW: Measure<Length> = measure(mm(54.0), mm(92.0));
/// Extras beside a narrow grid leave this much for its caption.
const LEAST_CAPTION_WIDTH: Measure<Length> = measure(mm(42.0), mm(96.0));

#[derive(Clone, Copy, PartialEq)]
pub enum Sea {
    Search,
    Own,
}

#[derive(Clone)]
pub struct Panel {
    pub game: Game,
    pub print: Print,
    pub sea: Option<Sea>,
    pub extras: Vec<Extra>,
    /// The offset from the left edge of the match's column.
    pub left: Length,
    pub width: Length,
}

/// Where a panel's extras go.
pub struct Fit {
    pub corner: Point,
    pub width: Length,
    pub position: Position,
    /// The height of the whole panel.
    pub foot: Length,
}

impl Panel {
    /// `None` if the grid is too wide.
    pub fn height(&self, cell: Length) -> Option<Length> {
        if !self.grid_size(cell).width.fits(self.width) {
            return None;
        }
        Some(self.fit(cell).foot)
    }

    /// The size of the grid with its caption, or zero if the panel has no grid.
    pub fn grid_size(&self, cell: Length) -> Size {
        if self.sea.is_none() {
            return Size::default();
        }
        let size = grid::size(self.game.grid, cell, self.print);
        Size::new(size.width, size.height + style::CAPTION_HEIGHT[self.print])
    }

    /// Puts the extras beside the grid if that makes the panel shorter, and otherwise below it.
    pub fn fit(&self, cell: Length) -> Fit {
        let grid = self.grid_size(cell);
        if self.sea.is_none() {
            // Flush with the cells of the search grid.
            let corner = Point::new(style::AXIS[self.print], Length::ZERO);
            return self.fit_at(
                grid,
                corner,
                self.width - style::AXIS[self.print],
                Position::Below,
            );
        }
        let below = self.fit_below(grid);
        let side = self.width - grid.width.max(LEAST_CAPTION_WIDTH[self.print]) - GAP_BESIDE_GRID;
        if !self
            .extras
            .iter()
            .all(|extra| extra.least_width(self.print).fits(side))
        {
            return below;
        }
        let corner = Point::new(
            self.width - side,
            style::CAPTION_HEIGHT[self.print] + style::AXIS[self.print],
        );
        let beside = self.fit_at(grid, corner, side, Position::Beside);
        if beside.foot < below.foot {
            beside
        } else {
            below
        }
    }

    /// Makes the extras as wide as the grid, unless using the panel's whole width saves height.
    fn fit_below(&self, grid: Size) -> Fit {
        let corner = Point::new(style::AXIS[self.print], grid.height + GAP_BELOW_GRID);
        let up_to = |right| {
            self.fit_at(
                grid,
                corner,
                right - style::AXIS[self.print],
                Position::Below,
            )
        };
        let flush = up_to(
            grid.width
                .max(self.width.min(LEAST_WIDTH_BELOW[self.print])),
        );
        let wide = up_to(self.width);
        if flush.foot.fits(wide.foot) {
            flush
        } else {
            wide
        }
    }

    fn fit_at(&self, grid: Size, corner: Point, width: Length, position: Position) -> Fit {
        let mut height = Length::ZERO;
        for extra in &self.extras {
            height += extra.height(self.game, width, position, self.print) + GAP_BELOW_GRID;
        }
        let foot = grid.height.max(corner.y + height - GAP_BELOW_GRID);
        Fit {
            corner,
            width,
            position,
            foot,
        }
    }
}
