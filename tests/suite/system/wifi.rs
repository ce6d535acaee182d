//! Every tap counts once, or is marked as not saved: on bad Wi-Fi, in both engines.

use std::time::Duration;

use serde_json::{Value, json};

use super::engine::Engine;
use super::phone::{Kind, Phone};
use super::proxy::{Fault, Proxy};
use crate::support::{Folder, Server, eventually, project_text};

const CONFIG: &str = "{players: [Anna, Bo, Cia, Dan, ''], language: en}";
const WAITING: &str = "Waiting to be saved:";
const ENTER_KEY: &str = "\u{E007}";

/// One phone behind the proxy. What goes straight to the server stands for the other phones.
struct Evening {
    phone: Phone,
    proxy: Proxy,
    server: Server,
    folder: Folder,
    /// The first page's path, key included.
    base: String,
}

impl Evening {
    fn start(engine: Engine, kind: Kind) -> Self {
        let folder = Folder::with_config(CONFIG);
        let server = Server::start(&folder);
        let proxy = Proxy::before(&server);
        Self {
            phone: Phone::with(engine, &proxy.port(), kind),
            base: server.address.replace(&server.origin(), ""),
            proxy,
            server,
            folder,
        }
    }

    fn open(&self, path: &str) {
        let base = &self.base;
        self.phone
            .open(&format!("http://sankaskepp.local:8642{base}{path}"));
    }

    /// Begins the match with these shots, such as `A1 hit`, and opens its page.
    fn open_match(&self, number: usize, shots: &[&str]) {
        let first = self.server.matchup(number)["players"][0].clone();
        let starter = format!("starter={}", first.as_str().unwrap());
        self.server.enter(number, "start", &starter);
        for shot in shots {
            let fields = format!("cell={}", shot.replace(' ', "&answer="));
            self.server.enter(number, "shots", &fields);
        }
        self.open(&format!("/matches/{number}"));
    }

    fn shoot(&self, cell: &str, answer: &str) {
        self.phone.tap(&format!("#cell-{cell}"));
        self.phone.tap(&format!("#{answer}"));
    }

    #[track_caller]
    fn waits_until(&self, script: &str) {
        eventually(script, || self.phone.ask(script) == true);
    }

    /// Once the phone has nothing left to say, this is the match's score and its number of entries.
    #[track_caller]
    fn ends_with(&self, number: usize, hits: [u64; 2], entries: u64) {
        self.waits_until("!document.querySelector('#outbox li')");
        let stored = self.server.matchup(number);
        assert_eq!(
            [&stored["hits"], &stored["revision"]],
            [&json!(hits), &json!(entries)]
        );
    }

    /// The second tap comes when the page has changed, and 300 ms later by the page's clock, however
    /// slow the machine. Gives whether it was stopped.
    fn double_tap(&self, selector: &str, second: &str) -> Value {
        self.waits_until("!document.querySelector('[aria-busy]')");
        self.phone.ask(&format!(
            "(async () => {{
                const start = performance.now();
                performance.now = () => start;
                document.querySelector({selector:?}).click();
                while (document.querySelector('#outbox .waiting')) {{
                    await new Promise(resume => setTimeout(resume, 20));
                }}
                performance.now = () => start + 300;
                const tap = new MouseEvent('click', {{bubbles: true, cancelable: true}});
                const isStopped = !document.querySelector({second:?}).dispatchEvent(tap);
                delete performance.now;
                document.querySelector('main').dispatchEvent(new Event('refreshed'));
                return isStopped;
            }})()"
        ))
    }
}

fn every_tap_counts_once(engine: Engine) {
    let evening = a_shot_outlasts_the_server(Evening::start(engine, Kind::Plain));
    a_result_and_a_name_outlast_lost_requests_and_answers(&evening);
    controls_show_that_they_wait(&evening);
    a_shot_is_corrected_on_its_own_page(&evening);
    a_typed_result_outlasts_an_outage(&evening);
    an_entry_made_for_an_older_state_is_marked_as_not_saved(&evening);
    later_shots_are_dropped_only_after_a_question(&evening);
    a_double_tap_counts_once(&evening);
    an_undo_that_makes_a_walkover_is_asked_about(&evening);
}

