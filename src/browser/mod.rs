//! What a page's worker calls in the wasm modules. Depends on `app`.
//!
//! The worker asks for room, writes a call there, runs an app, and reads the outcome from where the
//! app says. `scripts/site/link` picks the functions that each module offers.

// The lint counts a fixed name as unsafe, since two functions might be given the same one. There is
// no unsafe block here, and the linker refuses a name that is taken.
#![allow(unsafe_code)]

pub mod page;
mod wire;

use std::cell::RefCell;
use std::collections::BTreeMap;

use bytes::Bytes;
use http::StatusCode;

use crate::web::Response;
use crate::web::offline::{Call, Outcome, scorer, setup};

thread_local! {
    /// The call, and then its outcome.
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    static LAST_FILES: RefCell<BTreeMap<String, Bytes>> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_start() {
    std::panic::set_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_room(bytes: usize) -> *mut u8 {
    hand_over(vec![0; bytes])
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_setup() -> *mut u8 {
    run(setup::answer)
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_scorer() -> *mut u8 {
    run(scorer::answer)
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_scorer_with_printer() -> *mut u8 {
    run(scorer::answer_with_printer)
}

fn run(app: fn(Call) -> Outcome) -> *mut u8 {
    let outcome = match wire::read_call(MESSAGE.take().into(), &LAST_FILES.take()) {
        Some(call) => {
            LAST_FILES.set(call.files.clone());
            app(call)
        }
        None => {
            let mut refusal = Response::default();
            *refusal.status_mut() = StatusCode::BAD_REQUEST;
            refusal.into()
        }
    };
    hand_over(wire::write_outcome(&outcome))
}

/// The bytes stay where they are until the worker's next call.
fn hand_over(bytes: Vec<u8>) -> *mut u8 {
    MESSAGE.set(bytes);
    MESSAGE.with_borrow_mut(Vec::as_mut_ptr)
}
