//! The functions that the wasm modules export to a page's worker. Depends on `base`, `i18n` and
//! `web`.
//!
//! The worker allocates a buffer, writes a call into it, runs an app, and reads the outcome at the
//! address that the app returns. `scripts/site/link` picks the functions that each module exports.

// Exporting a function under a fixed name, and importing one, are both unsafe in Rust.
#![allow(unsafe_code)]

mod page;
mod wire;
mod world;

use std::cell::RefCell;
use std::collections::BTreeMap;

use bytes::Bytes;
use http::StatusCode;

use crate::i18n::BuiltIn;
use crate::web::Response;
use crate::web::offline::{Call, Outcome, scorer, setup};

thread_local! {
    /// The call, and then its outcome.
    static MESSAGE: RefCell<Vec<u8>> = RefCell::default();
    /// The previous call's files, which the next call may name as unchanged.
    static LAST_FILES: RefCell<BTreeMap<String, Bytes>> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_start() {
    std::panic::set_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    BuiltIn::fetch_with(page::translation);
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_alloc(bytes: usize) -> *mut u8 {
    share_with_worker(vec![0; bytes])
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_setup() -> *mut u8 {
    run(|call| setup::answer(call, world::with_files))
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_scorer() -> *mut u8 {
    run(scorer::answer)
}

#[unsafe(no_mangle)]
extern "C" fn sankaskepp_scorer_with_renderer() -> *mut u8 {
    run(|call| scorer::answer_with_renderer(call, world::with_files))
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
    share_with_worker(wire::write_outcome(&outcome))
}

/// Returns the address of the bytes, which is valid until the worker's next call.
fn share_with_worker(bytes: Vec<u8>) -> *mut u8 {
    MESSAGE.set(bytes);
    MESSAGE.with_borrow_mut(Vec::as_mut_ptr)
}
