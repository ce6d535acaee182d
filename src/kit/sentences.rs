//! Finds out which messages a sheet is made of, and where each stands on its pages.
//!
//! The sheet is laid out with a locale that records what it formats, and those texts are then
//! looked up among the glyphs. So layout itself need not know where a text came from.

mod page_text;

use std::cmp::Reverse;

use self::page_text::{PageText, letters_of};
use super::plan::Plan;
use super::{Part, ScorerLink};
use crate::base::diagnostic::Checked;
use crate::base::language::Language;
use crate::i18n::reference;
use crate::i18n::transcript::{Transcript, Uses, Values};
use crate::typeset::layout::{Length, Page, Point, Printout, Size, mm};

/// A single letter, such as the mark for a hit, would be found in the grids' headings too.
const FEWEST_LETTERS: usize = 2;
/// How far from a sentence a finger may land.
const REACH: Length = mm(3.0);

/// A part of the kit, with the messages that it is made of.
pub struct WordedSheet {
    /// Without the pages that have no new message, such as a second copy of the rules.
    pub printout: Printout,
    /// In reading order. Those that cannot be seen, such as a figure's description, come last.
    pub sentences: Vec<Sentence>,
    uses: Uses,
}

pub struct Sentence {
    pub id: String,
    /// What its own variables are, where it first stands.
    pub arguments: Values,
    /// One for each line that it takes up, each time that it is printed.
    pub places: Vec<Place>,
}

#[derive(Clone, Copy)]
pub struct Place {
    /// An index into the printout's pages.
    pub page: usize,
    pub corner: Point,
    pub size: Size,
}

impl Plan {
    /// Lays out `part` wholly in `language`, whatever the guests' own languages are.
    pub(crate) fn lay_out_sheet(
        &self,
        language: &Language,
        part: Part,
        link: Option<&ScorerLink>,
    ) -> Checked<WordedSheet> {
        let transcript = Transcript::default();
        let locale = self.renderer.locale(language)?.recorded_in(&transcript);
        let laid_out = self
            .worded_by(locale)
            .lay_out_kit(language, &[part], link)?;
        Ok(laid_out.map(|printout| WordedSheet::of(printout, transcript.uses())))
    }
}

impl Place {
    fn distance_to(&self, point: Point) -> Length {
        let Self { corner, size, .. } = *self;
        let across = (corner.x - point.x).max(point.x - corner.x - size.width);
        let down = (corner.y - point.y).max(point.y - corner.y - size.height);
        across.max(down)
    }
}

impl WordedSheet {
    fn of(mut printout: Printout, uses: Uses) -> Self {
        let texts = searchable_texts(&uses);
        let mut sentences: Vec<Sentence> = Vec::new();
        for page in std::mem::take(&mut printout.pages) {
            let found = sentences_on(&page, printout.pages.len(), &texts);
            if found
                .iter()
                .all(|one| position_of(&sentences, &one.id).is_some())
            {
                continue;
            }
            printout.pages.push(page);
            for sentence in found {
                match position_of(&sentences, &sentence.id) {
                    Some(known) => sentences[known].places.extend(sentence.places),
                    None => sentences.push(sentence),
                }
            }
        }
        add_unseen(&mut sentences, &uses);
        Self {
            printout,
            sentences,
            uses,
        }
    }

    /// The id of the message at or near a point. `page` is any page of this part, as laid out with
    /// the whole kit.
    pub fn message_at(&self, page: &Page, point: Point) -> Option<String> {
        let mut nearest = (REACH, None);
        for sentence in sentences_on(page, 0, &searchable_texts(&self.uses)) {
            for place in &sentence.places {
                let distance = place.distance_to(point);
                if distance < nearest.0 {
                    nearest = (distance, Some(sentence.id.clone()));
                }
            }
        }
        nearest.1
    }
}

fn position_of(sentences: &[Sentence], id: &str) -> Option<usize> {
    sentences.iter().position(|sentence| sentence.id == id)
}

struct SearchableText<'a> {
    id: &'a str,
    arguments: &'a Values,
    letters: Vec<char>,
}

/// The longest come first, so that a label is not found within a sentence that has the same word.
fn searchable_texts(uses: &Uses) -> Vec<SearchableText<'_>> {
    let mut searchable = Vec::new();
    for (id, texts) in uses {
        for (text, arguments) in texts {
            searchable.push(SearchableText {
                id,
                arguments,
                letters: letters_of(text).collect(),
            });
        }
    }
    searchable.retain(|text| text.letters.len() >= FEWEST_LETTERS);
    searchable.sort_by_key(|text| Reverse(text.letters.len()));
    searchable
}

/// In reading order, once for each time that a message is printed. `index` is the page's.
fn sentences_on(page: &Page, index: usize, texts: &[SearchableText]) -> Vec<Sentence> {
    let mut page_text = PageText::of(&page.frame);
    let mut found = Vec::new();
    for text in texts {
        for range in page_text.take(&text.letters) {
            found.push((range, text));
        }
    }
    found.sort_by_key(|(range, _)| range.start);

    let mut sentences = Vec::new();
    for (range, text) in found {
        let mut places = Vec::new();
        for (corner, size) in page_text.boxes_around(range) {
            places.push(Place {
                page: index,
                corner,
                size,
            });
        }
        sentences.push(Sentence {
            id: text.id.to_owned(),
            arguments: text.arguments.clone(),
            places,
        });
    }
    sentences
}

/// Adds the messages that were not found on a page. One that has been removed goes where it would
/// stand: after the message that precedes it in the English file.
fn add_unseen(sentences: &mut Vec<Sentence>, uses: &Uses) {
    let english = reference::file().messages().map(|message| message.id());
    let hosts_own = uses.keys().map(String::as_str);
    let mut previous = None;
    for id in english.chain(hosts_own) {
        let Some(texts) = uses.get(id) else {
            continue;
        };
        if let Some(known) = position_of(sentences, id) {
            previous = Some(known);
            continue;
        }
        let sentence = Sentence {
            id: id.to_owned(),
            arguments: texts.values().next().cloned().unwrap_or_default(),
            places: Vec::new(),
        };
        if texts.contains_key("") {
            let place = previous.map_or(0, |previous| previous + 1);
            sentences.insert(place, sentence);
            previous = Some(place);
        } else {
            sentences.push(sentence);
        }
    }
}
