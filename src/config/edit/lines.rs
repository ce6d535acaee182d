//! Splits a config into lines, and each line into its code and its comment.

use std::ops::Range;

use crate::config::yaml_faults;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// As typed, with its indentation.
    pub code: String,
    /// The space before the comment, or at the end.
    pub gap: String,
    pub comment: String,
    /// The line ending. It is empty on an added line, which gets the file's usual one.
    ending: &'static str,
    /// The start of `code`, up to the first key's colon or the first dash. Empty if it has neither.
    pub head: String,
    /// The width of the indentation, with tabs expanded as `yaml_faults::fix` does it.
    pub indent: usize,
    pub is_item: bool,
    /// A `---`, a directive or a pasted code fence.
    pub is_marker: bool,
    /// Within a text or brackets that began further up.
    continues: bool,
    /// Where `code` has the outermost brackets and their commas. `None` outside brackets.
    pub brackets: Option<Vec<usize>>,
    pub has_anchor: bool,
}

impl Line {
    pub fn new(code: String) -> Self {
        Self {
            code,
            ..Self::default()
        }
    }

    pub fn is_code(&self) -> bool {
        !self.code.is_empty() && !self.is_marker
    }

    pub fn margin(&self) -> &str {
        &self.code[..self.code.len() - self.code.trim_start().len()]
    }

    pub fn after_head(&self) -> &str {
        &self.code[self.head.len()..]
    }

    /// This line with other code and the same comment. A comment that was aligned keeps its column.
    pub fn with_code(&self, code: String) -> Self {
        let mut gap = self.gap.clone();
        if self.comment.is_empty() {
            gap.clear();
        } else if gap.len() > 2 && !gap.contains('\t') {
            let column = self.code.chars().count() + gap.len();
            gap = " ".repeat(column.saturating_sub(code.chars().count()).max(2));
        } else if gap.is_empty() {
            gap.push(' ');
        }
        Self {
            gap,
            comment: self.comment.clone(),
            ending: self.ending,
            ..Self::new(code)
        }
    }
}

/// What remains of removed lines: those with a comment, with their code commented out.
pub fn comments_of(lines: &[Line], margin: &str) -> Vec<Line> {
    let mut left = Vec::new();
    for line in lines.iter().filter(|line| !line.comment.is_empty()) {
        if line.is_code() {
            left.push(line.with_code(format!("{margin}# {}", line.code.trim_start())));
        } else {
            // With more indentation, the comment could become part of a block scalar above it.
            left.push(Line {
                gap: margin.to_owned(),
                ..line.clone()
            });
        }
    }
    left
}

/// The lines of each item of a list, or of each entry of a mapping, without the comments between.
pub fn parts(lines: &[Line], are_items: bool) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    let mut indent = None;
    for (index, line) in lines.iter().enumerate() {
        if !line.is_code() {
            continue;
        }
        let is_outermost = line.indent <= *indent.get_or_insert(line.indent);
        if is_outermost && !line.continues && line.is_item == are_items {
            parts.push(index..index + 1);
        } else if let Some(part) = parts.last_mut() {
            part.end = index + 1;
        }
    }
    parts
}

/// Joins the lines, with the line endings of `original` and a final one only if it had one.
pub fn join(lines: &[Line], original: &str) -> String {
    let usual = ending_of(original.split_inclusive('\n').next().unwrap_or_default());
    let ends_open = !original.is_empty() && !original.ends_with('\n');
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        text.extend([&*line.code, &*line.gap, &*line.comment]);
        if ends_open && index + 1 == lines.len() {
            break;
        }
        let endings = [line.ending, usual];
        text += endings.iter().find(|it| !it.is_empty()).unwrap_or(&"\n");
    }
    text
}

fn ending_of(line: &str) -> &'static str {
    let found = ["\r\n", "\n"].into_iter().find(|end| line.ends_with(end));
    found.unwrap_or_default()
}

pub fn read(text: &str) -> Vec<Line> {
    let mut scanner = Scanner::default();
    let mut lines = Vec::new();
    for whole in text.split_inclusive('\n') {
        let ending = ending_of(whole);
        let line = scanner.line(&whole[..whole.len() - ending.len()]);
        lines.push(Line { ending, ..line });
    }
    lines
}

/// Scans lines again after their code has been changed.
pub fn reread(changed: &[Line]) -> Vec<Line> {
    let mut lines = read(&join(changed, ""));
    for (line, changed) in lines.iter_mut().zip(changed) {
        line.ending = changed.ending;
    }
    lines
}

/// The state that carries over from one line to the next.
#[derive(Default)]
struct Scanner {
    quote: Option<char>,
    depth: usize,
    /// Within a text without quotes, where quotes and the like are only characters.
    in_plain: bool,
    /// After `|` or `>`, where even `#` is only a character.
    in_literal: bool,
    /// The indentation of a block scalar's first line. A line with less ends it.
    literal_indent: Option<usize>,
    /// The column of the latest key or dash. A text goes on in lines that begin to its right.
    parent: usize,
}

