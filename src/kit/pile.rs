//! A pile is one group's share of the kit. Where there are no groups, everybody is in one pile.

use crate::game::{Match, Player, Tournament};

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
}
