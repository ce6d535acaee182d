//! The probabilities of a game's outcomes. With single targets every order of shots is equally
//! good, so they can be computed exactly.

use serde::Serialize;

use super::Game;

/// A game is dull when more than this share of its matches are drawn.
const DULL_DRAWS: f64 = 0.5;
/// A game that is suggested in its place has at most this share.
const LIVELY_DRAWS: f64 = 0.4;
/// Keeps a rounding error from making a share of exactly one half count as more.
const ROUNDING_MARGIN: f64 = 1e-9;
/// One more target changes the game about as much as this many more shots.
const SHOTS_PER_TARGET: usize = 3;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Odds {
    pub draw: f64,
    pub no_hits: f64,
}

impl Odds {
    /// `None` with ships, where skill matters.
    pub fn of(game: Game) -> Option<Self> {
        if game.fleet.is_some() {
            return None;
        }
        Some(Self::computed(
            game,
            &Binomials::up_to(game.grid.cell_count()),
        ))
    }

    fn computed(game: Game, binomials: &Binomials) -> Self {
        let (cells, targets, shots) = (game.grid.cell_count(), game.targets, game.shots);
        let chance = |ln_ways: f64| libm::exp(ln_ways - binomials.ln(cells, targets));
        let last_target_falls_to = |shot: usize| chance(binomials.ln(shot - 1, targets - 1));
        let ends_with = |hits: usize| {
            chance(binomials.ln(shots, hits) + binomials.ln(cells - shots, targets - hits))
        };
        // Each square is the chance that the same happens to both players.
        let both_sweep: f64 = (targets..=shots)
            .map(|shot| last_target_falls_to(shot).powi(2))
            .sum();
        let neither_sweeps: f64 = (0..targets).map(|hits| ends_with(hits).powi(2)).sum();
        Self {
            draw: both_sweep + neither_sweeps,
            no_hits: ends_with(0).powi(2),
        }
    }

    pub fn is_dull(self) -> bool {
        self.draw > DULL_DRAWS + ROUNDING_MARGIN
    }
}

/// The shots that each player fires in an average match without ships.
pub(super) fn mean_shots(game: Game) -> f64 {
    let (cells, targets) = (game.grid.cell_count(), game.targets);
    let binomials = Binomials::up_to(cells);
    let has_swept =
        |shot: usize| libm::exp(binomials.ln(shot, targets) - binomials.ln(cells, targets));
    (0..game.shots)
        .map(|shot| (1.0 - has_swept(shot)).powi(2))
        .sum()
}

/// The nearest targets and shots, on the same grid, that are seldom drawn.
pub fn livelier(game: Game) -> Option<(Game, Odds)> {
    let cells = game.grid.cell_count();
    let binomials = Binomials::up_to(cells);
    // A large grid has hundreds of thousands of games, so the search widens step by step.
    let whole_reach = (SHOTS_PER_TARGET + 1) * cells;
    let mut reaches = (0..=whole_reach.ilog2() + 1).map(|doublings| 1 << doublings);
    reaches.find_map(|reach| {
        games_within(reach, game)
            .into_iter()
            .map(|candidate| (candidate, Odds::computed(candidate, &binomials)))
            .find(|(_, odds)| odds.draw <= LIVELY_DRAWS)
    })
}

/// The games on the same grid that are at most `reach` shots away, the nearest first.
fn games_within(reach: usize, game: Game) -> Vec<Game> {
    let cells = game.grid.cell_count();
    let target_reach = reach / SHOTS_PER_TARGET;
    let fewest_targets = game.targets.saturating_sub(target_reach).max(1);
    let most_targets = (game.targets + target_reach).min(cells - 1);
    let mut games = Vec::new();
    for targets in fewest_targets..=most_targets {
        let fewest_shots = game.shots.saturating_sub(reach).max(targets);
        for shots in fewest_shots..=(game.shots + reach).min(cells) {
            games.push(Game {
                targets,
                shots,
                ..game
            });
        }
    }
    games.retain(|&other| squared_distance(other, game) <= reach.pow(2));
    games.sort_by_cached_key(|&other| squared_distance(other, game));
    games
}

fn squared_distance(one: Game, other: Game) -> usize {
    let by_targets = SHOTS_PER_TARGET * one.targets.abs_diff(other.targets);
    let by_shots = one.shots.abs_diff(other.shots);
    by_targets.pow(2) + by_shots.pow(2)
}

/// In logarithms, so that products of large coefficients stay in range.
struct Binomials {
    ln_factorials: Vec<f64>,
}

impl Binomials {
    fn up_to(n: usize) -> Self {
        let mut sum = 0.0;
        let mut ln_factorials = vec![sum];
        for k in 1..=n {
            sum += libm::log(k as f64);
            ln_factorials.push(sum);
        }
        Self { ln_factorials }
    }

    /// The logarithm of the number of ways to choose `k` of `n`.
    fn ln(&self, n: usize, k: usize) -> f64 {
        if k > n {
            return f64::NEG_INFINITY;
        }
        self.ln_factorials[n] - self.ln_factorials[k] - self.ln_factorials[n - k]
    }
}
