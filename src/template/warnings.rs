//! Warnings about places in a template.

use std::collections::BTreeSet;

use crate::base::diagnostic::{Diagnostics, Message, Span};

/// Keeps one warning for each place, because a loop can repeat a fault thousands of times and
/// finding its line is slow.
#[derive(Default)]
pub(super) struct Warnings {
    places: BTreeSet<usize>,
    found: Diagnostics,
}

impl Warnings {
    pub fn add(&mut self, place: &Span, fault: impl FnOnce() -> Message) {
        if !self.found.is_full() && self.places.insert(place.range.start) {
            self.found.push(fault().warning().at(place));
        }
    }
}

impl From<Warnings> for Diagnostics {
    fn from(warnings: Warnings) -> Self {
        warnings.found
    }
}
