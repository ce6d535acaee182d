//! A cache of shaped texts, since a kit repeats most of them many times.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::typeset::layout::line_breaks::Break;
use crate::typeset::layout::shaping::Shaped;
use crate::typeset::layout::{Face, GlyphRun};

/// A shaped text, and what has been worked out from it so far.
pub struct CachedText {
    pub shaped: Shaped,
    pub as_one_line: OnceCell<Vec<Arc<GlyphRun>>>,
    pub word_breaks: OnceCell<Vec<Break>>,
    pub syllable_breaks: OnceCell<Vec<Break>>,
}

#[derive(Default)]
pub struct Cache {
    /// Nearly all texts have one face. Nested maps let them be looked up without allocating a key.
    single_spans: FxHashMap<Face, FxHashMap<String, Rc<CachedText>>>,
    several_spans: FxHashMap<Vec<(String, Face)>, Rc<CachedText>>,
}

impl Cache {
    pub fn get_or_shape(
        &mut self,
        spans: &[(&str, Face)],
        shape: impl FnOnce() -> Shaped,
    ) -> Rc<CachedText> {
        let new_text = || {
            Rc::new(CachedText {
                shaped: shape(),
                as_one_line: OnceCell::new(),
                word_breaks: OnceCell::new(),
                syllable_breaks: OnceCell::new(),
            })
        };
        let &[(text, face)] = spans else {
            let key = spans
                .iter()
                .map(|&(text, face)| (text.to_owned(), face))
                .collect();
            return self
                .several_spans
                .entry(key)
                .or_insert_with(new_text)
                .clone();
        };
        let texts = self.single_spans.entry(face).or_default();
        if let Some(known) = texts.get(text) {
            return known.clone();
        }
        let new = new_text();
        texts.insert(text.to_owned(), new.clone());
        new
    }
}
