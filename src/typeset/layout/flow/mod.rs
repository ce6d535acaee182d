//! Lays out a document's blocks as slices, which `columns` then distributes over pages. Every
//! slice is a whole number of lines tall, so that the lines of neighbouring columns align.

mod figures;
mod list;
mod table;

use super::characters::is_european_letter;
use super::columns::Slice;
use super::{
    Align, Face, Frame, Length, Measure, Path, Point, Role, Shape, Size, Stroke, Typesetter,
    measure, pt,
};
use crate::template::document::{Block, Emphasis, Figure, Span};

/// In ems, for headings down to `LAST_LARGE_HEADING`. Lower levels are only bold.
const LARGE_HEADING_SIZE: f32 = 1.2;
const LAST_LARGE_HEADING: u8 = 2;
/// A large heading sits this fraction of a line higher, to leave a gap above its text.
const HEADING_LIFT: f32 = 0.16;
/// At least this many lines stay in the same column as their heading.
const LINES_UNDER_HEADING: usize = 4;
/// An em space.
const PARAGRAPH_INDENT: &str = "\u{2003}";
const THIN: Stroke = Stroke::solid(pt(0.5));
const THICK: Stroke = Stroke::solid(pt(0.8));
/// Between paragraphs, in lines. Where there is none, an indent parts them.
const PARAGRAPH_GAP: Measure<f32> = measure(0.0, 0.5);

pub struct Flow<'a> {
    pub typesetter: &'a Typesetter,
    pub size: Length,
    pub leading: Length,
    /// Between the items of a numbered list.
    pub step_gap: Length,
    /// Whether to only measure. The lines are then counted, and left empty.
    pub is_trial: bool,
    /// Draws a figure within a given size.
    pub draw: &'a dyn Fn(Figure, Size) -> Frame,
}

#[derive(Clone, Copy)]
struct ProseStyle {
    size: Length,
    align: Align,
    is_bold: bool,
    is_indented: bool,
}

impl ProseStyle {
    fn face(self, span: &Span) -> Face {
        let emphasis = span.emphasis;
        // Most scripts have no italics, so bold takes their place.
        let stays_upright = |c: char| c.is_alphabetic() && !is_european_letter(c);
        let lacks_italics = emphasis.italic && span.text.contains(stays_upright);
        let is_bold = self.is_bold || emphasis.bold || lacks_italics;
        match (is_bold, emphasis) {
            (true, Emphasis { code: true, .. }) => Face::MonoBold,
            (true, Emphasis { italic: true, .. }) => Face::BoldItalic,
            (true, _) => Face::Bold,
            (false, Emphasis { code: true, .. }) => Face::Mono,
            (false, Emphasis { italic: true, .. }) => Face::Italic,
            (false, _) => Face::Regular,
        }
    }
}

