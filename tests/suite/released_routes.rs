//! A program written from the first release's manual. It sends no id, cookie or `ask`.

use serde_json::{Value, json};

use crate::support::{Folder, Server};

/// The path, the form and the status, in order. Much of it is what a person would be asked about.
const POSTS: [(&str, &str, u16); 27] = [
    ("/matches/1/start", "revision=0&starter=A&pair=A-B", 303),
    ("/matches/1/shots", "revision=1&cell=C3&answer=hit", 303),
    ("/matches/1/shots", "revision=1&cell=C3&answer=hit", 409),
    ("/matches/1/shots", "revision=2&cell=C3&answer=hit", 303),
    ("/matches/1/shots", "revision=3&cell=C3&answer=hit", 422),
    ("/matches/1/amend", "revision=3&shot=2", 303),
    ("/matches/1/amend", "revision=4&shot=2", 303),
    ("/matches/1/undo", "revision=5", 303),
    ("/matches/1/undo", "revision=6", 303),
    ("/matches/1/reset", "revision=7", 303),
    (
        "/matches/1/result",
        "revision=8&hits_1=2&hits_2=1&pair=A-C",
        409,
    ),
    ("/matches/1/result", "hits_1=2&hits_2=1", 422),
    ("/matches/1/result", "revision=8&hits_1=4&hits_2=1", 422),
    ("/matches/1/result", "revision=8&hits_1=2&hits_2=1", 303),
    ("/matches/2/undo", "revision=0", 422),
    ("/matches/2/start", "revision=0&starter=lot", 303),
    ("/matches/2/walkover", "revision=1&winner=B", 422),
    ("/matches/2/walkover", "revision=1&winner=C", 303),
    ("/matches/4/undo", "revision=0", 404),
    ("/matches/3/fly", "revision=0", 404),
    ("/players/A/name", "revision=0&name=Ada", 422),
    ("/players/C/name", "revision=0&name=Cia", 303),
    ("/players/C/name", "revision=0&name=Cia", 409),
    ("/players/B/withdraw", "revision=0&results=struck", 303),
    ("/players/B/rejoin", "revision=1", 303),
    ("/players/B/withdraw", "revision=2&results=kept", 303),
    ("/matches/3/result", "revision=0&hits_1=1&hits_2=1", 422),
];

fn assert_has_fields(object: &Value, wanted: Value) {
    for (name, value) in wanted.as_object().unwrap() {
        assert_eq!(&object[name], value, "{name} in {object}");
    }
}

#[test]
fn a_program_for_the_first_release_gets_the_answers_that_its_manual_gives() {
    let folder = Folder::with_config("players: [Anna, Bo, '']");
    let server = Server::start(&folder);
    let mut events = server.listen();
    let version = events.next_event();
    for (path, form, status) in POSTS {
        assert_eq!(server.post(path, form).status, status, "{path} {form}");
    }
    assert_ne!(events.next_event(), version);
    let pages = [
        "",
        "?page=1",
        "/matches/1",
        "/players",
        "/players/A?lang=en",
    ];
    for path in pages.into_iter().chain(["/results.csv", "/results.pdf"]) {
        assert_eq!(server.get(path).status, 200, "{path}");
    }

    let results = server.results();
    assert_eq!(results["finished"], true);
    assert_has_fields(
        &results["players"][1],
        json!({"letter": "B", "name": "Bo", "withdrawn": true, "revision": 3}),
    );
    assert_has_fields(
        &results["matches"][0],
        json!({"number": 1, "players": ["A", "B"], "state": "done", "hits": [2, 1], "winner": "A", "revision": 9}),
    );
    assert_has_fields(
        &results["matches"][2],
        json!({"state": "walkover", "winner": null}),
    );
    assert_has_fields(
        &results["standings"][0],
        json!({"letter": "A", "place": 1, "points": 2, "hits": 2, "played": 2}),
    );
}
