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
mod fragment;
mod pages;
mod printer;
mod record;
mod running;
mod start;
#[cfg(test)]
mod tests;

use http::StatusCode;

use self::fragment::{Fragment, Place};
use self::pages::Page;
use self::printer::{NoPrinter, PrinterFor};
use super::{Call, Outcome};
use crate::share::link::LinkFault;
use crate::web::exchange;
use crate::web::scorer::assets;

/// The entry point of the small wasm module, which leaves out the code that makes PDFs. It answers
/// a request for a PDF with 501.
pub fn answer(call: Call) -> Outcome {
    let fragment = Fragment::of(&call);
    if call.request.uri().path() != "/needs" && fragment.wants_pdf() {
        return exchange::empty(StatusCode::NOT_IMPLEMENTED).into();
    }
    follow(&call, &fragment, |_| Box::new(NoPrinter))
}

/// The entry point of the larger wasm module, which also makes PDFs.
pub fn answer_with_printer(call: Call) -> Outcome {
    follow(&call, &Fragment::of(&call), printer::with_fonts)
}

fn follow(call: &Call, fragment: &Fragment, printer: PrinterFor) -> Outcome {
    if call.request.uri().path() == "/needs" {
        return exchange::content(StatusCode::OK, exchange::PLAIN_TEXT, needs(fragment)).into();
    }
    let fault = match &fragment.place {
        Place::Evening(link) => return running::answer(call, fragment, link, printer),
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

fn needs(fragment: &Fragment) -> String {
    match &fragment.place {
        Place::Evening(link) => record::file_name(link.kit_id()),
        Place::Start if assets::served(fragment.path()).is_none() => record::file_name(""),
        _ => String::new(),
    }
}
