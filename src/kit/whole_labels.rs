//! Tests that no built-in label is cut short, in any language or valid config. Set `PROPTEST_CASES`
//! or `PROPTEST_RNG_SEED` to try more or other configs.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::parts::{Part, WHOLE_KIT};
use crate::base::language::Language;
use crate::base::memory::MemoryWorld;
use crate::base::seeded::seeded;
use crate::config::Config;
use crate::game::scores::{Entry, Event, Scores};
use crate::kit::ScorerLink;
use crate::kit::plan::Plan;
use crate::typeset::layout::{Frame, Item, Printout};

const CASES: u32 = 24;

/// The grid, what is hidden in it and the shots. Narrow grids leave labels the least room.
fn games() -> impl Strategy<Value = String> {
    let side = || prop_oneof![2..=4_usize, 2..=10_usize, 2..=26_usize];
    (side(), side()).prop_flat_map(|(columns, rows)| {
        let cells = columns * rows;
        let hidden = prop_oneof![
            2 => (1..cells.min(6)).prop_map(|count| format!("targets: {count}")),
            1 => (1..cells).prop_map(|count| format!("targets: {count}")),
            1 => Just("ships: classic".to_owned()),
            2 => prop::collection::vec(1..=4, 1..=6).prop_map(|ships| format!("ships: {ships:?}")),
        ];
        let shots = prop_oneof![
            (1..=cells.min(12)).prop_map(|count| count.to_string()),
            (1..=cells).prop_map(|count| count.to_string()),
            Just("unlimited".to_owned()),
        ];
        (hidden, shots).prop_map(move |(hidden, shots)| {
            format!("grid: {columns}x{rows}\n{hidden}\nshots: {shots}")
        })
    })
}

/// The players, with or without names, and who meets whom.
fn evenings() -> impl Strategy<Value = String> {
    let sizes = prop_oneof![8 => 2..=8_usize, 3 => 9..=16_usize, 1 => 17..=100_usize];
    (sizes, any::<bool>()).prop_flat_map(|(count, are_named)| {
        let players = if are_named {
            format!(
                "{:?}",
                Vec::from_iter((0..count).map(|n| format!("Kim {n}")))
            )
        } else {
            count.to_string()
        };
        let key = |key: &'static str, chance, values: Vec<usize>| {
            prop::option::weighted(chance, select(values)).prop_map(move |value| {
                value.map_or(String::new(), |value| format!("{key}: {value}"))
            })
        };
        // A large evening is kept short, to keep the test quick.
        let shortened = if count > 16 { 0.999 } else { 0.3 };
        let keys = [
            key("groups", 0.4, (1..=(count / 3).max(1)).collect()),
            key("matches_each", shortened, vec![1, 2, 3, 4, 12]),
            key("finals", 0.4, vec![2, 4, 8, 16]),
            key("tables", 0.5, (1..=count / 2).collect()),
        ];
        keys.prop_map(move |keys| format!("players: {players}\n{}", keys.join("\n")))
    })
}

fn choices() -> impl Strategy<Value = String> {
    let lines = [
        select(&["page_size: a4", "page_size: letter"][..]),
        select(&["board: paper", "board: paper", "board: glasses"][..]),
        select(&["starters: lot", "starters: planned"][..]),
        select(&["duplex: false", "duplex: true"][..]),
        select(&["", "date: 2027-09-29"][..]),
        select(&["", "points: {win: 1000, draw: -999, loss: -1000}"][..]),
    ];
    lines.prop_map(|lines| lines.join("\n"))
}

/// Some matches are won and some are walkovers, so that the results have words for both.
fn played_to_the_end(plan: &Plan) -> Scores {
    let mut scores = Scores::new(plan.tournament().clone());
    let most = plan.tournament().game.most_hits();
    let lot = Vec::from_iter(0..plan.tournament().players().len());
    while !scores.is_finished() {
        let next = scores.open_matches().next().map(|matchup| matchup.number);
        let event = match next {
            Some(number) if number % 3 == 0 => Event::Match {
                number,
                entry: Entry::Walkover { side: 0 },
            },
            Some(number) => Event::Match {
                number,
                entry: Entry::Result {
                    hits: [most, most - 1],
                },
            },
            None => Event::StartFinals { lot: lot.clone() },
        };
        scores = scores.into_after(&event).unwrap();
    }
    scores
}

fn lay_out(plan: &Plan, parts: &[Part], language: &Language) -> Printout {
    let link = ScorerLink::without_laptop(plan.scorer()).unwrap_or(ScorerLink::Served(
        "http://sankaskepp.local:8642/key".to_owned(),
    ));
    let kit = plan.lay_out_kit(language, parts, Some(&link));
    kit.unwrap().value
}

