//! Which columns hold the names: as the host says, or by their headings and their values.

use std::cmp::Reverse;

use super::cells;
use super::doubts::{Doubt, Doubted};
use super::headings::Heading;
use super::rows::Row;
use super::table::{Table, is_same_heading};
use super::vocabulary;
use crate::base::diagnostic::{Argument, Diagnostic, Message};

/// Words that show that a second column holds roles, and not surnames.
const ROLES: &str = "player referee host guest captain organiser organizer spelare domare värd \
    gäst lagkapten arrangör";

pub struct NameColumns {
    /// The whole name, or the given name and then the surname.
    pub parts: Vec<usize>,
    /// A column with the whole name, used for rows in which a part is missing.
    pub whole: Option<usize>,
}

impl NameColumns {
    fn of(parts: &[usize]) -> Self {
        Self {
            parts: parts.to_vec(),
            whole: None,
        }
    }

    pub fn name_in(&self, row: &Row) -> String {
        let parts: Vec<&str> = self.parts.iter().map(|&column| row.cell(column)).collect();
        let whole = self.whole.map_or("", |column| row.cell(column));
        if parts.contains(&"") && !whole.is_empty() {
            return whole.to_owned();
        }
        // Some write their whole name where only the first is asked for.
        if let [given, surname] = parts[..]
            && given.ends_with(&format!(" {surname}"))
        {
            return given.to_owned();
        }
        parts.join(" ").trim().to_owned()
    }
}

/// A spreadsheet's name for a column: A to Z, then AA.
pub fn letter(column: usize) -> String {
    const LETTERS: usize = 26;
    let last = char::from(b'A' + (column % LETTERS) as u8);
    match column / LETTERS {
        0 => last.to_string(),
        rounds => format!("{}{last}", letter(rounds - 1)),
    }
}

/// `B ("Name")`, or with no heading, `B ("Anna")`.
fn described(table: &Table, column: usize) -> Argument {
    let text = match table.heading_text(column) {
        "" => table.values(column).next().unwrap_or_default(),
        heading => heading,
    };
    let message = Message::new("list-column").with("letter", letter(column));
    message.with("text", Argument::quoted(text)).into()
}

fn all_described(table: &Table, columns: &[usize]) -> Vec<Argument> {
    const MOST_SHOWN: usize = 20;
    let shown = columns.iter().take(MOST_SHOWN);
    shown.map(|&column| described(table, column)).collect()
}

/// The columns that the host chose, each by a heading, a letter or a number from 1.
pub fn asked_for(table: &Table, asked: &[String]) -> Result<NameColumns, Diagnostic> {
    let all = || 0..table.width();
    let mut parts = Vec::new();
    for asked in asked {
        let headed = all().filter(|&column| is_same_heading(table.heading_text(column), asked));
        let by_heading = headed.min_by_key(|&column| Reverse(table.values(column).count()));
        let is_at = |column: &usize| {
            letter(*column).eq_ignore_ascii_case(asked) || asked.parse() == Ok(column + 1)
        };
        let Some(column) = by_heading.or_else(|| all().find(is_at)) else {
            let filled: Vec<usize> = all()
                .filter(|&column| table.values(column).next().is_some())
                .collect();
            return Err(Message::new("list-no-such-column")
                .with("asked", Argument::quoted(asked))
                .with("columns", Argument::one_of(all_described(table, &filled)))
                .error());
        };
        parts.push(column);
    }
    Ok(NameColumns::of(&parts))
}

pub fn choose(table: &Table) -> Result<Doubted<NameColumns>, Diagnostic> {
    match by_headings(table) {
        Some(columns) => Ok(columns),
        None => by_values(table),
    }
}

fn by_headings(table: &Table) -> Option<Doubted<NameColumns>> {
    let holding_names = |headings: &[Heading]| {
        let headed = headings
            .iter()
            .flat_map(|&heading| table.columns_headed(heading));
        let mut columns: Vec<usize> = headed
            .filter(|&column| table.is_mostly(column, cells::is_wordy))
            .collect();
        columns.sort_by_key(|&column| Reverse(table.values(column).count()));
        columns
    };
    let wholes = holding_names(&[Heading::Name, Heading::NameQuestion, Heading::Role]);
    let whole = wholes.first().copied();
    let given = holding_names(&[Heading::Given]).first().copied();
    let surname = holding_names(&[Heading::Surname]).first().copied();
    let columns = match (given, surname, whole) {
        (Some(given), Some(surname), _) => NameColumns {
            parts: vec![given, surname],
            whole,
        },
        // Beside "Surname" a plain "Name" is the given name, and beside "Vorname" the surname.
        (None, Some(surname), Some(name)) => NameColumns::of(&[name, surname]),
        (Some(given), None, Some(name)) if holds_surnames(table, name, given) => {
            NameColumns::of(&[given, name])
        }
        (_, _, Some(name)) => return Some(first_of(table, name, &wholes[1..])),
        _ => NameColumns::of(&[given.or(surname)?]),
    };
    Some(Doubted::sure(columns))
}

fn holds_surnames(table: &Table, column: usize, given: usize) -> bool {
    let repeats_given =
        |row: &&Row| !row.cell(given).is_empty() && row.cell(column).contains(row.cell(given));
    table.rows.iter().filter(repeats_given).count() * 2 < table.values(given).count()
        && !table.is_mostly(column, cells::is_whole_name)
}

