//! The setup page's editor for the kit's words, used as its script uses it.

use serde_json::{Value, json};

use crate::support::{Folder, Pdf, Setup, SetupPage, assert_has, assert_lacks};

struct Editor {
    setup: Setup,
    page: SetupPage,
    /// The mode, the language and the sheet.
    in_view: [(&'static str, &'static str); 3],
}

impl Editor {
    fn open(
        folder: &Folder,
        mode: &'static str,
        language: &'static str,
        sheet: &'static str,
    ) -> Self {
        let setup = Setup::open(folder);
        Self {
            page: setup.page(),
            setup,
            in_view: [("mode", mode), ("language", language), ("sheet", sheet)],
        }
    }

    /// The HTML of the answer. Empty if the editor is not to open.
    #[track_caller]
    fn post(&self, fields: &[(&str, &str)]) -> String {
        let mut form = form_urlencoded::Serializer::new(String::new());
        form.extend_pairs(fields)
            .append_pair("kit", &self.page.fields["kit"]);
        let reply = self.setup.server.post("/wording", &form.finish());
        assert_eq!(reply.status, 200, "{}", reply.text());
        let answer: Value = serde_json::from_str(&reply.text()).unwrap_or_default();
        answer["html"].as_str().unwrap_or_default().to_owned()
    }

    fn list(&self) -> String {
        self.post(&self.in_view)
    }

    fn edit(&self, id: &str, edit: &str, text: &str) -> String {
        let own = [
            ("id", id),
            ("edit", edit),
            ("text", text),
            ("language_name", "Eesti"),
        ];
        self.post(&[&self.in_view[..], &own].concat())
    }

    fn types(&self, id: &str, text: &str) -> String {
        let pieces = json!([{"kind": "text", "text": text}]);
        let forms = json!({"selector": null, "forms": [{"key": "other", "pieces": pieces}]});
        self.edit(id, "forms", &forms.to_string())
    }

    /// Closes the editor, and downloads the kit.
    fn printed(&self, translated: &str) -> String {
        let page = self
            .setup
            .submit(&self.page, &format!("reworded:{translated}"), &[]);
        Pdf::read(self.setup.download(&page, "kit.pdf").bytes).text()
    }
}

fn values_of<'a>(html: &'a str, start: &str) -> Vec<&'a str> {
    let after = html.split(start).skip(1);
    after
        .map(|rest| rest.split(['"', '<']).next().unwrap())
        .collect()
}

fn ids_in(html: &str) -> Vec<&str> {
    values_of(html, "<li id=\"words-")
}

fn in_english(config: &str) -> Folder {
    Folder::with_config(format!("language: en\n{config}"))
}

#[test]
fn the_sheet_in_view_is_listed_in_reading_order_with_its_values_and_no_fluent() {
    let folder = in_english("targets: 4\n");
    let html = Editor::open(&folder, "reword", "en", "rules").list();
    let ids = ids_in(&html);
    let in_order = [
        "fact-players",
        "rules-lead",
        "rules-hide",
        "rules-call",
        "rules-example",
        "rules-leaving",
        "number-word",
    ];
    let places = in_order.map(|id| ids.iter().position(|own| *own == id).expect(id));
    assert!(places.is_sorted(), "{ids:?}");
    assert!(!ids.contains(&"rules-hide-ships") && !ids.contains(&"protocol-title"));
    assert_has(
        &html,
        &[
            "<bdi>four</bdi>",
            "targets, in words",
            "targets: 2, 3, 4, 5",
        ],
    );
    assert_lacks(&html, &["{ $", "**", "WORDS("]);
    assert!(!folder.path("locales").exists());
}

#[test]
fn a_click_leads_to_the_sentence_under_it_in_that_pages_language() {
    let folder = in_english("players: [Anna, {name: Bo, language: de}, Cia]\n");
    let editor = Editor::open(&folder, "reword", "en", "rules");
    let html = editor.list();
    let (_, spot) = html.split_once("<rect data-id=\"rules-call\"").unwrap();
    let fraction = |name: &str, whole: f32| {
        let measure: f32 = values_of(spot, &format!(" {name}=\""))[0].parse().unwrap();
        ((measure + 200.0) / whole).to_string()
    };
    let (x, y) = (fraction("x", 59_528.0), fraction("y", 84_189.0));
    let clicked = editor.post(&[("page", "1"), ("x", &x), ("y", &y)]);
    assert_eq!(values_of(&clicked, "data-focus=\""), ["rules-call"]);
    assert_eq!(editor.post(&[("page", "1"), ("x", "0"), ("y", "0")]), "");

    let bookmarks = values_of(&editor.page.html, "<bdi lang=\"en\">");
    let bos = bookmarks
        .iter()
        .position(|name| name.contains("Bo"))
        .unwrap()
        + 1;
    let opened = editor.post(&[("page", &bos.to_string())]);
    assert_has(&opened, &["data-language=\"de\" data-sheet=\"player\""]);
}

