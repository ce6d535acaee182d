//! One `.ftl` file, parsed, with each message's place and comment.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Entry, Pattern};
use fluent_syntax::parser::{ErrorKind, ParserError};

use crate::base::diagnostic::{self, Diagnostic, Diagnostics, Message, Source, Span, Warned};
use crate::base::language::Language;
use crate::base::limits;

/// A parser error may quote any amount of the file, so it is cut to this length.
const CAUSE_CHARS: usize = 200;

#[derive(Clone)]
pub struct LocaleFile {
    pub language: Language,
    pub source: Arc<Source>,
    pub resource: Arc<FluentResource>,
    pub is_built_in: bool,
}

impl LocaleFile {
    /// Parses a host's file. Keeps what can be read, and reports the rest.
    pub fn parse(language: Language, source: Arc<Source>) -> Warned<Self> {
        let resource = match check_sizes(&source) {
            Ok(()) => read_resource(&source),
            Err(error) => Warned::new(empty_resource(), error),
        };
        resource.map(|resource| Self {
            language,
            source,
            resource: Arc::new(resource),
            is_built_in: false,
        })
    }

    /// A file that is compiled in, and so is known to be sound.
    pub fn built_in(language: Language, source: Arc<Source>) -> Self {
        Self {
            language,
            resource: Arc::new(read_resource(&source).value),
            source,
            is_built_in: true,
        }
    }

    pub fn messages(&self) -> impl Iterator<Item = Definition<'_>> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(syntax) => Some(Definition { file: self, syntax }),
            _ => None,
        })
    }

    /// Where an id is written twice, the last one counts.
    pub fn message(&self, id: &str) -> Option<Definition<'_>> {
        self.messages().filter(|message| message.id() == id).last()
    }

    /// The position of `piece`, a slice from the syntax tree. `None` if it is from another file.
    pub fn span(&self, piece: &str) -> Option<Span> {
        let text = self.resource.source();
        let start = piece.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
        let end = start + piece.len();
        (end <= text.len()).then(|| self.source.span(start..end))
    }
}

/// The definition that applies for each id, where each file overrides those before it.
pub fn in_force<'a>(
    layers: impl IntoIterator<Item = &'a LocaleFile>,
) -> HashMap<&'a str, Definition<'a>> {
    let messages = layers.into_iter().flat_map(LocaleFile::messages);
    messages.map(|message| (message.id(), message)).collect()
}

/// The definition of a message in one file.
#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub file: &'a LocaleFile,
    syntax: &'a ast::Message<&'a str>,
}

impl<'a> Definition<'a> {
    pub fn id(self) -> &'a str {
        self.syntax.id.name
    }

    /// `None` if it has only attributes.
    pub fn pattern(self) -> Option<&'a Pattern<&'a str>> {
        self.syntax.value.as_ref()
    }

    pub fn has_attributes(self) -> bool {
        !self.syntax.attributes.is_empty()
    }

    /// Whether this is the very same entry, and not just one with the same id.
    pub fn is(self, other: Self) -> bool {
        std::ptr::eq(self.syntax, other.syntax)
    }

    /// The position of its id.
    pub fn span(self) -> Option<Span> {
        self.file.span(self.id())
    }

    /// Its source text, from its id to its last line.
    pub fn written(self) -> &'a str {
        let rest = &self.file.source.text[self.start()..];
        let mut length = 0;
        for line in rest.split_inclusive('\n') {
            if length > 0 && (starts_entry(line) || line.starts_with('#')) {
                break;
            }
            length += line.len();
        }
        rest[..length].trim_end()
    }

    /// The comment lines right above it, without their marks.
    pub fn comment(self) -> Vec<&'a str> {
        let before = &self.file.source.text[..self.start()];
        let mut lines: Vec<&str> = before.lines().rev().map_while(comment_text).collect();
        lines.reverse();
        lines
    }

    /// The position of its id in the file.
    pub fn start(self) -> usize {
        self.span().map_or(0, |span| span.range.start)
    }
}

fn comment_text(line: &str) -> Option<&str> {
    if line == "#" {
        return Some("");
    }
    line.strip_prefix("# ")
}

fn starts_entry(line: &str) -> bool {
    let id = line.strip_prefix('-').unwrap_or(line);
    let after = id.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
    id.starts_with(|c: char| c.is_ascii_alphabetic())
        && after.trim_start_matches(' ').starts_with('=')
}