#[test]
fn every_tap_counts_once_in_chromium() {
    every_tap_counts_once(Engine::Chromium);
}

#[test]
fn every_tap_counts_once_in_webkit() {
    every_tap_counts_once(Engine::WebKit);
}

fn a_shot_outlasts_the_server(mut evening: Evening) -> Evening {
    evening.open_match(1, &[]);
    let phone = &evening.phone;
    // As on iOS 15.0 to 15.3.
    phone.ask("Object.defineProperty(SubmitEvent.prototype, 'submitter', {value: undefined}) && 0");
    phone.tap("#cell-C3");
    phone.press("#cell-C3", ENTER_KEY);
    let grid_top = "document.getElementById('sea').getBoundingClientRect().top + window.scrollY";
    let top_before = phone.ask(grid_top);
    assert_eq!(
        phone.ask("document.querySelector('#outbox li')"),
        json!(null)
    );
    assert_eq!(
        evening.server.matchup(1)["revision"],
        1,
        "Enter is no answer"
    );

    let port = evening.server.port();
    drop(evening.server);
    phone.sees("No contact");
    phone.tap("#hit");
    phone.sees(&format!("{WAITING} Match 1: C3, Hit"));
    assert_eq!(phone.ask(grid_top), top_before);
    phone.inspect("waiting");
    evening.server = Server::spawn(evening.folder.command(&["serve", "--port", &port]));
    evening.ends_with(1, [1, 0], 2);
    evening
}

fn a_result_and_a_name_outlast_lost_requests_and_answers(evening: &Evening) {
    let Evening { phone, proxy, .. } = evening;
    evening.open("/matches/2");
    proxy.set(Fault::DropsAnswers);
    super::browser::enter_result(phone, ["3", "2"]);
    proxy.waits_to_drop_an_answer();
    evening.open("/players");
    phone.sees(&format!("{WAITING} Match 2: 3–2"));

    proxy.set(Fault::DropsRequests);
    phone.type_in("#name-field-E", "Eva");
    phone.tap("#name-E button");
    evening.open("");
    phone.sees(": Eva");
    proxy.set(Fault::Repeats);
    evening.ends_with(2, [3, 2], 1);
    let eva = &evening.server.results()["players"][4];
    assert_eq!([&eva["name"], &eva["revision"]], [&json!("Eva"), &json!(1)]);
}

fn controls_show_that_they_wait(evening: &Evening) {
    evening.open_match(3, &[]);
    evening.proxy.set(Fault::Delays(Duration::from_millis(750)));
    let looked_busy = evening.phone.ask(
        "(async () => {
            const tap = (id) => document.getElementById(id).click();
            ['cell-A1', 'hit'].forEach(tap);
            await new Promise(resume => setTimeout(resume, 1000));
            const looksBusy = getComputedStyle(document.getElementById('sea')).opacity < 1;
            ['cell-B2', 'hit'].forEach(tap);
            return looksBusy;
        })()",
    );
    if looked_busy.as_bool().expect("the page stays") {
        evening.ends_with(3, [1, 0], 2);
    } else {
        evening.ends_with(3, [1, 1], 3);
    }
    // The rest is played with every request arriving twice.
    evening.proxy.set(Fault::Repeats);
}

fn a_shot_is_corrected_on_its_own_page(evening: &Evening) {
    let phone = &evening.phone;
    evening.open_match(4, &["B1 hit", "C3 miss"]);
    phone.tap("#log summary");
    phone.inspect("shots");
    phone.tap("#log [href*='shots/1']");
    phone.sees("B1, hit");
    phone.inspect("shot");
    phone.tap("#cell-A1");
    phone.tap("#move-button");
    phone.sees("A1, hit");
    phone.tap("#amend [value=miss]");
    phone.sees("A1, miss");
    assert_eq!(
        phone.ask("document.querySelector('#amend [value=miss]').disabled"),
        true
    );
    evening.ends_with(4, [0, 0], 5);
}

fn a_typed_result_outlasts_an_outage(evening: &Evening) {
    let Evening { phone, proxy, .. } = evening;
    evening.open_match(8, &[]);
    phone.tap("#correct summary");
    phone.type_in("#hits_1", "2");
    proxy.set(Fault::DropsRequests);
    evening.shoot("A1", "hit");
    phone.sees("Wait with the next entry");
    assert_eq!(
        phone.ask("document.getElementById('hits_2').readOnly"),
        true
    );
    proxy.set(Fault::Repeats);
    evening.ends_with(8, [1, 0], 2);
    assert_eq!(phone.ask("document.getElementById('hits_1').value"), "2");
}