/// Uses the `chosen` column, with a warning if one of the `rivals` would give other names.
fn first_of(table: &Table, chosen: usize, rivals: &[usize]) -> Doubted<NameColumns> {
    let differs = |rival: &usize| {
        let differs_in =
            |row: &Row| !row.cell(*rival).is_empty() && row.cell(*rival) != row.cell(chosen);
        table.rows.iter().any(differs_in)
    };
    let rivals: Vec<usize> = rivals.iter().copied().filter(differs).collect();
    let mut doubts = Vec::new();
    if let Some(&rival) = rivals.first() {
        let message = Message::new("list-other-column")
            .with("taken", described(table, chosen))
            .with("others", Argument::one_of(all_described(table, &rivals)))
            .with("letter", letter(rival));
        doubts.push(at_top(table, message));
    }
    Doubted::new(NameColumns::of(&[chosen]), doubts)
}

fn at_top(table: &Table, message: Message) -> Doubt {
    let top = table.header.as_ref().or(table.rows.first());
    message.warning().at(top.map(|row| &row.span)).into()
}

fn by_values(table: &Table) -> Result<Doubted<NameColumns>, Diagnostic> {
    let could_be_name = |cell: &str| cells::is_wordy(cell) && !cells::is_sentence(cell);
    let wordy: Vec<usize> = (0..table.width())
        .filter(|&column| table.is_mostly(column, could_be_name))
        .collect();
    let has_given_names = |column| table.is_mostly(column, vocabulary::starts_with_given_name);
    let has_whole_names = |column| table.values(column).all(|cell| cell.contains(' '));
    let holds_roles = |column| {
        table.is_mostly(column, |cell| {
            vocabulary::is_among(&vocabulary::folded(cell), ROLES)
        })
    };
    match wordy[..] {
        [] => return without_words(table),
        [only] => return Ok(only_column(table, only)),
        [first, second]
            if table.header.is_none()
                && !has_whole_names(first)
                && !has_whole_names(second)
                && !holds_roles(second) =>
        {
            return Ok(two_parts(table, first, second));
        }
        _ => {}
    }
    // Three columns of single words may be given name, surname and town, or anything else.
    let is_whole = |column| has_whole_names(column) || table.header.is_some() || wordy.len() == 2;
    let mut likely: Vec<usize> = wordy
        .iter()
        .copied()
        .filter(|&column| has_given_names(column) && is_whole(column))
        .collect();
    if likely.is_empty() {
        likely = wordy
            .iter()
            .copied()
            .filter(|&column| table.is_mostly(column, cells::is_whole_name))
            .collect();
    }
    if let [chosen] = likely[..] {
        let rivals: Vec<usize> = wordy
            .into_iter()
            .filter(|&column| column != chosen)
            .collect();
        return Ok(first_of(table, chosen, &rivals));
    }
    let message = Message::new("list-which-column")
        .with("count", wordy.len())
        .with("columns", Argument::one_of(all_described(table, &wordy)));
    Err(at_top(table, message).diagnostic.into_error())
}

/// Chooses a column when none holds words. Players may be known by numbers or addresses.
fn without_words(table: &Table) -> Result<Doubted<NameColumns>, Diagnostic> {
    let is_filled = |column: &usize| table.values(*column).next().is_some();
    let filled: Vec<usize> = (0..table.width()).filter(is_filled).collect();
    let headed = table
        .columns_headed(Heading::Name)
        .into_iter()
        .find(is_filled);
    let addresses = filled
        .iter()
        .copied()
        .find(|&column| table.is_mostly(column, cells::is_address));
    if let Some(column) = headed {
        return Ok(Doubted::sure(NameColumns::of(&[column])));
    }
    let Some(column) = addresses.or(filled.first().copied()) else {
        return Ok(Doubted::sure(NameColumns::of(&[])));
    };
    // Under a header, the numbers are a form's ids and times, and not names.
    if table.header.is_some() && addresses.is_none() && filled.len() > 1 {
        let error = at_top(table, Message::new("list-nameless-columns")).diagnostic;
        return Err(error.into_error());
    }
    let message = Message::new("list-no-names").with("taken", described(table, column));
    Ok(Doubted::new(
        NameColumns::of(&[column]),
        vec![at_top(table, message)],
    ))
}

fn only_column(table: &Table, column: usize) -> Doubted<NameColumns> {
    let mut doubts = Vec::new();
    if table.header.is_some() && !table.is_mostly(column, vocabulary::starts_with_given_name) {
        let message = Message::new("list-no-names").with("taken", described(table, column));
        doubts.push(at_top(table, message));
    }
    Doubted::new(NameColumns::of(&[column]), doubts)
}

/// Given name and surname, in whichever order they stand.
fn two_parts(table: &Table, first: usize, second: usize) -> Doubted<NameColumns> {
    let has_given_names = |column| table.is_mostly(column, vocabulary::starts_with_given_name);
    if has_given_names(second) && !has_given_names(first) {
        return joined_with_warning(table, second, first);
    }
    let is_sparse = table.values(second).count() * 2 <= table.values(first).count();
    let is_lower_case = |column| table.is_mostly(column, |cell| !cell.contains(char::is_uppercase));
    if has_given_names(second) || is_sparse || is_lower_case(second) != is_lower_case(first) {
        return joined_with_warning(table, first, second);
    }
    Doubted::sure(NameColumns::of(&[first, second]))
}

pub fn joined_with_warning(table: &Table, given: usize, surname: usize) -> Doubted<NameColumns> {
    let columns = NameColumns::of(&[given, surname]);
    let example = table.rows.first().map(|row| columns.name_in(row));
    let message = Message::new("list-joined")
        .with("example", Argument::quoted(&example.unwrap_or_default()))
        .with("given", letter(given))
        .with("surname", letter(surname));
    Doubted::new(columns, vec![at_top(table, message)])
}
