//! The scorer of one evening. It is reused between calls, as long as the stored record is the one
//! that it last wrote.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use bytes::Bytes;
use http::{HeaderValue, Method, header};

use super::adapters::{CallPlatform, RecordLog};
use super::evening_id::EveningId;
use super::fragment::{Fragment, START};
use super::pages::{self, Page};
use super::record::{Record, RecordFault};
use super::renderer::RendererFor;
use crate::base::language::Language;
use crate::i18n::BuiltIn;
use crate::share::began::{Began, is_same_evening};
use crate::share::handover::Heading;
use crate::share::link::Link;
use crate::web::exchange::Fields;
use crate::web::offline::{Call, Outcome};
use crate::web::scorer::log::Logged;
use crate::web::scorer::sender::is_play;
use crate::web::scorer::{Answer, Device, Gate, Languages, OnChange, ScorerApp};
use crate::web::{Request, exchange};

/// The request header with the scorer's public address, if another phone could open it.
const SITE_HEADER: &str = "sankaskepp-site";
const HAND_OVER: &str = "/handover";

thread_local! {
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
}

struct Running {
    app: ScorerApp,
    platform: Arc<CallPlatform>,
    log: RecordLog,
    record: Record,
    /// The record's bytes as they were last handed to the browser to store.
    written: Bytes,
}

/// One of the scorer's own routes.
pub fn answer(
    call: &Call,
    fragment: &Fragment,
    link: &Link,
    id: EveningId,
    renderer: RendererFor,
) -> Outcome {
    let language = fragment.language(call);
    let mut request = call.request.clone();
    match format!("/{}?{}", fragment.path(), fragment.query()).parse() {
        Ok(address) => *request.uri_mut() = address,
        Err(_) => return pages::show(&Page::LinkDamaged, &language).into(),
    }
    run(call, &request, link, id, &language, renderer)
}

/// Treats a hand-over as if it had been pasted: it is shown, and stored only when confirmed.
pub fn review(
    call: &Call,
    fragment: &Fragment,
    link: &Link,
    id: EveningId,
    text: &str,
    renderer: RendererFor,
) -> Outcome {
    let language = fragment.language(call);
    let mut request = call.request.clone();
    let mut form = form_urlencoded::Serializer::new(String::new());
    *request.body_mut() = form.append_pair("text", text).finish().into();
    *request.method_mut() = Method::POST;
    let address = format!("{HAND_OVER}?lang={language}").parse();
    *request.uri_mut() = address.expect("a built-in language's tag is letters");
    let kind = HeaderValue::from_static(exchange::FORM);
    request.headers_mut().insert(header::CONTENT_TYPE, kind);
    run(call, &request, link, id, &language, renderer)
}

fn run(
    call: &Call,
    request: &Request,
    link: &Link,
    id: EveningId,
    language: &Language,
    renderer: RendererFor,
) -> Outcome {
    let (name, base) = (id.file_name(), id.base(link));
    let stored = call.files.get(&name);
    let heading = hand_over_in(request);
    // A hand-over may bring names, which a scorer is only given when it starts.
    let still_running = RUNNING.take().filter(|running| {
        Some(&running.written) == stored && running.app.path() == base && heading.is_none()
    });
    let started = match still_running {
        Some(running) => Ok(running),
        None => record_for(call, link, stored, heading.as_ref()).and_then(|(record, written)| {
            Running::start(
                call,
                language.clone(),
                link,
                id,
                (record, written),
                renderer,
            )
        }),
    };
    let mut running = match started {
        Ok(running) => running,
        Err(fault) => {
            let page = match fault {
                RecordFault::Newer => Page::RecordNewer,
                RecordFault::Foreign => Page::LinkDamaged,
                RecordFault::Damaged => Page::RecordDamaged { id: id.to_string() },
            };
            return pages::show(&page, language).into();
        }
    };

    running.platform.begin(call);
    let began = running.record.began;
    running
        .app
        .set_began(began.map(|began| began.or_in_zone(super::utc_offset(call))));
    let (Answer::Whole(response) | Answer::Versions(response)) = running.app.answer(request);
    if let Some(events) = running.log.take_change() {
        let theirs = heading.and_then(|heading| heading.origin.began);
        update(&mut running.record, events, call, theirs);
        running.written = running.record.write();
    }
    let mut files = BTreeMap::new();
    if Some(&running.written) != stored {
        files.insert(name, Some(running.written.clone()));
    }
    RUNNING.set(Some(running));
    Outcome { response, files }
}

/// Makes the next call start a new scorer, with that call's renderer.
pub fn forget() {
    RUNNING.set(None);
}

