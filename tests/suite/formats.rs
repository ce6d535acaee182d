//! What users stored with a release opens whole in every later one.
//! Never edit `tests/formats`; add to it.

mod third;

use std::process::Stdio;
use std::thread;
use std::time::Instant;

use serde_json::Value;

use crate::support::{Folder, Server, assert_has, assert_lacks, in_project};

pub const SERVE: [&str; 4] = ["serve", "evening.yaml", "--port", "0"];
const SCORES: &str = "evening.sqlite";
const KEPT_COPY: &str = "evening.format-1.sqlite";
pub const CURRENT_FORMAT: u8 = 3;
/// The samples that the tests of a kill migrate, each with its format.
pub const OLD_SAMPLES: [(&str, u8); 2] = [("tests/formats/1", 1), ("tests/formats/2-leavers", 2)];

fn serve(folder: &Folder) -> Server {
    Server::spawn(folder.command(&SERVE))
}

pub fn results(folder: &Folder) -> Value {
    folder.run("results evening.yaml --json").succeeds().json()
}

fn scores_of_format_1() -> Vec<u8> {
    std::fs::read(in_project("tests/formats/1").join(SCORES)).unwrap()
}

/// The last byte of `user_version` in SQLite's header.
pub fn format_of_scores(folder: &Folder) -> u8 {
    folder.bytes(SCORES)[63]
}

fn databases_in(folder: &Folder) -> Vec<String> {
    let mut names = folder.files_in(".");
    names.retain(|name| name.contains(".sqlite"));
    names
}

/// Every value in the sample's `results.json`, which the release that stored the scores wrote.
#[track_caller]
pub fn assert_results_are_whole(folder: &Folder, now: &Value) {
    let then: Value = serde_json::from_slice(&folder.bytes("results.json")).unwrap();
    assert!(then["standings"].is_array(), "the sample has no standings");
    for (name, value) in then.as_object().unwrap() {
        // An upgrade adds entries, and today's rule for places may reach the same ones another way.
        if name == "revision" || name == "ranked_per_match" {
            continue;
        }
        let Some(items) = value.as_array().filter(|_| name != "now") else {
            assert_eq!(&now[name], value, "{name}");
            continue;
        };
        assert_eq!(now[name].as_array().unwrap().len(), items.len(), "{name}");
        for (index, item) in items.iter().enumerate() {
            for (field, value) in item.as_object().unwrap() {
                assert_eq!(&now[name][index][field], value, "{name} {index} {field}");
            }
        }
    }
}

#[test]
fn the_config_locale_template_and_key_of_format_1_still_build() {
    let folder = Folder::copy_of("tests/formats/1");
    let check = folder.run("lang check nl --config evening.yaml").succeeds();
    assert_lacks(&check.stderr, &["unknown message"]);
    folder.run("build evening.yaml").succeeds();
    let kit = folder.pdf("out/kit-nl.pdf");
    assert_has(
        &kit.text(),
        &["Zeeslag", "Huisregels", "Åsa Ek", "Meine Treffer"],
    );
    assert_eq!(
        kit.qr_code(4).unwrap(),
        "http://sankaskepp.local:8642/0123456789abcdef?lang=nl"
    );
    assert_eq!(
        folder.run("check list.yaml --json").names(),
        ["Åsa Ek", "Kim Al"]
    );
}

#[test]
fn the_scores_of_format_1_still_open_and_take_entries() {
    let folder = Folder::copy_of("tests/formats/1");
    let server = serve(&folder);
    assert!(server.address.ends_with("/0123456789abcdef"));
    assert_results_are_whole(&folder, &server.results());
    server.enter(1, "undo", "");
    let entered = server.results();
    drop(server);

    assert_eq!(serve(&folder).results(), entered);
    assert_eq!(format_of_scores(&folder), CURRENT_FORMAT);
    assert_eq!(databases_in(&folder), [KEPT_COPY, SCORES]);
    assert!(folder.bytes(KEPT_COPY) == scores_of_format_1());
}

/// The sample has every kind of event, and stops in a final's extra shots.
#[test]
fn the_scores_of_format_2_still_open_and_take_entries() {
    let folder = Folder::copy_of("tests/formats/2");
    let server = serve(&folder);
    assert_results_are_whole(&folder, &server.results());

    let stored_before = server.post("/matches/1/reset", "entry=sample-9&revision=6");
    assert_eq!(stored_before.status, 303);
    assert_results_are_whole(&folder, &server.results());

    server.enter(10, "shots", "cell=B1&answer=hit");
    server.enter(10, "shots", "cell=B1&answer=miss");
    assert_eq!(server.matchup(10)["state"], "done");
}

