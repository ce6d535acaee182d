//! Leads a scanned code, *Play again* and a hand-over to their evening, or asks which it is.

use super::evening_id::EveningId;
use super::fragment::REVIEW;
use super::pages::{self, Choice, Page, Summary};
use super::record::Record;
use super::shelf::{Arrival, Belonging, Shelf};
use crate::base::language::Language;
use crate::game::scores::Scores;
use crate::share::handover::{Fault, Heading, Offer};
use crate::share::link::Link;
use crate::web::exchange::{self, Fields};
use crate::web::offline::{Call, Outcome};
use crate::web::{Request, Response};

/// The question shows this many evenings. The list has the rest.
const MOST_CHOICES: usize = 3;

/// The page that the link opens, in one of its kit's evenings.
fn opening(link: &Link, id: EveningId, language: &Language) -> String {
    format!("{}{}?lang={language}", id.base(link), link.opening.path())
}

pub fn scan(call: &Call, link: &Link, language: &Language) -> Response {
    let shelf = Shelf::of(call);
    let evenings = match shelf.place(Arrival::Link(link)) {
        Belonging::Continue(kept) => return exchange::see_other(&opening(link, kept.id, language)),
        Belonging::New => {
            // An evening that cannot be read says so, rather than seem to have lost its scores.
            let first = EveningId::first_of(link);
            let stored = call.files.get(&first.file_name());
            let id = match stored.map(|bytes| Record::read(bytes)?.scores()) {
                Some(Err(_)) => first,
                _ => shelf.free_id(link),
            };
            return exchange::see_other(&opening(link, id, language));
        }
        Belonging::Ask(evenings) => evenings,
    };
    let locale = pages::locale(language);
    let mut choices = Vec::new();
    for kept in evenings.iter().take(MOST_CHOICES) {
        let mut summary = Summary::of(call, kept.id, &kept.record, &kept.scores, &locale);
        let by_link = opening(link, kept.id, language);
        if kept.record.knows(link) {
            summary.address.clone_from(&by_link);
        }
        let adopt = shelf.may_adopt(kept, link).then_some(by_link);
        choices.push(Choice { summary, adopt });
    }
    let (id, record) = (shelf.free_id(link), Record::new(link, call.now));
    let mut new = Summary::of(
        call,
        id,
        &record,
        &Scores::new(record.tournament()),
        &locale,
    );
    new.address = opening(link, id, language);
    pages::show(&Page::Which { choices, new }, language)
}

/// A code does not say when it was printed, so only a person can tell that an earlier one is right.
pub fn adopt(call: &Call, link: &Link, id: EveningId, language: &Language) -> Outcome {
    let mut outcome = Outcome::from(exchange::see_other(&opening(link, id, language)));
    let stored = call.files.get(&id.file_name());
    if let Some(record) = stored.and_then(|bytes| Record::read(bytes).ok()?.with_latest(link)) {
        outcome.files.insert(id.file_name(), Some(record.write()));
    }
    outcome
}

/// Leads to the evening that has been started since this one, or else to a new one.
pub fn play_again(call: &Call, link: &Link, id: EveningId, language: &Language) -> Response {
    let shelf = Shelf::of(call);
    let stored = call.files.get(&id.file_name());
    let record = stored.and_then(|bytes| Record::read(bytes).ok());
    let link = record
        .as_ref()
        .map_or(link, |record| record.latest_print(link));
    let next = match shelf.place(Arrival::Link(link)) {
        Belonging::Continue(kept) if kept.record.knows(link) => kept.id,
        _ => shelf.free_id(link),
    };
    exchange::see_other(&opening(link, next, language))
}

/// Leads to the review of a hand-over, in the evening that it belongs to. `open` is the evening on
/// whose page it was pasted or chosen.
pub fn hand_over(
    call: &Call,
    text: &str,
    open: Option<(&Link, EveningId)>,
    language: &Language,
) -> Result<Response, Fault> {
    let heading = &Heading::read(text)?;
    let shelf = Shelf::of(call);
    let arrival = Arrival::HandOver {
        heading,
        open: open.map(|(_, id)| id),
    };
    let base = match (shelf.place(arrival), open, &heading.link) {
        (Belonging::Continue(kept), Some((link, id)), _) if kept.id == id => id.base(link),
        (Belonging::Continue(kept), ..) => kept.id.base(kept.record.link()),
        (_, None, Some(link)) => shelf.free_id(link).base(link),
        // Results that are taken in on an evening's page must not quietly start another.
        (_, Some((link, id)), _) => id.base(link),
        (_, None, None) => return Err(Fault::OtherEvening),
    };
    Ok(exchange::see_other(&review(&base, &heading.text, language)))
}

/// The hand-over is in the address, so that the review outlasts a reload.
pub fn review(base: &str, text: &str, language: &Language) -> String {
    format!("{base}/{REVIEW}?lang={language}&{text}")
}

/// What was pasted or chosen on the hand-over page. A saved evening gives its results.
pub fn submitted(request: &Request) -> String {
    let text = if exchange::has_form(request) {
        Fields::parse(request.body()).get("text").to_owned()
    } else {
        String::from_utf8_lossy(request.body()).into_owned()
    };
    // In a multipart body, the file comes after a blank line and before a boundary.
    let content = text.split_once("\r\n\r\n").map_or(&*text, |(_, rest)| rest);
    let json = &content[..content.rfind('}').map_or(0, |last| last + 1)];
    let saved = Record::read(json.as_bytes()).ok();
    saved.and_then(|saved| results_of(&saved)).unwrap_or(text)
}

/// All of an evening's results, as a hand-over.
pub fn results_of(record: &Record) -> Option<String> {
    let (scores, link) = (record.scores().ok()?, record.link());
    let fragment = link.to_string();
    let offer = Offer::of(&scores, Some(&fragment));
    Some(offer.dated(link.evening.date.clone(), record.began).whole())
}
