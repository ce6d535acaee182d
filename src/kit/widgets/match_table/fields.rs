//! The columns that a table of matches can have, and their widths.

use crate::game::{Match, Tournament};
use crate::kit::widgets::ruled_table::ColumnPlan;
use crate::typeset::layout::{Align, Measure, Print, measure, mm};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Number,
    Group,
    Round,
    Table,
    Players,
    Starter,
    Scorekeeper,
    Referee,
    Hits,
    Result,
}

pub const ROUND_AND_TABLE: [Field; 2] = [Field::Round, Field::Table];

/// The fields that stand under a row, line by line, and have no column.
const DETAILS: Measure<&[&[Field]]> = measure(
    &[],
    &[
        &[Field::Group, Field::Round, Field::Table, Field::Starter],
        &[Field::Scorekeeper, Field::Referee],
    ],
);

/// How much a row has to hold, which decides the columns' widths.
#[derive(Clone, Copy, PartialEq)]
pub enum Crowding {
    Letters,
    Names,
    /// The row also shows the round and the table, or the group.
    Place,
    /// The row is in large print, and has only the number, the players and the score.
    Large,
}

impl Field {
    /// The columns that `matches` need. `place` are those that say where a match belongs.
    pub fn all_for(matches: &[&Match], place: &[Self]) -> Vec<Self> {
        let mut fields = vec![Self::Number];
        fields.extend(place);
        fields.extend([Self::Players, Self::Starter]);
        if matches.iter().any(|matchup| matchup.scorekeeper.is_some()) {
            fields.push(Self::Scorekeeper);
        }
        if matches.iter().any(|matchup| matchup.referee.is_some()) {
            fields.push(Self::Referee);
        }
        fields.extend([Self::Hits, Self::Result]);
        fields
    }

    /// Takes out of `fields` those that stand under a row, and gives them line by line.
    pub fn take_details(fields: &mut Vec<Self>, print: Print) -> Vec<Vec<Self>> {
        let mut lines = Vec::new();
        for line in DETAILS[print] {
            lines.push(Vec::from_iter(
                fields.extract_if(.., |field| line.contains(field)),
            ));
        }
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// How many characters its longest number has. It is the hits or the result.
    fn score_digits(self, tournament: &Tournament) -> usize {
        let points = tournament.points;
        let numbers = match self {
            Self::Hits => vec![tournament.game.most_hits().to_string()],
            _ => [points.win, points.draw, points.loss]
                .map(|own| own.to_string())
                .to_vec(),
        };
        numbers.iter().map(String::len).max().unwrap_or(0)
    }

    pub fn column(
        self,
        crowding: Crowding,
        player_align: Align,
        tournament: &Tournament,
    ) -> ColumnPlan {
        let width = |letters: f32, names: f32, place: f32| match crowding {
            Crowding::Letters => mm(letters),
            Crowding::Names => mm(names),
            Crowding::Place => mm(place),
            Crowding::Large if self == Self::Number => mm(21.0),
            // Its numbers cannot shrink, so the column grows with them.
            Crowding::Large => mm(10.0) + mm(9.0).times(self.score_digits(tournament).max(2)),
        };
        match self {
            Self::Number => ColumnPlan::Fixed(width(13.0, 12.0, 11.5), Align::Centre),
            Self::Group | Self::Round => ColumnPlan::Fixed(mm(13.5), Align::Centre),
            Self::Table => ColumnPlan::Fixed(mm(12.5), Align::Centre),
            Self::Players => ColumnPlan::Rest(player_align),
            Self::Starter => ColumnPlan::Fixed(width(23.0, 16.0, 14.5), Align::Centre),
            Self::Scorekeeper => ColumnPlan::Fixed(width(28.0, 27.0, 22.0), player_align),
            Self::Referee => ColumnPlan::Fixed(width(24.0, 22.0, 20.0), player_align),
            Self::Hits | Self::Result => ColumnPlan::Fixed(width(29.0, 22.0, 19.0), Align::Centre),
        }
    }

    pub fn has_line_before(self) -> bool {
        matches!(
            self,
            Self::Starter | Self::Scorekeeper | Self::Hits | Self::Result
        )
    }
}
