//! The standings as they came out: the whole evening's, or one group's.

use std::cell::OnceCell;

use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::game::standings::{Note, Standing, group_standings};
use crate::kit::geometry::style;
use crate::kit::sheets::bracket;
use crate::kit::widgets::context::name_column::{NameColumn, Naming};
use crate::kit::widgets::ruled_table::{self, ColumnPlan, RuledTable};
use crate::kit::widgets::{Context, details, page_parts};
use crate::typeset::layout::table::Table;
use crate::typeset::layout::{
    Align, Frame, Length, Measure, Print, Role, Size, Style, measure, mm,
};

const TALLEST_STANDING: Measure<Length> = measure(mm(13.0), mm(14.5));
/// Nobody writes in these rows, and 24 of them fit on the first page.
const STANDING_WITH_FINALS: Measure<Length> = measure(mm(7.0), mm(14.5));
/// These rows may be this much shorter than a match's, if that saves a page.
const LOWER_THAN_A_MATCH: Measure<Length> = measure(mm(2.0), Length::ZERO);
const PLACE_WIDTH: Measure<Length> = measure(mm(20.0), mm(28.0));
const NUMBER_WIDTH: Measure<Length> = measure(mm(18.0), mm(26.0));
const PER_MATCH_WIDTH: Measure<Length> = measure(mm(11.0), mm(22.0));
const TWO_DIGITS: Measure<Length> = measure(mm(4.2), mm(8.0));
const COUNT: Style = style::TEXT.sized(style::NAME.size);

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Place,
    Player,
    Group,
    GroupPlace,
    Played,
    Won,
    Drawn,
    Lost,
    Hits,
    Points,
}

/// The columns for players who are in the same group.
const WITHIN_A_GROUP: &[Field] = &[
    Field::Place,
    Field::Player,
    Field::Played,
    Field::Won,
    Field::Drawn,
    Field::Lost,
    Field::Hits,
    Field::Points,
];
/// The columns that explain the order between groups.
const ACROSS_GROUPS: &[Field] = &[
    Field::Place,
    Field::Player,
    Field::Group,
    Field::GroupPlace,
    Field::Played,
    Field::Hits,
    Field::Points,
];
const PLAYER_COLUMN: usize = 1;
const DETAILS_PER_LINE: usize = 2;
/// The fields that stand under a row, and have no column.
const DETAILS: Measure<&[Field]> = measure(
    &[],
    &[
        Field::Group,
        Field::GroupPlace,
        Field::Played,
        Field::Won,
        Field::Drawn,
        Field::Lost,
    ],
);

impl Field {
    fn heading_id(self) -> &'static str {
        match self {
            Self::Place => "standings-place",
            Self::Player => "standings-player",
            Self::Group => "group-heading",
            Self::GroupPlace => "results-group-place",
            Self::Played => "standings-played",
            Self::Won => "standings-won",
            Self::Drawn => "standings-drawn",
            Self::Lost => "standings-lost",
            Self::Hits => "standings-hits",
            Self::Points => "standings-points",
        }
    }

    fn column(self, explanation_width: Length, print: Print) -> ColumnPlan {
        match self {
            Self::Place | Self::GroupPlace => ColumnPlan::Fixed(PLACE_WIDTH[print], Align::Centre),
            Self::Player => ColumnPlan::Rest(Align::Start),
            Self::Hits | Self::Points => {
                ColumnPlan::Fixed(NUMBER_WIDTH[print] + explanation_width / 2.0, Align::Centre)
            }
            _ => ColumnPlan::Fixed(NUMBER_WIDTH[print], Align::Centre),
        }
    }

    fn has_line_before(self) -> bool {
        matches!(self, Self::Group | Self::Played | Self::Hits)
    }
}

pub struct Ranking<'a> {
    context: &'a Context<'a>,
    scores: &'a Scores,
    title: Frame,
    fields: Vec<Field>,
    details: Vec<Field>,
    table: Table<'a>,
    standings: Vec<Standing>,
    /// The room after the hits and the points, for what explains them.
    explanation_width: Length,
    /// Sized when the first row is drawn, as all rows are equally tall.
    names: OnceCell<NameColumn>,
}

