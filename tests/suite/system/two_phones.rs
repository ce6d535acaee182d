//! Two browsers on one match: one keeps the score, and no tap is lost in silence or does something
//! else than it said.

use std::thread;
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use super::engine::Engine;
use super::phone::{Kind, Phone};
use super::proxy::{Fault, Proxy};
use crate::support::{Folder, Server, eventually};

/// 28 matches, so that each gap gets one of its own.
const CONFIG: &str = "{players: 8, language: en}";
const GAPS_MS: [u64; 11] = [0, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000];
/// Time for both browsers to get their script.
const LEAD_MS: u64 = 400;

fn open(phone: &Phone, server: &Server, number: usize) {
    let base = server.address.replace(&server.origin(), "");
    phone.open(&format!(
        "http://sankaskepp.local:8642{base}/matches/{number}"
    ));
}

fn wait_until_settled(phone: &Phone) {
    let is_busy = "Boolean(document.querySelector('[aria-busy], #outbox .waiting'))";
    eventually("the page to settle", || phone.ask(is_busy) == false);
}

fn now_ms() -> u64 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap();
    since.as_millis() as u64
}

/// Aims at a button now, and taps whatever is in that place at the time `at`. Gives the id of the
/// form that the thumb landed in, if it landed on a button.
fn thumb(phone: &Phone, selector: &str, at: u64) -> Value {
    phone.ask(&format!(
        "(async () => {{
            const aim = document.querySelector({selector:?}).getBoundingClientRect();
            await new Promise(resume => setTimeout(resume, {at} - Date.now()));
            const under = document.elementFromPoint(aim.x + aim.width / 2, aim.y + aim.height / 2);
            const button = under.closest('button, a');
            const landed = button && (button.form?.id ?? 'link');
            button?.click();
            return landed;
        }})()"
    ))
}

/// The first phone taps `gap` before the second. Gives where the second's thumb landed.
fn tap_in_turn(phones: [&Phone; 2], selectors: [&str; 2], gap: u64) -> Value {
    let start = now_ms() + LEAD_MS;
    thread::scope(|scope| {
        scope.spawn(|| thumb(phones[0], selectors[0], start));
        thumb(phones[1], selectors[1], start + gap)
    })
}

#[test]
fn of_two_phones_that_begin_a_match_one_keeps_it_and_the_other_is_told() {
    let folder = Folder::with_config(CONFIG);
    let server = Server::start(&folder);
    let phones = [Kind::Plain, Kind::Dark].map(|kind| Phone::new(&server, kind));
    for (number, gap) in (1..).zip(GAPS_MS) {
        for phone in &phones {
            open(phone, &server, number);
        }
        let starters = [
            "#start button:nth-last-of-type(2)",
            "#start button:last-of-type",
        ];
        let landed = tap_in_turn(phones.each_ref(), starters, gap);
        assert!(landed.is_null() || landed == "start", "{gap} ms: {landed}");

        let role = |phone: &Phone| phone.ask("document.getElementById('keeper').className");
        eventually("one keeper", || {
            let roles = json!(phones.each_ref().map(role));
            roles == json!(["keeper", "watcher"]) || roles == json!(["watcher", "keeper"])
        });
        assert_eq!(server.matchup(number)["revision"], 1, "{gap} ms");
        let watcher = phones
            .iter()
            .find(|phone| role(phone) == "watcher")
            .unwrap();
        let controls =
            "[...document.querySelectorAll('main button, main input:not([type=hidden])')]";
        assert_eq!(
            watcher.ask(&format!("{controls}.map(it => it.innerText)")),
            json!(["Take over"])
        );
        if landed == "start" {
            watcher.sees("Not saved: Match");
        }
        watcher.ask("localStorage.clear()");
    }
}

#[test]
fn a_tap_just_after_another_phone_took_over_is_saved_or_said_and_never_another_action() {
    let folder = Folder::with_config(CONFIG);
    let server = Server::start(&folder);
    let [first, second] = [Kind::Plain, Kind::Dark].map(|kind| Phone::new(&server, kind));
    for (number, gap) in (1..).zip(GAPS_MS) {
        open(&first, &server, number);
        first.tap("#start button:last-of-type");
        first.tap("#cell-F5");
        // Scrolled down, where a shorter page would bring other controls under the thumb.
        first.ask("window.scrollTo(0, document.body.scrollHeight)");
        open(&second, &server, number);
        wait_until_settled(&first);

        let landed = tap_in_turn([&second, &first], ["#take-over button", "#hit"], gap);
        assert!(landed.is_null() || landed == "shots", "{gap} ms: {landed}");
        first.sees("Another phone has taken over");
        second.sees("This phone keeps the score");
        wait_until_settled(&first);
        let was_saved = server.matchup(number)["revision"] == 2;
        if landed == "shots" && !was_saved {
            first.sees(&format!("Not saved: Match {number}: F5, Hit"));
        }
        first.ask("localStorage.clear()");
    }
}

#[test]
fn what_waited_on_a_phone_that_was_taken_over_is_shown_as_not_saved() {
    let folder = Folder::with_config(CONFIG);
    let server = Server::start(&folder);
    let proxy = Proxy::before(&server);
    let first = Phone::with(Engine::Chromium, &proxy.port(), Kind::Plain);
    let second = Phone::with(Engine::WebKit, &server.port(), Kind::Plain);
    open(&first, &server, 1);
    first.tap("#start button:last-of-type");
    first.tap("#cell-A1");
    first.inspect("keeping");
    proxy.set(Fault::DropsRequests);
    first.tap("#hit");
    first.sees("Waiting to be saved");

    open(&second, &server, 1);
    second.sees("Another phone keeps the score");
    second.tap("#take-over button");
    first.sees("Another phone has taken over");
    proxy.set(Fault::None);
    first.sees("Not saved: Match 1: A1, Hit");
    assert_eq!(server.matchup(1)["revision"], 1);

    first.tap("#outbox .dismiss");
    second.tap("#cell-B2");
    second.tap("#miss");
    first.sees("B2, miss");
    first.inspect("watching");
}

#[test]
fn a_question_leaves_the_square_that_it_is_about_in_sight() {
    let folder = Folder::with_config("{ships: [2], language: en}");
    let server = Server::start(&folder);
    server.enter(1, "start", "starter=A");
    server.enter(1, "shots", "cell=F6&answer=hit");
    server.enter(1, "shots", "cell=F6&answer=miss");
    let phone = Phone::new(&server, Kind::Plain);
    open(&phone, &server, 1);
    phone.tap("#cell-A1");
    phone.tap("#hit");
    phone.sees("the ships do not fit");
    let is_in_sight = "(square => {
        const {x, y, width, height} = square.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === square;
    })(document.getElementById('cell-A1'))";
    assert_eq!(phone.ask(is_in_sight), true);
    phone.inspect("asked");
}
