//! The two fleets on a player's sheet: where one's own ships lie, and the opponent's to tick off.

use super::extras::{self, BOX_RADIUS};
use crate::kit::geometry::extras::{
    Position, own_fleet_rows, ship_area, ship_lengths, their_fleet_rows,
};
use crate::kit::geometry::rows::Rows;
use crate::kit::geometry::style;
use crate::kit::widgets::Context;
use crate::typeset::layout::{Align, Frame, Length, Measure, Path, Point, Size, measure, mm};

/// The share of a ship's width that goes to its box, which holds two coordinates and a dash.
const BERTH_SHARE: f32 = 0.5;
const WIDEST_BERTH: Length = mm(34.0);
const DASH: Length = mm(1.6);
const TICK_BOX: Measure<Length> = measure(mm(3.8), mm(6.0));
/// The width for a ship's length in digits.
const NUMBER_WIDTH: Measure<Length> = measure(mm(3.6), mm(7.5));
const WIDEST_BEAM: Length = mm(5.0);
const LONGEST_SECTION: Length = mm(6.0);
/// Shorter sections would print as a smear, and are not drawn.
const SHORTEST_SECTION: Length = mm(1.4);

/// The player's own fleet, each ship with a box for its first and last square. The ships start at
/// `top`.
pub fn own(context: &Context, width: Length, top: Length, position: Position) -> Frame {
    let rows = own_fleet_rows(context.tournament.game, width, position, context.print);
    let area = ship_area(&rows);
    let size = Size::new((area.width * BERTH_SHARE).min(WIDEST_BERTH), area.height);
    let dash_start = Point::new((size.width - DASH) / 2.0, size.height / 2.0);
    let dash = Path::line(dash_start, dash_start + Point::new(DASH, Length::ZERO));
    let berth = Frame::new(size.width, size.height)
        .with(Path::rounded(Point::default(), size, BOX_RADIUS).stroked(style::LINE))
        .with(dash.stroked(style::HAIRLINE));

    let mut frame = extras::captioned(context, "player-own-fleet", &rows, width, top);
    place_ships(&mut frame, context, &rows, top, &berth);
    described(context, frame, "player-own-fleet-figure")
}

/// The opponent's fleet, each ship with a box to tick. The ships start at `top`.
pub fn theirs(context: &Context, width: Length, top: Length, position: Position) -> Frame {
    let rows = their_fleet_rows(context.tournament.game, width, position, context.print);
    let outline = Path::rectangle(
        Point::default(),
        Size::new(TICK_BOX[context.print], TICK_BOX[context.print]),
    );
    let tick_box = Frame::new(TICK_BOX[context.print], TICK_BOX[context.print])
        .with(outline.stroked(style::LINE));

    let mut frame = extras::captioned(context, "player-their-fleet", &rows, width, top);
    place_ships(&mut frame, context, &rows, top, &tick_box);
    described(context, frame, "player-their-fleet-figure")
}

fn described(context: &Context, frame: Frame, id: &str) -> Frame {
    let lengths = ship_lengths(&context.tournament.game).iter();
    let lengths: Vec<String> = lengths.map(usize::to_string).collect();
    let arguments = [("lengths", lengths.join(", ").into())];
    frame.figure(&context.locale.text(id, &arguments))
}

fn place_ships(frame: &mut Frame, context: &Context, rows: &Rows, top: Length, field: &Frame) {
    let lengths = ship_lengths(&context.tournament.game);
    let area = ship_area(rows);
    let number_x = field.width + mm(0.8);
    let hull_x = number_x + NUMBER_WIDTH[context.print] + mm(0.4);
    let section = (area.width - hull_x).split(lengths[0]).min(LONGEST_SECTION);
    let beam = (area.height * 0.76)
        .min(WIDEST_BEAM)
        .min(section.max(TICK_BOX[context.print]));
    for (index, &length) in lengths.iter().enumerate() {
        let corner = rows.corner(index);
        let at = |x| corner + Point::new(x, top);
        let number = context.number(length, style::SMALL);
        let number_area = Size::new(NUMBER_WIDTH[context.print], area.height);
        frame.place_within(at(Length::ZERO), area, Align::Start, field.clone());
        frame.place_within(at(number_x), number_area, Align::Centre, number);
        frame.place_within(at(hull_x), area, Align::Start, hull(length, section, beam));
    }
}

/// A ship from above, with a section for each of its squares.
fn hull(length: usize, section: Length, beam: Length) -> Frame {
    let width = section.times(length).max(SHORTEST_SECTION * 1.5);
    let bow = section.max(SHORTEST_SECTION).min(width * 0.6);
    let stern = (section * 0.35).min(mm(1.2));
    let at = |x, beams: f32| Point::new(x, beam * beams);
    let (shoulder, cheek, nose) = (width - bow, width - bow * 0.5, width - bow * 0.15);
    let mut path = Path::through([at(stern, 0.0), at(shoulder, 0.0)])
        .curve([at(cheek, 0.0), at(nose, 0.3), at(width, 0.5)])
        .curve([at(nose, 0.7), at(cheek, 1.0), at(shoulder, 1.0)])
        .line_to(at(stern, 1.0))
        .curve([at(-stern / 3.0, 1.0), at(-stern / 3.0, 0.0), at(stern, 0.0)])
        .closed();
    if SHORTEST_SECTION.fits(section) {
        let bulkhead = |index| {
            let x = section.times(index);
            Path::line(at(x, 0.0), at(x, 1.0))
        };
        path = (1..length).map(bulkhead).chain([path]).collect();
    }
    Frame::new(width, beam).with(path.stroked(style::LINE))
}