impl<'a> Ranking<'a> {
    pub fn of_evening(
        context: &'a Context<'a>,
        scores: &'a Scores,
        standings: &[Standing],
    ) -> Self {
        let format = context.tournament.format;
        let title = if bracket::is_in_results(scores) {
            ruled_table::title(context, "standings-title", Some("results-before-finals"))
        } else if format.has_groups() {
            ruled_table::title(context, "group-overall", None)
        } else {
            ruled_table::title(context, "standings-title", None)
        };
        let fields = if format.has_groups() {
            ACROSS_GROUPS
        } else {
            WITHIN_A_GROUP
        };
        Self::new(context, scores, title, fields, standings.to_vec())
    }

    /// A ranking for each group, or none if there are no groups.
    pub fn of_each_group(
        context: &'a Context<'a>,
        scores: &'a Scores,
        standings: &[Standing],
    ) -> Vec<Self> {
        if !context.tournament.format.has_groups() {
            return Vec::new();
        }
        let of_group = |group| {
            let rows = group_standings(standings, group);
            Self::new(
                context,
                scores,
                group_title(context, group),
                WITHIN_A_GROUP,
                rows,
            )
        };
        context.tournament.groups().map(of_group).collect()
    }

    fn new(
        context: &'a Context<'a>,
        scores: &'a Scores,
        title: Frame,
        fields: &'static [Field],
        standings: Vec<Standing>,
    ) -> Self {
        let explanation_width = match Note::all_for(&standings).contains(&Note::PerMatch) {
            true => PER_MATCH_WIDTH[context.print],
            false => Length::ZERO,
        };
        let is_detail = |field: &Field| DETAILS[context.print].contains(field);
        let (details, fields): (Vec<Field>, Vec<Field>) =
            fields.iter().copied().partition(is_detail);
        let columns = fields
            .iter()
            .map(|field| field.column(explanation_width, context.print));
        let columns: Vec<ColumnPlan> = columns.collect();
        Self {
            context,
            scores,
            title,
            fields,
            details,
            table: ruled_table::table(context, &columns),
            standings,
            explanation_width,
            names: OnceCell::new(),
        }
    }

    /// The least height of the whole table and its title.
    pub fn least_height(&self) -> Length {
        let rows = self
            .row_height(style::LOWEST_ROW[self.context.print])
            .times(self.rows());
        self.title.height + style::TABLE_HEADER[self.context.print] + rows
    }

    fn details_height(&self) -> Length {
        details::LINE.times(self.details.len().div_ceil(DETAILS_PER_LINE))
    }

    fn detail_lines(&self, row: &Standing) -> Vec<Vec<Frame>> {
        let width = details::width(&self.table, PLAYER_COLUMN);
        let detail = |&field: &Field| {
            let value = |room| self.cell(field, row, room);
            details::labelled(self.context, field.heading_id(), width, value)
        };
        let lines = self.details.chunks(DETAILS_PER_LINE);
        lines
            .map(|line| line.iter().map(detail).collect())
            .collect()
    }

    fn cell(&self, field: Field, row: &Standing, room: Size) -> Frame {
        // Under a row, a number stays close to its heading.
        let count = |number: usize| {
            if self.details.contains(&field) {
                self.context.number(number, COUNT)
            } else {
                self.aligned_number(number, COUNT)
            }
        };
        match field {
            Field::Place => self.place(row.place, row.shared, style::NAME, room),
            Field::Player => self.player(row.player, room),
            Field::Group => count(row.group),
            Field::GroupPlace => self.place(row.group_place, row.shared_in_group, COUNT, room),
            Field::Played => count(row.played),
            Field::Won => count(row.won),
            Field::Drawn => count(row.drawn),
            Field::Lost => count(row.lost),
            Field::Hits => self.hits(row),
            Field::Points => self.points(row),
        }
    }

    fn hits(&self, row: &Standing) -> Frame {
        let style = if row.decided_by.hits {
            style::NAME
        } else {
            COUNT
        };
        let each = self.context.locale.deciding_hits(row);
        self.explained(self.aligned_number(row.hits, style), "", each)
    }

    fn points(&self, row: &Standing) -> Frame {
        let mark = if row.missing > 0 {
            Note::MISSING_MARK
        } else {
            ""
        };
        let each = self.context.locale.deciding_points(row);
        self.explained(self.aligned_number(row.points, style::NAME), mark, each)
    }

