//! Where each of several equal things goes, when they are set in rows.

use crate::typeset::layout::{Length, Point, Size};

/// Equal things in rows.
pub struct Rows {
    /// From one to the next, with the gap between them.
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

/// How many go in a row, for the fewest rows and those as equal as can be.
pub fn evened_out(count: usize, most_per_row: usize) -> usize {
    count.div_ceil(count.div_ceil(most_per_row))
}
