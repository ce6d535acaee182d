//! Distances on paper. The origin is at the top left, and y grows downwards.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

/// The rounding error that is tolerated when lengths are compared, in points.
const SLACK: f32 = 0.01;
/// The rounding error that is tolerated when whole units are counted, as a fraction of a unit.
const UNIT_SLACK: f32 = 0.001;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Length(f32);

pub const fn pt(points: f32) -> Length {
    Length(points)
}

pub const fn mm(millimetres: f32) -> Length {
    Length(millimetres * 72.0 / 25.4)
}

impl Length {
    pub const ZERO: Self = Self(0.0);

    pub fn to_pt(self) -> f32 {
        self.0
    }

    /// In hundredths of a point, which is finer than any printer can print.
    pub fn to_hundredths(self) -> i32 {
        (self.0 * 100.0).round() as i32
    }

    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn times(self, count: usize) -> Self {
        self * count as f32
    }

    pub fn split(self, parts: usize) -> Self {
        self / parts.max(1) as f32
    }

    /// How many whole `unit`s go into this length.
    pub fn holds(self, unit: Self) -> usize {
        (self / unit + UNIT_SLACK) as usize
    }

    /// Whether this is at most `room`, rounding errors aside.
    pub fn fits(self, room: Self) -> bool {
        self.0 <= room.0 + SLACK
    }

    pub fn round_up_to(self, unit: Self) -> Self {
        unit * (self / unit - UNIT_SLACK).ceil()
    }

    /// The lengths from this one down to `least`, `step` apart.
    pub fn down_to(self, least: Self, step: Self) -> impl Iterator<Item = Self> + Clone {
        (0..=(self - least).holds(step)).map(move |steps| self - step.times(steps))
    }
}

impl Add for Length {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Length {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Length {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Length {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<f32> for Length {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor)
    }
}

impl Div<f32> for Length {
    type Output = Self;
    fn div(self, divisor: f32) -> Self {
        Self(self.0 / divisor)
    }
}

impl Div for Length {
    type Output = f32;
    fn div(self, other: Self) -> f32 {
        self.0 / other.0
    }
}

impl Sum for Length {
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: Length,
    pub y: Length,
}

impl Point {
    pub fn new(x: Length, y: Length) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: Length,
    pub height: Length,
}

impl Size {
    pub const fn new(width: Length, height: Length) -> Self {
        Self { width, height }
    }
}
