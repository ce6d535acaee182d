//! Closes the gaps that removed messages leave in a document. What the template itself leaves
//! empty, such as a list to fill in by hand, stays as it is.

use std::collections::BTreeMap;

use super::document::{Block, LINE_BREAK, Prose, plain};

/// A noncharacter, which holds the place of a removed message until the Markdown has been read.
/// With nothing in its place, the lines around it would mean something else.
pub const REMOVED: char = '\u{fdd1}';

/// For each numbered list so far, the number that would follow it as typed, and as printed.
type NextNumbers = BTreeMap<u64, u64>;

pub fn close_gaps(mut blocks: Vec<Block>) -> Vec<Block> {
    // The title stands over the whole sheet, whatever is left of it.
    let has_title = matches!(blocks.first(), Some(Block::Heading(1, _)));
    let body = blocks.split_off(usize::from(has_title));
    let mut closed = remaining(blocks, &mut NextNumbers::new());
    closed.extend(remaining(body, &mut NextNumbers::new()));
    closed
}

/// What becomes of a block.
struct Outcome {
    /// Its level, if it is or was a heading.
    level: Option<u8>,
    /// A box or a divider goes across the page, and so does not stand under a heading.
    ends_section: bool,
    kept: Option<Block>,
}

fn remaining(blocks: Vec<Block>, numbers: &mut NextNumbers) -> Vec<Block> {
    let mut outcomes = Vec::new();
    for block in blocks {
        outcomes.push(Outcome {
            level: match block {
                Block::Heading(level, _) => Some(level),
                _ => None,
            },
            ends_section: matches!(block, Block::Panel(_) | Block::Divider),
            kept: remainder(block, numbers),
        });
    }
    // From the end, as a section is emptied when its subsections are.
    for index in (0..outcomes.len()).rev() {
        if let Some(level) = outcomes[index].level
            && is_section_emptied(level, &outcomes[index + 1..])
        {
            outcomes[index].kept = None;
        }
    }
    outcomes.into_iter().filter_map(|it| it.kept).collect()
}

fn is_section_emptied(level: u8, after_heading: &[Outcome]) -> bool {
    let is_within = |it: &&Outcome| !it.ends_section && it.level.is_none_or(|own| own > level);
    let mut section = after_heading.iter().take_while(is_within).peekable();
    section.peek().is_some() && section.all(|it| it.kept.is_none())
}

/// `None` if all that the block said has been removed.
fn remainder(block: Block, numbers: &mut NextNumbers) -> Option<Block> {
    Some(match block {
        Block::Heading(_, prose) | Block::Paragraph(prose) if is_removed(&plain(&prose)) => {
            return None;
        }
        Block::Figure { description, .. } if is_removed(&description) => return None,
        Block::Heading(level, prose) => Block::Heading(level, closed_up(prose)),
        Block::Paragraph(prose) => Block::Paragraph(closed_up(prose)),
        Block::Figure {
            figure,
            description,
        } => Block::Figure {
            figure,
            description: description.replace(REMOVED, ""),
        },
        Block::List {
            first_number,
            items,
        } => list(first_number, items, numbers)?,
        Block::Table { alignments, rows } => Block::Table {
            alignments,
            rows: remaining_rows(rows)?,
        },
        Block::Panel(blocks) => Block::Panel(non_empty(remaining(blocks, numbers))?),
        Block::Divider => Block::Divider,
    })
}

/// A list whose typed number goes on from an earlier list's does so in print too.
fn list(typed: Option<u64>, items: Vec<Vec<Block>>, numbers: &mut NextNumbers) -> Option<Block> {
    let typed_count = items.len() as u64;
    let mut kept = Vec::new();
    for item in items {
        if item.is_empty() {
            kept.push(item);
        } else {
            kept.extend(non_empty(remaining(item, &mut NextNumbers::new())));
        }
    }
    let first_number = typed.map(|typed| {
        let printed = numbers.remove(&typed).unwrap_or(typed);
        numbers.insert(typed + typed_count, printed + kept.len() as u64);
        printed
    });
    Some(Block::List {
        first_number,
        items: non_empty(kept)?,
    })
}

/// `None` if the header is all that would be left.
fn remaining_rows(mut rows: Vec<Vec<Prose>>) -> Option<Vec<Vec<Prose>>> {
    let is_row_removed = |row: &Vec<Prose>| is_removed(&plain(&row.concat()));
    let body = rows.get(1..).unwrap_or_default();
    if !body.is_empty() && body.iter().all(is_row_removed) {
        return None;
    }
    rows.retain(|row| !is_row_removed(row));
    let closed = |row: Vec<Prose>| row.into_iter().map(closed_up).collect();
    non_empty(rows.into_iter().map(closed).collect())
}

fn non_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}

fn is_removed(text: &str) -> bool {
    text.contains(REMOVED) && text.chars().all(|c| c == REMOVED || c.is_whitespace())
}

/// Without the removed messages, and the spaces and line breaks that parted them from the rest.
fn closed_up(mut prose: Prose) -> Prose {
    if !prose.iter().any(|span| span.text.contains(REMOVED)) {
        return prose;
    }
    let is_gap = |c: char| c == ' ' || LINE_BREAK.contains(c);
    let mut follows_removed = false;
    let mut latest = '\n';
    for span in &mut prose {
        span.text.retain(|c| {
            let is_doubled = follows_removed && is_gap(latest) && (c == ' ' || c == latest);
            if c == REMOVED || is_doubled {
                follows_removed = true;
                return false;
            }
            follows_removed = false;
            latest = c;
            true
        });
    }
    if follows_removed {
        for span in prose.iter_mut().rev() {
            span.text.truncate(span.text.trim_end_matches(is_gap).len());
            if !span.text.is_empty() {
                break;
            }
        }
    }
    prose.retain(|span| !span.text.is_empty());
    prose
}
