//! The samples in `tests/formats/3` that the program opens. Those of a browser are opened by the tests of
//! `src/share/link`, `src/web/offline` and `system::site_setup::storage`.

use serde_json::{Value, json};

use super::assert_results_are_whole;
use crate::support::{Folder, Server, assert_has, assert_lacks};

const KEY: &str = "32sbpwga96db8vxr";

fn sample() -> Folder {
    Folder::copy_of("tests/formats/3")
}

fn remove(folder: &Folder, name: &str) {
    std::fs::remove_file(folder.path(name)).unwrap();
}

/// Gives the page that reviewed it.
fn take_in(server: &Server, text: &str) -> String {
    let text: String = form_urlencoded::byte_serialize(text.as_bytes()).collect();
    let review = server.post("/handover", &format!("text={text}")).text();
    let form = format!("text={text}&confirm=yes&steps=0&other_day=yes");
    let taken = server.post("/handover", &form);
    assert_eq!(taken.status, 200, "{}", taken.text());
    review
}

#[test]
fn the_config_and_its_key_still_build() {
    let folder = sample();
    let report = folder.run("check --json").succeeds().json();
    assert_eq!(report["tournament"]["absent"], json!(["C", "G"]));
    assert_eq!(report["finals"].as_array().unwrap().len(), 4);

    folder.run("build --only player:D").succeeds();
    let [sheets] = &folder.files_in("out")[..] else {
        panic!("one PDF was asked for");
    };
    let sheets = folder.pdf(&format!("out/{sheets}"));
    assert_has(&sheets.text(), &["Nyårsslaget", "Ulla"]);
    assert!(sheets.pages[0].runs.iter().all(|run| run.size > 15.9));

    let kit = folder.kit("en");
    let code = (0..kit.pages.len()).find_map(|page| kit.qr_code(page));
    assert_has(&code.unwrap(), &[&format!(":8642/{KEY}")]);
}

/// The mixed order decides the letters on paper that has been printed.
#[test]
fn the_list_still_gives_the_same_guests_their_letters() {
    let folder = sample();
    assert_eq!(
        folder.run("check list.yaml --json").names(),
        [
            "Dan Holm",
            "Filip Ros",
            "Bo Ek",
            "Gun Alm",
            "Eva Sand",
            "Anna Berg"
        ]
    );
    let build = folder.run("build list.yaml --lang en").succeeds();
    assert_has(&build.stderr, &["minutes: 10", "most_tables: 1"]);
    let rules = &folder.pdf("out/kit-en.pdf").pages[0];
    assert!(rules.runs.iter().all(|run| run.size > 15.9));
}

#[test]
fn the_removed_sentence_stays_removed() {
    let rules = |folder: Folder| {
        folder
            .with("tournament.yaml", "players: 2")
            .kit("sv")
            .text()
    };
    let late = "Är någon sen?";
    assert_has(&rules(Folder::empty()), &[late]);
    let translation = sample().text("locales/sv.ftl");
    let own = rules(Folder::empty().with("locales/sv.ftl", translation));
    assert_has(&own, &["Visa sedan era skepp för hela bordet."]);
    assert_lacks(&own, &[late, " late"]);
}

/// The sample has absent guests, a hand-over, a moved shot, seeds and a leaver's walkovers. It was
/// ended one shot into the final.
#[test]
fn the_scores_still_open_and_take_entries() {
    let folder = sample();
    assert_results_are_whole(&folder, &folder.run("results --json").succeeds().json());
    let listed = folder.run("results --list --json").succeeds().json();
    assert_eq!(listed["evenings"][0]["title"], "Nyårsslaget");
    assert_eq!(listed["evenings"][0]["date"], "2026-12-31");
    // It is in the computer's time zone.
    let played = listed["evenings"][0]["played"].as_str().unwrap();
    assert!(played.starts_with("2026-12-31") || played.starts_with("2027-01-01"));

    let server = Server::start(&folder);
    assert!(server.address.ends_with(KEY));
    assert_results_are_whole(&folder, &server.results());
    assert_eq!(server.post("/resume", "revision=23").status, 303);
    assert_eq!(server.matchup(16)["hits"], json!([1, 0]));
    server.enter(16, "result", "hits_1=1&hits_2=2");
    drop(server);
    let results = folder.run("results --json").succeeds().json();
    assert_eq!(results["standings"][0]["letter"], "E");
}

