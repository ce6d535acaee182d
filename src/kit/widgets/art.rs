//! The drawings: a steamer, waves, flags and a life ring.

use super::sketch::{Sketch, Units};
use crate::typeset::layout::{Frame, Ink, Length, Path, Point, Shape, Size, Stroke, mm, pt};

/// The steamer's size in sketch units, down to the waterline.
const SHIP_WIDTH: f32 = 46.0;
const SHIP_HEIGHT: f32 = 23.0;
/// The tops of its masts.
const FORE_TOP: Units = (10.2, 1.0);
const AFT_TOP: Units = (39.6, 4.2);
/// The depth of a wave, in wavelengths.
const WAVE_DEPTH: f32 = 0.36;
const BUNTING_FLAGS: usize = 13;
const BUNTING_FLAG_WIDTH: Length = mm(9.0);
const BUNTING_PEN: Stroke = Stroke::pen(pt(0.8));
const LIFE_RING_PEN: Stroke = Stroke::pen(pt(1.2));

/// A black flag with `field` free for a letter.
pub fn swallowtail(field: Size) -> Frame {
    let width = field.width + field.height * 0.3;
    let height = field.height;
    let outline = Path::polygon([
        Point::default(),
        Point::new(width, Length::ZERO),
        Point::new(field.width + height * 0.04, height / 2.0),
        Point::new(width, height),
        Point::new(Length::ZERO, height),
    ]);
    Frame::new(width, height).with(outline.filled(Ink::Black))
}

/// The steamer. The frame ends at the waterline, and the hull reaches below it for waves to cover.
pub fn ship(width: Length) -> Frame {
    let unit = width / SHIP_WIDTH;
    let sketch = Sketch {
        unit,
        headroom: 0.0,
    };
    let pen = Stroke::pen((unit * 0.3).min(pt(1.2)));
    let mut frame = Frame::new(width, unit * SHIP_HEIGHT);
    draw_rigging(&mut frame, sketch, pen);
    draw_funnels(&mut frame, sketch, pen);
    draw_cabins(&mut frame, sketch, pen);
    draw_hull(&mut frame, sketch);
    frame
}

/// A point on the rope between the masts, from 0 at the fore mast to 1 at the aft mast.
fn between_masts(along: f32) -> Units {
    let x = FORE_TOP.0 + (AFT_TOP.0 - FORE_TOP.0) * along;
    let y = 2.4 + 2.4 * along + 3.2 * along * (1.0 - along);
    (x, y)
}

fn draw_rigging(frame: &mut Frame, sketch: Sketch, pen: Stroke) {
    let sagging = (0..=12).map(|step| sketch.at(between_masts(step as f32 / 12.0)));
    let ropes = Path::from_iter([
        sketch.line(&[(1.2, 15.2), (10.1, 2.4)]),
        sketch.line(&[(39.55, 4.8), (44.8, 16.2)]),
        Path::through(sagging),
    ]);
    frame.draw(ropes.stroked(Stroke::pen(pt(0.5))));

    let mut pennants = Vec::new();
    for index in 0..10 {
        let along = 0.06 + index as f32 * 0.093;
        let (from, to) = (between_masts(along), between_masts(along + 0.05));
        let tip = ((from.0 + to.0) / 2.0, from.1 + 1.9);
        pennants.push(sketch.polygon(&[from, to, tip]));
    }
    pennants.push(sketch.polygon(&[(10.25, 0.2), (14.0, 0.7), (10.15, 1.9)]));
    frame.draw(Path::from_iter(pennants).filled(Ink::Black));

    let fore_mast = sketch.line(&[(9.2, 17.0), (10.25, 0.3)]);
    let aft_mast = sketch.line(&[(38.8, 17.0), AFT_TOP]);
    frame.draw(Path::from_iter([fore_mast, aft_mast]).stroked(pen));
}