/// In the sample, group mates meet in both semi-finals, two leavers have given walkovers, and a
/// group match was cleared for a moment during the finals. None of that could happen today.
#[test]
fn nobody_moves_in_a_bracket_of_format_2() {
    let folder = Folder::copy_of("tests/formats/2-leavers");
    let stored = folder.bytes(SCORES);
    assert_results_are_whole(&folder, &results(&folder));
    let server = serve(&folder);
    assert_results_are_whole(&folder, &server.results());
    assert!(folder.bytes("evening.format-2.sqlite") == stored);

    assert_eq!(server.post("/players/A/rejoin", "revision=1").status, 303);
    server.enter(9, "result", "hits_1=2&hits_2=1");
    drop(server);
    assert_eq!(results(&folder)["standings"][0]["letter"], "B");
}

#[test]
fn results_reads_format_1_and_leaves_it_as_it_is() {
    let folder = Folder::copy_of("tests/formats/1");
    assert_results_are_whole(&folder, &results(&folder));
    let respelt = folder.text("evening.yaml").replace("- Bo", "- Bosse");
    folder.write("evening.yaml", respelt);
    let kept = folder.run("results evening.yaml --keep").succeeds();
    assert_has(&kept.stdout, &["Bosse"]);
    assert_eq!(databases_in(&folder), [SCORES]);
    assert!(folder.bytes(SCORES) == scores_of_format_1());
}

#[test]
fn a_refused_config_leaves_format_1_as_it_is() {
    let folder = Folder::copy_of("tests/formats/1");
    let config = folder.text("evening.yaml");
    let misfits = [
        (config.replace("- Bo", "- Bosse"), "", "Bosse"),
        (
            config.replace("shots: 12", "shots: 11"),
            " --keep",
            "`shots`",
        ),
        (format!("{config}groups: 2"), " --keep", "`groups`"),
        (format!("{config}finals: 2"), " --keep", "`finals`"),
    ];
    for (changed, flag, change) in misfits {
        folder.write("evening.yaml", changed);
        let command = format!("serve evening.yaml --port 0{flag}");
        folder.run(&command).fails_with(&[change]);
        assert_eq!(databases_in(&folder), [SCORES]);
        assert!(folder.bytes(SCORES) == scores_of_format_1());
    }
}

#[test]
fn the_kept_copy_overwrites_no_other_file() {
    let folder = Folder::copy_of("tests/formats/1").with(KEPT_COPY, "last year's");
    drop(serve(&folder));
    assert_eq!(folder.text(KEPT_COPY), "last year's");
    assert!(folder.bytes("evening.format-1-2.sqlite") == scores_of_format_1());
}

/// Whoever opens the scores next finds them whole, and there is exactly one copy of the old file.
pub fn assert_survived_the_kill(folder: &Folder, (sample, format): (&str, u8)) {
    let stored = std::fs::read(in_project(sample).join(SCORES)).unwrap();
    let copy = format!("evening.format-{format}.sqlite");
    if folder.bytes(SCORES) != stored || folder.path(&copy).exists() {
        assert!(folder.bytes(&copy) == stored);
    }
    assert_results_are_whole(folder, &serve(folder).results());
    assert_eq!(format_of_scores(folder), CURRENT_FORMAT);
    assert_eq!(databases_in(folder), [&*copy, SCORES]);
    assert!(folder.bytes(&copy) == stored);
}

/// Each kill waits for a step of the migration to show on disk, as no fixed delay would meet it
/// on both slow and fast computers.
#[test]
fn a_kill_during_the_migration_loses_nothing() {
    type Step = fn(&Folder) -> bool;
    let steps: [Step; 4] = [
        |folder| {
            folder
                .files_in(".")
                .iter()
                .any(|name| name.ends_with(".tmp"))
        },
        |folder| databases_in(folder).len() > 1,
        |folder| folder.path("evening.sqlite-journal").exists(),
        |folder| format_of_scores(folder) == CURRENT_FORMAT,
    ];
    let kills = OLD_SAMPLES.map(|sample| steps.map(|step| (sample, step)));
    for ((sample, format), has_come) in kills.concat() {
        for delay_in_microseconds in [0, 100, 1000] {
            let folder = Folder::copy_of(sample);
            let mut server = folder
                .command(&SERVE)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            while !has_come(&folder) && format_of_scores(&folder) == format {
                assert!(server.try_wait().unwrap().is_none(), "serve has stopped");
                thread::yield_now();
            }
            let seen = Instant::now();
            while seen.elapsed().as_micros() < delay_in_microseconds {}
            server.kill().unwrap();
            server.wait().unwrap();
            assert_survived_the_kill(&folder, (sample, format));
        }
    }
}
