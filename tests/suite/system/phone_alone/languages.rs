//! A language is a file, which a phone fetches when it shows it and then keeps.

use std::collections::BTreeSet;

use super::releases::{IS_NEW, SiteCopy, wait_until_new_release_is_fetched};
use super::*;

in_every_engine!(a_phone_fetches_only_its_language_and_does_without_another_offline);

const IN_SWEDISH: &str = "Inga resultat i den här mobilen";

fn languages_fetched(host: &StaticHost) -> Vec<String> {
    let mut tags = BTreeSet::new();
    for request in host.requests() {
        if let Some((_, file)) = request.split_once("modules/language-") {
            tags.insert(file.rsplit_once('-').unwrap().0.to_owned());
        }
    }
    tags.into_iter().collect()
}

fn choose(phone: &Phone, language: &str) {
    phone.ask("(document.querySelector('.languages').open = true)");
    phone.tap(&format!("a[lang={language}]"));
}

#[track_caller]
fn wait_for_language(phone: &Phone, language: &str) {
    let current = format!("a[lang={language}][aria-current]");
    wait_until(phone, &format!("!!document.querySelector('{current}')"));
}

fn a_phone_fetches_only_its_language_and_does_without_another_offline(engine: Engine) {
    let host = StaticHost::start();
    let address = printed_address(&host, GUESTS, "sv");
    let phone = open_phone(engine, &host, &address);
    phone.sees(IN_SWEDISH);
    enter_next_result(&phone, ["3", "1"]);
    wait_until_ready_for_offline(&phone);
    let menu = phone.ask("document.querySelector('.languages').textContent");
    assert_has(menu.as_str().unwrap(), &["Deutsch", "Suomi", "Polski"]);
    assert_eq!(languages_fetched(&host), ["sv"]);

    host.set_down(true);
    choose(&phone, "de");
    phone.sees("Det krävs internet för att hämta språket.");
    phone.inspect("alone-no-language");
    phone.reload();
    phone.sees("De här resultaten finns bara i den här mobilen.");

    host.set_down(false);
    choose(&phone, "de");
    wait_for_language(&phone, "de");
    wait_until(
        &phone,
        "caches.keys().then(([name]) => caches.open(name)).then(cache => cache.keys())
            .then(all => all.some(({url}) => url.includes('language-de-')))",
    );
    assert_eq!(languages_fetched(&host), ["de", "sv"]);

    host.set_down(true);
    phone.open("about:blank");
    phone.open(&address);
    wait_for_language(&phone, "de");
    let results = Pdf::read(download(&phone, RESULTS_PDF));
    assert_has(&results.text(), &["Fredagsslaget", "Punkte"]);
}

#[test]
fn a_links_language_is_fetched_before_the_module_is_here() {
    let host = StaticHost::start();
    host.hold(Some("modules/scorer-"));
    let phone = open_phone(Engine::Chromium, &host, "about:blank");
    let larger = "players: 12\ngroups: 3\nfinals: 4\nbronze: true\ngrid: 10\nships: classic\nshots: unlimited";
    let mut expected = Vec::new();
    for (config, language) in [
        (GUESTS, "da"),
        (larger, "fi"),
        ("grid: 20\nshots: 200", "nb"),
    ] {
        phone.open("about:blank");
        phone.open(&printed_address(&host, config, language));
        expected.push(language);
        eventually(language, || languages_fetched(&host) == expected);
    }
}

#[test]
fn a_code_in_a_language_that_cannot_be_fetched_opens_in_one_that_the_phone_has() {
    let host = StaticHost::start();
    let phone = open_phone(
        Engine::Chromium,
        &host,
        &printed_address(&host, GUESTS, "en"),
    );
    wait_until_ready_for_offline(&phone);
    assert_eq!(languages_fetched(&host), [""; 0]);

    host.set_down(true);
    phone.open("about:blank");
    phone.open(&printed_address(&host, "players: [Ulla, Ville]", "fi"));
    phone.sees("The internet is needed to fetch that language.");
    phone.sees("Ville");
    phone.tap("#shell-language-unreachable button");
    phone.tap(".current .button");
    enter_result(&phone, ["3", "1"]);
    phone.sees("Ulla wins");

    host.set_down(false);
    choose(&phone, "fi");
    wait_for_language(&phone, "fi");
}

#[test]
fn a_new_release_brings_the_languages_that_the_phone_had_and_no_other() {
    let site = SiteCopy::new();
    let host = StaticHost::of(site.path());
    let address = printed_address(&host, GUESTS, "sv");
    let phone = open_phone(Engine::Chromium, &host, &address);
    wait_until_ready_for_offline(&phone);

    site.release();
    wait_until_new_release_is_fetched(&phone);
    host.set_down(true);
    eventually("the new release", || {
        phone.close_tab_for_an_empty_one();
        phone.open(&address);
        phone.sees(IN_SWEDISH);
        phone.ask(IS_NEW) == true
    });
    assert_eq!(languages_fetched(&host), ["sv"]);
}