    /// A number, its mark, and its figure for each match. Every row of a table has the same room
    /// for those, so that the numbers line up.
    fn explained(&self, number: Frame, mark: &str, each: Option<String>) -> Frame {
        let typesetter = &self.context.typesetter;
        let mut frame = typesetter.frame(number.width + self.explanation_width, number.height);
        let (mut end, baseline) = (number.width, number.baseline);
        frame.place_on_baseline(Length::ZERO, baseline, number);
        if !mark.is_empty() {
            let mark = typesetter.line(mark, style::NAME);
            let start = end;
            end += mark.width;
            frame.place_on_baseline(start, baseline, mark);
        }
        if let Some(each) = each {
            let each = self.context.isolated(&format!(" ({each})"));
            frame.place_on_baseline(end, baseline, typesetter.line(&each, style::SMALL));
        }
        frame
    }

    /// A player's name, with a note if they have withdrawn.
    fn player(&self, player: PlayerId, room: Size) -> Frame {
        let context = self.context;
        let names = self.names.get_or_init(|| {
            let players = self.standings.iter().map(|row| row.player);
            NameColumn::new(context, players, Naming::Whole, style::NAME, room)
        });
        if self.scores.guest(player).withdrawal().is_none() {
            return names.cell(context, player, room);
        }
        let note_room = Size::new(room.width * 0.35, room.height);
        let note = context.label("scorer-withdrawn", style::NOTE, note_room, Align::End);
        let name_room = Size::new(room.width - note.width - style::WORD_GAP, room.height);
        let name = names.cell(context, player, name_room);
        context.typesetter.beside(style::WORD_GAP, [name, note])
    }

    fn place(&self, place: usize, is_shared: bool, style: Style, room: Size) -> Frame {
        let context = self.context;
        if !is_shared {
            return context.number(place, style);
        }
        let place = [("place", place.into())];
        context.label_with("standings-shared", &place, style, room, Align::Centre)
    }

    /// A number that is right-aligned in every language, so that the digits of a column line up.
    fn aligned_number(&self, number: impl ToString, style: Style) -> Frame {
        let typesetter = &self.context.typesetter;
        let right = if typesetter.right_to_left {
            Align::Start
        } else {
            Align::End
        };
        let number = self.context.number(number, style);
        let size = Size::new(
            number.width.max(TWO_DIGITS[self.context.print]),
            number.height,
        );
        typesetter.boxed(size, right, number)
    }
}

fn group_title(context: &Context, group: usize) -> Frame {
    let room = Size::new(
        page_parts::body(context).width,
        style::TABLE_TITLE[context.print],
    );
    let group = [("group", group.into())];
    let name = context.label_with("group-name", &group, style::HEADING, room, Align::Start);
    let mut frame = context.typesetter.frame(room.width, room.height);
    let top = room.height - name.height;
    frame.place(Length::ZERO, top, name.tagged(Role::Heading(2)));
    frame
}

impl RuledTable for Ranking<'_> {
    fn table(&self) -> &Table<'_> {
        &self.table
    }

    fn title(&self) -> Option<Frame> {
        Some(self.title.clone())
    }

    fn headings(&self) -> Vec<Frame> {
        let mut headings = Vec::new();
        for (column, field) in self.fields.iter().enumerate() {
            let id = field.heading_id();
            headings.push(ruled_table::heading(self.context, &self.table, column, id));
        }
        headings
    }

    fn rows(&self) -> usize {
        self.standings.len()
    }

    /// Where there are finals, low rows leave room for the bracket.
    fn row_height(&self, ordinary: Length) -> Length {
        let upper = if self.context.tournament.finals().is_empty() {
            ordinary.min(TALLEST_STANDING[self.context.print])
        } else {
            (ordinary - LOWER_THAN_A_MATCH[self.context.print])
                .min(STANDING_WITH_FINALS[self.context.print])
        };
        upper + self.details_height()
    }

    fn cells(&self, row: usize, height: Length) -> Vec<Frame> {
        let mut cells = Vec::new();
        for (column, &field) in self.fields.iter().enumerate() {
            let room = self
                .table
                .room(column, height - self.details_height() - mm(0.6));
            cells.push(self.cell(field, &self.standings[row], room));
        }
        details::under(
            &self.table,
            cells,
            PLAYER_COLUMN,
            height,
            self.detail_lines(&self.standings[row]),
        )
    }

    fn naming_column(&self) -> usize {
        PLAYER_COLUMN
    }

    fn divided_columns(&self) -> Vec<usize> {
        (0..self.fields.len())
            .filter(|&column| self.details.is_empty() && self.fields[column].has_line_before())
            .collect()
    }
}
