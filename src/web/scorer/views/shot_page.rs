//! One shot's page, where its answer or its square is corrected.

use serde::Serialize;

use super::common::{MatchView, Views};
use super::grid::GridView;
use super::match_page::{HiddenFields, ShotView};
use crate::web::scorer::keepers::Role;

#[derive(Serialize)]
pub struct ShotPage {
    #[serde(rename = "match")]
    matchup: MatchView,
    role: Role,
    form: HiddenFields,
    shot: ShotView,
    in_words: String,
    has_ships: bool,
    /// The shooter's.
    grid: GridView,
}

impl Views<'_> {
    /// `None` if there is no such shot, or this phone cannot correct it.
    pub(super) fn shot_page(&self, number: usize, shot: usize, role: Role) -> Option<ShotPage> {
        let matchup = self.scores.matchup(number)?;
        if !role.may_enter() || self.scores.why_closed(matchup).is_some() {
            return None;
        }
        let play = self.scores.record(matchup).play()?;
        let index = shot - 1;
        let fired = *play.shots().get(index)?;
        let side = play.shooter(index);
        Some(ShotPage {
            matchup: self.matchup(matchup),
            role,
            form: HiddenFields::of(self.scores, matchup),
            shot: ShotView::of(play, index),
            in_words: self.shot(matchup, side, fired),
            has_ships: self.scores.tournament.game.fleet.is_some(),
            grid: self.search_grid(play, side),
        })
    }
}
