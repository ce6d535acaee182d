//! The confirmations that a person is asked for before an entry counts. A form without the field
//! `ask` gets none.

use std::time::Duration;

use crate::game::PlayerId;
use crate::game::scores::{Entry, Event, Scores, Status, Withdrawal};
use crate::web::exchange::Fields;

/// Two people who enter the same call do so within about this long of each other.
const SAME_MOMENT: Duration = Duration::from_secs(20);
const DOUBLE_TAP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The same thing was entered a moment ago.
    Repeat,
    DropsShots(usize),
    ClearsMatch,
    /// With the result gone, this player's leaving makes it a walkover.
    BecomesWalkover(PlayerId),
    /// With the result gone, it counts for nobody, as the evening has ended.
    BecomesUnplayed,
    Withdraws(PlayerId, Withdrawal),
    TakesBackHandOver,
    EndsEvening {
        remaining: usize,
    },
}

/// An entry, with who made it and when.
pub struct Tap {
    pub event: Event,
    pub phone: Option<String>,
    /// When it arrived.
    pub at: Duration,
    /// How long before that it was made.
    pub waited: Duration,
    /// The script guards against double taps itself.
    pub is_by_script: bool,
    /// As it was sent. Empty for one from before the server started.
    pub form: Fields,
}

impl Tap {
    /// Nobody knows who made it, and it may have been just before the server started.
    pub fn from_log(event: Event, started: Duration) -> Self {
        Self {
            event,
            phone: None,
            at: started,
            waited: Duration::ZERO,
            is_by_script: false,
            form: Fields::default(),
        }
    }

    /// Whether a page's plain form, which has no id, has arrived a second time.
    pub fn is_copy_of(&self, earlier: &Self) -> bool {
        !self.is_by_script
            && self.phone.is_some()
            && self.phone == earlier.phone
            && self.form.has("ask")
            && self.form == earlier.form
            && self.event == earlier.event
    }

    pub fn repeats(&self, earlier: &Self) -> bool {
        let since = self
            .at
            .saturating_sub(earlier.at)
            .saturating_sub(self.waited);
        let is_same_phone = self.phone.is_some() && self.phone == earlier.phone;
        if is_same_phone {
            return !self.is_by_script
                && since < DOUBLE_TAP
                && is_second_tap(&earlier.event, &self.event);
        }
        since < SAME_MOMENT && is_same_call(&earlier.event, &self.event)
    }
}

/// Whether two events are the same call. Only events that would take effect twice are compared.
fn is_same_call(earlier: &Event, later: &Event) -> bool {
    match (earlier, later) {
        (Event::Match { entry: earlier, .. }, Event::Match { entry: later, .. }) => {
            match (earlier, later) {
                // The two may have heard the answer differently.
                (Entry::Shot { cell, .. }, Entry::Shot { cell: again, .. }) => cell == again,
                (Entry::Undo | Entry::Redo | Entry::Amend { .. }, _) => earlier == later,
                _ => false,
            }
        }
        (Event::Join { name, .. }, Event::Join { name: again, .. }) => name == again,
        _ => false,
    }
}

/// Whether `later` is what a double tap would hit once the page has reloaded after `earlier`.
fn is_second_tap(earlier: &Event, later: &Event) -> bool {
    match (earlier, later) {
        (Event::Match { entry, .. }, Event::Match { entry: again, .. }) => {
            entry == again && !matches!(entry, Entry::Shot { .. })
        }
        (Event::Withdraw { .. }, Event::Rejoin { .. }) | (Event::Finish, Event::Resume) => true,
        _ => false,
    }
}

/// What the event would throw away, going from the scores `before` it to those `after`.
pub fn about_loss(event: &Event, before: &Scores, after: &Scores) -> Option<Question> {
    match *event {
        Event::Match { number, entry } => about_match(number, entry, before, after),
        Event::Withdraw { player, results } => Some(Question::Withdraws(PlayerId(player), results)),
        Event::TakeBack => Some(Question::TakesBackHandOver),
        Event::Finish => Some(Question::EndsEvening {
            remaining: before.remaining(),
        }),
        _ => None,
    }
}

fn about_match(number: usize, entry: Entry, before: &Scores, after: &Scores) -> Option<Question> {
    let matchup = before.matchup(number)?;
    if let Some(absent) = after.settled_by_withdrawal(matchup) {
        return Some(Question::BecomesWalkover(absent));
    }
    if after.status(matchup) == Status::Unplayed {
        return Some(Question::BecomesUnplayed);
    }
    let shots = |scores: &Scores| {
        scores
            .record(matchup)
            .play()
            .map_or(0, |play| play.shots().len())
    };
    let dropped = shots(before).saturating_sub(shots(after));
    let is_in_play = before.status(matchup).is_open();
    match entry {
        Entry::Reset => Some(Question::ClearsMatch),
        Entry::Amend { .. } if dropped > 0 => Some(Question::DropsShots(dropped)),
        Entry::Result { .. } | Entry::Walkover { .. } if dropped > 0 && is_in_play => {
            Some(Question::DropsShots(dropped))
        }
        _ => None,
    }
}
