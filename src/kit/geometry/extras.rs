//! The sizes of what goes with a grid on a player's sheet: the tally of shots, the coordinate
//! boxes, the fleets and the score.

use super::rows::{Rows, evened_out};
use super::style;
use crate::game::Game;
use crate::typeset::layout::{Length, Measure, Print, Size, measure, mm};

/// With more shots than this, the tally's rows stay close together.
const FEW_SHOTS: usize = 30;
/// With more shots than this, the numbers have three digits and the rings become small oblongs.
pub const MANY_SHOTS: usize = 99;
const OBLONG_RING: Measure<Size> =
    measure(Size::new(mm(4.5), mm(3.9)), Size::new(mm(13.5), mm(9.0)));
/// With more coordinate boxes than this, their rows are filled rather than evened out.
const MANY_BOXES: usize = 40;
/// The height of the caption over an extra that is below a grid. It allows two small lines,
/// or one large.
pub const CAPTION: Measure<Length> = measure(mm(5.3), mm(8.5));
pub const HITS_AND_POINTS: ScoreLines =
    &["player-my-hits", "player-their-hits", "player-my-points"];
/// A final gives no points.
pub const HITS: ScoreLines = &["player-my-hits", "player-their-hits"];
pub const SCORE_ROW: Measure<Length> = measure(mm(6.6), mm(9.0));
/// From this width, the lines of a score below a grid are side by side.
const NARROWEST_STRIP: Measure<Length> = measure(mm(84.0), mm(200.0));
pub const SCORE_STRIP: Length = mm(11.5);

/// The least room for one ship, with the gap after it.
const OWN_SHIP: Measure<Size> =
    measure(Size::new(mm(43.0), mm(8.2)), Size::new(mm(70.0), mm(12.0)));
const THEIR_SHIP: Measure<Size> =
    measure(Size::new(mm(29.0), mm(5.8)), Size::new(mm(42.0), mm(9.0)));
/// Spare width stretches a ship's area by at most this factor.
const STRETCH: f32 = 1.45;
const STRETCH_IN_LIST: f32 = 2.0;
const AIR_IN_LIST: f32 = 1.3;
const LONGEST_LIST: usize = 5;
/// The gap between rows of ships, as a share of the distance from one row to the next.
const GAP_SHARE: f32 = 0.16;
const COLUMN_GAP: Length = mm(3.5);
/// Spare width stretches a ring by at most this factor.
const RING_STRETCH: Measure<f32> = measure(1.35, 1.0);

/// The ids of the messages that label a score's lines.
pub type ScoreLines = &'static [&'static str];

#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    Tally {
        extra_shots: usize,
    },
    Score(ScoreLines),
    /// This many boxes to write coordinates in.
    Boxes(usize),
    /// A place to write where each ship lies.
    OwnFleet,
    /// The ships to tick off as they sink.
    TheirFleet,
}

/// Where in a panel its extras stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    Below,
    /// Their caption is then level with the grid's, and adds no height.
    Beside,
}

impl Extra {
    pub fn least_width(self, print: Print) -> Length {
        let width = match self {
            Self::Tally { .. } => measure(21.0, 46.0),
            Self::Score(HITS) => measure(36.0, 82.0),
            Self::Score(_) => measure(42.0, 82.0),
            Self::Boxes(_) => measure(34.0, 48.0),
            Self::TheirFleet => measure(34.0, 62.0),
            Self::OwnFleet => measure(40.0, 60.0),
        };
        mm(width[print])
    }

    pub fn height(self, game: Game, width: Length, position: Position, print: Print) -> Length {
        let caption = match position {
            Position::Below => CAPTION[print],
            Position::Beside => Length::ZERO,
        };
        let drawn = |rows: Rows| caption + rows.height() - rows.gap;
        match self {
            Self::Tally { extra_shots } => {
                tally_rows(game.shots + extra_shots, width, print).height()
            }
            Self::Score(_) if is_strip(width, position, print) => SCORE_STRIP,
            Self::Score(lines) => SCORE_ROW[print].times(lines.len()),
            Self::Boxes(count) => drawn(box_rows(game, count, width, print)),
            Self::OwnFleet => drawn(own_fleet_rows(game, width, position, print)),
            Self::TheirFleet => drawn(their_fleet_rows(game, width, position, print)),
        }
    }
}

