//! A table in which the host sees which group mates would meet in the finals, and parts them.
//!
//! Each column is a match of the first round, with seed 1's first. The nearest seeds in the lower
//! half are then in the columns on either side.

use crate::kit::geometry::style;
use crate::kit::widgets::{Context, lines, page_parts, ruled_table};
use crate::typeset::layout::{Align, Face, Frame, Length, Path, Point, Role, Size, Style, mm, pt};

const ROWS: [&str; 3] = ["host-swaps-upper", "host-swaps-lower", "host-swaps-after"];
const ROW_HEIGHT: Length = mm(8.5);
const LABELS_WIDTH: Length = mm(28.0);
const UNDER_TITLE: Length = mm(1.0);
const SEED: Style = Style::new(Face::Italic, pt(7.5));
const SEED_HEIGHT: Length = mm(3.2);
const SEED_INSET: Length = mm(0.8);

pub fn table(context: &Context, finalists: usize) -> Frame {
    let mut frame = ruled_table::title(context, "host-swaps", Some("host-swaps-hint"));
    let width = page_parts::body(context).width;
    let mut rows = context.typesetter.frame(width, Length::ZERO);
    let upper_half = Vec::from_iter(1..=finalists / 2);
    let lower_half = Vec::from_iter(upper_half.iter().map(|seed| finalists + 1 - seed));
    for (label_id, seeds) in ROWS
        .into_iter()
        .zip([&upper_half, &lower_half, &lower_half])
    {
        let row = row(context, label_id, seeds, width);
        rows.append(Length::ZERO, Align::Start, row);
    }
    let outline = Path::rectangle(Point::default(), rows.size());
    rows.draw(outline.stroked(style::LINE));
    frame.append(UNDER_TITLE, Align::Start, rows);
    frame
}

fn row(context: &Context, label_id: &'static str, seeds: &[usize], width: Length) -> Frame {
    let mut frame = context.typesetter.frame(width, ROW_HEIGHT);
    frame.draw(lines::across(Length::ZERO, width).stroked(style::HAIRLINE));
    let room = Size::new(LABELS_WIDTH - style::CELL_PADDING * 2.0, ROW_HEIGHT);
    let label = context.label(label_id, style::SMALL, room, Align::Start);
    let corner = Point::new(style::CELL_PADDING, Length::ZERO);
    frame.place_within(corner, room, Align::Start, label);

    let box_width = (width - LABELS_WIDTH).split(seeds.len());
    let room = Size::new(box_width - SEED_INSET * 2.0, SEED_HEIGHT);
    for (column, &seed) in seeds.iter().enumerate() {
        let x = LABELS_WIDTH + box_width.times(column);
        // A frame is mirrored in right-to-left languages, and a bare line is not.
        let line = lines::down(Length::ZERO, Length::ZERO, ROW_HEIGHT).stroked(style::HAIRLINE);
        frame.place(x, Length::ZERO, Frame::default().with(line));
        let seed = [("seed", seed.into())];
        let label = context.label_with("finals-seed", &seed, SEED, room, Align::Start);
        frame.place(x + SEED_INSET, SEED_INSET / 2.0, label);
    }
    frame.tagged(Role::Paragraph)
}
