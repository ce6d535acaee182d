//! The editor for the kit's words, by mouse and by keyboard.

use super::*;
use crate::support::assert_lacks;

const ENTER: &str = "\u{e007}";
const SELECT_ALL: &str = "\u{e009}a\u{e000}";
const TAB: &str = "\u{e004}";

impl Host {
    /// Types over what a field holds.
    fn rewrites(&self, field: &str, text: &str) {
        self.taps(field);
        self.browser.press(field, SELECT_ALL);
        self.browser.press(field, text);
        self.waits();
    }

    fn focused_id(&self) -> serde_json::Value {
        self.waits();
        self.browser.ask("document.activeElement.id")
    }
}

fn a_host_rewords_a_sheet_and_has_it_after_a_reload(engine: Engine) {
    let site = StaticHost::start();
    let host = Host::visits(engine, &site, HOSTED, Kind::Laptop);
    host.taps("#reword");
    host.taps("rect[data-id=rules-late]");
    assert_eq!(host.focused_id(), "words-rules-late-other");
    let picture = || host.with("#wording-picture-1", "return it.src");
    let before = picture();

    host.rewrites("#words-rules-before-other", "First {things} *first*");
    assert_ne!(picture(), before);
    host.browser.press("#words-rules-before-other", ENTER);
    assert_eq!(host.focused_id(), "words-rules-grids-other");
    host.taps("#words-rules-late [data-edit=remove]");

    host.rewrites("#words-rules-coordinates-other", "Note squares like ");
    host.browser.sees("The piece “square” is missing");
    host.taps("#words-rules-coordinates [data-insert]");
    // The variable once more, by keyboard and in bold. Its button follows those for emphasis.
    host.browser.press(":focus", " or ");
    host.taps("#words-rules-coordinates [data-command=bold]");
    for keys in ["even ", TAB, TAB, TAB, ENTER, "!"] {
        host.browser.press(":focus", keys);
    }
    host.inspect("site-rewording");

    host.reloads();
    host.taps("#reword");
    let file = String::from_utf8(host.gets("#wording-download", "en.ftl")).unwrap();
    let written = [
        r#"rules-before = First { "{" }things{ "}" } \*first\*"#,
        "rules-coordinates = Note squares like { $cell } or **even { $cell }!**",
        r#"rules-late = { "" }"#,
    ];
    assert_has(&file, &written);
    host.taps("#wording-done");
    let kit = Pdf::read(host.gets("#download", "kit-en.pdf")).text();
    assert_has(&kit, &["First {things} *first*", "Note squares like B3"]);
    assert_lacks(&kit, &["Someone is late"]);
}

#[test]
fn rewording_in_chromium() {
    a_host_rewords_a_sheet_and_has_it_after_a_reload(Engine::Chromium);
}

#[test]
fn rewording_in_firefox() {
    a_host_rewords_a_sheet_and_has_it_after_a_reload(Engine::Firefox);
}

#[test]
fn a_translator_on_a_phone_picks_a_language_by_name_and_writes_from_the_right() {
    let folder = Folder::empty();
    let host = Host::opens(&folder, Kind::Plain, "sv");
    host.taps("#translate");
    let name = host.with("#wording-language [value=ar]", "return it.text");
    assert_eq!(name, "Arabiska · العربية");
    host.chooses("#wording-language", "ar");
    let forms = host.with(
        "#words-fact-shots",
        "return it.querySelectorAll('.words[dir=rtl]').length",
    );
    assert_eq!(forms, 5);

    host.rewrites("#words-rules-before-other", "قبل كل مباراة");
    host.browser.sees("1 av ");
    assert_eq!(
        host.with("rect.current", "return it.dataset.id"),
        "rules-before"
    );
    host.inspect("translating-phone");
    let file = folder.text("locales/ar.ftl");
    assert_has(
        &file,
        &["# sv> rules-before = Före varje match\nrules-before = قبل كل مباراة"],
    );

    host.taps("#wording-done");
    eventually("the kit in Arabic", || {
        host.with("#language", "return it.value") == "ar"
    });
}

#[test]
fn neither_an_older_tab_nor_starting_afresh_undoes_a_rewording() {
    let site = StaticHost::start();
    let host = Host::visits(Engine::Chromium, &site, HOSTED, Kind::Laptop);
    host.taps("#reword");
    host.rewrites("#words-rules-before-other", "At first");
    host.awaits_storage();
    let first = host.browser.tab();
    let older = host.browser.new_tab();
    host.browser.open(HOSTED);
    host.awaits_page();

    host.browser.turn_to(&first);
    host.rewrites("#words-rules-before-other", "To begin with");
    host.awaits_storage();
    host.browser.turn_to(&older);
    host.browser.type_in("#title", "Friday");
    host.reloads();
    let kit = Pdf::read(host.gets("#download", "kit-en.pdf")).text();
    assert_has(&kit, &["Friday", "To begin with"]);

    host.awaits_storage();
    host.with("#setup", "it.isOld = true");
    host.browser.tap("#afresh");
    host.awaits_page();
    let kit = Pdf::read(host.gets("#download", "kit-en.pdf")).text();
    assert_has(&kit, &["To begin with"]);
    assert_lacks(&kit, &["Friday"]);
}

#[test]
fn a_new_mark_shows_in_the_other_fields_and_a_refusal_stays_at_its_own() {
    let folder = Folder::empty();
    let host = Host::opens(&folder, Kind::Laptop, "en");
    host.taps("#reword");
    host.rewrites("#words-mark-hit-other", "X");
    host.rewrites("#words-mark-miss-other", "x");
    let shown = || {
        host.with(
            "#words-rules-note-other [data-variable=hit] bdi",
            "return it.textContent",
        )
    };
    eventually("the new mark", || shown() == "X");
    host.waits();
    host.browser.sees("Not saved.");
    assert_lacks(&folder.text("locales/en.ftl"), &["mark-miss"]);
}
