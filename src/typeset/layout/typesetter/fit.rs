//! Fits a text into a given size by shrinking it, wrapping it, or as a last resort truncating it.

use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;

use super::cache::CachedText;
use super::{BreakAt, LABEL_LEADING, Style, Typesetter, least_leading};
use crate::typeset::layout::line_breaks::{Ending, Line};
use crate::typeset::layout::shaping::Shaped;
use crate::typeset::layout::{Align, Face, Frame, Length, Print, Size, pt};

/// A text shrinks to this fraction of its size before it wraps.
const SHRINK: f32 = 0.62;
/// It wraps at this size at the latest. A text that starts near or below this size still shrinks
/// by `LEAST_SHRINKING` first.
const WRAP_SIZE: Length = pt(8.0);
const LEAST_SHRINKING: Length = pt(1.0);
const SIZE_STEP: Length = pt(0.5);
// These three are in ems.
/// How far wrapped lines may stick out of their room.
const OVERHANG: f32 = 0.1;
/// Keeps an empty text from dividing by zero.
const NARROWEST_TEXT: f32 = 0.01;
/// More than an ellipsis needs, as an Arabic letter gets wider when it ends a word.
const ELLIPSIS_ROOM: f32 = 1.4;

impl Typesetter {
    /// Shrinks the text, then wraps it, to stay within `room`. `Err` holds as much as fitted.
    pub fn fit(&self, text: &str, style: Style, room: Size, align: Align) -> Result<Frame, Frame> {
        Fitting::new(self, text, style, room, align).wrapping_at(wrap_size(style))
    }

    /// As [`Self::fit`], but `None` rather than a word that is split or cut short.
    pub fn fit_whole_words(
        &self,
        text: &str,
        style: Style,
        room: Size,
        align: Align,
    ) -> Option<Frame> {
        Fitting::new(self, text, style, room, align).largest(wrap_size(style), LongWords::KeptWhole)
    }

    /// Wraps the text without shrinking it or splitting a word. `None` if it then does not fit.
    pub fn at_full_size(&self, text: &str, style: Style, room: Size) -> Option<Frame> {
        let fitting = Fitting::new(self, text, style, room, Align::Start);
        let style = fitting.style;
        let width = style.size * fitting.text.shaped.width();
        if width.fits(room.width) && style.size.fits(fitting.tallest()) {
            return Some(fitting.on_one_line(style.size));
        }
        fitting.wrapped(style.size, LongWords::KeptWhole)
    }

    /// Wraps the text, then shrinks it.
    pub fn wrap(&self, text: &str, style: Style, room: Size, align: Align) -> Result<Frame, Frame> {
        Fitting::new(self, text, style, room, align).wrapping_at(style.size)
    }
}

fn wrap_size(style: Style) -> Length {
    (style.size * SHRINK).max(WRAP_SIZE.min(style.size - LEAST_SHRINKING))
}

#[derive(Clone, Copy, PartialEq)]
enum LongWords {
    KeptWhole,
    Split,
}

/// One text, and the room that it is to go in.
struct Fitting<'a> {
    typesetter: &'a Typesetter,
    text: Rc<CachedText>,
    style: Style,
    room: Size,
    align: Align,
}

impl<'a> Fitting<'a> {
    fn new(typesetter: &'a Typesetter, text: &str, style: Style, room: Size, align: Align) -> Self {
        Self {
            typesetter,
            text: typesetter.shaped(&[(text, style.face)]),
            style: Style {
                size: typesetter.legible(style.size),
                least: typesetter.legible(style.least),
                ..style
            },
            room,
            align: typesetter.aligned(align),
        }
    }

    fn wrapping_at(&self, wrap_size: Length) -> Result<Frame, Frame> {
        let least = self.style.least.min(wrap_size).min(self.tallest());
        let least = self.typesetter.legible(least);
        self.largest(wrap_size, LongWords::KeptWhole)
            .or_else(|| self.largest(wrap_size, LongWords::Split))
            .ok_or_else(|| self.cut_short(least))
    }

    fn tallest(&self) -> Length {
        let fitting = self.room.height / LABEL_LEADING[self.typesetter.print];
        self.typesetter.legible(self.style.size.min(fitting))
    }

