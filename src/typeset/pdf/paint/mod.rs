//! One frame to drawing operations, each marked as a tag's content or as an artifact.
//! Depends on `layout`, and on `content`, `inventory`, `syntax` and `tags` beside it.

mod picture;
mod shapes;
mod text;

use std::collections::BTreeSet;

use super::content::{Content, Position, in_points};
use super::inventory::{FORM_PREFIX, Inventory};
use super::tags::{self, Bounds, Event};
use crate::typeset::layout::{Frame, Ink, Item, Length, Meaning, Point, Role, Tag};

pub struct PaintedPage<'a> {
    pub content: Vec<u8>,
    pub events: Vec<Event<'a>>,
}

pub struct PaintedForm {
    pub content: Vec<u8>,
    pub named: Named,
}

/// The indices of the forms and images that content names.
#[derive(Default)]
pub struct Named {
    pub forms: BTreeSet<usize>,
    pub images: BTreeSet<usize>,
}

pub fn page<'a>(frame: &'a Frame, inventory: &Inventory<'a>) -> PaintedPage<'a> {
    let mut painter = Painter::new(Surface::Page, frame.height, inventory);
    painter.frame(frame, Point::default(), Within::Page);
    painter.end_mark();
    PaintedPage {
        content: painter.content.into_bytes(),
        events: painter.events,
    }
}

