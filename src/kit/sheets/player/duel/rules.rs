//! Which rules a duel's wall has, for each kind of game.

use crate::game::{Board, Game};
use crate::kit::geometry::arrangement::Cover;
use crate::typeset::layout::{Measure, Print, measure};

/// In large print the rules do not stand on the screen that they speak of.
const FOLD: Measure<&str> = measure("duel-screen", "duel-screen-apart");

pub fn aim(game: Game) -> &'static str {
    match game.fleet {
        Some(_) => "duel-aim-ships",
        None => "duel-aim",
    }
}

/// The ids of the rules' messages, in the order of play.
pub fn steps(game: Game, board: Board, cover: Cover, print: Print) -> Vec<&'static str> {
    let has_ships = game.fleet.is_some();
    let prepare = match cover {
        Cover::Screen => FOLD[print],
        Cover::Book => "duel-book",
    };
    let hide = match (board, has_ships) {
        (Board::Paper, false) => "duel-hide",
        (Board::Paper, true) => "duel-hide-ships",
        (Board::Glasses, false) => "duel-hide-glasses",
        (Board::Glasses, true) => "duel-hide-ships-glasses",
    };
    let answer = if has_ships {
        "duel-answer-ships"
    } else {
        "duel-answer"
    };
    let stop = match (game.has_unlimited_shots(), has_ships) {
        (false, false) => "duel-stop",
        (false, true) => "duel-stop-ships",
        (true, false) => "duel-stop-unlimited",
        (true, true) => "duel-stop-ships-unlimited",
    };

    let mut steps = vec![prepare, hide, "duel-call", answer];
    if board == Board::Glasses {
        steps.push("duel-take-glass");
    }
    steps.extend([stop, "duel-equal-shots", "duel-result"]);
    steps
}
