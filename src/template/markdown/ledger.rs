//! Tracks what becomes of every word of the Markdown. The reader records what it prints and what it
//! understood as markup. Any other word has been lost, and gets a warning. So does markup that is
//! printed as text.

use std::collections::BTreeSet;
use std::ops::Range;

use super::raw_markup;
use crate::base::diagnostic::{Argument, Diagnostics, Message};
use crate::template::traced::Traced;
use crate::template::warnings::Warnings;

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    /// Printed as it is written.
    Printed,
    /// Understood as markup or code, or already warned of.
    Understood,
    Lost,
    /// Lost, with a likely reason.
    LostInTable,
    LostInDefinition,
}

pub struct Ledger<'a> {
    markdown: &'a Traced,
    /// The fate of each byte.
    fates: Vec<Fate>,
    warnings: Warnings,
}

impl<'a> Ledger<'a> {
    pub fn new(markdown: &'a Traced) -> Self {
        Self {
            markdown,
            fates: vec![Fate::Lost; markdown.text().len()],
            warnings: Warnings::default(),
        }
    }

    /// A later entry takes the place of an earlier one.
    pub fn enter(&mut self, range: Range<usize>, fate: Fate) {
        self.fates[range].fill(fate);
    }

    pub fn warn(&mut self, fault: Message, range: Range<usize>) {
        self.warnings.add(&self.markdown.span(range), || fault);
    }

    /// All the warnings, with at most one for a line's lost words and one for each kind of raw
    /// markup on it.
    pub fn close(mut self) -> Diagnostics {
        let mut start = 0;
        for line in self.markdown.text().split_inclusive('\n') {
            self.check_for_lost_words(start, line);
            self.check_for_raw_markup(start, line);
            start += line.len();
        }
        self.warnings.into()
    }

    fn check_for_lost_words(&mut self, line_start: usize, line: &str) {
        let is_lost = |offset: usize| {
            !matches!(
                self.fates[line_start + offset],
                Fate::Printed | Fate::Understood
            )
        };
        let is_of_word = |c: char| !c.is_whitespace() && !c.is_ascii_punctuation();
        let mut characters = line.char_indices();
        let Some((start, _)) = characters.find(|&(offset, c)| is_of_word(c) && is_lost(offset))
        else {
            return;
        };
        let end = characters.find(|&(offset, _)| !is_lost(offset));
        let end = end.map_or(line.len(), |(offset, _)| offset);
        let words = line[start..end].trim_end_matches(|c| !is_of_word(c));
        let fault = match self.fates[line_start + start] {
            Fate::LostInTable => left_out("cell-too-many", words),
            Fate::LostInDefinition => left_out("taken-for-definition", line.trim()),
            _ => left_out("words-left-out", words),
        };
        self.warn(fault, line_start + start..line_start + start + words.len());
    }

    fn check_for_raw_markup(&mut self, line_start: usize, line: &str) {
        let mut is_first = true;
        let mut kinds_seen = BTreeSet::new();
        for (offset, _) in line.char_indices() {
            let start = line_start + offset;
            if self.fates[start] != Fate::Printed {
                continue;
            }
            let (before, rest) = line.split_at(offset);
            if self.markdown.is_typed(start)
                && let Some((sign, kind)) = raw_markup::at(before, rest, is_first)
                && kinds_seen.insert(kind)
            {
                self.warn(raw_markup::fault((sign, kind)), start..start + sign.len());
            }
            is_first &= rest.starts_with(' ');
        }
    }
}

fn left_out(id: &'static str, words: &str) -> Message {
    Message::new(id).with("text", Argument::quoted(words))
}
