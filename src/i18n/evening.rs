//! An evening's title and date in one language.

use super::locale::Locale;
use crate::config::{Date, Evening};

impl Locale {
    /// An evening with no title of its own goes by the name of the game.
    pub fn title_of(&self, evening: &Evening) -> String {
        match &evening.title {
            Some(title) => title.clone(),
            None => self.word("game-name"),
        }
    }

    pub fn date_of(&self, evening: &Evening) -> Option<String> {
        match evening.date.as_ref()? {
            Date::Day { year, month, day } => {
                let arguments = [
                    ("year", year.into()),
                    ("month", month.into()),
                    ("day", day.into()),
                ];
                Some(self.text("date", &arguments))
            }
            Date::Text(text) => Some(text.clone()),
        }
    }
}
