//! Encodes and decodes a snapshot. The numbers here are a stored format.
//!
//! A shot is one number, and on the standard grid one byte.

use std::collections::BTreeSet;

use crate::base::limits;
use crate::game::history::{Fact, History, Lot, Snapshot, Topic};
use crate::game::scores::{Departure, Entry, Withdrawal};
use crate::game::{Answer, Cell, Grid};
use crate::share::codec::{Reader, Writer};

const MOST_PLAYERS: usize = *limits::PLAYERS.end();
const ANSWERS: [Answer; 3] = [Answer::Miss, Answer::Hit, Answer::Sunk];

mod topic {
    pub const NAME: usize = 0;
    pub const NEWCOMER: usize = 1;
    pub const PRESENCE: usize = 2;
    pub const MATCH: usize = 3;
    pub const FINALS: usize = 4;
    pub const END: usize = 5;
}

mod fact {
    pub const NOTHING: usize = 0;
    pub const NAME: usize = 1;
    pub const KEPT: usize = 2;
    pub const STRUCK: usize = 3;
    pub const LOT: usize = 4;
    pub const ENDED: usize = 5;
    pub const START: usize = 6;
    pub const FLIP: usize = 7;
    pub const AMEND: usize = 8;
    pub const RESULT: usize = 9;
    pub const WALKOVER: usize = 10;
    pub const RESET: usize = 11;
    pub const UNDO: usize = 12;
    pub const REDO: usize = 13;
    /// Each cell, row by row, has one number for each answer, starting at this one.
    pub const FIRST_SHOT: usize = 20;
    /// Version 1 had no room for more kinds of fact.
    pub const FIRST_SHOT_IN_VERSION_1: usize = 14;
}

/// What decides how a snapshot's bytes are read.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// Version 1 has no seeds in a lot, and does not say when a guest left.
    pub version: u8,
    pub grid: Grid,
}

pub fn write(writer: &mut Writer, snapshot: &Snapshot, grid: Grid) {
    writer.number(snapshot.late_guests.len());
    for opponents in &snapshot.late_guests {
        writer.list(opponents);
    }
    writer.number(snapshot.histories.len());
    for history in &snapshot.histories {
        writer.bytes.extend(history_bytes(history, grid));
    }
}

/// One history, as it is written in a hand-over.
pub fn history_bytes(history: &History, grid: Grid) -> Vec<u8> {
    let mut writer = Writer::default();
    match history.topic {
        Topic::Name(player) => writer.numbers(&[topic::NAME, player]),
        Topic::Newcomer(player) => writer.numbers(&[topic::NEWCOMER, player]),
        Topic::Presence(player) => writer.numbers(&[topic::PRESENCE, player]),
        Topic::Match { number, players } => {
            writer.numbers(&[topic::MATCH, number, players[0], players[1]]);
        }
        Topic::Finals => writer.number(topic::FINALS),
        Topic::End => writer.number(topic::END),
    }
    writer.number(history.facts.len());
    for fact in &history.facts {
        write_fact(&mut writer, fact, grid);
    }
    writer.bytes
}

fn write_fact(writer: &mut Writer, fact: &Fact, grid: Grid) {
    match fact {
        Fact::Nothing => writer.number(fact::NOTHING),
        Fact::Name(name) => {
            writer.number(fact::NAME);
            writer.text(Some(name));
        }
        Fact::Left(departure) => write_departure(writer, *departure),
        Fact::Lot(lot) => {
            writer.number(fact::LOT);
            writer.list(&lot.order);
            writer.list(&lot.passed_over);
            writer.number(lot.departures.len());
            for &departure in &lot.departures {
                write_departure(writer, departure);
            }
            writer.list(&lot.qualifiers);
            writer.list(&lot.seeds);
        }
        Fact::Ended => writer.number(fact::ENDED),
        Fact::Entry(entry) => write_entry(writer, *entry, grid),
    }
}

fn write_departure(writer: &mut Writer, departure: Departure) {
    let kind = match departure.results {
        Withdrawal::Kept => fact::KEPT,
        Withdrawal::Struck => fact::STRUCK,
    };
    let is_after_end = departure.is_after_end.into();
    writer.numbers(&[kind, departure.turn, is_after_end, departure.late_guests]);
}

