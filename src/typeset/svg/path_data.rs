//! A path's `d` attribute, kept short by using relative commands and whole numbers.

use std::fmt::{self, Display, Write};

use crate::typeset::layout::Point;

/// In whole units, with y growing downwards.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

impl From<Point> for Position {
    fn from(point: Point) -> Self {
        Self {
            x: point.x.to_hundredths(),
            y: point.y.to_hundredths(),
        }
    }
}

/// Positions are rounded before they are made relative, so that rounding errors do not add up.
#[derive(Default)]
pub struct PathData {
    text: String,
    pen: Position,
    subpath_start: Position,
}

impl PathData {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn move_to(&mut self, to: Position) {
        self.through('m', &[to]);
        self.subpath_start = to;
    }

    pub fn line_to(&mut self, to: Position) {
        if to.y == self.pen.y {
            self.text.push('h');
            self.distance(self.pen.x, to.x);
        } else if to.x == self.pen.x {
            self.text.push('v');
            self.distance(self.pen.y, to.y);
        } else {
            self.through('l', &[to]);
        }
        self.pen = to;
    }

    /// The control point, and the end.
    pub fn quadratic(&mut self, points: [Position; 2]) {
        self.through('q', &points);
    }

    /// The two control points, and the end.
    pub fn cubic(&mut self, points: [Position; 3]) {
        self.through('c', &points);
    }

    pub fn close(&mut self) {
        self.text.push('z');
        self.pen = self.subpath_start;
    }

    /// Leaves the pen at the last of the points.
    fn through(&mut self, command: char, points: &[Position]) {
        self.text.push(command);
        let from = self.pen;
        for point in points {
            self.distance(from.x, point.x);
            self.distance(from.y, point.y);
            self.pen = *point;
        }
    }

    fn distance(&mut self, from: i32, to: i32) {
        let distance = i64::from(to) - i64::from(from);
        // A minus sign separates two numbers as well as a space does.
        let follows_a_number = self.text.as_bytes().last().is_some_and(u8::is_ascii_digit);
        if follows_a_number && distance >= 0 {
            self.text.push(' ');
        }
        _ = write!(self.text, "{distance}");
    }
}

impl Display for PathData {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
