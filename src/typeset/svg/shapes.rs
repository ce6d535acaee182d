//! A shape as a `<path>`.

use std::fmt::Write;

use super::path_data::{PathData, Position};
use crate::typeset::layout::{Ink, Path, Point, Segment, Shape, Stroke};

pub fn write(out: &mut String, shape: &Shape, at: Point) {
    let mut data = PathData::default();
    trace(&mut data, &shape.path, at);
    if data.is_empty() {
        return;
    }
    _ = write!(out, r#"<path d="{data}""#);
    match shape.fill {
        Some(Ink::Black) => {}
        Some(Ink::White) => out.push_str(r##" fill="#fff""##),
        None => out.push_str(r#" fill="none""#),
    }
    if let Some(stroke) = shape.stroke {
        write_stroke(out, stroke);
    }
    out.push_str("/>");
}

fn trace(data: &mut PathData, path: &Path, at: Point) {
    let placed = |point: Point| Position::from(at + point);
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => data.move_to(placed(to)),
            Segment::Line(to) => data.line_to(placed(to)),
            Segment::Curve(points) => data.cubic(points.map(placed)),
            Segment::Close => data.close(),
            Segment::Block(corner, size) => trace(data, &Path::rectangle(corner, size), at),
        }
    }
}

fn write_stroke(out: &mut String, stroke: Stroke) {
    let width = stroke.width.to_hundredths();
    _ = write!(out, r##" stroke="#000" stroke-width="{width}""##);
    if let Some(length) = stroke.dash {
        _ = write!(out, r#" stroke-dasharray="{}""#, length.to_hundredths());
    }
    if stroke.round {
        out.push_str(r#" stroke-linecap="round" stroke-linejoin="round""#);
    }
}
