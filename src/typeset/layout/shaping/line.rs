//! Cuts one line out of a shaped text.

use std::ops::Range;
use std::sync::Arc;

use unicode_bidi::{Level, ParagraphBidiInfo};

use super::glyphs::GlyphPicker;
use super::runs::{Run, RunKind};
use crate::typeset::layout::characters::{
    NO_BREAK_SPACE, SOFT_HYPHEN, ZERO_WIDTH_JOINER, ZERO_WIDTH_NON_JOINER, is_invisible,
};
use crate::typeset::layout::{Glyph, GlyphRun};

#[derive(Default)]
pub struct Line {
    /// In the text's order.
    runs: Vec<Arc<GlyphRun>>,
    /// One for each of `runs`.
    levels: Vec<Level>,
    last_kind: Option<RunKind>,
}

impl Line {
    /// The part of a text and its runs that lies in `range`.
    pub fn cut(picker: &mut GlyphPicker, text: &str, runs: &[Run], range: Range<usize>) -> Self {
        let ink_end = range.start + text[range.clone()].trim_end().len();
        let first = runs.partition_point(|run| run.range.end <= range.start);
        let mut line = Self::default();
        for run in &runs[first..] {
            if run.range.start >= range.end {
                break;
            }
            let part = run.range.start.max(range.start)..run.range.end.min(range.end);
            let glyphs = glyphs_of_part(picker, text, run, part);
            line.push(with_own_text(glyphs, text, run, ink_end), run.kind);
        }
        line
    }

    pub fn add_hyphen(&mut self, picker: &mut GlyphPicker) {
        let Some(kind) = self.last_kind else { return };
        let run = Run::unshaped(0..1, picker.fonts.of_face(kind.face, picker.print), kind);
        let mut glyphs = picker.glyphs("-", &run);
        // Its text is a soft hyphen, so that a search in the PDF still finds the whole word.
        for glyph in &mut glyphs {
            glyph.cluster = 0..SOFT_HYPHEN.len_utf8();
        }
        let hyphen = GlyphRun {
            font: run.font,
            text: SOFT_HYPHEN.into(),
            glyphs,
        };
        self.push(hyphen, kind);
    }

    pub fn left_to_right(self) -> Vec<Arc<GlyphRun>> {
        let order = ParagraphBidiInfo::reorder_visual(&self.levels);
        order
            .into_iter()
            .map(|index| self.runs[index].clone())
            .collect()
    }

    fn push(&mut self, run: GlyphRun, kind: RunKind) {
        self.last_kind = Some(kind);
        if !run.glyphs.is_empty() {
            self.runs.push(Arc::new(run));
            self.levels.push(kind.level);
        }
    }
}

/// The part is shaped again only if cutting it out changes a glyph, as within a ligature.
fn glyphs_of_part(
    picker: &mut GlyphPicker,
    text: &str,
    run: &Run,
    part: Range<usize>,
) -> Vec<Glyph> {
    match (clean_cut(run, part.start), clean_cut(run, part.end)) {
        (Some(from), Some(to)) => run.glyphs[from..to.max(from)].to_vec(),
        _ => picker.glyphs(text, &Run::unshaped(part, &run.font, run.kind)),
    }
}

/// How many of the run's glyphs lie before `byte`, if the run can be cut there without reshaping.
fn clean_cut(run: &Run, byte: usize) -> Option<usize> {
    let count = run
        .glyphs
        .partition_point(|glyph| glyph.cluster.start < byte);
    if byte == run.range.start || byte == run.range.end {
        return Some(count);
    }
    let next = run.glyphs.get(count)?;
    (next.cluster.start == byte && next.safe_to_break).then_some(count)
}

/// Gives the glyphs their own copy of their text. Trailing spaces, from the byte `ink_end` on, get
/// no width.
fn with_own_text(mut glyphs: Vec<Glyph>, text: &str, run: &Run, ink_end: usize) -> GlyphRun {
    let mut own_text = String::new();
    for cluster in glyphs.chunk_by_mut(|a, b| a.cluster == b.cluster) {
        let source = cluster[0].cluster.clone();
        let start = own_text.len();
        own_text.extend(text[source.clone()].chars().filter_map(as_copied));
        for glyph in cluster {
            glyph.cluster = start..own_text.len();
            if source.start >= ink_end {
                glyph.advance = 0.0;
            }
        }
    }
    if run.kind.level.is_rtl() {
        glyphs.reverse();
    }
    GlyphRun {
        font: run.font.clone(),
        text: own_text,
        glyphs,
    }
}

/// Text that is copied from the PDF should have plain spaces and no direction marks. Joiners are
/// kept, as they are part of the spelling.
fn as_copied(character: char) -> Option<char> {
    if character == NO_BREAK_SPACE {
        return Some(' ');
    }
    let is_joiner = matches!(character, ZERO_WIDTH_JOINER | ZERO_WIDTH_NON_JOINER);
    (is_joiner || !is_invisible(character)).then_some(character)
}
