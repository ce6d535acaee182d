//! The figure of how to hide the secrets: a flat sheet, an arrow, and the sheet as it is played on.

use super::Context;
use super::sketch::{Sketch, Units};
use crate::kit::geometry::arrangement::Cover;
use crate::kit::geometry::style;
use crate::typeset::layout::{Frame, Ink, Path, Size, Stroke, mm, pt};

// In the figure's own units.
const SHEET_WIDTH: f32 = 12.0;
const SHEET_HEIGHT: f32 = 17.0;
const WALL: f32 = 4.8;
const ROOM_WIDTH: f32 = 37.5;
const ROOM_HEIGHT: f32 = 18.0;
/// The left ends of the far and the near edge of what lies on the table, and how wide it is.
const FAR_CORNER: Units = (23.0, 7.5);
const NEAR_CORNER: Units = (17.5, 17.0);
const LYING_WIDTH: f32 = 14.0;
const STANDING_TOP: f32 = 1.2;

const CREASE_LINE: Stroke = Stroke {
    dash: Some(mm(0.7)),
    ..style::FOLD_LINE
};
const PEN: Stroke = Stroke::pen(pt(0.8));

/// The flat sheet comes first, whichever way the language is read.
pub fn in_reading_order(context: &Context, cover: Cover, room: Size) -> Frame {
    let figure = draw(cover, room);
    if context.typesetter.right_to_left {
        figure.with_shapes_mirrored()
    } else {
        figure
    }
}

fn draw(cover: Cover, room: Size) -> Frame {
    let unit = (room.height / ROOM_HEIGHT).min(room.width / ROOM_WIDTH);
    let sketch = Sketch {
        unit,
        headroom: 0.5,
    };
    let mut frame = Frame::new(unit * ROOM_WIDTH, unit * ROOM_HEIGHT);
    let head = match cover {
        Cover::Screen => WALL,
        Cover::Book => 1.5,
    };
    let flat = |(x, y): Units| (x * SHEET_WIDTH, head + y * (SHEET_HEIGHT - head));
    let sheet = sketch.rectangle((0.0, 0.0), SHEET_WIDTH, SHEET_HEIGHT);
    frame.draw(sheet.stroked(style::LINE));
    draw_grids(&mut frame, sketch, flat);

    let arrow = Path::from_iter([
        sketch.line(&[(14.0, 8.5), (18.5, 8.5)]),
        sketch.line(&[(17.2, 7.4), (18.5, 8.5), (17.2, 9.6)]),
    ]);
    frame.draw(arrow.stroked(PEN));

    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    frame.draw(sketch.polygon(&corners.map(lying)).stroked(style::LINE));
    draw_grids(&mut frame, sketch, lying);
    match cover {
        Cover::Screen => {
            let crease = sketch.line(&[(0.0, WALL), (SHEET_WIDTH, WALL)]);
            frame.draw(crease.stroked(CREASE_LINE));
            draw_wall(&mut frame, sketch);
        }
        Cover::Book => draw_book(&mut frame, sketch),
    }
    frame
}

/// Projects a point on the flat sheet, given as shares across it and towards the player, into the
/// perspective view.
fn lying((x, y): Units) -> Units {
    let ((far_x, far_y), (near_x, near_y)) = (FAR_CORNER, NEAR_CORNER);
    (
        far_x + (near_x - far_x) * y + LYING_WIDTH * x,
        far_y + (near_y - far_y) * y,
    )
}

/// Three own grids with a target each, and three search grids nearer the player.
fn draw_grids(frame: &mut Frame, sketch: Sketch, place: impl Fn(Units) -> Units) {
    const WIDTH: f32 = 0.24;
    const DEPTH: f32 = 0.3;
    let (mut lines, mut targets) = (Vec::new(), Vec::new());
    for left in [0.07, 0.38, 0.69] {
        let at = |top: f32, (x, y): Units| place((left + WIDTH * x, top + DEPTH * y));
        let (own, search) = (0.13, 0.57);
        for top in [own, search] {
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
            lines.push(sketch.polygon(&corners.map(|corner| at(top, corner))));
        }
        lines.push(sketch.line(&[at(search, (0.5, 0.0)), at(search, (0.5, 1.0))]));
        lines.push(sketch.line(&[at(search, (0.0, 0.5)), at(search, (1.0, 0.5))]));
        let centre = sketch.at(at(own, (0.5, 0.5)));
        targets.push(Path::circle(centre, sketch.unit * 0.6));
    }
    frame.draw(Path::from_iter(lines).stroked(style::HAIRLINE));
    frame.draw(Path::from_iter(targets).filled(Ink::Black));
}

/// The wall, with an arrow that shows how it is folded up.
fn draw_wall(frame: &mut Frame, sketch: Sketch) {
    let (left, foot) = FAR_CORNER;
    let wall = sketch.rectangle((left, STANDING_TOP), LYING_WIDTH, foot - STANDING_TOP);
    frame.draw(wall.opaque(Stroke::pen(pt(1.1))));
    let middle = left + LYING_WIDTH / 2.0;
    let (tip, tail) = (STANDING_TOP + 1.3, foot - 1.2);
    let barb = |side: f32| (middle + side * 1.2, tip + 1.3);
    let arrow = Path::from_iter([
        sketch.line(&[(middle, tail), (middle, tip)]),
        sketch.line(&[barb(-1.0), (middle, tip), barb(1.0)]),
    ]);
    frame.draw(arrow.stroked(PEN));
}

/// An open book that stands on the table.
fn draw_book(frame: &mut Frame, sketch: Sketch) {
    let (left, foot) = FAR_CORNER;
    let spine = left + LYING_WIDTH / 2.0;
    for edge in [left, left + LYING_WIDTH] {
        let at = |out: f32, down: f32| (spine + (edge - spine) * out, out + (foot - 1.0) * down);
        let leaf = sketch.polygon(&[at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0)]);
        frame.draw(leaf.opaque(Stroke::pen(pt(1.1))));
        let text = [0.28, 0.5, 0.72].map(|down| sketch.line(&[at(0.2, down), at(0.8, down)]));
        frame.draw(Path::from_iter(text).stroked(style::HAIRLINE));
    }
}
