//! Which column says who plays, and whom the other columns or unknown answers leave in doubt.

use std::collections::{HashMap, HashSet};

use super::cells;
use super::headings::Heading;
use super::outcome::Outcomes;
use super::reading::{Origin, ReplyChoice};
use super::replies::{Reply, has_refusal_in_it, is_plain_refusal};
use super::rows::Row;
use super::table::{ColumnOffer, Table, are_few, find_column};
use crate::base::diagnostic::{Diagnostic, Message};

/// A column, read as if it held replies.
struct Answers<'a> {
    column: &'a ColumnOffer,
    answers: Vec<Answer<'a>>,
    /// Whether its heading, or the host, says that it holds replies.
    is_asked: bool,
    /// Whether its heading is itself a no, such as "Cancelled".
    is_reversed: bool,
}

struct Answer<'a> {
    row: &'a Row,
    cell: &'a str,
    /// `None` if the cell is empty or not understood.
    reply: Option<Reply>,
}

/// Gives the people their replies, and tells `origin` where those are.
pub fn read(
    table: &Table,
    choice: &ReplyChoice,
    origin: &mut Origin,
    outcomes: &mut Outcomes,
) -> Result<(), Diagnostic> {
    let mut chosen = None;
    if let ReplyChoice::Column(asked) = choice {
        let missing = Message::new("list-no-reply-column");
        chosen = Some(find_column(&table.columns, asked, missing)?.index);
    }
    let mut rows = table.rows.clone();
    rows.retain(|row| outcomes[*row].left_out.is_none() && !outcomes[*row].people.is_empty());
    let (mut columns, mut other_columns) = (Vec::new(), Vec::new());
    for column in &table.columns {
        let is_chosen = chosen == Some(column.index);
        let holds_names =
            origin.columns.is_empty() || origin.columns.iter().any(|own| own.index == column.index);
        if !is_chosen && (holds_names || column.samples.is_empty()) {
            continue;
        }
        let is_reversed = column.heading.as_deref().is_some_and(is_plain_refusal);
        let is_asked = is_chosen || column.meaning == Some(Heading::Reply);
        let answer = |&row| {
            let cell = table.last_reply(row, outcomes).cell(column.index);
            let reply = if is_reversed {
                reversed_reply_in(cell)
            } else {
                reply_in(cell, is_asked)
            };
            Answer { row, cell, reply }
        };
        let answers = rows.iter().map(answer).collect();
        let answers = Answers {
            column,
            answers,
            is_asked,
            is_reversed,
        };
        if is_chosen || answers.may_be_replies() {
            columns.push(answers);
        } else {
            other_columns.push(answers);
        }
    }
    let followed = match choice {
        ReplyChoice::Guess => guess(&columns, table.header.is_some()),
        _ => columns.iter().find(|one| Some(one.column.index) == chosen),
    };
    origin.reply = followed.map(|one| one.column.clone());
    origin.replies_on_offer = columns.iter().map(|one| one.column.clone()).collect();
    if let Some(followed) = followed {
        followed.follow(outcomes);
    }
    if *choice == ReplyChoice::Off {
        for person in outcomes.people() {
            person.reply = Reply::Yes;
        }
        return Ok(());
    }
    let is_passed_over =
        |one: &&Answers| followed.is_none_or(|followed| followed.column.index != one.column.index);
    if *choice == ReplyChoice::Guess {
        let is_foreign = table.header.is_some() && !table.has_heading_for_names();
        for other in columns.iter().filter(is_passed_over) {
            other.doubt(followed.is_some(), is_foreign, outcomes);
        }
    }
    for other in columns.iter().filter(is_passed_over).chain(&other_columns) {
        other.doubt_remarks(outcomes);
    }
    Ok(())
}

