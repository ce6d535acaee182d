//! An account as bytes, and back. The numbers here are a stored format.
//!
//! A shot is one number, and on the standard grid one byte.

use std::collections::BTreeSet;

use crate::base::limits;
use crate::config::clean_name;
use crate::game::history::{Fact, History, Lot, Snapshot, Topic};
use crate::game::scores::{Entry, Withdrawal};
use crate::game::{Answer, Cell, Grid};

const MOST_PLAYERS: usize = *limits::PLAYERS.end();
/// So that every number fits a `usize` in a browser too.
const NUMBER_BYTES: usize = 4;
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
    /// From here on, a number for each answer in each cell, row by row.
    pub const FIRST_SHOT: usize = 14;
}

pub struct Writer {
    pub bytes: Vec<u8>,
    grid: Grid,
}

impl Writer {
    pub fn new(grid: Grid) -> Self {
        Self {
            bytes: Vec::new(),
            grid,
        }
    }

    fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    /// With no length before them.
    fn fields(&mut self, numbers: &[usize]) {
        for &number in numbers {
            self.number(number);
        }
    }

    pub fn numbers(&mut self, numbers: &[usize]) {
        self.number(numbers.len());
        self.fields(numbers);
    }

    pub fn run(&mut self, bytes: &[u8]) {
        self.number(bytes.len());
        self.bytes.extend(bytes);
    }

    pub fn snapshot(&mut self, snapshot: &Snapshot) {
        self.number(snapshot.late_guests.len());
        for opponents in &snapshot.late_guests {
            self.numbers(opponents);
        }
        self.number(snapshot.histories.len());
        for history in &snapshot.histories {
            self.history(history);
        }
    }

    pub fn history(&mut self, history: &History) {
        match history.topic {
            Topic::Name(player) => self.fields(&[topic::NAME, player]),
            Topic::Newcomer(player) => self.fields(&[topic::NEWCOMER, player]),
            Topic::Presence(player) => self.fields(&[topic::PRESENCE, player]),
            Topic::Match { number, players } => {
                self.fields(&[topic::MATCH, number, players[0], players[1]]);
            }
            Topic::Finals => self.number(topic::FINALS),
            Topic::End => self.number(topic::END),
        }
        self.number(history.facts.len());
        for fact in &history.facts {
            self.fact(fact);
        }
    }

    fn fact(&mut self, fact: &Fact) {
        match fact {
            Fact::Nothing => self.number(fact::NOTHING),
            Fact::Name(name) => {
                self.number(fact::NAME);
                self.run(name.as_bytes());
            }
            Fact::Left(Withdrawal::Kept) => self.number(fact::KEPT),
            Fact::Left(Withdrawal::Struck) => self.number(fact::STRUCK),
            Fact::Lot(lot) => {
                self.number(fact::LOT);
                self.numbers(&lot.order);
                self.numbers(&lot.passed_over);
            }
            Fact::Ended => self.number(fact::ENDED),
            Fact::Entry(entry) => self.entry(*entry),
        }
    }

    fn entry(&mut self, entry: Entry) {
        match entry {
            Entry::Start { side } => self.fields(&[fact::START, side]),
            Entry::Shot { cell, hit, sunk } => {
                let index = cell.row * self.grid.columns + cell.column;
                let answer = number_of(Answer::of(hit, sunk));
                self.number(fact::FIRST_SHOT + index * ANSWERS.len() + answer);
            }
            Entry::Amend { shot, answer: None } => self.fields(&[fact::FLIP, shot]),
            Entry::Amend {
                shot,
                answer: Some(answer),
            } => {
                self.fields(&[fact::AMEND, shot, number_of(answer)]);
            }
            Entry::Result { hits } => self.fields(&[fact::RESULT, hits[0], hits[1]]),
            Entry::Walkover { side } => self.fields(&[fact::WALKOVER, side]),
            Entry::Reset => self.number(fact::RESET),
            Entry::Undo => self.number(fact::UNDO),
            Entry::Redo => self.number(fact::REDO),
        }
    }
}

fn number_of(answer: Answer) -> usize {
    match answer {
        Answer::Miss => 0,
        Answer::Hit => 1,
        Answer::Sunk => 2,
    }
}

/// Gives `None` for whatever no phone would have written.
pub struct Reader<'a> {
    rest: &'a [u8],
    grid: Grid,
}

