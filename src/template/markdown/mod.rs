//! Reads Markdown into a document, and warns of anything that is not printed as the host meant it.

mod comments;
mod inline;
mod ledger;
mod raw_markup;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, OffsetIter, Options, Parser, Tag, TagEnd};

use self::ledger::{Fate, Ledger};
use super::document::{Alignment, Block, Emphasis, Figure, LINE_BREAK, Prose, Span, plain};
use super::removal;
use super::traced::Traced;
use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Warned};
use crate::base::limits;

const OPTIONS: Options = Options::ENABLE_TABLES;
const FENCES: [&str; 2] = ["```", "~~~"];

/// `has_fleet` says whether there is one to draw.
pub fn parse(markdown: Traced, has_fleet: bool) -> Result<Warned<Vec<Block>>, Diagnostic> {
    let mut warnings = Diagnostics::default();
    let markdown = comments::remove(markdown, OPTIONS).gather(&mut warnings);
    let mut reader = Reader {
        events: Parser::new_ext(markdown.text(), OPTIONS).into_offset_iter(),
        markdown: &markdown,
        ledger: Ledger::new(&markdown),
        has_fleet,
        cells: 0,
        open: inline::Open::default(),
    };
    for (_, definition) in reader.events.reference_definitions().iter() {
        let range = definition.span.clone();
        reader.ledger.enter(range, Fate::LostInDefinition);
    }
    let blocks = reader.blocks(0)?;
    warnings.append(reader.ledger.close());
    if blocks.is_empty() {
        let error = Message::new("rules-are-blank").error();
        return Err(error.at(&markdown.template().span(0..0)));
    }
    Ok(Warned::new(removal::close_gaps(blocks), warnings))
}

struct Reader<'a> {
    events: OffsetIter<'a>,
    markdown: &'a Traced,
    ledger: Ledger<'a>,
    has_fleet: bool,
    /// The number of cells in all the tables so far.
    cells: usize,
    open: inline::Open,
}

