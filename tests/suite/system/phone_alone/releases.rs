//! A new release of the site, in the middle of an evening.

use std::fs;
use std::path::Path;

use super::*;
use crate::system::static_host::built;

in_every_engine!(
    a_phone_that_had_the_renderer_under_its_old_name_gets_the_new_one,
    a_new_release_that_is_cut_off_leaves_the_phone_ready,
    a_new_release_waits_until_the_scorer_is_closed,
    a_renderer_that_the_site_no_longer_has_comes_from_the_new_release,
);

const PAGE: &str = "score/index.html";
const WORKER: &str = "score/service-worker.js";
pub const IS_NEW: &str = "document.getElementById('new-release') !== null";

/// The scorer's part of the site, free to be changed.
pub struct SiteCopy(Folder);

impl SiteCopy {
    pub fn new() -> Self {
        let (site, folder) = (built().join("site"), Folder::empty());
        for name in [PAGE, WORKER] {
            folder.write(name, fs::read(site.join(name)).unwrap());
        }
        for entry in fs::read_dir(site.join("modules")).unwrap() {
            let name = format!("modules/{}", entry.unwrap().file_name().display());
            folder.write(&name, fs::read(site.join(&name)).unwrap());
        }
        Self(folder)
    }

    pub fn path(&self) -> &Path {
        self.0.root()
    }

    /// Before its own script.
    pub fn put_in_page(&self, html: &str) {
        let page = self.0.text(PAGE);
        let changed = page.replacen("<title>", &format!("{html}<title>"), 1);
        self.0.write(PAGE, changed);
    }

    /// Puts `content` in the place of the module or font whose name starts so, and returns its own.
    pub fn swap(&self, start: &str, content: &[u8]) -> Vec<u8> {
        let mut files = self.0.files_in("modules").into_iter();
        let file = files.find(|file| file.starts_with(start) && file.ends_with(".xz"));
        let name = format!("modules/{}", file.unwrap());
        let own = self.0.bytes(&name);
        self.0.write(&name, content);
        own
    }

    /// Its modules and its Swedish get other names, and the old ones are gone, as after a real release.
    pub fn release(&self) {
        let renamed = |text: &str| {
            text.replace("modules/scorer-", "modules/scorer-2")
                .replace("modules/renderer-", "modules/renderer-2")
                .replace("modules/language-sv-", "modules/language-sv-2")
        };
        for file in self.0.files_in("modules") {
            let name = format!("modules/{file}");
            fs::rename(self.0.path(&name), self.0.path(&renamed(&name))).unwrap();
        }
        self.0.write(PAGE, renamed(&self.0.text(PAGE)));
        self.put_in_page("<meta id=new-release>");
        let worker = renamed(&self.0.text(WORKER));
        let (before, after) = worker.split_once(r#""release":""#).unwrap();
        self.0
            .write(WORKER, format!(r#"{before}"release":"2{after}"#));
    }
}

pub fn wait_until_new_release_is_fetched(phone: &Phone) {
    wait_until(
        phone,
        "navigator.serviceWorker.getRegistration().then(async (own) => {
            if (!own.installing && !own.waiting) await own.update();
            return own.waiting !== null;
        })",
    );
}

fn a_new_release_waits_until_the_scorer_is_closed(engine: Engine) {
    let site = SiteCopy::new();
    let host = StaticHost::of(site.path());
    let address = printed_address(&host, GUESTS, "en");
    let phone = open_phone(engine, &host, &address);
    wait_until_kept_for_offline(&phone);
    enter_next_result(&phone, ["3", "1"]);
    wait_until_ready_for_offline(&phone);

    site.release();
    wait_until_new_release_is_fetched(&phone);
    enter_next_result(&phone, ["2", "0"]);
    let first = phone.tab();
    let second = phone.new_tab();
    phone.open(&address);
    let results = download(&phone, RESULTS_PDF);
    assert_eq!(phone.ask(IS_NEW), false);
    // As a third release would, which is still on its way when the second takes over.
    phone.ask("caches.keys().then(names => caches.open(`${names[0]} third`)).then(() => true)");

    host.set_down(true);
    for tab in [first, second] {
        phone.turn_to(&tab);
        phone.close_tab_for_an_empty_one();
    }
    eventually("the new release", || {
        phone.open(&address);
        phone.sees("These scores are on this phone only.");
        let is_new = phone.ask(IS_NEW) == true;
        if !is_new {
            phone.close_tab_for_an_empty_one();
        }
        is_new
    });
    assert!(download(&phone, RESULTS_PDF) == results);
    let are_third = "caches.keys().then(names => names.map(name => name.endsWith('third')))";
    assert_eq!(phone.ask(are_third), json!([false, true]));
}

fn a_phone_that_had_the_renderer_under_its_old_name_gets_the_new_one(engine: Engine) {
    let host = StaticHost::start();
    // The cache as release cbfab32 left it after making a PDF.
    let phone = open_phone(engine, &host, &format!("{}licences.txt", host.address()));
    phone.ask(&format!(
        "caches.open('sankaskepp {site}score/ 0123456789ab')
            .then(cache => cache.put('{site}modules/printer-0123456789ab.wasm.gz', new Response('')))
            .then(() => true)",
        site = host.address()
    ));
    phone.open(&printed_address(&host, GUESTS, "en"));
    wait_until_kept_for_offline(&phone);

    host.set_down(true);
    enter_next_result(&phone, ["3", "1"]);
    let results = Pdf::read(download(&phone, RESULTS_PDF));
    assert_has(&results.text(), &["Fredagsslaget"]);
}

fn a_renderer_that_the_site_no_longer_has_comes_from_the_new_release(engine: Engine) {
    let site = SiteCopy::new();
    site.put_in_page(&format!("<script>{CATCH_DOWNLOADS}</script>"));
    let renderer = site.swap("renderer-", b"");
    let host = StaticHost::of(site.path());
    let phone = open_phone(engine, &host, &printed_address(&host, GUESTS, "en"));
    wait_until_kept_for_offline(&phone);
    enter_next_result(&phone, ["3", "1"]);

    site.release();
    site.swap("renderer-", &renderer);
    phone.tap(RESULTS_PDF);
    assert_has(&Pdf::read(caught(&phone)).text(), &["Fredagsslaget"]);
    assert_eq!(phone.ask(IS_NEW), true);
    phone.sees("These scores are on this phone only.");

    wait_until_new_release_is_fetched(&phone);
    host.set_down(true);
    phone.reload();
    phone.sees("These scores are on this phone only.");
    assert_eq!(phone.ask(IS_NEW), true);
}

fn a_new_release_that_is_cut_off_leaves_the_phone_ready(engine: Engine) {
    let site = SiteCopy::new();
    let host = StaticHost::of(site.path());
    let address = printed_address(&host, GUESTS, "en");
    let phone = open_phone(engine, &host, &address);
    wait_until_ready_for_offline(&phone);

    site.release();
    site.swap("renderer-", b"the first few bytes");
    wait_until(
        &phone,
        "navigator.serviceWorker.getRegistration().then(async (own) => {
            await own.update();
            const worker = own.installing;
            await new Promise(changed => worker.onstatechange = changed);
            return worker.state === 'redundant';
        })",
    );
    host.set_down(true);
    phone.close_tab_for_an_empty_one();
    phone.open(&address);
    phone.sees("Ready without the internet");
    assert_eq!(phone.ask(IS_NEW), false);
    enter_next_result(&phone, ["3", "1"]);
    let results = Pdf::read(download(&phone, RESULTS_PDF));
    assert_has(&results.text(), &["Fredagsslaget"]);
}
