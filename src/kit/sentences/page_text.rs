//! The letters of a page in reading order, to be searched for a text.
//!
//! Only letters and digits count, and not their case, since layout adds hyphens and capitals and
//! takes out stars and spaces.

use std::ops::Range;

use crate::base::language::has_right_to_left;
use crate::typeset::layout::{Frame, Item, Length, Point, Size, Text};

/// How far a line of text reaches above and below its baseline, in ems.
const ASCENT: f32 = 0.9;
const DESCENT: f32 = 0.3;

pub fn letters_of(text: &str) -> impl Iterator<Item = char> {
    let letters = text.chars().filter(|character| character.is_alphanumeric());
    letters.flat_map(char::to_uppercase)
}

#[derive(Default)]
pub struct PageText {
    letters: Vec<char>,
    /// One for each letter.
    spots: Vec<Spot>,
}

struct Spot {
    line: usize,
    left: Length,
    right: Length,
    baseline: Length,
    size: Length,
    starts_word: bool,
    is_taken: bool,
}

/// A text, and the left end of its baseline.
type Placed<'a> = (Point, &'a Text);

impl PageText {
    pub fn of(frame: &Frame) -> Self {
        let mut texts = Vec::new();
        gather(frame, Point::default(), &mut texts);
        let mut page = Self::default();
        for (number, line) in texts.chunk_by_mut(adjoin).enumerate() {
            // A line's pieces are placed from the left, whichever way it is read.
            if line
                .iter()
                .any(|(_, text)| has_right_to_left(&text.run.text))
            {
                line.reverse();
            }
            for &(at, text) in line.iter() {
                page.add(number, at, text);
            }
        }
        page
    }

    fn add(&mut self, line: usize, at: Point, text: &Text) {
        let mut clusters = Vec::new();
        let mut left = at.x;
        for glyphs in text.run.clusters() {
            let right = left + text.size * glyphs.iter().map(|glyph| glyph.advance).sum::<f32>();
            clusters.push((&glyphs[0], left, right));
            left = right;
        }
        clusters.sort_by_key(|(glyph, ..)| glyph.cluster.start);

        let mut starts_word = true;
        for (glyph, left, right) in clusters {
            let letters_before = self.letters.len();
            for letter in letters_of(text.run.text_of(glyph)) {
                self.letters.push(letter);
                self.spots.push(Spot {
                    line,
                    left,
                    right,
                    baseline: at.y,
                    size: text.size,
                    starts_word,
                    is_taken: false,
                });
                starts_word = false;
            }
            if self.letters.len() == letters_before {
                starts_word = true;
            }
        }
    }

    /// Every place where `wanted` stands as whole words. A letter is taken only once.
    pub fn take(&mut self, wanted: &[char]) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        for (start, letters) in self.letters.windows(wanted.len()).enumerate() {
            if letters[0] != wanted[0] || letters != wanted {
                continue;
            }
            let end = start + wanted.len();
            let ends_word = self.spots.get(end).is_none_or(|next| next.starts_word);
            let spots = &mut self.spots[start..end];
            if spots[0].starts_word && ends_word && spots.iter().all(|spot| !spot.is_taken) {
                for spot in spots {
                    spot.is_taken = true;
                }
                found.push(start..end);
            }
        }
        found
    }

    /// The top left corner and the size of a box on each line that the letters are on.
    pub fn boxes_around(&self, letters: Range<usize>) -> Vec<(Point, Size)> {
        let mut boxes = Vec::new();
        for spots in self.spots[letters].chunk_by(|a, b| a.line == b.line) {
            let Spot { baseline, size, .. } = spots[0];
            let (mut left, mut right) = (spots[0].left, spots[0].right);
            for spot in spots {
                left = left.min(spot.left);
                right = right.max(spot.right);
            }
            let corner = Point::new(left, baseline - size * ASCENT);
            boxes.push((corner, Size::new(right - left, size * (ASCENT + DESCENT))));
        }
        boxes
    }
}

fn gather<'a>(frame: &'a Frame, corner: Point, texts: &mut Vec<Placed<'a>>) {
    for (offset, item) in frame.items() {
        let at = corner + *offset;
        match item {
            Item::Text(text) => texts.push((at, text)),
            Item::Group(group) => gather(&group.frame, at, texts),
            Item::Stamp(stamp) => gather(stamp, at, texts),
            Item::Shape(_) | Item::Picture(_) => {}
        }
    }
}

/// Whether the second text continues the line of the first.
fn adjoin((at, text): &Placed, (next, _): &Placed) -> bool {
    let end = at.x + text.size * text.run.width();
    next.y == at.y && next.x.fits(end) && end.fits(next.x)
}