impl Reader<'_> {
    fn error(&self, fault: Message, range: Range<usize>) -> Diagnostic {
        fault.error().at(&self.markdown.span(range))
    }

    /// Reads to the end of the enclosing list item, quotation or document.
    fn blocks(&mut self, depth: usize) -> Result<Vec<Block>, Diagnostic> {
        let mut blocks = Vec::new();
        let mut prose = Prose::new();
        while let Some((event, range)) = self.events.next() {
            let goes_deeper = matches!(event, Event::Start(Tag::BlockQuote(_) | Tag::List(_)));
            if goes_deeper && depth == limits::MARKDOWN_DEPTH {
                let fault = Message::new("nested-too-deep").with("most", limits::MARKDOWN_DEPTH);
                return Err(self.error(fault, range));
            }
            let block = match event {
                Event::End(TagEnd::Item | TagEnd::BlockQuote(_)) => break,
                Event::Start(Tag::Paragraph | Tag::HtmlBlock)
                | Event::End(TagEnd::Paragraph | TagEnd::HtmlBlock) => None,
                Event::Start(Tag::Heading { level, .. }) => self.heading(level as u8),
                Event::Start(Tag::CodeBlock(kind)) => Some(self.code_block(&kind, range)),
                Event::Start(Tag::BlockQuote(_)) => self.panel(depth + 1)?,
                Event::Start(Tag::List(first_number)) => Some(self.list(first_number, depth + 1)?),
                Event::Start(Tag::Table(alignments)) => Some(self.table(&alignments, range)?),
                Event::Start(Tag::Image {
                    dest_url,
                    title,
                    id,
                    ..
                }) => {
                    self.enter_link(range.clone(), &id);
                    Some(self.figure(&dest_url, &title, range)?)
                }
                Event::Rule => Some(Block::Divider),
                inline => {
                    self.inline(inline, range, &mut prose);
                    continue;
                }
            };
            blocks.extend(self.end_paragraph(std::mem::take(&mut prose)));
            blocks.extend(block);
        }
        blocks.extend(self.end_paragraph(prose));
        Ok(blocks)
    }

    /// `None` for a blank one. Emphasis that was left open ends here.
    fn end_paragraph(&mut self, prose: Prose) -> Option<Block> {
        self.open.bold = 0;
        self.open.italic = 0;
        if plain(&prose).trim().is_empty() {
            return None;
        }
        Some(Block::Paragraph(prose))
    }

    fn heading(&mut self, level: u8) -> Option<Block> {
        let prose = self.prose();
        if prose.is_empty() {
            return None;
        }
        Some(Block::Heading(level, prose))
    }

    fn code_block(&mut self, kind: &CodeBlockKind, range: Range<usize>) -> Block {
        let code = |text: &str| Span {
            text: text.to_owned(),
            emphasis: Emphasis {
                code: true,
                ..Emphasis::default()
            },
        };
        let mut lines = Prose::new();
        for line in plain(&self.prose()).lines() {
            if !lines.is_empty() {
                lines.push(code(LINE_BREAK));
            }
            lines.push(code(line));
        }
        // Markup is surely meant to be printed only in a fenced block, and not in an indented one.
        let written = &self.markdown.text()[range.clone()];
        if kind.is_fenced()
            && let Some((opening, rest)) = written.split_once('\n')
        {
            let code_start = range.start + opening.len();
            self.ledger.enter(code_start..range.end, Fate::Understood);
            if !FENCES.iter().any(|fence| rest.trim_end().ends_with(fence)) {
                let fault = Message::new("code-not-closed");
                self.ledger.warn(fault, range.start..code_start);
            }
        }
        Block::Paragraph(lines)
    }

    fn panel(&mut self, depth: usize) -> Result<Option<Block>, Diagnostic> {
        let blocks = self.blocks(depth)?;
        if blocks.is_empty() {
            return Ok(None);
        }
        Ok(Some(Block::Panel(blocks)))
    }

    fn list(&mut self, first_number: Option<u64>, depth: usize) -> Result<Block, Diagnostic> {
        let mut items = Vec::new();
        while let Some((Event::Start(Tag::Item), range)) = self.events.next() {
            if let Some(first) = first_number {
                self.enter_number(range, first, first + items.len() as u64);
            }
            items.push(self.blocks(depth)?);
        }
        Ok(Block::List {
            first_number,
            items,
        })
    }

    /// Warns if an item's typed number is not the one printed. Repeating the list's `first` number
    /// is customary, and is allowed.
    fn enter_number(&mut self, item: Range<usize>, first: u64, printed: u64) {
        let written = &self.markdown.text()[item.clone()];
        let number = written.trim_start_matches(|c: char| !c.is_ascii_digit());
        let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = item.end - number.len()..item.end - after.len();
        self.ledger.enter(digits.clone(), Fate::Understood);
        if let Ok(typed) = self.markdown.text()[digits.clone()].parse::<u64>()
            && typed != printed
            && typed != first
        {
            let fault = Message::new("item-renumbered")
                .with("typed", typed.to_string())
                .with("printed", printed.to_string());
            self.ledger.warn(fault, digits);
        }
    }

    fn table(
        &mut self,
        alignments: &[pulldown_cmark::Alignment],
        range: Range<usize>,
    ) -> Result<Block, Diagnostic> {
        self.ledger.enter(range, Fate::LostInTable);
        let mut rows = Vec::new();
        while let Some((Event::Start(Tag::TableHead | Tag::TableRow), range)) = self.events.next() {
            rows.push(self.row(range)?);
        }
        let alignments = alignments.iter().map(|alignment| match alignment {
            pulldown_cmark::Alignment::Center => Alignment::Centre,
            pulldown_cmark::Alignment::Right => Alignment::End,
            _ => Alignment::Start,
        });
        Ok(Block::Table {
            alignments: alignments.collect(),
            rows,
        })
    }

    fn row(&mut self, range: Range<usize>) -> Result<Vec<Prose>, Diagnostic> {
        let mut row = Vec::new();
        while let Some((Event::Start(Tag::TableCell), _)) = self.events.next() {
            row.push(self.prose());
        }
        self.cells += row.len();
        if row.len() > limits::TABLE_COLUMNS || self.cells > limits::TABLE_CELLS {
            let fault = Message::new("table-too-large")
                .with("columns", limits::TABLE_COLUMNS)
                .with("cells", limits::TABLE_CELLS);
            return Err(self.error(fault, range));
        }
        Ok(row)
    }

    fn figure(
        &mut self,
        name: &str,
        title: &str,
        range: Range<usize>,
    ) -> Result<Block, Diagnostic> {
        let figure = match name {
            "example" => Figure::Example,
            "fleet" if self.has_fleet => Figure::Fleet,
            "fleet" => return Err(self.error(Message::new("no-fleet-to-draw"), range)),
            "fold" => Figure::Fold,
            _ => {
                let fault = Message::new("not-a-figure").with("name", Argument::quoted(name));
                return Err(self.error(fault, range));
            }
        };
        let description = plain(&self.prose());
        if description.trim().is_empty() {
            return Err(self.error(Message::new("figure-not-described"), range));
        }
        if !title.is_empty() {
            self.warn_of("words-left-out", title, range);
        }
        Ok(Block::Figure {
            figure,
            description,
        })
    }
}
