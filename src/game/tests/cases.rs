//! The places and seeds in `tests/cases`, which another program computed.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Party, format, id};
use crate::game::scores::Event;
use crate::game::standings::standings;
use crate::game::{Match, Options, Tournament, bracket};

#[derive(Deserialize)]
struct PlacesCase {
    why: String,
    groups: Vec<String>,
    results: Vec<String>,
    struck: Vec<char>,
    given_up: BTreeMap<char, usize>,
    places: BTreeMap<String, Place>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Place {
    place: usize,
    points: i64,
}

/// Everybody in a group is planned to meet everybody. A case leaves out the matches that were never
/// planned, and the evening's end makes those nobody's as well.
fn round_robins(groups: &[String]) -> Tournament {
    let mut matches = Vec::new();
    for (group, members) in groups.iter().enumerate() {
        for (index, first) in members.char_indices() {
            for second in members.chars().skip(index + 1) {
                let number = matches.len() + 1;
                matches.push(Match {
                    group: Some(group + 1),
                    ..Match::between([id(first), id(second)], number, number, 1)
                });
            }
        }
    }
    let options = Options {
        format: format(groups.len(), None, None),
        ..Options::STANDARD
    };
    let names = vec![None; groups.concat().len()];
    Tournament::with_plan(names, options, matches, Vec::new())
}

#[test]
fn the_places_are_those_of_the_worked_cases() {
    let cases = include_str!("../../../tests/cases/places.json");
    let cases: Vec<PlacesCase> = serde_json::from_str(cases).unwrap();
    assert_eq!(cases.len(), 7);
    for case in cases {
        let mut party = Party::of(round_robins(&case.groups));
        party.play(&case.results.join(", "));
        for &letter in &case.struck {
            party.strike(letter);
        }
        // Whoever had the most left to play went first.
        let mut leavers = Vec::from_iter(case.given_up);
        leavers.sort_by_key(|&(_, given_up)| std::cmp::Reverse(given_up));
        for (letter, given_up) in leavers {
            let open = party.scores.open_matches();
            let left = open
                .filter(|each| each.players.contains(&id(letter)))
                .count();
            assert_eq!(left, given_up, "{}", case.why);
            party.leave(letter);
        }
        party.apply(Event::Finish);
        let mut places = BTreeMap::new();
        for row in standings(&party.scores) {
            let (place, points) = (row.place, row.points);
            places.insert(row.player.to_string(), Place { place, points });
        }
        assert_eq!(places, case.places, "{}", case.why);
    }
}

#[derive(Deserialize)]
struct SeedsCase {
    why: String,
    order: Vec<String>,
    seeds: Vec<String>,
}

#[test]
fn group_mates_are_kept_apart_as_in_the_worked_cases() {
    let cases = include_str!("../../../tests/cases/seeds.json");
    let cases: Vec<SeedsCase> = serde_json::from_str(cases).unwrap();
    assert_eq!(cases.len(), 5);
    for mut case in cases {
        bracket::keep_apart(&mut case.order, |name| name.as_bytes()[0].into());
        assert_eq!(case.order, case.seeds, "{}", case.why);
    }
}
