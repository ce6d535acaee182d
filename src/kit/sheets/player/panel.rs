//! Draws one panel of a match on a player's sheet: a grid, and what goes below or beside it.

use super::{extras, fleet_list};
use crate::game::Cell;
use crate::kit::geometry::extras::{CAPTION, Extra, Position};
use crate::kit::geometry::panel::{Fit, GAP_BELOW_GRID, Panel, Sea};
use crate::kit::geometry::style;
use crate::kit::widgets::{Context, grid};
use crate::typeset::layout::{Align, Frame, Length, Point, Size, mm};

impl Panel {
    /// Each part is a figure. The score may grow down to `room`.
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
            let height = extra.height(self.game, fit.width, fit.position, context.print);
            // Only the first extra has a caption, which beside a grid is level with the grid's.
            let (caption_y, top) = match fit.position {
                Position::Below => (y, CAPTION[context.print]),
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
        // The caption may be wider than the grid.
        let mut frame = Frame::new(size.width.max(caption_width), size.height);

        let room = Size::new(
            caption_width - style::AXIS[context.print],
            style::CAPTION_HEIGHT[context.print],
        );
        let label = context.label(caption_id, style::LABEL, room, Align::Start);
        let area = Size::new(
            label.width.max(size.width - style::AXIS[context.print]),
            room.height,
        );
        let caption = context.typesetter.boxed(area, Align::Start, label);
        frame.place(style::AXIS[context.print], Length::ZERO, caption);

        let drawing = grid::draw(context, self.game.grid, cell, border);
        frame.place(Length::ZERO, style::CAPTION_HEIGHT[context.print], drawing);

        let last_cell = Cell {
            column: self.game.grid.columns - 1,
            row: self.game.grid.rows - 1,
        };
        let arguments = [("last-cell", last_cell.to_string().into())];
        frame.figure(&context.locale.text(description_id, &arguments))
    }
}
