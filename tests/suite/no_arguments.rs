//! With no arguments: the setup page in a terminal, and the help anywhere else.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::support::{Folder, Run, assert_has};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sankaskepp");
const PATIENCE: Duration = Duration::from_secs(60);

/// The path has no programs in it, so no browser is started.
fn command(program: impl AsRef<Path>, working: &Folder, home: &Folder) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(working.root()).env_clear();
    command.env("HOME", home.root()).env("PATH", home.root());
    command
}

/// The master side of a pseudo-terminal. What is written to it is echoed, and can be read back.
fn terminal() -> File {
    let mut options = File::options();
    options.read(true).write(true).open("/dev/ptmx").unwrap()
}

/// The program, running in a terminal until this is dropped.
struct Started {
    child: Child,
    lines: mpsc::Receiver<String>,
}

impl Started {
    fn in_terminal(mut command: Command) -> Self {
        let screen = terminal();
        command.stdin(terminal());
        command.stdout(screen.try_clone().unwrap());
        command.stderr(screen.try_clone().unwrap());
        let child = command.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            for line in BufReader::new(screen).lines().map_while(Result::ok) {
                _ = sender.send(line);
            }
        });
        Self { child, lines }
    }

    #[track_caller]
    fn next_line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    #[track_caller]
    fn assert_serves_page_for(&self, config: &Path) {
        let address = self.next_line();
        assert!(address.starts_with("http://127.0.0.1:"), "{address}");
        assert_eq!(ureq::get(&address).call().unwrap().status(), 200);
        let wanted = format!("page for {}.", config.display());
        assert_has(&self.next_line(), &[&wanted]);
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn a_script_gets_the_help() {
    let home = Folder::empty();
    let run = Run::of(command(PROGRAM, &home, &home));
    assert_eq!(run.code, Some(2));
    assert_has(&run.stderr, &["Usage:", "build"]);
    assert!(!home.path("Sankaskepp").exists());
}

#[test]
fn a_new_config_goes_in_the_home_folder() {
    let (working, home) = (Folder::empty(), Folder::empty());
    Started::in_terminal(command(PROGRAM, &working, &home))
        .assert_serves_page_for(&home.path("Sankaskepp/tournament.yaml"));
    assert!(home.path("Sankaskepp").is_dir());
}

#[test]
fn a_config_in_the_working_folder_opens() {
    let (working, home) = (Folder::with_config("players: 5"), Folder::empty());
    Started::in_terminal(command(PROGRAM, &working, &home))
        .assert_serves_page_for(Path::new("tournament.yaml"));
    assert!(!home.path("Sankaskepp").exists());
}

#[test]
fn a_config_beside_the_program_opens() {
    let (download, home) = (Folder::with_config("players: 5"), Folder::empty());
    // Copied by another process, as a file that this one has had open may be too busy to run.
    let mut cp = Command::new("cp");
    cp.arg(PROGRAM).arg(download.path("program"));
    Run::of(cp).succeeds();
    Started::in_terminal(command(download.path("program"), &home, &home))
        .assert_serves_page_for(&download.path("tournament.yaml"));
    assert!(!home.path("Sankaskepp").exists());
}

#[test]
fn an_error_stays_on_the_screen() {
    let home = Folder::empty().with("Sankaskepp", "a file");
    let mut started = Started::in_terminal(command(PROGRAM, &home, &home));
    assert_has(&started.next_line(), &["Sankaskepp", "could not be made"]);
    while !started.next_line().contains("Press Enter") {}
    assert!(started.child.try_wait().unwrap().is_none());
}