/// Byte offsets in a line that has been through `yaml_faults::fix`.
#[derive(Default)]
struct Found {
    head_end: Option<usize>,
    comment: Option<usize>,
    brackets: Vec<usize>,
    has_anchor: bool,
}

impl Scanner {
    fn line(&mut self, typed: &str) -> Line {
        let fixed = yaml_faults::fix(typed);
        let content = fixed.trim_start();
        let indent = fixed.len() - content.len();
        let in_brackets = self.depth > 0;
        let is_enclosed = in_brackets || self.quote.is_some();
        if !content.is_empty() && !is_enclosed {
            self.end_texts_at(indent);
        }
        let continues = is_enclosed || self.in_plain || self.in_literal;
        let is_marker =
            (content.is_empty() && !typed.trim().is_empty()) || (!continues && is_marker(&fixed));
        let found = if self.in_literal {
            Found::default()
        } else {
            self.scan(&fixed)
        };
        if is_marker {
            *self = Self::default();
        }

        // Fixing changes only the start of a line, so places are counted from the end.
        let as_typed =
            |at: usize| typed.floor_char_boundary(typed.len().saturating_sub(fixed.len() - at));
        let (before, comment) = typed.split_at(found.comment.map_or(typed.len(), as_typed));
        let code = before.trim_end();
        let is_item = !continues && (content == "-" || content.starts_with("- "));
        let head_end = match found.head_end {
            _ if is_item => code.ceil_char_boundary(code.len() - code.trim_start().len() + 1),
            Some(end) => {
                let colons = fixed[..end].matches(':').count();
                let colon = code.match_indices(':').nth(colons - 1);
                colon.map_or(0, |(at, _)| at + 1)
            }
            None => 0,
        };
        let has_brackets = in_brackets || !found.brackets.is_empty();
        Line {
            code: code.to_owned(),
            gap: before[code.len()..].to_owned(),
            comment: comment.to_owned(),
            ending: "",
            head: code[..head_end].to_owned(),
            indent,
            is_item,
            is_marker,
            continues,
            brackets: has_brackets.then(|| found.brackets.into_iter().map(as_typed).collect()),
            has_anchor: found.has_anchor,
        }
    }

    fn end_texts_at(&mut self, indent: usize) {
        let is_within_parent = indent > self.parent;
        self.in_plain &= is_within_parent;
        self.in_literal &= is_within_parent && indent >= self.literal_indent.unwrap_or(indent);
        if self.in_literal {
            self.literal_indent.get_or_insert(indent);
        } else {
            self.literal_indent = None;
        }
    }

    fn scan(&mut self, line: &str) -> Found {
        let mut found = Found::default();
        let mut text_start = 0;
        let mut chars = line.char_indices().peekable();
        while let Some((at, c)) = chars.next() {
            let ends_word = chars.peek().is_none_or(|(_, next)| is_space(*next));
            if let Some(quote) = self.quote {
                if c == '\\' && quote == '"' {
                    chars.next();
                } else if c == quote {
                    self.quote = None;
                }
                continue;
            }
            let is_flow = self.depth > 0;
            match c {
                ' ' | '\t' => {}
                '#' if !self.in_plain || at == 0 || line[..at].ends_with(is_space) => {
                    found.comment = Some(at);
                    self.in_plain = false;
                    break;
                }
                ':' if ends_word || (is_flow && !self.in_plain) => {
                    self.in_plain = false;
                    if !is_flow {
                        self.parent = text_start;
                        found.head_end.get_or_insert(at + 1);
                    }
                }
                ',' | ']' | '}' if is_flow => {
                    if self.depth == 1 {
                        found.brackets.push(at);
                    }
                    self.depth -= usize::from(c != ',');
                    self.in_plain = false;
                }
                _ if self.in_plain => {}
                '[' | '{' => {
                    if !is_flow {
                        found.brackets.push(at);
                    }
                    self.depth += 1;
                }
                '-' if ends_word && !is_flow => self.parent = at,
                '&' | '!' | '|' | '>' => {
                    found.has_anchor |= c == '&';
                    self.in_literal |= c == '|' || c == '>';
                    while chars.next_if(|(_, next)| !is_space(*next)).is_some() {}
                }
                '"' | '\'' => {
                    self.quote = Some(c);
                    text_start = at;
                }
                _ => {
                    self.in_plain = true;
                    text_start = at;
                }
            }
        }
        found
    }
}

fn is_space(c: char) -> bool {
    c == ' ' || c == '\t'
}

fn is_marker(line: &str) -> bool {
    let first_word = line.split(is_space).next();
    line.starts_with('%') || matches!(first_word, Some("---" | "..."))
}
