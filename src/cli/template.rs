//! `template`: the rule sheet's template, for a host to edit.

use std::path::PathBuf;

use super::config_path::ConfigPath;
use super::output;
use crate::base::diagnostic::{Checked, Message, Warned};
use crate::native::writing;
use crate::template;

#[derive(clap::Args)]
pub struct Arguments {
    /// The config to put it beside
    config: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Checked<()> {
    let config_path = ConfigPath::of(arguments.config.as_deref());
    let path = config_path
        .folder()
        .join(template::FOLDER)
        .join(template::FILE);
    writing::create_new(&path, template::BUILT_IN)?;
    output::tell(&Message::new("wrote-template").with("file", path.display().to_string()))?;
    Ok(Warned::clean(()))
}
