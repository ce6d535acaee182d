//! The form before its module is here. The host holds the module back for as long as a test wants.

use super::*;

const ENTER: &str = "\u{e007}";
const BACKSPACE: &str = "\u{e003}";
const LEFT: &str = "\u{e012}";
const RENDERER: &str = "modules/renderer-";

fn arrives_early(engine: Engine, kind: Kind, address: Option<&str>) -> (StaticHost, Host) {
    let site = StaticHost::start();
    site.hold(Some(RENDERER));
    let host = Host::without_program(Phone::with(engine, &site.port(), kind));
    host.browser.open(address.unwrap_or(&site.address()));
    host.browser.sees("Who is coming?");
    host.with("body", STAND_INS);
    (site, host)
}

fn types(host: &Host, field: &str, keys: &str) {
    host.browser.press(field, &keys.replace('\n', ENTER));
}

fn handed_kit(host: &Host) -> Pdf {
    eventually("the kit", || host.browser.ask("!!window.handed") == true);
    let bytes = "blobs.get(handed.address).arrayBuffer().then(all => [...new Uint8Array(all)])";
    Pdf::read(serde_json::from_value(host.browser.ask(bytes)).unwrap())
}

#[test]
fn the_form_and_the_first_page_come_before_the_module_and_store_nothing() {
    for (kind, screen) in [(Kind::Laptop, "laptop"), (Kind::Plain, "phone")] {
        let (site, host) = arrives_early(Engine::Chromium, kind, Some(HOSTED));
        host.awaits_pictures();
        host.browser.sees("Getting the page ready");
        host.browser
            .inspect_layout(&format!("site-opening-{screen}"));
        eventually("the module's request", || {
            site.requests().iter().any(|line| line.contains(RENDERER))
        });
        let mut files = site.requests().into_iter();
        let first = files.find(|line| line.contains("modules/")).unwrap();
        assert_has(&first, &["modules/opening-en-"]);

        let opening = host.with("#questions", "return it.innerText");
        site.hold(None);
        host.awaits_storage();
        host.awaits_pictures();
        assert_eq!(host.with("#questions", "return it.innerText"), opening);
        assert_eq!(host.with("#starting", "return it === null"), true);
        assert_eq!(host.browser.ask("blocked"), json!([]));

        // With a stored draft, it would have to wait for the module.
        site.hold(Some(RENDERER));
        host.browser.reload();
        host.browser.sees("Who is coming?");
    }
}

fn what_is_typed_early_is_acted_on(engine: Engine) {
    let (site, host) = arrives_early(engine, Kind::Laptop, Some(HOSTED));
    types(&host, "#title", "Friday");
    types(&host, "#new_names", "Anna\nBo Ek\nCia\n");
    host.pastes_early("Dan, Eva");
    types(&host, "#new_names", &format!("Flip{LEFT}{LEFT}{LEFT}"));

    site.hold(None);
    assert_eq!(host.names(), json!(["Anna", "Bo Ek", "Cia", "Dan", "Eva"]));
    assert_eq!(host.value_of("#title"), "Friday");
    let cursor = "return [it === document.activeElement, it.value, it.selectionStart]";
    assert_eq!(host.with("#new_names", cursor), json!([true, "Flip", 1]));
}

impl Host {
    fn pastes_early(&self, names: &str) {
        let event = "new InputEvent('input', {bubbles: true, inputType: 'insertFromPaste'})";
        let script = format!("it.value += {}; it.dispatchEvent({event})", json!(names));
        self.with("#new_names", &script);
    }
}

#[test]
fn early_typing_in_chromium() {
    what_is_typed_early_is_acted_on(Engine::Chromium);
}

#[test]
fn early_typing_in_webkit() {
    what_is_typed_early_is_acted_on(Engine::WebKit);
}

#[test]
fn early_typing_in_firefox() {
    what_is_typed_early_is_acted_on(Engine::Firefox);
}

#[test]
fn a_waiting_name_can_be_corrected_and_one_typed_in_a_row_that_goes_is_kept() {
    let (site, host) = arrives_early(Engine::Chromium, Kind::Laptop, Some(HOSTED));
    types(
        &host,
        "#new_names",
        &format!("Anna\nBoo\n{LEFT}{BACKSPACE}"),
    );
    types(&host, "#guests li:nth-child(2) input", "Ci");

    site.hold(None);
    assert_eq!(host.names(), json!(["Anna", "Bo", "", ""]));
    let cursor = "return [it === document.activeElement, it.value, it.selectionStart]";
    assert_eq!(host.with("#new_names", cursor), json!([true, "Ci\n", 2]));
}