#[test]
fn what_is_typed_is_printed_as_typed_on_every_sheet() {
    const TYPED: &str = r"*{x}* \<b>";
    let folder = in_english("");
    let mut editor = Editor::open(&folder, "reword", "en", "rules");
    let ids = [
        "rules-lead",
        "rules-before",
        "rules-late",
        "rules-win",
        "rules-title",
        "fact-grid",
    ];
    for id in ids {
        assert_lacks(
            &editor.types(id, &format!("{TYPED}\n{id}")),
            &["Not saved."],
        );
    }
    editor.in_view[2].1 = "protocol";
    editor.types("protocol-title", &format!("{TYPED} log"));
    assert_has(&editor.list(), &[r"*{x}* \&lt;b&gt; log"]);

    let printed = editor.printed("");
    for end in ids.iter().chain(&["log"]) {
        assert_has(&printed, &[&format!("{TYPED} {end}")]);
    }
}

#[test]
fn a_sentence_is_removed_and_put_back_and_then_no_file_is_left() {
    let folder = in_english("");
    let editor = Editor::open(&folder, "reword", "en", "rules");
    let before = ids_in(&editor.list()).join(" ");
    assert_has(&editor.edit("rules-call", "remove", ""), &["Removed"]);
    assert_has(&folder.text("locales/en.ftl"), &["rules-call = { \"\" }"]);
    assert_lacks(&editor.printed(""), &["Take turns"]);

    let reopened = Editor::open(&folder, "reword", "en", "rules");
    assert_eq!(ids_in(&reopened.list()).join(" "), before);
    reopened.edit("rules-call", "put-back", "");
    assert!(!folder.path("locales/en.ftl").exists());
    assert_has(&reopened.printed(""), &["Take turns"]);
}

#[test]
fn a_fault_is_said_at_its_field_and_what_cannot_be_printed_is_not_saved() {
    let folder = in_english("");
    let editor = Editor::open(&folder, "reword", "en", "player");
    assert_has(
        &editor.types("mark-hit", "m"),
        &["Not saved.", "the same letter"],
    );
    assert_has(
        &editor.types("match-number", "\u{10fffd}"),
        &["Not saved.", "No font has"],
    );
    assert!(!folder.path("locales/en.ftl").exists());

    assert_has(
        &editor.types("match-number", "Round"),
        &["The piece “number” is missing"],
    );
    let long = editor.types("match-number", &"Round ".repeat(40));
    assert_has(&long, &["too long for its place"]);
    assert_lacks(&long, &["match-number`", "$number"]);
}

#[test]
fn what_is_written_by_hand_while_the_editor_is_open_stays() {
    let folder = in_english("");
    let editor = Editor::open(&folder, "reword", "en", "rules");
    editor.types("rules-before", "First");
    let by_hand = folder.text("locales/en.ftl") + "\n# Ours\nprotocol-title = Log book\n";
    folder.write("locales/en.ftl", &by_hand);
    editor.types("rules-before", "At first");
    assert_eq!(
        folder.text("locales/en.ftl"),
        by_hand.replace("= First", "= At first")
    );
    let downloaded = editor
        .setup
        .download(&editor.page, "translation.ftl?language=en");
    assert_eq!(downloaded.text(), folder.text("locales/en.ftl"));
}

#[test]
fn a_rule_sheet_that_is_translated_on_the_page_is_complete_for_the_command_line() {
    let folder = in_english("");
    let editor = Editor::open(&folder, "translate", "et", "rules");
    let html = editor.list();
    let ids = ids_in(&html);
    assert_has(&html, &[&format!("0 of {}", ids.len())]);
    let mut last = editor.types("rules-before", "Enne mängu");
    for id in ids.iter().filter(|id| **id != "rules-before") {
        last = editor.edit(id, "copy", "");
    }
    assert_has(
        &last,
        &["id=\"goal-rules\" class=\"reached\"", "id=\"goal-kit\">"],
    );
    assert_has(&editor.printed("et"), &["Enne mängu"]);
    assert_has(&editor.setup.page().html, &[">Eesti</option>"]);

    let built = folder.run("build --lang et --only rules").succeeds();
    assert_lacks(&built.stderr, &["mix languages"]);
}
