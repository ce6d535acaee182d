//! An evening of 14 with a leaver, which the scorer must end as the paper does.
//!
//! A model worked out the seeds and the places from the printed pages alone.

use serde_json::Value;

use crate::support::{Folder, Server, assert_has};

const CONFIG: &str = "{players: 14, groups: 4, finals: 8, bronze: true, language: en}";
/// A leaves before meeting D, with results kept.
const GROUP_RESULTS: [(&str, [u64; 2]); 17] = [
    ("AB", [3, 0]),
    ("CD", [1, 1]),
    ("AC", [2, 0]),
    ("BD", [2, 1]),
    ("BC", [0, 1]),
    ("EF", [2, 1]),
    ("GH", [2, 0]),
    ("EG", [3, 1]),
    ("FH", [2, 1]),
    ("EH", [1, 0]),
    ("FG", [2, 0]),
    ("IJ", [2, 1]),
    ("IK", [1, 0]),
    ("JK", [2, 1]),
    ("LM", [1, 1]),
    ("LN", [2, 0]),
    ("MN", [1, 0]),
];
/// D gets a draw for the missing match, and is ahead of B by hits per match. With A passed over, C
/// is first and D second. The order is then E I L C M F J D, where I would meet J. Seeds 6 and 8
/// are equally near J, who swaps with the better.
const SEEDS: &str = "EILCMJFD";
const FINALS: [(&str, [u64; 2]); 8] = [
    ("ED", [2, 0]),
    ("CM", [0, 1]),
    ("IF", [1, 2]),
    ("LJ", [2, 1]),
    ("EM", [2, 1]),
    ("FL", [0, 1]),
    ("MF", [1, 2]),
    ("EL", [1, 2]),
];
/// The places of A to N. A is passed over only for the seeds, so B is still fourth in their group.
const PLACES: [u64; 14] = [9, 13, 5, 5, 2, 3, 10, 14, 5, 5, 11, 1, 4, 12];

/// Enters a result in the match of `stage` that these two players have.
#[track_caller]
fn enter(server: &Server, stage: &str, (pair, hits): (&str, [u64; 2])) {
    let results = server.results();
    let (first, second) = pair.split_at(1);
    for each in results[stage].as_array().unwrap() {
        let [hits_1, hits_2] = match [0, 1].map(|side| each["players"][side].as_str()) {
            players if players == [Some(first), Some(second)] => hits,
            players if players == [Some(second), Some(first)] => [hits[1], hits[0]],
            _ => continue,
        };
        let number = each["number"].as_u64().unwrap() as usize;
        return server.enter(
            number,
            "result",
            &format!("hits_1={hits_1}&hits_2={hits_2}"),
        );
    }
    panic!("{pair} do not meet in {}", results[stage]);
}

fn row_of(rows: &Value, letter: char) -> &Value {
    let mut rows = rows.as_array().unwrap().iter();
    rows.find(|row| row["letter"] == letter.to_string())
        .unwrap()
}

#[test]
fn the_paper_says_each_rule_that_the_evening_needs() {
    assert_has(
        &Folder::with_config(CONFIG).kit("en").text(),
        &[
            "gets a draw’s points for each one missing, except those that they gave up by leaving",
            "Most points, then hits per match",
            "For the seeds only, cross out anyone who has left",
            "Divide the points by the most matches that anyone in the group has",
            "Of two equally near, take the better",
            "Others who lose in the same stage share a place",
        ],
    );
}

#[test]
fn the_scorer_has_the_papers_seeds_and_places() {
    let folder = Folder::with_config(CONFIG);
    let server = Server::start(&folder);
    for result in GROUP_RESULTS {
        enter(&server, "matches", result);
    }
    let leaving = server.post("/players/A/withdraw", "revision=0&results=kept");
    assert_eq!(leaving.status, 303);
    let form = format!("revision={}", server.results()["revision"]);
    assert_eq!(server.post("/finals/start", &form).status, 303);
    let results = server.results();
    for (index, letter) in SEEDS.chars().enumerate() {
        let seed = &row_of(&results["players"], letter)["seed"];
        assert_eq!(*seed, index + 1, "{letter}");
    }

    for result in FINALS {
        enter(&server, "finals", result);
    }
    let results = server.results();
    for (letter, place) in ('A'..).zip(PLACES) {
        let row = row_of(&results["standings"], letter);
        assert_eq!(row["place"], place, "{letter}");
    }
}
