//! Started in a terminal with no arguments, as by a double click, the program runs `open`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use super::config_path::DEFAULT_CONFIG;
use super::{open, output};
use crate::base::diagnostic::{Checked, Message};

/// A folder in the home folder. Documents is often synchronised, which can corrupt a database.
const OWN_FOLDER: &str = "Sankaskepp";

/// A script or a pipe must get the help, and not a server that never exits.
pub fn is_in_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run() -> ExitCode {
    let code = output::conclude(false, open_setup_page());
    // After a double click the window closes with the program, before the error can be read.
    if code != ExitCode::SUCCESS {
        output::note(&output::words(&Message::new("enter-closes-window")));
        _ = io::stdin().read_line(&mut String::new());
    }
    code
}

fn open_setup_page() -> Checked<()> {
    let folder = config_folder();
    fs::create_dir_all(&folder).map_err(|error| {
        Message::new("own-folder-not-made")
            .with("folder", folder.display().to_string())
            .with("cause", &error)
            .error()
    })?;
    open::run(&open::Arguments::for_config(folder.join(DEFAULT_CONFIG)))
}

/// The working folder or the program's folder, if it has a config. A new config goes in neither,
/// since after a double click they may be a system folder or a temporarily unpacked archive.
fn config_folder() -> PathBuf {
    let working_folder = PathBuf::new();
    let mut program_folder = env::current_exe().unwrap_or_default();
    program_folder.pop();
    for folder in [working_folder, program_folder] {
        if folder.join(DEFAULT_CONFIG).exists() {
            return folder;
        }
    }
    env::home_dir().unwrap_or_default().join(OWN_FOLDER)
}
