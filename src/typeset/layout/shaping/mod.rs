//! Shapes characters into glyphs. All lengths here are in ems, so one result serves every type size.

mod glyphs;
mod line;
mod runs;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use unicode_script::Script;

use self::glyphs::GlyphPicker;
use self::line::Line;
use self::runs::{Run, RunSplitter};
use super::characters::is_european_letter;
use super::{Face, Fonts, GlyphRun, Print, emoji};
use crate::base::language::Language;

/// A paragraph or a label, shaped as one long line.
pub struct Shaped {
    pub text: String,
    runs: Vec<Run>,
    /// The width of the text before each byte.
    pub offsets: Vec<f32>,
}

impl Shaped {
    pub fn width(&self) -> f32 {
        self.offsets[self.text.len()]
    }

    /// Whether a word that is broken at this byte needs a hyphen. In an address or in code, which are
    /// set in the monospaced faces, a hyphen would be taken for a part of the text.
    pub fn needs_hyphen_at(&self, at: usize) -> bool {
        let run = self
            .runs
            .get(self.runs.partition_point(|run| run.range.end <= at));
        self.text[..at].ends_with(is_european_letter)
            && self.text[at..].starts_with(is_european_letter)
            && run.is_some_and(|run| !matches!(run.kind.face, Face::Mono | Face::MonoBold))
    }

    /// Whether it has a script with marks far above and below the line.
    pub fn is_tall(&self) -> bool {
        use Script::{Common, Cyrillic, Greek, Hebrew, Latin};
        let is_low = |script| matches!(script, Latin | Greek | Cyrillic | Hebrew | Common);
        !self.runs.iter().all(|run| is_low(run.kind.script))
    }
}

pub struct Shaper {
    splitter: RunSplitter,
    picker: GlyphPicker,
}

impl Shaper {
    pub fn new(fonts: &Arc<Fonts>, language: &Language, print: Print) -> Self {
        Self {
            splitter: RunSplitter::new(fonts, language, print),
            picker: GlyphPicker::new(fonts, language, print),
        }
    }

    /// The characters seen so far that no font has.
    pub fn missing_characters(&self) -> &BTreeSet<char> {
        &self.picker.missing
    }

    pub fn shape(&mut self, spans: &[(&str, Face)]) -> Shaped {
        let is_line_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let spans: Vec<(String, Face)> = spans
            .iter()
            .map(|(text, face)| {
                (
                    emoji::without_colour(text).replace(is_line_break, " "),
                    *face,
                )
            })
            .collect();
        let text: String = spans.iter().map(|(text, _)| text.as_str()).collect();
        let mut runs = self.splitter.split(&text, &spans);
        for run in &mut runs {
            run.glyphs = self.picker.glyphs(&text, run);
        }
        let offsets = offsets(&text, &runs, self.picker.print);
        Shaped {
            text,
            runs,
            offsets,
        }
    }

    /// The runs of one line from left to right. Spaces at the end take no room.
    pub fn line(&mut self, shaped: &Shaped, range: Range<usize>) -> Vec<Arc<GlyphRun>> {
        Line::cut(&mut self.picker, &shaped.text, &shaped.runs, range).left_to_right()
    }

    /// As [`Self::line`], with a hyphen at its end.
    pub fn hyphenated_line(&mut self, shaped: &Shaped, range: Range<usize>) -> Vec<Arc<GlyphRun>> {
        let mut line = Line::cut(&mut self.picker, &shaped.text, &shaped.runs, range);
        line.add_hyphen(&mut self.picker);
        line.left_to_right()
    }
}

fn offsets(text: &str, runs: &[Run], print: Print) -> Vec<f32> {
    let mut offsets = vec![0.0; text.len() + 1];
    for run in runs {
        for glyph in &run.glyphs {
            offsets[glyph.cluster.end] += glyph.advance * run.font.scale(print);
        }
    }
    for index in 1..offsets.len() {
        offsets[index] += offsets[index - 1];
    }
    offsets
}
