//! The setup page with no program behind it: on the built site, and in the single file.

mod diplomas;
mod dropping;
mod files;
mod finding_the_way;
mod first_visit;
mod storage;
mod troubles;
mod wording;

use std::path::Path;

use serde_json::json;

use super::engine::Engine;
use super::host::{DRAWN_PAGES, Host};
use super::phone::{Kind, Phone};
use super::static_host::{self, StaticHost};
use crate::support::{Folder, Pdf, assert_has, eventually, in_project};

/// The test's browser finds this name at the static host.
pub const HOSTED: &str = "http://sankaskepp.local:8642/some/where/";
const IS_STORED: &str = "document.documentElement.dataset.storage === 'kept'";
/// Downloads are kept in the page, questions get a yes, and nothing is printed, which a browser
/// with no window cannot do.
const STAND_INS: &str = "
    window.confirm = () => true;
    window.blobs = new Map();
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = blob => { const address = addressOf(blob); blobs.set(address, blob); return address };
    HTMLAnchorElement.prototype.click = function () { window.handed = {name: this.download, address: this.href} };
    const append = it.append;
    it.append = part => part.tagName === 'IFRAME' ? window.handed = {name: part.title, address: part.src} : append.call(it, part);
    window.blocked = [];
    addEventListener('securitypolicyviolation', event => blocked.push(event.blockedURI));";

impl Host {
    fn visits(engine: Engine, site: &StaticHost, address: &str, kind: Kind) -> Self {
        let host = Self::without_program(Phone::with(engine, &site.port(), kind));
        host.browser.open(address);
        host.awaits_page();
        host
    }

    fn awaits_page(&self) {
        eventually("the page", || {
            self.with("#setup", "return !it.isOld") == true
        });
        self.with("body", STAND_INS);
        self.waits();
    }

    fn awaits_storage(&self) {
        self.waits();
        eventually("the storage", || self.browser.ask(IS_STORED) == true);
    }

    fn reloads(&self) {
        self.awaits_storage();
        self.with("#setup", "it.isOld = true; location.reload()");
        self.awaits_page();
    }

    /// All in one drop.
    fn drops(&self, files: &[(&str, &[u8])]) {
        self.with(
            "body",
            &format!(
                "const files = {}.map(([name, bytes]) => new File([new Uint8Array(bytes)], name));
                const dataTransfer = {{files, getData: () => ''}};
                it.dispatchEvent(Object.assign(new Event('drop', {{bubbles: true}}), {{dataTransfer}}))",
                json!(files)
            ),
        );
    }

    fn picks(&self, chooser: &str, file: &Path) {
        self.browser.press(chooser, file.to_str().unwrap());
    }

    fn value_of(&self, field: &str) -> serde_json::Value {
        self.waits();
        self.with(field, "return it.value")
    }

    /// The file that a button prints or downloads.
    #[track_caller]
    fn gets(&self, button: &str, name: &str) -> Vec<u8> {
        self.browser.ask("window.handed = null");
        self.taps(button);
        eventually(name, || self.browser.ask("handed.name") == name);
        let bytes = "blobs.get(handed.address).arrayBuffer().then(all => [...new Uint8Array(all)])";
        serde_json::from_value(self.browser.ask(bytes)).unwrap()
    }

    fn awaits_pictures(&self) {
        self.with("#pages", "it.scrollIntoView()");
        eventually("a drawn page", || {
            self.browser.ask(DRAWN_PAGES).as_u64() >= Some(1)
        });
    }
}

fn logo() -> Vec<u8> {
    std::fs::read(in_project("tests/suite/images/alpha.png")).unwrap()
}

/// Gives the kit, once the command line has made the same of the saved config.
fn sets_up_an_evening(host: &Host, screen: &str) -> Pdf {
    host.browser.sees("Nothing leaves this device");
    let workbook = std::fs::read(in_project("tests/suite/workbooks/guests.xlsx")).unwrap();
    host.drops(&[("guests.xlsx", &workbook), ("Our mark.png", &logo())]);
    host.browser.sees("Remove Our mark.png");
    host.pastes("Cia, Dan, Eva, Filip");
    host.chooses("#minutes", "30");
    host.chooses("#most_tables", "3");
    host.taps("#evening-1");
    host.browser.type_in("#title", "Friday");
    host.browser.type_in("#new_names", "Gus");

    host.reloads();
    assert_eq!(host.value_of("#title"), "Friday");
    assert_eq!(host.value_of("#new_names"), "Gus");
    assert_eq!(
        host.names(),
        json!(["Åsa Berg", "007", "Cia", "Dan", "Eva", "Filip"])
    );
    host.browser.sees("Remove Our mark.png");
    host.awaits_pictures();
    host.inspect(screen);

    let printed = host.gets("#print", "kit-en.pdf");
    host.browser.sees("Open the PDF");
    host.inspect(&format!("{screen}-printed"));
    host.taps("#printing-close");
    let saved = host.gets("#save-config", "tournament.yaml");
    let folder = Folder::with_config(saved).with("Our mark.png", logo());
    folder.run("build --lang en").succeeds();
    assert!(printed == folder.bytes("out/kit-en.pdf"));
    assert_eq!(host.browser.ask("blocked"), json!([]));
    Pdf::read(printed)
}

