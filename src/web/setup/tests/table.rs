//! A guest list's table, its ticks and its choice of columns.

use super::Tab;

const REPLIES: &[u8] = b"Name,Coming,Dinner\nAnna,yes,no\nBo,no,yes\nCia,yes,yes\nDan,yes,yes\n";

impl Tab {
    /// The table's row for this name, from its tick on.
    fn listed(&self, name: &str) -> &str {
        let name = format!("<bdi>{name}</bdi>");
        let mut rows = self.html.split("id=\"tick-").skip(1);
        let row = rows.find(|row| row.contains(&name)).expect(&name);
        row.split("</tr>").next().unwrap()
    }

    pub(super) fn is_ticked(&self, name: &str) -> bool {
        self.listed(name).contains(" checked>")
    }

    pub(super) fn toggle(&mut self, name: &str) -> &mut Self {
        let verb = if self.is_ticked(name) {
            "untick"
        } else {
            "tick"
        };
        let place = self.listed(name).split('"').next().unwrap().to_owned();
        self.press(&format!("{verb}:{place}"))
    }
}

fn with_replies() -> Tab {
    let mut tab = Tab::on_files(&[]);
    tab.drop_file("list", "replies.csv", REPLIES);
    tab.set("reply", "B").press("reply");
    tab
}

#[test]
fn a_tick_overrules_the_reader_and_can_be_undone() {
    let mut tab = with_replies();
    assert!(!tab.is_ticked("Bo") && !tab.listed("Bo").contains("<small></small>"));
    assert_eq!(tab.toggle("Bo").names(), ["Anna", "Bo", "Cia", "Dan"]);
    assert!(tab.listed("Bo").contains("Ticked by you"));
    assert_eq!(tab.toggle("Cia").names(), ["Anna", "Bo", "Dan"]);
    assert!(tab.listed("Cia").contains("Removed by you"));
    assert!(tab.press("undo").is_ticked("Cia"));
    assert!(!tab.press("undo").is_ticked("Bo"));
}

#[test]
fn the_ticks_follow_what_is_done_to_the_guests() {
    let mut tab = with_replies();
    let anna = tab.rows()[0].clone();
    assert!(!tab.press(&format!("remove:{anna}")).is_ticked("Anna"));
    assert!(tab.add("Bo").is_ticked("Bo"));
    assert_eq!(tab.toggle("Bo").names(), ["Cia", "Dan"]);
}

#[test]
fn a_few_typed_names_have_no_table_and_a_long_paste_has() {
    let mut tab = Tab::on_files(&[]);
    assert!(!tab.add("Anna, Bo, Cia, Dan").html.contains("id=\"origin\""));
    tab.add("Eva, Filip, Greta, Hugo, Ida, Jon, Karin, Lars, Maja");
    assert_eq!(tab.toggle("Ida").names().len(), 12);
}

#[test]
fn a_keystroke_does_not_serve_the_table_again() {
    let mut tab = with_replies();
    let (_, after) = tab.html.split_once("data-version=\"").unwrap();
    let version = after.split('"').next().unwrap().to_owned();
    let name = format!("name-{}", tab.rows()[0]);
    tab.set("shown_listing", &version)
        .set(&name, "Annika")
        .press("");
    assert!(tab.html.contains("data-unchanged") && !tab.html.contains("<tbody"));
    assert!(
        tab.set("shown_listing", &version)
            .press("clear")
            .press("undo")
            .is_ticked("Anna")
    );
}

#[test]
fn a_config_goes_on_naming_its_file_with_the_reply_that_is_chosen() {
    let config = b"players: {file: replies.csv, reply: Coming}\n";
    let mut tab = Tab::on_files(&[("tournament.yaml", config), ("replies.csv", REPLIES)]);
    for (column, names, key) in [
        ("C", "Bo Cia Dan", "reply: Dinner"),
        ("", "Anna Bo Cia Dan", "reply: false"),
        ("B", "Anna Cia Dan", "reply: Coming"),
    ] {
        let saved = tab.set("reply", column).press("reply").saved();
        assert_eq!(saved, format!("players: {{file: replies.csv, {key}}}\n"));
        tab.open("en");
        assert_eq!(tab.names().join(" "), names);
    }
    assert!(tab.toggle("Cia").toggle("Cia").saved().contains("file:"));
    assert!(!tab.toggle("Bo").saved().contains("file:"));
    assert!(tab.is_ticked("Bo"));
}

#[test]
fn nothing_is_printed_while_a_dropped_list_gives_no_names() {
    let web_page = b"<!doctype html>\n<html><body><p>Anna</p></body></html>";
    let mut tab = Tab::on_files(&[]);
    tab.drop_file("list", "page.txt", web_page)
        .press("save:paper");
    assert!(!tab.is_printable());
    assert_eq!(tab.config(), None);
    assert!(tab.press("forget-list").is_printable());

    let mut tab = with_replies();
    assert!(!tab.drop_file("list", "page.txt", web_page).is_printable());
    assert!(tab.press("forget-list").is_printable());
    assert!(tab.is_ticked("Anna"));
    assert_eq!(tab.fields["reply"], "B");
}

#[test]
fn a_chat_message_gives_the_right_names_or_marks_them() {
    for (text, right) in [
        ("Vi blir Åsa, Björn och Ingrid!", "Åsa,Björn,Ingrid"),
        ("@Åsa @Björn", "Åsa,Björn"),
        ("Cecilia (kommer sent)", "Cecilia"),
    ] {
        let mut tab = Tab::on_files(&[]);
        let mut names = tab.add(text).names();
        names.retain(|name| !name.is_empty());
        let names = names.join(",");
        let is_marked = tab.html.contains("class=\"doubted\"");
        assert!(names == right || is_marked, "{text}: {names}");
    }
}

#[test]
fn a_late_header_and_numbers_are_not_players() {
    let titles: String = (1..=11)
        .map(|number| format!("Note {number} about the party.,\n"))
        .collect();
    let list = format!("{titles}No,Name\n1,Anna Berg\n2,Bo Ek\n3,Cia Lund\n4,0\n5,0\n");
    let mut tab = Tab::on_files(&[]);
    tab.drop_file("list", "g.csv", list.as_bytes());
    assert_eq!(tab.names(), ["Anna Berg", "Bo Ek", "Cia Lund"]);
}

#[test]
fn a_browser_stores_a_list_only_if_it_has_nothing_but_names_and_replies() {
    let workbook = include_bytes!("../../../../tests/suite/workbooks/guests.xlsx");
    for (name, list, is_stored) in [
        ("a.csv", &b"Name,Coming\nAnna,yes\nBo,no\nCia,yes"[..], true),
        ("a.csv", b"Name,Allergies\nAnna,nuts\nBo,\nCia,", false),
        ("a.txt", b"Anna <a@example.org>\nBo <b@example.org>", false),
        ("a.xlsx", workbook, false),
    ] {
        let mut tab = Tab::in_browser();
        tab.drop_file("list", name, list).shows("id=\"listing\"");
        let files = tab.workspace.files();
        assert_eq!(files.values().any(|file| file == list), is_stored, "{name}");
    }
}
