//! Straight lines: to write on, and to rule with.

use crate::kit::geometry::style;
use crate::typeset::layout::{Frame, Length, Path, Point};

/// A horizontal line from the left edge of a frame.
pub fn across(y: Length, width: Length) -> Path {
    Path::line(Point::new(Length::ZERO, y), Point::new(width, y))
}

pub fn down(x: Length, top: Length, foot: Length) -> Path {
    Path::line(Point::new(x, top), Point::new(x, foot))
}

/// A line at the foot of an empty frame.
pub fn writing_line(width: Length, height: Length) -> Frame {
    Frame::new(width, height).with(across(height, width).stroked(style::HAIRLINE))
}
