//! The part of a player's page that lies on the table: a column for each match, below the fold.

use crate::kit::geometry::panel::Panel;
use crate::kit::geometry::side::{Head, Side};
use crate::kit::geometry::{Arrangement, style};
use crate::kit::widgets::Context;
use crate::typeset::layout::{
    Align, Frame, Length, Measure, Path, Point, Size, Stroke, measure, mm,
};

/// The height of the note in the middle of a line across the page.
const LINE_NOTE: Measure<Length> = measure(mm(4.2), mm(7.0));
/// The share of a line's width that its note may take.
const NOTE_SHARE: Measure<f32> = measure(0.6, 0.85);

/// What the columns of one kind of side have, whoever plays in them.
pub struct Columns<'a> {
    context: &'a Context<'a>,
    arrangement: &'a Arrangement,
    ruling: Frame,
    /// The panels of one match.
    panels: Frame,
    panels_top: Length,
    heading_top: Length,
}

impl<'a> Columns<'a> {
    pub fn new(context: &'a Context<'a>, arrangement: &'a Arrangement, side: &Side) -> Self {
        Self {
            context,
            arrangement,
            ruling: ruling(context, side, arrangement.width).stamp().artifact(),
            panels: panels(context, side, arrangement.column),
            panels_top: below_margin(side.panels_top()),
            heading_top: below_margin(side.levels.heading),
        }
    }

    /// A heading lines up with the cells, which leaves a gap between neighbouring headings.
    pub fn heading_width(&self) -> Length {
        self.arrangement.column - style::AXIS[self.context.print]
    }

    /// A page's content: the wall, and a column under each of the headings.
    pub fn below(&self, wall: Frame, headings: impl Iterator<Item = Frame>) -> Frame {
        let Arrangement {
            width,
            column,
            gutter,
            ..
        } = *self.arrangement;
        let mut frame = self.context.typesetter.frame(width, Length::ZERO);
        frame.place(Length::ZERO, Length::ZERO, wall);
        frame.place(Length::ZERO, Length::ZERO, self.ruling.clone());
        for (index, heading) in headings.enumerate() {
            let mut block = Frame::new(column, Length::ZERO);
            block.place(style::AXIS[self.context.print], self.heading_top, heading);
            block.place(Length::ZERO, self.panels_top, self.panels.clone());
            frame.place((column + gutter).times(index), Length::ZERO, block);
        }
        frame
    }
}

/// Converts a distance from the paper's edge to a distance from the top margin.
pub fn below_margin(level: Length) -> Length {
    level - style::NARROW_MARGIN
}

/// All that is filled in during a match. It is one figure, since a large kit has ten thousand of
/// them, and a PDF's tags cost more time and memory than anything else in it.
fn panels(context: &Context, side: &Side, width: Length) -> Frame {
    let levels = side.levels;
    let mut frame = Frame::new(width, levels.foot - side.panels_top());
    let mut place = |panel: &Option<Panel>, top: Length| {
        if let Some(panel) = panel {
            let drawn = panel.draw(context, side.cell, levels.foot - top);
            frame.place(panel.left, top - side.panels_top(), drawn);
        }
    };
    place(&side.secret, levels.secret);
    place(&side.open, levels.open);
    frame.merged_figure()
}

/// The fold, and the line that the secrets stay above.
fn ruling(context: &Context, side: &Side, width: Length) -> Frame {
    let mut frame = Frame::new(width, below_margin(side.levels.foot));
    let mut rule = |level, id, stroke| {
        let line = line_with_note(context, id, width, stroke);
        frame.place(
            Length::ZERO,
            below_margin(level) - LINE_NOTE[context.print] / 2.0,
            line,
        );
    };
    if side.head == Head::Screen {
        rule(side.levels.head, "player-fold-up", style::FOLD_LINE);
    }
    if let Some(divide) = side.levels.divide {
        rule(divide, "player-secret-above", style::HAIRLINE);
    }
    frame
}

/// A line across the page, with a note in a gap in the middle.
fn line_with_note(context: &Context, id: &'static str, width: Length, stroke: Stroke) -> Frame {
    let room = Size::new(width * NOTE_SHARE[context.print], LINE_NOTE[context.print]);
    let note = context.label(id, style::NOTE, room, Align::Centre);
    let reach = (width - note.width) / 2.0 - mm(2.5);
    let at = |x| Point::new(x, LINE_NOTE[context.print] / 2.0);
    let from_left = Path::line(at(Length::ZERO), at(reach));
    let from_right = Path::line(at(width), at(width - reach));

    let mut frame = Frame::new(width, LINE_NOTE[context.print]);
    frame.draw(Path::from_iter([from_left, from_right]).stroked(stroke));
    frame.place_within(Point::default(), frame.size(), Align::Centre, note);
    frame
}
