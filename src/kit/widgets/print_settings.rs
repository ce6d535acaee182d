//! What the config says about the printing.

use std::sync::Arc;

use crate::config::{Date, PageSize};
use crate::i18n::Locale;
use crate::kit::geometry::style;
use crate::typeset::image::Image;
use crate::typeset::layout::Size;

#[derive(Clone, Debug)]
pub struct PrintSettings {
    pub title: Option<String>,
    pub date: Option<Date>,
    pub logo: Option<Arc<Image>>,
    pub page_size: PageSize,
    pub duplex: bool,
    /// Plain text, as the host typed it.
    pub house_rules: Vec<String>,
    pub drinks_note: bool,
}

impl PrintSettings {
    /// The paper that so many pages take.
    pub fn sheets_for(&self, pages: usize) -> usize {
        if self.duplex {
            pages.div_ceil(2)
        } else {
            pages
        }
    }

    pub fn paper(&self) -> Size {
        match self.page_size {
            PageSize::A4 => style::A4,
            PageSize::Letter => style::LETTER,
        }
    }

    pub fn title_in(&self, locale: &Locale) -> String {
        self.title
            .clone()
            .unwrap_or_else(|| locale.word("game-name"))
    }

    pub fn date_in(&self, locale: &Locale) -> Option<String> {
        match self.date.as_ref()? {
            Date::Day { year, month, day } => {
                let arguments = [
                    ("year", year.into()),
                    ("month", month.into()),
                    ("day", day.into()),
                ];
                Some(locale.text("date", &arguments))
            }
            Date::Text(text) => Some(text.clone()),
        }
    }
}
