//! The list of players, and one player's page.

use serde::Serialize;

use super::agenda::Agenda;
use super::common::{MatchView, PlayerView, Views};
use crate::base::limits;
use crate::game::PlayerId;

#[derive(Serialize)]
pub struct PlayersPage {
    guests: Vec<GuestView>,
    /// The most characters that a name may have.
    longest: usize,
    can_join: bool,
}

#[derive(Serialize)]
pub struct PlayerPage {
    guest: GuestView,
    agenda: Agenda,
    longest: usize,
    can_be_replaced: bool,
    can_be_removed: bool,
    /// Whose place they have taken.
    stands_in_for: Option<String>,
    matches: Vec<MatchView>,
}

#[derive(Serialize)]
struct GuestView {
    player: PlayerView,
    /// A name in the config cannot be changed here.
    is_printed: bool,
    /// They have no sheet in the printed kit.
    is_new: bool,
    entered: String,
    revision: usize,
}

impl Views<'_> {
    pub fn players_page(&self) -> PlayersPage {
        let players = self.scores.tournament.players();
        PlayersPage {
            guests: players.iter().map(|player| self.guest(player.id)).collect(),
            longest: limits::NAME_CHARS,
            can_join: self.scores.check_guest_can_join().is_ok()
                && players.len() < *limits::PLAYERS.end(),
        }
    }

    pub fn player_page(&self, player: PlayerId) -> PlayerPage {
        let own_matches = self
            .scores
            .known_matches()
            .filter(|matchup| matchup.players.contains(&player));
        PlayerPage {
            guest: self.guest(player),
            agenda: self.agenda(player),
            longest: limits::NAME_CHARS,
            can_be_replaced: self.scores.check_place_can_be_taken(player).is_ok(),
            can_be_removed: self.scores.check_guest_can_be_removed(player).is_ok()
                && self.scores.guest(player).withdrawal().is_none(),
            stands_in_for: self.stands_in_for(player),
            matches: self.matches(own_matches),
        }
    }

    fn stands_in_for(&self, player: PlayerId) -> Option<String> {
        self.scores.guest(player).replaced_by.as_ref()?;
        Some(self.locale.player(self.scores.tournament.players(), player))
    }

    fn guest(&self, player: PlayerId) -> GuestView {
        let is_newcomer = self.scores.guest(player).replaced_by.is_some();
        GuestView {
            player: self.player(player),
            is_printed: self.scores.tournament.name(player).is_some() && !is_newcomer,
            is_new: is_newcomer || player.index() >= self.scores.planned_players,
            entered: self.scores.name(player).unwrap_or_default().to_owned(),
            revision: self.scores.guest(player).revision,
        }
    }
}
