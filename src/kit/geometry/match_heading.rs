//! The height of a match's heading on a player's sheet.

use crate::typeset::layout::{Length, Measure, Print, measure, mm};

pub const LINE: Measure<Length> = measure(mm(6.8), mm(8.5));
/// The height of the line with the round and the table.
pub const PLACE_LINE: Measure<Length> = measure(mm(4.0), mm(7.0));
const BELOW: Length = mm(1.2);
/// In a narrower column, the opponent has a line of their own.
pub const ONE_LINE_WIDTH: Length = mm(120.0);

pub fn height(width: Length, shows_place: bool, print: Print) -> Length {
    let place = if shows_place {
        PLACE_LINE[print]
    } else {
        Length::ZERO
    };
    lines_height(width, print) + place + BELOW
}

pub fn lines_height(width: Length, print: Print) -> Length {
    if width < ONE_LINE_WIDTH {
        LINE[print] * 2.0
    } else {
        LINE[print]
    }
}