/// Every part of the kit, and the results before and after the evening.
fn lay_out_all(plan: &Plan, finished: &Scores, language: &Language) -> [Printout; 3] {
    let parts = [&WHOLE_KIT[..], &[Part::Spare, Part::Diplomas, Part::Duel]].concat();
    let scores = Scores::new(plan.tournament().clone());
    let before = plan.renderer.lay_out_results(&scores, language).unwrap();
    let after = plan.renderer.lay_out_results(finished, language).unwrap();
    [lay_out(plan, &parts, language), before.value, after.value]
}

/// No message is marked as cut short, and no other text ends in an ellipsis.
fn assert_whole(printouts: &[Printout], config: &str) {
    let mut found = Vec::new();
    for printout in printouts {
        for page in &printout.pages {
            found.extend(page.frame.cut_short().iter().map(|id| id.to_string()));
            find_ellipses(&page.frame, &mut found);
        }
    }
    found.sort();
    found.dedup();
    let language = &printouts[0].language;
    assert!(found.is_empty(), "{found:?} in {language}, with:\n{config}");
}

fn find_ellipses(frame: &Frame, found: &mut Vec<String>) {
    for (_, item) in frame.items() {
        match item {
            Item::Text(text) if text.run.text.ends_with('…') => found.push(text.run.text.clone()),
            Item::Group(group) => find_ellipses(&group.frame, found),
            Item::Stamp(stamp) => find_ellipses(stamp, found),
            _ => {}
        }
    }
}

/// `None` if the config is not valid.
fn plan_of(text: &str) -> Option<Plan> {
    let world = MemoryWorld::with(&[("t.yaml", text)]);
    let config = Config::read_file(world, Path::new("t.yaml")).unwrap();
    config.check().ok()
}

/// With no locale beside the config, the catalog's languages are the built-in ones.
fn languages(plan: &Plan) -> Vec<Language> {
    Vec::from_iter(plan.renderer.catalog.languages())
}

fn assert_whole_in_every_language(text: &str) {
    let plan = plan_of(text).unwrap();
    let finished = played_to_the_end(&plan);
    for language in languages(&plan) {
        assert_whole(&lay_out_all(&plan, &finished, &language), text);
    }
}

#[test]
fn the_words_beside_the_largest_code_are_whole() {
    for (players, format) in [
        (50, "finals: 16, starters: planned"),
        (100, "groups: 2, finals: 2"),
        (60, "finals: 4"),
        (16, "groups: 4, finals: 16, bronze: true, starters: planned"),
    ] {
        let names = Vec::from_iter((0..players).map(|n| format!("Anna Öberg {n}")));
        let text = format!(
            "{{players: {names:?}, {format}, matches_each: 1, page_size: letter, \
             scorer: {{site: 'https://example.org'}}}}"
        );
        let plan = plan_of(&text).unwrap();
        let with_codes = [Part::Host, Part::Finals, Part::Protocol];
        for language in languages(&plan) {
            assert_whole(&[lay_out(&plan, &with_codes, &language)], &text);
        }
    }
}

#[test]
fn the_tightest_kits_have_whole_labels() {
    for text in [
        "{grid: 3, players: 6, page_size: letter, board: glasses, targets: 3, shots: 5}",
        "{grid: 2, targets: 1, shots: 2, page_size: letter}",
        "{players: 30, matches_each: 2, tables: 15, grid: 18, page_size: letter}",
        "{players: [A, B, {name: C, absent: true}, D, E, F], tables: 2}",
    ] {
        assert_whole_in_every_language(text);
    }
}

#[test]
fn large_print_has_whole_labels_to_the_end_of_the_evening() {
    for format in [
        "players: [Anna, Bo, Cia, Dan, Eva, Gun, Ida], groups: 2, finals: 4, bronze: true, tables: 1",
        "players: 3, points: {win: 1000, draw: -999, loss: -1000}, board: glasses",
        "players: [Anna, {name: Bo, absent: true}, Cia]",
        "players: [A, {name: B, absent: true}, C, D, E, F, G, H], matches_each: 2, tables: 2",
    ] {
        let text = format!("{{large_print: true, page_size: letter, date: 2027-09-29, {format}}}");
        assert_whole_in_every_language(&text);
    }
}

proptest! {
    #![proptest_config(seeded(CASES))]

    #[test]
    fn no_built_in_label_is_cut_short(
        game in games(),
        evening in evenings(),
        choices in choices(),
        language in any::<Index>(),
    ) {
        let text = [game, evening, choices].join("\n");
        let Some(plan) = plan_of(&text) else {
            return Err(TestCaseError::reject("not a valid config"));
        };
        let (languages, finished) = (languages(&plan), played_to_the_end(&plan));
        assert_whole(&lay_out_all(&plan, &finished, language.get(&languages)), &text);
    }
}