impl<'a> Reader<'a> {
    pub fn new(rest: &'a [u8], grid: Grid) -> Self {
        Self { rest, grid }
    }

    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }

    fn number(&mut self) -> Option<usize> {
        let mut number = 0;
        for index in 0..NUMBER_BYTES {
            let byte = self.take(1)?[0];
            number |= usize::from(byte & 0x7f) << (7 * index);
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn up_to(&mut self, most: usize) -> Option<usize> {
        self.number().filter(|&number| number <= most)
    }

    pub fn run(&mut self, most: usize) -> Option<&'a [u8]> {
        let length = self.up_to(most)?;
        self.take(length)
    }

    fn list<T>(&mut self, most: usize, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..self.up_to(most)?).map(|_| item(self)).collect()
    }

    fn players(&mut self) -> Option<Vec<usize>> {
        self.list(MOST_PLAYERS, |reader| reader.up_to(MOST_PLAYERS - 1))
    }

    /// It must be the last thing there is, but for a byte of padding.
    pub fn snapshot(mut self, planned_players: usize) -> Option<Snapshot> {
        let late_guests = self.list(MOST_PLAYERS - planned_players, Self::players)?;
        let histories = self.list(limits::HAND_OVER_STORIES, Self::history)?;
        let player_count = planned_players + late_guests.len();
        let mut topics = BTreeSet::new();
        for History { topic, .. } in &histories {
            let has_unknown_player = topic.players().iter().any(|&player| player >= player_count);
            if has_unknown_player || !topics.insert(*topic) {
                return None;
            }
        }
        matches!(self.rest, [] | [0]).then_some(Snapshot {
            late_guests,
            histories,
        })
    }

    fn history(&mut self) -> Option<History> {
        let topic = match self.number()? {
            topic::NAME => Topic::Name(self.number()?),
            topic::NEWCOMER => Topic::Newcomer(self.number()?),
            topic::PRESENCE => Topic::Presence(self.number()?),
            topic::MATCH => Topic::Match {
                number: self.number()?,
                players: [self.number()?, self.number()?],
            },
            topic::FINALS => Topic::Finals,
            topic::END => Topic::End,
            _ => return None,
        };
        let facts = self.list(limits::HAND_OVER_HISTORY, Self::fact)?;
        let is_on_topic = facts.iter().all(|fact| is_about(topic, fact));
        (is_on_topic && is_within_limits(&facts)).then_some(History { topic, facts })
    }

    fn fact(&mut self) -> Option<Fact> {
        Some(match self.number()? {
            fact::NOTHING => Fact::Nothing,
            fact::NAME => Fact::Name(self.name()?),
            fact::KEPT => Fact::Left(Withdrawal::Kept),
            fact::STRUCK => Fact::Left(Withdrawal::Struck),
            fact::LOT => Fact::Lot(Lot {
                order: self.players()?,
                passed_over: self.players()?,
            }),
            fact::ENDED => Fact::Ended,
            kind => Fact::Entry(self.entry(kind)?),
        })
    }

    /// As it would be if it had been typed here.
    fn name(&mut self) -> Option<String> {
        let bytes = self.run(limits::NAME_CHARS * char::MAX.len_utf8())?;
        let name = clean_name(str::from_utf8(bytes).ok()?);
        (1..=limits::NAME_CHARS)
            .contains(&name.chars().count())
            .then_some(name)
    }

    fn entry(&mut self, kind: usize) -> Option<Entry> {
        Some(match kind {
            fact::START => Entry::Start {
                side: self.up_to(1)?,
            },
            fact::FLIP => Entry::Amend {
                shot: self.number()?,
                answer: None,
            },
            fact::AMEND => Entry::Amend {
                shot: self.number()?,
                answer: Some(*ANSWERS.get(self.number()?)?),
            },
            fact::RESULT => Entry::Result {
                hits: [self.number()?, self.number()?],
            },
            fact::WALKOVER => Entry::Walkover {
                side: self.up_to(1)?,
            },
            fact::RESET => Entry::Reset,
            fact::UNDO => Entry::Undo,
            fact::REDO => Entry::Redo,
            _ => self.shot(kind.checked_sub(fact::FIRST_SHOT)?)?,
        })
    }

    fn shot(&self, number: usize) -> Option<Entry> {
        let (index, answer) = (number / ANSWERS.len(), ANSWERS[number % ANSWERS.len()]);
        let cell = Cell {
            column: index % self.grid.columns,
            row: index / self.grid.columns,
        };
        self.grid.contains(cell).then_some(Entry::Shot {
            cell,
            hit: answer.is_hit(),
            sunk: answer == Answer::Sunk,
        })
    }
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

/// Anything but a shot may cost a replay of the whole match.
pub fn is_within_limits(facts: &[Fact]) -> bool {
    let is_correction = |fact: &&Fact| !matches!(fact, Fact::Entry(Entry::Shot { .. }));
    facts.len() <= limits::HAND_OVER_HISTORY
        && facts.iter().filter(is_correction).count() <= limits::HAND_OVER_CORRECTIONS
}
