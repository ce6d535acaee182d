//! Breaks a paragraph into lines, choosing the breaks that give the most even line lengths.

use std::ops::Range;

use icu_segmenter::LineSegmenter;
use icu_segmenter::options::LineBreakOptions;
use unicode_segmentation::UnicodeSegmentation;

use super::characters::{SOFT_HYPHEN, is_invisible};
use super::shaping::Shaped;

/// In ems.
const HYPHEN_WIDTH: f32 = 0.34;
/// A line costs the square of the empty space at its end, in ems. These penalties are added to that.
const HYPHEN_COST: f32 = 20.0;
const FORCED_COST: f32 = 100.0;
const LONE_WORD_COST: f32 = 20.0;
/// A last line shorter than this many ems looks like a mistake.
const SHORT_LAST_LINE: f32 = 2.5;
/// Only words with this many letters are hyphenated.
const HYPHENATED_WORD_LENGTHS: Range<usize> = 8..60;
/// The fewest letters on each side of a hyphen.
const LEAST_BESIDE_HYPHEN: usize = 3;
/// Bounds the search for a line's start. Only invisible characters could give a line more breaks.
const BREAKS_PER_LINE: usize = 400;
/// How many characters are searched beside a break, so that a flood of spaces or marks stays quick.
const NEARBY: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Natural,
    Hyphen,
    /// Inside a word that is wider than the line.
    Forced {
        has_hyphen: bool,
    },
}

impl Ending {
    pub fn has_hyphen(self) -> bool {
        matches!(self, Self::Hyphen | Self::Forced { has_hyphen: true })
    }
}

#[derive(Clone, Copy)]
pub struct Break {
    at: usize,
    ending: Ending,
}

pub struct Line {
    /// Its bytes of the paragraph's text.
    pub range: Range<usize>,
    pub ending: Ending,
}

/// Every place where a line may end, the text's end included.
pub fn opportunities(text: &str, hyphenation: Option<hypher::Lang>) -> Vec<Break> {
    // The models that find words in Thai, Lao, Khmer and Burmese are too large for a browser.
    #[cfg(target_family = "wasm")]
    let segmenter = LineSegmenter::new_for_non_complex_scripts(LineBreakOptions::default());
    #[cfg(not(target_family = "wasm"))]
    let segmenter = LineSegmenter::new_lstm(LineBreakOptions::default());
    let mut breaks = Vec::new();
    let mut start = 0;
    for at in segmenter.segment_str(text) {
        let is_inside = at < text.len();
        if at == 0 || (is_inside && splits_a_unit(text, at)) {
            continue;
        }
        let piece = &text[start..at];
        // A translator's soft hyphen overrules the patterns.
        if let Some(language) = hyphenation
            && !piece.ends_with(SOFT_HYPHEN)
            && !text[..start].ends_with(SOFT_HYPHEN)
        {
            add_syllable_breaks(&mut breaks, piece, start, language);
        }
        let ending = if is_inside && text[..at].ends_with(SOFT_HYPHEN) {
            Ending::Hyphen
        } else {
            Ending::Natural
        };
        breaks.push(Break { at, ending });
        start = at;
    }
    breaks
}

/// Whether a break would fall inside the likes of "6 × 6" or "A–B", or before a separating dot.
fn splits_a_unit(text: &str, at: usize) -> bool {
    let is_visible = |c: &char| !is_invisible(*c);
    let next = text[at..].chars().take(NEARBY).find(is_visible);
    if matches!(next, Some('×' | '·')) {
        return true;
    }
    let mut backwards = text[..at].chars().rev().take(NEARBY).filter(is_visible);
    match backwards.next() {
        Some(' ') => backwards.next() == Some('×'),
        Some('–') => backwards.next().is_some_and(char::is_alphanumeric),
        _ => false,
    }
}

/// Hyphenates the first word of `piece`, which starts at the byte `start` of its text.
fn add_syllable_breaks(breaks: &mut Vec<Break>, piece: &str, start: usize, language: hypher::Lang) {
    let Some(word_start) = piece.find(char::is_alphabetic) else {
        return;
    };
    let rest = &piece[word_start..];
    let word = &rest[..rest
        .find(|c: char| !c.is_alphabetic())
        .unwrap_or(rest.len())];
    if !HYPHENATED_WORD_LENGTHS.contains(&word.chars().count()) {
        return;
    }
    let mut end = 0;
    for syllable in
        hypher::hyphenate_bounded(word, language, LEAST_BESIDE_HYPHEN, LEAST_BESIDE_HYPHEN)
    {
        end += syllable.len();
        if end < word.len() {
            breaks.push(Break {
                at: start + word_start + end,
                ending: Ending::Hyphen,
            });
        }
    }
}

/// The lines of a paragraph that is `width` ems wide.
pub fn choose(shaped: &Shaped, opportunities: &[Break], width: f32) -> Vec<Line> {
    let paragraph = Paragraph::new(shaped, opportunities, width);
    let breaks = &paragraph.breaks;
    let mut cheapest = Vec::with_capacity(breaks.len());
    cheapest.push(Route::default());
    for to in 1..breaks.len() {
        cheapest.push(paragraph.cheapest_route(to, &cheapest));
    }

    let mut lines = Vec::new();
    let mut to = breaks.len() - 1;
    while to > 0 {
        let from = cheapest[to].from;
        lines.push(Line {
            range: breaks[from].at..breaks[to].at,
            ending: breaks[to].ending,
        });
        to = from;
    }
    lines.reverse();
    lines
}

