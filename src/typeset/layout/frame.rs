//! What layout produces: positioned items in reading order, tagged for screen readers.

use std::sync::Arc;

use super::{GlyphRun, Ink, Length, Point, Shape, Size};
use crate::base::language::Language;
use crate::typeset::image::Image;

/// Everything that one PDF holds.
#[derive(Debug)]
pub struct Printout {
    pub title: String,
    pub language: Language,
    pub duplex: bool,
    pub pages: Vec<Page>,
}

#[derive(Debug)]
pub struct Page {
    pub frame: Frame,
    pub bookmark: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub width: Length,
    pub height: Length,
    /// From the top to the first line of text.
    pub baseline: Length,
    /// Whether `place` measures from the right edge.
    right_to_left: bool,
    items: Vec<(Point, Item)>,
    /// The names of the texts within it that did not fit.
    cut_short: Vec<&'static str>,
}

#[derive(Clone, Debug)]
pub enum Item {
    /// Placed by the left end of its baseline.
    Text(Text),
    Shape(Box<Shape>),
    /// Placed by its top left corner.
    Picture(Picture),
    Group(Arc<Group>),
    /// Drawn once however often it is placed. Tags within it count for nothing.
    Stamp(Arc<Frame>),
}

#[derive(Clone, Debug)]
pub struct Text {
    pub run: Arc<GlyphRun>,
    pub size: Length,
    pub ink: Ink,
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub image: Arc<Image>,
    /// As it is shown, the right way up.
    pub size: Size,
}

impl Picture {
    /// Where a point of the stored pixels is shown. `x` and `y` run from 0 to 1, starting at the
    /// first pixel of the first row.
    pub fn shown_at(&self, x: f32, y: f32) -> Point {
        let (x, y) = self.image.orientation.shown_at(x, y);
        Point::new(self.size.width * x, self.size.height * y)
    }
}

#[derive(Debug)]
pub struct Group {
    pub meaning: Meaning,
    pub frame: Frame,
}

#[derive(Clone, Debug)]
pub enum Meaning {
    Tag(Tag),
    /// Decoration, or something that repeats from page to page.
    Artifact,
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub role: Role,
    /// Whether it continues the previous sibling with the same role, as after a page break.
    pub continued: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Part(Language),
    Division,
    Heading(u8),
    Paragraph,
    List { numbered: bool },
    ListItem,
    ListLabel,
    ListBody,
    Table,
    Row,
    ColumnHeader,
    RowHeader,
    Cell,
    Figure { description: Arc<str> },
    Link { address: Arc<str> },
}

/// Horizontal alignment. `Start` is the left, or the right in a right-to-left language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Start,
    Centre,
    End,
}

impl Align {
    pub fn offset(self, spare: Length) -> Length {
        match self {
            Self::Start => Length::ZERO,
            Self::Centre => spare / 2.0,
            Self::End => spare,
        }
    }
}

impl Frame {
    /// A frame that is laid out from the left in every language.
    pub fn new(width: Length, height: Length) -> Self {
        Self {
            width,
            height,
            ..Self::default()
        }
    }

    /// The image, scaled to fit `room` with its aspect ratio kept.
    pub fn picture(image: &Arc<Image>, room: Size) -> Self {
        let width = room.width.min(room.height * image.proportion());
        let mut frame = Self::new(width, width / image.proportion());
        let picture = Picture {
            image: image.clone(),
            size: frame.size(),
        };
        frame.push(Point::default(), Item::Picture(picture));
        frame
    }