fn write_entry(writer: &mut Writer, entry: Entry, grid: Grid) {
    match entry {
        Entry::Start { side } => writer.numbers(&[fact::START, side]),
        Entry::Shot { cell, hit, sunk } => {
            let index = index_of(cell, grid);
            let answer = number_of(Answer::of(hit, sunk));
            writer.number(fact::FIRST_SHOT + index * ANSWERS.len() + answer);
        }
        Entry::Amend { shot, answer } => match answer {
            None => writer.numbers(&[fact::FLIP, shot]),
            Some(answer) => writer.numbers(&[fact::AMEND, shot, number_of(answer)]),
        },
        Entry::Move { shot, cell } => {
            writer.numbers(&[fact::AMEND, shot, ANSWERS.len() + index_of(cell, grid)]);
        }
        Entry::Result { hits } => writer.numbers(&[fact::RESULT, hits[0], hits[1]]),
        Entry::Walkover { side } => writer.numbers(&[fact::WALKOVER, side]),
        Entry::Reset => writer.number(fact::RESET),
        Entry::Undo => writer.number(fact::UNDO),
        Entry::Redo => writer.number(fact::REDO),
    }
}

fn index_of(cell: Cell, grid: Grid) -> usize {
    cell.row * grid.columns + cell.column
}

fn number_of(answer: Answer) -> usize {
    match answer {
        Answer::Miss => 0,
        Answer::Hit => 1,
        Answer::Sunk => 2,
    }
}

/// Returns `None` for anything that no scorer would have written.
pub fn read(reader: &mut Reader, planned_players: usize, dialect: Dialect) -> Option<Snapshot> {
    let late_guests = reader.list(MOST_PLAYERS - planned_players, read_players)?;
    let histories = reader.list(limits::HAND_OVER_TOPICS, |reader| {
        read_history(reader, dialect)
    })?;
    let player_count = planned_players + late_guests.len();
    let mut topics = BTreeSet::new();
    for History { topic, .. } in &histories {
        let has_unknown_player = topic.players().iter().any(|&player| player >= player_count);
        if has_unknown_player || !topics.insert(*topic) {
            return None;
        }
    }
    Some(Snapshot {
        late_guests,
        histories,
    })
}

fn read_players(reader: &mut Reader) -> Option<Vec<usize>> {
    reader.list(MOST_PLAYERS, |reader| reader.number_up_to(MOST_PLAYERS - 1))
}

fn read_history(reader: &mut Reader, dialect: Dialect) -> Option<History> {
    let topic = match reader.number()? {
        topic::NAME => Topic::Name(reader.number()?),
        topic::NEWCOMER => Topic::Newcomer(reader.number()?),
        topic::PRESENCE => Topic::Presence(reader.number()?),
        topic::MATCH => Topic::Match {
            number: reader.number()?,
            players: [reader.number()?, reader.number()?],
        },
        topic::FINALS => Topic::Finals,
        topic::END => Topic::End,
        _ => return None,
    };
    let facts = reader.list(limits::HAND_OVER_HISTORY, |reader| {
        read_fact(reader, dialect)
    })?;
    let is_on_topic = facts.iter().all(|fact| is_about(topic, fact));
    (is_on_topic && is_within_limits(&facts)).then_some(History { topic, facts })
}

fn read_fact(reader: &mut Reader, dialect: Dialect) -> Option<Fact> {
    Some(match reader.number()? {
        fact::NOTHING => Fact::Nothing,
        fact::NAME => Fact::Name(reader.optional_text()??),
        kind @ (fact::KEPT | fact::STRUCK) => Fact::Left(read_departure(reader, kind, dialect)?),
        fact::LOT => Fact::Lot(read_lot(reader, dialect)?),
        fact::ENDED => Fact::Ended,
        kind @ fact::FIRST_SHOT_IN_VERSION_1.. if dialect.version == 1 => {
            let number = kind - fact::FIRST_SHOT_IN_VERSION_1;
            Fact::Entry(shot_numbered(number, dialect.grid)?)
        }
        kind => Fact::Entry(read_entry(reader, kind, dialect.grid)?),
    })
}

