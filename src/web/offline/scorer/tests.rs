//! The phone's scorer, called as its page calls it.

mod evenings;
mod files;
mod hand_overs;

use std::collections::BTreeMap;
use std::time::Duration;

use bytes::Bytes;
use http::{Method, StatusCode, header};
use serde_json::{Value, json};

use super::{answer, answer_with_renderer};
use crate::base::language::Language;
use crate::config::Config;
use crate::kit::plan::Purpose;
use crate::share::link::{Link, Opening};
use crate::web::offline::{Call, Outcome};
use crate::web::{Response, exchange};

/// 15 January 2027, at 08:00 in UTC.
const START: u64 = 1_800_000_000;
const HOUR: u64 = 3_600;
const WEEK: u64 = 7 * 24 * HOUR;
const FOUR: &str = "{title: Fredagsslaget, players: [Anna, Bo, Cia, Dan]}";
const OF_VERSION_200: &str = "#ZBWGC5DFOJCWSIAR";
const GROUPS: &str = "{players: [Anna, Bo, Cia, Dan, Eva, Filip], groups: 2, finals: 2}";

fn link_of(config: &str, opening: Opening, language: &str) -> Link {
    let config = Config::parse(config).unwrap();
    let plan = config.check_for(Purpose::Scoring, &[]).unwrap();
    plan.link(opening, &Language::parse(language).unwrap())
}

fn address_of(config: &str) -> String {
    format!("#{}", link_of(config, Opening::Overview, "en"))
}

fn text_of(response: &Response) -> String {
    String::from_utf8_lossy(response.body()).into_owned()
}

fn form(fields: &[(&str, &str)]) -> String {
    let mut form = form_urlencoded::Serializer::new(String::new());
    form.extend_pairs(fields).finish()
}