/// The first that asks who comes, or else the first in which somebody plainly declines, or else the
/// only one of yes and no, if most say yes.
fn guess<'a>(columns: &'a [Answers<'a>], has_header: bool) -> Option<&'a Answers<'a>> {
    let visible = || columns.iter().filter(|one| !one.column.is_hidden);
    let asked = visible().find(|one| one.is_asked && one.known() > 0);
    let sure = asked.or_else(|| visible().find(|one| one.has_refusal()));
    let is_yes_or_no = |one: &&Answers| {
        one.count(Reply::Yes) > 0 && one.known() * 2 > one.filled().count() && !one.is_about_other()
    };
    let mut only = None;
    if let [one] = Vec::from_iter(visible().filter(is_yes_or_no))[..]
        && has_header
        && one.count(Reply::Yes) * 2 > one.answers.len()
    {
        only = Some(one);
    }
    sure.or(only).or_else(|| visible().find(|one| one.is_asked))
}

fn reply_in(cell: &str, is_asked: bool) -> Option<Reply> {
    // Under "How many are coming?" a number is a reply, but not under "Table".
    match cell.parse::<u8>() {
        Ok(0) if is_asked => Some(Reply::No),
        Ok(_) if is_asked => Some(Reply::Yes),
        _ => Reply::of_answer(cell),
    }
}

/// Under a heading such as "Cancelled", a tick or a date is a no.
fn reversed_reply_in(cell: &str) -> Option<Reply> {
    let is_unset = !cell.contains(|c: char| !"0.,-– ".contains(c));
    match Reply::of_answer(cell) {
        _ if is_plain_refusal(cell) => Some(Reply::No),
        _ if is_unset => Some(Reply::Yes),
        Some(Reply::No) => Some(Reply::Yes),
        Some(Reply::Yes) => Some(Reply::No),
        None if cells::is_figures(cell) => Some(Reply::No),
        other => other,
    }
}

/// Whether the cell is `other` with a small word or two more, which is how most languages say
/// "not": "Nie przyjdę", "Je ne viens pas". "Sales EU" and "Class 7" are not.
fn negates(cell: &str, other: &str) -> bool {
    const MOST_LETTERS: usize = 4;
    let is_shared = |word: &&str| other.split(' ').any(|one| one == word.to_lowercase());
    let (shared, added): (Vec<&str>, Vec<&str>) = cell.split(' ').partition(is_shared);
    let is_small =
        |word: &&str| word.chars().count() <= MOST_LETTERS && word.chars().all(char::is_alphabetic);
    let is_one_phrase = !cell.chars().skip(1).any(char::is_uppercase);
    shared.len() == other.split(' ').count()
        && !added.is_empty()
        && is_one_phrase
        && added.iter().all(is_small)
}