fn keeps_score_and_comes_back(host: &Host) {
    host.awaits_storage();
    host.browser.tap("#keep-score");
    eventually("the scorer", || {
        host.with("nav a[href*=players]", "return it !== null") == true
    });
    host.browser.sees("Gus");
    host.browser.ask("history.back()");
    host.browser.sees("Who is coming?");
    assert_eq!(host.value_of("#title"), "Friday");
}

fn codes_in(kit: &Pdf) -> Vec<String> {
    let first_pages = 0..kit.pages.len().min(4);
    first_pages.filter_map(|page| kit.qr_code(page)).collect()
}

fn the_site_makes_a_kit_that_points_to_it(engine: Engine) {
    let site = StaticHost::start();
    let host = Host::visits(engine, &site, HOSTED, Kind::Laptop);
    let kit = sets_up_an_evening(&host, "site-laptop");
    assert_has(&kit.text(), &["Friday", "Åsa Berg", "Gus"]);
    let code = codes_in(&kit).remove(0);
    assert!(code.starts_with(&format!("{HOSTED}score/#")), "{code}");

    // Firefox asks its proxy, which this host is, for things of its own.
    for request in site.requests() {
        if let Some((method, file)) = request.split_once(" /some/where/") {
            assert_eq!(method, "GET");
            assert!(file.is_empty() || file.starts_with("modules/"), "{file}");
        }
    }
    keeps_score_and_comes_back(&host);
}

fn the_single_file_needs_no_network_and_prints_no_code(engine: Engine) {
    let site = StaticHost::start();
    site.set_down(true);
    let host = Host::visits(engine, &site, &static_host::single_file(), Kind::Plain);
    let kit = sets_up_an_evening(&host, "file-phone");
    assert_eq!(codes_in(&kit), [""; 0]);
    host.browser.sees("no address for a QR code to lead to");
    let licences = String::from_utf8(host.gets("#to-licences", "licences.txt")).unwrap();
    assert_has(&licences, &["SIL OPEN FONT LICENSE", "Bitstream"]);
    keeps_score_and_comes_back(&host);
}

#[test]
fn the_site_in_chromium() {
    the_site_makes_a_kit_that_points_to_it(Engine::Chromium);
}

#[test]
fn the_site_in_webkit() {
    the_site_makes_a_kit_that_points_to_it(Engine::WebKit);
}

#[test]
fn the_site_in_firefox() {
    the_site_makes_a_kit_that_points_to_it(Engine::Firefox);
}

#[test]
fn the_single_file_in_chromium() {
    the_single_file_needs_no_network_and_prints_no_code(Engine::Chromium);
}

#[test]
fn the_single_file_in_webkit() {
    the_single_file_needs_no_network_and_prints_no_code(Engine::WebKit);
}

#[test]
fn the_single_file_in_firefox() {
    the_single_file_needs_no_network_and_prints_no_code(Engine::Firefox);
}

#[test]
fn the_browser_lets_neither_page_reach_another_host() {
    let (site, other) = (StaticHost::start(), StaticHost::start());
    let host = Host::visits(Engine::Chromium, &site, &site.address(), Kind::Laptop);
    let tries_to_reach_other = || {
        let script = format!(
            "fetch({0}, {{mode: 'no-cors'}}).catch(() => 0); new Image().src = {0}",
            json!(other.address())
        );
        host.with("body", &script);
        eventually("the refusals", || host.browser.ask("blocked.length") == 2);
    };
    host.browser.sees("No phone can reach this page’s address");
    tries_to_reach_other();
    host.browser.open(&static_host::single_file());
    host.awaits_page();
    tries_to_reach_other();
    assert_eq!(other.requests(), [""; 0]);
}