fn hand_over_in(request: &Request) -> Option<Heading> {
    if request.method() != Method::POST || request.uri().path() != HAND_OVER {
        return None;
    }
    Heading::read(Fields::parse(request.body()).get("text")).ok()
}

/// Gives the record its new events, and notes when they were played. `theirs` is when play began
/// for the hand-over that brought them, if one did.
fn update(record: &mut Record, events: Vec<Logged>, call: &Call, theirs: Option<Began>) {
    let earlier_entries = record.entries().count();
    record.events = events;
    if record.entries().count() == earlier_entries {
        return;
    }
    let now = Began {
        at: call.now.as_secs(),
        utc_offset: super::utc_offset(call),
    };
    let theirs = theirs.map(|began| began.or_in_zone(now.utc_offset));
    record.changed = match theirs {
        // Gathering an earlier day's results does not put that evening in play again.
        Some(theirs) if !is_same_evening(theirs.at, now.at) => match record.began {
            Some(_) => record.changed,
            None => theirs.at,
        },
        _ => now.at,
    };
    if record.began.is_none() && record.events.iter().any(is_play) {
        record.began = theirs.or(Some(now));
    }
}

impl Running {
    fn start(
        call: &Call,
        language: Language,
        link: &Link,
        id: EveningId,
        (record, written): (Record, Bytes),
        renderer: RendererFor,
    ) -> Result<Self, RecordFault> {
        let platform = Arc::new(CallPlatform::default());
        platform.begin(call);
        let log = RecordLog::of(id, &record);
        let device = Device {
            base: id.base(link),
            start: START.to_owned(),
            save: format!("{START}save/{id}"),
            lacks_names: record.lacks_names(),
            is_other_print: !record.is_printed_as(link),
            opening: link.opening,
        };
        let app = ScorerApp::start(
            record.evening(),
            built_in_languages(language),
            renderer(&record),
            Gate::Device(device),
            Box::new(log.clone()),
            OnChange::Stop,
            platform.clone(),
        );
        let app = app.map_err(|_| RecordFault::Damaged)?.value;
        let site = call.request.headers().get(SITE_HEADER);
        let site = site.and_then(|address| address.to_str().ok());
        let link = record.latest_print(link);
        Ok(Self {
            app: app.with_site_link(site.map(|address| format!("{address}#{link}"))),
            platform,
            log,
            record,
            written,
        })
    }
}

/// Reads or creates the record, and adds what the link and a hand-over know of its kit. Also returns
/// the bytes to store. [`RecordFault::Foreign`] means that the link is another kit's.
fn record_for(
    call: &Call,
    link: &Link,
    stored: Option<&Bytes>,
    heading: Option<&Heading>,
) -> Result<(Record, Bytes), RecordFault> {
    let before = match stored.map(|bytes| Record::read(bytes)) {
        None => Record::new(link, call.now),
        Some(Ok(record)) => record,
        Some(Err(RecordFault::Newer)) => return Err(RecordFault::Newer),
        Some(Err(_)) => return Err(RecordFault::Damaged),
    };
    let mut record = before.with_link(link).ok_or(RecordFault::Foreign)?;
    if let Some(heading) = heading {
        learn_from_hand_over(&mut record, heading, call);
    }
    let written = record.write();
    // A record of version 1 stays as it is until something changes.
    match stored {
        Some(stored) if written == before.write() => Ok((record, stored.clone())),
        _ => Ok((record, written)),
    }
}

/// Names are learnt before the results are confirmed, so that the review can show them. A hand-over
/// from another day may be other people's, unless it is of the very same print.
fn learn_from_hand_over(record: &mut Record, heading: &Heading, call: &Call) {
    let same_print = heading.link.as_ref().filter(|link| record.knows(link));
    let ours = record.began.map_or(call.now.as_secs(), |began| began.at);
    let theirs = heading.origin.began;
    let is_same_day = theirs.is_none_or(|theirs| is_same_evening(ours, theirs.at));
    let is_same_kit = record.signature().compare(&heading.kit).is_some();
    if is_same_kit && (is_same_day || same_print.is_some()) {
        // An earlier evening's absent guests may well be here today.
        if is_same_day && let Some(learnt) = same_print.and_then(|link| record.with_link(link)) {
            *record = learnt;
        }
        record.learn_names(&heading.origin.names);
    }
}

fn built_in_languages(default: Language) -> Languages {
    Languages {
        locales: BTreeMap::new(),
        on_demand: BuiltIn::all().iter().map(BuiltIn::language).collect(),
        default,
    }
}
