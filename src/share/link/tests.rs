//! Links round-trip, stored links keep their meaning, and no input gives an invalid evening.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use super::*;
use crate::Config;
use crate::base::limits;
use crate::base::seeded::seeded;
use crate::config::clean_name;
use crate::game::StoredPlan;
use crate::kit::plan::{Plan, Purpose};

mod schedules;

const SAMPLES: &str = include_str!("../../../tests/formats/2/links.json");
const RICH: &str = "{title: Kräftskiva, date: 2027-08-14, players: [Åsa, Bo, Cia, Dan, Eva, 李], \
                    groups: 2, finals: 2, grid: 8x7, ships: [3, 2], shots: 20}";

fn plan_of(config: &str) -> Option<Plan> {
    let config = Config::parse(config).ok()?;
    config
        .check_for(Purpose::Scoring, &[Language::english()])
        .ok()
}

fn link_of(config: &str, opening: Opening) -> Link {
    plan_of(config).unwrap().link(opening, &Language::swedish())
}

fn fault_of(fragment: &str) -> Option<LinkFault> {
    Link::parse(fragment).err()
}

/// Parses a body under a correct checksum, which anybody can compute.
fn resealed(body: &[u8]) -> Result<Link, LinkFault> {
    Link::parse(&seal(1, body))
}

#[track_caller]
fn assert_survives(link: &Link) {
    let read = Link::parse(&link.to_string()).unwrap();
    assert_eq!(format!("{read:?}"), format!("{link:?}"));
}

