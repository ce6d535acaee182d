//! An evening of 24 in a real browser, which must end as it did when worked out on the paper.

use serde_json::{Value, json};

use super::browser::enter_result;
use super::phone::{Kind, Phone};
use crate::support::{Folder, Server, assert_has, in_project};

const GROUP_MATCHES: usize = 36;
const FINALS: usize = 7;

/// The seeds and the winner in it were worked out by a model, from the printed pages alone.
fn evening_on_paper() -> Value {
    let sample = std::fs::read(in_project("tests/cases/evening-of-24.json")).unwrap();
    serde_json::from_slice(&sample).unwrap()
}

fn enter_match(phone: &Phone, paper: &Value, number: usize) {
    phone.tap(&format!("main a[href*='/matches/{number}?']"));
    phone.sees(&format!("Match {number} "));
    let hits = &paper["results"][number.to_string()];
    enter_result(phone, [&hits[0].to_string(), &hits[1].to_string()]);
    phone.sees("Undo: ");
}

#[test]
fn six_groups_and_eight_finalists_end_with_the_papers_winner_and_diplomas() {
    let paper = evening_on_paper();
    let config = json!({"players": paper["players"], "groups": 6, "finals": 8, "language": "en"});
    let folder = Folder::with_config(config.to_string());
    let server = Server::start(&folder);
    let phone = Phone::new(&server, Kind::Plain);
    let first_page = server
        .address
        .replace(&server.origin(), "http://sankaskepp.local:8642");

    for number in 1..=GROUP_MATCHES {
        let group = &server.matchup(number)["group"];
        phone.open(&format!("{first_page}/groups/{group}"));
        enter_match(&phone, &paper, number);
    }
    phone.inspect("group-match");
    phone.tap(".home");
    phone.tap("#to-finals");
    phone.tap("#finals-start button");
    phone.sees("(8)");
    phone.inspect("bracket-seeded");

    let results = server.results();
    let players = results["players"].as_array().unwrap();
    for (index, letter) in paper["seeds"].as_array().unwrap().iter().enumerate() {
        let player = players.iter().find(|each| each["letter"] == *letter);
        assert_eq!(player.unwrap()["seed"], index + 1);
    }

    for number in GROUP_MATCHES + 1..=GROUP_MATCHES + FINALS {
        enter_match(&phone, &paper, number);
        phone.tap("nav a[href*=finals]");
    }
    let winner = players
        .iter()
        .find(|each| each["letter"] == paper["winner"]);
    let winner = winner.unwrap()["name"].as_str().unwrap();
    phone.sees(&format!("Winner of the tournament {winner}"));
    phone.inspect("bracket-finished");

    folder.write("results.pdf", server.get("/results.pdf").bytes);
    assert_has(&folder.pdf("results.pdf").text(), &["Diploma", winner]);
}
