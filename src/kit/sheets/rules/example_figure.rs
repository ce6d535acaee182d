//! The rule sheet's figure of the worked example: one search grid with a miss, and one with hits.

use super::example::{self, Example};
use crate::game::{Cell, Grid, PlayerId};
use crate::kit::geometry::{self, style};
use crate::kit::widgets::{Context, grid};
use crate::typeset::layout::{
    Align, Face, Frame, Length, Measure, Path, Point, Print, Size, Style, measure, mm,
};

/// Of a grid with more columns or rows than this, only a corner is shown.
const LARGEST_WHOLE: Measure<Grid> = measure(
    Grid {
        columns: 12,
        rows: 10,
    },
    Grid {
        columns: 8,
        rows: 8,
    },
);
const CORNER: Measure<Grid> = measure(
    Grid {
        columns: 9,
        rows: 6,
    },
    Grid {
        columns: 7,
        rows: 6,
    },
);
/// How far the lines of a corner run on, to show that there is more.
const RUN_ON: Length = mm(2.5);
const LARGEST_CELL: Measure<Length> = measure(mm(8.0), mm(11.0));
const SMALLEST_CELL: Measure<Length> = measure(mm(3.4), mm(11.0));
const CAPTION_HEIGHT: Measure<Length> = measure(mm(5.4), mm(9.0));
const NARROWEST_CAPTION: Measure<Length> = measure(mm(30.0), mm(88.0));
const FLAG_HEIGHT: Length = mm(3.6);
const AFTER_FLAG: Length = mm(1.2);
const BETWEEN_GRIDS: Length = mm(5.0);

/// What one player has noted.
struct Notes<'a> {
    player: PlayerId,
    called: &'a [Cell],
    mark: &'a str,
    /// The message that `mark` comes from.
    mark_id: &'static str,
}

pub fn draw(context: &Context, group: usize, room: Size) -> Frame {
    let game = context.tournament.game;
    let shown = part_shown(game.grid, context.print);
    let widest =
        ((room.width - BETWEEN_GRIDS) / 2.0 - style::AXIS[context.print]).split(shown.columns);
    let tallest = (room.height - style::AXIS[context.print] - CAPTION_HEIGHT[context.print])
        .split(shown.rows);
    let cell = tallest
        .min(LARGEST_CELL[context.print])
        .max(SMALLEST_CELL[context.print])
        .min(widest);

    let example = Example::of(game);
    let [hit_mark, miss_mark] = &context.locale.marks;
    let [first, second] = example::players(context, group);
    let miss = Notes {
        player: first,
        called: &[example.miss],
        mark: miss_mark,
        mark_id: "mark-miss",
    };
    let hits = Notes {
        player: second,
        called: if example.ship.is_empty() {
            std::slice::from_ref(&example.hit)
        } else {
            &example.ship
        },
        mark: hit_mark,
        mark_id: "mark-hit",
    };
    let grids = [miss, hits].map(|notes| search_grid(context, shown, cell, &notes));
    context.typesetter.beside(BETWEEN_GRIDS, grids)
}

fn part_shown(whole: Grid, print: Print) -> Grid {
    if whole.columns <= LARGEST_WHOLE[print].columns && whole.rows <= LARGEST_WHOLE[print].rows {
        return whole;
    }
    Grid {
        columns: whole.columns.min(CORNER[print].columns),
        rows: whole.rows.min(CORNER[print].rows),
    }
}

fn search_grid(context: &Context, shown: Grid, cell: Length, notes: &Notes) -> Frame {
    let mut drawing = empty_grid(context, shown, cell);
    let mark_style = Style::new(Face::Bold, cell * 0.8);
    let mark_room = Size::new(cell * 0.9, cell);
    for &called in notes.called.iter().filter(|&&cell| shown.contains(cell)) {
        let mark = context.worded_label(
            notes.mark_id,
            notes.mark,
            mark_style,
            mark_room,
            Align::Centre,
        );
        let corner = geometry::grid::corner(called, cell, context.print);
        drawing.place_within(corner, Size::new(cell, cell), Align::Centre, mark);
    }
    let mut frame = caption(
        context,
        notes.player,
        drawing.width.max(NARROWEST_CAPTION[context.print]),
    );
    frame.append(Length::ZERO, Align::Start, drawing);
    frame
}

/// Where the kit's grid is larger than what is shown, the border is open and the lines run on.
fn empty_grid(context: &Context, shown: Grid, cell: Length) -> Frame {
    let whole = context.tournament.game.grid;
    if shown == whole {
        return grid::draw(context, shown, cell, style::HEAVY_LINE);
    }
    let mut frame = grid::draw(context, shown, cell, style::HAIRLINE);
    let at = |column: usize, row: usize| {
        geometry::grid::corner(Cell { column, row }, cell, context.print)
    };
    let (start, end) = (at(0, 0), at(shown.columns, shown.rows));
    let mut border = vec![Path::through([
        at(0, shown.rows),
        start,
        at(shown.columns, 0),
    ])];
    let mut running_on = Vec::new();
    if shown.columns < whole.columns {
        frame.width += RUN_ON;
        for row in 0..=shown.rows {
            let edge = at(shown.columns, row);
            running_on.push(Path::line(edge, Point::new(edge.x + RUN_ON, edge.y)));
        }
    } else {
        border.push(Path::line(at(shown.columns, 0), end));
    }
    if shown.rows < whole.rows {
        frame.height += RUN_ON;
        for column in 0..=shown.columns {
            let edge = at(column, shown.rows);
            running_on.push(Path::line(edge, Point::new(edge.x, edge.y + RUN_ON)));
        }
    } else {
        border.push(Path::line(at(0, shown.rows), end));
    }
    frame
        .with(Path::from_iter(running_on).stroked(style::DOTTED_LINE))
        .with(Path::from_iter(border).stroked(style::HEAVY_LINE))
}

fn caption(context: &Context, player: PlayerId, width: Length) -> Frame {
    let flag = context.flag(player, FLAG_HEIGHT);
    let room = Size::new(
        width - style::AXIS[context.print] - flag.width - AFTER_FLAG,
        CAPTION_HEIGHT[context.print],
    );
    let label = context
        .fitting_name(player, style::LABEL, room)
        .unwrap_or_else(|| context.label("rules-example-grid", style::LABEL, room, Align::Start));
    let words = context.typesetter.beside(AFTER_FLAG, [flag, label]);
    let mut frame = Frame::new(width, CAPTION_HEIGHT[context.print]);
    let corner = Point::new(style::AXIS[context.print], Length::ZERO);
    frame.place_within(corner, frame.size(), Align::Start, words);
    frame
}
