//! One phone keeps a match, and its corrections do what they say. These are plain forms, as a
//! browser with no script sends them.

use serde_json::json;

use crate::support::{ANNA_TO_DAN, Client, Folder, Reply, Server, assert_has};

/// A phone, by the id in its cookie.
struct Phone(&'static str);

impl Phone {
    fn send(&self, server: &Server, method: &str, path: &str, form: &str) -> Reply {
        let cookie = format!("phone={}", self.0);
        let headers = [
            ("cookie", cookie.as_str()),
            ("content-type", "application/x-www-form-urlencoded"),
        ];
        let address = format!("{}/matches/1{path}?lang=en", server.address);
        Client::new().send(method, &address, &headers, form.as_bytes())
    }

    fn page(&self, server: &Server) -> String {
        self.send(server, "GET", "", "").text()
    }

    fn enter(&self, server: &Server, action: &str, fields: &str) -> Reply {
        let form = format!(
            "revision={}&ask=yes&{fields}",
            server.matchup(1)["revision"]
        );
        self.send(server, "POST", &format!("/{action}"), &form)
    }
}

const FIRST: Phone = Phone("1");
const SECOND: Phone = Phone("2");

fn begin(config: &str, shots: &[&str]) -> (Folder, Server) {
    let folder = Folder::with_config(config);
    let server = Server::start(&folder);
    assert_eq!(FIRST.enter(&server, "start", "starter=A").status, 303);
    for shot in shots {
        let fields = format!("cell={}", shot.replace(' ', "&answer="));
        assert_eq!(FIRST.enter(&server, "shots", &fields).status, 303, "{shot}");
    }
    (folder, server)
}

#[test]
fn the_phone_that_began_keeps_the_match_over_a_restart_until_another_takes_over() {
    let (folder, server) = begin(ANNA_TO_DAN, &["A1 hit"]);
    drop(server);
    let server = Server::start(&folder);
    assert_has(
        &FIRST.page(&server),
        &["This phone keeps the score", "Undo"],
    );
    let watched = SECOND.page(&server);
    assert_has(&watched, &["Another phone keeps the score", "A1"]);
    assert_eq!(watched.matches("<form").count(), 1, "only Take over");
    assert_eq!(SECOND.enter(&server, "undo", "").status, 409);

    // It needs no revision, as the keeper may have entered a shot since the page was drawn.
    assert_eq!(
        SECOND.send(&server, "POST", "/take-over", "ask=yes").status,
        303
    );
    assert_has(&FIRST.page(&server), &["Another phone has taken over"]);
    assert_eq!(
        FIRST.enter(&server, "shots", "cell=B2&answer=hit").status,
        409
    );
    assert_eq!(
        SECOND.enter(&server, "shots", "cell=B2&answer=miss").status,
        303
    );
    assert_eq!(server.matchup(1)["hits"], json!([1, 0]));
}

#[test]
fn a_program_may_enter_in_a_kept_match_and_leaves_it_with_its_keeper() {
    let (_folder, server) = begin(ANNA_TO_DAN, &[]);
    server.enter(1, "shots", "cell=A1&answer=hit");
    assert_has(&FIRST.page(&server), &["This phone keeps the score"]);
}

#[test]
fn a_match_that_was_begun_by_mistake_is_free_again_after_undo() {
    let (_folder, server) = begin(ANNA_TO_DAN, &[]);
    assert_eq!(FIRST.enter(&server, "undo", "").status, 303);
    assert_eq!(SECOND.enter(&server, "start", "starter=B").status, 303);
    assert_has(&FIRST.page(&server), &["Another phone keeps the score"]);
}

#[test]
fn a_shot_moves_to_another_square_and_a_refusal_names_the_shot_in_the_way() {
    let (_folder, server) = begin(ANNA_TO_DAN, &["B1 hit", "B1 miss", "C1 miss"]);
    let refused = FIRST.enter(&server, "amend", "shot=1&cell=C1");
    assert_eq!(refused.status, 422);
    assert_has(&refused.text(), &["Start with shot 3, C1."]);

    assert_eq!(FIRST.enter(&server, "amend", "shot=1&cell=A1").status, 303);
    assert_has(
        &FIRST.send(&server, "GET", "/shots/1", "").text(),
        &["Anna, A1, hit"],
    );
    assert_has(&FIRST.page(&server), &["the changed square for Anna, A1"]);

    let other_folder = Folder::with_config(ANNA_TO_DAN);
    let other = Server::start(&other_folder);
    let hand_over = server.get("/handover.txt").text();
    let text = form_urlencoded::byte_serialize(hand_over.as_bytes()).collect::<String>();
    assert_eq!(other.post("/handover", &format!("text={text}")).status, 200);
}

#[test]
fn a_walkover_over_a_result_and_a_last_hit_that_fits_no_fleet_are_asked_about() {
    let (_folder, server) = begin("ships: [2]", &["A1 hit", "A1 miss"]);
    let asked = FIRST.enter(&server, "shots", "cell=C3&answer=hit");
    assert_eq!(asked.status, 409);
    assert_has(&asked.text(), &["the ships do not fit"]);
    assert_eq!(
        FIRST.enter(&server, "shots", "cell=A2&answer=hit").status,
        303
    );
    assert_eq!(
        FIRST.enter(&server, "shots", "cell=A2&answer=miss").status,
        303
    );

    let asked = FIRST.enter(&server, "walkover", "winner=B");
    assert_has(&asked.text(), &["The match has the result 2–0"]);
    assert_eq!(server.matchup(1)["state"], "done");
}
