//! The page as a worker runs it, which is ended after every call unless a test says otherwise.

use std::time::Duration;

use data_encoding::BASE64;

use super::*;
use crate::web::setup::tests::tab::{unescaped, values_in};

const LOGO: &[u8] = include_bytes!("../../../../tests/suite/images/alpha.png");

#[derive(Default)]
struct Tab {
    site: Option<&'static str>,
    session: Option<Session>,
    files: BTreeMap<String, Bytes>,
    html: String,
    fields: BTreeMap<String, String>,
}

impl Tab {
    fn at(site: Option<&'static str>) -> Self {
        let mut tab = Self {
            site,
            ..Self::default()
        };
        let page = tab.call(http::Request::get("/setup/"), String::new());
        tab.show(&page);
        tab
    }

    fn call(&mut self, mut request: http::request::Builder, body: String) -> String {
        if let Some(site) = self.site {
            request = request.header(SITE_HEADER, site);
        }
        let call = Call {
            request: request.body(body.into()).unwrap(),
            files: self.files.clone(),
            random: Vec::new(),
            now: Duration::ZERO,
        };
        let outcome = answer_in(&mut self.session, call, |files| Arc::new(files));
        self.files.retain(|name, _| !name.starts_with(UPLOAD));
        for (name, bytes) in outcome.files {
            match bytes {
                Some(bytes) => self.files.insert(name, bytes),
                None => self.files.remove(&name),
            };
        }
        String::from_utf8_lossy(outcome.response.body()).into_owned()
    }

    fn show(&mut self, html: &str) {
        (self.html, self.fields) = (unescaped(html), values_in(html));
    }

    fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.fields.insert(name.to_owned(), value.to_owned());
        self
    }

    fn press(&mut self, action: &str) -> &mut Self {
        self.session = None;
        self.press_in_same_worker(action)
    }

    fn press_in_same_worker(&mut self, action: &str) -> &mut Self {
        let mut body = form_urlencoded::Serializer::new(String::new());
        body.extend_pairs(&self.fields)
            .append_pair("action", action);
        let page = self.call(http::Request::post("/setup/"), body.finish());
        self.show(&page);
        self
    }

    fn drop_file(&mut self, kind: &str, name: &str, bytes: impl AsRef<[u8]>) -> &mut Self {
        let bytes = Bytes::copy_from_slice(bytes.as_ref());
        self.files.insert(format!("{UPLOAD}7\n{name}"), bytes);
        self.press_in_same_worker(&format!("{kind}:7"))
    }

    fn download(&mut self, address: &str) -> String {
        self.press("save");
        let address = format!("/setup/{address}&kit={}", self.fields["kit"]);
        self.call(http::Request::get(address), String::new())
    }

    fn config(&mut self) -> String {
        self.download("tournament.yaml?")
    }

    fn stored(&self) -> Vec<&str> {
        self.files.keys().map(String::as_str).collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.html.contains(text), "no {text:?} in {}", self.html);
        self
    }
}

#[test]
fn the_code_leads_to_the_site_only_where_a_phone_can_reach_it() {
    let mut hosted = Tab::at(Some("https://example.org/a/b"));
    hosted.shows("the printed QR code opens a scorer");
    let saved: serde_yaml::Value = serde_yaml::from_str(&hosted.config()).unwrap();
    assert_eq!(saved["scorer"]["site"], "https://example.org/a/b");
    assert_eq!(hosted.set("scorer", "off").config(), "scorer: false\n");

    for site in [
        "http://localhost:8000",
        "http://127.0.0.1/x",
        "http://[::1]:80",
        "http://0.0.0.0:8000",
        "http://a.localhost",
    ] {
        let mut tab = Tab::at(Some(site));
        assert_eq!(tab.shows("No phone can reach").config(), "scorer: false\n");
    }

    let mut file = Tab::at(None);
    assert_eq!(
        file.shows("This page is a file").config(),
        "scorer: false\n"
    );
    file.set("scorer", "site")
        .set("address", "https://example.org/own");
    assert!(file.config().contains("https://example.org/own"));
}

#[test]
fn the_page_links_to_the_licences() {
    Tab::at(Some("https://example.org/a")).shows("href=\"licences.txt\"");
}

