//! An evening that is set up on a device, and then scored there.

use super::*;
use crate::support::assert_lacks;
use crate::system::browser::enter_result;

const THAI_FONT: &str = "/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf";
const NAME: &str = "สมชาย";
const RESULTS_PDF: &str = "a[href*='results.pdf']";

pub fn results(host: &Host) -> Vec<u8> {
    eventually("the scorer", || {
        host.with(RESULTS_PDF, "return !!it") == true
    });
    host.with("body", &format!("if (!window.blobs) {{ {STAND_INS} }}"));
    host.browser.ask("window.handed = null");
    host.browser.tap(RESULTS_PDF);
    eventually("the PDF", || host.browser.ask("!!handed") == true);
    let bytes = "blobs.get(handed.address).arrayBuffer().then(all => [...new Uint8Array(all)])";
    serde_json::from_value(host.browser.ask(bytes)).unwrap()
}

pub fn has_picture(pdf: &[u8]) -> bool {
    let folder = Folder::empty().with("results.pdf", pdf);
    let mut command = std::process::Command::new("pdfimages");
    let listed = command.arg("-list").arg(folder.path("results.pdf"));
    // The first two lines are the table's head.
    let table = String::from_utf8(listed.output().unwrap().stdout).unwrap();
    table.lines().count() > 2
}

/// Plays an evening of two, and returns its address.
fn keeps_score(host: &Host) -> String {
    host.awaits_storage();
    let address = host.with("#keep-score", "return it.href");
    host.browser.tap("#keep-score");
    let address = address.as_str().unwrap().to_owned();
    plays_a_match(host, &address);
    address
}

fn plays_a_match(host: &Host, address: &str) {
    host.browser.tap(".current .button");
    enter_result(&host.browser, ["3", "1"]);
    host.browser.sees("wins");
    opens(host, address);
}

fn opens(host: &Host, address: &str) {
    host.browser.open("about:blank");
    host.browser.open(&format!("{address}/?lang=en"));
}

fn the_diplomas_have_the_kits_font_and_logo(engine: Engine, site: &StaticHost, page: &str) {
    let host = Host::visits(engine, site, page, Kind::Plain);
    let font = std::fs::read(THAI_FONT).expect("install fonts-noto-core");
    host.drops(&[("Thai.ttf", &font), ("mark.png", &logo())]);
    host.browser.sees("Remove mark.png");
    host.pastes(&format!("Anna, {NAME}"));
    host.browser.sees("2 players");
    host.browser.type_in("#title", "Friday");
    let address = keeps_score(&host);
    let diplomas = results(&host);
    assert!(has_picture(&diplomas));
    assert_lacks(&Pdf::read(diplomas.clone()).text(), &["□"]);
    assert_eq!(host.with("#shell-stand-ins", "return !it"), true);

    host.browser.open("about:blank");
    host.browser.open(page);
    host.awaits_page();
    host.with("#setup", "it.isOld = true");
    host.browser.tap("#afresh");
    host.awaits_page();
    host.pastes("Cia, Dan, Eva");
    host.gets("#download", "kit-en.pdf");
    host.awaits_storage();
    opens(&host, &address);
    assert!(results(&host) == diplomas);

    let config = format!("players: [{NAME}, Bo, Gus]\nscorer: {{site: 'https://example.org'}}");
    let kit = Folder::with_config(config).kit("en");
    let code = codes_in(&kit).remove(0);
    let (scorer, _) = address.split_once('#').unwrap();
    let other = format!("{scorer}#{}", code.split_once('#').unwrap().1);
    opens(&host, &other);
    plays_a_match(&host, &other);
    let others = results(&host);
    assert!(!has_picture(&others));
    assert_has(&Pdf::read(others).text(), &["□"]);
    host.browser.sees("Before you print");
}

#[test]
fn on_the_site_in_chromium() {
    let site = StaticHost::start();
    the_diplomas_have_the_kits_font_and_logo(Engine::Chromium, &site, &site.address());
}

#[test]
fn on_the_site_in_firefox() {
    let site = StaticHost::start();
    the_diplomas_have_the_kits_font_and_logo(Engine::Firefox, &site, &site.address());
}

#[test]
fn in_the_single_file_in_chromium() {
    let page = static_host::single_file();
    the_diplomas_have_the_kits_font_and_logo(Engine::Chromium, &StaticHost::start(), &page);
}

#[test]
fn the_setup_page_readies_its_scorer_and_the_diplomas_have_its_translation() {
    let site = StaticHost::start();
    let host = Host::visits(Engine::Chromium, &site, &site.address(), Kind::Plain);
    host.pastes("Anna, Bo");
    host.drops(&[("et.ftl", "results-title = Tulemused\n".as_bytes())]);
    host.browser.sees("Remove locales/et.ftl");
    host.browser.sees("Ready without the internet");
    host.gets("#download", "kit-et.pdf");
    host.browser.sees("Did no file come?");
    host.inspect("site-downloaded");
    host.taps("#printing-close");

    site.set_down(true);
    keeps_score(&host);
    assert_has(&Pdf::read(results(&host)).text(), &["Tulemused"]);
}
