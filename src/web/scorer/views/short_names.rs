//! Shorter forms of the names, for `names.js` to use where the whole name does not fit.

use std::collections::BTreeMap;

use serde::Serialize;

use super::common::Views;
use crate::base::short_names::short_forms;
use crate::game::PlayerId;

#[derive(Serialize)]
struct ShortName {
    letter: PlayerId,
    /// From the whole name to the shortest form.
    forms: Vec<String>,
}

impl Views<'_> {
    /// JSON, by the whole name of each player who is `shown`.
    pub(super) fn short_names(&self, shown: impl Fn(PlayerId) -> bool) -> String {
        let players = self.scores.tournament.players();
        let names: Vec<&str> = players.iter().map(|player| self.name(player.id)).collect();
        let mut by_name = BTreeMap::new();
        for (player, mut forms) in players.iter().zip(short_forms(&names)) {
            // "Player B" stands for a missing name, and has no shorter form.
            if self.has_no_name(player.id) {
                forms.truncate(1);
            }
            if shown(player.id) {
                let letter = player.id;
                by_name.insert(self.name(letter), ShortName { letter, forms });
            }
        }
        serde_json::to_string(&by_name).expect("names are plain data")
    }
}
