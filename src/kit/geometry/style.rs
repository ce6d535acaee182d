//! The measures and type sizes that the sheets are made of.
//!
//! Here and in every sheet, a `Measure` has one value for standard print and one for large print.
//! Type needs none, as the typesetter raises it. A line of large print is 6.8 mm tall.

use crate::config::{PageSize, PrintSettings};
use crate::typeset::layout::{Face, Length, Measure, Print, Size, Stroke, Style, measure, mm, pt};

// Paper. Nothing comes within 10 mm of the edge.
const A4: Size = Size::new(mm(210.0), mm(297.0));
const LETTER: Size = Size::new(mm(215.9), mm(279.4));
pub const MARGIN: Measure<Length> = measure(mm(15.0), mm(11.0));
pub const TOP_MARGIN: Length = mm(13.0);
/// Player sheets need the width for their cells.
pub const NARROW_MARGIN: Length = mm(10.6);
pub const FOOTER_HEIGHT: Measure<Length> = measure(mm(5.5), mm(15.5));
pub const MASTHEAD_HEIGHT: Measure<Length> = measure(mm(30.5), mm(56.0));

// Lines. Thinner ones break up on a cheap printer.
pub const HAIRLINE: Stroke = Stroke::solid(pt(0.5));
pub const LINE: Stroke = Stroke::solid(pt(0.7));
pub const HEAVY_LINE: Stroke = Stroke::solid(pt(1.2));
pub const FOLD_LINE: Stroke = Stroke {
    width: pt(0.7),
    dash: Some(mm(1.5)),
    round: false,
};
pub const DOTTED_LINE: Stroke = Stroke {
    width: pt(0.7),
    dash: Some(mm(0.7)),
    round: false,
};
pub const GRID_LINE: Measure<Stroke> = measure(HAIRLINE, Stroke::solid(pt(0.9)));
pub const CORNER_RADIUS: Length = mm(2.0);

// Type.
pub const TITLE: Style = Style::new(Face::Bold, pt(32.0));
pub const SUBTITLE: Style = Style::new(Face::Italic, pt(11.5));
/// On their own sheet a name is always whole, however small that makes it.
pub const OWN_NAME: Style = Style {
    least: pt(4.0),
    ..Style::new(Face::Bold, pt(26.0))
};
pub const HEADING: Style = Style::new(Face::Bold, pt(14.0));
pub const NAME: Style = Style::new(Face::Bold, pt(12.0));
pub const TEXT: Style = Style::new(Face::Regular, pt(10.5));
pub const NOTE: Style = Style::new(Face::Italic, pt(9.5));
pub const GUIDE: Style = Style::new(Face::Regular, pt(9.5));
pub const LABEL: Style = Style::new(Face::SmallCaps, pt(9.0));
pub const COLUMN_HEADING: Style = Style::new(Face::SmallCaps, pt(8.0));
pub const SMALL: Style = Style::new(Face::Regular, pt(8.5));
pub const COORDINATE: Style = Style::new(Face::MonoBold, pt(10.0));
pub const ADDRESS: Style = Style::new(Face::MonoBold, pt(9.0));
pub const TALLY_NUMBER: Style = Style::new(Face::Regular, pt(8.0));

// The rule sheet takes the largest type that keeps it on one page.
pub const RULES_LARGEST: Length = pt(12.0);
pub const RULES_SMALLEST: Length = pt(8.75);
/// The smallest size for the reference text after the example, used as a last resort.
pub const RULES_SMALLEST_TO_LOOK_UP: Length = pt(8.0);
/// Below this, the space between lines and steps is given up first.
pub const RULES_SMALLEST_AIRY: Length = pt(9.75);
pub const RULES_SIZE_STEP: Length = pt(0.25);
/// For rules that need several pages anyway.
pub const RULES_FLOWING: Measure<Length> = measure(pt(10.5), pt(16.0));
/// In ems.
pub const RULES_TIGHTEST_LEADING: f32 = 1.2;
pub const RULES_AIRY_LEADING: f32 = 1.28;
pub const RULES_LOOSEST_LEADING: f32 = 1.38;
pub const RULES_GUTTER: Length = mm(7.0);

// The protocol takes the tallest rows that need no extra page.
pub const TALLEST_ROW: Length = mm(30.0);
pub const LOWEST_ROW: Measure<Length> = measure(mm(8.5), mm(14.5));
pub const TABLE_HEADER: Measure<Length> = measure(mm(8.0), mm(14.5));
pub const TABLE_TITLE: Measure<Length> = measure(mm(7.0), mm(9.0));
/// The height of a note under a table's title. Where there is none, the note stands beside it.
pub const NOTE_UNDER_TITLE: Measure<Length> = measure(Length::ZERO, mm(14.5));
pub const CELL_PADDING: Length = mm(1.2);
pub const SECTION_GAP: Length = mm(5.0);
/// The usual side of a QR code, including its quiet zone.
pub const QR_CODE: Length = mm(40.0);
/// A code grows to this before any name is left out of it.
pub const LARGEST_QR_CODE: Length = mm(60.0);
/// Three dots at 150 dpi.
pub const SMALLEST_MODULE: Length = mm(0.508);

// The player sheet takes the fewest pages that give comfortable cells, then the largest cells.
pub const LARGEST_CELL: Length = mm(18.0);
pub const COMFORTABLE_CELL: Length = mm(6.5);
/// A finalist keeps to one sheet for as long as the cells are this large.
pub const FINALS_CELL: Length = mm(6.0);
pub const SMALLEST_CELL: Measure<Length> = measure(mm(5.0), mm(10.0));
/// The room for a grid's letters and numbers.
pub const AXIS: Measure<Length> = measure(mm(4.5), mm(9.5));
pub const CAPTION_HEIGHT: Measure<Length> = measure(mm(4.5), mm(7.5));
pub const PLAYER_HEADER: Measure<Length> = measure(mm(15.0), mm(19.0));
/// The height for the marks and the duties, under the name on a page that does not fold.
pub const GUIDE_LINES: Measure<Length> = measure(mm(13.0), mm(59.0));
/// The height of the note under the name on such a page. Where there is none, it stands beside it.
pub const NOTE_UNDER_NAME: Measure<Length> = measure(Length::ZERO, mm(14.5));
pub const WORD_GAP: Length = mm(1.8);
pub const COORDINATE_BOX: Measure<Size> =
    measure(Size::new(mm(16.0), mm(10.0)), Size::new(mm(22.0), mm(13.0)));
pub const TALLY_RING: Measure<Length> = measure(mm(4.9), mm(11.5));

/// How the rules, the bracket and the host's page take up paper.
#[derive(Clone, Copy, PartialEq)]
pub enum Paging {
    /// They are drawn to fit their page.
    Fitted,
    /// Their parts follow one another, over as many pages as they need.
    Flowing,
}

pub const PAGING: Measure<Paging> = measure(Paging::Fitted, Paging::Flowing);

impl PrintSettings {
    pub(crate) fn print(&self) -> Print {
        Print::large_if(self.large_print)
    }

    pub(crate) fn in_print(&self, print: Print) -> Self {
        Self {
            large_print: print == Print::Large,
            ..self.clone()
        }
    }
}

pub fn paper(page_size: PageSize) -> Size {
    match page_size {
        PageSize::A4 => A4,
        PageSize::Letter => LETTER,
    }
}
