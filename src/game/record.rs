//! The entries made in one match, and the status that follows from them.

use std::cmp::Ordering;

use super::entry::Entry;
use super::play::{self, Play, Terms};
use super::{Answer, Foul, Shot};

/// How a match stands, withdrawals included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Waiting,
    Playing([usize; 2]),
    Done([usize; 2]),
    /// The winning side.
    Walkover(usize),
    /// A player is struck out, so it counts for neither, whatever was entered.
    Void,
    /// A player has left or the evening has ended, so it will not be played, and is nobody's.
    Unplayed,
}

impl Status {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Waiting | Self::Playing(_))
    }

    /// The winning side, unless it is drawn or does not count.
    pub fn winner(self) -> Option<usize> {
        let sides = self.outcome()?;
        sides.iter().position(|(outcome, _)| outcome.is_gt())
    }

    /// For a match that counts: how it went for each side, and their hits.
    pub fn outcome(self) -> Option<[(Ordering, usize); 2]> {
        const WON: (Ordering, usize) = (Ordering::Greater, 0);
        const LOST: (Ordering, usize) = (Ordering::Less, 0);
        match self {
            Self::Done([first, second]) => {
                Some([(first.cmp(&second), first), (second.cmp(&first), second)])
            }
            Self::Walkover(0) => Some([WON, LOST]),
            Self::Walkover(_) => Some([LOST, WON]),
            Self::Waiting | Self::Playing(_) | Self::Void | Self::Unplayed => None,
        }
    }
}

/// What has been entered in one match. `entries` has those that have not been undone.
#[derive(Clone, Debug, Default)]
pub struct MatchRecord {
    /// How many entries were ever made, undoing included.
    pub revision: usize,
    pub entries: Vec<Entry>,
    /// The redo stack: what has been undone since the latest new entry.
    pub undone: Vec<Entry>,
    /// Every entry as it was made, undoing included.
    pub history: Vec<Entry>,
    /// The number of events before this match's first one, which orders matches by when they began.
    pub begun: usize,
    progress: Progress,
}

#[derive(Clone, Debug, Default)]
struct Progress {
    play: Option<Play>,
    /// A result or a walkover, which overrides the shots.
    verdict: Option<Status>,
}

impl Progress {
    fn enter(&mut self, entry: Entry, terms: Terms) -> Result<(), Foul> {
        match entry {
            Entry::Start { side } => self.start(side, terms)?,
            Entry::Shot { cell, hit, sunk } => {
                let answer = Answer::of(hit, sunk);
                self.open_play()?.fire(Shot { cell, answer })?;
            }
            Entry::Amend { shot, answer } => {
                let play = self.open_play()?;
                *play = play.amended(shot, answer)?;
            }
            Entry::Move { shot, cell } => {
                let play = self.open_play()?;
                *play = play.moved(shot, cell)?;
            }
            Entry::Result { hits } => {
                play::check_score(terms, hits)?;
                self.verdict = Some(Status::Done(hits));
            }
            Entry::Walkover { side } => {
                check_side(side)?;
                self.verdict = Some(Status::Walkover(side));
            }
            Entry::Reset => {
                if self.play.is_none() && self.verdict.is_none() {
                    return Err(Foul::NothingToUndo);
                }
                *self = Self::default();
            }
            // `MatchRecord` handles these, because it has the earlier entries.
            Entry::Undo | Entry::Redo => return Err(Foul::NothingToUndo),
        }
        Ok(())
    }

    fn start(&mut self, side: usize, terms: Terms) -> Result<(), Foul> {
        check_side(side)?;
        if self.verdict.is_some() {
            return Err(Foul::AlreadyOver);
        }
        if self.play.is_some() {
            return Err(Foul::AlreadyStarted);
        }
        self.play = Some(Play::new(terms, side));
        Ok(())
    }

    /// The shots, if they may still be changed.
    fn open_play(&mut self) -> Result<&mut Play, Foul> {
        if self.verdict.is_some() {
            return Err(Foul::AlreadyOver);
        }
        self.play.as_mut().ok_or(Foul::NotStarted)
    }
}

fn check_side(side: usize) -> Result<(), Foul> {
    match side {
        0 | 1 => Ok(()),
        _ => Err(Foul::NotInMatch),
    }
}

impl MatchRecord {
    pub(super) fn enter(&mut self, entry: Entry, terms: Terms) -> Result<(), Foul> {
        match entry {
            Entry::Undo => self.undo(terms)?,
            Entry::Redo => {
                let again = self.undone.pop().ok_or(Foul::NothingToUndo)?;
                self.add(again, terms)?;
            }
            _ => {
                self.add(entry, terms)?;
                self.undone.clear();
            }
        }
        self.history.push(entry);
        self.revision += 1;
        Ok(())
    }

    fn add(&mut self, entry: Entry, terms: Terms) -> Result<(), Foul> {
        self.progress.enter(entry, terms)?;
        self.entries.push(entry);
        Ok(())
    }

    fn undo(&mut self, terms: Terms) -> Result<(), Foul> {
        let last = self.entries.pop().ok_or(Foul::NothingToUndo)?;
        self.undone.push(last);
        // Most undos are of a shot, which can be removed without replaying the others.
        if let (Entry::Shot { .. }, Some(play)) = (last, &mut self.progress.play) {
            play.take_back_shot();
            return Ok(());
        }
        self.progress = Progress::default();
        for &earlier in &self.entries {
            self.progress.enter(earlier, terms)?;
        }
        Ok(())
    }

    /// Clears the match and its history, so that there is nothing to undo.
    pub(super) fn forget(&mut self) {
        *self = Self {
            revision: self.revision + 1,
            ..Self::default()
        };
    }

    /// The shots, unless a result or a walkover has replaced them.
    pub fn play(&self) -> Option<&Play> {
        if self.progress.verdict.is_some() {
            return None;
        }
        self.progress.play.as_ref()
    }

    pub fn starter(&self) -> Option<usize> {
        self.progress.play.as_ref().map(|play| play.starter)
    }

    pub fn status(&self) -> Status {
        match (self.progress.verdict, &self.progress.play) {
            (Some(verdict), _) => verdict,
            (None, Some(play)) if play.is_over() => Status::Done(play.hits()),
            (None, Some(play)) => Status::Playing(play.hits()),
            (None, None) => Status::Waiting,
        }
    }
}
