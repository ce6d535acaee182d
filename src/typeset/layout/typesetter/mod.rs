//! Sets text in one language as frames: a line, a paragraph, or a label fitted to a given size.

mod cache;
mod fit;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use self::cache::{Cache, CachedText};
use super::line_breaks::{self, Ending, Line};
use super::shaping::{Shaped, Shaper};
use super::{
    Align, Face, Fonts, Frame, GlyphRun, Ink, Item, Length, Measure, Point, Print, Size, Text,
    measure, pt,
};
use crate::base::language::Language;

// These three are in ems.
const LABEL_LEADING: Measure<f32> = measure(1.12, 1.2);
const TALL_LEADING: f32 = 1.4;
/// From the middle of a line to its baseline, which centres capitals and figures.
const BASELINE_DROP: Measure<f32> = measure(0.31, 0.35);
const LEAST_READABLE_SIZE: Length = pt(6.5);
/// No text is set smaller than this, whatever its style says.
const SMALLEST_SIZE: Measure<Length> = measure(Length::ZERO, pt(16.0));
const PARAGRAPH_BREAKS: Measure<BreakAt> = measure(BreakAt::Syllables, BreakAt::Words);

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub face: Face,
    pub size: Length,
    /// The smallest that it may become to fit.
    pub least: Length,
    pub ink: Ink,
}

impl Style {
    pub const fn new(face: Face, size: Length) -> Self {
        Self {
            face,
            size,
            least: LEAST_READABLE_SIZE,
            ink: Ink::Black,
        }
    }

    pub const fn sized(self, size: Length) -> Self {
        Self { size, ..self }
    }
}

#[derive(Clone, Copy)]
enum BreakAt {
    Words,
    /// Also between syllables, if the language has hyphenation patterns.
    Syllables,
}

pub struct Typesetter {
    pub right_to_left: bool,
    pub print: Print,
    hyphenation: Option<hypher::Lang>,
    shaper: RefCell<Shaper>,
    cache: RefCell<Cache>,
}

impl Typesetter {
    pub fn new(fonts: &Arc<Fonts>, language: &Language, print: Print) -> Self {
        Self {
            right_to_left: language.is_right_to_left(),
            print,
            hyphenation: hyphenation(language),
            shaper: RefCell::new(Shaper::new(fonts, language, print)),
            cache: RefCell::default(),
        }
    }

    /// The size that a text gets if it asks for `size`.
    pub fn legible(&self, size: Length) -> Length {
        size.max(SMALLEST_SIZE[self.print])
    }

    /// How text is aligned if it asks for `align`. Large print is flush with where reading starts.
    pub fn aligned(&self, align: Align) -> Align {
        match self.print {
            Print::Standard => align,
            Print::Large => Align::Start,
        }
    }