impl Answers<'_> {
    fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.answers.iter().map(|answer| answer.cell);
        cells.filter(|cell| !cell.is_empty())
    }

    fn count(&self, reply: Reply) -> usize {
        self.answers
            .iter()
            .filter(|one| one.reply == Some(reply))
            .count()
    }

    fn known(&self) -> usize {
        self.answers.iter().flat_map(|answer| answer.reply).count()
    }

    fn has_refusal(&self) -> bool {
        (self.is_reversed && self.count(Reply::No) > 0) || self.filled().any(is_plain_refusal)
    }

    fn is_about_other(&self) -> bool {
        matches!(
            self.column.meaning,
            Some(Heading::Other | Heading::SecondName)
        )
    }

    fn is_question(&self) -> bool {
        let heading = self.column.heading.as_ref();
        heading.is_some_and(|heading| heading.ends_with('?'))
    }

    fn may_be_replies(&self) -> bool {
        // "en" and "no" are languages there.
        if self.column.meaning == Some(Heading::Language) {
            return false;
        }
        let has_words = self.filled().any(cells::is_wordy);
        self.has_refusal()
            || self.known() * 2 > self.filled().count()
            || (self.is_asked && (self.known() > 0 || (has_words && self.is_question())))
            || (has_words && are_few(self.filled()))
    }

    /// Where no answer is a known yes, the commonest unknown one is taken for it, as "Paid" is.
    fn usual_unknown(&self) -> Option<String> {
        let mut counts: HashMap<String, usize> = HashMap::new();
        let unknown = self
            .answers
            .iter()
            .filter(|one| one.reply.is_none() && !one.cell.is_empty());
        for answer in unknown {
            *counts.entry(answer.cell.to_lowercase()).or_default() += 1;
        }
        let highest = counts.values().copied().max()?;
        let is_alone = counts.len() == 1;
        counts.retain(|_, count| *count == highest);
        let is_usual =
            self.count(Reply::Yes) == 0 && counts.len() == 1 && (highest > 1 || is_alone);
        counts.into_keys().next().filter(|_| is_usual)
    }

    fn follow(&self, outcomes: &mut Outcomes) {
        let usual = self.usual_unknown();
        let unknown = Message::new("list-unknown-reply").with("column", self.column.described());
        for answer in &self.answers {
            let outcome = &mut outcomes[answer.row];
            let reply = if answer.cell.is_empty() {
                answer.reply.or(Some(Reply::Unsure))
            } else {
                answer.reply
            };
            if reply.is_none() && usual != Some(answer.cell.to_lowercase()) {
                outcome.remark(&unknown, Some(answer.cell));
            }
            for person in &mut outcome.people {
                // What is written beside the name stands, unless the column says no.
                if person.reply == Reply::Yes || reply == Some(Reply::No) {
                    person.reply = reply.unwrap_or(Reply::Yes);
                }
            }
        }
    }

    /// Names those who decline in a remark, unless they are named for that cell already. Whole
    /// answers are left to [`Self::doubt`], which the host silences by choosing a column.
    fn doubt_remarks(&self, outcomes: &mut Outcomes) {
        let message = Message::new("list-declining-remark").with("column", self.column.described());
        for &Answer { row, cell, .. } in &self.answers {
            if self.is_asked || is_plain_refusal(cell) || !has_refusal_in_it(cell) {
                continue;
            }
            for person in &mut outcomes[row].people {
                let mut remarks = person.remarks.iter();
                if !remarks.any(|remark| remark.cell.as_deref() == Some(cell)) {
                    person.remark(message.clone(), Some(cell));
                }
            }
        }
    }

    /// Names those whom this column, which is not followed, may say no for. A column in which most
    /// say no is hardly about who plays, if another is. One in unknown words cannot be told from a
    /// department, unless it is a question, the whole header is unknown, or a value negates another.
    fn doubt(&self, has_followed: bool, is_foreign: bool, outcomes: &mut Outcomes) {
        let is_coming = |answer: &&Answer| {
            let mut people = outcomes[answer.row].people.iter();
            people.any(|person| person.reply != Reply::No)
        };
        let coming: Vec<&Answer> = self.answers.iter().filter(is_coming).collect();
        let count = |reply| coming.iter().filter(|one| one.reply == Some(reply)).count();
        let (yes, no) = (count(Reply::Yes), count(Reply::No));
        let may_be_the_one = !has_followed && !self.is_about_other();
        let is_likely = self.is_asked || self.has_refusal() || (yes > 0 && yes >= no);
        let doubts_noes = is_likely || (may_be_the_one && no < coming.len());
        let doubts_unknown = (is_likely && are_few(self.filled()))
            || (may_be_the_one && (self.is_question() || is_foreign));
        let usual = self.usual_unknown();
        let has_few_values = may_be_the_one && are_few(self.filled());
        let values = HashSet::<String>::from_iter(self.filled().map(str::to_lowercase));
        let is_negation = |cell| {
            has_few_values && values.len() <= 3 && values.iter().any(|other| negates(cell, other))
        };
        let message = Message::new("list-unexplained-no")
            .with("column", self.column.described())
            .with("letter", self.column.letter.as_str());
        for answer in coming {
            let is_unusual = !answer.cell.is_empty() && usual != Some(answer.cell.to_lowercase());
            let is_doubted = match answer.reply {
                Some(reply) => reply == Reply::No && doubts_noes,
                None => (is_unusual && doubts_unknown) || is_negation(answer.cell),
            };
            if is_doubted {
                outcomes[answer.row].remark(&message, Some(answer.cell));
            }
        }
    }
}
