//! The PDFs that have been rendered, kept because every guest asks for the results in the same
//! minute.

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;

use crate::base::language::Language;

#[derive(Default)]
pub struct PdfCache {
    /// The version of the scores that `results` were rendered from.
    pub revision: usize,
    pub results: BTreeMap<Language, Bytes>,
    /// The warnings that the host has been shown, so that none is repeated.
    pub reported: BTreeSet<String>,
}