/// A choice of line breaks from the start of the text up to some break.
#[derive(Default)]
struct Route {
    cost: f32,
    /// The break where its last line starts.
    from: usize,
}

/// A text at one width. Its methods name breaks by their index.
struct Paragraph<'a> {
    shaped: &'a Shaped,
    width: f32,
    breaks: Vec<Break>,
    /// One for each break.
    ink_ends: Vec<f32>,
}

impl<'a> Paragraph<'a> {
    fn new(shaped: &'a Shaped, opportunities: &[Break], width: f32) -> Self {
        let breaks = with_forced_breaks(shaped, opportunities, width);
        let ink_ends = breaks.iter().map(|&end| ink_end(shaped, end)).collect();
        Self {
            shaped,
            width,
            breaks,
            ink_ends,
        }
    }

    /// `earlier` holds the cheapest route to each break before `to`.
    fn cheapest_route(&self, to: usize, earlier: &[Route]) -> Route {
        let route_from = |from: usize| Route {
            cost: earlier[from].cost + self.line_cost(from, to),
            from,
        };
        // The shortest line is allowed even if it is too wide.
        let shortest = to - 1;
        let mut cheapest = route_from(shortest);
        for from in (to.saturating_sub(BREAKS_PER_LINE)..shortest).rev() {
            if self.line_width(from, to) > self.width {
                break;
            }
            let route = route_from(from);
            if route.cost < cheapest.cost {
                cheapest = route;
            }
        }
        cheapest
    }

    fn line_width(&self, from: usize, to: usize) -> f32 {
        self.ink_ends[to] - self.shaped.offsets[self.breaks[from].at]
    }

    fn line_cost(&self, from: usize, to: usize) -> f32 {
        let line_width = self.line_width(from, to);
        let is_last_line = to + 1 == self.breaks.len();
        if is_last_line {
            let starts_inside_a_word = self.breaks[from].ending == Ending::Hyphen;
            let is_stub = from > 0 && line_width < SHORT_LAST_LINE;
            return if starts_inside_a_word || is_stub {
                LONE_WORD_COST
            } else {
                0.0
            };
        }
        let unevenness = (self.width - line_width).powi(2);
        match self.breaks[to].ending {
            Ending::Natural => unevenness,
            Ending::Hyphen => unevenness + HYPHEN_COST,
            Ending::Forced { .. } => unevenness + FORCED_COST,
        }
    }
}

/// The width of the text up to a break, without trailing spaces and with the hyphen if it has one.
fn ink_end(shaped: &Shaped, end: Break) -> f32 {
    let backwards = shaped.text[..end.at].bytes().rev().take(NEARBY);
    let spaces = backwards.take_while(|&byte| byte == b' ').count();
    let letters_end = shaped.offsets[end.at - spaces];
    if end.ending.has_hyphen() {
        letters_end + HYPHEN_WIDTH
    } else {
        letters_end
    }
}

/// Adds a break at the text's start, and between the clusters of any word that is too wide.
fn with_forced_breaks(shaped: &Shaped, opportunities: &[Break], width: f32) -> Vec<Break> {
    let mut breaks = vec![Break {
        at: 0,
        ending: Ending::Natural,
    }];
    let mut start = 0;
    for &end in opportunities {
        if ink_end(shaped, end) - shaped.offsets[start] > width {
            let word = shaped.text[start..end.at].trim_end();
            for (offset, _) in word.grapheme_indices(true).skip(1) {
                let at = start + offset;
                let has_hyphen = shaped.needs_hyphen_at(at);
                breaks.push(Break {
                    at,
                    ending: Ending::Forced { has_hyphen },
                });
            }
        }
        breaks.push(end);
        start = end.at;
    }
    breaks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(text: &str, hyphenation: Option<hypher::Lang>) -> Vec<&str> {
        let mut pieces = Vec::new();
        let mut start = 0;
        for end in opportunities(text, hyphenation) {
            pieces.push(&text[start..end.at]);
            start = end.at;
        }
        pieces
    }

    #[test]
    fn sizes_and_pairs_stay_whole() {
        assert_eq!(
            pieces("on 6 × 6, A–B ends 2–0 – or not", None),
            [
                "on ", "6 × 6, ", "A–B ", "ends ", "2–0 ", "– ", "or ", "not"
            ]
        );
    }

    #[test]
    fn long_swedish_words_may_be_hyphenated() {
        assert_eq!(
            pieces("en motståndare.", Some(hypher::Lang::Swedish)),
            ["en ", "mot", "stån", "dare."]
        );
    }

    #[test]
    fn scripts_without_spaces_break_by_their_own_rules() {
        assert_eq!(
            pieces("海戦です。次", None),
            ["海", "戦", "で", "す。", "次"]
        );
        assert_eq!(pieces("ภาษาไทย", None), ["ภาษา", "ไทย"]);
    }
}
