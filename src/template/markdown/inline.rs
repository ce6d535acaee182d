//! The text within a block: emphasis, links and the few HTML tags that have a meaning.

use std::ops::Range;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::Reader;
use super::ledger::Fate;
use crate::base::diagnostic::{Argument, Message};
use crate::template::document::{Emphasis, LINE_BREAK, Prose, Span};

/// The emphasis and the links that have been opened and not yet closed.
#[derive(Default)]
pub struct Open {
    pub bold: usize,
    pub italic: usize,
    links: Vec<Link>,
}

struct Link {
    address: String,
    title: String,
}

impl Reader<'_> {
    /// Reads to the end of the enclosing heading, cell or description.
    pub(super) fn prose(&mut self) -> Prose {
        let mut prose = Prose::new();
        let mut open_tags = 0;
        while let Some((event, range)) = self.events.next() {
            match event {
                Event::Start(_) => open_tags += 1,
                Event::End(_) if open_tags == 0 => break,
                Event::End(_) => open_tags -= 1,
                _ => {}
            }
            self.inline(event, range, &mut prose);
        }
        prose
    }

    pub(super) fn inline(&mut self, event: Event, range: Range<usize>, prose: &mut Prose) {
        let emphasis = self.emphasis();
        match event {
            Event::Start(Tag::Strong) => self.open.bold += 1,
            Event::Start(Tag::Emphasis) => self.open.italic += 1,
            Event::End(TagEnd::Strong) => self.open.bold = self.open.bold.saturating_sub(1),
            Event::End(TagEnd::Emphasis) => self.open.italic = self.open.italic.saturating_sub(1),
            Event::Start(Tag::Link {
                dest_url,
                title,
                id,
                ..
            }) => {
                self.enter_link(range.clone(), &id);
                if id.starts_with('^') {
                    self.warn_of("raw-footnote", &id, range);
                }
                self.open.links.push(Link {
                    address: dest_url.to_string(),
                    title: title.to_string(),
                });
            }
            Event::End(TagEnd::Link) => self.end_link(range, prose),
            Event::Start(Tag::Image { id, .. }) => {
                self.enter_link(range.clone(), &id);
                self.ledger.warn(Message::new("figure-in-text"), range);
            }
            Event::InlineHtml(html) | Event::Html(html) => self.html(&html, range, prose),
            Event::Code(text) => {
                self.ledger.enter(range, Fate::Understood);
                let code = Emphasis {
                    code: true,
                    ..emphasis
                };
                append(prose, &text, code);
            }
            Event::Text(text) => {
                let is_entity = self.markdown.text()[range.clone()] != *text;
                let fate = if is_entity {
                    Fate::Understood
                } else {
                    Fate::Printed
                };
                self.ledger.enter(range, fate);
                append(prose, &text, emphasis);
            }
            Event::SoftBreak => append(prose, " ", emphasis),
            Event::HardBreak => append(prose, LINE_BREAK, emphasis),
            _ => {}
        }
    }

    /// Marks a link or a figure as understood, along with the line that defines its `label`, if it
    /// has one.
    pub(super) fn enter_link(&mut self, range: Range<usize>, label: &str) {
        self.ledger.enter(range, Fate::Understood);
        if let Some(definition) = self.events.reference_definitions().get(label) {
            self.ledger.enter(definition.span.clone(), Fate::Understood);
        }
    }

    /// A few tags mean what Markdown's own marks do. Any other is printed as it is written.
    fn html(&mut self, html: &str, range: Range<usize>, prose: &mut Prose) {
        self.ledger.enter(range.clone(), Fate::Printed);
        // In a quotation, the parser strips the `>` marks from a tag of several lines, so its
        // offsets no longer match.
        let is_verbatim = self.markdown.text()[range.clone()] == *html;
        let mut start = range.start;
        for piece in tags_and_text(html) {
            let place = start..start + piece.len();
            start = place.end;
            let Some(event) = meaning_of(piece) else {
                append(prose, &piece.replace('\n', " "), self.emphasis());
                continue;
            };
            if is_verbatim {
                self.ledger.enter(place, Fate::Understood);
            }
            self.inline(event, range.clone(), prose);
        }
    }

    /// Paper cannot be clicked or pointed at, so the address and the title are spelt out.
    fn end_link(&mut self, range: Range<usize>, prose: &mut Prose) {
        let Some(Link { address, title }) = self.open.links.pop() else {
            return;
        };
        let mut unseen = Vec::new();
        if !title.is_empty() {
            unseen.push(title.replace('\n', " "));
        }
        let text = prose.last().map_or("", |last| &last.text);
        if address.starts_with('#') {
            self.warn_of("anchor-left-out", &address, range);
        } else if !text.ends_with(&address) {
            unseen.push(address);
        }
        if !unseen.is_empty() {
            append(prose, &format!(" ({})", unseen.join(", ")), self.emphasis());
        }
    }

    pub(super) fn warn_of(&mut self, id: &'static str, text: &str, range: Range<usize>) {
        let fault = Message::new(id).with("text", Argument::quoted(text));
        self.ledger.warn(fault, range);
    }

    fn emphasis(&self) -> Emphasis {
        Emphasis {
            bold: self.open.bold > 0,
            italic: self.open.italic > 0,
            code: false,
        }
    }
}

/// Cuts before each `<` and after each `>`.
fn tags_and_text(html: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    for piece in html.split_inclusive('>') {
        let (text, tag) = piece.split_at(piece.rfind('<').unwrap_or(0));
        pieces.extend([text, tag]);
    }
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

fn meaning_of(tag: &str) -> Option<Event<'static>> {
    match tag.to_ascii_lowercase().as_str() {
        "<strong>" | "<b>" => Some(Event::Start(Tag::Strong)),
        "<em>" | "<i>" => Some(Event::Start(Tag::Emphasis)),
        "</strong>" | "</b>" => Some(Event::End(TagEnd::Strong)),
        "</em>" | "</i>" => Some(Event::End(TagEnd::Emphasis)),
        "<br>" | "<br/>" | "<br />" | "</br>" => Some(Event::HardBreak),
        _ => None,
    }
}

/// Text joins the span before it where it can. A line break stays a span of its own.
fn append(prose: &mut Prose, text: &str, emphasis: Emphasis) {
    if let Some(last) = prose.last_mut()
        && last.emphasis == emphasis
        && last.text != LINE_BREAK
        && text != LINE_BREAK
    {
        last.text += text;
    } else {
        prose.push(Span {
            text: text.to_owned(),
            emphasis,
        });
    }
}
