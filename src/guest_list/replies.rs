//! Reads a reply to an invitation as yes, no or unsure.

use super::vocabulary::{self, is_one_of, mentions};

const YES: &str = "yes|y|ja|j|jo|kyllä|x|true|sant|wahr|accepted|accepterad|accepterat|zugesagt|\
    going|coming|attending|kommer|jag kommer|komme|tulen";
const NO: &str = "no|n|nej|nein|nei|ei|en|false|falskt|falsch";
const MAYBE: &str = "maybe|perhaps|tentative|not sure|dont know|kanske|preliminär|preliminärt|\
    vet inte|vet ej|osäker|vielleicht|mit vorbehalt|kanskje|måske|vet ikke|ved ikke|ehkä|en tiedä";
const SILENT: &str = "none|no response|no reply|not responded|didnt respond|ingen|inget|inget svar|\
    ej svarat|keine|keine antwort";
/// These mean no, whatever the question was.
const DECLINES: &str = "declined|not coming|not going|not attending|cant come|cannot come|\
    cant make it|cannot attend|cant attend|regrets|avböjd|avböjt|tackat nej|återbud|kommer inte|\
    kommer ej|abgesagt|abgelehnt|komme nicht|kommer ikke|afbud|avslått|afslået|en tule|en pääse|\
    cant go";
/// So do these as an answer, but a remark may go on with "eat nuts".
const CANNOT: &str = "kan inte|kan ej|kan tyvärr inte|kann nicht|kann leider nicht|kan ikke|\
    kan dessverre ikke|kan desværre ikke";
const TO_COME: &str = "komma|vara med|delta|kommen|teilnehmen|komme|være med|deltage";
/// A booking in one of these states is a no.
const CANCELLED: &str = "cancelled|canceled|refunded|avbokad|avbokat|återbetald|återbetalad|\
    makulerad|storniert|erstattet|avbestilt|kansellert|refundert|annulleret|refunderet|peruttu|\
    peruutettu|hyvitetty";
const AFTER_NO: &str = "thanks|thank you|sorry|cant|cannot|wont|kiitos|valitettavasti";
const CROSSES: [char; 5] = ['❌', '✗', '✘', '👎', '🚫'];
const TICKS: [char; 5] = ['✅', '✓', '✔', '👍', '☑'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    Yes,
    No,
    Unsure,
}

impl Reply {
    /// `None` unless the whole text is a reply.
    pub fn of_whole(text: &str) -> Option<Self> {
        let words = vocabulary::folded(text);
        if words.is_empty() {
            return Self::of_sign(text);
        }
        if is_one_of(&words, YES) {
            Some(Self::Yes)
        } else if is_one_of(&words, NO) || is_plain_refusal(text) {
            Some(Self::No)
        } else if is_one_of(&words, MAYBE) || is_one_of(&words, SILENT) {
            Some(Self::Unsure)
        } else {
            None
        }
    }

    fn of_sign(text: &str) -> Option<Self> {
        if text.contains(CROSSES) {
            Some(Self::No)
        } else {
            text.contains(TICKS).then_some(Self::Yes)
        }
    }

    /// Interprets a free answer to "Are you coming?", such as "Sorry, can't make it". `None` if it
    /// is not understood, as "Can't wait!" and "Invited" are not.
    pub fn of_answer(text: &str) -> Option<Self> {
        if let Some(reply) = Self::of_whole(text) {
            return Some(reply);
        }
        let words = vocabulary::folded(text);
        let first_word = words.split(' ').next().unwrap_or_default();
        let first_clause = text.split([',', '.', '!', '-', '–', '(']).next();
        // "No" and "ei" also begin "No answer yet", so they need a comma or more to go on.
        let is_no = is_one_of(first_word, "nej|nein|nei")
            || first_clause.and_then(Self::of_whole) == Some(Self::No)
            || (is_one_of(first_word, "no|ei") && mentions(&words, AFTER_NO));
        let is_refusal = mentions(&words, DECLINES)
            || mentions(&words, CANNOT)
            || is_one_of(first_word, CANCELLED);
        if mentions(&words, MAYBE) {
            Some(Self::Unsure)
        } else if is_refusal && !is_one_of(first_word, "yes|ja|kyllä") {
            Some(Self::No)
        } else if is_one_of(first_word, YES) {
            Some(Self::Yes)
        } else {
            is_no.then_some(Self::No)
        }
    }
}

/// Whether the text is a no, whatever the question was.
pub fn is_plain_refusal(text: &str) -> bool {
    let words = vocabulary::folded(text);
    is_one_of(&words, DECLINES) || is_one_of(&words, CANNOT) || is_one_of(&words, CANCELLED)
}

/// Whether a free remark, which answers no question, may say that its writer is not coming.
pub fn has_refusal_in_it(remark: &str) -> bool {
    let words = vocabulary::folded(remark);
    mentions(&words, DECLINES)
        || (mentions(&words, CANNOT) && mentions(&words, TO_COME))
        || remark.split([',', '.', '!']).any(is_plain_refusal)
}

/// Splits "Dan (kan inte)", "Dan - nej" or "Anna ✅" into the name and the reply.
pub fn split_off_reply(text: &str) -> (&str, Option<Reply>) {
    // Chat apps strike out what stands between tildes.
    if text.starts_with('~') && text.ends_with('~') {
        return (text.trim_matches('~'), Some(Reply::No));
    }
    if let Some(name) = text.strip_suffix('?')
        && vocabulary::starts_with_given_name(name)
    {
        return (name, Some(Reply::Unsure));
    }
    let is_sign = |c: char| CROSSES.contains(&c) || TICKS.contains(&c) || c == '\u{fe0f}';
    let without_signs = text.trim_matches(is_sign).trim();
    if without_signs.len() < text.len()
        && let Some(reply) = Reply::of_sign(text)
    {
        return (without_signs, Some(reply));
    }
    for separator in [" (", " - ", " – ", ": ", ", "] {
        // A single letter is an initial, and "(en)" a language.
        if let Some((name, remark)) = text.split_once(separator)
            && !matches!(
                vocabulary::folded(remark).as_str(),
                "x" | "y" | "j" | "n" | "en" | "jo"
            )
            && let Some(reply) = Reply::of_whole(remark)
        {
            return (name.trim(), Some(reply));
        }
    }
    (text, None)
}