    pub(super) fn directed(width: Length, height: Length, right_to_left: bool) -> Self {
        Self {
            right_to_left,
            ..Self::new(width, height)
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn items(&self) -> &[(Point, Item)] {
        &self.items
    }

    /// Marks it as a text that did not fit. Any frame that it is placed in inherits the mark.
    pub fn marked_cut_short(mut self, name: &'static str) -> Self {
        self.cut_short.push(name);
        self
    }

    pub fn cut_short(&self) -> &[&'static str] {
        &self.cut_short
    }

    pub(super) fn push(&mut self, at: Point, item: Item) {
        self.items.push((at, item));
    }

    /// Draws from the top left, whatever the direction of reading.
    pub fn draw(&mut self, shape: Shape) {
        self.push(Point::default(), Item::Shape(Box::new(shape)));
    }

    /// Swaps left and right in what has been drawn straight on this frame.
    pub fn with_shapes_mirrored(mut self) -> Self {
        for (corner, item) in &mut self.items {
            if let Item::Shape(shape) = item {
                shape.path.mirror(self.width - corner.x * 2.0);
            }
        }
        self
    }

    pub fn with(mut self, shape: Shape) -> Self {
        self.draw(shape);
        self
    }

    /// Puts `child` at `x` from the edge where reading starts, and `y` from the top.
    pub fn place(&mut self, x: Length, y: Length, child: Frame) {
        let left = if self.right_to_left {
            self.width - x - child.width
        } else {
            x
        };
        let corner = Point::new(left, y);
        let items = child.items.into_iter();
        self.items
            .extend(items.map(|(at, item)| (corner + at, item)));
        self.cut_short.extend(child.cut_short);
    }

    pub fn place_on_baseline(&mut self, x: Length, baseline: Length, child: Frame) {
        self.place(x, baseline - child.baseline, child);
    }

    /// Puts `child` in an area, centred vertically.
    pub fn place_within(&mut self, corner: Point, area: Size, align: Align, child: Frame) {
        let x = corner.x + align.offset(area.width - child.width);
        let y = corner.y + (area.height - child.height) / 2.0;
        self.place(x, y, child);
    }

    /// Adds `child` at the bottom, and makes the frame that much taller.
    pub fn append(&mut self, gap: Length, align: Align, child: Frame) {
        let (top, height) = (self.height + gap, child.height);
        self.place(align.offset(self.width - child.width), top, child);
        self.height = top + height;
    }

    pub fn tagged(self, role: Role) -> Self {
        self.tagged_if(role, false)
    }

    /// See [`Tag::continued`].
    pub fn tagged_if(self, role: Role, continued: bool) -> Self {
        self.grouped(Meaning::Tag(Tag { role, continued }))
    }

    pub fn figure(self, description: &str) -> Self {
        self.tagged(Role::Figure {
            description: description.into(),
        })
    }

    /// One stamp and one figure in place of the figures that it holds. It has their descriptions,
    /// one after the other.
    pub fn merged_figure(self) -> Self {
        let mut descriptions: Vec<&str> = Vec::new();
        for (_, item) in &self.items {
            if let Item::Group(group) = item
                && let Meaning::Tag(tag) = &group.meaning
                && let Role::Figure { description } = &tag.role
            {
                descriptions.push(description);
            }
        }
        let description = descriptions.join(" ");
        self.stamp().figure(&description)
    }

    pub fn artifact(self) -> Self {
        self.grouped(Meaning::Artifact)
    }

    /// Wraps the frame in an [`Item::Stamp`], which is cheap to clone and to print many times.
    pub fn stamp(self) -> Self {
        self.wrapped(|frame| Item::Stamp(Arc::new(frame)))
    }

    fn grouped(self, meaning: Meaning) -> Self {
        self.wrapped(|frame| Item::Group(Arc::new(Group { meaning, frame })))
    }

    /// A frame of the same size, which holds this one as its only item.
    fn wrapped(mut self, wrap: impl FnOnce(Self) -> Item) -> Self {
        Self {
            width: self.width,
            height: self.height,
            baseline: self.baseline,
            right_to_left: self.right_to_left,
            cut_short: std::mem::take(&mut self.cut_short),
            items: vec![(Point::default(), wrap(self))],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Path, Segment, pt};
    use super::*;

    #[test]
    fn a_mirrored_shape_is_as_far_from_the_other_edge() {
        let line = Path::line(Point::new(pt(1.0), pt(2.0)), Point::new(pt(3.0), pt(4.0)));
        let frame = Frame::new(pt(10.0), pt(5.0)).with(line.filled(Ink::Black));
        let mirrored = frame.with_shapes_mirrored();
        let [(_, Item::Shape(shape))] = mirrored.items() else {
            panic!("one shape was drawn");
        };
        let [Segment::Move(from), Segment::Line(to)] = shape.path.0[..] else {
            panic!("a line was drawn");
        };
        assert_eq!(
            [from.x, from.y, to.x, to.y].map(Length::to_pt),
            [9.0, 2.0, 7.0, 4.0]
        );
    }
}
