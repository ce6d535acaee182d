//! A kill at each system call by which the migration of an older format changes the disk.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::formats::{
    CURRENT_FORMAT, OLD_SAMPLES, SERVE, assert_results_are_whole, assert_survived_the_kill,
    format_of_scores, results,
};
use crate::support::{Folder, eventually};

/// Has strace kill `serve` as it makes a system call for the `nth` time. `false` if it was up and
/// serving before that.
fn kill_at_call(folder: &Folder, call: &str, nth: usize) -> bool {
    // With -D our child is `serve` itself. A `?` allows a call that this processor does not have.
    let mut server = Command::new("strace")
        .args(["-D", "-o", "strace.log", "-e"])
        .arg(format!("inject=?{call}:signal=KILL:when={nth}"))
        .arg(env!("CARGO_BIN_EXE_sankaskepp"))
        .env("LC_ALL", "C")
        .args(SERVE)
        .current_dir(folder.root())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("cannot run strace: install strace");
    let first_line = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().unwrap();
    server.wait().unwrap();
    let was_killed = first_line.is_none();
    if was_killed {
        let log = || folder.text("strace.log");
        eventually("strace's word", || log().contains("killed by SIGKILL"));
    }
    was_killed
}

#[test]
fn a_kill_at_every_write_of_the_migration_loses_nothing() {
    for sample in OLD_SAMPLES {
        kill_at_every_write(sample);
    }
}

fn kill_at_every_write(sample: (&str, u8)) {
    let calls = "write pwrite64 fsync fdatasync ftruncate renameat2 linkat unlink unlinkat";
    let mut kills_in_mid_write = 0;
    for call in calls.split(' ') {
        for nth in 1.. {
            let folder = Folder::copy_of(sample.0);
            if !kill_at_call(&folder, call, nth) {
                break;
            }
            println!("killed at {call} {nth}");
            if format_of_scores(&folder) == CURRENT_FORMAT
                && folder.path("evening.sqlite-journal").exists()
            {
                kills_in_mid_write += 1;
            }
            // Either command may be the one that finds the write half done.
            if nth % 2 == 0 {
                assert_results_are_whole(&folder, &results(&folder));
            }
            assert_survived_the_kill(&folder, sample);
        }
    }
    assert!(kills_in_mid_write > 1);
}
