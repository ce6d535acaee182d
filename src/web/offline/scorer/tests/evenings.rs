//! Which evening a scanned code opens.

use super::*;

const QUESTION: &str = "Which evening is it?";

#[test]
fn a_week_later_the_same_kit_offers_the_old_evening_and_a_new_one_and_keeps_both() {
    for config in [FOUR, "players: 4"] {
        let code = address_of(config);
        let mut phone = Phone::new();
        phone.enter_result(&code, 1, [3, 1]);
        phone.now += WEEK;
        let before = phone.stored.clone();
        let question = phone.get(&code);
        assert_says(&question, QUESTION);
        assert_says(&question, "Played 15 January 2027, 09:00");
        assert_eq!(phone.stored, before);

        let old = phone.follow(&question, "button see");
        let new = phone.follow(&question, "new-evening");
        phone.enter_result(&new, 1, [0, 2]);
        assert_eq!(phone.hits(&old, 1), json!([3, 1]));
        assert_eq!(phone.scan(&code), new);
        assert_eq!(phone.hits(&new, 1), json!([0, 2]));
        phone.sees("#/", "Played 15 January 2027, 09:00");
        phone.sees("#/", "Played 22 January 2027, 09:00");
    }
}

#[test]
fn a_party_past_midnight_a_reload_and_an_early_scan_ask_nothing() {
    let code = address_of(FOUR);
    let mut phone = Phone::new();
    phone.get(&code);
    phone.now += WEEK + 14 * HOUR;
    assert_eq!(phone.scan(&code), code);
    phone.enter_result(&code, 1, [3, 1]);
    phone.now += 3 * HOUR;
    assert_eq!(phone.scan(&code), code);
    phone.sees("#/", "Played 22 January 2027, 23:00");

    phone.now += WEEK;
    phone.utc_offset = "-300";
    phone.sees("#/", "Played 22 January 2027, 23:00");
    for page in ["?lang=en", "/", "/matches/2?lang=en"] {
        assert_eq!(base_of(&phone.get(&format!("{code}{page}"))), code);
    }
    assert_eq!(phone.stored.len(), 1);
}

#[test]
fn a_finished_evening_is_played_again_once_however_many_tabs_ask() {
    let code = address_of("players: [Anna, Bo]");
    let mut phone = Phone::new();
    assert!(!text_of(&phone.get(&code)).contains("play-again"));
    phone.enter_result(&code, 1, [3, 1]);
    let question = phone.get(&code);
    assert_says(&question, QUESTION);
    let finished = phone.get(&format!("{code}?lang=en"));

    let new = phone.follow(&finished, "play-again");
    assert_ne!(new, code);
    phone.enter(&new, "/matches/1/start", "starter=A&revision=0");
    assert_eq!(phone.follow(&finished, "play-again"), new);
    assert_eq!(phone.follow(&question, "new-evening"), new);
    assert_eq!(phone.scan(&code), new);
    assert_eq!(phone.hits(&code, 1), json!([3, 1]));
    assert_eq!(phone.stored.len(), 2);

    let old_form = format!(
        "revision=1&evening={}",
        attribute(&finished, "<body", "data-evening")
    );
    let refused = phone.send(Method::POST, &format!("{new}/matches/1/undo"), &old_form);
    assert_eq!(refused.status(), StatusCode::CONFLICT);
}

#[test]
fn a_corrected_kit_continues_the_evening_and_old_paper_does_not_undo_the_correction() {
    let code = address_of(FOUR);
    let corrected =
        address_of("{title: Slaget, players: [Anna, Bo Ek, Cía, Dan], page_size: letter}");
    let mut phone = Phone::new();
    phone.enter_result(&code, 1, [3, 1]);
    phone.enter_result(&code, 2, [2, 1]);
    for scanned in [&corrected, &code] {
        let evening = phone.scan(scanned);
        let results = phone.results(&evening);
        assert_eq!(results["players"][2]["name"], "Cía");
        assert_eq!(results["matches"][1]["hits"], json!([2, 1]));
        phone.sees(scanned, "<bdi>Slaget</bdi>");
    }
    assert_eq!(phone.stored.len(), 1);
}

