//! What the browser has stored: by an earlier release, and over a connection that it has closed.

use super::*;
use crate::support::project_text;

/// Takes a database as `tests/formats/2/setup.json` has it. A text is a file's bytes in base64.
const STORE: &str = "(({name, version, stores}) => new Promise((resolve, reject) => {
    const bytesOf = text => Uint8Array.from(atob(text), character => character.charCodeAt(0));
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
        for (const [storeName, records] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(storeName);
            for (const [key, value] of Object.entries(records)) {
                store.put(typeof value === 'string' ? bytesOf(value) : value, key);
            }
        }
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => { opening.result.close(); resolve(true) };
}))";

#[test]
fn the_first_formats_of_the_form_and_of_the_scores_open_from_the_storage() {
    use data_encoding::BASE64;

    let site = StaticHost::start();
    let host = Host::without_program(Phone::with(Engine::Chromium, &site.port(), Kind::Laptop));
    host.browser.open(&format!("{HOSTED}licences.txt"));
    let record = BASE64.encode(project_text("tests/formats/2/phone.json").as_bytes());
    let scores = json!({
        "name": "sankaskepp scores",
        "version": 1,
        "stores": {"files": {"evening/6ab32a89f7e887aa": record}},
    });
    for database in [
        project_text("tests/formats/2/setup.json"),
        scores.to_string(),
    ] {
        assert_eq!(host.browser.ask(&format!("{STORE}({database})")), true);
    }

    host.browser.open(HOSTED);
    host.awaits_page();
    assert_eq!(host.value_of("#title"), "Fredagsslaget");
    assert_eq!(host.names(), json!(["Anna", "Björn", "Cia"]));
    host.browser.sees("Remove mark.png");
    host.browser.open(&format!("{HOSTED}score/#/"));
    host.browser.sees("Matches played: 1 of 10.");
}

#[test]
fn a_kits_copy_and_a_form_with_its_history_open_from_the_storage() {
    let site = StaticHost::start();
    let host = Host::without_program(Phone::with(Engine::Chromium, &site.port(), Kind::Laptop));
    host.browser.open(&format!("{HOSTED}licences.txt"));
    for sample in ["kit", "setup"] {
        let database = project_text(&format!("tests/formats/3/{sample}.json"));
        assert_eq!(host.browser.ask(&format!("{STORE}({database})")), true);
    }

    // The scorer comes first, as the setup page would copy the kit anew.
    host.browser.open(&format!("{HOSTED}score/#/"));
    host.browser.sees("Friday");
    host.browser.tap(".card a");
    let results = super::diplomas::results(&host);
    assert!(super::diplomas::has_picture(&results));
    assert_has(&Pdf::read(results).text(), &["Final reckoning", "Nalle Ek"]);

    host.browser.open(HOSTED);
    host.awaits_page();
    assert_eq!(host.names(), json!(["Anna Berg", "Nalle Ek", "Eva Sand"]));
    host.browser.sees("Undo removing Dan Holm");
}

#[test]
fn a_change_is_stored_though_the_browser_has_closed_the_connection() {
    let site = StaticHost::start();
    let host = Host::visits(Engine::Chromium, &site, HOSTED, Kind::Laptop);
    host.awaits_storage();
    host.with(
        "#title",
        "const begin = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
            IDBDatabase.prototype.transaction = begin;
            this.close();
            return begin.apply(this, given);
        };
        const root = document.documentElement;
        window.states = [];
        new MutationObserver(() => states.push(root.dataset.storage)).observe(root, {attributes: true});
        it.value = 'Friday';
        it.dispatchEvent(new Event('input', {bubbles: true}))",
    );
    host.awaits_storage();
    assert_eq!(host.browser.ask("states.includes('refused')"), false);
    host.reloads();
    assert_eq!(host.value_of("#title"), "Friday");
}

#[test]
fn a_form_that_could_not_be_read_is_not_overwritten() {
    let built = static_host::built().join("site");
    let copy = Folder::empty();
    for entry in std::fs::read_dir(built.join("modules")).unwrap() {
        let name = format!("modules/{}", entry.unwrap().file_name().display());
        copy.write(&name, std::fs::read(built.join(&name)).unwrap());
    }
    let page = std::fs::read_to_string(built.join("index.html")).unwrap();
    copy.write("index.html", &page);
    // It comes before the page's policy, which would not let it run.
    let failing = "<script>IDBObjectStore.prototype.openCursor = () => {
        throw new DOMException('lost', 'UnknownError') }</script><meta http-equiv";
    copy.write(
        "failing.html",
        page.replacen("<meta http-equiv", failing, 1),
    );
    let site = StaticHost::of(copy.root());
    let host = Host::visits(Engine::Chromium, &site, HOSTED, Kind::Laptop);
    host.browser.type_in("#title", "Friday");
    host.awaits_storage();

    host.browser.open(&format!("{HOSTED}failing.html"));
    host.awaits_page();
    host.browser.type_in("#title", "Saturday");
    host.waits();
    host.browser.new_tab();
    host.browser.open(HOSTED);
    host.awaits_page();
    assert_eq!(host.value_of("#title"), "Friday");
}
