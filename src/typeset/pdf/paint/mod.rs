//! One frame to printpdf's operations, each marked as a tag's content or as an artifact.

mod picture;
mod shapes;
mod text;

use printpdf::{
    Actions, BorderArray, Color, ColorArray, DictItem, Greyscale, LinkAnnotation, Op, PdfPage, Pt,
    Rect, XObjectTransform,
};

use super::inventory::{self, Inventory};
use super::tags::{self, Event};
use crate::typeset::layout::{Frame, Ink, Item, Length, Meaning, Point, Role, Size, Tag};

pub struct PaintedPage<'a> {
    pub page: PdfPage,
    pub events: Vec<Event<'a>>,
}

pub fn page<'a>(frame: &'a Frame, inventory: &Inventory<'a>) -> PaintedPage<'a> {
    paint(frame, inventory, Within::Page)
}

/// A stamp, as a page of its own size.
pub fn form<'a>(frame: &'a Frame, inventory: &Inventory<'a>) -> PdfPage {
    paint(frame, inventory, Within::Stamp).page
}

fn paint<'a>(frame: &'a Frame, inventory: &Inventory<'a>, within: Within<'a>) -> PaintedPage<'a> {
    let mut painter = Painter::new(frame.height, inventory);
    painter.frame(frame, Point::default(), within);
    painter.end_mark();
    // Every page's operations are held until printpdf has them all.
    painter.ops.shrink_to_fit();
    let paper = Rect::from_wh(rounded(frame.width), rounded(frame.height));
    let page = PdfPage {
        media_box: paper.clone(),
        trim_box: paper.clone(),
        crop_box: paper,
        ops: painter.ops,
    };
    PaintedPage {
        page,
        events: painter.events,
    }
}

