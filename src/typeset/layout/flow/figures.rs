//! Figures with text beside them, on their own or in a panel.

use super::{Flow, THICK, tagged};
use crate::template::document::{Block, Figure};
use crate::typeset::layout::columns::{self, Slice};
use crate::typeset::layout::{Align, Frame, Length, Measure, Path, Point, Role, Size, measure, mm};

const FIGURE_GAP: Length = mm(4.0);
const PANEL_PADDING: Length = mm(4.5);
const PANEL_RADIUS: Length = mm(2.0);
/// In lines.
const FIGURE_HEIGHT: f32 = 3.7;
/// In lines.
const PANEL_FIGURE_HEIGHT: f32 = 8.0;
/// As a fraction of the panel's inner width.
const PANEL_FIGURE_WIDTH: f32 = 0.55;
/// Text is set beside a figure only if it gets this many ems.
const NARROWEST_TEXT: Measure<f32> = measure(11.0, 21.0);
/// A longer text may be split between columns, so it gets no box and no figure beside it.
const MOST_LINES: usize = 30;

impl Flow<'_> {
    /// The caption is set beside the figure if there is room, and otherwise under it.
    pub(super) fn figure(
        &self,
        figure: Figure,
        description: &str,
        caption: Option<&Block>,
        width: Length,
    ) -> Vec<Slice> {
        let room = Size::new(width, self.leading * FIGURE_HEIGHT);
        let figure = (self.draw)(figure, room).figure(description);
        let caption = caption.map(std::slice::from_ref).unwrap_or_default();
        let text_width = width - figure.width - FIGURE_GAP;
        if self.is_wide_enough(text_width) {
            let lines = self.blocks(caption, text_width);
            if lines.len() <= MOST_LINES {
                let text = columns::stack(self.typesetter, text_width, &lines);
                return vec![self.side_by_side(figure, text, width)];
            }
        }
        let area = Size::new(width, figure.height.round_up_to(self.leading));
        let align = self.typesetter.aligned(Align::Centre);
        let placed = self.typesetter.boxed(area, align, figure);
        let mut slices = vec![Slice {
            space_before: self.leading,
            ..self.slice(placed)
        }];
        slices.extend(self.blocks(caption, width));
        slices
    }

    fn side_by_side(&self, figure: Frame, text: Frame, width: Length) -> Slice {
        let height = text.height.max(figure.height).round_up_to(self.leading);
        let mut frame = self.typesetter.frame(width, height);
        frame.place_within(Point::default(), frame.size(), Align::Start, figure);
        frame.place(width - text.width, Length::ZERO, text);
        Slice {
            space_before: self.leading,
            ..self.slice(frame)
        }
    }

    /// Draws a box around the blocks. A nested, long or narrow panel is set as plain text instead.
    pub(super) fn panel(&self, blocks: &[Block], width: Length, depth: usize) -> Vec<Slice> {
        if depth == 0
            && let Some(panel) = self.boxed_panel(blocks, width)
        {
            return vec![Slice {
                space_before: self.leading,
                ..self.slice(panel.tagged(Role::Division))
            }];
        }
        tagged(self.nested(blocks, width, depth + 1), Role::Division)
    }

    /// A box with the text beside the first figure. `None` if the text would be too narrow or long.
    fn boxed_panel(&self, blocks: &[Block], width: Length) -> Option<Frame> {
        let inner_width = width - PANEL_PADDING * 2.0;
        let figure_room = Size::new(
            inner_width * PANEL_FIGURE_WIDTH,
            self.leading * PANEL_FIGURE_HEIGHT,
        );
        let mut text_blocks = blocks.to_vec();
        let (figure, text_width) = match self.take_figure(&mut text_blocks, figure_room) {
            Some(figure) => {
                let text_width = inner_width - figure.width - FIGURE_GAP;
                (figure, text_width)
            }
            None => (Frame::default(), inner_width),
        };
        if !self.is_wide_enough(text_width) {
            return None;
        }
        let lines = self.nested(&text_blocks, text_width, 1);
        if !columns::height(&lines).fits(self.leading.times(MOST_LINES)) {
            return None;
        }
        let text = columns::stack(self.typesetter, text_width, &lines);

        let inner_height = text.height.max(figure.height).round_up_to(self.leading);
        let inner = Size::new(inner_width, inner_height);
        let corner = Point::new(PANEL_PADDING, self.leading / 2.0);
        let mut frame = self.typesetter.frame(width, inner_height + self.leading);
        frame.draw(Path::rounded(Point::default(), frame.size(), PANEL_RADIUS).stroked(THICK));
        frame.place_within(corner, inner, Align::Start, text);
        frame.place_within(corner, inner, Align::End, figure);
        Some(frame)
    }

    /// Draws the first figure among the blocks, and removes it from them.
    fn take_figure(&self, blocks: &mut Vec<Block>, room: Size) -> Option<Frame> {
        for (index, block) in blocks.iter().enumerate() {
            if let Block::Figure {
                figure,
                description,
            } = block
            {
                let drawn = (self.draw)(*figure, room).figure(description);
                blocks.remove(index);
                return Some(drawn);
            }
        }
        None
    }

    fn is_wide_enough(&self, text_width: Length) -> bool {
        (self.size * NARROWEST_TEXT[self.typesetter.print]).fits(text_width)
    }
}
