//! One match of the bracket: its number and table, over two seats with a name and hits in each.

use crate::game::scores::{Scores, Status, Withdrawal};
use crate::game::{Final, PlayerId, Seat};
use crate::kit::geometry::style;
use crate::kit::widgets::{Context, lines};
use crate::typeset::layout::{
    Align, Face, Frame, Length, Measure, Path, Point, Print, Role, Size, Style, measure, mm, pt,
};

/// The header and the labels are sized relative to a seat, so that a small box stays in proportion.
const HEADER_TO_SEAT: f32 = 0.42;
const LOWEST_HEADER: Measure<Length> = measure(mm(4.0), mm(9.0));
const TALLEST_HEADER: Length = mm(9.0);
const LABEL_TO_SEAT: f32 = 0.26;
const LOWEST_LABEL: Measure<Length> = measure(mm(2.7), mm(6.8));
const TALLEST_LABEL: Measure<Length> = measure(mm(4.2), mm(6.8));
/// Shares of the box's width.
const HITS_SHARE: f32 = 0.23;
const NUMBER_SHARE: f32 = 0.38;
const PADDING_SHARE: f32 = 0.025;
const RADIUS: Length = mm(1.2);
const ABOVE_LABEL: Length = mm(0.4);

// These are the largest sizes. Each text shrinks to fit.
const NUMBER: Style = Style::new(Face::Bold, pt(14.0));
const WHERE: Style = Style::new(Face::Regular, pt(12.0));
const LABEL: Style = Style::new(Face::Italic, pt(10.5));
const GOES_ON: Style = style::NAME;
const OTHER: Style = style::TEXT.sized(style::NAME.size);
/// A name's type is at most this share of the box's width.
const NAME_TO_WIDTH: f32 = 0.085;
const NO_HITS: &str = "–";

#[derive(Clone, Copy)]
pub struct BoxSize {
    pub width: Length,
    header: Length,
    pub seat: Length,
    print: Print,
}

impl BoxSize {
    pub fn within(room: Size, tallest_seat: Length, print: Print) -> Self {
        let seat = tallest_seat.min(room.height / (2.0 + HEADER_TO_SEAT));
        let header = (seat * HEADER_TO_SEAT)
            .max(LOWEST_HEADER[print])
            .min(TALLEST_HEADER);
        Self {
            width: room.width,
            header,
            print,
            seat: seat.min((room.height - header) / 2.0),
        }
    }

    pub fn height(self) -> Length {
        self.top_of_seat(2)
    }

    pub fn top_of_seat(self, side: usize) -> Length {
        self.header + self.seat.times(side)
    }

    fn padding(self) -> Length {
        self.width * PADDING_SHARE
    }

    fn hits_width(self) -> Length {
        self.width * HITS_SHARE
    }

    fn label_height(self) -> Length {
        (self.seat * LABEL_TO_SEAT)
            .max(LOWEST_LABEL[self.print])
            .min(TALLEST_LABEL[self.print])
    }

    /// The height for a name or a number, under a seat's labels.
    fn entry_height(self) -> Length {
        self.seat - self.label_height() - ABOVE_LABEL * 2.0
    }
}

pub struct MatchBox<'a> {
    pub context: &'a Context<'a>,
    pub scores: Option<&'a Scores>,
    pub planned: &'a Final,
    pub size: BoxSize,
}

/// Who has a seat, and how it went for them.
struct Seated {
    player: PlayerId,
    seed: Option<usize>,
    status: Status,
    goes_on: bool,
    withdrawal: Option<Withdrawal>,
}

