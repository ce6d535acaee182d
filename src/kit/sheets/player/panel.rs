//! One panel of a match on a player sheet: a grid, and what goes below or beside it.

use super::extras::{self, Extra, Position};
use super::fleet_list;
use crate::game::{Cell, Game};
use crate::kit::geometry::style;
use crate::kit::widgets::{Context, grid};
use crate::typeset::layout::{Align, Frame, Length, Point, Size, mm};

const GAP_BELOW_GRID: Length = mm(2.2);
const GAP_BESIDE_GRID: Length = mm(6.0);
/// Extras below a grid are as wide as the grid, but under a small one they may reach this far.
const LEAST_WIDTH_BELOW: Length = mm(54.0);
/// Extras beside a narrow grid leave this much for its caption.
const LEAST_CAPTION_WIDTH: Length = mm(42.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Sea {
    Search,
    Own,
}

#[derive(Clone)]
pub struct Panel {
    pub game: Game,
    pub sea: Option<Sea>,
    pub extras: Vec<Extra>,
    /// From the edge of its match's column.
    pub left: Length,
    pub width: Length,
}

/// Where a panel's extras go.
struct Fit {
    corner: Point,
    width: Length,
    position: Position,
    /// Of the whole panel.
    foot: Length,
}

impl Panel {
    /// `None` if the grid is too wide.
    pub fn height(&self, cell: Length) -> Option<Length> {
        if !self.grid_size(cell).width.fits(self.width) {
            return None;
        }
        Some(self.fit(cell).foot)
    }

    /// With its caption.
    fn grid_size(&self, cell: Length) -> Size {
        if self.sea.is_none() {
            return Size::default();
        }
        let size = grid::size(self.game.grid, cell);
        Size::new(size.width, size.height + style::CAPTION_HEIGHT)
    }

    /// Beside the grid if that makes the panel lower, and else below it.
    fn fit(&self, cell: Length) -> Fit {
        let grid = self.grid_size(cell);
        if self.sea.is_none() {
            // Flush with the cells of the search grid.
            let corner = Point::new(style::AXIS, Length::ZERO);
            return self.fit_at(grid, corner, self.width - style::AXIS, Position::Below);
        }
        let below = self.fit_below(grid);
        let side = self.width - grid.width.max(LEAST_CAPTION_WIDTH) - GAP_BESIDE_GRID;
        if !self
            .extras
            .iter()
            .all(|extra| extra.least_width().fits(side))
        {
            return below;
        }
        let corner = Point::new(self.width - side, style::CAPTION_HEIGHT + style::AXIS);
        let beside = self.fit_at(grid, corner, side, Position::Beside);
        if beside.foot < below.foot {
            beside
        } else {
            below
        }
    }

    /// Flush with the grid, unless the panel's whole width saves height.
    fn fit_below(&self, grid: Size) -> Fit {
        let corner = Point::new(style::AXIS, grid.height + GAP_BELOW_GRID);
        let up_to = |right| self.fit_at(grid, corner, right - style::AXIS, Position::Below);
        let flush = up_to(grid.width.max(self.width.min(LEAST_WIDTH_BELOW)));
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
            height += extra.height(self.game, width, position) + GAP_BELOW_GRID;
        }
        let foot = grid.height.max(corner.y + height - GAP_BELOW_GRID);
        Fit {
            corner,
            width,
            position,
            foot,
        }
    }

    /// Each part is a stamp, so that a clone costs little. The score may spread into `room`.
    pub fn draw(&self, context: &Context, cell: Length, room: Length) -> Frame {
        let fit = self.fit(cell);
        let mut frame = Frame::new(self.width, fit.foot);
        if let Some(sea) = self.sea {
            let caption_width = if fit.position == Position::Below || self.extras.is_empty() {
                self.width
            } else {
                fit.corner.x - mm(2.0)
            };
            let grid = self.captioned_grid(context, sea, cell, caption_width);
            frame.place(Length::ZERO, Length::ZERO, grid);
        }
        let foot = match fit.position {
            Position::Below => room,
            Position::Beside => fit.foot,
        };
        self.place_extras(&mut frame, context, &fit, foot);
        frame
    }

    fn place_extras(&self, frame: &mut Frame, context: &Context, fit: &Fit, foot: Length) {
        let Point { x, mut y } = fit.corner;
        for &extra in &self.extras {
            let height = extra.height(self.game, fit.width, fit.position);
            // Only the first extra has a caption, which beside a grid is level with the grid's.
            let (caption_y, top) = match fit.position {
                Position::Below => (y, extras::CAPTION),
                Position::Beside => (Length::ZERO, y),
            };
            match extra {
                Extra::Boxes(count) => {
                    frame.place(x, caption_y, extras::boxes(context, count, fit.width, top));
                }
                Extra::OwnFleet => {
                    let ships = fleet_list::own(context, fit.width, top, fit.position);
                    frame.place(x, caption_y, ships);
                }
                Extra::TheirFleet => {
                    let ships = fleet_list::theirs(context, fit.width, top, fit.position);
                    frame.place(x, caption_y, ships);
                }
                Extra::Tally { extra_shots } => {
                    frame.place(x, y, extras::tally(context, extra_shots, fit.width));
                }
                Extra::Score(lines) => {
                    let room = Size::new(fit.width, (foot - y).max(height));
                    let score = extras::score(context, lines, room, fit.position);
                    let drop = match fit.position {
                        Position::Below => Length::ZERO,
                        Position::Beside => room.height - score.height,
                    };
                    frame.place(x, y + drop, score);
                }
            }
            y += height + GAP_BELOW_GRID;
        }
    }

    fn captioned_grid(
        &self,
        context: &Context,
        sea: Sea,
        cell: Length,
        caption_width: Length,
    ) -> Frame {
        let (caption_id, description_id, border) = match sea {
            Sea::Search => (
                "player-search-grid",
                "player-search-grid-figure",
                style::HEAVY_LINE,
            ),
            Sea::Own if self.game.fleet.is_some() => (
                "player-own-grid-ships",
                "player-own-grid-figure",
                style::LINE,
            ),
            Sea::Own => ("player-own-grid", "player-own-grid-figure", style::LINE),
        };
        let size = self.grid_size(cell);
        // A stamp is clipped to its frame, and the caption may be wider than the grid.
        let mut frame = Frame::new(size.width.max(caption_width), size.height);

        let room = Size::new(caption_width - style::AXIS, style::CAPTION_HEIGHT);
        let label = context.label(caption_id, style::LABEL, room, Align::Start);
        let area = Size::new(label.width.max(size.width - style::AXIS), room.height);
        let caption = context.typesetter.boxed(area, Align::Start, label);
        frame.place(style::AXIS, Length::ZERO, caption);

        let drawing = grid::draw(context, self.game.grid, cell, border);
        frame.place(Length::ZERO, style::CAPTION_HEIGHT, drawing);

        let last_cell = Cell {
            column: self.game.grid.columns - 1,
            row: self.game.grid.rows - 1,
        };
        let arguments = [("last-cell", last_cell.to_string().into())];
        frame
            .stamp()
            .figure(&context.locale.text(description_id, &arguments))
    }
}