#[test]
fn a_correction_that_is_taken_back_is_one_press_away() {
    let (right, wrong) = (address_of(FOUR), address_of(&FOUR.replace("Anna", "Ana")));
    let mut phone = Phone::new();
    phone.enter_result(&right, 1, [3, 1]);
    assert!(!text_of(&phone.get(&wrong)).contains("other-print"));
    let page = phone.get(&right);
    let evening = phone.follow(&page, "id=\"adopt\"");
    assert_eq!(phone.hits(&evening, 1), json!([3, 1]));
    assert!(!text_of(&phone.get(&right)).contains("other-print"));
    let evening = phone.scan(&wrong);
    assert_eq!(phone.results(&evening)["players"][0]["name"], "Anna");
}

#[test]
fn a_name_that_is_corrected_before_play_leaves_no_twin() {
    let mut phone = Phone::new();
    phone.get(&address_of(FOUR));
    phone.sees(&address_of(&FOUR.replace("Anna", "Ana")), "Ana");
    assert_eq!(phone.stored.len(), 1);
}

#[test]
fn a_newcomer_in_an_absent_guests_place_plays_in_the_same_evening() {
    let without = address_of(&FOUR.replace("Cia", "{name: Cia, absent: true}"));
    let mut phone = Phone::new();
    phone.enter_result(&without, 1, [3, 1]);
    for code in [address_of(&FOUR.replace("Cia", "Eva")), without] {
        let evening = phone.scan(&code);
        let results = phone.results(&evening);
        assert_eq!(results["players"][2]["name"], "Eva");
        assert_eq!(results["players"][2]["withdrawal"], Value::Null);
        assert_eq!(results["matches"][0]["hits"], json!([3, 1]));
    }
}

#[test]
fn a_kit_that_may_be_another_partys_is_asked_about() {
    let cases = [
        (FOUR, &*FOUR.replace("Dan", "Eva")),
        ("{players: 4, title: Ett}", "{players: 4, title: Två}"),
        ("players: 4", FOUR),
        (
            "{players: [Al, Bo, Cy], date: 2027-01-15}",
            "{players: [Al, Bo, Cy], date: 2027-01-22}",
        ),
    ];
    for (first, second) in cases {
        let (first, second) = (address_of(first), address_of(second));
        let mut phone = Phone::new();
        phone.enter_result(&first, 1, [3, 1]);
        let question = phone.get(&second);
        assert_says(&question, QUESTION);
        for (choice, hits) in [
            ("button adopt", json!([3, 1])),
            ("new-evening", Value::Null),
        ] {
            let mut phone = phone.clone();
            let evening = phone.follow(&question, choice);
            assert_eq!(phone.hits(&evening, 1), hits);
            assert_eq!(phone.scan(&second), evening);
        }
    }
}

#[test]
fn other_people_or_another_days_title_get_an_evening_of_their_own() {
    let code = address_of(FOUR);
    let mut phone = Phone::new();
    phone.enter_result(&code, 1, [3, 1]);
    let others = address_of("players: [Eva, Fia, Gun, Dan]");
    assert_eq!(phone.scan(&others), others);
    phone.now += WEEK;
    let next_party = address_of(&FOUR.replace("Fredag", "Lördag"));
    assert_eq!(phone.scan(&next_party), next_party);

    // To look at the old evening does not give it the reprint's names.
    let question = phone.get(&address_of(&FOUR.replace("Anna", "Ana")));
    let old = phone.follow(&question, "button see");
    assert_eq!(phone.results(&old)["players"][0]["name"], "Anna");
}

#[test]
fn an_address_that_joins_another_kit_to_an_evening_changes_nothing() {
    let mut phone = Phone::new();
    phone.enter_result(&address_of(FOUR), 1, [3, 1]);
    let before = phone.stored.clone();
    let id = link_of(FOUR, Opening::Overview, "en").kit_id().to_string();
    for id in [&*id, "nonsense"] {
        let address = format!("{}.{id}?lang=en", address_of(GROUPS));
        phone.sees(&address, "The link cannot be opened");
    }
    assert_eq!(phone.stored, before);
}