fn an_entry_made_for_an_older_state_is_marked_as_not_saved(evening: &Evening) {
    let Evening { phone, proxy, .. } = evening;
    evening.open_match(5, &[]);
    proxy.set(Fault::DropsRequests);
    evening.shoot("C3", "hit");
    evening.server.enter(5, "shots", "cell=A1&answer=miss");
    proxy.set(Fault::Repeats);
    phone.sees("Not saved: Match 5: C3, Hit");
    evening.open("/matches/5");
    phone.sees("Not saved: Match 5: C3, Hit");
    phone.inspect("not-saved");
    phone.tap("#outbox .dismiss");
    evening.ends_with(5, [0, 0], 2);
}

fn later_shots_are_dropped_only_after_a_question(evening: &Evening) {
    let phone = &evening.phone;
    let shots = [
        "A1 hit", "A1 miss", "A2 hit", "A2 miss", "A3 miss", "A3 miss", "A4 miss", "A4 hit",
    ];
    evening.open_match(6, &shots);
    phone.tap("#log summary");
    phone.tap("#log [href*='shots/5']");
    phone.tap("#amend [value=hit]");
    phone.sees("Not saved yet: Match 6: A3, Change to hit");
    assert_eq!(evening.server.matchup(6)["revision"], 9);
    phone.tap("#outbox .confirm");
    evening.ends_with(6, [3, 0], 10);
    phone.tap("#back");
    phone.tap("#undo-button");
    evening.ends_with(6, [2, 1], 11);
}

fn a_double_tap_counts_once(evening: &Evening) {
    let shots = ["A1 hit", "A1 miss", "A2 hit", "A2 miss", "A3 hit"];
    evening.open_match(7, &shots);
    evening.phone.tap("#cell-B1");
    // The last shot puts a link where the button was.
    assert_eq!(evening.double_tap("#hit", "#next"), true);
    evening.ends_with(7, [3, 1], 7);
    assert_eq!(evening.double_tap("#undo-button", "#undo-button"), true);
    evening.ends_with(7, [3, 0], 8);
}

fn an_undo_that_makes_a_walkover_is_asked_about(evening: &Evening) {
    let Evening { phone, server, .. } = evening;
    let winner = server.matchup(2)["winner"].clone();
    evening.open(&format!("/players/{}", winner.as_str().unwrap()));
    phone.tap("#leaving summary");
    phone.tap("#withdraw [value=kept]");
    phone.sees("Not saved yet:");
    assert_eq!(evening.double_tap(".confirm", "#rejoin button"), true);

    evening.open("/matches/2");
    phone.tap("#undo-button");
    phone.sees("the match counts for nobody");
    assert_eq!(server.matchup(2)["state"], "done");
    phone.tap("#outbox .confirm");
    evening.ends_with(2, [0, 0], 2);
    phone.tap("#redo-button");
    evening.ends_with(2, [3, 2], 3);
}

fn stored_entries_are_opened(engine: Engine) {
    let evening = Evening::start(engine, Kind::Plain);
    the_sample_of_the_outbox_is_sent_and_shown(&evening);
    a_damaged_entry_is_marked_and_holds_up_no_other(&evening);
    entries_are_sent_though_the_storage_is_refused(&evening);
}

#[test]
fn stored_entries_are_opened_in_chromium() {
    stored_entries_are_opened(Engine::Chromium);
}

#[test]
fn stored_entries_are_opened_in_webkit() {
    stored_entries_are_opened(Engine::WebKit);
}

