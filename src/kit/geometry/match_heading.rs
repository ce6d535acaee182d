//! The height of a match's heading on a player's sheet.

use crate::typeset::layout::{Length, mm};

pub const LINE: Length = mm(6.8);
/// The height of the line with the round and the table.
pub const PLACE_LINE: Length = mm(4.0);
const BELOW: Length = mm(1.2);
/// In a narrower column, the opponent has a line of their own.
pub const ONE_LINE_WIDTH: Length = mm(120.0);

pub fn height(width: Length, shows_place: bool) -> Length {
    let place = if shows_place {
        PLACE_LINE
    } else {
        Length::ZERO
    };
    lines_height(width) + place + BELOW
}

pub fn lines_height(width: Length) -> Length {
    if width < ONE_LINE_WIDTH {
        LINE * 2.0
    } else {
        LINE
    }
}
