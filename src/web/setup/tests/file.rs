//! Saving keeps what the host wrote in the config.

use super::Tab;
use crate::config::schema;
use crate::web::setup::filling::KEYS;

const EVERY_KEY: &str = "# Ours\nTitle: 'Friday  at sea'  # a pun\ndate: 2027-01-15\nlanguage: [sv, de]\n\
    players: [Anna, {name: Kim, language: EN, large_print: nej}, '', Dan]\ngrid: {columns: 8, rows: 7}\nships: 3, 2\n\
    shots: Unlimited\npoints: {win: 3}\nstarters: Planned\nboard: paper\nhouse_rules: No peeking.\n\
    drinks_note: nej\nmatches_each: 2\ngroups: 1\nfinals: 4\nbronze: ja\ntables: 2\npage_size: LETTER\n\
    duplex: yes\nlarge_print: ja\nfonts: []\nscorer: {link: 'https://example.org/'}\n";

#[test]
fn the_form_has_every_key() {
    let schema = serde_json::to_value(schema::schema()).unwrap();
    let mut keys: Vec<&String> = schema["properties"].as_object().unwrap().keys().collect();
    keys.retain(|key| !KEYS.contains(&key.as_str()));
    assert!(keys.is_empty(), "{keys:?}");
}

#[test]
fn only_the_key_that_was_changed_is_written() {
    for config in [EVERY_KEY.to_owned(), EVERY_KEY.replace('\n', "\r\n")] {
        let mut tab = Tab::on_config(&config);
        assert!(tab.is_printable(), "{}", tab.html);
        assert_eq!(tab.set("language", "de").saved(), config);
        assert_eq!(
            tab.set("tables", "1").saved(),
            config.replace("tables: 2", "tables: 1")
        );
        tab.shows("Everything is saved");
    }
}

#[test]
fn a_value_that_no_field_can_show_stays_until_the_host_puts_it_right() {
    let config = "title: Friday\nduplex: perhaps\nboard: table\n";
    let mut tab = Tab::on_config(config);
    assert_eq!(tab.fields["board"], "table");
    assert_eq!(tab.set("board", "").saved(), config);
    assert!(tab.notes("duplex").contains("perhaps"));
    assert_eq!(
        tab.press_remedy("id=\"notes-duplex\"").saved(),
        "title: Friday\n"
    );
}

#[test]
fn an_unknown_key_is_shown_with_its_line() {
    let tab = Tab::on_config("title: Friday\nspelare: 5\n");
    assert!(tab.notes("general").contains("tournament.yaml:2"));
}

#[test]
fn a_file_changed_meanwhile_is_not_overwritten_and_both_changes_can_be_kept() {
    let mut tab = Tab::on_config("title: Friday\nshots: 10\n");
    tab.workspace
        .put("tournament.yaml", "title: Friday\nshots: 12 # more\n");
    tab.set("title", "Saturday").press("save");
    assert_eq!(tab.saved(), "title: Friday\nshots: 12 # more\n");
    tab.shows("has changed since this page read it");
    assert_eq!(
        tab.press("merge").saved(),
        "title: Saturday\nshots: 12 # more\n"
    );

    tab.workspace.put("tournament.yaml", "title: Sunday\n");
    assert_eq!(
        tab.set("title", "Monday").press("reload").fields["title"],
        "Sunday"
    );
}

#[test]
fn a_save_whose_answer_was_lost_is_no_conflict() {
    let mut tab = Tab::on_config("title: Friday\n");
    let sent = tab.set("title", "Saturday").fields.clone();
    tab.press("save").fields = sent;
    tab.press("save").shows("Everything is saved");
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone_and_the_host_can_still_print() {
    let broken = "players: [Anna, Bo\n";
    let mut tab = Tab::on_config(broken);
    tab.shows("tournament.yaml cannot be read");
    assert_eq!(tab.set("title", "Friday").saved(), broken);
    assert!(tab.is_printable());

    tab.workspace
        .put("tournament.yaml", "players: [Anna, Bo]\n");
    let saved = tab.press("merge").saved();
    assert!(
        saved.contains("[Anna, Bo]") && saved.contains("title: Friday"),
        "{saved}"
    );
}
