//! The text of a user's file, and spans within it.

use std::ops::Range;
use std::sync::Arc;

/// A user's file, decoded.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            text: text.into(),
        })
    }

    pub fn span(self: &Arc<Self>, range: Range<usize>) -> Span {
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.ceil_char_boundary(range.end.max(start));
        Span {
            source: self.clone(),
            range: start..end,
        }
    }

    /// Where `slice` lies, if it was borrowed from this source's text.
    pub fn span_of(self: &Arc<Self>, slice: &str) -> Option<Span> {
        let start = slice
            .as_ptr()
            .addr()
            .checked_sub(self.text.as_ptr().addr())?;
        (start + slice.len() <= self.text.len()).then(|| self.span(start..start + slice.len()))
    }

    /// The whole of a line, counted from 1.
    pub fn line_span(self: &Arc<Self>, line: usize) -> Span {
        let text = self.text.lines().nth(line.saturating_sub(1));
        text.and_then(|text| self.span_of(text))
            .unwrap_or_else(|| self.span(0..0))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub range: Range<usize>,
}

impl Span {
    pub fn line(&self) -> usize {
        self.source.text[..self.range.start].matches('\n').count() + 1
    }

    pub fn column(&self) -> usize {
        self.before_on_line().chars().count() + 1
    }

    pub(super) fn before_on_line(&self) -> &str {
        self.source.text[..self.range.start]
            .rsplit('\n')
            .next()
            .unwrap_or_default()
    }

    pub fn after_on_line(&self) -> &str {
        self.source.text[self.range.end..]
            .split('\n')
            .next()
            .unwrap_or_default()
    }
}

/// A value and where the user wrote it.
#[derive(Clone, Debug)]
pub(crate) struct Spanned<T> {
    pub value: T,
    pub span: Span,
}
