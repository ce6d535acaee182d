//! Saving an evening, opening it again, and the list of evenings.

use super::*;

fn open(phone: &mut Phone, file: &str) -> Response {
    phone.send(Method::POST, "#/open", &form(&[("file", file)]))
}

#[test]
fn a_saved_evening_opens_on_a_phone_that_has_less_of_it_or_none() {
    let address = address_of(FOUR);
    let (mut first, mut second) = (Phone::new(), Phone::new());
    for number in [1, 2] {
        first.enter_result(&address, number, [3, 1]);
        let opened = open(&mut second, &first.saved_file());
        assert_says(&opened, "These scores are on this phone only.");
        assert_eq!(second.results(&address), first.results(&address));
    }
}

#[test]
fn a_file_that_lacks_entries_is_asked_about_and_replaces_none() {
    let address = address_of(FOUR);
    let mut phone = Phone::new();
    phone.enter_result(&address, 1, [3, 1]);
    let older = phone.saved_file();
    let mut other = phone.clone();
    other.enter_result(&address, 2, [0, 0]);
    phone.enter_result(&address, 3, [2, 1]);

    let before = phone.stored.clone();
    let different = open(&mut phone, &other.saved_file());
    assert_says(&different, "each have entries that the other lacks");
    assert_says(&open(&mut phone, &older), "The file is older.");
    assert_eq!(phone.stored, before);
    phone.sees(
        &attribute(&different, "gather", "href"),
        "0–0, just the result",
    );

    let fields = form(&[("file", &older), ("separate", "yes")]);
    let separate = base_of(&phone.send(Method::POST, "#/open", &fields));
    assert_eq!(phone.results(&separate)["revision"], 1);
    assert_eq!(phone.results(&address)["revision"], 2);
    assert_eq!(base_of(&open(&mut phone, &older)), separate);
}

#[test]
fn last_weeks_file_is_named_by_its_day_and_opens_beside_tonights_evening() {
    let address = address_of(FOUR);
    let (mut then, mut phone) = (Phone::new(), Phone::new());
    then.enter_result(&address, 1, [3, 1]);
    then.now += WEEK;
    let saved = then.get(&attribute(&then.clone().get("#/"), "button save", "href"));
    let disposition = saved.headers()[header::CONTENT_DISPOSITION]
        .to_str()
        .unwrap();
    assert!(
        disposition.contains("sankaskepp-2027-01-15-0900.json"),
        "{disposition}"
    );

    phone.now += WEEK;
    phone.enter_result(&address, 1, [0, 2]);
    let old = base_of(&open(&mut phone, &text_of(&saved)));
    assert_eq!(phone.hits(&old, 1), json!([3, 1]));
    assert_eq!(phone.scan(&address), address);
    assert_eq!(phone.hits(&address, 1), json!([0, 2]));
}

