//! Writes new YAML values as a person would type them.

use serde_yaml::Value;

use super::lines::Line;

/// Lists that are long, or have long items. Any other is written in brackets.
const ONE_ITEM_A_LINE: [&str; 2] = ["players", "house_rules"];
/// Other programs read these as true, false or nothing.
const RESERVED_WORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];
const HARMLESS_SIGNS: &str = " -_.'’/()!&+";

/// A key with its value. `step` is the indentation of a list below its key.
pub fn entry(margin: &str, key: &str, value: &Value, step: &str) -> Vec<Line> {
    let head = format!("{margin}{}:", text(key));
    match items_below(key, value, &format!("{margin}{step}")) {
        Some(items) => [vec![Line::new(head)], items].concat(),
        None => vec![Line::new(format!("{head} {}", inline(value)))],
    }
}

/// `None` if the value belongs on the key's line.
pub fn items_below(key: &str, value: &Value, margin: &str) -> Option<Vec<Line>> {
    let items = value.as_sequence()?;
    if items.is_empty() || !ONE_ITEM_A_LINE.contains(&key) {
        return None;
    }
    let line = |item| Line::new(format!("{margin}- {}", inline(item)));
    Some(items.iter().map(line).collect())
}

/// On one line, and safe within brackets.
pub fn inline(value: &Value) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Bool(flag) => flag.to_string(),
        Value::Number(number) => number.to_string(),
        Value::String(string) => text(string),
        Value::Sequence(items) => {
            let items: Vec<String> = items.iter().map(inline).collect();
            format!("[{}]", items.join(", "))
        }
        Value::Mapping(mapping) => {
            let entries: Vec<String> = mapping.iter().map(pair).collect();
            format!("{{{}}}", entries.join(", "))
        }
        Value::Tagged(tagged) => inline(&tagged.value),
    }
}

pub fn pair((key, value): (&Value, &Value)) -> String {
    format!("{}: {}", inline(key), inline(value))
}

/// Writes a value with the same kind of quotation marks as the text that it replaces.
pub fn in_place_of(typed: &str, value: &Value) -> String {
    match (value, typed.trim_start().chars().next()) {
        (Value::String(text), Some('\'')) if !text.contains(needs_escape) => {
            format!("'{}'", text.replace('\'', "''"))
        }
        (Value::String(text), Some('"')) => quoted(text),
        _ => inline(value),
    }
}

pub fn text(text: &str) -> String {
    if needs_no_quotes(text) {
        text.to_owned()
    } else if text.contains(['"', '\\']) && !text.contains(|c| c == '\'' || needs_escape(c)) {
        format!("'{text}'")
    } else {
        quoted(text)
    }
}

fn needs_no_quotes(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && !text.ends_with(' ')
        && text
            .chars()
            .all(|c| c.is_alphanumeric() || HARMLESS_SIGNS.contains(c))
        && !RESERVED_WORDS.contains(&text.to_lowercase().as_str())
        && text.replace('_', "").parse::<f64>().is_err()
        && matches!(serde_yaml::from_str(text), Ok(Value::String(_)))
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted += "\\n",
            _ if needs_escape(c) => quoted += &format!("\\u{:04X}", u32::from(c)),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

/// YAML refuses these, or takes them for line breaks.
fn needs_escape(c: char) -> bool {
    c.is_control() || ['\u{2028}', '\u{2029}', '\u{feff}', '\u{fffe}', '\u{ffff}'].contains(&c)
}
