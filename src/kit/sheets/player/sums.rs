//! The boxes in which a player adds up their sheet, for the host to copy.

use super::header;
use crate::kit::geometry::style;
use crate::kit::sheets::totals::SUMS;
use crate::kit::widgets::Context;
use crate::typeset::layout::{Align, Frame, Length, Measure, Path, Point, Size, measure, mm};

const BOX_WIDTH: Measure<Length> = measure(mm(15.5), mm(26.0));
const LABEL_HEIGHT: Measure<Length> = measure(mm(3.8), mm(7.0));
const PADDING: Length = mm(0.6);
/// The room for the word before the boxes. Large print leaves that room to the name.
const TITLE_WIDTH: Measure<Length> = measure(mm(14.0), Length::ZERO);

#[derive(PartialEq, Eq, Hash)]
struct FrameKey;

pub fn boxes(context: &Context) -> Frame {
    context.once(FrameKey, || {
        let print = context.print;
        let size = Size::new(BOX_WIDTH[print], header::HEIGHT[print]);
        let width = TITLE_WIDTH[print] + size.width.times(SUMS.len());
        let mut frame = context.typesetter.frame(width, size.height);
        if TITLE_WIDTH[print] > Length::ZERO {
            let room = Size::new(TITLE_WIDTH[print] - style::WORD_GAP, size.height);
            let title = context.label("standings-total", style::LABEL, room, Align::End);
            frame.place_within(Point::default(), room, Align::End, title);
        }
        for (index, id) in SUMS.into_iter().enumerate() {
            let x = TITLE_WIDTH[print] + size.width.times(index);
            frame.place(x, Length::ZERO, labelled_box(context, id, size));
        }
        let labels = SUMS.map(|id| context.locale.word(id)).join(", ");
        let description = format!("{}: {labels}", context.locale.word("standings-total"));
        frame.stamp().figure(&description)
    })
}

fn labelled_box(context: &Context, id: &'static str, size: Size) -> Frame {
    let outline = Path::rectangle(Point::default(), size).stroked(style::LINE);
    let mut frame = Frame::new(size.width, size.height).with(outline);
    let room = Size::new(size.width - PADDING * 2.0, LABEL_HEIGHT[context.print]);
    let label = context.label(id, style::COLUMN_HEADING, room, Align::Centre);
    frame.place_within(
        Point::new(PADDING, Length::ZERO),
        room,
        Align::Centre,
        label,
    );
    frame
}
