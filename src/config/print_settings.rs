//! What the config says about the printing.

use super::settings::{PageSize, Settings};

#[derive(Clone, Debug)]
pub struct PrintSettings {
    pub page_size: PageSize,
    pub duplex: bool,
    pub large_print: bool,
    /// Plain text, as the host typed it.
    pub house_rules: Vec<String>,
    pub drinks_note: bool,
}

impl PrintSettings {
    pub fn of(settings: &Settings) -> Self {
        let house_rules = settings.house_rules.get().into_iter().flatten();
        Self {
            page_size: settings.page_size.get().copied().unwrap_or_default(),
            duplex: settings.duplex.get().copied().unwrap_or(false),
            large_print: settings.large_print.get().copied().unwrap_or(false),
            house_rules: house_rules.map(|rule| rule.value.clone()).collect(),
            drinks_note: settings.drinks_note.get().copied().unwrap_or(true),
        }
    }

    /// How many sheets of paper this many pages take.
    pub fn sheets_for(&self, pages: usize) -> usize {
        if self.duplex {
            pages.div_ceil(2)
        } else {
            pages
        }
    }
}

/// The settings of an empty config.
impl Default for PrintSettings {
    fn default() -> Self {
        Self::of(&Settings::default())
    }
}