#[test]
fn a_bad_file_is_explained_and_changes_nothing() {
    let address = address_of(FOUR);
    let mut phone = Phone::new();
    phone.enter_result(&address, 1, [3, 1]);
    phone.enter(&address, "/players", "name=Eva&revision=1");
    let good = phone.saved_file();
    let before = phone.stored.clone();
    let cases = [
        ("players: 4".to_owned(), "not a saved evening"),
        (String::new(), "not a saved evening"),
        (good[..good.len() / 2].to_owned(), "It is damaged."),
        (good.replace("[3,1]", "[9,1]"), "It is damaged."),
        (good.replace("Eva", &"Eva".repeat(100)), "It is damaged."),
        (good.replace(&address[1..], "ABC"), "It is damaged."),
        (good.replace(r#""version":2"#, r#""version":3"#), "newer"),
        ("x".repeat(20_000_001), "at most 20 MB"),
    ];
    for (file, words) in cases {
        assert_says(&open(&mut phone, &file), words);
        assert_eq!(phone.stored, before);
    }
}

#[test]
fn a_damaged_or_newer_record_is_never_written_over() {
    let address = address_of(FOUR);
    let mut phone = Phone::new();
    phone.enter_result(&address, 1, [3, 1]);
    let good = phone.saved_file();
    let cases = [
        (good.replace("[3,1]", "[9,1]"), "is damaged"),
        (good[..20].to_owned(), "is damaged"),
        (good.replace(r#""version":2"#, r#""version":3"#), "newer"),
    ];
    for (record, words) in cases {
        *phone.stored.values_mut().next().unwrap() = record.clone().into();
        let entry = format!("{address}/matches/2/result");
        let refused = phone.send(Method::POST, &entry, "hits_1=1&hits_2=0&revision=0");
        assert_says(&refused, words);
        phone.sees("#/", "An evening that is damaged");
        phone.sees(&address, words);
        assert_eq!(phone.saved_file(), record);

        let mut phone = phone.clone();
        let opened = base_of(&open(&mut phone, &good));
        assert_eq!(phone.scan(&address), opened);
        assert_eq!(phone.saved_file(), record);
    }
}

#[test]
fn the_evenings_are_listed_and_one_can_be_removed() {
    let mut phone = Phone::new();
    phone.enter_result(&address_of(FOUR), 1, [3, 1]);
    phone.get(&address_of(GROUPS));
    phone.sees("", "Matches played: 1 of 6.");
    phone.sees("", "Licences for the fonts");
    phone.sees("#/?lang=sv", "Spelade matcher: 0 av 7.");

    let id = link_of(FOUR, Opening::Overview, "en").kit_id().to_string();
    let remove = format!("#/remove/{id}");
    phone.sees(&remove, "Fredagsslaget");
    let list = text_of(&phone.send(Method::POST, &remove, ""));
    assert!(!list.contains("Fredagsslaget") && list.contains("Filip"));
}

/// The sample is both what a browser stored and what it saved.
#[test]
fn the_first_format_opens_from_the_storage_and_from_a_file() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/2/phone.json");
    let sample = std::fs::read_to_string(path).unwrap();
    let parsed: Value = serde_json::from_str(&sample).unwrap();
    let address = format!("#{}", parsed["links"][0].as_str().unwrap());

    let mut stored = Phone::new();
    let name = "evening/6ab32a89f7e887aa".to_owned();
    stored.stored.insert(name, sample.clone().into());
    let mut opened = Phone::new();
    open(&mut opened, &sample);
    for mut phone in [stored, opened] {
        let results = phone.results(&address);
        assert_eq!(results["matches"][0]["hits"], json!([3, 1]));
        assert_eq!(results["matches"][1]["state"], "playing");
        assert_eq!(results["players"][1]["name"], "Björn");
        assert_eq!(results["players"][4]["name"], "Eva");

        phone.sees(&address, "Spelades 25 december 2026");
        phone.sees(&format!("{address}/matches/2?lang=en"), "<title>Match 2");
        assert_eq!(base_of(&open(&mut phone, &sample)), address);
        assert_eq!(phone.stored.len(), 1);
    }
}

/// Its link has only the first group's names. The others came with a hand-over.
#[test]
fn the_second_format_opens_from_the_storage_and_from_a_file() {
    let record = include_str!("../../../../../tests/formats/3/phone.json");
    let file = include_str!("../../../../../tests/formats/3/saved.json");
    let parsed: Value = serde_json::from_str(record).unwrap();
    let address = format!("#{}", parsed["links"][0].as_str().unwrap());

    let mut stored = Phone::new();
    let name = "evening/f411ce2a64c96579".to_owned();
    stored.stored.insert(name, record.into());
    let mut opened = Phone::new();
    open(&mut opened, file);
    for mut phone in [stored, opened] {
        let results = phone.results(&address);
        assert_eq!(results["matches"][0]["hits"], json!([3, 1]));
        assert_eq!(results["matches"][1]["hits"], json!([0, 2]));
        assert_eq!(results["players"][39]["name"], "Henrietta Engelbrekt");

        // It keeps the time at which it began, wherever the phone is now.
        phone.utc_offset = "-300";
        phone.sees("#/", "14:39");
        open(&mut phone, file);
        assert_eq!(phone.stored.len(), 1);
    }
}

#[test]
fn a_leaver_in_the_first_format_keeps_giving_the_walkovers_that_were_shown() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/2/phone.json");
    let mut sample: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let address = format!("#{}", sample["links"][0].as_str().unwrap());
    let add = |sample: &mut Value, event| sample["events"].as_array_mut().unwrap().push(event);
    add(
        &mut sample,
        json!({"event": "withdraw", "player": 0, "results": "kept"}),
    );

    let mut phone = Phone::new();
    open(&mut phone, &sample.to_string());
    assert_eq!(phone.results(&address)["matches"][2]["winner"], "C");

    // A later file of that format has all that the phone has, so it opens with no question.
    add(
        &mut sample,
        json!({"event": "name", "player": 2, "name": "Cia"}),
    );
    open(&mut phone, &sample.to_string());
    let results = phone.results(&address);
    assert_eq!(results["players"][2]["name"], "Cia");
    assert_eq!(results["matches"][2]["winner"], "C");
}
