//! One player's search grid, as the phone shows it.

use serde::Serialize;

use super::common::Views;
use crate::game::play::Play;
use crate::game::{Answer, Cell};

const COLUMNS_ON_A_PHONE: usize = 9;
const ROWS_ON_A_PHONE: usize = 8;
/// With ships, a grid up to this size is shown whole, with smaller cells, because a player follows
/// a ship across it.
const LONGEST_TIGHT_SIDE: usize = 10;

#[derive(Serialize)]
pub struct GridView {
    /// The grid does not fit a phone, and scrolls.
    is_large: bool,
    /// The grid fits a phone only with smaller cells.
    is_tight: bool,
    columns: Vec<char>,
    rows: Vec<Vec<CellView>>,
}

#[derive(Serialize)]
struct CellView {
    name: Cell,
    /// `None` if it has not been called.
    answer: Option<Answer>,
    mark: Option<String>,
}

impl Views<'_> {
    pub(super) fn search_grid(&self, play: &Play, side: usize) -> GridView {
        let game = self.scores.tournament.game;
        let mut rows = Vec::new();
        for row in 0..game.grid.rows {
            let cell = |column| self.cell(play, side, Cell { column, row });
            rows.push((0..game.grid.columns).map(cell).collect());
        }
        let is_past_phone =
            game.grid.columns > COLUMNS_ON_A_PHONE || game.grid.rows > ROWS_ON_A_PHONE;
        let can_be_tight = game.fleet.is_some() && game.grid.longer_side() <= LONGEST_TIGHT_SIDE;
        GridView {
            is_large: is_past_phone && !can_be_tight,
            is_tight: is_past_phone && can_be_tight,
            columns: (0..game.grid.columns).map(Cell::column_letter).collect(),
            rows,
        }
    }

    fn cell(&self, play: &Play, side: usize, cell: Cell) -> CellView {
        let shot = play.shots_by(side).find(|shot| shot.cell == cell);
        let [hit_mark, miss_mark] = &self.locale.marks;
        let answer = shot.map(|shot| shot.answer);
        let mark = answer.map(|answer| if answer.is_hit() { hit_mark } else { miss_mark });
        CellView {
            name: cell,
            answer,
            mark: mark.cloned(),
        }
    }
}