fn configs() -> impl Strategy<Value = String> {
    let text = || {
        prop_oneof!["[a-zå ]{0,12}", "\\PC{0,40}"].prop_map(|text| Value::from(text).to_string())
    };
    let names = prop::collection::vec(text(), 2..30).prop_map(|names| names.join(", "));
    let format = (
        select(&["", "matches_each: 2", "matches_each: 5"][..]),
        prop_oneof![Just(1), 1..9],
        select(&["", "finals: 2", "finals: 16", "finals: 4\nbronze: true"][..]),
        1..20,
    )
        .prop_map(|(each, groups, finals, tables)| {
            format!("{each}\ngroups: {groups}\n{finals}\ntables: {tables}")
        });
    let choices = [
        select(
            &[
                "",
                "grid: 26\ntargets: 675\nshots: 676",
                "grid: 10x9\nships: classic",
            ][..],
        ),
        select(&["", "points: {win: 1000, draw: -1, loss: -1000}"][..]),
        select(&["", "date: 2028-02-29", "date: i morgon"][..]),
        select(&["", "starters: planned"][..]),
        select(&["", "board: glasses"][..]),
        select(&["", "page_size: letter"][..]),
    ];
    (text(), names, format, choices).prop_map(|(title, names, format, choices)| {
        format!(
            "title: {title}\nplayers: [{names}]\n{format}\n{}",
            choices.join("\n")
        )
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_code_of_a_kit_gives_back_its_evening(config in configs(), max_length in 300..900_usize) {
        let Some(plan) = plan_of(&config) else {
            return Err(TestCaseError::reject("not a valid config"));
        };
        let first = plan.link(Opening::Overview, &Language::english());
        assert_survives(&first);
        let format = plan.tournament().format;
        let group = format.has_groups().then_some(Opening::Group(format.groups));
        let finals = format.finals.map(|_| Opening::Finals);
        let table = Some(Opening::Table(plan.tournament().tables));
        for opening in [Some(Opening::Overview), group, table, finals].into_iter().flatten() {
            let link = plan.link(opening, &Language::swedish()).within(max_length);
            assert!(link.to_string().len() <= max_length);
            assert_survives(&link);
            assert_eq!(link.kit_id(), first.kit_id());
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_forged_link_is_refused_or_is_a_valid_evening(
        changes in prop::collection::vec((any::<Index>(), prop_oneof![0..12_u8, any::<u8>()]), 1..4),
    ) {
        static BODY: std::sync::LazyLock<Vec<u8>> =
            std::sync::LazyLock::new(|| body::write(&link_of(RICH, Opening::Group(2))));
        let mut body = BODY.clone();
        for (place, byte) in changes {
            *place.get_mut(&mut body) = byte;
        }
        match resealed(&body) {
            Err(fault) => assert_eq!(fault, LinkFault::Damaged),
            Ok(link) => {
                let tournament = &link.evening.tournament;
                assert!(StoredPlan::of(tournament).restore(tournament.board).is_some());
                let names = tournament.players().iter().flat_map(|player| &player.name);
                for text in names.chain(&link.evening.title) {
                    assert_eq!(*text, clean_name(text));
                }
                assert_survives(&link);
            }
        }
    }
}

#[test]
fn any_wrong_missing_or_extra_character_is_damage() {
    let whole = link_of(RICH, Opening::Finals).to_string();
    for place in 0..whole.len() {
        let (before, after) = whole.split_at(place);
        let mut damaged = vec![
            format!("{before}{}", &after[1..]),
            format!("{before}A{after}"),
        ];
        for wrong in ('A'..='Z').chain('0'..='9').chain(['å', '%']) {
            damaged.push(format!("{before}{wrong}{}", &after[1..]));
        }
        damaged.push(whole[..=place].to_owned());
        for fragment in damaged.iter().filter(|&fragment| *fragment != whole) {
            assert_eq!(fault_of(fragment), Some(LinkFault::Damaged), "{fragment}");
        }
    }
    assert_eq!(fault_of(&format!(" #{}\n", whole.to_lowercase())), None);
}

#[test]
fn each_fault_is_told_from_the_others() {
    assert_eq!(fault_of("#"), Some(LinkFault::Missing));
    assert_eq!(fault_of(&seal(3, b"any")), Some(LinkFault::Newer));
    assert_eq!(fault_of(&seal(0, b"any")), Some(LinkFault::Damaged));
    let long = "A".repeat(limits::LINK_BYTES + 1);
    assert_eq!(fault_of(&long), Some(LinkFault::Oversized));
}

#[test]
fn texts_are_cleaned_and_limited_as_a_configs_are() {
    let mut link = link_of(RICH, Opening::Overview);
    link.evening.title = Some(" A\u{30a}sa\u{202e}\n\x1b<b> ".to_owned());
    let read = Link::parse(&link.to_string()).unwrap();
    assert_eq!(read.evening.title.as_deref(), Some("Åsa <b>"));
    link.evening.title = Some("a".repeat(limits::NAME_CHARS + 1));
    assert_eq!(fault_of(&link.to_string()), Some(LinkFault::Damaged));
}

#[test]
fn the_largest_config_has_a_whole_link() {
    let text = "𠀀".repeat(limits::NAME_CHARS);
    let names = vec![&text; *limits::PLAYERS.end()];
    let config = format!("{{title: {text}, date: {text}, players: {names:?}, matches_each: 1}}");
    assert_survives(&link_of(&config, Opening::Overview));
}

#[test]
fn the_kit_id_depends_on_the_players_and_the_game_but_not_on_the_paper() {
    let kit_id = |config: &str| link_of(config, Opening::Overview).within(0).kit_id();
    let usual = kit_id("players: [Anna, Bo]");
    assert_eq!(usual, kit_id("{players: [Anna, Bo], page_size: letter}"));
    assert_ne!(usual, kit_id("players: [Anna, Cia]"));
    for change in ["title: Jul", "date: 2027-01-01", "shots: 9", "finals: 2"] {
        assert_ne!(usual, kit_id(&format!("{{players: [Anna, Bo], {change}}}")));
    }
}

#[test]
fn only_a_bronze_match_needs_version_2() {
    let [plain, bronze] = [false, true].map(|bronze| {
        let config = format!("{{players: 6, finals: 4, bronze: {bronze}}}");
        link_of(&config, Opening::Finals)
    });
    assert_eq!(plain.to_string(), seal(1, &body::write(&plain)));
    assert_eq!(bronze.to_string(), seal(2, &body::write(&bronze)));
    assert_ne!(plain.kit_id(), bronze.kit_id());
    assert_survives(&bronze);
}

#[test]
fn the_samples_of_each_version_open_and_are_written_as_they_were() {
    let of_version_2 = include_str!("../../../tests/formats/3/links.json");
    let samples =
        [SAMPLES, of_version_2].map(|json| serde_json::from_str::<Vec<Value>>(json).unwrap());
    let samples = samples.concat();
    assert_eq!(samples.len(), 7);
    for sample in samples {
        let link = Link::parse(sample["fragment"].as_str().unwrap()).unwrap();
        assert_eq!(sample["fragment"], link.to_string());
        let plan: StoredPlan = serde_json::from_value(sample["plan"].clone()).unwrap();
        assert_eq!(StoredPlan::of(&link.evening.tournament), plan);
        assert_eq!(sample["evening"], link.kit_id().to_string());
        assert_eq!(sample["title"].as_str(), link.evening.title.as_deref());
        assert_eq!(sample["language"], link.language.to_string());
        assert_eq!(sample["opens"], link.opening.path());
        assert_eq!(sample["letter_paper"], link.page_size == PageSize::Letter);
        let absent = link
            .evening
            .absent
            .iter()
            .map(|guest| Value::from(guest.index()));
        assert_eq!(
            Vec::from_iter(absent),
            sample["absent"].as_array().cloned().unwrap_or_default()
        );
        let date = link.evening.date.map(|date| match date {
            Date::Day { year, month, day } => format!("{year}-{month:02}-{day:02}"),
            Date::Text(text) => text,
        });
        assert_eq!(sample["date"].as_str(), date.as_deref());
    }
}

#[test]
fn an_absent_guest_is_in_the_link_and_not_in_the_kits_id() {
    let all = link_of(RICH, Opening::Overview);
    let marked = RICH.replace("Cia", "{name: Cia, absent: true}");
    let without = link_of(&marked, Opening::Overview);
    assert_survives(&without);
    assert_eq!(without.evening.absent.len(), 1);
    assert_eq!(without.kit_id(), all.kit_id());
}
