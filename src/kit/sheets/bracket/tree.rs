//! Where each match stands in the bracket, and the lines that lead from it to the winner's box.
//!
//! A stage is a column. A later match stands halfway between the two that it takes its players
//! from, and the winner's box hangs under the last. A bronze match stands under that box, with no
//! lines to it.

use super::match_box::{BoxSize, MatchBox};
use crate::game::scores::Scores;
use crate::game::{Final, Seat};
use crate::kit::geometry::style;
use crate::kit::widgets::Context;
use crate::typeset::layout::{
    Align, Face, Frame, Ink, Length, Path, Point, Role, Size, Style, mm, pt,
};

const STAGE_HEADING: Style = Style::new(Face::Bold, pt(12.0));
const STAGE_HEADING_HEIGHT: Length = mm(6.0);
const WIDEST_MATCH: Length = mm(130.0);
/// All the gaps between the stages together.
const STAGE_GAPS: Length = mm(15.0);
const LEAST_MATCH_GAP: Length = mm(2.0);
/// The distance from the last match down to the winner's box, and the box's height, in seat
/// heights.
const WINNER_DROP: f32 = 0.6;
const WINNER_HEIGHT: f32 = 1.6;
const LOWEST_WINNER_BOX: Length = mm(25.0);
const TALLEST_WINNER_BOX: Length = mm(34.0);
const ABOVE_BRONZE: Length = mm(5.0);
/// The last column's height with a bronze match in it, in seat heights.
const BRONZE_COLUMN: f32 = 8.2;
const ARROWHEAD: Size = Size::new(mm(2.6), mm(2.8));

pub struct Tree<'a> {
    pub context: &'a Context<'a>,
    /// `None` for a bracket to fill in by hand.
    pub scores: Option<&'a Scores>,
    pub room: Size,
    pub tallest_seat: Length,
    /// The level that the stages' headings are tagged with.
    pub heading_level: u8,
}

/// A match and its place, measured from the edge where reading starts.
struct Placed<'a> {
    planned: &'a Final,
    corner: Point,
    size: BoxSize,
}

impl Placed<'_> {
    fn middle(&self) -> Length {
        self.corner.y + self.size.height() / 2.0
    }
}

impl<'a> Tree<'a> {
    /// Draws the bracket to fill `self.room`. `winner_box` draws that box at the size it is given.
    pub fn draw(&self, winner_box: impl FnOnce(Size) -> Frame) -> Frame {
        let context = self.context;
        let mut frame = context.typesetter.frame(self.room.width, self.room.height);
        let matches = self.place_matches();
        let mut stage = None;
        for placed in &matches {
            let stage_size = context.tournament.stage_size(placed.planned.number);
            if stage != Some(stage_size) {
                stage = Some(stage_size);
                self.draw_heading(&mut frame, placed);
            }
            self.draw_match(&mut frame, placed);
            frame.draw(self.lines_to(placed, &matches).stroked(style::HEAVY_LINE));
        }
        if let Some(last) = matches.last() {
            let x = last.corner.x;
            let foot = last.corner.y + last.size.height();
            let size = Size::new(last.size.width, self.winner_height());
            frame.place(x, foot, arrow_down(size.width, self.winner_drop()));
            frame.place(x, foot + self.winner_drop(), winner_box(size));
            if let Some(planned) = self.bronze() {
                let bronze = Placed {
                    planned,
                    corner: Point::new(x, foot + self.between_last_and_bronze()),
                    size: last.size,
                };
                self.draw_heading(&mut frame, &bronze);
                self.draw_match(&mut frame, &bronze);
            }
        }
        frame
    }

    fn draw_match(&self, frame: &mut Frame, placed: &Placed) {
        let match_box = MatchBox {
            context: self.context,
            scores: self.scores,
            planned: placed.planned,
            size: placed.size,
        };
        frame.place(placed.corner.x, placed.corner.y, match_box.draw());
    }

