//! Turns the values and messages that a template prints into Markdown, escaping what is not meant
//! as markup.

use fluent_bundle::FluentValue;
use minijinja::value::Kwargs;
use minijinja::{Error, ErrorKind, Value};

use super::removal::REMOVED;
use crate::base::limits;
use crate::i18n::{Argument, Locale};
use crate::i18n::{emphasis, reference};

/// An error quotes no more of a message's id.
const ID_CHARS: usize = 60;

/// What `{{ value }}` prints. A message is a safe value, and a removed one is empty.
pub fn as_markdown(value: &Value) -> String {
    if value.is_none() {
        String::new()
    } else if value.is_safe() && value.as_str() == Some("") {
        REMOVED.to_string()
    } else if value.is_safe() {
        value.to_string()
    } else {
        escape(&value.to_string())
    }
}

/// What `t(id, …)` gives. `own` are the arguments of the call, and `shared` go to every message.
pub fn message(
    locale: &Locale,
    id: &str,
    own: &Kwargs,
    shared: &[(&str, String)],
) -> Result<Value, Error> {
    // Only a message's own stars give emphasis, not those in what is put into it.
    let mut arguments: Vec<Argument> = Vec::new();
    for (name, text) in shared {
        arguments.push((name, emphasis::escape(text).into()));
    }
    for name in own.args() {
        arguments.push((name, as_argument(&own.get(name)?)));
    }
    let marks = locale.marks.each_ref().map(|mark| emphasis::escape(mark));
    let Some(text) = locale.try_text(id, &arguments, &marks) else {
        return Err(cannot_format(locale, id));
    };
    Ok(Value::from_safe_string(with_emphasis(&text)))
}

/// A whole number of a modest size can choose a plural form. Anything else is text.
fn as_argument(value: &Value) -> FluentValue<'static> {
    if let Some(number) = value.as_i64()
        && let Ok(number) = i32::try_from(number)
    {
        return number.into();
    }
    let text: String = value.to_string().chars().take(limits::NAME_CHARS).collect();
    emphasis::escape(&text).into()
}

fn cannot_format(locale: &Locale, id: &str) -> Error {
    let cause = if locale.span_of(id).is_some() {
        "needs a variable that it is not given".to_owned()
    } else if let Some(meant) = reference::nearest_id(id) {
        format!("is not a message; did you mean `{meant}`?")
    } else {
        let language = &locale.language;
        format!("is not a message in {language}; one in locales/en.ftl serves every language")
    };
    let id: String = id.chars().take(ID_CHARS).collect();
    Error::new(ErrorKind::InvalidOperation, format!("`{id}` {cause}"))
}

/// Tags stand in for the stars, since Markdown's own rules for those fail beside Chinese punctuation.
fn with_emphasis(text: &str) -> String {
    let mut markdown = String::new();
    for (emphasis, run) in emphasis::runs(text) {
        let mut run = escape(&run);
        if emphasis.italic {
            run = format!("<em>{run}</em>");
        }
        if emphasis.bold {
            run = format!("<strong>{run}</strong>");
        }
        markdown += &run;
    }
    markdown
}

fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_ascii_punctuation() {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
    }
    escaped
}
