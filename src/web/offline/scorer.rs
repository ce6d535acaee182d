//! The scorer running in a phone's browser, with no server. `frontend/site/scorer/calls.js` calls
//! it.
//!
//! The page keeps its route in the URL fragment. A call passes that as the file `fragment`, because
//! it can be longer than a request's path may be, and have other characters. The request's own path
//! selects one of two operations.
//!
//! | path | answer |
//! |---|---|
//! | `/needs` | The name prefix of the stored files that the fragment needs. Empty if it needs none. |
//! | `/` | The response to the fragment, given those files. |

mod adapters;
mod arrivals;
mod evening_id;
mod fragment;
mod pages;
mod record;
mod renderer;
mod running;
mod shelf;
mod start;
#[cfg(test)]
mod tests;

use http::StatusCode;

use self::evening_id::{EveningId, FOLDER};
use self::fragment::{Fragment, Intent, Place};
use self::pages::Page;
use self::renderer::{NoRenderer, RendererFor};
use super::{Call, NewWorld, Outcome};
use crate::share::link::{Link, LinkFault};
use crate::web::exchange;
use crate::web::scorer::assets;

/// The request header that says how many minutes the phone's clock is ahead of UTC.
const UTC_OFFSET_HEADER: &str = "sankaskepp-utc-offset";

/// The entry point of the scorer's module. That module stays small only as long as this function
/// reaches no layout or PDF code. A request for a PDF gets 501, and the page then asks the renderer.
pub fn answer(call: Call) -> Outcome {
    let fragment = Fragment::of(&call);
    if call.request.uri().path() != "/needs" && fragment.wants_pdf() {
        return exchange::empty(StatusCode::NOT_IMPLEMENTED).into();
    }
    follow(&call, &fragment, &|_| Box::new(NoRenderer))
}

/// The same scorer in the renderer's module, where it can also make PDFs.
pub fn answer_with_renderer(call: Call, new_world: NewWorld) -> Outcome {
    let fragment = Fragment::of(&call);
    let is_pdf = call.request.uri().path() != "/needs" && fragment.wants_pdf();
    match &fragment.place {
        Place::Evening(link, _) if is_pdf => {
            renderer::answer(&call, link.kit_id(), new_world, &|renderer| {
                running::forget();
                follow(&call, &fragment, renderer)
            })
        }
        _ => follow(&call, &fragment, &|_| Box::new(NoRenderer)),
    }
}

fn follow(call: &Call, fragment: &Fragment, renderer: RendererFor) -> Outcome {
    if call.request.uri().path() == "/needs" {
        return exchange::content(StatusCode::OK, exchange::PLAIN_TEXT, needs(fragment)).into();
    }
    let fault = match &fragment.place {
        Place::Evening(link, id) => return in_evening(call, fragment, link, *id, renderer),
        Place::Start => match assets::served(fragment.path()) {
            Some(asset) => {
                return exchange::content(StatusCode::OK, asset.kind, asset.bytes).into();
            }
            None => return start::answer(call, fragment),
        },
        Place::Fault(LinkFault::Newer) => Page::LinkNewer,
        Place::Fault(LinkFault::Oversized) => Page::LinkOversized,
        Place::Fault(_) => Page::LinkDamaged,
    };
    pages::show(&fault, &fragment.language(call)).into()
}

fn in_evening(
    call: &Call,
    fragment: &Fragment,
    link: &Link,
    id: EveningId,
    renderer: RendererFor,
) -> Outcome {
    let language = &fragment.language(call);
    let (text, open) = match fragment.intent() {
        Intent::Scan => return arrivals::scan(call, link, language).into(),
        Intent::PlayAgain => return arrivals::play_again(call, link, id, language).into(),
        Intent::Adopt => return arrivals::adopt(call, link, id, language),
        Intent::ScanHandOver => (format!("{link}{}", fragment.rest), None),
        Intent::Receive => (arrivals::submitted(&call.request), Some((link, id))),
        Intent::Review => {
            let text = fragment.query();
            return running::review(call, fragment, link, id, text, renderer);
        }
        Intent::Page => return running::answer(call, fragment, link, id, renderer),
    };
    match arrivals::hand_over(call, &text, open, language) {
        Ok(response) => response.into(),
        // The hand-over page says what is wrong with it.
        Err(_) => running::review(call, fragment, link, id, &text, renderer),
    }
}

fn needs(fragment: &Fragment) -> String {
    match &fragment.place {
        Place::Evening(_, id) if matches!(fragment.intent(), Intent::Page | Intent::Review) => {
            id.file_name()
        }
        Place::Evening(..) => FOLDER.to_owned(),
        Place::Start if assets::served(fragment.path()).is_none() => FOLDER.to_owned(),
        _ => String::new(),
    }
}

fn utc_offset(call: &Call) -> Option<i16> {
    let minutes = call.request.headers().get(UTC_OFFSET_HEADER)?;
    minutes.to_str().ok()?.parse().ok()
}
