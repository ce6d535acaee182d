//! The scorer on a phone alone. `frontend/site/scorer/calls.js` is the other end.
//!
//! The page's whole address is its fragment, which a call has as the file `fragment`: it can be
//! longer and stranger than a request's path may be. The request's own path says what is wanted.
//!
//! | path | answer |
//! |---|---|
//! | `/needs` | What the names of the stored files that the fragment needs start with, if it needs any. |
//! | `/` | What the fragment leads to, given those files. |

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

/// For the scorer's own module, which stays small by reaching nothing that lays out a page. It
/// answers a request for a PDF with 501.
pub fn answer(call: Call) -> Outcome {
    let fragment = Fragment::of(&call);
    if call.request.uri().path() != "/needs" && fragment.wants_pdf() {
        return exchange::empty(StatusCode::NOT_IMPLEMENTED).into();
    }
    follow(&call, &fragment, |_| Box::new(NoPrinter))
}

/// For the printer's module, which also makes the PDFs.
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
