//! Shapes to printpdf's lines and polygons.

use printpdf::{
    Line, LineCapStyle, LineDashPattern, LineJoinStyle, LinePoint, Op, PaintMode, Polygon,
    PolygonRing, WindingOrder,
};

use super::{Painter, rounded};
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
        self.ops.push(Op::SaveGraphicsState);
        if let Some(length) = dash {
            let dash = LineDashPattern::new(0.0, &[rounded(length).0]);
            self.ops.push(Op::SetLineDashPattern { dash });
        }
        if is_round {
            let (cap, join) = (LineCapStyle::Round, LineJoinStyle::Round);
            self.ops.push(Op::SetLineCapStyle { cap });
            self.ops.push(Op::SetLineJoinStyle { join });
        }
        if is_white {
            self.set_fill(Ink::White);
        }
        self.path(shape, at);
        self.ops.push(Op::RestoreGraphicsState);
    }

    fn set_line_width(&mut self, width: Length) {
        if self.line_width != Some(width) {
            self.ops
                .push(Op::SetOutlineThickness { pt: rounded(width) });
            self.line_width = Some(width);
        }
    }

    fn path(&mut self, shape: &Shape, at: Point) {
        let continues =
            |_: &Segment, next: &Segment| !matches!(next, Segment::Move(_) | Segment::Block(..));
        let subpaths = shape.path.0.chunk_by(continues);
        if shape.fill.is_none() {
            // Readers fit a lone line or box to their pixels, which keeps ruling sharp.
            for subpath in subpaths {
                let line = Line {
                    points: self.points(subpath, at),
                    is_closed: matches!(subpath.last(), Some(Segment::Close)),
                };
                self.ops.push(Op::DrawLine { line });
            }
            return;
        }
        let ring = |subpath| PolygonRing {
            points: self.points(subpath, at),
        };
        let polygon = Polygon {
            rings: subpaths.map(ring).collect(),
            mode: match shape.stroke {
                Some(_) => PaintMode::FillStroke,
                None => PaintMode::Fill,
            },
            winding_order: WindingOrder::NonZero,
        };
        self.ops.push(Op::DrawPolygon { polygon });
    }

    fn points(&self, subpath: &[Segment], at: Point) -> Vec<LinePoint> {
        let point = |offset: Point, is_control: bool| LinePoint {
            p: self.position(at + offset),
            bezier: is_control,
        };
        let mut points = Vec::with_capacity(subpath.len());
        for segment in subpath {
            match *segment {
                Segment::Move(to) | Segment::Line(to) => points.push(point(to, false)),
                Segment::Curve([first, second, to]) => {
                    points.extend([point(first, true), point(second, true), point(to, false)]);
                }
                Segment::Close => {}
                // Not printpdf's rectangle, which is filled by itself and so could leave a hairline
                // towards its neighbour.
                Segment::Block(corner, size) => {
                    let (zero, width, height) = (Length::ZERO, size.width, size.height);
                    for (x, y) in [(zero, zero), (width, zero), (width, height), (zero, height)] {
                        points.push(point(corner + Point::new(x, y), false));
                    }
                }
            }
        }
        points
    }
}
