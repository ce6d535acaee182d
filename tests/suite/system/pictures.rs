//! The screens that the manual shows. `scripts/readme-picture` takes its pictures from here.

use super::browser::enter_result;
use super::host::{DRAWN_PAGES, Host};
use super::phone::{Kind, Phone};
use crate::support::{Folder, Server, eventually};

const GUESTS: &str = "Anna\nBjörn\nCecilia\nDavid\nEva\nFarid\nGreta\nHugo";

#[test]
fn the_setup_page_with_eight_guests() {
    for language in ["en", "sv"] {
        let folder = Folder::empty();
        let host = Host::opens(&folder, Kind::Laptop, language);
        host.pastes(GUESTS);
        host.chooses("#minutes", "60");
        eventually("the first pages", || {
            host.browser.ask(DRAWN_PAGES).as_u64() >= Some(4)
        });
        host.inspect(&format!("manual-setup-{language}"));
    }
}

#[test]
fn the_editor_with_a_translation_begun() {
    let begun = "game-name = Battaglia navale\nrules-title = Regole\n";
    let folder = Folder::empty().with("locales/it.ftl", begun);
    let host = Host::opens(&folder, Kind::Laptop, "en");
    host.taps("#translate");
    host.browser.sees("2 of ");
    host.browser.press("#words-rules-title-other", " del gioco");
    host.inspect("manual-words");
}

#[test]
fn the_scorer_in_the_middle_of_an_evening() {
    for language in ["en", "sv"] {
        let config = format!("{{language: {language}, players: [Anna, Björn, Cecilia, David]}}");
        let folder = Folder::with_config(config);
        let server = Server::start(&folder);
        let phone = Phone::new(&server, Kind::Plain);
        let open = |page: &str| phone.open(&format!("{}/{page}?lang={language}", server.address));
        open("matches/1");
        enter_result(&phone, ["2", "1"]);
        phone.tap("#next");
        phone.tap("#start [value=C]");
        for (cell, answer) in [("B3", "miss"), ("D2", "hit"), ("C4", "hit"), ("E5", "miss")] {
            phone.tap(&format!("#cell-{cell}"));
            phone.tap(&format!("#{answer}"));
            eventually("the shot", || {
                phone.ask("!document.querySelector('[name=cell]:checked')") == true
            });
        }
        phone.tap("#cell-E2");
        phone.inspect(&format!("manual-scorer-{language}-2"));
        open("");
        phone.inspect(&format!("manual-scorer-{language}-1"));
        open("matches/1");
        phone.inspect(&format!("manual-scorer-{language}-3"));
    }
}
