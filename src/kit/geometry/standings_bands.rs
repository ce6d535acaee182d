//! Divides a row of the standings into boxes, and works out its height. Boxes that do not fit side
//! by side wrap into several bands.

use super::style;
use crate::kit::pile::Pile;
use crate::typeset::layout::{Length, Measure, Point, Print, Size, measure, mm};

const NARROWEST_BOX: Measure<Length> = measure(mm(6.5), mm(13.2));
/// From this width on, a box has room for a match's number beside the handwriting.
const WIDE_BOX: Measure<Length> = measure(mm(11.5), mm(100.0));
const LOWEST_LINE: Measure<Length> = measure(mm(5.1), mm(9.0));
const TALLEST_LINE: Measure<Length> = measure(mm(17.0), mm(11.0));
/// The height of the strip over each band, which holds the opponents' letters or the matches'
/// numbers.
const STRIP: Measure<Length> = measure(mm(3.6), mm(7.5));
/// A band has one line for points and one for hits.
const LINES: usize = 2;

/// The fixed widths in a row. The boxes share what is left.
#[derive(Clone, Copy)]
pub struct Widths {
    pub name: Length,
    /// The width of the labels before the boxes.
    pub label: Length,
    pub total: Length,
    pub place: Length,
}

const FEW_BOXES: usize = 8;
const FOR_FEW: Measure<Widths> = measure(
    Widths {
        name: mm(48.0),
        label: mm(16.0),
        total: mm(20.0),
        place: mm(20.0),
    },
    Widths {
        name: mm(50.0),
        label: mm(27.5),
        total: mm(26.5),
        place: mm(29.0),
    },
);
const FOR_MANY: Measure<Widths> = measure(
    Widths {
        name: mm(33.0),
        label: mm(12.0),
        total: mm(13.5),
        place: mm(16.0),
    },
    Widths {
        name: mm(47.0),
        label: mm(27.5),
        total: mm(26.5),
        place: mm(21.0),
    },
);
/// How many times taller a row may become, to fill its page.
const MOST_STRETCH: Measure<f32> = measure(f32::INFINITY, 1.0);

/// What a player has a box for.
#[derive(Clone, Copy, PartialEq)]
pub enum BoxFor {
    /// A box for each player in the group, with their own crossed out.
    EachPlayer,
    /// A box for each match, for formats where two players may meet twice or never.
    EachMatch,
}

pub struct Bands {
    pub box_for: BoxFor,
    pub widths: Widths,
    /// The number of boxes in each player's row.
    pub boxes: usize,
    pub count: usize,
    pub per_band: usize,
    box_width: Length,
    rows: usize,
    /// The room for rows on a page.
    page: Length,
    print: Print,
}

impl Bands {
    pub fn new(pile: &Pile, body: Size, print: Print) -> Self {
        let (box_for, boxes) = match pile.tournament.format.matches_each {
            Some(matches) => (BoxFor::EachMatch, matches),
            None => (BoxFor::EachPlayer, pile.players.len()),
        };
        let widths = if boxes <= FEW_BOXES {
            FOR_FEW[print]
        } else {
            FOR_MANY[print]
        };
        let room = body.width - (widths.name + widths.total + widths.place) - widths.label;
        let count = boxes.div_ceil(room.holds(NARROWEST_BOX[print]));
        let per_band = boxes.div_ceil(count);
        Self {
            box_for,
            widths,
            boxes,
            count,
            per_band,
            box_width: room.split(per_band),
            rows: pile.players.len(),
            print,
            page: body.height - style::TABLE_HEADER[print] - style::TABLE_TITLE[print],
        }
    }

    pub fn wraps(&self) -> bool {
        self.count > 1
    }

    /// Without a strip, the letters go in the table's header and the numbers in the boxes' corners.
    pub fn has_strip(&self) -> bool {
        self.wraps() || (self.box_for == BoxFor::EachMatch && self.box_width < WIDE_BOX[self.print])
    }

    pub fn strip(&self) -> Length {
        if self.has_strip() {
            STRIP[self.print]
        } else {
            Length::ZERO
        }
    }

    /// The corner and the size of the pair of boxes for one opponent or match.
    pub fn boxes_at(&self, index: usize, row_height: Length) -> (Point, Size) {
        let band = row_height.split(self.count);
        let corner = Point::new(
            self.widths.label + self.box_width.times(index % self.per_band),
            band.times(index / self.per_band) + self.strip(),
        );
        (corner, Size::new(self.box_width, band - self.strip()))
    }

    /// The height of a player's row, given the height of an ordinary row.
    pub fn row_height(&self, ordinary: Length) -> Length {
        let line = (ordinary * 0.58)
            .max(LOWEST_LINE[self.print])
            .min(TALLEST_LINE[self.print]);
        let height = (line.times(LINES) + self.strip()).times(self.count);
        // A table of several pages fills each of them.
        if height.times(self.rows).fits(self.page) {
            height
        } else {
            let filling = self.page.split(self.page.holds(height));
            filling.min(height * MOST_STRETCH[self.print])
        }
    }
}
