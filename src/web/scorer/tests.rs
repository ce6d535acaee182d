//! An evening played wholly in memory, as a browser would play it.

mod simulation;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use http::{Method, StatusCode, header};
use serde_json::Value;

use super::log::{Contents, EventLog, Logged, Stored};
use super::{Answer, Key, OnChange, ScorerApp};
use crate::base::diagnostic::Diagnostic;
use crate::base::memory::MemoryWorld;
use crate::config::Config;
use crate::web::{Platform, Request, Response};

/// Clones share the log, as two runs share a file.
#[derive(Clone, Default)]
struct MemoryLog(Arc<Mutex<Option<Contents>>>);

impl EventLog for MemoryLog {
    fn name(&self) -> String {
        "the log".to_owned()
    }

    fn read(&self) -> Result<Option<Stored>, Diagnostic> {
        Ok(self.0.lock().unwrap().clone().map(Stored::Current))
    }

    fn rewrite(&mut self, contents: &Contents) -> Result<(), Diagnostic> {
        *self.0.lock().unwrap() = Some(contents.clone());
        Ok(())
    }

    fn append(&mut self, earlier_events: usize, event: &Logged) -> Result<(), Diagnostic> {
        let mut stored = self.0.lock().unwrap();
        let events = &mut stored.as_mut().unwrap().events;
        events.truncate(earlier_events);
        events.push(event.clone());
        Ok(())
    }
}

#[derive(Default)]
struct CountingPlatform {
    changes: AtomicUsize,
}

impl Platform for CountingPlatform {
    fn random(&self) -> Option<u32> {
        Some(1)
    }

    /// The only trouble that a test causes on purpose is the simulation's failing disk.
    fn report(&self, diagnostic: &Diagnostic) {
        assert_eq!(diagnostic.id(), "scorer-stopped", "{diagnostic}");
    }

    fn announce_change(&self) {
        self.changes.fetch_add(1, Ordering::Relaxed);
    }
}

fn open(log: &(impl EventLog + Clone + 'static), platform: Arc<dyn Platform>) -> ScorerApp {
    let world = MemoryWorld::with(&[("t.yaml", "players: [Anna, Bo, Cia]")]);
    let plan = Config::read_file(world, Path::new("t.yaml"))
        .unwrap()
        .check()
        .unwrap();
    let key = Key::from_bytes([7; Key::LENGTH]);
    ScorerApp::open(plan, key, Box::new(log.clone()), OnChange::Stop, platform)
        .unwrap()
        .value
}

fn send(app: &ScorerApp, method: Method, path: &str, form: &str) -> Response {
    let request: Request = http::Request::builder()
        .method(method)
        .uri(format!("{}{path}", app.path()))
        .header(header::CONTENT_TYPE, "application/x-www-form-urlencoded")
        .body(form.to_owned().into())
        .unwrap();
    let (Answer::Whole(response) | Answer::Versions(response)) = app.answer(&request);
    response
}

fn results(app: &ScorerApp) -> Value {
    serde_json::from_slice(send(app, Method::GET, "/results.json", "").body()).unwrap()
}

#[test]
fn an_evening_is_played_and_resumed_in_memory() {
    let (log, platform) = (MemoryLog::default(), Arc::new(CountingPlatform::default()));
    let app = open(&log, platform.clone());
    let entries = [
        ("/matches/1/start", "revision=0&starter=lot"),
        ("/matches/1/shots", "revision=1&cell=A1&answer=hit"),
        ("/matches/1/shots", "revision=2&cell=A1&answer=miss"),
        ("/matches/1/result", "revision=3&hits_1=0&hits_2=2"),
        ("/matches/2/result", "revision=0&hits_1=1&hits_2=1"),
        ("/matches/3/walkover", "revision=0&winner=B"),
    ];
    for (path, form) in entries {
        assert_eq!(
            send(&app, Method::POST, path, form).status(),
            StatusCode::SEE_OTHER,
            "{path}"
        );
    }
    let stale = send(&app, Method::POST, "/matches/2/undo", "revision=0");
    assert_eq!(stale.status(), StatusCode::CONFLICT);
    assert_eq!(platform.changes.load(Ordering::Relaxed), entries.len());

    let played = results(&app);
    assert_eq!(played["finished"], true);
    assert_eq!(played["matches"][0]["starter"], "B");
    assert_eq!(played["standings"][0]["letter"], "B");
    assert_eq!(played["standings"][0]["points"], 4);
    assert!(
        send(&app, Method::GET, "/results.pdf", "")
            .body()
            .starts_with(b"%PDF")
    );
    assert_eq!(results(&open(&log, platform)), played);
}

#[test]
fn the_results_are_rendered_once_for_each_revision_and_language() {
    let app = open(&MemoryLog::default(), Arc::new(CountingPlatform::default()));
    let mut downloads = Vec::new();
    for number in 1..=2 {
        for language in ["sv", "en", "sv", "en", "en"] {
            let path = format!("/results.pdf?lang={language}");
            downloads.push(send(&app, Method::GET, &path, "").into_body());
        }
        let path = format!("/matches/{number}/result");
        send(&app, Method::POST, &path, "revision=0&hits_1=1&hits_2=0");
    }
    // The buffers are all still alive, so separate renderings have separate addresses in memory.
    let renderings =
        std::collections::BTreeSet::from_iter(downloads.iter().map(|pdf| pdf.as_ptr()));
    assert_eq!(renderings.len(), 4);
    assert_ne!(downloads[0], downloads[5]);
}
