//! The site's scorer, with no server but the static host that it came from.

mod another_evening;
mod languages;
mod readiness;
mod releases;
mod storage;

use serde_json::json;

use super::browser::enter_result;
use super::engine::Engine;
use super::phone::{Kind, Phone};
use super::static_host::{StaticHost, single_file};
use crate::support::{Folder, Pdf, assert_has, eventually};

/// A test for each engine, of a function that takes one.
macro_rules! in_every_engine {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use crate::system::engine::Engine;

            #[test]
            fn chromium() {
                super::$test(Engine::Chromium);
            }

            #[test]
            fn webkit() {
                super::$test(Engine::WebKit);
            }

            #[test]
            fn firefox() {
                super::$test(Engine::Firefox);
            }
        }
    )+};
}
use in_every_engine;

in_every_engine!(
    an_evening_is_played_offline_from_the_printed_code,
    an_evening_moves_by_file_and_by_hand_over,
    bad_links_are_explained_and_a_links_text_stays_text,
    the_single_file_keeps_the_score_from_disk,
);

const GUESTS: &str = "title: Fredagsslaget\nplayers: [Anna, Björn, Cia]";

/// As a camera reads it from the paper.
fn printed_address(host: &StaticHost, config: &str, language: &str) -> String {
    let config = format!("{config}\nscorer:\n  site: {}", host.address());
    let kit = Folder::with_config(config).kit(language);
    let mut codes = (0..kit.pages.len()).filter_map(|page| kit.qr_code(page));
    codes.next().unwrap()
}

fn fragment_of(address: &str) -> &str {
    &address[address.find('#').unwrap()..]
}

fn open_phone(engine: Engine, host: &StaticHost, address: &str) -> Phone {
    let phone = Phone::with(engine, &host.port(), Kind::Plain);
    phone.open(address);
    phone
}

#[track_caller]
fn wait_until(phone: &Phone, script: &str) {
    eventually(script, || phone.ask(script) == true);
}

fn wait_until_kept_for_offline(phone: &Phone) {
    wait_until(phone, "navigator.serviceWorker.controller !== null");
}

/// A driver does not wait for a page that a script draws, and would aim its next tap at the old one.
#[track_caller]
fn go_home(phone: &Phone) {
    wait_until(phone, "(document.querySelector('.home').isOld = true)");
    phone.tap(".home");
    wait_until(phone, "!document.querySelector('.home').isOld");
}

/// From any page of the evening, to its first.
fn enter_next_result(phone: &Phone, hits: [&str; 2]) {
    go_home(phone);
    phone.tap(".current .button");
    enter_result(phone, hits);
    wait_until(phone, "document.querySelector('#next') !== null");
    go_home(phone);
    wait_until(phone, "document.querySelector('#only-here') !== null");
}

/// A driver cannot read a download, so the file is caught on its way there.
const CATCH_DOWNLOADS: &str = "\
    (() => {
        const addressOf = URL.createObjectURL;
        const blobs = new Map();
        window.caught = null;
        URL.createObjectURL = (blob) => {
            const address = addressOf(blob);
            blobs.set(address, blob);
            return address;
        };
        HTMLAnchorElement.prototype.click = async function () {
            window.caught = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
        };
    })()";

fn caught(phone: &Phone) -> Vec<u8> {
    wait_until(phone, "Boolean(window.caught)");
    serde_json::from_value(phone.ask("window.caught")).unwrap()
}

fn download(phone: &Phone, selector: &str) -> Vec<u8> {
    phone.ask(CATCH_DOWNLOADS);
    phone.tap(selector);
    caught(phone)
}

fn choose_file(phone: &Phone, content: &[u8]) {
    wait_until(phone, "document.querySelector('#file') !== null");
    phone.ask(&format!(
        "(() => {{
            const chosen = new DataTransfer();
            chosen.items.add(new File([new Uint8Array({})], 'chosen'));
            const field = document.querySelector('#file');
            field.files = chosen.files;
            field.dispatchEvent(new Event('change', {{bubbles: true}}));
        }})()",
        json!(content)
    ));
}

const RESULTS_PDF: &str = "a[href*='results.pdf']";

