//! The JSON that `check` and `build` have in common.

use serde_json::{Value, json};

use crate::diagnostic::Diagnostics;
use crate::game::odds::{self, Odds};
use crate::plan::Plan;

pub fn json(plan: &Plan, warnings: &Diagnostics) -> Value {
    let (tournament, game) = (&plan.tournament, plan.tournament.game);
    json!({
        "ok": true,
        "tournament": {"players": tournament.players(), "columns": game.grid.columns, "rows": game.grid.rows, "targets": game.targets, "shots": game.shots},
        "matches": tournament.matches(),
        "odds": Odds::of(game),
        "evening": {"rounds": tournament.rounds(), "minutes": odds::evening_minutes(tournament)},
        "diagnostics": warnings,
    })
}
