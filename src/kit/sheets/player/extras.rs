//! Draws what goes with a grid on a player's sheet: the tally of shots, the coordinate boxes and
//! the score.

use crate::kit::geometry::extras::{
    MANY_SHOTS, Position, SCORE_ROW, SCORE_STRIP, ScoreLines, box_rows, is_strip, tally_rows,
};
use crate::kit::geometry::rows::Rows;
use crate::kit::geometry::style;
use crate::kit::widgets::Context;
use crate::kit::widgets::lines::writing_line;
use crate::typeset::layout::{Align, Frame, Length, Measure, Path, Point, Size, measure, mm};

pub const BOX_RADIUS: Length = mm(1.0);

const TALLEST_SCORE_ROW: Length = mm(11.0);
/// In a narrower column, the score's type is smaller.
const ROOMY_COLUMN: Length = mm(48.0);
/// Beyond this, the lines only look stretched.
const WIDEST_SCORE: Length = mm(130.0);
const LONGEST_SCORE_LINE: Measure<Length> = measure(mm(22.0), mm(16.0));
const STRIP_GAP: Length = mm(3.0);
const STRIP_LABEL: Length = mm(3.8);
/// How many times taller than a grid's caption that of an extra may be.
const CAPTION_LINES: Measure<f32> = measure(1.7, 2.0);

/// A numbered ring for each shot, and then a dotted one for each extra shot.
pub fn tally(context: &Context, extra_shots: usize, width: Length) -> Frame {
    let shots = context.tournament.game.shots;
    let rows = tally_rows(shots + extra_shots, width, context.print);
    let height = rows.pitch.height - rows.gap;
    let (ring_width, radius) = if rows.count > MANY_SHOTS {
        (rows.pitch.width - rows.gap / 2.0, height * 0.3)
    } else {
        (height, height * 0.5)
    };
    let ring = Size::new(ring_width, height);
    let inset = Point::new((rows.pitch.width - ring.width) / 2.0, rows.gap / 2.0);
    let corner = |index| rows.corner(index) + inset;

    let mut frame = Frame::new(rows.pitch.width.times(rows.per_row), rows.height());
    let ring_at = |index| Path::rounded(corner(index), ring, radius);
    frame.draw(Path::from_iter((0..shots).map(ring_at)).stroked(style::HAIRLINE));
    if extra_shots > 0 {
        frame.draw(Path::from_iter((shots..rows.count).map(ring_at)).stroked(style::DOTTED_LINE));
    }
    let style = style::TALLY_NUMBER.sized(style::TALLY_NUMBER.size.min(height * 0.66));
    for index in 0..rows.count {
        let number = context.number(index + 1, style);
        frame.place_within(corner(index), ring, Align::Centre, number);
    }
    let description = if extra_shots > 0 {
        let arguments = [("count", extra_shots.into())];
        context.locale.text("player-tally-extra-figure", &arguments)
    } else {
        context.locale.word("player-tally-figure")
    };
    frame.figure(&description)
}

/// A frame with a caption at its top, and room for `rows` from `top`.
pub fn captioned(
    context: &Context,
    id: &'static str,
    rows: &Rows,
    width: Length,
    top: Length,
) -> Frame {
    let height = top + rows.height() - rows.gap;
    let mut frame = context.typesetter.frame(width, height);
    let room = Size::new(
        width,
        top.min(style::CAPTION_HEIGHT[context.print] * CAPTION_LINES[context.print]),
    );
    let caption = context.label(id, style::LABEL, room, Align::Start);
    let caption_top =
        (style::CAPTION_HEIGHT[context.print] - caption.height).max(Length::ZERO) / 2.0;
    frame.place(Length::ZERO, caption_top, caption);
    frame
}

/// The coordinate boxes, starting at `top`, with their caption above.
pub fn boxes(context: &Context, count: usize, width: Length, top: Length) -> Frame {
    let rows = box_rows(context.tournament.game, count, width, context.print);
    let mut frame = captioned(context, "player-coordinates", &rows, width, top);
    let size = Size::new(rows.pitch.width - rows.gap, rows.pitch.height - rows.gap);
    let outline = Path::rounded(Point::default(), size, BOX_RADIUS).stroked(style::LINE);
    let one_box = Frame::new(size.width, size.height).with(outline);
    for index in 0..count {
        let corner = rows.corner(index);
        frame.place(corner.x, top + corner.y, one_box.clone());
    }
    frame.figure(&context.locale.word("player-coordinates-figure"))
}

pub fn score(context: &Context, lines: ScoreLines, room: Size, position: Position) -> Frame {
    let mut lines = lines.to_vec();
    lines.retain(|id| !context.is_removed(id));
    if lines.is_empty() {
        return Frame::default();
    }
    let width = room.width.min(WIDEST_SCORE);
    let frame = if is_strip(room.width, position, context.print) {
        score_strip(context, &lines, width)
    } else {
        score_rows(context, &lines, Size::new(width, room.height))
    };
    let labels: Vec<String> = lines.iter().map(|id| context.locale.word(id)).collect();
    frame.figure(&labels.join(", "))
}

/// A label and a line on each row. The rows spread out to fill `room`, up to a point.
fn score_rows(context: &Context, lines: &[&'static str], room: Size) -> Frame {
    let row = room.height.split(lines.len()).min(TALLEST_SCORE_ROW);
    let (style, share) = if room.width < ROOMY_COLUMN {
        (style::SMALL, 0.24)
    } else {
        (style::GUIDE, 0.3)
    };
    let line = (room.width * share).min(LONGEST_SCORE_LINE[context.print]);
    let label_room = Size::new(
        room.width - line - mm(1.0),
        SCORE_ROW[context.print] - mm(0.6),
    );
    let mut frame = context.typesetter.frame(room.width, row.times(lines.len()));
    for (index, id) in lines.iter().enumerate() {
        let label = context.label(id, style, label_room, Align::Start);
        let label_top = row.times(index + 1) - label.height + mm(0.8);
        frame.place(Length::ZERO, label_top, label);
        frame.place(room.width - line, row.times(index), writing_line(line, row));
    }
    frame
}

/// Lines side by side, with their labels under them.
fn score_strip(context: &Context, lines: &[&'static str], width: Length) -> Frame {
    let line = (width + STRIP_GAP).split(lines.len()) - STRIP_GAP;
    let line_y = SCORE_STRIP - STRIP_LABEL;
    let label_room = Size::new(line + mm(1.0), STRIP_LABEL + mm(1.8));
    let mut frame = context.typesetter.frame(width, SCORE_STRIP);
    for (index, id) in lines.iter().enumerate() {
        let x = (line + STRIP_GAP).times(index);
        frame.place(x, Length::ZERO, writing_line(line, line_y));
        let label = context.label(id, style::SMALL, label_room, Align::Start);
        frame.place(x, line_y + mm(0.4), label);
    }
    frame
}
