//! A table in which the host sees which group mates would meet in the finals, and parts them.
//!
//! Each column is a match of the first round, with seed 1's first. The nearest seeds in the lower
//! half are then in the columns on either side.

use crate::kit::geometry::style;
use crate::kit::widgets::{Context, lines, page_parts, ruled_table};
use crate::typeset::layout::{
    Align, Face, Frame, Length, Measure, Path, Point, Role, Size, Style, measure, mm, pt,
};

const ROWS: [&str; 3] = ["host-swaps-upper", "host-swaps-lower", "host-swaps-after"];
const ROW_HEIGHT: Measure<Length> = measure(mm(8.5), mm(22.0));
const LABELS_WIDTH: Measure<Length> = measure(mm(28.0), mm(48.0));
const UNDER_TITLE: Length = mm(1.0);
const SEED: Style = Style::new(Face::Italic, pt(7.5));
const SEED_HEIGHT: Measure<Length> = measure(mm(3.2), mm(14.0));
const SEED_INSET: Length = mm(0.8);
/// More matches than this continue in a band below.
const MOST_COLUMNS: Measure<usize> = measure(8, 4);

pub fn table(context: &Context, finalists: usize) -> Frame {
    let mut frame = ruled_table::title(context, "host-swaps", Some("host-swaps-hint"));
    let width = page_parts::body(context).width;
    let upper_half = Vec::from_iter(1..=finalists / 2);
    let lower_half = Vec::from_iter(upper_half.iter().map(|seed| finalists + 1 - seed));
    let most = MOST_COLUMNS[context.print];
    for (upper, lower) in upper_half.chunks(most).zip(lower_half.chunks(most)) {
        let mut rows = context.typesetter.frame(width, Length::ZERO);
        for (label_id, seeds) in ROWS.into_iter().zip([upper, lower, lower]) {
            let row = row(context, label_id, seeds, width);
            rows.append(Length::ZERO, Align::Start, row);
        }
        let outline = Path::rectangle(Point::default(), rows.size());
        rows.draw(outline.stroked(style::LINE));
        frame.append(UNDER_TITLE, Align::Start, rows);
    }
    frame
}

fn row(context: &Context, label_id: &'static str, seeds: &[usize], width: Length) -> Frame {
    let mut frame = context.typesetter.frame(width, ROW_HEIGHT[context.print]);
    frame.draw(lines::across(Length::ZERO, width).stroked(style::HAIRLINE));
    let room = Size::new(
        LABELS_WIDTH[context.print] - style::CELL_PADDING * 2.0,
        ROW_HEIGHT[context.print],
    );
    let label = context.label(label_id, style::SMALL, room, Align::Start);
    let corner = Point::new(style::CELL_PADDING, Length::ZERO);
    frame.place_within(corner, room, Align::Start, label);

    let box_width = (width - LABELS_WIDTH[context.print]).split(seeds.len());
    let room = Size::new(box_width - SEED_INSET * 2.0, SEED_HEIGHT[context.print]);
    for (column, &seed) in seeds.iter().enumerate() {
        let x = LABELS_WIDTH[context.print] + box_width.times(column);
        // A frame is mirrored in right-to-left languages, and a bare line is not.
        let line = lines::down(Length::ZERO, Length::ZERO, ROW_HEIGHT[context.print])
            .stroked(style::HAIRLINE);
        frame.place(x, Length::ZERO, Frame::default().with(line));
        let seed = [("seed", seed.into())];
        let label = context.label_with("finals-seed", &seed, SEED, room, Align::Start);
        frame.place(x + SEED_INSET, SEED_INSET / 2.0, label);
    }
    frame.tagged(Role::Paragraph)
}
