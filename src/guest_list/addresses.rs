//! An e-mail's address line: `Anna Berg <anna@example.org>; "Ek, Bo" <bo@example.org>`.

use std::collections::HashSet;
use std::sync::Arc;

use super::cells;
use super::doubts::{Doubt, Doubted, listed};
use super::rows::{Row, Rows, span_of};
use super::vocabulary;
use crate::base::diagnostic::{Diagnostic, Message, Source};

const RECIPIENT_FIELDS: &str = "to|cc|bcc|from|till|kopia|hemlig kopia|från|an|von|til|kopi|fra|\
    vastaanottaja|kopio|lähettäjä|required|optional|obligatoriska|valfria";
const OTHER_FIELDS: &str =
    "subject|date|sent|ämne|datum|skickat|betreff|gesendet|emne|dato|sendt|aihe|lähetetty";

/// A row for each person, or `None` if the text is something else.
pub fn read(source: &Arc<Source>) -> Result<Option<Doubted<Rows>>, Diagnostic> {
    let recipients = recipients(&source.text);
    let with_address = recipients.iter().filter(|text| text.contains('@')).count();
    let has_named_address = |text: &&str| text.contains('@') && text.ends_with('>');
    if with_address * 2 <= recipients.len() || !recipients.iter().any(has_named_address) {
        return Ok(None);
    }
    let mut rows = Rows::default();
    let mut reordered = Vec::new();
    let mut seen = HashSet::new();
    for recipient in recipients {
        // Somebody may be in both To and Cc.
        if !seen.insert(recipient) {
            continue;
        }
        let unmarked = cells::after_marker(recipient).unwrap_or(recipient);
        // A remark may follow the address, such as "(declined)".
        let end = unmarked.rfind('>').map_or(unmarked.len(), |end| end + 1);
        let (mailbox, remark) = unmarked.split_at(end);
        let mut name = cells::tidy(mailbox);
        if let Some((surname, given)) = name.split_once(", ") {
            name = format!("{given} {surname}");
            reordered.push(name.clone());
        }
        name += remark;
        rows.push(Row {
            is_delimited: true,
            ..Row::new([name.as_str()], span_of(source, recipient))
        })?;
    }
    let mut doubts = Vec::new();
    if !reordered.is_empty() {
        let message = Message::new("list-turned").with("names", listed(&reordered));
        doubts.push(Doubt::about(
            &reordered,
            message.warning().in_file(&source.name),
        ));
    }
    Ok(Some(Doubted::new(rows, doubts)))
}

fn recipients(text: &str) -> Vec<&str> {
    let mut recipients = Vec::new();
    if !text.contains('@') {
        return recipients;
    }
    for mut line in text.lines() {
        if let Some((field, value)) = line.split_once(':') {
            let field = vocabulary::folded(field);
            if vocabulary::is_one_of(&field, OTHER_FIELDS) {
                continue;
            }
            if vocabulary::is_one_of(&field, RECIPIENT_FIELDS) {
                line = value;
            }
        }
        recipients.extend(split_line(line));
    }
    recipients.retain(|recipient| !recipient.is_empty());
    recipients
}

/// A comma before the address, as in Outlook's `Berg, Anna <…>`, is part of the name.
fn split_line(line: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let (mut start, mut is_quoted, mut has_address) = (0, false, false);
    for (index, c) in line.char_indices() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '@' => has_address = true,
            ',' if !has_address && line[index..].starts_with(", ") => {}
            ',' | ';' | '\t' => {
                pieces.push(line[start..index].trim());
                (start, has_address) = (index + 1, false);
            }
            _ => {}
        }
    }
    pieces.push(line[start..].trim());
    pieces
}
