//! The renderer makes the same PDFs as the native program, with the fonts that it downloads.

use std::collections::BTreeSet;
use std::fs;

use super::{Failure, Files, Module};
use crate::support::{Folder, SetupPage, assert_has, in_project, project_text};
use crate::system::engine::Engine;
use crate::system::site_setup::HOSTED;
use crate::system::static_host::{self, StaticHost};

const CONFIG: &str = "tournament.yaml";
const STANDARD: &str = "{language: sv, scorer: false}";
const ARABIC: &str = "{language: en, scorer: false, players: [Anna, ليلى, Νίκος, Дарья, דנה]}";

/// Each with its language. None has a code for the laptop's scorer, which a browser cannot print.
fn evenings() -> Vec<(&'static str, Files)> {
    let example = |name: &str| {
        let text = project_text(&format!("examples/{name}.yaml"));
        with_config(&format!("{text}\nscorer: {{link: https://example.org/x}}"))
    };
    let with_logo = |name: &str| {
        let mut files = with_config(&format!("{{language: sv, scorer: false, logo: {name}}}"));
        let picture = fs::read(in_project(&format!("tests/suite/images/{name}"))).unwrap();
        files.insert(name.to_owned(), picture);
        files
    };
    let glasses = "{language: sv, scorer: false, board: glasses, grid: 8x8, targets: 6, shots: 20}";
    let mut in_german = with_config("{language: de, scorer: false, players: 7, grid: 9x7}");
    let rules = "Mannschaftskameradinnen rufen `B3`, und zwar ***unmissverständlich***. ".repeat(9);
    in_german.insert("templates/rules.md".to_owned(), rules.into());
    vec![
        ("sv", with_config(STANDARD)),
        ("en", example("classic-ships")),
        ("en", example("office-groups")),
        ("sv", example("family")),
        ("sv", with_config(glasses)),
        (
            "sv",
            with_config("{language: sv, scorer: false, players: 40, groups: 5, finals: 16}"),
        ),
        ("en", with_config(ARABIC)),
        ("de", in_german),
        ("sv", with_logo("alpha.png")),
        ("sv", with_logo("progressive.jpg")),
        ("sv", with_logo("large.jpg")),
    ]
}

fn with_config(text: &str) -> Files {
    [(CONFIG.to_owned(), text.into())].into()
}

fn page(renderer: &Module, files: &Files) -> Result<SetupPage, Failure> {
    let outcome = renderer.call("setup", "/setup/?lang=en", None, &mut files.clone())?;
    assert_eq!(outcome.status, 200, "{}", outcome.text());
    Ok(SetupPage::from_html(outcome.text()))
}

#[track_caller]
fn assert_native_bytes(renderer: &Module, language: &str, files: &Files) {
    let folder = Folder::empty();
    for (name, bytes) in files {
        folder.write(name, bytes);
    }
    folder.run(&format!("build --lang {language}")).succeeds();
    let native = folder.bytes(&format!("out/kit-{language}.pdf"));

    let kit = &page(renderer, files).unwrap().fields["kit"];
    let address = format!("/setup/kit.pdf?kit={kit}");
    let outcome = renderer.call("setup", &address, None, &mut files.clone());
    let outcome = outcome.unwrap();
    assert_eq!(outcome.status, 200, "{}", outcome.text());
    let in_wasm = outcome.bytes();
    assert!(
        in_wasm == native,
        "{} bytes in wasm and {} natively, for {}",
        in_wasm.len(),
        native.len(),
        folder.text(CONFIG)
    );
}

fn site_renderer(engine: Engine, host: &StaticHost) -> Module {
    Module::start(engine, host, &host.address(), "renderer")
}

/// Their names, sorted and without repeats.
fn fonts_fetched(host: &StaticHost) -> Vec<String> {
    let mut names = BTreeSet::new();
    for request in host.requests() {
        if request.contains(".otf") || request.contains(".ttf") {
            let (_, file) = request.rsplit_once('/').unwrap();
            let (name, _fingerprint) = file.rsplit_once('-').unwrap();
            names.insert(name.to_owned());
        }
    }
    names.into_iter().collect()
}

