//! One group's share of the kit. Where there are no groups, everybody is in the one pile.

use super::Context;
use crate::game::{Match, Player, Tournament};
use crate::kit::geometry::style;
use crate::typeset::layout::{
    Align, Face, Frame, Ink, Length, Path, Point, Role, Size, Style, mm, pt,
};

const SIGN_PADDING: Length = mm(2.5);
/// Of a sign's height. The table has the rest.
const NAME_SHARE: f32 = 0.58;
const SIGN_NAME: Style = Style {
    ink: Ink::White,
    ..Style::new(Face::Bold, pt(26.0))
};
const SIGN_TABLE: Style = Style {
    ink: Ink::White,
    ..Style::new(Face::Bold, pt(17.0))
};

pub struct Pile<'a> {
    pub tournament: &'a Tournament,
    pub group: usize,
    pub players: Vec<&'a Player>,
    pub matches: Vec<&'a Match>,
}

/// Where a group plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Seating {
    Table(usize),
    Tables {
        first: usize,
        last: usize,
    },
    /// It takes turns with other groups, at whichever table is free.
    Moving,
}

impl Seating {
    pub fn of(tournament: &Tournament, group: usize) -> Self {
        let tables = tournament.tables_of(group);
        match tables[..] {
            _ if tournament.tables > 1 && groups_share_tables(tournament) => Self::Moving,
            [first, .., last] => Self::Tables { first, last },
            [only] => Self::Table(only),
            [] => Self::Moving,
        }
    }

    /// Whether each match must say when and where it is played.
    pub fn varies(self) -> bool {
        !matches!(self, Self::Table(_))
    }

    pub fn varies_for_anyone(tournament: &Tournament) -> bool {
        let mut groups = tournament.groups();
        groups.any(|group| Self::of(tournament, group).varies())
    }

    pub fn label(self, context: &Context, style: Style, room: Size, align: Align) -> Frame {
        let (id, arguments) = match self {
            Self::Table(table) => ("group-table", vec![("table", table.into())]),
            Self::Tables { first, last } => (
                "group-tables",
                vec![("first", first.into()), ("last", last.into())],
            ),
            Self::Moving => ("group-tables-shared", Vec::new()),
        };
        context.label_with(id, &arguments, style, room, align)
    }
}

pub fn groups_share_tables(tournament: &Tournament) -> bool {
    tournament.tables < tournament.format.groups
}

impl<'a> Pile<'a> {
    pub fn of(tournament: &'a Tournament, group: usize) -> Self {
        Self {
            tournament,
            group,
            players: tournament.players_in(group).collect(),
            matches: tournament.matches_in(group).collect(),
        }
    }

    pub fn seating(&self) -> Seating {
        Seating::of(self.tournament, self.group)
    }

    /// "Group 2", where there are groups.
    pub fn name(&self, context: &Context) -> Option<String> {
        if !self.tournament.format.has_groups() {
            return None;
        }
        let arguments = [("group", self.group.into())];
        Some(context.locale.text("group-name", &arguments))
    }

    /// For the bookmark and the footer of one of its parts: "Group 2 · Rules".
    pub fn caption(&self, context: &Context, part: String) -> String {
        match self.name(context) {
            Some(name) => context.dotted([Some(name), Some(part)]),
            None => part,
        }
    }

    /// The group and its table in white on black, to be found by leafing through the stack.
    pub fn sign(&self, context: &Context, size: Size) -> Option<Frame> {
        let name = self.name(context)?;
        let inner = Size::new(size.width - SIGN_PADDING * 2.0, size.height - SIGN_PADDING);
        let upper = Size::new(inner.width, inner.height * NAME_SHARE);
        let lower = Size::new(inner.width, inner.height - upper.height);
        let name = context.worded_label("group-name", &name, SIGN_NAME, upper, Align::Centre);
        let table = self
            .seating()
            .label(context, SIGN_TABLE, lower, Align::Centre);

        let mut words = context.typesetter.frame(size.width, size.height);
        let corner = Point::new(SIGN_PADDING, SIGN_PADDING / 2.0);
        words.place_within(corner, upper, Align::Centre, name);
        let corner = Point::new(corner.x, corner.y + upper.height);
        words.place_within(corner, lower, Align::Centre, table);

        let plate = Path::rounded(Point::default(), size, style::CORNER_RADIUS);
        let mut frame = Frame::new(size.width, size.height).with(plate.filled(Ink::Black));
        frame.place(Length::ZERO, Length::ZERO, words.tagged(Role::Paragraph));
        Some(frame)
    }
}
