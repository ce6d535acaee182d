//! Lays out text, lines and pictures as frames. Depends on `base` and `image`, and on the
//! document types in `template`.

mod characters;
pub mod columns;
mod emoji;
pub mod flow;
mod font;
mod fonts;
mod frame;
mod glyph_run;
mod length;
mod line_breaks;
mod print;
mod shape;
mod shaping;
pub mod table;
mod typesetter;

pub use characters::SOFT_HYPHEN;
pub use emoji::is_emoji;
pub use font::Font;
pub use fonts::{Face, Fonts};
pub use frame::{Align, Frame, Item, Meaning, Page, Picture, Printout, Role, Tag, Text};
pub use glyph_run::{Glyph, GlyphRun};
pub use length::{Length, Point, Size, mm, pt};
pub use print::{Measure, Print, measure};
pub use shape::{Ink, Path, Segment, Shape, Stroke};
pub use typesetter::{Style, Typesetter};
