//! `<!-- Comments -->` are taken out before the Markdown is read. Left in, one would make raw HTML
//! of the rest of its line, or be printed if it had an empty line in it.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::base::diagnostic::{Message, Warned};
use crate::template::traced::Traced;
use crate::template::warnings::Warnings;

const START: &str = "<!--";
const END: &str = "-->";

pub fn remove(markdown: Traced, options: Options) -> Warned<Traced> {
    let text = markdown.text();
    if !text.contains(START) {
        return Warned::clean(markdown);
    }
    let is_code = code_bytes(text, options);
    let last_end = text.rfind(END).unwrap_or(0);
    let mut kept = Traced::empty(markdown.template());
    let mut warnings = Warnings::default();
    let mut done = 0;
    for (start, _) in text.match_indices(START) {
        if start < done || is_code[start] || text[..start].ends_with('\\') {
            continue;
        }
        let mut end = start + START.len();
        let opening = markdown.span(start..end);
        if start < last_end
            && let Some(length) = text[start..].find(END)
        {
            // An unclosed comment runs on to the end of a later one.
            let runs_on = text[start + 1..start + length].contains(START);
            end = start + length + END.len();
            if runs_on {
                warnings.add(&opening, || {
                    Message::new("comment-runs-on")
                        .with("line", markdown.span(end - 1..end).line())
                        .with("end", END)
                });
            }
        } else {
            warnings.add(&opening, || {
                Message::new("comment-not-closed").with("end", END)
            });
        }
        kept.push_part(&markdown, done..start);
        done = end + space_to_drop(kept.text(), &text[end..]);
    }
    kept.push_part(&markdown, done..text.len());
    Warned::new(kept, warnings)
}

/// For each byte, whether it is in code, where a comment is printed like anything else.
fn code_bytes(text: &str, options: Options) -> Vec<bool> {
    let mut is_code = vec![false; text.len()];
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        match event {
            Event::Code(_) => is_code[range].fill(true),
            Event::Start(Tag::CodeBlock(kind)) if kind.is_fenced() => is_code[range].fill(true),
            _ => {}
        }
    }
    is_code
}

/// How many bytes of whitespace `after` a comment to remove with it, so that they do not indent a
/// line or end a table.
fn space_to_drop(before: &str, after: &str) -> usize {
    let starts_line = before.is_empty() || before.ends_with('\n');
    if !starts_line && !before.ends_with(' ') {
        return 0;
    }
    let rest = after.trim_start_matches([' ', '\t']);
    let is_among_rows = starts_line && rest.starts_with("\n|") && before.ends_with("|\n");
    after.len() - rest.len() + usize::from(is_among_rows)
}