pub fn is_strip(width: Length, position: Position, print: Print) -> bool {
    position == Position::Below && NARROWEST_STRIP[print].fits(width)
}

pub fn tally_rows(shots: usize, width: Length, print: Print) -> Rows {
    let least = if shots > MANY_SHOTS {
        OBLONG_RING[print]
    } else {
        Size::new(style::TALLY_RING[print], style::TALLY_RING[print])
    };
    let per_row = rings_per_row(shots, width.holds(least.width).max(1)).min(shots);
    let across = width.split(per_row).min(least.width * RING_STRETCH[print]);
    let down = if shots > FEW_SHOTS {
        least.height
    } else {
        across
    };
    Rows {
        pitch: Size::new(across, down),
        gap: down * 0.13,
        per_row,
        count: shots,
    }
}

/// Prefers rows of tens or fives, which are easy to count, if that needs no extra row.
fn rings_per_row(shots: usize, most: usize) -> usize {
    for group in [10, 5] {
        let per_row = most / group * group;
        if per_row > 0 && shots.div_ceil(per_row) <= shots.div_ceil(most) {
            return per_row;
        }
    }
    evened_out(shots, most)
}

pub fn box_rows(game: Game, count: usize, width: Length, print: Print) -> Rows {
    let (scale, gap) = match game.targets {
        ..=12 if width < style::COORDINATE_BOX[print].width * 3.2 => (0.76, mm(1.2)),
        ..=12 => (1.0, mm(1.6)),
        13..=MANY_BOXES => (0.8, mm(1.2)),
        _ => (0.68, mm(0.8)),
    };
    let least = Size::new(
        style::COORDINATE_BOX[print].width * scale + gap,
        style::COORDINATE_BOX[print].height * scale + gap,
    );
    let most = (width + gap).holds(least.width).max(1);
    let per_row = if count > MANY_BOXES {
        most
    } else {
        evened_out(count, most)
    };
    let across = (width + gap).split(per_row).min(least.width * 1.3);
    Rows {
        pitch: Size::new(across, least.height),
        gap,
        per_row,
        count,
    }
}

/// How many coordinate boxes a page with nothing else holds.
pub fn boxes_per_page(game: Game, room: Size, print: Print) -> usize {
    let rows = box_rows(game, game.targets, room.width - style::AXIS[print], print);
    let row_count = (room.height - CAPTION[print]).holds(rows.pitch.height);
    (rows.per_row * row_count).max(1)
}

pub fn ship_lengths(game: &Game) -> &[usize] {
    game.fleet.as_ref().map_or(&[], |fleet| fleet.lengths())
}

pub fn own_fleet_rows(game: Game, width: Length, position: Position, print: Print) -> Rows {
    fleet_rows(ship_lengths(&game).len(), OWN_SHIP[print], width, position)
}

pub fn their_fleet_rows(game: Game, width: Length, position: Position, print: Print) -> Rows {
    fleet_rows(
        ship_lengths(&game).len(),
        THEIR_SHIP[print],
        width,
        position,
    )
}

/// Below a grid, the ships take as few rows as possible. Beside it, they form a roomier list.
fn fleet_rows(count: usize, least: Size, width: Length, position: Position) -> Rows {
    let width = width + COLUMN_GAP;
    let most = width.holds(least.width).max(1);
    let (per_row, down, stretch) = match position {
        Position::Below => (evened_out(count, most), least.height, STRETCH),
        Position::Beside => {
            let lists = count.div_ceil(LONGEST_LIST).min(most);
            (lists, least.height * AIR_IN_LIST, STRETCH_IN_LIST)
        }
    };
    Rows {
        pitch: Size::new(width.split(per_row).min(least.width * stretch), down),
        gap: down * GAP_SHARE,
        per_row,
        count,
    }
}

pub fn ship_area(rows: &Rows) -> Size {
    Size::new(rows.pitch.width - COLUMN_GAP, rows.pitch.height - rows.gap)
}
