//! Shapes to path operations.

use super::Painter;
use crate::typeset::layout::{Ink, Length, Point, Segment, Shape};

impl Painter<'_, '_> {
    pub(super) fn shape(&mut self, shape: &Shape, at: Point) {
        if shape.path.0.is_empty() {
            return;
        }
        self.end_text();
        if let Some(stroke) = shape.stroke {
            self.set_line_width(stroke.width);
        }
        let dash = shape.stroke.and_then(|stroke| stroke.dash);
        let is_round = shape.stroke.is_some_and(|stroke| stroke.round);
        let is_white = shape.fill == Some(Ink::White);
        if dash.is_none() && !is_round && !is_white {
            self.path(shape, at);
            return;
        }
        // What differs from solid lines, sharp corners and black ink is undone afterwards.
        self.content.operator("q");
        if let Some(length) = dash {
            let pattern = self.content.word("[").length(length.to_hundredths());
            pattern.operator("]0 d");
        }
        if is_round {
            self.content.operator("1 J 1 j");
        }
        if is_white {
            self.set_fill(Ink::White);
        }
        self.path(shape, at);
        self.content.operator("Q");
    }

    fn set_line_width(&mut self, width: Length) {
        if self.line_width != Some(width) {
            self.content.length(width.to_hundredths()).operator("w");
            self.line_width = Some(width);
        }
    }

    fn path(&mut self, shape: &Shape, at: Point) {
        let segments = &shape.path.0;
        let is_block = |segment: &Segment| matches!(segment, Segment::Block(..));
        if shape.fill.is_some() || segments.iter().all(is_block) {
            self.segments(segments, at);
            let is_stroked = shape.fill.is_some() && shape.stroke.is_some();
            self.content.operator(if is_stroked { "b" } else { "f" });
            return;
        }
        // Readers fit a lone line or box to their pixels, which keeps ruling sharp.
        for line in segments.chunk_by(|_, next| !matches!(next, Segment::Move(_))) {
            self.segments(line, at);
            self.content.operator("S");
        }
    }

    fn segments(&mut self, segments: &[Segment], at: Point) {
        for segment in segments {
            match *segment {
                Segment::Move(to) => self.through(&[to], at, "m"),
                Segment::Line(to) => self.through(&[to], at, "l"),
                Segment::Curve(points) => self.through(&points, at, "c"),
                Segment::Close => self.content.operator("h"),
                Segment::Block(corner, size) => {
                    // Measured between rounded corners, so that neighbours meet exactly.
                    let from = self.position(at + corner);
                    let to = self.position(at + corner + Point::new(size.width, size.height));
                    let block = self.content.point(from).length(to.x - from.x);
                    block.length(to.y - from.y).operator("re");
                }
            }
        }
    }

    fn through(&mut self, points: &[Point], at: Point, operator: &str) {
        for &point in points {
            let position = self.position(at + point);
            self.content.point(position);
        }
        self.content.operator(operator);
    }
}
