//! The rule sheet's figure of the fleet: each ship as a hull, with a square for each of its cells.

use crate::game::Fleet;
use crate::kit::geometry::style;
use crate::typeset::layout::{Frame, Ink, Length, Path, Point, Size, mm};

const LARGEST_CELL: Length = mm(4.6);
const SMALLEST_CELL: Length = mm(2.0);
const CELL_STEP: Length = mm(0.2);
/// The share of the width that the fleet tries first, which leaves room for a caption.
const BESIDE_CAPTION: f32 = 0.48;
/// The gaps and the length of the bow, in cells.
const BETWEEN_SHIPS: f32 = 0.5;
const BETWEEN_ROWS: f32 = 0.35;
const BOW: f32 = 0.55;

pub fn draw(fleet: Fleet, room: Size) -> Frame {
    for width in [room.width * BESIDE_CAPTION, room.width] {
        for cell in LARGEST_CELL.down_to(SMALLEST_CELL, CELL_STEP) {
            let figure = in_rows(fleet, cell, width);
            if figure.width.fits(width) && figure.height.fits(room.height) {
                return figure;
            }
        }
    }
    let cell = SMALLEST_CELL.min(room.width.split(fleet.longest() + 1));
    in_rows(fleet, cell, room.width)
}

fn in_rows(fleet: Fleet, cell: Length, width: Length) -> Frame {
    let mut frame = Frame::default();
    let mut stern = Point::default();
    for &length in fleet.lengths() {
        let ship_width = cell.times(length) + cell * BOW;
        if stern.x > Length::ZERO && !(stern.x + ship_width).fits(width) {
            stern = Point::new(Length::ZERO, stern.y + cell + cell * BETWEEN_ROWS);
        }
        draw_ship(&mut frame, stern, length, cell);
        frame.width = frame.width.max(stern.x + ship_width);
        frame.height = stern.y + cell;
        stern.x += ship_width + cell * BETWEEN_SHIPS;
    }
    frame
}

fn draw_ship(frame: &mut Frame, stern: Point, length: usize, cell: Length) {
    let at = |along: f32, down: f32| Point::new(stern.x + cell * along, stern.y + cell * down);
    let end = length as f32;
    let bulkheads =
        (1..length).map(|index| Path::line(at(index as f32, 0.0), at(index as f32, 1.0)));
    let hull = Path::polygon([
        at(0.0, 0.0),
        at(end, 0.0),
        at(end + BOW, 0.5),
        at(end, 1.0),
        at(0.0, 1.0),
    ]);
    // Solid, so that nobody counts it as one more square.
    let bow = Path::polygon([at(end, 0.0), at(end + BOW, 0.5), at(end, 1.0)]);
    frame.draw(bow.filled(Ink::Black));
    if length > 1 {
        frame.draw(Path::from_iter(bulkheads).stroked(style::HAIRLINE));
    }
    frame.draw(hull.stroked(style::LINE));
}