fn draw_funnels(frame: &mut Frame, sketch: Sketch, pen: Stroke) {
    for x in [22.6, 28.2] {
        let (top_fore, top_aft) = ((x + 0.9, 7.6), (x + 4.2, 7.8));
        let funnel = sketch.polygon(&[(x, 13.5), top_fore, top_aft, (x + 3.3, 13.5)]);
        let band = sketch.polygon(&[(x + 0.65, 9.3), top_fore, top_aft, (x + 3.95, 9.5)]);
        frame.draw(funnel.opaque(pen));
        frame.draw(band.filled(Ink::Black));
    }
}

fn draw_cabins(frame: &mut Frame, sketch: Sketch, pen: Stroke) {
    let bridge = sketch.polygon(&[(14.6, 13.5), (14.2, 10.2), (20.4, 10.2), (20.4, 13.5)]);
    let saloon = sketch.polygon(&[(12.4, 18.0), (12.8, 13.3), (35.0, 13.3), (35.8, 18.0)]);
    frame.draw(bridge.opaque(pen));
    frame.draw(saloon.opaque(pen));

    let mut windows = Vec::new();
    for index in 0..3 {
        windows.push(sketch.rectangle((15.3 + index as f32 * 1.6, 11.1), 1.0, 1.1));
    }
    for index in 0..9 {
        windows.push(sketch.rectangle((14.4 + index as f32 * 2.25, 14.4), 1.1, 1.2));
    }
    frame.draw(Path::from_iter(windows).filled(Ink::Black));
}

fn draw_hull(frame: &mut Frame, sketch: Sketch) {
    let at = |point| sketch.at(point);
    let hull = Path::through([at((0.4, 14.8))])
        .curve([(12.0, 17.6), (32.0, 17.6), (45.6, 16.0)].map(at))
        .curve([(45.6, 19.5), (44.0, 21.0), (42.4, 25.0)].map(at))
        .line_to(at((5.6, 25.0)))
        .curve([(4.6, 21.0), (3.0, 17.6), (0.4, 14.8)].map(at));
    frame.draw(hull.closed().filled(Ink::Black));

    let radius = sketch.unit * 0.62;
    let portholes = (0..9).map(|index| Path::circle(at((9.0 + index as f32 * 3.8, 19.7)), radius));
    frame.draw(Path::from_iter(portholes).filled(Ink::White));
}

#[derive(Clone, Copy, PartialEq)]
pub enum WaveStart {
    Crest,
    Trough,
}

/// A row of waves with its crests at the top. It hides what lies up to `cover` below them.
pub fn waves(width: Length, wavelength: Length, cover: Length, start: WaveStart) -> Frame {
    let count = width.holds(wavelength).max(1);
    let step = width.split(count);
    let depth = step * WAVE_DEPTH * 0.75;
    let at = |waves: f32, depths: f32| Point::new(step * waves, depth * depths);

    let mut is_falling = start == WaveStart::Crest;
    let mut line = Path::through([at(0.0, if is_falling { 0.0 } else { 1.0 })]);
    for half_wave in 0..2 * count {
        let from = half_wave as f32 / 2.0;
        let curve = if is_falling {
            [(0.1, 0.6), (0.28, 1.0), (0.5, 1.0)]
        } else {
            [(0.22, 1.0), (0.4, 0.6), (0.5, 0.0)]
        };
        line = line.curve(curve.map(|(waves, depths)| at(from + waves, depths)));
        is_falling = !is_falling;
    }

    let mut frame = Frame::new(width, depth);
    if cover > Length::ZERO {
        let water = line
            .clone()
            .line_to(Point::new(width, cover))
            .line_to(Point::new(Length::ZERO, cover));
        frame.draw(water.closed().filled(Ink::White));
    }
    frame.with(line.stroked(Stroke::pen(pt(1.0))))
}