#[test]
fn an_opened_config_keeps_its_comments_and_a_broken_one_changes_nothing() {
    let mut tab = Tab::at(None);
    let config = "# Ours\nplayers: [Anna, Bo] # so far\nscorer: false\n";
    tab.drop_file("config", "party.yaml", config)
        .set("title", "Friday");
    tab.drop_file("config", "broken.yaml", "players: [Anna\n");
    tab.shows("broken.yaml could not be opened")
        .shows("<code>broken.yaml:");
    let saved = tab.config();
    for line in config.lines().chain(["title: Friday"]) {
        assert!(saved.contains(line), "{saved}");
    }
}

#[test]
fn the_files_that_a_config_names_are_asked_for_and_put_where_it_looks() {
    let mut tab = Tab::at(None);
    let config = "players: {file: ../Guests.txt}\nlogo: pictures\\mark.png\nscorer: false\n";
    tab.drop_file("config", "party.yaml", config);
    tab.shows("need the files ../Guests.txt, pictures/mark.png.");
    tab.set("title", "Friday")
        .drop_file("list", "guests.txt", "Anna\nBo\nCia\n");
    tab.shows("need the file pictures/mark.png.")
        .shows("value=\"Cia\"");
    tab.drop_file("logo", "mark.png", "no picture")
        .shows("need the file");
    tab.drop_file("logo", "mark.png", LOGO).shows("3 players");
    assert_eq!(tab.set("title", "").config(), config);
}

#[test]
fn a_logo_keeps_its_name_and_is_forgotten_when_it_is_removed() {
    let mut tab = Tab::at(None);
    tab.drop_file("logo", "Our club.PNG", LOGO)
        .press("")
        .shows("6 sheets");
    assert_eq!(tab.stored(), ["Our club.PNG"]);
    tab.drop_file("logo", "tournament.yaml", LOGO);
    assert_eq!(tab.stored(), ["logo.png"]);
    assert_eq!(tab.press("no-logo").stored(), [""; 0]);
}

#[test]
fn a_translation_is_printed_at_once_and_can_be_removed() {
    let mut tab = Tab::at(None);
    tab.drop_file("wording", "my words.ftl", "")
        .shows("does not say which language");
    tab.drop_file(
        "list",
        "et.ftl.txt",
        "protocol-title = Mänguprotokoll\nprotocol-titel = x\n",
    );
    tab.shows("<bdi lang=\"et\">Mänguprotokoll")
        .shows("protocol-titel");
    tab.drop_file("wording", "et.ftl", "protocol-title = Logi\n")
        .shows("<bdi lang=\"et\">Logi");
    assert!(!tab.html.contains("protocol-titel"));
    assert_eq!(
        tab.download("translation.ftl?language=et"),
        "protocol-title = Logi\n"
    );
    tab.press("no-wording:locales/et.ftl")
        .shows("<bdi lang=\"en\">");
    assert_eq!(tab.stored(), ["tournament.yaml"]);
}

#[test]
fn a_template_with_a_fault_is_pointed_out_and_can_be_removed() {
    let mut tab = Tab::at(None);
    tab.drop_file("wording", "mine.md", "# Rules\n\n{{ nonsense }}\n");
    tab.shows("templates/rules.md:3").shows("data-kit=\"\"");
    tab.press("no-wording:templates/rules.md").shows("6 sheets");
}

#[test]
fn a_new_worker_gives_no_kit_the_id_of_one_that_the_page_has_drawn() {
    let mut tab = Tab::at(None);
    let first = tab.fields["kit"].clone();
    assert_ne!(tab.set("title", "Friday").press("").fields["kit"], first);
}

/// The sample is what a browser had in its storage, with the files in base64.
fn reopened(sample: &str) -> Tab {
    let sample: serde_json::Value = serde_json::from_str(sample).unwrap();
    let mut tab = Tab::default();
    for (name, bytes) in sample["stores"]["files"].as_object().unwrap() {
        let bytes = BASE64.decode(bytes.as_str().unwrap().as_bytes()).unwrap();
        tab.files.insert(name.clone(), bytes.into());
    }
    let form = &sample["stores"]["drafts"]["current"]["typed"];
    let form = form.as_str().unwrap().to_owned();
    let page = tab.call(http::Request::post("/setup/"), form);
    tab.show(&page);
    tab
}