pub fn form<'a>(frame: &'a Frame, inventory: &Inventory<'a>) -> PaintedForm {
    let mut painter = Painter::new(Surface::Form, frame.height, inventory);
    painter.frame(frame, Point::default(), Within::Artifact);
    painter.end_text();
    PaintedForm {
        content: painter.content.into_bytes(),
        named: painter.named,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Surface {
    Page,
    /// Has no marks of its own. It is marked as a whole, where it is placed.
    Form,
}

/// What a stretch of content is marked as.
#[derive(Clone, Copy, PartialEq)]
enum Owner<'a> {
    Artifact,
    Element(&'a Role),
}

/// The innermost group around an item.
#[derive(Clone, Copy)]
enum Within<'a> {
    /// No group at all.
    Page,
    /// Tags in here count for nothing.
    Artifact,
    Element(&'a Role),
}

impl<'a> Within<'a> {
    fn owner_of_text(self) -> Owner<'a> {
        match self {
            Self::Element(role) => Owner::Element(role),
            Self::Page | Self::Artifact => Owner::Artifact,
        }
    }

    /// Outside a figure, what has no text is ruling and ornament.
    fn owner_of_drawing(self) -> Owner<'a> {
        match self {
            Self::Element(role @ Role::Figure { .. }) => Owner::Element(role),
            _ => Owner::Artifact,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct FontChoice {
    /// Into the inventory's fonts.
    index: usize,
    /// In hundredths of a point.
    size: i32,
}

struct Painter<'a, 'b> {
    inventory: &'b Inventory<'a>,
    surface: Surface,
    height: Length,
    content: Content,
    /// By a form. Pages share a list of everything.
    named: Named,
    events: Vec<Event<'a>>,
    next_content_number: usize,
    // What the operations so far have left open or set, and so need not be said again.
    marked: Option<Owner<'a>>,
    in_text: bool,
    font: Option<FontChoice>,
    line_width: Option<Length>,
}

impl<'a, 'b> Painter<'a, 'b> {
    fn new(surface: Surface, height: Length, inventory: &'b Inventory<'a>) -> Self {
        Self {
            inventory,
            surface,
            height,
            content: Content::default(),
            named: Named::default(),
            events: Vec::new(),
            next_content_number: 0,
            marked: None,
            in_text: false,
            font: None,
            line_width: None,
        }
    }

    fn frame(&mut self, frame: &'a Frame, corner: Point, within: Within<'a>) {
        for (offset, item) in frame.items() {
            let at = corner + *offset;
            match item {
                Item::Text(text) => {
                    self.mark(within.owner_of_text());
                    self.text(text, at);
                }
                Item::Shape(shape) => {
                    self.mark(within.owner_of_drawing());
                    self.shape(shape, at);
                }
                Item::Picture(picture) => {
                    self.mark(within.owner_of_drawing());
                    self.picture(picture, at);
                }
                Item::Stamp(stamp) => self.stamp(self.inventory.form_index(stamp), at, within),
                Item::Group(group) => match (&group.meaning, within) {
                    (Meaning::Artifact, _) | (_, Within::Artifact) => {
                        self.frame(&group.frame, at, Within::Artifact);
                    }
                    (Meaning::Tag(tag), _) => self.element(tag, &group.frame, at),
                },
            }
        }
    }

    fn stamp(&mut self, form_index: usize, at: Point, within: Within<'a>) {
        let form = &self.inventory.forms[form_index];
        if form.has_text {
            self.mark(within.owner_of_text());
        } else {
            self.mark(within.owner_of_drawing());
        }
        self.end_text();
        let foot = self.position(at + Point::new(Length::ZERO, form.frame.height));
        self.content.word("q 1 0 0 1 ").point(foot);
        if form.is_object() {
            let name = self.content.word("cm/").word(FORM_PREFIX);
            name.integer(form_index).word("Do ");
            if self.surface == Surface::Form {
                self.named.forms.insert(form_index);
            }
        } else {
            self.content.operator("cm");
            self.in_place(form.frame);
        }
        self.content.operator("Q");
    }

    /// Draws a stamp just as its form would be drawn. What that sets is undone after it.
    fn in_place(&mut self, stamp: &'a Frame) {
        let around = (self.surface, self.height, self.font, self.line_width);
        (self.surface, self.height) = (Surface::Form, stamp.height);
        self.frame(stamp, Point::default(), Within::Artifact);
        self.end_text();
        (self.surface, self.height, self.font, self.line_width) = around;
    }

    fn element(&mut self, tag: &'a Tag, frame: &'a Frame, at: Point) {
        let top_left = self.position(at);
        let bottom_right = self.position(at + Point::new(frame.width, frame.height));
        let bounds = Bounds {
            left: in_points(top_left.x),
            bottom: in_points(bottom_right.y),
            right: in_points(bottom_right.x),
            top: in_points(top_left.y),
        };
        self.end_content();
        self.events.push(Event::Open(tag, bounds));
        self.frame(frame, at, Within::Element(&tag.role));
        self.end_content();
        self.events.push(Event::Close);
    }

    /// PDF measures from the foot of the page.
    fn position(&self, point: Point) -> Position {
        Position {
            x: point.x.to_hundredths(),
            y: (self.height - point.y).to_hundredths(),
        }
    }

    fn set_fill(&mut self, ink: Ink) {
        self.content.operator(match ink {
            Ink::Black => "0 g",
            Ink::White => "1 g",
        });
    }

    /// Makes what is painted next belong to `owner`.
    fn mark(&mut self, owner: Owner<'a>) {
        if self.surface == Surface::Form || self.marked == Some(owner) {
            return;
        }
        self.end_mark();
        self.marked = Some(owner);
        match owner {
            Owner::Artifact => self.content.operator("/Artifact BMC"),
            Owner::Element(role) => {
                let properties = self
                    .content
                    .word("/")
                    .word(tags::name(role))
                    .word("<</MCID ");
                properties
                    .integer(self.next_content_number)
                    .operator(">>BDC");
                self.next_content_number += 1;
                self.events.push(Event::Content);
            }
        }
    }

    /// Leaves an artifact's mark open, as it may run on past the edge of an element.
    fn end_content(&mut self) {
        if matches!(self.marked, Some(Owner::Element(_))) {
            self.end_mark();
        }
    }

    fn end_mark(&mut self) {
        self.end_text();
        if self.marked.is_some() {
            self.content.operator("EMC");
            self.marked = None;
        }
    }

    fn begin_text(&mut self) {
        if !self.in_text {
            self.content.begin_text();
            self.in_text = true;
        }
    }

    fn end_text(&mut self) {
        if self.in_text {
            self.content.operator("ET");
            self.in_text = false;
        }
    }
}
