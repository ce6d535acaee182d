//! One printed side of a player's sheet, measured from its far edge down. Arithmetic only.
//!
//! ```text
//! the wall, with the name, the evening and the marks
//! - - - - - - - - the fold - - - - - - - - - - - - -
//! a heading for each match      ⎫ in the wall's shadow
//! own grids and coordinates     ⎭
//! ··················································
//! search grids, tallies and scores
//! ```

use super::panel::Panel;
use super::style;
use crate::typeset::layout::{Length, Measure, Print, measure, mm};

/// Where a seated opponent's eyes are: their height above the table, and their distance from the
/// wall.
const EYE_HEIGHT: Length = mm(450.0);
const EYE_DISTANCE: Length = mm(700.0);
/// The share of the wall's shadow that secrets may use. The rest allows for a wall or an opponent
/// that leans.
const TRUSTED_SHADOW: f32 = 0.9;

/// A lower wall has no room for its words, and a taller one of office paper sags.
const LOWEST_WALL: Measure<Length> = measure(mm(68.0), mm(90.0));
const USUAL_WALL: Length = mm(80.0);
const TALLEST_WALL: Length = mm(90.0);
const WALL_STEP: Length = mm(1.0);

/// A pen cannot reach right up to the wall.
const BELOW_HEAD: Length = mm(3.0);
/// The gap between the secret part and the open one.
const NARROWEST_BAND: Length = mm(7.0);
const WIDEST_BAND: Length = mm(14.0);
const ABOVE_FOOTER: Length = mm(2.5);
const CELL_STEP: Length = mm(0.05);

/// What a side has at the end that is furthest from its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Head {
    /// A part that folds up into a wall.
    Screen,
    /// A note that tells the player to stand a book there.
    Book,
    /// Only the name, as the side has no secrets.
    Plain,
}

/// A side whose cells are yet to be sized. The panels are those of one match.
#[derive(Clone)]
pub struct Draft {
    pub print: Print,
    pub head: Head,
    /// The height that a screen or a book's note needs for its words, if that is more than usual.
    pub lowest_head: Length,
    pub secret: Option<Panel>,
    /// Below the secret panel, or beside it if it starts further right.
    pub open: Option<Panel>,
    pub heading: Length,
    /// From the far edge to the footer.
    pub depth: Length,
}

#[derive(Clone)]
pub struct Side {
    pub head: Head,
    pub secret: Option<Panel>,
    pub open: Option<Panel>,
    pub cell: Length,
    pub levels: Levels,
}

/// Distances from the far edge of the paper.
#[derive(Clone, Copy)]
pub struct Levels {
    /// Where the head ends, which for a screen is the fold.
    pub head: Length,
    pub heading: Length,
    pub secret: Length,
    /// The line between the two parts, where one is below the other.
    pub divide: Option<Length>,
    pub open: Length,
    /// How far the open part may reach.
    pub foot: Length,
}

/// How much of the table a wall hides.
fn shadow(wall: Length) -> Length {
    EYE_DISTANCE * (wall / (EYE_HEIGHT - wall))
}

impl Draft {
    /// `None` if not even the smallest cells fit.
    pub fn with_largest_cells(self) -> Option<Side> {
        self.levels(style::SMALLEST_CELL[self.print])?;
        let steps = (style::LARGEST_CELL - style::SMALLEST_CELL[self.print]).holds(CELL_STEP);
        let cell_at = |step| style::SMALLEST_CELL[self.print] + CELL_STEP.times(step);
        let (mut fitting, mut too_large) = (0, steps + 1);
        while too_large - fitting > 1 {
            let middle = usize::midpoint(fitting, too_large);
            if self.levels(cell_at(middle)).is_some() {
                fitting = middle;
            } else {
                too_large = middle;
            }
        }
        let cell = cell_at(fitting);
        Some(Side {
            levels: self.levels(cell)?,
            head: self.head,
            secret: self.secret,
            open: self.open,
            cell,
        })
    }

    fn is_stacked(&self) -> bool {
        match (&self.secret, &self.open) {
            (Some(secret), Some(open)) => secret.left == open.left,
            _ => false,
        }
    }

    /// `None` if such cells do not fit the paper, or the secrets do not fit the shadow.
    fn levels(&self, cell: Length) -> Option<Levels> {
        let height = |panel: &Option<Panel>| match panel {
            Some(panel) => panel.height(cell),
            None => Some(Length::ZERO),
        };
        let (secret_height, open_height) = (height(&self.secret)?, height(&self.open)?);
        let panels = if self.is_stacked() {
            secret_height + NARROWEST_BAND + open_height
        } else {
            secret_height.max(open_height)
        };
        let above_panels = BELOW_HEAD + self.heading;
        let foot = self.depth - ABOVE_FOOTER;
        let room_for_head = foot - panels - above_panels;
        let head = self.head_within(room_for_head, above_panels + secret_height)?;

        let secret = head + above_panels;
        let (mut divide, mut open) = (None, secret);
        if self.is_stacked() {
            let band = (NARROWEST_BAND + (room_for_head - head) * 0.4).min(WIDEST_BAND);
            divide = Some(secret + secret_height + band * 0.58);
            open = secret + secret_height + band;
        }
        Some(Levels {
            head,
            heading: head + BELOW_HEAD,
            secret,
            divide,
            open,
            foot,
        })
    }

    /// The height of the head, or `None` if it does not fit in `room` or cannot hide the secrets,
    /// which reach `secrets` below it.
    fn head_within(&self, room: Length, secrets: Length) -> Option<Length> {
        let name = style::NARROW_MARGIN + style::PLAYER_HEADER[self.print];
        let head = match self.head {
            Head::Plain => name + style::NOTE_UNDER_NAME[self.print],
            Head::Book => (name + style::GUIDE_LINES[self.print]).max(self.lowest_head),
            Head::Screen => {
                let hides = |wall| secrets.fits(shadow(wall) * TRUSTED_SHADOW);
                let mut wall = room
                    .min(USUAL_WALL)
                    .max(LOWEST_WALL[self.print])
                    .max(self.lowest_head);
                while !hides(wall) && wall < TALLEST_WALL {
                    wall = (wall + WALL_STEP).min(TALLEST_WALL);
                }
                hides(wall).then_some(wall)?
            }
        };
        head.fits(room).then_some(head)
    }
}

impl Side {
    /// Where the first of its panels starts.
    pub fn panels_top(&self) -> Length {
        match self.secret {
            Some(_) => self.levels.secret,
            None => self.levels.open,
        }
    }
}
