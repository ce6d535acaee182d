//! One match, shot by shot, and which final scores can happen.
//!
//! A *side* is 0 or 1: a player's position in the match.

use std::collections::HashSet;

use super::wrecks::Wrecks;
use super::{Answer, Cell, Foul, Game, Shot};

/// The rules that one match is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub game: Game,
    /// A final that is level after its shots goes on, one shot each at a time.
    pub needs_winner: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    terms: Terms,
    pub starter: usize,
    /// In turn order.
    shots: Vec<Shot>,
    /// Indexed by side. They follow from the shots, but are kept so that a shot takes constant
    /// time.
    searches: [Search; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Search {
    called: HashSet<Cell>,
    hits: usize,
}

impl Play {
    pub fn new(terms: Terms, starter: usize) -> Self {
        Self {
            terms,
            starter,
            shots: Vec::new(),
            searches: Default::default(),
        }
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The side that fires the shot with this index.
    pub fn shooter(&self, index: usize) -> usize {
        (self.starter + index) % 2
    }

    pub fn turn(&self) -> usize {
        self.shooter(self.shots.len())
    }

    pub fn shots_by(&self, side: usize) -> impl Iterator<Item = &Shot> {
        let first = if side == self.starter { 0 } else { 1 };
        self.shots.iter().skip(first).step_by(2)
    }

    pub fn hits(&self) -> [usize; 2] {
        [self.searches[0].hits, self.searches[1].hits]
    }

    /// The ships that a side has sunk. `None` in a game without ships.
    pub fn wrecks(&self, side: usize) -> Option<Wrecks> {
        Wrecks::read(self.terms.game.fleet?, self.shots_by(side)).ok()
    }

    /// Whether a side has as many hits as the fleet has squares, though no fleet could lie on them.
    pub fn has_stray_hit(&self, side: usize) -> bool {
        let Some(fleet) = self.terms.game.fleet else {
            return false;
        };
        let hits = self.shots_by(side).filter(|shot| shot.answer.is_hit());
        self.hits()[side] == fleet.cells() && !fleet.can_cover(hits.map(|shot| shot.cell))
    }

    pub fn is_over(&self) -> bool {
        if !self.shots.len().is_multiple_of(2) {
            return false;
        }
        let [first, second] = self.hits();
        let is_undecided = self.terms.needs_winner && first == second;
        first.max(second) == self.terms.game.targets || (self.is_past_limit() && !is_undecided)
    }

    /// Both have fired all their shots, so any more are a level final's extra ones.
    pub fn is_past_limit(&self) -> bool {
        self.shots.len() >= 2 * self.terms.game.shots
    }

    /// The starter has hit every target, and the other player has one shot left.
    pub fn is_equalising_shot(&self) -> bool {
        self.turn() != self.starter && self.hits()[self.starter] == self.terms.game.targets
    }

    pub fn fire(&mut self, shot: Shot) -> Result<(), Foul> {
        if self.is_over() {
            return Err(Foul::AlreadyOver);
        }
        if !self.terms.game.grid.contains(shot.cell) {
            return Err(Foul::OffGrid);
        }
        let side = self.turn();
        if self.searches[side].called.contains(&shot.cell) {
            return Err(Foul::CellTried(shot.cell));
        }
        if shot.answer == Answer::Sunk {
            let fleet = self.terms.game.fleet.ok_or(Foul::NoShips)?;
            Wrecks::read(fleet, self.shots_by(side).chain([&shot]))?;
        }
        let search = &mut self.searches[side];
        let misses = search.called.len() - search.hits;
        if shot.answer.is_hit() {
            search.hits += 1;
        } else if misses == self.terms.game.empty_cells() {
            return Err(Foul::MustBeHit);
        }
        search.called.insert(shot.cell);
        self.shots.push(shot);
        Ok(())
    }

    pub fn take_back_shot(&mut self) {
        let Some(shot) = self.shots.pop() else { return };
        let side = self.turn();
        let search = &mut self.searches[side];
        search.called.remove(&shot.cell);
        if shot.answer.is_hit() {
            search.hits -= 1;
        }
    }

    /// Returns the match with one answer changed, or flipped if `answer` is `None`. If the match
    /// then ends earlier, the later shots are dropped.
    pub fn amended(&self, index: usize, answer: Option<Answer>) -> Result<Self, Foul> {
        let shot = *self.shots.get(index).ok_or(Foul::NothingToUndo)?;
        let answer = answer.unwrap_or(shot.answer.flipped());
        self.with_shot(index, Shot { answer, ..shot })
    }

    /// Returns the match with one shot on another square.
    pub fn moved(&self, index: usize, cell: Cell) -> Result<Self, Foul> {
        let shot = *self.shots.get(index).ok_or(Foul::NothingToUndo)?;
        self.with_shot(index, Shot { cell, ..shot })
    }

    fn with_shot(&self, index: usize, corrected: Shot) -> Result<Self, Foul> {
        let mut shots = self.shots.clone();
        shots[index] = corrected;
        let mut replay = Self::new(self.terms, self.starter);
        for (position, shot) in shots.into_iter().enumerate() {
            if replay.is_over() {
                break;
            }
            match replay.fire(shot) {
                Ok(()) => {}
                Err(foul) if position == index => return Err(foul),
                Err(_) => {
                    let (shot, cell) = (position, shot.cell);
                    return Err(Foul::LaterShotImpossible { shot, cell });
                }
            }
        }
        Ok(replay)
    }
}

pub fn check_score(terms: Terms, hits: [usize; 2]) -> Result<(), Foul> {
    if terms.needs_winner {
        check_final_score(terms.game, hits)
    } else {
        check_score_within_limit(terms.game, hits)
    }
}

fn check_final_score(game: Game, hits: [usize; 2]) -> Result<(), Foul> {
    let lower = hits[0].min(hits[1]);
    let higher = hits[0].max(hits[1]);
    if higher > game.targets {
        return Err(Foul::TooManyHits { most: game.targets });
    }
    if lower == game.targets {
        return Ok(());
    }
    if lower == higher {
        return Err(Foul::LevelFinal);
    }
    // Extra shots end as soon as one hits and the other misses.
    let fewest_misses = game.shots.saturating_sub(lower) + 1;
    if higher == lower + 1 && fewest_misses <= game.empty_cells() {
        return Ok(());
    }
    check_score_within_limit(game, hits)
}

fn check_score_within_limit(game: Game, hits: [usize; 2]) -> Result<(), Foul> {
    let lower = hits[0].min(hits[1]);
    let higher = hits[0].max(hits[1]);
    let most = game.most_hits();
    if higher > most {
        return Err(Foul::TooManyHits { most });
    }
    if game.has_unlimited_shots() && higher < game.targets {
        return Err(Foul::NobodyHitAll);
    }
    // If somebody hit every target, the match may have ended after as few shots as there are
    // targets.
    let fewest_shots = if higher == game.targets {
        game.targets
    } else {
        game.shots
    };
    let least = fewest_shots.saturating_sub(game.empty_cells());
    if lower < least {
        return Err(Foul::TooFewHits { least });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Grid;

    fn next_shot(play: &Play, hit: bool) -> Shot {
        let (index, columns) = (play.shots.len() / 2, play.terms.game.grid.columns);
        Shot {
            cell: Cell {
                column: index % columns,
                row: index / columns,
            },
            answer: Answer::of(hit, false),
        }
    }

    fn played(answers: &str) -> Play {
        let mut play = Play::new(
            Terms {
                game: Game::STANDARD,
                needs_winner: false,
            },
            0,
        );
        for answer in answers.chars() {
            play.fire(next_shot(&play, answer == 'H')).unwrap();
        }
        play
    }

    #[test]
    fn starter_sweeping_leaves_opponent_one_shot() {
        assert!(played("HMHMH").is_equalising_shot());
        assert!(!played("MHMHM").is_equalising_shot());
        assert!(played("HMHMHM").is_over());
    }

    #[test]
    fn an_amended_answer_can_end_or_reopen_the_match() {
        assert_eq!(
            played("HMHMMMMM").amended(4, None).unwrap(),
            played("HMHMHM")
        );
        assert!(!played("HMHMHM").amended(0, None).unwrap().is_over());
    }

    /// Every score that the match can still end with, whoever started.
    fn final_scores(play: &Play) -> HashSet<[usize; 2]> {
        if play.is_over() {
            let [first, second] = play.hits();
            return HashSet::from([[first, second], [second, first]]);
        }
        let mut scores = HashSet::new();
        for hit in [true, false] {
            let mut next = play.clone();
            if next.fire(next_shot(play, hit)).is_ok() {
                scores.extend(final_scores(&next));
            }
        }
        scores
    }

    fn accepted_scores(terms: Terms) -> HashSet<[usize; 2]> {
        let scores = (0..8).flat_map(|first| (0..8).map(move |second| [first, second]));
        scores
            .filter(|&hits| check_score(terms, hits).is_ok())
            .collect()
    }

    #[test]
    fn exactly_the_scores_that_can_be_played_are_accepted() {
        let grid = Grid {
            columns: 3,
            rows: 2,
        };
        for targets in 1..grid.cell_count() {
            for shots in 1..=grid.cell_count() {
                let game = Game {
                    grid,
                    targets,
                    shots,
                    fleet: None,
                };
                for needs_winner in [false, true] {
                    let terms = Terms { game, needs_winner };
                    let playable = final_scores(&Play::new(terms, 0));
                    assert_eq!(accepted_scores(terms), playable, "{terms:?}");
                }
            }
        }
    }
}
