//! The setup page's jobs in a real browser, on a laptop and on a phone.

use serde_json::json;

use super::engine::Engine;
use super::host::{DRAWN_PAGES, Host};
use super::phone::Kind;
use crate::support::{Folder, assert_has, eventually, in_project};

const ENTER: &str = "\u{e007}";
const GUESTS: &str = "Anna, Björn, Cecilia, David, Elsa, Farid, Greta, Hugo, Ingrid, Johan, Karin, \
    Leila, Maja, Nils, Olga, Per, Rut, Sara, Tove, Ulf, Vera, Wilma, Ylva, Åke";

/// The README's picture is this test's screenshot.
#[test]
fn a_host_goes_from_a_guest_list_to_the_print_dialog() {
    let folder = Folder::empty();
    let host = Host::opens(&folder, Kind::Laptop, "en");
    host.browser.sees("6 sheets");
    host.inspect("setup-fresh");

    host.pastes(GUESTS);
    host.chooses("#minutes", "60");
    host.chooses("#most_tables", "6");
    host.taps("#evening-1");
    host.browser.sees("about 48 min");
    eventually("the first pages", || {
        host.browser.ask(DRAWN_PAGES).as_u64() >= Some(4)
    });
    assert!(
        host.browser.ask(DRAWN_PAGES).as_u64() < Some(10),
        "only those in view"
    );
    assert!(!folder.path("tournament.yaml").exists());
    host.inspect("setup-guests");

    host.taps("#print");
    let printed = || host.with("iframe", "return it.title");
    eventually("the PDF to print", || printed() == "kit-en.pdf");
    assert_has(
        &folder.text("tournament.yaml"),
        &["Åke", "groups: 6", "finals: 8"],
    );

    host.chooses("#player", "C");
    host.taps("#print-sheet");
    eventually("one player's sheet", || printed() == "player-C-en.pdf");
}

#[test]
fn on_a_phone_in_swedish_a_workbook_is_read_and_an_error_is_fixed_by_its_button() {
    for (kind, screen) in [(Kind::Plain, "setup-phone"), (Kind::Dark, "setup-dark")] {
        let folder = Folder::empty();
        let host = Host::opens(&folder, kind, "sv");
        let workbook = in_project("tests/suite/workbooks/guests.xlsx");
        host.browser.press("#file-list", workbook.to_str().unwrap());
        host.browser.sees("Hämtat från guests.xlsx");
        assert_eq!(host.names(), json!(["Åsa Berg", "007"]));
        assert_has(
            host.with("#notes-players", "return it.innerText")
                .as_str()
                .unwrap(),
            &["Paweł Żak"],
        );

        host.taps("label:has(#game-own)");
        host.browser.type_in("#targets", "40");
        host.browser.sees("Sidorna som de såg ut före felet");
        host.taps("#more summary");
        host.inspect(screen);
        host.taps("#notes-targets button");
        assert_ne!(host.with("#setup", "return it.dataset.kit"), "");
        assert_eq!(
            host.browser.ask("document.activeElement.id"),
            "notes-targets"
        );
    }
}

#[test]
fn the_list_is_edited_by_keyboard_and_names_stay_text() {
    for engine in [Engine::Chromium, Engine::WebKit] {
        let folder = Folder::with_config("# Ours\nplayers: 3\n");
        let host = Host::opens_in(engine, &folder, Kind::Laptop, "en");
        host.browser
            .press("#guests input", &format!("<b>&\"'{ENTER}"));
        host.browser.press(":focus", &format!("yes{ENTER}"));
        host.browser.press(":focus", &format!("- x: y{ENTER}"));
        host.browser.press(":focus", &format!("Dan{ENTER}"));
        assert_eq!(
            host.names(),
            json!(["<b>&\"'", "yes", "- x: y", "Dan"]),
            "{engine:?}"
        );

        // The focus follows the guest who moves, and goes on from the one who is removed.
        for button in [
            "#guests [id^=down]",
            ":focus",
            "#guests [id^=remove]",
            ":focus",
        ] {
            host.browser.press(button, ENTER);
            host.waits();
        }
        assert_eq!(host.names(), json!(["<b>&\"'", "Dan"]), "{engine:?}");
        host.taps("#save");
        host.browser.sees("Everything is saved");
        assert_eq!(folder.run("check --json").names(), ["<b>&\"'", "Dan"]);
        assert!(folder.text("tournament.yaml").starts_with("# Ours\n"));
    }
}

#[test]
fn what_is_typed_outlasts_slow_answers_and_lost_contact() {
    let folder = Folder::with_config("players: [Anna, Bo]\n");
    let host = Host::opens(&folder, Kind::Laptop, "en");
    // Answers are held back until the test lets them through.
    host.with(
        "body",
        "window.gate = new Promise(open => window.openGate = open)",
    );
    host.wraps_requests("async send => { const answer = await send(); await gate; return answer }");
    host.browser.press("#new_names", &format!("Cia{ENTER}Da"));
    host.browser.press("#title", "Friday at ");
    host.browser.press("#guests input", " Berg");
    host.browser.ask("openGate()");
    assert_eq!(host.names(), json!(["Anna Berg", "Bo", "Cia"]));
    assert_eq!(host.with("#new_names", "return it.value"), "Da");

    host.wraps_requests("() => Promise.reject(new TypeError())");
    host.browser.press("#title", "sea");
    host.browser.press("#new_names", &format!("n{ENTER}"));
    host.browser.sees("No answer from the program");
    host.wraps_requests("send => send()");
    host.taps("#save");
    assert_has(
        &folder.text("tournament.yaml"),
        &["title: Friday at sea", "[Anna Berg, Bo, Cia, Dan]"],
    );
    assert_eq!(host.with("#troubles", "return it.innerText"), "");
}

#[test]
fn a_file_that_is_changed_meanwhile_keeps_both_changes() {
    let folder = Folder::with_config("shots: 10\n");
    let host = Host::opens(&folder, Kind::Laptop, "en");
    folder.write("tournament.yaml", "shots: 12\n");
    host.browser.type_in("#title", "Friday");
    host.taps("#download");
    host.browser.sees("has changed since this page read it");
    assert_eq!(folder.text("tournament.yaml"), "shots: 12\n");
    host.inspect("setup-changed");
    host.taps("#merge");
    host.taps("#save");
    assert_has(
        &folder.text("tournament.yaml"),
        &["shots: 12", "title: Friday"],
    );
}