/// The parser recurses without a limit, so the brackets are counted before it runs.
fn check_sizes(source: &Arc<Source>) -> Result<(), Diagnostic> {
    let mut first_line = "";
    let mut bytes = 0;
    let mut brackets = 0;
    for line in source.text.lines().filter(|line| !line.starts_with('#')) {
        if starts_entry(line) || first_line.is_empty() {
            first_line = line;
            bytes = 0;
            brackets = 0;
        }
        bytes += line.len();
        brackets += line.matches(['{', '(']).count();
        if bytes > limits::MESSAGE_BYTES || brackets > limits::MESSAGE_BRACKETS {
            let message = Message::new("message-too-large")
                .with("bytes", limits::MESSAGE_BYTES)
                .with("brackets", limits::MESSAGE_BRACKETS);
            let span = source.span_of(first_line);
            return Err(message.error().at(span.as_ref()));
        }
    }
    Ok(())
}

fn read_resource(source: &Arc<Source>) -> Warned<FluentResource> {
    let (resource, errors) = match FluentResource::try_new(source.text.clone()) {
        Ok(resource) => return Warned::clean(resource),
        Err(partly_read) => partly_read,
    };
    let mut diagnostics = Diagnostics::default();
    for error in errors.iter().take(limits::DIAGNOSTICS) {
        diagnostics.push(explain(source, error));
    }
    Warned::new(resource, diagnostics)
}

fn empty_resource() -> FluentResource {
    FluentResource::try_new(String::new()).expect("an empty file has no errors")
}

fn explain(source: &Arc<Source>, error: &ParserError) -> Diagnostic {
    // An unclosed brace is noticed only at the next entry, so keep the mark within the broken one.
    let entry = error.slice.as_ref().unwrap_or(&error.pos);
    let entry = source.span(entry.clone()).range;
    if let Some(error) = bad_start_of_line(source, entry.clone()) {
        return error;
    }
    let length = source.text[entry.clone()].trim_end().len();
    let start = error.pos.start.min(entry.start + length.saturating_sub(1));

    let mark = source.span(start..start + 1);
    let unreadable = Message::new("not-fluent").with("cause", cause_of(&error.kind));
    unreadable
        .error()
        .with_help(help_for(&error.kind))
        .at(&mark)
}

/// Explains a line that starts with a tab, an unusual space or a star. The parser takes it for the
/// end of the message, and would report a misleading error.
fn bad_start_of_line(source: &Arc<Source>, entry: Range<usize>) -> Option<Diagnostic> {
    let first_line = source.text[..entry.start]
        .rfind('\n')
        .map_or(0, |at| at + 1);
    for line in source.text[first_line..entry.end].lines() {
        let text = line.trim_start_matches(' ');
        let Some(first) = text.chars().next().filter(|_| !text.trim().is_empty()) else {
            continue;
        };
        let cause = if first == '\t' {
            Message::new("line-starts-with-tab")
        } else if first.is_whitespace() {
            Message::new("line-starts-with-odd-space")
                .with("code", format!("{:04X}", u32::from(first)))
        } else if first == '*' && !text.contains('[') {
            Message::new("line-starts-with-star")
        } else {
            continue;
        };
        let span = source.span_of(&text[..first.len_utf8()]);
        return Some(cause.error().at(span.as_ref()));
    }
    None
}

/// Explains the common errors in the host's language. Rarer ones keep the parser's English.
fn cause_of(error: &ErrorKind) -> diagnostic::Argument {
    let message = match error {
        ErrorKind::ExpectedToken(sign) => {
            Message::new("fluent-expected-sign").with("sign", sign.to_string())
        }
        ErrorKind::MissingDefaultVariant => Message::new("fluent-no-default"),
        ErrorKind::MultipleDefaultVariants => Message::new("fluent-several-defaults"),
        ErrorKind::ExpectedMessageField { .. } | ErrorKind::MissingValue => {
            Message::new("fluent-no-text")
        }
        ErrorKind::UnbalancedClosingBrace => Message::new("fluent-stray-brace"),
        _ => return String::from_iter(error.to_string().chars().take(CAUSE_CHARS)).into(),
    };
    message.into()
}

fn help_for(error: &ErrorKind) -> Message {
    Message::new(match error {
        ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => "help-one-default",
        ErrorKind::ExpectedMessageField { .. } | ErrorKind::MissingValue => {
            "help-text-after-equals"
        }
        ErrorKind::ExpectedToken('=') | ErrorKind::ExpectedCharRange { .. } => "help-id-and-text",
        _ => "help-pair-braces",
    })
}
