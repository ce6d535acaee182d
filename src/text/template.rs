//! The rule sheet's template to Markdown. Whatever is put into it stays text.

use std::io;
use std::path::Path;
use std::sync::Arc;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Kwargs;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value};

use super::locale::SHARED_VARIABLES;
use super::{Argument, Locale, catalog};
use crate::diagnostic::{Diagnostic, Source, nearest};
use crate::{files, limits};

pub const BUILT_IN: &str = include_str!("../../templates/rules.md");
pub const FOLDER: &str = "templates";
pub const FILE: &str = "rules.md";
/// A noncharacter, which holds the place of a star that is to be printed.
const PLAIN_STAR: &str = "\u{fdd0}";

/// The host's own, or else the built-in one.
pub fn load(config_folder: Option<&Path>) -> Result<Arc<Source>, Diagnostic> {
    match config_folder.map(|folder| folder.join(FOLDER).join(FILE)).filter(|path| path.exists()) {
        Some(path) => Ok(Source::new(path.display().to_string(), files::read_text(&path)?)),
        None => Ok(Source::new(format!("{FILE} (built in)"), BUILT_IN)),
    }
}

/// `variables` are for the template, and `arguments` for the messages that it prints.
pub fn render(
    template: &Arc<Source>,
    locale: &Arc<Locale>,
    variables: Vec<(&str, Value)>,
    arguments: Vec<(&'static str, String)>,
) -> Result<String, Diagnostic> {
    let numbers = SHARED_VARIABLES.into_iter().zip(locale.numbers.map(Value::from));
    let context: std::collections::BTreeMap<&str, Value> =
        numbers.chain([("language", locale.language.to_string().into())]).chain(variables).collect();
    let help = format!(
        "see the template that `sankaskepp template` writes; the variables are {}",
        context.keys().copied().collect::<Vec<_>>().join(", ")
    );
    let explain = |error: Error| explain(template, &error, &help);
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build().map_err(explain)?);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(limits::TEMPLATE_FUEL));
    environment.set_recursion_limit(50);
    environment.set_formatter(|output, _, value| {
        let text = if value.is_none() { String::new() } else { value.to_string() };
        Ok(output.write_str(&if value.is_safe() { text } else { escape(&text) })?)
    });
    let locale = locale.clone();
    environment.add_function("t", move |id: &str, own: Kwargs| message(&locale, id, &own, &arguments));
    let mut output = Capped(Vec::new());
    let compiled = environment.template_from_named_str(FILE, &template.text).map_err(explain)?;
    compiled.render_captured_to(Value::from(context), &mut output).map_err(explain)?;
    Ok(String::from_utf8_lossy(&output.0).into_owned())
}

fn message(locale: &Locale, id: &str, own: &Kwargs, shared: &[(&str, String)]) -> Result<Value, Error> {
    let mut arguments: Vec<Argument> = shared.iter().map(|(name, text)| (*name, text.as_str().into())).collect();
    for name in own.args() {
        let value: Value = own.get(name)?;
        let text =
            || value.to_string().chars().take(limits::NAME_CHARS).collect::<String>().replace('*', PLAIN_STAR).into();
        arguments
            .push((name, value.as_i64().and_then(|number| i32::try_from(number).ok()).map_or_else(text, Into::into)));
    }
    let marks = locale.marks.each_ref().map(|mark| mark.replace('*', PLAIN_STAR));
    let text = locale.try_text(id, &arguments, &marks).ok_or_else(|| {
        let cause = match nearest(id, catalog::reference().messages().map(|message| message.id.name)) {
            _ if locale.span_of(id).is_some() => "needs a variable that it is not given".to_owned(),
            Some(meant) => format!("is not a message; did you mean `{meant}`?"),
            None => format!("is not a message in {}", locale.language),
        };
        Error::new(ErrorKind::InvalidOperation, format!("`{}` {cause}", id.chars().take(60).collect::<String>()))
    })?;
    Ok(Value::from_safe_string(with_emphasis(&text, &[("**", "strong"), ("*", "em")]).replace(PLAIN_STAR, "\\*")))
}

/// Tags stand in for the stars, since Markdown's own rules for them fail beside Chinese punctuation.
fn with_emphasis(text: &str, marks: &[(&str, &str)]) -> String {
    let [(mark, tag), weaker @ ..] = marks else { return escape(text) };
    let mut markdown = String::new();
    let mut rest = text;
    while let Some((before, (inner, after))) =
        rest.split_once(mark).and_then(|(before, after)| Some((before, after.split_once(mark)?)))
    {
        markdown += &format!("{}<{tag}>{}</{tag}>", with_emphasis(before, weaker), with_emphasis(inner, weaker));
        rest = after;
    }
    markdown + &with_emphasis(rest, weaker)
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        escaped.extend(c.is_ascii_punctuation().then_some('\\'));
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}

fn explain(template: &Arc<Source>, error: &Error, help: &str) -> Diagnostic {
    let span =
        error.range().map(|range| template.span(range)).or_else(|| error.line().map(|line| template.line_span(line)));
    let shorten = "look for a loop or a macro that runs too many times";
    let diagnostic = match error.kind() {
        ErrorKind::OutOfFuel => {
            Diagnostic::error(format!("the template runs past the limit of {} steps", limits::TEMPLATE_FUEL), shorten)
        }
        ErrorKind::WriteFailure => {
            Diagnostic::error(format!("the rules grow past the limit of {} bytes", limits::RULES_BYTES), shorten)
        }
        ErrorKind::UndefinedError => Diagnostic::error("the template uses a name that is undefined", help),
        kind => Diagnostic::error(
            format!(
                "the template is broken: {}",
                error.detail().map_or_else(|| kind.to_string(), |detail| detail.chars().take(200).collect())
            ),
            help,
        ),
    };
    diagnostic.in_file(&template.name).at(span.as_ref())
}

struct Capped(Vec<u8>);

impl io::Write for Capped {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > limits::RULES_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
