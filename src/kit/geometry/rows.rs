//! Positions for equally sized items that are set in rows.

use crate::typeset::layout::{Length, Point, Size};

pub struct Rows {
    /// The distance from one item to the next, including the gap.
    pub pitch: Size,
    pub gap: Length,
    pub per_row: usize,
    pub count: usize,
}

impl Rows {
    pub fn height(&self) -> Length {
        self.pitch.height.times(self.count.div_ceil(self.per_row))
    }

    pub fn corner(&self, index: usize) -> Point {
        Point::new(
            self.pitch.width.times(index % self.per_row),
            self.pitch.height.times(index / self.per_row),
        )
    }
}

/// How many items to put in a row, so that the rows are as few and as even as possible.
pub fn evened_out(count: usize, most_per_row: usize) -> usize {
    count.div_ceil(count.div_ceil(most_per_row))
}
