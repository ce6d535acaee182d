//! Lines and filled areas. There is no grey, as it breaks up on a cheap printer.

use super::{Length, Point, Size};

/// Points that are closer than this, in PDF points, need no line between them.
const SAME_PLACE: f32 = 0.01;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ink {
    #[default]
    Black,
    White,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: Length,
    /// The length of each dash and gap.
    pub dash: Option<Length>,
    /// Round ends and corners, as from a pen.
    pub round: bool,
}

impl Stroke {
    pub const fn solid(width: Length) -> Self {
        Self {
            width,
            dash: None,
            round: false,
        }
    }

    pub const fn pen(width: Length) -> Self {
        Self {
            width,
            dash: None,
            round: true,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub path: Path,
    pub fill: Option<Ink>,
    pub stroke: Option<Stroke>,
}

impl Shape {
    /// Black rectangles as one path, so that no hairline shows between neighbours.
    pub fn blocks(blocks: impl IntoIterator<Item = (Point, Size)>) -> Self {
        let blocks = blocks.into_iter();
        let segments = blocks.map(|(corner, size)| Segment::Block(corner, size));
        Path(segments.collect()).filled(Ink::Black)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
    /// Only in a shape that [`Shape::blocks`] has made.
    Block(Point, Size),
}

#[derive(Clone, Debug, Default)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn line(from: Point, to: Point) -> Self {
        Self::through([from, to])
    }

    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(index, point)| {
            if index == 0 {
                Segment::Move(point)
            } else {
                Segment::Line(point)
            }
        };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>) -> Self {
        Self::through(points).closed()
    }

    pub fn rectangle(corner: Point, size: Size) -> Self {
        let offsets = [
            Point::default(),
            Point::new(size.width, Length::ZERO),
            Point::new(size.width, size.height),
            Point::new(Length::ZERO, size.height),
        ];
        Self::polygon(offsets.map(|offset| corner + offset))
    }

    pub fn rounded(corner: Point, size: Size, radius: Length) -> Self {
        let (left, right) = (radius, size.width - radius);
        let (top, bottom) = (radius, size.height - radius);
        let at = |x, y| corner + Point::new(x, y);
        Self::through([at(right, Length::ZERO)])
            .arc(at(right, top), radius, -90.0, 0.0)
            .arc(at(right, bottom), radius, 0.0, 90.0)
            .arc(at(left, bottom), radius, 90.0, 180.0)
            .arc(at(left, top), radius, 180.0, 270.0)
            .closed()
    }

    pub fn circle(centre: Point, radius: Length) -> Self {
        Self::rounded(
            centre + Point::new(-radius, -radius),
            Size::new(radius * 2.0, radius * 2.0),
            radius,
        )
    }

    /// Appends an arc of at most a quarter turn. Degrees run clockwise from three o'clock.
    pub fn arc(mut self, centre: Point, radius: Length, from: f32, to: f32) -> Self {
        // How far along the tangents, in radii, a Bézier curve has its control points.
        let handle = 4.0 / 3.0 * libm::tanf((to - from).to_radians() / 4.0);
        let at = |degrees: f32, along: f32| {
            let (sin, cos) = libm::sincosf(degrees.to_radians());
            centre + Point::new(radius * (cos - along * sin), radius * (sin + along * cos))
        };
        let start = at(from, 0.0);
        if self.0.is_empty() {
            self.0.push(Segment::Move(start));
        } else if !self.ends_at(start) {
            self.0.push(Segment::Line(start));
        }
        self.curve([at(from, handle), at(to, -handle), at(to, 0.0)])
    }

    fn ends_at(&self, point: Point) -> bool {
        let Some(Segment::Move(end) | Segment::Line(end) | Segment::Curve([.., end])) =
            self.0.last()
        else {
            return false;
        };
        let (across, down) = (end.x - point.x, end.y - point.y);
        libm::hypotf(across.to_pt(), down.to_pt()) < SAME_PLACE
    }

    pub fn line_to(mut self, point: Point) -> Self {
        self.0.push(Segment::Line(point));
        self
    }

    pub fn curve(mut self, points: [Point; 3]) -> Self {
        self.0.push(Segment::Curve(points));
        self
    }

    /// Swaps left and right within `width`.
    pub(super) fn mirror(&mut self, width: Length) {
        let mirror = |point: &mut Point| point.x = width - point.x;
        for segment in &mut self.0 {
            match segment {
                Segment::Move(point) | Segment::Line(point) => mirror(point),
                Segment::Curve(points) => points.iter_mut().for_each(mirror),
                Segment::Block(corner, size) => corner.x = width - corner.x - size.width,
                Segment::Close => {}
            }
        }
    }

    pub fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }

    pub fn stroked(self, stroke: Stroke) -> Shape {
        Shape {
            path: self,
            fill: None,
            stroke: Some(stroke),
        }
    }

    pub fn filled(self, ink: Ink) -> Shape {
        Shape {
            path: self,
            fill: Some(ink),
            stroke: None,
        }
    }

    /// Stroked and filled with white, so that it hides what is behind it.
    pub fn opaque(self, stroke: Stroke) -> Shape {
        Shape {
            path: self,
            fill: Some(Ink::White),
            stroke: Some(stroke),
        }
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Self>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}
