//! Text that is made from a template, with a source map from each byte back to the template.

use std::ops::Range;
use std::sync::Arc;

use crate::base::diagnostic::{Source, Span};

pub struct Traced {
    template: Arc<Source>,
    text: String,
    /// The source map, in order. Each stretch ends where the next starts.
    stretches: Vec<Stretch>,
}

#[derive(Clone, Copy)]
struct Stretch {
    start: usize,
    /// The origin of its first byte. Typed bytes follow each other in the template too.
    origin: Origin,
}

impl Stretch {
    fn origin_at(self, offset: usize) -> Origin {
        match self.origin {
            Origin::Typed(first) => Origin::Typed(first + offset - self.start),
            same_for_all => same_for_all,
        }
    }
}

/// Where in the template a byte comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Typed(usize),
    /// Produced by the expression between these offsets.
    Expression(usize, usize),
    Added(usize),
}

impl Origin {
    fn range(self) -> Range<usize> {
        match self {
            Self::Typed(offset) => offset..offset + 1,
            Self::Expression(start, end) => start..end,
            Self::Added(offset) => offset..offset,
        }
    }
}

impl Traced {
    pub fn empty(template: &Arc<Source>) -> Self {
        Self {
            template: template.clone(),
            text: String::new(),
            stretches: Vec::new(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn template(&self) -> &Arc<Source> {
        &self.template
    }

    /// Appends a part of the template.
    pub fn push_typed(&mut self, range: Range<usize>) {
        self.set_next_origin(Origin::Typed(range.start));
        self.text += &self.template.text[range];
    }

    /// Appends what an expression gave.
    pub fn push_value(&mut self, value: &str, expression: &Span) {
        self.set_next_origin(Origin::Expression(
            expression.range.start,
            expression.range.end,
        ));
        self.text += value;
    }

    /// Appends a line feed that the template does not have at `offset`.
    pub fn push_line_feed(&mut self, offset: usize) {
        self.set_next_origin(Origin::Added(offset));
        self.text.push('\n');
    }

    pub fn push_part(&mut self, other: &Self, range: Range<usize>) {
        let mut start = range.start;
        while start < range.end {
            let index = other.stretch_index(start);
            let next = other.stretches.get(index + 1);
            let end = next.map_or(range.end, |next| next.start.min(range.end));
            self.set_next_origin(other.stretches[index].origin_at(start));
            self.text += &other.text[start..end];
            start = end;
        }
    }

    /// Gives the next byte this origin.
    fn set_next_origin(&mut self, origin: Origin) {
        let start = self.text.len();
        if self.stretches.last().map(|last| last.origin_at(start)) != Some(origin) {
            self.stretches.push(Stretch { start, origin });
        }
    }

    /// The index of the stretch that holds `offset`, which must be within the text. Empty stretches
    /// are skipped.
    fn stretch_index(&self, offset: usize) -> usize {
        self.stretches.partition_point(|it| it.start <= offset) - 1
    }

    fn origin_at(&self, offset: usize) -> Option<Origin> {
        (offset < self.text.len())
            .then(|| self.stretches[self.stretch_index(offset)].origin_at(offset))
    }

    pub fn is_typed(&self, offset: usize) -> bool {
        matches!(self.origin_at(offset), Some(Origin::Typed(_)))
    }

    pub fn is_added(&self, offset: usize) -> bool {
        matches!(self.origin_at(offset), Some(Origin::Added(_)))
    }

    /// The place in the template that gave a part of the text.
    pub fn span(&self, range: Range<usize>) -> Span {
        let last_byte = self.text.len().saturating_sub(1);
        let origin_of = |offset: usize| match self.origin_at(offset.min(last_byte)) {
            Some(origin) => origin.range(),
            None => 0..0,
        };
        let first = origin_of(range.start);
        let last = origin_of(range.end.saturating_sub(1));
        // A loop can take the end to before the start.
        self.template.span(first.start..first.end.max(last.end))
    }
}
