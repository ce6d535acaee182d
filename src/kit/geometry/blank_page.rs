//! The ways to divide a player's paper into a secret part and an open one. Arithmetic only.

use super::arrangement::Arrangement;
use super::extras::{self, Extra};
use super::panel::{Panel, Sea};
use super::side::{Draft, Head, Side};
use super::{match_heading, style};
use crate::config::PrintSettings;
use crate::game::{Board, Game, Tournament};
use crate::kit::pile::Seating;
use crate::typeset::layout::{Length, Measure, Print, Size, measure, mm};

/// From the far edge of the paper, the least height that has room for a duel's rules, or in
/// large print for the marks.
const LOWEST_DUEL_HEAD: Measure<Length> = measure(mm(86.0), mm(90.0));
/// How many rings a final's tally has for extra shots, if the grid has enough cells.
const EXTRA_SHOTS: usize = 10;
const MOST_COLUMNS: usize = 4;
const GUTTER: Length = mm(6.0);
/// The gutter with `MOST_COLUMNS` columns, which need every millimetre for their cells.
const NARROW_GUTTER: Length = mm(3.5);
/// The most height that a page of only coordinate boxes needs for its head and footer.
const AROUND_BOXES: Measure<Length> = measure(mm(64.0), mm(115.0));
/// How much of that is not the head's.
const AROUND_BOXES_BELOW_HEAD: Measure<Length> = measure(mm(25.0), mm(30.0));
const MOST_MATCHES: Measure<usize> = measure(MOST_COLUMNS, 1);
/// Whether two grids may stand side by side even if they are no taller than they are wide.
const PAIRS_ANY_GRIDS: Measure<bool> = measure(false, true);
/// What a finalist's footer needs more than others, for its longer legend.
const LONGER_LEGEND: Measure<Length> = measure(Length::ZERO, mm(7.0));

/// A page that is yet to be divided.
#[derive(Clone, Copy)]
pub struct BlankPage {
    game: Game,
    print: Print,
    /// `None` where the targets stand on a board and not on the paper.
    own_sea: Option<Sea>,
    extra_shots: usize,
    score: Extra,
    /// Whether a match's heading has its round and table.
    shows_place: bool,
    /// Whether a match's heading names the opponent.
    names_opponent: bool,
    lowest_head: Length,
    /// The usable area: between the margins, and from the far edge to the footer.
    room: Size,
    duplex: bool,
}

impl BlankPage {
    pub fn for_finalists(tournament: &Tournament, print_settings: &PrintSettings) -> Self {
        let game = tournament.game;
        let usual = Self::for_players(tournament, print_settings);
        Self {
            room: Size::new(
                usual.room.width,
                usual.room.height - LONGER_LEGEND[usual.print],
            ),
            extra_shots: EXTRA_SHOTS.min(game.grid.cell_count() - game.shots),
            score: Extra::Score(extras::HITS),
            shows_place: false,
            ..usual
        }
    }

    pub fn for_duel(tournament: &Tournament, print_settings: &PrintSettings) -> Self {
        Self {
            score: Extra::Score(extras::HITS),
            shows_place: false,
            names_opponent: false,
            lowest_head: LOWEST_DUEL_HEAD[print_settings.print()],
            ..Self::for_players(tournament, print_settings)
        }
    }

    pub fn for_players(tournament: &Tournament, print_settings: &PrintSettings) -> Self {
        let (paper, margin) = (style::paper(print_settings.page_size), style::NARROW_MARGIN);
        let own_sea = match tournament.board {
            Board::Paper => Some(Sea::Own),
            Board::Glasses => None,
        };
        Self {
            game: tournament.game,
            print: print_settings.print(),
            own_sea,
            extra_shots: 0,
            score: Extra::Score(extras::HITS_AND_POINTS),
            shows_place: Seating::varies_for_anyone(tournament),
            names_opponent: true,
            lowest_head: Length::ZERO,
            room: Size::new(
                paper.width - margin * 2.0,
                paper.height - margin - style::FOOTER_HEIGHT[print_settings.print()],
            ),
            duplex: print_settings.duplex,
        }
    }

    /// With a line for the round and the table, which a late guest's matches may bring.
    pub fn with_place(self) -> Self {
        Self {
            shows_place: true,
            ..self
        }
    }

    /// Every arrangement that fits whole matches on one side of a sheet with this head.
    pub fn on_one_side(&self, head: Head) -> Vec<Arrangement> {
        let in_columns =
            (1..=MOST_MATCHES[self.print]).filter_map(|count| self.in_columns(head, count));
        in_columns.chain(self.side_by_side(head)).collect()
    }

    /// A column for each match, with its secrets at the far end.
    fn in_columns(&self, head: Head, count: usize) -> Option<Arrangement> {
        let width = self.column_width(count);
        let secret = self.panel(self.own_sea, &[self.hiding_places()], width);
        let open = self.panel(Some(Sea::Search), &self.open_extras(), width);
        let side = self.side(head, Some(secret), Some(open), count)?;
        Some(self.arrangement(vec![side], count))
    }

