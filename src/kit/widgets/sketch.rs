//! Drawing in a picture's own units, so that it can be printed at any size.

use crate::typeset::layout::{Length, Path, Point, Size};

/// Units across and down.
pub type Units = (f32, f32);

#[derive(Clone, Copy)]
pub struct Sketch {
    pub unit: Length,
    /// How many units are left free above the picture.
    pub headroom: f32,
}

impl Sketch {
    pub fn at(self, (x, y): Units) -> Point {
        Point::new(self.unit * x, self.unit * (y + self.headroom))
    }

    pub fn line(self, points: &[Units]) -> Path {
        Path::through(points.iter().map(|&point| self.at(point)))
    }

    pub fn polygon(self, corners: &[Units]) -> Path {
        self.line(corners).closed()
    }

    pub fn rectangle(self, corner: Units, width: f32, height: f32) -> Path {
        Path::rectangle(
            self.at(corner),
            Size::new(self.unit * width, self.unit * height),
        )
    }
}
