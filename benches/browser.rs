//! The built site in Chromium: from opening it to the first preview, and from a change to the next.
//! Also a first visit over a slow link.

mod chromium;
#[path = "../tests/suite/system/quiet_chromium.rs"]
mod quiet_chromium;
#[allow(dead_code, reason = "the system tests use the rest")]
#[path = "../tests/suite/system/static_host.rs"]
mod static_host;

use std::time::Duration;

use serde_json::json;

use self::chromium::{Driver, SITE_HOST, Window};
use self::static_host::StaticHost;
use crate::process::{median, percentile};

const STOPWATCH: &str = include_str!("browser/stopwatch.js");
const IN_SWEDISH: &str = "Object.defineProperty(navigator, 'languages', {value: ['sv']})";
const OPENINGS: usize = 5;
const CHANGES: usize = 21;
const LINK_BITS_A_SECOND: u32 = 10_000_000;
const LINK_DELAY: Duration = Duration::from_millis(60);

/// `None`, and says why, if there is no site or no browser.
fn driver() -> Option<Driver> {
    let folder = static_host::build_folder();
    if !folder.join("site/index.html").exists() {
        println!(
            "The browser is skipped: there is no site in {folder:?}. Run scripts/build-site.\n"
        );
        return None;
    }
    let driver = Driver::start();
    if driver.is_none() {
        println!("The browser is skipped: install chromium and chromium-driver.\n");
    }
    driver
}

/// In Swedish, which unlike English is a file to fetch. Each visit has a new profile.
pub fn first_visit() {
    let Some(driver) = driver() else { return };
    let host = StaticHost::start();
    host.set_link(LINK_BITS_A_SECOND, LINK_DELAY);
    let site = host.address().replace("127.0.0.1", SITE_HOST);
    let script = format!("{STOPWATCH}\n{IN_SWEDISH}");
    let (mut form, mut page, mut answer, mut scorer) = (vec![], vec![], vec![], vec![]);
    for _ in 0..OPENINGS {
        let window = driver.new_window();
        window.open(&site, &script);
        form.push(window.number("stopwatch.firstForm"));
        page.push(window.number("stopwatch.firstPreview"));
        answer.push(window.number("stopwatch.firstAnswer"));
        let code = window.text("document.getElementById('keep-score').href");
        drop(window);

        let window = driver.new_window();
        window.open(&code, &script);
        scorer.push(window.number("stopwatch.firstScorer"));
    }
    println!("| a first visit at 10 Mbit/s with 60 ms of delay, ms | median | slowest |");
    println!("|---|--:|--:|");
    print_row("the host can type names", &form);
    print_row("the standard kit's first page is shown", &page);
    print_row("the preview follows the form", &answer);
    print_row("a scanned code shows the scorer", &scorer);
    println!();
}

pub fn run() {
    let Some(driver) = driver() else { return };
    let host = StaticHost::start();
    let site = host.address().replace("127.0.0.1", SITE_HOST);
    let open = |address: &str| {
        let window = driver.new_window();
        window.open(address, STOPWATCH);
        let took = window.number("stopwatch.firstAnswer");
        (window, took)
    };

    println!("| until the preview, ms | median | slowest |\n|---|--:|--:|");
    let single_file = static_host::single_file();
    for (what, address) in [("the site", &site), ("the single file", &single_file)] {
        let times: Vec<f64> = (0..OPENINGS).map(|_| open(address).1).collect();
        print_row(&format!("opening {what}"), &times);
    }
    for players in [4, 16, 40] {
        let (window, _) = open(&site);
        paste_names(&window, players);
        let what = format!("a changed name, of {players}");
        print_row(&what, &type_a_name(&window, "Anna"));
        if players == 40 {
            // The page now also compares each sheet with the printed one.
            window.number("stopwatch.download()");
            let what = format!("{what}, after printing");
            print_row(&what, &type_a_name(&window, "Bo"));
        }
    }
    let (window, _) = open(&site);
    paste_names(&window, 40);
    print_row("another time, for 40", &say_a_time(&window));
    let what = "a changed name, of 40 who have a time";
    print_row(what, &type_a_name(&window, "Anna"));
    for players in [4, 40] {
        let (window, _) = open(&site);
        paste_names(&window, players);
        let what = format!("a changed rule, for {players}");
        print_row(&what, &type_a_rule(&window));
    }
    println!();
}

fn enter(window: &Window, field: &str, text: &str, how: &str) -> f64 {
    let arguments = json!([field, text, how]);
    window.number(&format!("stopwatch.enter(...{arguments})"))
}

fn paste_names(window: &Window, players: usize) {
    let names: Vec<String> = (1..=players).map(|n| format!("Guest {n}")).collect();
    enter(window, "#new_names", &names.join("\n"), "insertFromPaste");
    let listed = window.number("document.querySelectorAll('#guests input').length");
    assert_eq!(listed, players as f64);
}

/// Gives the first guest one new name after another, so that no kit can be used again.
fn type_a_name(window: &Window, name: &str) -> Vec<f64> {
    let names = (0..CHANGES).map(|number| format!("{name} {number}"));
    names
        .map(|name| enter(window, "#guests input", &name, "insertText"))
        .collect()
}

fn type_a_rule(window: &Window) -> Vec<f64> {
    let scripts = (0..CHANGES).map(|number| format!("stopwatch.reword('Wait {number} minutes.')"));
    scripts.map(|script| window.number(&script)).collect()
}

/// Each time is new, so each needs its own search for the best fit.
fn say_a_time(window: &Window) -> Vec<f64> {
    let times = (0..CHANGES).map(|number| (50 + 3 * number).to_string());
    times
        .map(|minutes| enter(window, "#minutes", &minutes, "insertText"))
        .collect()
}

fn print_row(what: &str, times: &[f64]) {
    let (median, slowest) = (median(times), percentile(times, 1.0));
    println!("| {what} | {median:.0} | {slowest:.0} |");
}
