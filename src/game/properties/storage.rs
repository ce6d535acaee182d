//! A stored plan comes back as it was, and a damaged one is refused or does no harm.

use serde_json::{Value, json};

use super::{Case, for_all_evenings};
use crate::game::scores::{Entry, Event, Scores};
use crate::game::standings::standings;
use crate::game::{Board, Format, StoredPlan, Tournament};

#[test]
fn every_plan_comes_back_as_it_was() {
    for_all_evenings(|_, tournament| {
        let restored = StoredPlan::of(tournament).restore(Board::Paper).unwrap();
        assert_eq!(restored.matches(), tournament.matches());
        assert_eq!(restored.finals(), tournament.finals());
        assert_eq!(restored.tables, tournament.tables);
    });
}

/// The JSON pointers of the value and of everything inside it.
fn pointers(value: &Value, own: String) -> Vec<String> {
    let mut all = Vec::new();
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        all.extend(pointers(item, format!("{own}/{index}")));
    }
    for (key, field) in value.as_object().into_iter().flatten() {
        all.extend(pointers(field, format!("{own}/{key}")));
    }
    all.push(own);
    all
}

/// With a late guest, who is planned from what was stored.
fn play_to_the_end(tournament: Tournament) {
    let mut scores = Scores::new(tournament);
    scores = scores.after(&scores.joining(None)).unwrap();
    let lot = Vec::from_iter(0..scores.tournament.players().len());
    while !scores.is_finished() {
        let event = match scores.open_matches().next() {
            Some(matchup) => Event::Match {
                number: matchup.number,
                entry: Entry::Walkover { side: 0 },
            },
            None => Event::StartFinals { lot: lot.clone() },
        };
        scores = scores.into_after(&event).unwrap();
    }
    assert_eq!(standings(&scores)[1].place, 2);
}

#[test]
fn a_plan_with_any_one_value_changed_is_refused_or_can_be_played() {
    let format = Format {
        matches_each: Some(2),
        groups: 2,
        finals: Some(4),
        bronze: false,
    };
    let evening = Case {
        players: 7,
        format,
        tables: 2,
    };
    let whole = serde_json::to_value(StoredPlan::of(&evening.planned())).unwrap();
    let scribbles = json!([null, [], 0, 1, 2, 3, 6, 7, 8, 9, 200, i64::MAX, u64::MAX]);
    let (mut refused, mut played) = (0, 0);
    for pointer in pointers(&whole, String::new()) {
        for scribble in scribbles.as_array().unwrap() {
            let mut damaged = whole.clone();
            *damaged.pointer_mut(&pointer).unwrap() = scribble.clone();
            let Ok(plan) = serde_json::from_value::<StoredPlan>(damaged) else {
                continue;
            };
            println!("{pointer} is {scribble}");
            match plan.restore(Board::Paper) {
                Some(tournament) => {
                    play_to_the_end(tournament);
                    played += 1;
                }
                None => refused += 1,
            }
        }
    }
    assert!(refused > 0 && played > 0);
}