fn an_evening_is_played_offline_from_the_printed_code(engine: Engine) {
    let host = StaticHost::start();
    let address = printed_address(&host, GUESTS, "sv");
    let phone = open_phone(engine, &host, &address);
    phone.sees("Inga resultat i den här mobilen");
    phone.inspect("alone-empty");
    wait_until_ready_for_offline(&phone);

    host.set_down(true);
    phone.tap(".current .button");
    phone.tap("#start [value=A]");
    phone.tap("#cell-B3");
    phone.tap("#hit");
    phone.sees("Björn skjuter");
    phone.reload();
    phone.sees("Björn skjuter");
    phone.back();
    phone.sees("De här resultaten finns bara i den här mobilen.");
    phone.tap("#personal a");
    phone.tap("a[href*='/me/C']");
    wait_until(&phone, "location.hash.includes('/players/C')");
    phone.tap(".languages summary");
    phone.tap("a[lang=en]");
    phone.sees("Overview");

    // Scanned again, the paper's code leads to the same scores, name and language.
    phone.open("about:blank");
    phone.open(&address);
    phone.sees("These scores are on this phone only.");
    wait_until(&phone, "document.querySelector('.card#personal') !== null");
    phone.tap(".current .button");
    phone.tap("#undo-button");
    phone.sees("Anna fires");
    phone.tap("#undo-button");
    wait_until(&phone, "document.querySelector('#start') !== null");
    for hits in [["3", "1"], ["2", "0"], ["1", "0"]] {
        enter_next_result(&phone, hits);
    }
    let table = String::from_utf8(download(&phone, "a[href*='results.csv']")).unwrap();
    assert_has(&table, &["Anna", "Björn", "Cia"]);
    let results = download(&phone, RESULTS_PDF);
    assert_has(
        &Pdf::read(results.clone()).text(),
        &["Fredagsslaget", "Björn"],
    );
    phone.reload();
    assert!(download(&phone, RESULTS_PDF) == results);
}

fn wait_until_ready_for_offline(phone: &Phone) {
    wait_until(
        phone,
        "document.documentElement.dataset.offline === 'ready'",
    );
    wait_until_kept_for_offline(phone);
}

fn an_evening_moves_by_file_and_by_hand_over(engine: Engine) {
    // Each has an origin of its own, and so the storage of another phone.
    let (host, second, third) = (
        StaticHost::start(),
        StaticHost::start(),
        StaticHost::start(),
    );
    let phone = open_phone(engine, &host, &printed_address(&host, GUESTS, "en"));
    enter_next_result(&phone, ["3", "1"]);
    let older = download(&phone, "#save-evening");
    enter_next_result(&phone, ["2", "0"]);
    let newer = download(&phone, "#save-evening");
    phone.tap("#to-hand-over");
    wait_until(&phone, "document.querySelector('#offer') !== null");
    let offer = phone.ask("document.querySelector('#offer').value");
    let offer = offer.as_str().unwrap();
    assert!(offer.starts_with(&format!("{}score/#", host.address())));

    phone.open(&format!("{}score/#/?lang=en", second.address()));
    phone.sees("There are none yet.");
    choose_file(&phone, b"players: 4");
    phone.sees("It is not a saved evening.");
    choose_file(&phone, &newer);
    phone.sees("These scores are on this phone only.");
    phone.tap("#to-evenings");
    phone.sees("Matches played: 2 of 3.");
    phone.inspect("alone-evenings");
    choose_file(&phone, &older);
    phone.sees("The file is older.");
    phone.inspect("alone-older-file");
    phone.tap("#keep");
    phone.tap("#to-evenings");
    phone.sees("Matches played: 2 of 3.");
    phone.tap(".card summary");
    phone.tap(".card .grave");
    phone.sees("There are none yet.");

    phone.open(&format!("{}score/{}", third.address(), fragment_of(offer)));
    phone.sees("Nothing is saved until you take it in");
    phone.tap("#take-in");
    phone.tap("#review .primary[href]");
    phone.tap("#to-evenings");
    phone.sees("Matches played: 2 of 3.");
}

fn bad_links_are_explained_and_a_links_text_stays_text(engine: Engine) {
    let host = StaticHost::start();
    let markup = "<img id=drawn>";
    let address = printed_address(&host, &format!("players: ['{markup}', Bo]"), "en");
    let phone = open_phone(engine, &host, &address[..address.len() - 5]);
    phone.sees("Part of it is missing");
    phone.inspect("alone-damaged-link");
    let page = format!("{}score/", host.address());
    phone.open(&format!("{page}#{}", "A".repeat(150_000)));
    phone.sees("It is longer than");
    phone.open(&format!("{page}#ZBWGC5DFOJCWSIAR"));
    phone.sees("It was made with a newer version");

    phone.open(&address);
    phone.sees(markup);
    phone.ask(CATCH_DOWNLOADS);
    phone.open(&format!("{address}/results.json"));
    assert_has(&String::from_utf8(caught(&phone)).unwrap(), &[markup]);
    phone.sees("No scores on this phone");
    assert_eq!(phone.ask("document.getElementById('drawn') === null"), true);
}

fn the_single_file_keeps_the_score_from_disk(engine: Engine) {
    let host = StaticHost::start();
    let printed = printed_address(&host, GUESTS, "en");
    let phone = open_phone(engine, &host, &(single_file() + fragment_of(&printed)));
    enter_next_result(&phone, ["3", "1"]);
    phone.reload();
    phone.sees("These scores are on this phone only.");
    assert_has(&Pdf::read(download(&phone, RESULTS_PDF)).text(), &["Björn"]);
    let requests = host.requests();
    assert!(!requests.iter().any(|request| request.contains("/some/")));
}
