//! A tournament with its title and date: what the paper, a printed link and a scorer all describe.

use super::date::Date;
use super::settings::Settings;
use crate::game::Tournament;

#[derive(Clone, Debug)]
pub struct Evening {
    pub tournament: Tournament,
    pub title: Option<String>,
    pub date: Option<Date>,
}

impl Evening {
    /// An empty title or date counts as none.
    pub(crate) fn of(settings: &Settings, tournament: Tournament) -> Self {
        let title = settings.title.get().filter(|title| !title.is_empty());
        let date = settings
            .date
            .get()
            .filter(|date| date.as_typed() != Some(""));
        Self {
            tournament,
            title: title.cloned(),
            date: date.cloned(),
        }
    }
}