/// The shot, and then its new answer or, counted on from the answers, its new cell.
fn read_correction(reader: &mut Reader, grid: Grid) -> Option<Entry> {
    let shot = reader.number()?;
    let number = reader.number_up_to(ANSWERS.len() + grid.cell_count() - 1)?;
    let Some(index) = number.checked_sub(ANSWERS.len()) else {
        let answer = Some(ANSWERS[number]);
        return Some(Entry::Amend { shot, answer });
    };
    let (column, row) = (index % grid.columns, index / grid.columns);
    let cell = Cell { column, row };
    Some(Entry::Move { shot, cell })
}

fn read_departure(reader: &mut Reader, kind: usize, dialect: Dialect) -> Option<Departure> {
    let results = match kind {
        fact::KEPT => Withdrawal::Kept,
        fact::STRUCK => Withdrawal::Struck,
        _ => return None,
    };
    if dialect.version == 1 {
        return Some(Departure::undated(results));
    }
    Some(Departure {
        results,
        turn: reader.number()?,
        is_after_end: reader.one_of(&[false, true])?,
        late_guests: reader.number_up_to(MOST_PLAYERS)?,
    })
}

fn read_lot(reader: &mut Reader, dialect: Dialect) -> Option<Lot> {
    let mut lot = Lot {
        order: read_players(reader)?,
        passed_over: read_players(reader)?,
        ..Lot::default()
    };
    if dialect.version > 1 {
        lot.departures = reader.list(MOST_PLAYERS, |reader| {
            let kind = reader.number()?;
            read_departure(reader, kind, dialect)
        })?;
        lot.qualifiers = read_players(reader)?;
        lot.seeds = read_players(reader)?;
    }
    Some(lot)
}

fn read_entry(reader: &mut Reader, kind: usize, grid: Grid) -> Option<Entry> {
    Some(match kind {
        fact::START => Entry::Start {
            side: reader.number_up_to(1)?,
        },
        fact::FLIP => Entry::Amend {
            shot: reader.number()?,
            answer: None,
        },
        fact::AMEND => read_correction(reader, grid)?,
        fact::RESULT => Entry::Result {
            hits: [reader.number()?, reader.number()?],
        },
        fact::WALKOVER => Entry::Walkover {
            side: reader.number_up_to(1)?,
        },
        fact::RESET => Entry::Reset,
        fact::UNDO => Entry::Undo,
        fact::REDO => Entry::Redo,
        _ => shot_numbered(kind.checked_sub(fact::FIRST_SHOT)?, grid)?,
    })
}

fn shot_numbered(number: usize, grid: Grid) -> Option<Entry> {
    let (index, answer) = (number / ANSWERS.len(), ANSWERS[number % ANSWERS.len()]);
    let cell = Cell {
        column: index % grid.columns,
        row: index / grid.columns,
    };
    grid.contains(cell).then_some(Entry::Shot {
        cell,
        hit: answer.is_hit(),
        sunk: answer == Answer::Sunk,
    })
}

fn is_about(topic: Topic, fact: &Fact) -> bool {
    match fact {
        Fact::Nothing => !matches!(topic, Topic::Match { .. }),
        Fact::Name(_) => matches!(topic, Topic::Name(_) | Topic::Newcomer(_)),
        Fact::Left(_) => matches!(topic, Topic::Presence(_)),
        Fact::Entry(_) => matches!(topic, Topic::Match { .. }),
        Fact::Lot(_) => topic == Topic::Finals,
        Fact::Ended => topic == Topic::End,
    }
}

/// Facts other than shots have a lower limit, because each may cost a replay of the whole match.
pub fn is_within_limits(facts: &[Fact]) -> bool {
    let is_correction = |fact: &&Fact| !matches!(fact, Fact::Entry(Entry::Shot { .. }));
    facts.len() <= limits::HAND_OVER_HISTORY
        && facts.iter().filter(is_correction).count() <= limits::HAND_OVER_CORRECTIONS
}