/// To hundredths of a point, which no printer can tell from the exact length, and which keeps the
/// numbers in the file short.
fn rounded(length: Length) -> Pt {
    Pt(length.to_hundredths() as f32 / 100.0)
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
    /// A stamp is marked as a whole, where it is placed.
    Stamp,
    Element(&'a Role),
}

impl<'a> Within<'a> {
    /// `None` where the content has its mark already.
    fn owner_of_text(self) -> Option<Owner<'a>> {
        match self {
            Self::Element(role) => Some(Owner::Element(role)),
            Self::Page | Self::Artifact => Some(Owner::Artifact),
            Self::Stamp => None,
        }
    }

    /// Outside a figure, what has no text is ruling and ornament.
    fn owner_of_drawing(self) -> Option<Owner<'a>> {
        match self {
            Self::Element(role @ Role::Figure { .. }) => Some(Owner::Element(role)),
            Self::Element(_) | Self::Page | Self::Artifact => Some(Owner::Artifact),
            Self::Stamp => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct FontChoice {
    /// Into the inventory's fonts.
    index: usize,
    size: Pt,
}

struct Painter<'a, 'b> {
    inventory: &'b Inventory<'a>,
    height: Length,
    ops: Vec<Op>,
    events: Vec<Event<'a>>,
    next_content_number: i64,
    // What the operations so far have left open or set, and so need not be said again.
    marked: Option<Owner<'a>>,
    in_text: bool,
    font: Option<FontChoice>,
    line_width: Option<Length>,
}

impl<'a, 'b> Painter<'a, 'b> {
    fn new(height: Length, inventory: &'b Inventory<'a>) -> Self {
        Self {
            inventory,
            height,
            ops: Vec::new(),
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
                Item::Stamp(stamp) => self.stamp(self.inventory.stamp_index(stamp), at, within),
                Item::Group(group) => match (&group.meaning, within) {
                    (_, Within::Stamp) => self.frame(&group.frame, at, Within::Stamp),
                    (Meaning::Artifact, _) | (_, Within::Artifact) => {
                        self.frame(&group.frame, at, Within::Artifact);
                    }
                    (Meaning::Tag(tag), _) => self.element(tag, &group.frame, at),
                },
            }
        }
    }

    fn stamp(&mut self, index: usize, at: Point, within: Within<'a>) {
        let stamp = &self.inventory.stamps[index];
        if stamp.has_text {
            self.mark(within.owner_of_text());
        } else {
            self.mark(within.owner_of_drawing());
        }
        if !stamp.is_form() {
            self.frame(stamp.frame, at, Within::Stamp);
            return;
        }
        self.end_text();
        let foot = self.position(at + Point::new(Length::ZERO, stamp.frame.height));
        self.ops.push(Op::UseXobject {
            id: inventory::form_id(index),
            transform: XObjectTransform {
                translate_x: Some(foot.x),
                translate_y: Some(foot.y),
                ..XObjectTransform::default()
            },
        });
    }

    fn element(&mut self, tag: &'a Tag, frame: &'a Frame, at: Point) {
        let bounds = self.rectangle(at, frame.size());
        let edges = [bounds.lower_left(), bounds.upper_right()];
        let [[left, bottom], [right, top]] =
            edges.map(|corner| [corner.x.0.round() as i32, corner.y.0.round() as i32]);
        self.end_content();
        self.events
            .push(Event::Open(tag, [left, bottom, right, top]));
        if let Role::Link { address } = &tag.role {
            self.link(address, bounds);
        }
        self.frame(frame, at, Within::Element(&tag.role));
        self.end_content();
        self.events.push(Event::Close);
    }

    fn link(&mut self, address: &str, area: Rect) {
        // PDF allows only ASCII in an address.
        let address =
            percent_encoding::utf8_percent_encode(address, &percent_encoding::AsciiSet::EMPTY);
        let no_border = BorderArray::Solid([0.0; 3]);
        let link = LinkAnnotation::new(
            area,
            Actions::Uri(address.to_string()),
            Some(no_border),
            Some(ColorArray::Transparent),
            None,
        );
        self.ops.push(Op::LinkAnnotation { link });
    }

    /// PDF measures from the foot of the page.
    fn position(&self, point: Point) -> printpdf::Point {
        printpdf::Point {
            x: rounded(point.x),
            y: rounded(self.height - point.y),
        }
    }

    fn rectangle(&self, top_left: Point, size: Size) -> Rect {
        let corner = self.position(top_left + Point::new(Length::ZERO, size.height));
        Rect {
            x: corner.x,
            y: corner.y,
            ..Rect::from_wh(rounded(size.width), rounded(size.height))
        }
    }

    fn set_fill(&mut self, ink: Ink) {
        let lightness = match ink {
            Ink::Black => 0.0,
            Ink::White => 1.0,
        };
        let col = Color::Greyscale(Greyscale::new(lightness, None));
        self.ops.push(Op::SetFillColor { col });
    }

    /// Makes what is painted next belong to `owner`.
    fn mark(&mut self, owner: Option<Owner<'a>>) {
        let Some(owner) = owner else { return };
        if self.marked == Some(owner) {
            return;
        }
        self.end_mark();
        self.marked = Some(owner);
        match owner {
            Owner::Artifact => {
                let tag = "Artifact".to_owned();
                self.ops.push(Op::BeginMarkedContent { tag });
            }
            Owner::Element(role) => {
                self.begin_marked(
                    tags::name(role),
                    "MCID",
                    DictItem::Int(self.next_content_number),
                );
                self.next_content_number += 1;
                self.events.push(Event::Content);
            }
        }
    }

    /// Begins marked content that has one property.
    fn begin_marked(&mut self, tag: &str, key: &str, value: DictItem) {
        self.ops.push(Op::BeginMarkedContentWithProperties {
            tag: tag.to_owned(),
            properties: DictItem::Dict {
                map: [(key.to_owned(), value)].into(),
            },
        });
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
            self.ops.push(Op::EndMarkedContent);
            self.marked = None;
        }
    }

    fn begin_text(&mut self) {
        if !self.in_text {
            self.ops.push(Op::StartTextSection);
            self.in_text = true;
        }
    }

    fn end_text(&mut self) {
        if self.in_text {
            self.ops.push(Op::EndTextSection);
            self.in_text = false;
        }
    }
}
