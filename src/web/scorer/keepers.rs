//! Which phone keeps each match's score. The phone that makes the first entry does, until another
//! takes over, and the rest only watch. So two phones never have to be reconciled.

use std::collections::HashMap;

use serde::Serialize;

use super::log::Logged;
use crate::game::scores::{Event, Scores, Status};

/// What a phone is to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// No phone keeps the score yet, so this one may begin.
    Free,
    Keeper,
    Watcher,
    /// It kept the score until another phone took over.
    FormerKeeper,
}

impl Role {
    pub fn may_enter(self) -> bool {
        matches!(self, Self::Free | Self::Keeper)
    }
}

/// By match number. It follows from the log, and so outlasts a restart.
#[derive(Default)]
pub struct Keepers(HashMap<usize, Keeping>);

#[derive(Default)]
struct Keeping {
    phone: Option<String>,
    taken_from: Option<String>,
}

impl Keepers {
    pub fn of(events: &[Logged]) -> Self {
        let mut keepers = Self::default();
        for logged in events {
            keepers.note(logged);
        }
        keepers
    }

    /// For an event that has been stored.
    pub fn note(&mut self, logged: &Logged) {
        let phone = logged.phone.clone();
        match logged.event {
            // A phone that refuses cookies has no id. It leaves the match free, to be able to enter.
            Event::TakeOver { number } => {
                let keeping = self.0.entry(number).or_default();
                keeping.taken_from = std::mem::replace(&mut keeping.phone, phone);
            }
            Event::Match { number, .. } if phone.is_some() => {
                let keeping = self.0.entry(number).or_default();
                if keeping.phone != phone {
                    *keeping = Keeping {
                        phone,
                        taken_from: None,
                    };
                }
            }
            _ => {}
        }
    }

    /// A match that has been cleared, or whose entries have all been undone, is free again.
    pub fn role(&self, scores: &Scores, number: usize, phone: Option<&str>) -> Role {
        let Some(Keeping {
            phone: Some(keeper),
            taken_from,
        }) = self.0.get(&number)
        else {
            return Role::Free;
        };
        let record = scores.matchup(number).map(|matchup| scores.record(matchup));
        if record.is_none_or(|record| record.status() == Status::Waiting) {
            Role::Free
        } else if phone == Some(keeper) {
            Role::Keeper
        } else if phone.is_some() && phone == taken_from.as_deref() {
            Role::FormerKeeper
        } else {
            Role::Watcher
        }
    }
}