    /// The characters seen so far that no font has.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        self.shaper.borrow().missing_characters().clone()
    }

    /// An empty frame that is filled in the direction of reading.
    pub fn frame(&self, width: Length, height: Length) -> Frame {
        Frame::directed(width, height, self.right_to_left)
    }

    /// Puts `child` in a frame of a given size, centred vertically.
    pub fn boxed(&self, size: Size, align: Align, child: Frame) -> Frame {
        let mut frame = self.frame(size.width, size.height);
        frame.baseline = (size.height - child.height) / 2.0 + child.baseline;
        frame.place_within(Point::default(), size, align, child);
        frame
    }

    /// Puts frames in a row, centred vertically.
    pub fn beside(&self, gap: Length, children: impl IntoIterator<Item = Frame>) -> Frame {
        let children: Vec<Frame> = children.into_iter().collect();
        let width_with_gaps: Length = children.iter().map(|child| child.width + gap).sum();
        let heights = children.iter().map(|child| child.height);
        let height = heights.fold(Length::ZERO, Length::max);
        let mut frame = self.frame(width_with_gaps - gap, height);
        let mut x = Length::ZERO;
        for child in children {
            let next_x = x + child.width + gap;
            let y = (height - child.height) / 2.0;
            frame.baseline = frame.baseline.max(y + child.baseline);
            frame.place(x, y, child);
            x = next_x;
        }
        frame
    }

    /// Sets the text on one line, however wide that gets.
    pub fn line(&self, text: &str, style: Style) -> Frame {
        self.unbroken(&self.shaped(&[(text, style.face)]), style)
    }

    /// A frame for each line, all `width` wide.
    pub fn paragraph(
        &self,
        spans: &[(&str, Face)],
        size: Length,
        leading: Length,
        width: Length,
        align: Align,
    ) -> Vec<Frame> {
        let (size, align) = (self.legible(size), self.aligned(align));
        let text = self.shaped(spans);
        let style = Style::new(Face::Regular, size);
        self.break_lines(&text, width / size, PARAGRAPH_BREAKS[self.print])
            .iter()
            .map(|line| self.set_line(&text, line, style, leading))
            .map(|frame| self.boxed(Size::new(width, leading), align, frame))
            .collect()
    }

    /// How many frames [`Self::paragraph`] would give, at a fraction of the cost.
    pub fn line_count(&self, spans: &[(&str, Face)], size: Length, width: Length) -> usize {
        let text = self.shaped(spans);
        let size = self.legible(size);
        self.break_lines(&text, width / size, PARAGRAPH_BREAKS[self.print])
            .len()
    }

    /// The distance between lines that such a text needs, in ems.
    pub fn least_leading(&self, text: &str, face: Face) -> f32 {
        least_leading(&self.shaped(&[(text, face)]).shaped, self.print)
    }

    fn shaped(&self, spans: &[(&str, Face)]) -> Rc<CachedText> {
        let shape = || self.shaper.borrow_mut().shape(spans);
        self.cache.borrow_mut().get_or_shape(spans, shape)
    }

    /// `width` is in ems.
    fn break_lines(&self, text: &CachedText, width: f32, break_at: BreakAt) -> Vec<Line> {
        let shaped = &text.shaped;
        if shaped.width() <= width {
            return vec![Line {
                range: 0..shaped.text.len(),
                ending: Ending::Natural,
            }];
        }
        let (breaks, hyphenation) = match break_at {
            BreakAt::Words => (&text.word_breaks, None),
            BreakAt::Syllables => (&text.syllable_breaks, self.hyphenation),
        };
        let breaks = breaks.get_or_init(|| line_breaks::opportunities(&shaped.text, hyphenation));
        line_breaks::choose(shaped, breaks, width)
    }

    fn unbroken(&self, text: &CachedText, style: Style) -> Frame {
        let runs = text.as_one_line.get_or_init(|| {
            let everything = 0..text.shaped.text.len();
            self.shaper.borrow_mut().line(&text.shaped, everything)
        });
        let style = style.sized(self.legible(style.size));
        line_frame(
            runs,
            style,
            style.size * LABEL_LEADING[self.print],
            self.print,
        )
    }

    fn set_line(&self, text: &CachedText, line: &Line, style: Style, leading: Length) -> Frame {
        let mut shaper = self.shaper.borrow_mut();
        let runs = if line.ending.has_hyphen() {
            shaper.hyphenated_line(&text.shaped, line.range.clone())
        } else {
            shaper.line(&text.shaped, line.range.clone())
        };
        line_frame(&runs, style, leading, self.print)
    }
}

fn hyphenation(language: &Language) -> Option<hypher::Lang> {
    let code: [u8; 2] = language.id().language.as_str().as_bytes().try_into().ok()?;
    // English words are short enough to look good without hyphenation.
    if code == *b"en" {
        return None;
    }
    hypher::Lang::from_iso(code).filter(|patterns| patterns.hyphenation_character().is_some())
}

fn least_leading(shaped: &Shaped, print: Print) -> f32 {
    if shaped.is_tall() {
        TALL_LEADING
    } else {
        LABEL_LEADING[print]
    }
}

fn line_frame(runs: &[Arc<GlyphRun>], style: Style, leading: Length, print: Print) -> Frame {
    debug_assert!(SMALLEST_SIZE[print].fits(style.size));
    let mut frame = Frame::new(Length::ZERO, leading);
    frame.baseline = leading / 2.0 + style.size * BASELINE_DROP[print];
    for run in runs {
        let size = style.size * run.font.scale(print);
        let text = Text {
            run: run.clone(),
            size,
            ink: style.ink,
        };
        frame.push(Point::new(frame.width, frame.baseline), Item::Text(text));
        frame.width += size * run.width();
    }
    frame
}