    /// Stays on one line down to `wrap_size`, and from there takes the largest size that fits.
    fn largest(&self, wrap_size: Length, long_words: LongWords) -> Option<Frame> {
        let ems_wide = self.text.shaped.width().max(NARROWEST_TEXT);
        let one_line_size = self.tallest().min(self.room.width / ems_wide);
        let wrap_size = self.typesetter.legible(wrap_size.min(self.tallest()));
        if wrap_size.fits(one_line_size) {
            return Some(self.on_one_line(one_line_size));
        }
        for size in wrap_size.down_to(self.style.least.min(wrap_size), SIZE_STEP) {
            if size.fits(one_line_size) {
                return Some(self.on_one_line(one_line_size));
            }
            if let Some(frame) = self.wrapped(size, long_words) {
                return Some(frame);
            }
        }
        None
    }

    fn on_one_line(&self, size: Length) -> Frame {
        self.typesetter.unbroken(&self.text, self.style.sized(size))
    }

    /// `None` if it does not fit at this size.
    fn wrapped(&self, size: Length, long_words: LongWords) -> Option<Frame> {
        let lines = self.lines(size, long_words);
        let leading = self.leading(size);
        let splits_a_word = lines
            .iter()
            .any(|line| matches!(line.ending, Ending::Forced { .. }));
        if splits_a_word && long_words == LongWords::KeptWhole {
            return None;
        }
        if !leading.times(lines.len()).fits(self.room.height) {
            return None;
        }
        let frame = self.stack(self.frames(&lines, size, leading));
        frame
            .width
            .fits(self.room.width + size * OVERHANG)
            .then_some(frame)
    }

    /// As many lines as there is room for, the last with an ellipsis.
    fn cut_short(&self, size: Length) -> Frame {
        let leading = self.leading(size);
        let mut lines = self.lines(size, LongWords::KeptWhole);
        lines.truncate(self.room.height.holds(leading).max(1));
        let last_start = lines.pop().map_or(0, |line| line.range.start);
        let last_text = with_ellipsis(&self.text.shaped, last_start, self.room.width / size);
        let mut frames = self.frames(&lines, size, leading);
        frames.push(self.typesetter.line(&last_text, self.style.sized(size)));
        self.stack(frames)
    }

    fn leading(&self, size: Length) -> Length {
        size * least_leading(&self.text.shaped, self.typesetter.print)
    }

    fn lines(&self, size: Length, long_words: LongWords) -> Vec<Line> {
        // Labels may be hyphenated; names and titles only as a last resort, and an address never.
        let may_hyphenate = match self.style.face {
            Face::SmallCaps if self.typesetter.print == Print::Standard => true,
            Face::Mono | Face::MonoBold => false,
            _ => long_words == LongWords::Split,
        };
        let break_at = if may_hyphenate {
            BreakAt::Syllables
        } else {
            BreakAt::Words
        };
        self.typesetter
            .break_lines(&self.text, self.room.width / size, break_at)
    }

    fn frames(&self, lines: &[Line], size: Length, leading: Length) -> Vec<Frame> {
        let style = self.style.sized(size);
        lines
            .iter()
            .map(|line| self.typesetter.set_line(&self.text, line, style, leading))
            .collect()
    }

    fn stack(&self, lines: Vec<Frame>) -> Frame {
        let widths = lines.iter().map(|line| line.width);
        let width = widths.fold(Length::ZERO, Length::max);
        let mut frame = self.typesetter.frame(width, Length::ZERO);
        frame.baseline = lines.first().map_or(Length::ZERO, |line| line.baseline);
        for line in lines {
            frame.append(Length::ZERO, self.align, line);
        }
        frame
    }
}

/// As much of the text from `start` as fits in `width` ems with an ellipsis after it.
fn with_ellipsis(shaped: &Shaped, start: usize, width: f32) -> String {
    let fits = |end: usize| shaped.offsets[end] - shaped.offsets[start] + ELLIPSIS_ROOM <= width;
    let mut end = start;
    for cluster in shaped.text[start..].graphemes(true) {
        if !fits(end + cluster.len()) {
            break;
        }
        end += cluster.len();
    }
    format!("{}…", shaped.text[start..end].trim_end())
}