fn kits_have_native_bytes(engine: Engine) {
    let host = StaticHost::start();
    let renderer = site_renderer(engine, &host);
    for (language, files) in evenings() {
        assert_native_bytes(&renderer, language, &files);
    }
    let fonts = fonts_fetched(&host).join(" ") + " ";
    assert_has(&fonts, &["sans ", "mono ", "serif-bold-italic "]);
    drop(renderer);

    let host = StaticHost::start();
    host.set_down(true);
    let renderer = Module::start(engine, &host, &static_host::single_file(), "renderer");
    assert_native_bytes(&renderer, "en", &with_config(ARABIC));
}

#[test]
fn kits_have_the_native_programs_bytes_in_chromium() {
    kits_have_native_bytes(Engine::Chromium);
}

#[test]
fn kits_have_the_native_programs_bytes_in_webkit() {
    kits_have_native_bytes(Engine::WebKit);
}

#[test]
fn kits_have_the_native_programs_bytes_in_firefox() {
    kits_have_native_bytes(Engine::Firefox);
}

#[test]
fn every_built_in_language_and_a_hosts_own_is_hyphenated_as_natively() {
    let host = StaticHost::start();
    let renderer = site_renderer(Engine::Chromium, &host);
    for entry in fs::read_dir(in_project("locales")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if let Some(language) = name.strip_suffix(".ftl") {
            let config = format!("{{language: {language}, scorer: false, players: 2}}");
            assert_native_bytes(&renderer, language, &with_config(&config));
        }
    }
    let mut dutch = with_config("{language: nl, scorer: false, players: 2}");
    let words = fs::read(in_project("tests/formats/1/locales/nl.ftl")).unwrap();
    dutch.insert("locales/nl.ftl".to_owned(), words);
    assert_native_bytes(&renderer, "nl", &dutch);
}

#[test]
fn a_font_is_fetched_only_when_it_is_wanted_and_again_after_a_failure() {
    let host = StaticHost::start();
    // With no HTTPS there is no service worker, for which the page would fetch every font.
    let renderer = Module::start(Engine::Chromium, &host, HOSTED, "renderer");
    assert_native_bytes(&renderer, "sv", &with_config(STANDARD));
    assert_eq!(
        fonts_fetched(&host),
        ["mono-bold", "serif", "serif-bold", "serif-italic"]
    );

    host.set_down(true);
    let failure = page(&renderer, &with_config(ARABIC)).err().unwrap();
    assert_eq!(failure.reason, "unreachable");
    assert_has(&failure.detail, &["/modules/sans-"]);
    host.set_down(false);
    assert_native_bytes(&renderer, "en", &with_config(ARABIC));
}

#[test]
fn a_module_that_cannot_be_fetched_or_that_stops_says_so_and_is_tried_again() {
    let host = StaticHost::start();
    let scorer = Module::start(Engine::Chromium, &host, &host.address(), "scorer");
    let call = |app: &str| scorer.call(app, "/", None, &mut Files::new());
    host.set_down(true);
    assert_eq!(call("scorer").err().unwrap().reason, "unreachable");
    host.set_down(false);
    // Only the renderer has this app.
    assert_eq!(call("setup").err().unwrap().reason, "crashed");
    assert_eq!(call("scorer").unwrap().status, 200);
}

#[test]
fn the_fonts_licences_travel_with_the_site_and_the_single_file() {
    for file in ["site/licences.txt", "sankaskepp.html"] {
        let text = fs::read_to_string(static_host::built().join(file)).unwrap();
        assert!(text.contains(&project_text("NOTICE")), "{file}");
    }
}

#[test]
fn a_template_that_overruns_gets_its_error_and_the_next_kit_is_made() {
    let doubling = "{% set a = [a, a] %}{% set b = [b, b] %}".repeat(60);
    let endless = format!("{{% set a = 1 %}}{{% set b = 1 %}}{doubling}{{{{ a == b }}}}");
    let with_template = |text: &str| {
        let mut files = with_config(STANDARD);
        files.insert("templates/rules.md".to_owned(), text.into());
        files
    };
    for engine in [Engine::Chromium, Engine::WebKit] {
        let host = StaticHost::start();
        let renderer = site_renderer(engine, &host);
        let page = page(&renderer, &with_template(&endless)).unwrap();
        assert_has(&page.html, &["runs past the limit of 700ms"]);
        assert_native_bytes(&renderer, "sv", &with_template("# Regler\n\nInget fusk.\n"));
    }
}
