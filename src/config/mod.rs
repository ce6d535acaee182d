//! Bytes to settings, each with its position. Whether they fit together is for `rules` to say.

mod keys;
mod name_list;
mod players;
pub mod schema;
mod settings;
mod values;
mod yaml;
mod yaml_faults;

use std::path::{Path, PathBuf};

pub use players::{Guest, clean_name, split_names};
pub use settings::{Date, PageSize, Scorer, Setting, Settings};

use crate::diagnostic::Diagnostics;
use crate::files;

/// A host's YAML file, read but not yet checked.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Config {
    pub(crate) settings: Settings,
    /// Where its name list, fonts, `locales` and `templates` are looked for.
    pub(crate) folder: Option<PathBuf>,
    /// Faults in single values, kept to be reported together with those of the whole.
    pub(crate) diagnostics: Diagnostics,
}

impl Config {
    /// Reads a config file, and the name list that it points to.
    ///
    /// # Errors
    /// If the file cannot be read or is not YAML. Wrong values are reported by [`Config::check`].
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Diagnostics> {
        let path = path.as_ref();
        Self::read(&path.display().to_string(), &files::read_text(path)?, Some(path.parent().unwrap_or(Path::new(""))))
    }

    /// Reads a config from memory. It stands in no folder, so it can name no other file.
    /// No bytes at all give the standard tournament.
    ///
    /// # Errors
    /// If the bytes are not YAML. Wrong values are reported by [`Config::check`].
    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Self, Diagnostics> {
        Self::read("config", &files::decode("config", bytes.as_ref())?, None)
    }

    pub(crate) fn read(name: &str, text: &str, folder: Option<&Path>) -> Result<Self, Diagnostics> {
        let mut diagnostics = Diagnostics::default();
        let settings = Settings::read(&yaml::parse(name, text)?, folder, &mut diagnostics);
        Ok(Self { settings, folder: folder.map(Path::to_owned), diagnostics })
    }
}
