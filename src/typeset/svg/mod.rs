//! Exports a page as an SVG document, for the preview. Depends on `image` and `layout`.
//!
//! Glyphs are drawn as outlines, so the document needs no fonts, and contains no user's text
//! to escape. Its unit is a hundredth of a point, to which the PDF is rounded too.

mod glyphs;
mod path_data;
mod picture;
mod shapes;
#[cfg(test)]
mod tests;

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::glyphs::Outlines;
use self::path_data::Position;
use crate::typeset::layout::{Frame, Ink, Item, Page, Point, Text};

/// PDF's default. With SVG's default of 4, sharp corners would be cut off.
const MITER_LIMIT: u32 = 10;

/// A document that stands alone, and may be shown in an `<img>`.
pub fn page(page: &Page) -> String {
    let frame = &page.frame;
    let mut painter = Painter::default();
    let mut content = String::new();
    painter.frame(&mut content, frame, Point::default());

    let (width, height) = (frame.width.to_hundredths(), frame.height.to_hundredths());
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{:.2}pt\" height=\"{:.2}pt\" \
         viewBox=\"0 0 {width} {height}\" stroke-miterlimit=\"{MITER_LIMIT}\">\
         <defs>{}{}</defs>\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{content}</svg>",
        frame.width.to_pt(),
        frame.height.to_pt(),
        painter.outlines.definitions(),
        painter.stamp_definitions,
    )
}

/// Collects the page's `<defs>`: the glyphs and stamps that it refers to with `<use>`.
#[derive(Default)]
struct Painter<'a> {
    outlines: Outlines<'a>,
    stamp_definitions: String,
    stamp_by_address: FxHashMap<usize, usize>,
}

impl<'a> Painter<'a> {
    fn frame(&mut self, out: &mut String, frame: &'a Frame, corner: Point) {
        for (offset, item) in frame.items() {
            let at = corner + *offset;
            match item {
                Item::Text(text) => self.text(out, text, at),
                Item::Shape(shape) => shapes::write(out, shape, at),
                Item::Picture(picture) => picture::write(out, picture, at),
                Item::Group(group) => self.frame(out, &group.frame, at),
                Item::Stamp(stamp) => {
                    let number = self.stamp_number(stamp);
                    let Position { x, y } = at.into();
                    _ = write!(out, r##"<use href="#s{number}" x="{x}" y="{y}"/>"##);
                }
            }
        }
    }

    /// Defines the stamp, the first time that it is asked for.
    fn stamp_number(&mut self, stamp: &'a Arc<Frame>) -> usize {
        let address = Arc::as_ptr(stamp).addr();
        if let Some(&number) = self.stamp_by_address.get(&address) {
            return number;
        }
        let mut content = String::new();
        self.frame(&mut content, stamp, Point::default());
        let number = self.stamp_by_address.len();
        self.stamp_by_address.insert(address, number);
        _ = write!(self.stamp_definitions, r#"<g id="s{number}">{content}</g>"#);
        number
    }

    fn text(&mut self, out: &mut String, text: &'a Text, at: Point) {
        let Position { x, y } = at.into();
        let scale = text.size.to_hundredths() as f32 / glyphs::EM;
        _ = write!(out, r#"<g transform="translate({x} {y})scale({scale})""#);
        if text.ink == Ink::White {
            out.push_str(r##" fill="#fff""##);
        }
        out.push('>');
        self.outlines.show(out, &text.run);
        out.push_str("</g>");
    }
}