    fn bronze(&self) -> Option<&'a Final> {
        let finals = self.context.tournament.finals();
        finals.iter().find(|planned| planned.is_bronze())
    }

    fn between_last_and_bronze(&self) -> Length {
        self.winner_drop() + self.winner_height() + ABOVE_BRONZE + STAGE_HEADING_HEIGHT
    }

    fn seat_height(&self) -> Length {
        match self.bronze() {
            Some(_) => self.tallest_seat.min(self.room.height / BRONZE_COLUMN),
            None => self.tallest_seat,
        }
    }

    fn winner_drop(&self) -> Length {
        self.seat_height() * WINNER_DROP
    }

    fn winner_height(&self) -> Length {
        (self.seat_height() * WINNER_HEIGHT)
            .max(LOWEST_WINNER_BOX)
            .min(TALLEST_WINNER_BOX)
    }

    /// Positions the matches that lead to the winner, in the order of their numbers.
    fn place_matches(&self) -> Vec<Placed<'a>> {
        let tournament = self.context.tournament;
        let finals = tournament.finals().iter();
        let finals = Vec::from_iter(finals.filter(|planned| !planned.is_bronze()));
        let first_stage = finals.len().div_ceil(2);
        let stages = first_stage.ilog2() as usize + 1;
        let width = (self.room.width - STAGE_GAPS)
            .split(stages)
            .min(WIDEST_MATCH);
        let gap = STAGE_GAPS.split(stages - 1);
        let height = self.room.height - STAGE_HEADING_HEIGHT;

        let mut matches: Vec<Placed> = Vec::new();
        for (index, planned) in finals.into_iter().enumerate() {
            let stage_size = tournament.stage_size(planned.number);
            let share = (height + LEAST_MATCH_GAP).split(stage_size) - LEAST_MATCH_GAP;
            let size = BoxSize::within(
                Size::new(width, share),
                self.seat_height(),
                self.context.print,
            );
            let spare = height - size.height();
            let corner = match planned.seats.map(|seat| earlier_match(seat, &matches)) {
                [Some(upper), Some(lower)] => Point::new(
                    upper.corner.x + width + gap,
                    (upper.middle() + lower.middle() - size.height()) / 2.0,
                ),
                // The only match is centred, together with the winner's box.
                _ if first_stage == 1 => Point::new(
                    (self.room.width - width) / 2.0,
                    STAGE_HEADING_HEIGHT
                        + (spare - self.winner_drop() - self.winner_height()) / 2.0,
                ),
                _ => Point::new(
                    Length::ZERO,
                    STAGE_HEADING_HEIGHT + spare.split(first_stage - 1).times(index),
                ),
            };
            matches.push(Placed {
                planned,
                corner,
                size,
            });
        }
        // The last match moves up as far as the bronze match needs.
        if let (Some(last), Some(_)) = (matches.last_mut(), self.bronze()) {
            let column = last.size.height() * 2.0 + self.between_last_and_bronze();
            last.corner.y = last.corner.y.min(self.room.height - column);
        }
        matches
    }

    /// Names the stage, or the bronze match, above `placed`.
    fn draw_heading(&self, frame: &mut Frame, placed: &Placed) {
        let context = self.context;
        let room = Size::new(placed.size.width, STAGE_HEADING_HEIGHT);
        let text = stage_name(context, placed.planned, room);
        let heading = text.tagged(Role::Heading(self.heading_level));
        let heading = context.typesetter.boxed(room, Align::Start, heading);
        frame.place(placed.corner.x, placed.corner.y - room.height, heading);
    }

    /// The lines to `later`'s seats from the matches whose winners take them.
    fn lines_to(&self, later: &Placed, matches: &[Placed]) -> Path {
        let mut lines = Vec::new();
        for (side, seat) in later.planned.seats.into_iter().enumerate() {
            let Some(earlier) = earlier_match(seat, matches) else {
                continue;
            };
            let (from_x, to_x) = (earlier.corner.x + earlier.size.width, later.corner.x);
            let from_y = earlier.corner.y + earlier.size.top_of_seat(1);
            let to_y = later.corner.y + later.size.top_of_seat(side) + later.size.seat / 2.0;
            let bend = (from_x + to_x) / 2.0;
            lines.push(Path::through([
                self.point(from_x, from_y),
                self.point(bend, from_y),
                self.point(bend, to_y),
                self.point(to_x, to_y),
            ]));
        }
        Path::from_iter(lines)
    }

    /// Lines are drawn from the left in every language, so they are mirrored here.
    fn point(&self, x: Length, y: Length) -> Point {
        if self.context.typesetter.right_to_left {
            Point::new(self.room.width - x, y)
        } else {
            Point::new(x, y)
        }
    }
}

/// The name of the stage that `planned` is in, or of the bronze match.
pub fn stage_name(context: &Context, planned: &Final, room: Size) -> Frame {
    if planned.is_bronze() {
        return context.label("finals-bronze", STAGE_HEADING, room, Align::Start);
    }
    let count = [(
        "count",
        context.tournament.stage_size(planned.number).into(),
    )];
    context.label_with("finals-stage", &count, STAGE_HEADING, room, Align::Start)
}

fn earlier_match<'a, 'b>(seat: Seat, matches: &'a [Placed<'b>]) -> Option<&'a Placed<'b>> {
    let Seat::WinnerOf(number) = seat else {
        return None;
    };
    matches
        .iter()
        .find(|placed| placed.planned.number == number)
}

/// An arrow down the middle of an otherwise empty frame.
fn arrow_down(width: Length, height: Length) -> Frame {
    let (x, neck) = (width / 2.0, height - ARROWHEAD.height);
    let shaft = Path::line(Point::new(x, Length::ZERO), Point::new(x, neck));
    let head = Path::polygon([
        Point::new(x - ARROWHEAD.width / 2.0, neck),
        Point::new(x + ARROWHEAD.width / 2.0, neck),
        Point::new(x, height),
    ]);
    Frame::new(width, height)
        .with(shaft.stroked(style::HEAVY_LINE))
        .with(head.filled(Ink::Black))
}