impl Flow<'_> {
    pub fn blocks(&self, blocks: &[Block], width: Length) -> Vec<Slice> {
        self.nested(blocks, width, 0)
    }

    /// `depth` counts the lists and panels around the blocks.
    fn nested(&self, blocks: &[Block], width: Length, depth: usize) -> Vec<Slice> {
        let mut slices = Vec::new();
        let mut blocks = blocks.iter().peekable();
        let mut previous = None;
        while let Some(block) = blocks.next() {
            let mut own = match block {
                Block::Heading(level, prose) => self.heading(*level, prose, width),
                Block::Paragraph(prose) => self.paragraph(prose, previous, width),
                Block::List {
                    first_number,
                    items,
                } => self.list(*first_number, items, width, depth),
                Block::Table { alignments, rows } => self.table(alignments, rows, width),
                Block::Panel(inner) => self.panel(inner, width, depth),
                Block::Figure {
                    figure,
                    description,
                } => {
                    let caption = blocks.next_if(|next| matches!(next, Block::Paragraph(_)));
                    self.figure(*figure, description, caption, width)
                }
                Block::Divider => vec![self.divider(width)],
            };
            if let Some(previous) = previous {
                self.adjust_after(previous, &mut own);
            }
            slices.append(&mut own);
            previous = Some(block);
        }
        slices
    }

    /// Adds space after a panel, or keeps a block's first lines with the heading before it.
    fn adjust_after(&self, previous: &Block, slices: &mut [Slice]) {
        match previous {
            Block::Panel(_) => {
                if let Some(first) = slices.first_mut() {
                    first.space_before = self.leading;
                }
            }
            Block::Heading(..) => {
                let kept = slices.len().min(LINES_UNDER_HEADING).saturating_sub(1);
                for slice in &mut slices[..kept] {
                    slice.keeps_with_next = true;
                }
            }
            _ => {}
        }
    }

    fn paragraph(&self, prose: &[Span], previous: Option<&Block>, width: Length) -> Vec<Slice> {
        let follows_text = matches!(previous, Some(Block::Paragraph(_) | Block::List { .. }));
        let gap = self.leading * PARAGRAPH_GAP[self.typesetter.print];
        let style = ProseStyle {
            is_indented: follows_text && gap == Length::ZERO,
            ..self.body_style()
        };
        let lines = self.lines(prose, style, width);
        let count = lines.len();
        let mut slices = Vec::with_capacity(count);
        for (index, line) in lines.into_iter().enumerate() {
            slices.push(Slice {
                // Neither the first nor the last line is left alone in a column.
                keeps_with_next: count > 1 && (index == 0 || index + 2 == count),
                is_continuation: index > 0,
                ..self.slice(line)
            });
        }
        if follows_text && let Some(first) = slices.first_mut() {
            first.space_before = gap;
        }
        tagged(slices, Role::Paragraph)
    }

    fn heading(&self, level: u8, prose: &[Span], width: Length) -> Vec<Slice> {
        let mut style = ProseStyle {
            is_bold: true,
            ..self.body_style()
        };
        let mut top = Length::ZERO;
        if level <= LAST_LARGE_HEADING {
            style.size = self.size * LARGE_HEADING_SIZE;
            top = -self.leading * HEADING_LIFT;
        }
        let mut slices = Vec::new();
        for line in self.lines(prose, style, width) {
            let mut frame = Frame::new(width, self.leading);
            frame.place(Length::ZERO, top, line);
            slices.push(Slice {
                keeps_with_next: true,
                ..self.slice(frame)
            });
        }
        if let Some(first) = slices.first_mut() {
            first.space_before = self.leading;
        }
        tagged(slices, Role::Heading(level))
    }

    fn divider(&self, width: Length) -> Slice {
        let line = line_across(width, self.leading / 2.0, THIN);
        self.slice(Frame::new(width, self.leading).with(line))
    }

    fn body_style(&self) -> ProseStyle {
        ProseStyle {
            size: self.size,
            align: Align::Start,
            is_bold: false,
            is_indented: false,
        }
    }

    fn lines(&self, prose: &[Span], style: ProseStyle, width: Length) -> Vec<Frame> {
        let Self {
            typesetter,
            leading,
            ..
        } = *self;
        let is_forced_break = |span: &Span| span.text == "\n";
        let mut lines = Vec::new();
        for (index, part) in prose.split(is_forced_break).enumerate() {
            let mut spans = Vec::with_capacity(part.len() + 1);
            if index == 0 && style.is_indented {
                spans.push((PARAGRAPH_INDENT, Face::Regular));
            }
            for span in part {
                spans.push((span.text.as_str(), style.face(span)));
            }
            if self.is_trial {
                let count = typesetter.line_count(&spans, style.size, width);
                lines.resize(lines.len() + count, Frame::new(width, leading));
            } else {
                lines.extend(typesetter.paragraph(&spans, style.size, leading, width, style.align));
            }
        }
        lines
    }

    fn slice(&self, mut frame: Frame) -> Slice {
        frame.height = frame.height.round_up_to(self.leading);
        Slice {
            frame,
            space_before: Length::ZERO,
            keeps_with_next: false,
            is_continuation: false,
        }
    }
}

fn line_across(width: Length, y: Length, stroke: Stroke) -> Shape {
    Path::line(Point::new(Length::ZERO, y), Point::new(width, y)).stroked(stroke)
}

/// Tags the slices as parts of one element in the PDF's structure tree.
fn tagged(mut slices: Vec<Slice>, role: Role) -> Vec<Slice> {
    let mut is_begun = false;
    for slice in &mut slices {
        if !slice.frame.items().is_empty() {
            slice.frame = std::mem::take(&mut slice.frame).tagged_if(role.clone(), is_begun);
            is_begun = true;
        }
    }
    slices
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::typeset::layout::pt;

    #[test]
    fn emphasis_is_bold_in_a_script_without_italics() {
        let style = ProseStyle {
            size: pt(10.0),
            align: Align::Start,
            is_bold: false,
            is_indented: false,
        };
        let face = |text: &str| {
            let emphasis = Emphasis {
                italic: true,
                ..Emphasis::default()
            };
            style.face(&Span {
                text: text.to_owned(),
                emphasis,
            })
        };
        assert_eq!(face("sökrutnät 2"), Face::Italic);
        assert_eq!(face("شبكة البحث"), Face::BoldItalic);
    }
}