    /// One match with its two grids side by side, where they are too tall for a column.
    fn side_by_side(&self, head: Head) -> Option<Arrangement> {
        if self.game.grid.rows <= self.game.grid.columns && !PAIRS_ANY_GRIDS[self.print] {
            return None;
        }
        let width = self.column_width(2);
        let secret = self.panel(self.own_sea, &[self.hiding_places()], width);
        let open = Panel {
            left: self.room.width - width,
            ..self.panel(Some(Sea::Search), &self.open_extras(), width)
        };
        let side = self.side(head, Some(secret), Some(open), 1)?;
        Some(self.arrangement(vec![side], 1))
    }

    /// Puts the secrets and the search grid on separate sheets. In standard print any game fits this
    /// way, and in large print one for which [`Self::holds`] is true.
    pub fn on_several_sheets(&self) -> Arrangement {
        let mut sides = self.secret_sides();
        sides.extend(self.open_sides());
        self.arrangement(sides.into_iter().flatten().collect(), 1)
    }

    /// Whether such a page has room for every part of `game`.
    pub fn holds(&self, game: Game) -> bool {
        let page = Self { game, ..*self };
        let mut sides = page.secret_sides().into_iter().chain(page.open_sides());
        sides.all(|side| side.is_some())
    }

    /// `None` stands for a side that has no room for its part.
    fn secret_sides(&self) -> Vec<Option<Side>> {
        let alone = |head, sea, extras: &[Extra]| {
            let panel = self.panel(sea, extras, self.room.width);
            self.side(head, Some(panel), None, 1)
        };
        let together = |head| alone(head, self.own_sea, &[self.hiding_places()]);
        if let Some(side) = together(Head::Screen).or_else(|| together(Head::Book)) {
            return vec![Some(side)];
        }
        // The own grid leaves no room for what goes with it.
        let mut sides = Vec::new();
        if self.own_sea.is_some() {
            sides.push(alone(Head::Book, self.own_sea, &[]));
        }
        if self.game.fleet.is_some() {
            sides.push(alone(Head::Book, None, &[Extra::OwnFleet]));
            return sides;
        }
        let around =
            AROUND_BOXES[self.print].max(self.lowest_head + AROUND_BOXES_BELOW_HEAD[self.print]);
        let room = Size::new(self.room.width, self.room.height - around);
        let per_page = extras::boxes_per_page(self.game, room, self.print);
        for first in (0..self.game.targets).step_by(per_page) {
            let count = per_page.min(self.game.targets - first);
            sides.push(alone(Head::Book, None, &[Extra::Boxes(count)]));
        }
        sides
    }

    fn open_sides(&self) -> Vec<Option<Side>> {
        let alone = |sea, extras: &[Extra]| {
            let panel = self.panel(sea, extras, self.room.width);
            self.side(Head::Plain, None, Some(panel), 1)
        };
        let extras = self.open_extras();
        if let Some(side) = alone(Some(Sea::Search), &extras) {
            return vec![Some(side)];
        }
        let mut sides = vec![alone(Some(Sea::Search), &[])];
        match alone(None, &extras) {
            Some(side) => sides.push(Some(side)),
            // A large fleet, and hundreds of shots.
            None => {
                let (fleet, rest) = extras.split_at(1);
                sides.extend([alone(None, fleet), alone(None, rest)]);
            }
        }
        sides
    }

    fn hiding_places(&self) -> Extra {
        match self.game.fleet {
            Some(_) => Extra::OwnFleet,
            None => Extra::Boxes(self.game.targets),
        }
    }

    /// The extras that go with the search grid, which the opponent may see.
    fn open_extras(&self) -> Vec<Extra> {
        let mut extras = Vec::new();
        if self.game.fleet.is_some() {
            extras.push(Extra::TheirFleet);
        }
        if !self.game.has_unlimited_shots() {
            let extra_shots = self.extra_shots;
            extras.push(Extra::Tally { extra_shots });
        }
        extras.push(self.score);
        extras
    }

    fn column_width(&self, count: usize) -> Length {
        let gutter = gutter(count);
        (self.room.width + gutter).split(count) - gutter
    }

    fn panel(&self, sea: Option<Sea>, extras: &[Extra], width: Length) -> Panel {
        Panel {
            game: self.game,
            print: self.print,
            sea,
            extras: extras.to_vec(),
            left: Length::ZERO,
            width,
        }
    }

    fn side(
        &self,
        head: Head,
        secret: Option<Panel>,
        open: Option<Panel>,
        columns: usize,
    ) -> Option<Side> {
        let heading_width = if self.names_opponent {
            self.column_width(columns) - style::AXIS[self.print]
        } else {
            match_heading::ONE_LINE_WIDTH
        };
        let draft = Draft {
            print: self.print,
            head,
            lowest_head: self.lowest_head,
            secret,
            open,
            heading: match_heading::height(heading_width, self.shows_place, self.print),
            depth: self.room.height,
        };
        draft.with_largest_cells()
    }

    fn arrangement(&self, sides: Vec<Side>, per_page: usize) -> Arrangement {
        Arrangement {
            sides,
            per_page,
            column: self.column_width(per_page),
            gutter: gutter(per_page),
            width: self.room.width,
            shows_place: self.shows_place,
            duplex: self.duplex,
        }
    }
}

fn gutter(columns: usize) -> Length {
    if columns == MOST_COLUMNS {
        NARROW_GUTTER
    } else {
        GUTTER
    }
}
