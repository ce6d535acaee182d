//! Checks that the grid, the targets and the shots fit together, and warns about a dull game.

use super::{Change, checked, fleet, share};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message, Warned};
use crate::base::limits;
use crate::config::{Setting, Settings, Shots};
use crate::game::odds::{self, Odds};
use crate::game::{Game, Grid};

pub fn game(settings: &Settings) -> Warned<Option<Game>> {
    let standard = Game::STANDARD;
    let mut diagnostics = Diagnostics::default();
    let standard_sides = (standard.grid.columns as i64, standard.grid.rows as i64);
    let sides = settings.grid.or(standard_sides);
    let grid = checked(sides, settings.grid.span(), check_grid).gather(&mut diagnostics);

    // If a default value does not fit, the error points at the grid.
    let fleet = settings.ships.get().copied();
    let targets = match settings.ships {
        Setting::Unset => checked(
            settings.targets.or(standard.targets as i64),
            settings.targets.span().or(settings.grid.span()),
            |targets| check_targets(targets, grid),
        ),
        _ => checked(fleet, settings.ships.span(), |fleet| {
            fleet::check(settings, fleet, grid)
        }),
    };
    let shots = checked(
        settings.shots.or(Shots::Count(standard.shots as i64)),
        settings.shots.span().or(settings.grid.span()),
        |shots| check_shots(shots, grid),
    );
    let targets = targets.gather(&mut diagnostics);
    let shots = shots.gather(&mut diagnostics);

    let (Some(grid), Some(targets), Some(shots)) = (grid, targets, shots) else {
        return Warned::failed(diagnostics);
    };
    let game = Game {
        grid,
        targets,
        shots,
        fleet,
    };
    Warned::new(Some(game), diagnostics)
}

fn check_grid((columns, rows): (i64, i64)) -> Result<Grid, Diagnostic> {
    if limits::GRID_SIDE.contains(&columns) && limits::GRID_SIDE.contains(&rows) {
        return Ok(Grid {
            columns: columns as usize,
            rows: rows as usize,
        });
    }
    let (least, most) = limits::GRID_SIDE.into_inner();
    let message = Message::new("grid-outside-limit")
        .with("columns", columns)
        .with("rows", rows)
        .with("least", least)
        .with("most", most);
    let nearest = Change::Grid {
        columns: columns.clamp(least, most) as usize,
        rows: rows.clamp(least, most) as usize,
    };
    Err(message.error().offering(&[nearest]))
}

/// `grid` is `None` if it is wrong itself.
fn check_targets(targets: i64, grid: Option<Grid>) -> Result<usize, Diagnostic> {
    if targets < 1 {
        let usual = Change::Targets(Game::STANDARD.targets);
        return Err(Message::new("no-targets").error().offering(&[usual]));
    }
    if let Some(grid) = grid
        && targets >= grid.cell_count() as i64
    {
        return Err(too_many_targets(targets, grid));
    }
    Ok(targets as usize)
}

fn too_many_targets(targets: i64, grid: Grid) -> Diagnostic {
    let cells = grid.cell_count();
    let most = cells - 1;
    let error = Message::new("too-many-targets")
        .with("targets", targets)
        .with("grid", grid.to_string())
        .with("cells", cells)
        .with("most", most)
        .error()
        .fixed_by(&[Change::Targets(most)]);
    let mut sides = limits::GRID_SIDE;
    let Some(side) = sides.find(|side| side * side > targets) else {
        return error;
    };
    let help = Message::new("help-fewer-targets-or-grid")
        .with("most", most)
        .with("side", side);
    error
        .with_help(help)
        .fixed_by(&[Change::square_grid(side as usize)])
}

/// `grid` is `None` if it is wrong itself.
fn check_shots(shots: Shots, grid: Option<Grid>) -> Result<usize, Diagnostic> {
    let Shots::Count(shots) = shots else {
        return Ok(grid.map_or(0, Grid::cell_count));
    };
    if shots < 1 {
        let cells = grid.map_or(usize::MAX, Grid::cell_count);
        let usual = Change::Shots(Game::STANDARD.shots.min(cells));
        return Err(Message::new("no-shots").error().offering(&[usual]));
    }
    if let Some(grid) = grid
        && shots > grid.cell_count() as i64
    {
        return Err(too_many_shots(shots, grid));
    }
    Ok(shots as usize)
}

fn too_many_shots(shots: i64, grid: Grid) -> Diagnostic {
    let cells = grid.cell_count();
    Message::new("too-many-shots")
        .with("shots", shots)
        .with("grid", grid.to_string())
        .with("cells", cells)
        .error()
        .fixed_by(&[Change::Shots(cells)])
}

pub fn too_few_shots(settings: &Settings, game: Game) -> Option<Diagnostic> {
    if let Some(fleet) = game.fleet {
        return fleet::too_few_shots(settings, game, fleet);
    }
    let Game { targets, shots, .. } = game;
    if shots >= targets {
        return None;
    }
    let message = Message::new("too-few-shots")
        .with("shots", shots)
        .with("targets", targets);
    let span = settings.shots.span().or(settings.targets.span());
    Some(
        message
            .warning()
            .fixed_by(&[Change::Shots(targets)])
            .at(span),
    )
}

pub fn dull_game(settings: &Settings, game: Game) -> Option<Diagnostic> {
    let odds = Odds::of(game)?;
    if !odds.is_dull() {
        return None;
    }
    let mut warning = Message::new("dull-game")
        .with("drawn", share(odds.draw))
        .with("scoreless", share(odds.no_hits))
        .warning();
    if let Some((better, odds)) = odds::livelier(game) {
        let (targets, shots) = (Change::Targets(better.targets), Change::Shots(better.shots));
        let help = Message::new("help-livelier")
            .with("targets", targets)
            .with("shots", shots)
            .with("drawn", share(odds.draw));
        warning = warning.with_help(help).fixed_by(&[targets, shots]);
    }
    let count_span = settings.shots.span().or(settings.targets.span());
    Some(warning.at(settings.grid.span().or(count_span)))
}