/// `next-party` has the files that changed when a kit was built for the next party.
#[test]
fn the_old_key_still_tells_that_the_key_is_new() {
    let key_after_a_build = |names: &[&str]| {
        let folder = sample();
        remove(&folder, "tournament.printed");
        for name in names {
            folder.write(name, folder.bytes(&format!("next-party/{name}")));
        }
        folder.run("build").succeeds();
        folder.key()
    };
    let names = ["tournament.yaml", "tournament.key", "tournament.old.key"];
    assert_eq!(key_after_a_build(&names), "09r1c22apm7ft8j8");
    assert_ne!(key_after_a_build(&names[..2]), "09r1c22apm7ft8j8");
}

/// Nothing here depends on the sheets' digests, which change whenever a sheet is drawn differently.
#[test]
fn the_record_still_says_what_was_printed() {
    let folder = sample();
    remove(&folder, "tournament.sqlite");
    let config = folder.text("tournament.yaml");
    let swapped = config.replace("- Eva\n  - Filip", "- Filip\n  - Eva");
    folder.write("tournament.yaml", swapped);
    let refused = folder.run("serve --port 0");
    refused.fails_with(&["\"Eva\" was player E", "\"Filip\" was player F"]);
    folder.write("tournament.yaml", config);
    drop(Server::start(&folder));

    folder.write("tournament.yaml", "{players: [Anna, Bo], language: en}");
    let report = folder.run("build --only changed --json").succeeds().json();
    let discarded = report["changed"][0]["discard"].as_array().unwrap();
    let ullas = json!({"id": "player:D", "name": "D · Ulla", "sheets": [1, 2, 3], "of": 3});
    assert!(discarded.contains(&ullas), "{discarded:?}");
    let ids = Vec::from_iter(discarded.iter().filter_map(|batch| batch["id"].as_str()));
    for id in ["host", "bracket", "finalist:4", "protocol:2", "player:H"] {
        assert!(ids.contains(&id), "no {id} in {ids:?}");
    }
}

#[test]
fn the_hand_over_of_version_2_brings_the_whole_evening() {
    let folder = sample();
    remove(&folder, "tournament.sqlite");
    let server = Server::start(&folder);
    take_in(&server, &folder.text("handover.txt"));

    let then: Value = serde_json::from_str(&folder.text("results.json")).unwrap();
    let now = server.results();
    assert_eq!(now["ended_early"], true);
    assert_eq!(now["standings"], then["standings"]);
    for (list, fields) in [
        ("players", ["name", "seed", "withdrawal"]),
        ("matches", ["state", "hits", "winner"]),
        ("finals", ["players", "starter", "winner"]),
    ] {
        let values = |results: &Value| {
            let items = results[list].as_array().unwrap().iter();
            Vec::from_iter(items.map(|item| fields.map(|field| item[field].clone())))
        };
        assert_eq!(values(&now), values(&then), "{list}");
    }
}

#[test]
fn a_phones_saved_file_is_taken_as_a_hand_over() {
    let sample = sample();
    let folder = Folder::with_config(sample.text("phone.yaml"));
    let server = Server::start(&folder);
    let review = take_in(&server, &sample.text("saved.json"));
    assert_has(&review, &["Ferdinand Abrahamsson"]);
    assert_eq!(server.matchup(1)["hits"], json!([3, 1]));
    assert_eq!(server.matchup(2)["hits"], json!([0, 2]));
}