#[test]
fn a_dropped_list_a_card_and_print_are_acted_on_in_order() {
    let (site, host) = arrives_early(Engine::Chromium, Kind::Laptop, Some(HOSTED));
    host.drops(&[("guests.txt", b"Anna\nBo\nCia\n")]);
    host.browser.tap("label:has(#game-classic)");
    types(&host, "#title", "Friday");
    host.browser.tap("#print");

    site.hold(None);
    let kit = handed_kit(&host);
    assert_has(&kit.text(), &["Anna", "Cia", "10 × 10", "Friday"]);
    assert!(codes_in(&kit)[0].starts_with(HOSTED));
    assert_ne!(host.value_of("#ships"), "");
}

#[test]
fn keeping_the_score_waits_for_the_names() {
    let (site, host) = arrives_early(Engine::Chromium, Kind::Laptop, Some(HOSTED));
    types(&host, "#new_names", "Anna\nBo\n");
    host.browser.tap("#keep-score");
    site.hold(None);
    eventually("the scorer", || {
        host.with("nav a[href*=players]", "return it !== null") == true
    });
    host.browser.sees("Anna");
}

#[test]
fn a_failed_load_says_so_and_loses_nothing() {
    let (site, host) = arrives_early(Engine::Chromium, Kind::Plain, Some(HOSTED));
    types(&host, "#new_names", "Anna\nBo\n");
    host.drops(&[("mark.png", &logo())]);
    site.set_down(true);
    site.hold(None);
    host.browser.sees("The page could not be loaded.");
    types(&host, "#new_names", "Cia\nDan\n");
    host.browser.inspect_layout("site-opening-failed");

    site.set_down(false);
    host.browser.tap("#starting button");
    host.browser.sees("Remove mark.png");
    assert_eq!(host.names(), json!(["Anna", "Bo", "Cia", "Dan"]));
}

#[test]
fn a_returning_host_is_never_shown_the_standard_form() {
    let (site, host) = arrives_early(Engine::Chromium, Kind::Laptop, Some(HOSTED));
    types(&host, "#title", "Friday");
    types(&host, "#new_names", "Anna\nBo");
    eventually("the storage", || host.browser.ask(IS_STORED) == true);

    let asked = || {
        let requests = site.requests();
        let for_renderer = requests.iter().filter(|line| line.contains(RENDERER));
        for_renderer.count()
    };
    eventually("the first request", || asked() == 1);
    host.browser.reload();
    host.browser.sees("Getting the page ready");
    eventually("the storage", || host.browser.ask(IS_STORED) == true);
    // The module is asked for once the opening is here.
    eventually("the second request", || asked() == 2);
    assert_eq!(host.with("#setup", "return it === null"), true);

    site.hold(None);
    host.awaits_page();
    assert_eq!(host.value_of("#title"), "Friday");
    assert_eq!(host.value_of("#new_names"), "Anna\nBo");
}

#[test]
fn a_language_is_fetched_when_it_is_chosen_and_kept_for_the_diplomas() {
    let (site, host) = arrives_early(Engine::Chromium, Kind::Laptop, None);
    site.hold(None);
    let config = b"players: [Anna, {name: Jan, language: pl}]\nlanguage: en";
    host.drops(&[("tournament.yaml", config)]);
    eventually("the guests", || host.names() == json!(["Anna", "Jan"]));
    assert_eq!(
        host.with("#page_language [value=pl]", "return it === null"),
        true
    );

    site.set_down(true);
    host.with(
        "#language",
        "it.value = 'fi'; it.dispatchEvent(new Event('input', {bubbles: true}))",
    );
    host.browser.sees("what you typed is still here");
    host.chooses("#language", "en");
    site.set_down(false);
    host.browser
        .ask("window.dispatchEvent(new Event('online'))");
    host.browser.sees("Ready without the internet");
    let requests = site.requests();
    let mut languages = requests.iter().filter(|line| line.contains("language-"));
    assert!(languages.all(|line| line.contains("language-pl-")));

    site.set_down(true);
    host.browser.tap("#keep-score");
    host.browser.tap(".current .button");
    crate::system::browser::enter_result(&host.browser, ["1", "3"]);
    host.browser.sees("Jan wins");
    host.with("body", STAND_INS);
    host.browser.tap(".home");
    host.browser.tap("a[href*='results.pdf']");
    assert_has(&handed_kit(&host).text().to_lowercase(), &["dyplom"]);
}
