//! What runs behind a web page: a request in, a response out.
//!
//! May depend on the whole core, but not on `native` or `cli`. Whoever carries the requests, a
//! server or a browser's worker, also provides a [`Platform`] and the scorer's event log.

mod embedded;
mod exchange;
// Its callers are in `browser`, which no native build has.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
#[cfg_attr(target_family = "wasm", warn(dead_code, unused_imports))]
pub mod offline;
pub mod scorer;
pub mod setup;
mod templates;

pub use exchange::{Request, Response};

use std::time::Duration;

use crate::base::diagnostic::Diagnostic;

/// What an app needs of the program that it runs in.
pub trait Platform: Send + Sync {
    /// `None` if no randomness can be had.
    fn random(&self) -> Option<u32>;

    /// The time since some moment of the host's choice. It never runs backwards.
    fn now(&self) -> Duration;

    /// Tells the person who runs the evening, as no guest can fix it.
    fn report(&self, diagnostic: &Diagnostic);

    /// Open pages are now out of date.
    fn announce_change(&self);
}
