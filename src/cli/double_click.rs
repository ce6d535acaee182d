//! Started from a file manager, the program opens the setup page.

use std::process::ExitCode;
use std::{fs, io};

use super::config_path::DEFAULT_CONFIG;
use super::{open, output};
use crate::base::diagnostic::{Checked, Message, Warned};
use crate::native::launch;

pub fn run() -> ExitCode {
    let code = output::conclude(false, open_setup_page());
    // The window closes with the program, and would take the error with it.
    if code != ExitCode::SUCCESS && launch::has_window() {
        output::note(&output::words(&Message::new("enter-closes-window")));
        _ = io::stdin().read_line(&mut String::new());
    }
    code
}

fn open_setup_page() -> Checked<()> {
    let folder = launch::folder_for(DEFAULT_CONFIG);
    fs::create_dir_all(&folder).map_err(|error| {
        Message::new("own-folder-not-made")
            .with("folder", folder.display().to_string())
            .with("cause", &error)
            .error()
    })?;
    let config = folder.join(DEFAULT_CONFIG);
    if !launch::has_window() && launch::open_in_terminal(&config) {
        return Ok(Warned::clean(()));
    }
    open::run(&open::Arguments::for_config(config))
}
