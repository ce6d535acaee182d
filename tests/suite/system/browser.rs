//! An evening in a real browser, from the printed code to the winner.

use serde_json::json;

use super::phone::{Kind, Phone};
use crate::support::{ANNA_TO_DAN, Folder, Server};

fn shoot(phone: &Phone, shooter: &str, cell: &str, answer: &str) {
    phone.sees(shooter);
    phone.tap(&format!("#cell-{cell}"));
    phone.tap(&format!("#{answer}"));
}

pub fn enter_result(phone: &Phone, hits: [&str; 2]) {
    phone.type_in("#hits_1", hits[0]);
    phone.type_in("#hits_2", hits[1]);
    phone.tap("#save");
}

#[test]
fn a_whole_tournament_is_played_from_the_printed_code_while_another_phone_watches() {
    let folder = Folder::with_config(
        "{title: Fredagsslaget, date: 2027-01-15, players: [Anna, Björn, Cecilia, '']}",
    );
    let printed = folder.kit("sv").qr_code(1).unwrap();
    let mut server = Server::start(&folder);
    let keeper = Phone::new(&server, Kind::Plain);
    let watcher = Phone::new(&server, Kind::Dark);
    keeper.open(&printed);
    watcher.open(&printed);
    assert_eq!(keeper.ask("window.isSecureContext"), false);
    assert_ne!(
        keeper.ask("getComputedStyle(document.body).color"),
        watcher.ask("getComputedStyle(document.body).color")
    );
    keeper.inspect("overview");

    name_the_late_guest(&keeper, &watcher);
    play_until_a_cell_is_chosen(&keeper, &watcher);

    // The chosen cell outlasts a restart of the server, and both phones catch up by themselves.
    let port = server.port();
    drop(server);
    keeper.sees("Ingen kontakt");
    keeper.inspect("offline");
    server = Server::spawn(folder.command(&["serve", "--port", &port]));

    finish_the_match_and_correct_it(&keeper, &watcher);
    enter_the_other_results(&keeper, &watcher);
    assert_eq!(folder.run("results --json").json(), server.results());
}

fn name_the_late_guest(keeper: &Phone, watcher: &Phone) {
    keeper.tap("nav a[href*=players]");
    keeper.type_in("#name-field-D", "David");
    keeper.tap("#name-D button");
    watcher.sees("David");
    keeper.inspect("players");
    keeper.tap("a[href*='players/D']");
    keeper.inspect("player");
}

fn play_until_a_cell_is_chosen(keeper: &Phone, watcher: &Phone) {
    keeper.tap(".home");
    keeper.tap(".current .button");
    keeper.inspect("match-waiting");
    keeper.tap("#start [value=A]");
    for (shooter, cell, answer) in [
        ("Anna", "B3", "miss"),
        ("Björn", "D2", "hit"),
        ("Anna", "A1", "hit"),
        ("Björn", "C5", "hit"),
        ("Anna", "A2", "hit"),
        ("Björn", "F6", "miss"),
    ] {
        shoot(keeper, &format!("{shooter} skjuter"), cell, answer);
    }
    watcher.sees("Anna Träffar 2 mot B Björn Träffar 2");
    keeper.tap("#cell-E4");
    assert_eq!(
        keeper.ask("[...document.querySelectorAll('input:disabled')].map(cell => cell.value)"),
        json!(["A1", "A2", "B3"])
    );
    keeper.inspect("match-playing");
}

fn finish_the_match_and_correct_it(keeper: &Phone, watcher: &Phone) {
    keeper.tap("#hit");
    keeper.sees("Sista skottet! Anna har träffat alla mål");
    watcher.sees("Anna Träffar 3");
    keeper.inspect("last-shot");
    shoot(keeper, "Björn skjuter", "A1", "miss");
    keeper.sees("Anna vinner");
    keeper.tap("#undo-button");
    shoot(keeper, "Björn skjuter", "A1", "hit");
    keeper.sees("Oavgjort");
    keeper.tap("#log summary");
    keeper.inspect("match-done");
}

fn enter_the_other_results(keeper: &Phone, watcher: &Phone) {
    keeper.tap("#next");
    enter_result(keeper, ["4", "0"]);
    keeper.sees("Så kan matchen inte sluta");
    keeper.inspect("refused");
    for (number, hits) in (2..).zip([["1", "0"], ["3", "1"], ["3", "0"], ["1", "0"], ["1", "0"]]) {
        keeper.sees(&format!("Match {number}"));
        enter_result(keeper, hits);
        keeper.tap("#next");
    }
    watcher.sees("Turneringens vinnare Anna och Björn Delad förstaplats");
    watcher
        .sees("delad 1:a A Anna 3 7 5 delad 1:a B Björn 3 7 5 3 C Cecilia 3 2 2 4 D David 3 0 0");
    watcher.inspect("finished");
}

#[test]
fn everything_works_as_plain_forms_and_a_stale_one_is_shown_what_happened() {
    let folder = Folder::with_config(ANNA_TO_DAN);
    let server = Server::start(&folder);
    let phone = Phone::new(&server, Kind::WithoutScript);
    phone.open(&folder.kit("en").qr_code(1).unwrap());
    phone.tap(".current .button");
    phone.tap("#start [value=B]");
    shoot(&phone, "Bo fires", "C3", "hit");
    phone.sees("Anna fires");
    server.enter(1, "shots", "cell=A1&answer=miss");
    shoot(&phone, "Anna fires", "B2", "hit");
    phone.sees("this was not saved");
    phone.sees("Bo fires");
    phone.inspect("conflict");
    assert_eq!(server.matchup(1)["hits"], json!([0, 1]));
}

#[test]
fn a_sleeping_phone_lets_go_of_its_stream_and_catches_up_when_it_wakes() {
    let folder = Folder::with_config(ANNA_TO_DAN);
    let server = Server::start(&folder);
    let phone = Phone::new(&server, Kind::Plain);
    phone.open(&folder.kit("en").qr_code(1).unwrap());
    let set_hidden = |hidden: bool| {
        let property = format!("{{value: {hidden}, configurable: true}}");
        phone.ask(&format!(
            "(Object.defineProperty(document, 'hidden', {property}), \
            document.dispatchEvent(new Event('visibilitychange')))"
        ))
    };
    set_hidden(true);
    server.enter_results(&[[3, 2]]);
    let results_after_a_while = "new Promise(done => \
        setTimeout(() => done(document.querySelectorAll('.hits').length), 300))";
    assert_eq!(phone.ask(results_after_a_while), 0);
    set_hidden(false);
    phone.sees("Anna Hits 3");
}