/// A line of signal flags that sags by `sag`.
pub fn bunting(width: Length, sag: Length) -> Frame {
    let on_line = |along: f32| Point::new(width * along, sag * (4.0 * along * (1.0 - along)));
    let line = Path::through((0..=52).map(|step| on_line(step as f32 / 52.0)));
    let mut frame = Frame::new(width, sag + BUNTING_FLAG_WIDTH * 1.3);
    frame.draw(line.stroked(BUNTING_PEN));

    let half_flag = 0.5 * (BUNTING_FLAG_WIDTH / width);
    for index in 0..BUNTING_FLAGS {
        let middle = (index as f32 + 0.75) / (BUNTING_FLAGS as f32 + 0.5);
        let flag = HangingFlag {
            from: on_line(middle - half_flag),
            to: on_line(middle + half_flag),
        };
        for shape in flag.shapes(index.abs_diff(BUNTING_FLAGS / 2)) {
            frame.draw(shape);
        }
    }
    frame
}

/// A flag that hangs square to the line between two points. Its unit is its own width.
struct HangingFlag {
    from: Point,
    to: Point,
}

impl HangingFlag {
    /// Its pattern and its outline. Flags that are equally far from the middle look the same.
    fn shapes(&self, flags_from_middle: usize) -> [Shape; 2] {
        let pattern = match flags_from_middle {
            0 => Path::from_iter([
                self.patch((0.0, 0.0), (0.5, 0.55)),
                self.patch((0.5, 0.55), (1.0, 1.1)),
            ]),
            1 | 5 => self.polygon(&[(0.0, 0.0), (1.0, 0.0), (0.81, 0.5), (0.19, 0.5)]),
            2 => Path::from_iter([
                self.patch((0.39, 0.0), (0.61, 1.1)),
                self.patch((0.0, 0.44), (1.0, 0.66)),
            ]),
            3 => Path::circle(self.at((0.5, 0.38)), BUNTING_FLAG_WIDTH * 0.18),
            4 => self.polygon(&[(0.5, 0.0), (1.0, 0.55), (0.5, 1.1), (0.0, 0.55)]),
            _ => self.patch((0.28, 0.31), (0.72, 0.79)),
        };
        let is_pennant = flags_from_middle % 2 == 1;
        let outline = if is_pennant {
            self.polygon(&[(0.0, 0.0), (1.0, 0.0), (0.5, 1.3)])
        } else {
            self.patch((0.0, 0.0), (1.0, 1.1))
        };
        [pattern.filled(Ink::Black), outline.stroked(BUNTING_PEN)]
    }

    fn at(&self, (x, y): Units) -> Point {
        let across = Point::new(self.to.x - self.from.x, self.to.y - self.from.y);
        self.from + Point::new(across.x * x - across.y * y, across.y * x + across.x * y)
    }

    fn polygon(&self, corners: &[Units]) -> Path {
        Path::polygon(corners.iter().map(|&corner| self.at(corner)))
    }

    fn patch(&self, (left, top): Units, (right, foot): Units) -> Path {
        self.polygon(&[(left, top), (right, top), (right, foot), (left, foot)])
    }
}

/// A life ring, whose hole is 0.56 of its width.
pub fn life_ring(width: Length) -> Frame {
    let centre = Point::new(width / 2.0, width / 2.0);
    let (outer, inner) = (width * 0.44, width * 0.28);
    let at = |degrees: f32, radius: Length| {
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        centre + Point::new(radius * cos, radius * sin)
    };
    let mut ropes = Vec::new();
    let mut bands = Vec::new();
    for degrees in [45.0, 135.0, 225.0, 315.0] {
        let rope = Path::through([at(degrees + 8.0, outer)]).curve([
            at(degrees + 26.0, outer * 1.27),
            at(degrees + 64.0, outer * 1.27),
            at(degrees + 82.0, outer),
        ]);
        let band = Path::default()
            .arc(centre, outer * 1.02, degrees - 13.0, degrees + 13.0)
            .arc(centre, inner * 0.97, degrees + 13.0, degrees - 13.0);
        ropes.push(rope);
        bands.push(band.closed());
    }
    let edges = [Path::circle(centre, outer), Path::circle(centre, inner)];
    Frame::new(width, width)
        .with(Path::from_iter(ropes).stroked(LIFE_RING_PEN))
        .with(Path::from_iter(edges).stroked(LIFE_RING_PEN))
        .with(Path::from_iter(bands).filled(Ink::Black))
}