impl MatchBox<'_> {
    pub fn draw(&self) -> Frame {
        let size = self.size;
        let mut frame = self.context.typesetter.frame(size.width, size.height());
        let outline = Path::rounded(Point::default(), frame.size(), RADIUS);
        frame.draw(outline.stroked(style::LINE));
        frame.place(size.padding(), Length::ZERO, self.header());
        for side in 0..self.planned.seats.len() {
            let top = size.top_of_seat(side);
            frame.draw(lines::across(top, size.width).stroked(style::HAIRLINE));
            frame.place(Length::ZERO, top, self.seat(side));
        }
        // A frame is mirrored in right-to-left languages, and a bare line is not.
        let line = lines::down(Length::ZERO, size.header, size.height());
        let divider = Frame::default().with(line.stroked(style::HAIRLINE));
        frame.place(size.width - size.hits_width(), Length::ZERO, divider);
        frame.tagged(Role::Division)
    }

    /// The match's number, round and table. With only one table, the number is enough.
    fn header(&self) -> Frame {
        let (context, planned) = (self.context, self.planned);
        let width = self.size.width - self.size.padding() * 2.0;
        let mut frame = context.typesetter.frame(width, self.size.header);
        let has_tables = context.tournament.tables > 1;
        let share = if has_tables { NUMBER_SHARE } else { 1.0 };

        let room = Size::new(width * share, frame.height * 0.8);
        let number = [("number", planned.number.into())];
        let number = context.label_with("match-number", &number, NUMBER, room, Align::Start);
        let baseline = (frame.height - number.height) / 2.0 + number.baseline;
        let rest = width - number.width - self.size.padding();
        frame.place_on_baseline(Length::ZERO, baseline, number);
        if has_tables {
            let room = Size::new(rest, frame.height * 0.7);
            let arguments = [
                ("round", planned.round.into()),
                ("table", planned.table.into()),
            ];
            let place = context.label_with("match-place", &arguments, WHERE, room, Align::End);
            frame.place_on_baseline(width - place.width, baseline, place);
        }
        frame.tagged(Role::Paragraph)
    }

    fn seat(&self, side: usize) -> Frame {
        let (context, size) = (self.context, self.size);
        let seated = self.seated(side);
        let mut frame = context.typesetter.frame(size.width, size.seat);
        let entry_top = ABOVE_LABEL + size.label_height();
        let hits_start = size.width - size.hits_width();

        let name_width = hits_start - size.padding() * 2.0;
        let label = self.label(side, seated.as_ref(), name_width);
        frame.place(size.padding(), ABOVE_LABEL, label);
        if let Some(seated) = &seated {
            let room = Size::new(name_width, size.entry_height());
            let name = context.player(seated.player, self.style_of(seated), room);
            let corner = Point::new(size.padding(), entry_top);
            frame.place_within(corner, room, Align::Start, name);
        }

        let area = Size::new(size.hits_width(), size.label_height());
        let room = Size::new(area.width - size.padding(), area.height);
        let label = context.label("protocol-hits", LABEL, room, Align::Centre);
        let corner = Point::new(hits_start, ABOVE_LABEL);
        frame.place_within(corner, area, Align::Centre, label);
        if let Some(seated) = &seated {
            let area = Size::new(area.width, size.entry_height());
            let corner = Point::new(hits_start, entry_top);
            frame.place_within(corner, area, Align::Centre, self.hits(side, seated));
        }
        frame.tagged(Role::Paragraph)
    }

    fn seated(&self, side: usize) -> Option<Seated> {
        let scores = self.scores?;
        let player = scores.player_in(self.planned.seats[side])?;
        let matchup = scores.matchup(self.planned.number);
        Some(Seated {
            player,
            seed: scores.seed_of(player),
            status: matchup.map_or(Status::Waiting, |matchup| scores.status(matchup)),
            goes_on: matchup.and_then(|matchup| scores.winner(matchup)) == Some(player),
            withdrawal: scores.guest(player).withdrawal(),
        })
    }

    /// Says who gets the seat. A known player is shown with their seed in every stage, because the
    /// seed decides a drawn match.
    fn label(&self, side: usize, seated: Option<&Seated>, width: Length) -> Frame {
        let (context, locale) = (self.context, &self.context.locale);
        let seed = seated.and_then(|seated| seated.seed);
        let (id, argument) = match seed.map_or(self.planned.seats[side], Seat::Seed) {
            Seat::Seed(seed) => ("finals-seed", ("seed", seed.into())),
            Seat::WinnerOf(number) => ("finals-winner-of", ("number", number.into())),
            Seat::LoserOf(number) => ("finals-loser-of", ("number", number.into())),
        };
        let remark = seated.and_then(|seated| match (seated.status, seated.withdrawal) {
            (Status::Walkover(_), Some(Withdrawal::Struck)) => Some("protocol-void"),
            (Status::Walkover(winner), _) if winner == side => Some("protocol-walkover"),
            (Status::Walkover(_), Some(Withdrawal::Kept)) => Some("finals-left"),
            (Status::Unplayed, _) => Some("results-unplayed"),
            _ => None,
        });
        let text = context.dotted([
            Some(locale.text(id, &[argument])),
            remark.map(|remark| locale.word(remark)),
        ]);
        let room = Size::new(width, self.size.label_height());
        context.worded_label(id, &text, LABEL, room, Align::Start)
    }

    fn style_of(&self, seated: &Seated) -> Style {
        let style = if seated.goes_on { GOES_ON } else { OTHER };
        style.sized(style.size.min(self.size.width * NAME_TO_WIDTH))
    }

    fn hits(&self, side: usize, seated: &Seated) -> Frame {
        let context = self.context;
        match seated.status {
            Status::Done(hits) => context.number(hits[side], self.style_of(seated)),
            Status::Walkover(_) | Status::Void => context.typesetter.line(NO_HITS, style::TEXT),
            Status::Waiting | Status::Playing(_) | Status::Unplayed => Frame::default(),
        }
    }
}
