//! Configs, fonts and translations that are handed to the page.

use super::*;
use crate::support::assert_lacks;

const THAI_FONT: &str = "/usr/share/fonts/truetype/noto/NotoSansThai-Regular.ttf";
const CONFIG: &str = "# Our evening\nplayers: {file: lists/guests.txt} # from Bo\nlogo: mark.png\n";

fn a_config_asks_for_its_files_and_a_name_for_its_font(engine: Engine) {
    let site = StaticHost::start();
    let host = Host::visits(engine, &site, &static_host::single_file(), Kind::Plain);
    let folder = Folder::with_config(CONFIG).with("lists/guests.txt", "Anna\nBo\nสมชาย\n");
    host.drops(&[("mark.png", &logo()), ("party.yaml", CONFIG.as_bytes())]);
    host.browser.sees("need the file lists/guests.txt.");
    host.inspect("file-missing");
    host.picks("#missing-files", &folder.path("lists/guests.txt"));
    host.browser
        .sees("A web page cannot use this device’s fonts");
    host.inspect("file-font");
    let font = std::fs::read(THAI_FONT).expect("install fonts-noto-core");
    host.drops(&[("Thai.ttf", &font)]);
    host.browser.sees("3 players");

    host.reloads();
    let printed = host.gets("#download", "kit-en.pdf");
    let saved = host.gets("#save-config", "tournament.yaml");
    let folder = folder.with("mark.png", logo()).with("Thai.ttf", font);
    folder.write("tournament.yaml", saved);
    assert_has(
        &folder.text("tournament.yaml"),
        &Vec::from_iter(CONFIG.lines()),
    );
    folder.run("build --lang en").succeeds();
    assert!(printed == folder.bytes("out/kit-en.pdf"));

    host.with("#setup", "it.isOld = true");
    host.browser.tap("#afresh");
    host.awaits_page();
    assert_eq!(host.names(), json!(["", "", "", ""]));
    host.drops(&[("party.yaml", CONFIG.as_bytes())]);
    host.browser
        .sees("need the files lists/guests.txt, mark.png.");
}

#[test]
fn a_config_with_its_files_in_chromium() {
    a_config_asks_for_its_files_and_a_name_for_its_font(Engine::Chromium);
}

#[test]
fn a_config_with_its_files_in_webkit() {
    a_config_asks_for_its_files_and_a_name_for_its_font(Engine::WebKit);
}

#[test]
fn a_translation_that_was_sent_is_printed_until_it_is_removed() {
    let site = StaticHost::start();
    let host = Host::visits(Engine::Chromium, &site, HOSTED, Kind::Laptop);
    host.taps("#translating summary");
    let folder = Folder::empty();
    let translation = "protocol-title = Mänguprotokoll\nprotocol-titel = x\n";
    folder.write("locales/et.ftl", translation);
    host.picks("#file-wording", &folder.path("locales/et.ftl"));
    host.browser.sees("locales/et.ftl");
    host.reloads();
    host.browser.sees("protocol-titel");
    host.inspect("site-translating");
    let kit = Pdf::read(host.gets("#download", "kit-et.pdf"));
    assert_has(&kit.text(), &["Mänguprotokoll"]);

    host.taps("[value='no-wording:locales/et.ftl']");
    let kit = Pdf::read(host.gets("#download", "kit-en.pdf"));
    assert_lacks(&kit.text(), &["Mänguprotokoll"]);
}
