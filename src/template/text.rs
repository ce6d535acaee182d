//! Turns the values and messages that a template prints into Markdown, escaping what is not meant
//! as markup.

use fluent_bundle::FluentValue;
use minijinja::value::Kwargs;
use minijinja::{Error, ErrorKind, Value};

use crate::base::limits;
use crate::i18n::reference;
use crate::i18n::{Argument, Locale};

/// A noncharacter, which holds the place of a star that is to be printed.
const PLAIN_STAR: &str = "\u{fdd0}";
/// An error quotes no more of a message's id.
const ID_CHARS: usize = 60;

/// The stars that a translator writes round a text, and the tag that stands in for them. Markdown's
/// own rules for stars fail beside Chinese punctuation.
struct Marker {
    stars: &'static str,
    tag: &'static str,
}

/// The longer marker must come first, as it contains the shorter.
const MARKERS: [Marker; 2] = [
    Marker {
        stars: "**",
        tag: "strong",
    },
    Marker {
        stars: "*",
        tag: "em",
    },
];

/// What `{{ value }}` prints.
pub fn as_markdown(value: &Value) -> String {
    if value.is_none() {
        String::new()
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
    let mut arguments: Vec<Argument> = Vec::new();
    for (name, text) in shared {
        arguments.push((name, hide_stars(text).into()));
    }
    for name in own.args() {
        arguments.push((name, as_argument(&own.get(name)?)));
    }
    let marks = locale.marks.each_ref().map(|mark| hide_stars(mark));
    let Some(text) = locale.try_text(id, &arguments, &marks) else {
        return Err(cannot_format(locale, id));
    };
    let markdown = with_emphasis(&text, &MARKERS).replace(PLAIN_STAR, "\\*");
    Ok(Value::from_safe_string(markdown))
}

/// A whole number of a modest size can choose a plural form. Anything else is text.
fn as_argument(value: &Value) -> FluentValue<'static> {
    if let Some(number) = value.as_i64()
        && let Ok(number) = i32::try_from(number)
    {
        return number.into();
    }
    let text: String = value.to_string().chars().take(limits::NAME_CHARS).collect();
    hide_stars(&text).into()
}

/// Only a message's own stars give emphasis, not those in what is put into it.
fn hide_stars(text: &str) -> String {
    text.replace('*', PLAIN_STAR)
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

fn with_emphasis(text: &str, markers: &[Marker]) -> String {
    let [Marker { stars, tag }, shorter @ ..] = markers else {
        return escape(text);
    };
    let mut markdown = String::new();
    let mut rest = text;
    while let Some((before, opened)) = rest.split_once(stars)
        && let Some((inner, after)) = opened.split_once(stars)
    {
        markdown += &with_emphasis(before, shorter);
        markdown += &format!("<{tag}>{}</{tag}>", with_emphasis(inner, shorter));
        rest = after;
    }
    markdown + &with_emphasis(rest, shorter)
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