/// The first such attribute after `mark`.
#[track_caller]
fn attribute(response: &Response, mark: &str, name: &str) -> String {
    assert_says(response, mark);
    let page = text_of(response);
    let (_, rest) = page.split_once(mark).unwrap();
    let (_, rest) = rest.split_once(&format!(r#" {name}=""#)).unwrap();
    let value = rest.split('"').next().unwrap();
    value.replace("&#x2f;", "/").replace("&amp;", "&")
}

/// The address of the evening that a page is in.
#[track_caller]
fn base_of(response: &Response) -> String {
    attribute(response, "data-base", "data-home").replace("?lang=en", "")
}

/// A browser's storage, and the page around it.
#[derive(Clone)]
struct Phone {
    stored: BTreeMap<String, Bytes>,
    languages: &'static str,
    now: u64,
    utc_offset: &'static str,
    module: fn(Call) -> Outcome,
}

impl Phone {
    fn new() -> Self {
        Self {
            stored: BTreeMap::new(),
            languages: "en-GB,en",
            now: START,
            utc_offset: "60",
            module: answer,
        }
    }

    /// Nothing is stored.
    fn call(&self, method: Method, fragment: &str, form: &str) -> Outcome {
        let is_upload = form.starts_with("--");
        let kind = if is_upload {
            "multipart/form-data; boundary=b"
        } else {
            exchange::FORM
        };
        let call = |path: &str, mut files: BTreeMap<String, Bytes>| {
            files.insert("fragment".to_owned(), fragment.to_owned().into());
            let request = http::Request::builder()
                .method(method.clone())
                .uri(path)
                .header(header::CONTENT_TYPE, kind)
                .header("sankaskepp-utc-offset", self.utc_offset)
                .header(header::ACCEPT_LANGUAGE, self.languages)
                .header("sankaskepp-site", "https://example.org/skepp/score/")
                .body(form.to_owned().into())
                .unwrap();
            (self.module)(Call {
                request,
                files,
                random: vec![1, 2, 3],
                now: Duration::from_secs(self.now),
            })
        };
        let needs = text_of(&call("/needs", BTreeMap::new()).response);
        let mut files = self.stored.clone();
        files.retain(|name, _| !needs.is_empty() && name.starts_with(&needs));
        call("/", files)
    }

    fn send(&mut self, method: Method, fragment: &str, form: &str) -> Response {
        let Outcome { response, files } = self.call(method, fragment, form);
        for (name, bytes) in files {
            match bytes {
                Some(bytes) => self.stored.insert(name, bytes),
                None => self.stored.remove(&name),
            };
        }
        match response.headers().get(header::LOCATION) {
            Some(next) => self.get(next.to_str().unwrap()),
            None => response,
        }
    }

    fn get(&mut self, fragment: &str) -> Response {
        self.send(Method::GET, fragment, "")
    }

    #[track_caller]
    fn enter(&mut self, address: &str, path: &str, form: &str) {
        let response = self.send(Method::POST, &format!("{address}{path}"), form);
        assert_eq!(response.status(), StatusCode::OK, "{}", text_of(&response));
    }

    #[track_caller]
    fn enter_result(&mut self, address: &str, number: usize, hits: [usize; 2]) {
        let form = format!("hits_1={}&hits_2={}&revision=0", hits[0], hits[1]);
        self.enter(address, &format!("/matches/{number}/result"), &form);
    }

    fn results(&mut self, address: &str) -> Value {
        serde_json::from_slice(self.get(&format!("{address}/results.json")).body()).unwrap()
    }

    fn hits(&mut self, address: &str, number: usize) -> Value {
        self.results(address)["matches"][number - 1]["hits"].clone()
    }

    /// The evening that a code opens with no question.
    #[track_caller]
    fn scan(&mut self, code: &str) -> String {
        base_of(&self.get(code))
    }

    /// The evening that a page's link opens.
    #[track_caller]
    fn follow(&mut self, page: &Response, mark: &str) -> String {
        base_of(&self.get(&attribute(page, mark, "href")))
    }

    /// Of the first evening in the storage.
    fn saved_file(&mut self) -> String {
        let name = self.stored.keys().next().unwrap();
        text_of(&self.get(&name.replace("evening/", "#/save/")))
    }

    #[track_caller]
    fn sees(&mut self, fragment: &str, words: &str) {
        assert_says(&self.get(fragment), words);
    }
}

#[track_caller]
fn assert_says(response: &Response, words: &str) {
    let page = text_of(response);
    assert!(page.contains(words), "no {words:?} in {page}");
}

#[test]
fn shots_and_corrections_are_kept_in_the_record_alone() {
    let address = address_of(FOUR);
    let mut phone = Phone::new();
    phone.sees(&address, "No scores on this phone");
    phone.enter(&address, "/matches/1/start", "starter=A&revision=0");
    phone.enter(
        &address,
        "/matches/1/shots",
        "cell=A1&answer=hit&revision=1",
    );
    phone.enter(
        &address,
        "/matches/1/shots",
        "cell=B2&answer=hit&revision=2",
    );
    phone.enter(&address, "/matches/1/amend", "shot=2&revision=3");
    phone.sees(&address, "These scores are on this phone only.");

    Phone::new().sees(&address, "No scores on this phone");
    assert_eq!(phone.results(&address)["matches"][0]["hits"], json!([1, 0]));
    assert_eq!(phone.stored.len(), 1);
}

#[test]
fn an_entry_that_was_not_stored_is_forgotten_and_can_be_sent_again() {
    let address = address_of(FOUR);
    let mut phone = Phone::new();
    phone.get(&address);
    let form = "hits_1=3&hits_2=1&revision=0&entry=tap";
    let unstored = phone.call(Method::POST, &format!("{address}/matches/1/result"), form);
    assert_eq!(unstored.files.len(), 1);
    assert_eq!(phone.results(&address)["revision"], 0);

    phone.enter(&address, "/matches/1/result", form);
    Phone::new().get(&address);
    phone.enter(&address, "/matches/1/result", form);
    assert_eq!(phone.results(&address)["revision"], 1);
}

#[test]
fn reading_a_page_stores_nothing() {
    let address = address_of(FOUR);
    let mut phone = Phone::new();
    phone.enter_result(&address, 1, [3, 1]);
    for path in ["?lang=sv", "/players", "/tv", "/results.csv", "/nowhere"] {
        let outcome = phone.call(Method::GET, &format!("{address}{path}"), "");
        assert!(outcome.files.is_empty(), "{path}");
    }
}

#[test]
fn groups_lead_to_finals_and_a_winner() {
    let address = address_of(GROUPS);
    let mut phone = Phone::new();
    for number in 1..=6 {
        phone.enter_result(&address, number, [2, 2]);
    }
    phone.enter(&address, "/finals/start", "revision=6");
    let revision = &phone.results(&address)["finals"][0]["revision"];
    let form = format!("hits_1=3&hits_2=0&revision={revision}");
    phone.enter(&address, "/matches/7/result", &form);
    assert_eq!(phone.results(&address)["finished"], true);
}

#[test]
fn a_link_opens_its_own_page_in_the_papers_language_or_else_the_phones() {
    let mut phone = Phone::new();
    phone.languages = "et,de-AT";
    let mut link = link_of(GROUPS, Opening::Group(2), "sv");
    phone.sees(&format!("#{link}"), "<h1>Grupp 2");
    link.language = Language::parse("nl").unwrap();
    phone.sees(&format!("#{link}").to_lowercase(), "<h1>Gruppe 2");
}

#[test]
fn each_tables_code_adds_its_names_to_the_one_evening() {
    let table = |group| {
        let whole = link_of(GROUPS, Opening::Group(group), "en");
        format!("#{}", whole.within(whole.to_string().len() - 1))
    };
    let named = |phone: &mut Phone, address: &str| {
        let results = phone.results(address);
        let players = results["players"].as_array().unwrap().iter();
        players.filter(|player| player["name"].is_string()).count()
    };
    let mut phone = Phone::new();
    phone.sees(&table(1), "The code had no room for all the names.");
    phone.enter_result(&table(1), 1, [3, 0]);
    assert_eq!(named(&mut phone, &table(1)), 3);
    assert_eq!(named(&mut phone, &table(2)), 6);
    assert_eq!(named(&mut phone, &table(1)), 6);
    assert_eq!(phone.results(&table(2))["revision"], 1);
}

#[test]
fn only_the_renderer_makes_pdfs_and_it_stands_in_for_what_no_font_has() {
    let address = address_of("players: [Anna, Bo, 山田]");
    let mut phone = Phone::new();
    phone.enter_result(&address, 1, [3, 0]);
    phone.enter(&address, "/players", "name=Dan&revision=1");
    phone.sees(&format!("{address}/results.csv"), "山田");
    let pdfs =
        ["results.pdf", "players/D/sheet.pdf"].map(|path| format!("{address}/{path}?lang=sv"));
    for pdf in &pdfs {
        assert_eq!(phone.get(pdf).status(), StatusCode::NOT_IMPLEMENTED);
    }

    // In a browser, each wasm module runs in a worker of its own.
    let with_renderer = move || {
        phone.module = |call| answer_with_renderer(call, |files| std::sync::Arc::new(files));
        for pdf in &pdfs {
            assert!(phone.get(pdf).body().starts_with(b"%PDF"), "{pdf}");
        }
    };
    std::thread::spawn(with_renderer).join().unwrap();
}

#[test]
fn a_bad_link_is_explained_in_the_phones_language_and_stores_nothing() {
    let address = address_of(FOUR);
    let mut phone = Phone::new();
    phone.languages = "sv-SE";
    phone.sees(&address[..address.len() - 3], "En del av den saknas");
    phone.sees("#<script>alert(1)</script>", "En del av den saknas");
    phone.sees(&format!("{address}/a b"), "Part of it is missing");
    phone.sees(&"A".repeat(1_000_000), "Den är längre än");
    phone.sees(OF_VERSION_200, "en nyare version");
    phone.sees("", "Här finns inga än.");
    assert!(phone.stored.is_empty());
}

#[test]
fn a_links_texts_stay_text() {
    let address = address_of("{title: '<i>x', date: '<i>y', players: ['<i>z', Bo]}");
    let mut phone = Phone::new();
    for fragment in [&address, &format!("{address}/players"), "#/"] {
        let page = text_of(&phone.get(fragment));
        assert!(
            page.contains("&lt;i&gt;z") && !page.contains("<i>"),
            "{page}"
        );
    }
}

#[test]
fn a_hand_over_is_a_link_that_another_phone_shows_before_it_stores() {
    let address = address_of(FOUR);
    let (mut giver, mut taker) = (Phone::new(), Phone::new());
    giver.enter_result(&address, 2, [3, 1]);
    let link = text_of(&giver.get(&format!("{address}/handover.txt")));
    let fragment = link.trim().strip_prefix("https://example.org/skepp/score/");
    let fragment = fragment.unwrap();

    taker.sees(fragment, r#"name="confirm""#);
    assert_eq!(taker.results(&address)["revision"], 0);
    let mut form = form_urlencoded::Serializer::new(String::new());
    form.append_pair("text", fragment);
    form.append_pair("confirm", "yes").append_pair("steps", "0");
    taker.enter(&address, "/handover", &form.finish());
    // Another phone's call has the record read anew.
    giver.get(&address);
    assert_eq!(taker.results(&address)["matches"][1]["hits"], json!([3, 1]));
}

#[test]
fn a_tables_phone_shows_its_own_table_first_and_takes_a_late_guest_into_its_group() {
    let two_tables_each = "{players: 16, groups: 2, tables: 4}";
    for (config, opening) in [
        (GROUPS, Opening::Group(2)),
        (two_tables_each, Opening::Table(3)),
    ] {
        let mut phone = Phone::new();
        let address = format!("#{}", link_of(config, opening, "en"));
        let overview = text_of(&phone.get(&format!("{address}?lang=en")));
        let (_, after) = overview.split_once("/matches/").unwrap();
        let number: usize = after.split('?').next().unwrap().parse().unwrap();
        let first = &phone.results(&address)["matches"][number - 1];
        assert_eq!(first["group"], 2, "{config}");

        phone.sees(&format!("{address}/players"), r#"name="group" value="2""#);
        phone.enter(&address, "/players", "name=Gun&group=2&steps=0");
        let results = phone.results(&address);
        let guest = results["players"].as_array().unwrap().last().unwrap();
        assert_eq!(
            (&guest["name"], &guest["group"]),
            (&json!("Gun"), &json!(2))
        );
    }
}

#[test]
fn a_code_with_an_absent_guest_strikes_her_out_of_the_same_evening() {
    let mut phone = Phone::new();
    let before = address_of(FOUR);
    phone.enter_result(&before, 1, [2, 1]);
    let after = address_of(&FOUR.replace("Cia", "{name: Cia, absent: true}"));
    for address in [after, before] {
        let results = phone.results(&address);
        assert_eq!(results["players"][2]["withdrawal"], "struck");
        assert_eq!(results["matches"][0]["winner"], "A");
    }
}
