//! How to mark the shots: a sample of each mark, with what it means.

use super::extras::BOX_RADIUS;
use crate::game::Board;
use crate::kit::geometry::style;
use crate::kit::widgets::Context;
use crate::typeset::layout::{
    Align, Face, Frame, Ink, Length, Measure, Path, Point, Role, Size, Stroke, Style, measure, mm,
    pt,
};

const TALLEST_ROW: Measure<Length> = measure(mm(6.4), mm(7.6));
/// The height of a sample, as a share of its row.
const SAMPLE_SHARE: f32 = 0.84;
const PEN: Stroke = Stroke::pen(pt(0.7));
/// Whether the words of a column line up. If not, a narrow sample leaves its words more room.
const LINES_UP: Measure<bool> = measure(true, false);
const MOST_IN_A_ROW: Measure<usize> = measure(usize::MAX, 2);

#[derive(Clone, Copy)]
enum Mark {
    MyHit,
    MyMiss,
    Sunk,
    Target,
    Ship,
    TheirHit,
    TheirMiss,
    /// With no own grid, a hit is marked in the coordinate's box.
    TheirHitInBox,
    /// With no own grid, a hit on a ship is marked in the drawing of that ship.
    TheirHitInHull,
}

fn marks(context: &Context) -> Vec<Mark> {
    use Mark::{MyHit, MyMiss, Ship, Sunk, Target, TheirHit, TheirMiss};
    let has_ships = context.tournament.game.fleet.is_some();
    let all: &[Mark] = match (context.tournament.board, has_ships) {
        (Board::Paper, false) => &[Target, TheirHit, TheirMiss, MyHit, MyMiss],
        (Board::Paper, true) => &[Ship, TheirHit, TheirMiss, MyHit, MyMiss, Sunk],
        (Board::Glasses, false) => &[Mark::TheirHitInBox, MyHit, MyMiss],
        (Board::Glasses, true) => &[Mark::TheirHitInHull, MyHit, MyMiss, Sunk],
    };
    let is_explained = |mark: &Mark| !context.is_removed(mark.message_id());
    all.iter().copied().filter(is_explained).collect()
}

/// The marks, one below the other.
pub fn column(context: &Context, room: Size) -> Frame {
    let marks = marks(context);
    if marks.is_empty() {
        return Frame::default();
    }
    let row = room
        .height
        .split(marks.len())
        .min(TALLEST_ROW[context.print]);
    let widest = marks.iter().map(|mark| mark.squares()).max().unwrap_or(1);
    let mut frame = context.typesetter.frame(room.width, Length::ZERO);
    for mark in marks {
        let squares = if LINES_UP[context.print] {
            widest
        } else {
            mark.squares()
        };
        let explained = mark.explained(context, Size::new(room.width, row), squares, style::GUIDE);
        frame.append(Length::ZERO, Align::Start, explained);
    }
    frame.stamp().tagged(Role::Paragraph)
}

/// The marks, side by side.
pub fn row(context: &Context, room: Size) -> Frame {
    let marks = marks(context);
    if marks.is_empty() {
        return Frame::default();
    }
    let per_row = marks.len().min(MOST_IN_A_ROW[context.print]);
    let share = room.width.split(per_row);
    let height = room
        .height
        .split(marks.len().div_ceil(per_row))
        .min(TALLEST_ROW[context.print]);
    let mut frame = context.typesetter.frame(room.width, room.height);
    for (index, mark) in marks.iter().enumerate() {
        let room = Size::new(share - style::WORD_GAP, height);
        let explained = mark.explained(context, room, mark.squares(), style::SMALL);
        frame.place(
            share.times(index % per_row),
            height.times(index / per_row),
            explained,
        );
    }
    frame.stamp().tagged(Role::Paragraph)
}

impl Mark {
    fn message_id(self) -> &'static str {
        match self {
            Self::MyHit => "player-mark-my-hit",
            Self::MyMiss => "player-mark-my-miss",
            Self::Sunk => "player-mark-sunk",
            Self::Target => "player-mark-target",
            Self::Ship => "player-mark-ship",
            Self::TheirHit | Self::TheirHitInBox | Self::TheirHitInHull => "player-mark-their-hit",
            Self::TheirMiss => "player-mark-their-miss",
        }
    }

    /// The width of its sample, in squares.
    fn squares(self) -> usize {
        match self {
            Self::Sunk | Self::Ship | Self::TheirHitInBox | Self::TheirHitInHull => 2,
            _ => 1,
        }
    }

    /// The sample and its meaning. The words are indented by `squares` squares.
    fn explained(self, context: &Context, room: Size, squares: usize, style: Style) -> Frame {
        let cell = room.height * SAMPLE_SHARE;
        let indent = cell.times(squares) + style::WORD_GAP;
        let rest = Size::new(room.width - indent, room.height);
        let words = context.label(self.message_id(), style, rest, Align::Start);
        let mut frame = context.typesetter.frame(room.width, room.height);
        let sample = self.sample(context, cell);
        frame.place_within(Point::default(), room, Align::Start, sample);
        frame.place_within(Point::new(indent, Length::ZERO), rest, Align::Start, words);
        frame
    }

    fn sample(self, context: &Context, cell: Length) -> Frame {
        let size = Size::new(cell.times(self.squares()), cell);
        let square = Size::new(cell, cell);
        let at = |x: f32, y: f32| Point::new(cell * x, cell * y);
        let cross = |x: f32| {
            let falling = Path::line(at(x - 0.33, 0.17), at(x + 0.33, 0.83));
            let rising = Path::line(at(x - 0.33, 0.83), at(x + 0.33, 0.17));
            Path::from_iter([falling, rising]).stroked(PEN)
        };
        let ring = |inset: f32| {
            let height = cell * (1.0 - 2.0 * inset);
            let inner = Size::new(size.width - cell + height, height);
            Path::rounded(at(inset, inset), inner, height / 2.0).stroked(PEN)
        };
        let letter = |frame: &mut Frame, id, x: f32, scale: f32| {
            let style = Style::new(Face::Bold, cell * scale);
            let letter = context.own_text(&context.locale.word(id), style, square, Align::Centre);
            frame.place_within(at(x, 0.0), square, Align::Centre, letter);
        };

        let paper = match self {
            Self::TheirHitInBox => Path::rounded(Point::default(), size, BOX_RADIUS),
            _ => (0..self.squares())
                .map(|index| Path::rectangle(at(index as f32, 0.0), square))
                .collect(),
        };
        let mut frame = Frame::new(size.width, size.height).with(paper.stroked(style::HAIRLINE));
        match self {
            Self::MyHit => letter(&mut frame, "mark-hit", 0.0, 0.74),
            Self::MyMiss => letter(&mut frame, "mark-miss", 0.0, 0.74),
            Self::Sunk => {
                letter(&mut frame, "mark-hit", 0.06, 0.6);
                letter(&mut frame, "mark-hit", 0.94, 0.6);
                frame.draw(ring(0.1));
            }
            Self::Target | Self::Ship => frame.draw(ring(0.2)),
            Self::TheirHit => {
                if context.tournament.game.fleet.is_none() {
                    frame.draw(ring(0.2));
                }
                frame.draw(cross(0.5));
            }
            Self::TheirHitInBox => frame.draw(cross(1.0)),
            Self::TheirHitInHull => frame.draw(cross(0.5)),
            Self::TheirMiss => {
                frame.draw(Path::circle(at(0.5, 0.5), cell * 0.1).filled(Ink::Black))
            }
        }
        frame
    }
}
