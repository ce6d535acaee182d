//! Tests that need more than Rust. `.ci/run` installs all of it.

mod browser;
mod disks;
mod engine;
mod fonts;
mod handover;
mod host;
mod host_spelling;
mod larger_evening;
mod migration;
mod network;
mod phone;
mod phone_alone;
mod pictures;
mod proxy;
mod quiet_chromium;
mod readers;
mod room;
mod setup_draw;
mod setup_page;
mod setup_printed;
mod site_codes;
mod site_setup;
mod spelling;
mod static_host;
mod television;
mod two_phones;
mod wasm;
mod wifi;

use std::process::{Command, Output};

const INSIDE: &str = "SANKASKEPP_TEST_ROLE";

/// `package` is the Debian package that has the program, unless it says otherwise.
#[track_caller]
fn run_tool(command: &mut Command, package: &str) -> Output {
    command.output().unwrap_or_else(|error| {
        panic!(
            "cannot run {:?} ({error}): install {package}",
            command.get_program()
        )
    })
}

/// The program must succeed without a complaint.
#[track_caller]
fn quietly(command: &mut Command, package: &str) -> String {
    let output = run_tool(command, package);
    let stdout = String::from_utf8_lossy(&output.stdout);
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && stderr.is_empty(),
        "{command:?} (from {package}): {stdout}{stderr}"
    );
    stdout.into_owned()
}

fn role() -> Option<String> {
    std::env::var(INSIDE).ok()
}

/// Makes `wrapper` run the current test again, in another role.
fn this_test_as(role: &str, mut wrapper: Command) -> Command {
    let name = std::thread::current().name().unwrap().to_owned();
    wrapper
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", &name, "--nocapture"])
        .env(INSIDE, role);
    wrapper
}

#[track_caller]
fn assert_passes(mut test: Command) {
    let output = run_tool(&mut test, "util-linux");
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(
        output.status.success() && said.contains("1 passed"),
        "this needs root, or user namespaces:\n{said}"
    );
}

/// Runs the test's body with a network and mounts of its own, which nothing outside can see.
fn in_own_namespaces(body: impl FnOnce()) {
    if role().is_some() {
        return body();
    }
    let mut unshare = Command::new("unshare");
    unshare.args(["--map-root-user", "--net", "--mount"]);
    assert_passes(this_test_as("host", unshare));
}

#[track_caller]
fn ip(arguments: &str) {
    quietly(Command::new("ip").args(arguments.split(' ')), "iproute2");
}