#[test]
fn the_stored_form_opens_with_its_steps_its_list_and_its_corrections() {
    let sample = include_str!("../../../../tests/formats/3/setup.json");
    let has_players = |tab: &mut Tab, wanted: &str| {
        let yaml = |text: &str| serde_yaml::from_str::<serde_yaml::Value>(text).unwrap();
        assert_eq!(yaml(&tab.config())["players"], yaml(wanted));
    };
    let mut tab = reopened(sample);
    tab.shows("replies.csv").shows("<bdi>Cia Lund</bdi>");
    has_players(&mut tab, "[Anna Berg, Nalle Ek, Eva Sand]");
    tab.press("undo").press("undo");
    has_players(&mut tab, "[Anna Berg, Björn Ek, Dan Holm, Eva Sand]");

    // The host had respelt Björn and removed Dan. Eva keeps her letter, as the kit was printed.
    let mut tab = reopened(sample);
    let list = String::from_utf8_lossy(&tab.files["tournament.list"]);
    let newer = list.replace("Eva Sand,Yes", "Eva Sand,No");
    tab.drop_file("list", "replies (1).csv", newer);
    let wanted = "[Anna Berg, Nalle Ek, {name: Eva Sand, absent: true}]";
    has_players(&mut tab, wanted);
}

#[test]
fn the_first_format_of_the_stored_form_and_files_opens() {
    let mut tab = reopened(include_str!("../../../../tests/formats/2/setup.json"));
    tab.shows("value=\"Björn\"")
        .shows("Remove mark.png")
        .shows("<bdi lang=\"sv\">Loggbok");
    assert_eq!(tab.fields["new_names"], "Eva");
    let config = tab.config();
    for line in ["# Vår kväll", "title: Fredagsslaget", "logo: mark.png"] {
        assert!(config.contains(line), "{config}");
    }
}

#[test]
fn what_was_printed_is_among_the_stored_files() {
    let mut tab = Tab::at(None);
    assert!(tab.download("kit.pdf?").starts_with("%PDF"));
    tab.set("title", "Friday").press("");
    assert!(tab.stored().contains(&"tournament.printed"));
    tab.shows("id=\"changes\"");

    assert!(tab.download("changed.pdf?").starts_with("%PDF"));
    assert!(!tab.press("").html.contains("id=\"changes\""));
}

#[test]
fn the_copy_for_the_diplomas_has_the_logo_and_the_print_but_no_names() {
    let mut tab = Tab::at(None);
    let config = "title: Julfest\nplayers: [Anna, {name: Ulla, large_print: true}]";
    tab.drop_file("config", "tournament.yaml", config)
        .drop_file("logo", "logo.png", LOGO);
    let (_, rest) = tab.html.split_once("data-copy=\"").unwrap();
    let copy = rest.split('>').next().unwrap();
    assert!(
        copy.contains("logo.png") && copy.contains("large_print"),
        "{copy}"
    );
    for private in ["Julfest", "Anna", "Ulla"] {
        assert!(!copy.contains(private), "{copy}");
    }
}

#[test]
fn a_dropped_list_has_its_table_and_its_corrections_after_a_reload() {
    let list = "Name,Coming\nAna,yes\nBo,yes\nCia,yes\n";
    let mut tab = Tab::at(None);
    tab.drop_file("list", "replies.csv", list);
    let first = tab.fields["order"].split(' ').next().unwrap().to_owned();
    tab.set(&format!("name-{first}"), "Anna")
        .press("")
        .shows("<bdi>Ana</bdi>");
    tab.drop_file("list", "replies (1).csv", list.replace("Bo,yes", "Bo,no"));
    tab.press("").shows("No longer coming: Bo<");
    let saved: serde_yaml::Value = serde_yaml::from_str(&tab.config()).unwrap();
    assert_eq!(
        saved["players"],
        serde_yaml::Value::from(vec!["Anna", "Cia"])
    );
    assert!(!tab.press("clear").stored().contains(&"tournament.list"));
}