fn the_sample_of_the_outbox_is_sent_and_shown(evening: &Evening) {
    let phone = &evening.phone;
    evening.open_match(1, &[]);
    // The key and the evening's number are random.
    let number = phone.ask("document.body.dataset.evening");
    let sample = project_text("tests/formats/2/outbox.json")
        .replace("/KEY", &evening.base)
        .replace("EVENING", number.as_str().unwrap());
    phone.ask(&format!(
        "Object.entries({sample}).forEach(([key, entry]) => localStorage[key] = JSON.stringify(entry))"
    ));
    evening.open("/matches/1");
    phone.sees("Not saved: Match 2: 4–0 That score cannot happen.");
    phone.sees("Not saved yet: Tournament: End the evening now");
    phone.tap("#outbox .unsaved .dismiss");
    phone.tap("#outbox .confirm");
    evening.waits_until("!document.querySelector('#outbox li')");
    let results = evening.server.results();
    assert_eq!(results["ended_early"], true);
    assert_eq!(phone.ask("localStorage.length"), 0);
    let resume = format!("revision={}", results["revision"]);
    assert_eq!(evening.server.post("/resume", &resume).status, 303);
    evening.ends_with(1, [1, 0], 2);
}

fn a_damaged_entry_is_marked_and_holds_up_no_other(evening: &Evening) {
    let phone = &evening.phone;
    let damaged = json!([
        "{\"id\": \"cut sh",
        "null",
        "{\"label\": \"Match 9: B2, Hit\", \"isWaiting\": true}"
    ]);
    phone.ask(&format!(
        "{damaged}.forEach((text, id) => localStorage[`sankaskepp 1 {} ${{id}}`] = text)",
        evening.base
    ));
    evening.open_match(3, &[]);
    phone.sees("Not saved: Match 9: B2, Hit");
    // The tray may cover the grid.
    phone.ask("['cell-A1', 'hit'].forEach(id => document.getElementById(id).click())");
    eventually("the shot", || evening.server.matchup(3)["revision"] == 2);
    for _ in 0..3 {
        phone.tap("#outbox .dismiss");
    }
    evening.ends_with(3, [1, 0], 2);
    assert_eq!(phone.ask("localStorage.length"), 0);
}

fn entries_are_sent_though_the_storage_is_refused(evening: &Evening) {
    let refuse = "() => { throw new DOMException('refused'); }";
    let full = format!("Storage.prototype.setItem = {refuse}");
    let forbidden = format!("Object.defineProperty(window, 'localStorage', {{get: {refuse}}})");
    for (number, refusal) in [(4, full), (5, forbidden)] {
        evening.open_match(number, &[]);
        assert_eq!(evening.phone.ask(&format!("({refusal}, true)")), true);
        evening.proxy.set(Fault::DropsRequests);
        evening.shoot("A1", "hit");
        evening.phone.sees(WAITING);
        evening.proxy.set(Fault::None);
        evening.ends_with(number, [1, 0], 2);
    }
}

fn plain_forms_count_once_and_ask_first(engine: Engine) {
    let evening = Evening::start(engine, Kind::WithoutScript);
    let phone = &evening.phone;
    evening.open_match(1, &["C3 hit"]);
    phone.tap("#cell-C3");
    phone.press("#cell-C3", ENTER_KEY);
    phone.tap("#miss");
    phone.sees("C3, miss");
    evening.ends_with(1, [1, 0], 3);

    evening.proxy.set(Fault::Repeats);
    evening.shoot("A1", "hit");
    phone.sees("A1, hit");
    evening.ends_with(1, [2, 0], 4);
    // A copy of a form that was saved must not be called unsaved, or it is entered again.
    assert_eq!(phone.ask("document.getElementById('notice').innerText"), "");

    evening.proxy.set(Fault::None);
    phone.tap("#more summary");
    phone.tap("#reset button");
    phone.sees("This clears all");
    assert_eq!(evening.server.matchup(1)["revision"], 4);
    phone.tap("#confirm");
    phone.sees("Shot by shot");
}

#[test]
fn plain_forms_count_once_and_ask_first_in_chromium() {
    plain_forms_count_once_and_ask_first(Engine::Chromium);
}

#[test]
fn plain_forms_count_once_and_ask_first_in_webkit() {
    plain_forms_count_once_and_ask_first(Engine::WebKit);
}

#[test]
#[should_panic(expected = "has no controls")]
fn a_page_that_failed_to_load_does_not_pass_inspection() {
    let evening = Evening::start(Engine::Chromium, Kind::Plain);
    evening.phone.open("about:blank");
    evening.phone.inspect_without_controls("blank");
    evening.phone.inspect("blank");
}
