//! What the rules refuse when an event is entered.
//!
//! None of this is checked again when a log is read, so an event that an earlier release accepted
//! is never refused by a later one.

use super::{Entry, Event, Scores, Status};
use crate::game::{Foul, Match, PlayerId};

impl Scores {
    pub(super) fn check(&self, event: &Event) -> Result<(), Foul> {
        match *event {
            Event::Match { number, entry } => self.check_entry(number, entry),
            Event::Join { .. } => self.check_guest_can_join(),
            Event::Remove { player } => self.check_guest_can_be_removed(PlayerId(player)),
            Event::StartFinals { .. } => self.check_finals_can_start(),
            Event::UndoFinals => self.check_finals_can_be_undone(),
            // Once a newcomer has the place, their name can still be respelt, or the place be given
            // back.
            Event::Replace { player, .. } => match self.guests.get(player) {
                Some(guest) if guest.replaced_by.is_none() => {
                    self.check_place_can_be_taken(PlayerId(player))
                }
                _ => Ok(()),
            },
            _ => Ok(()),
        }
    }

    fn check_entry(&self, number: usize, entry: Entry) -> Result<(), Foul> {
        let Some(matchup) = self.matchup(number) else {
            return Err(match self.tournament.final_numbered(number) {
                Some(_) => Foul::PlayersNotKnown,
                None => Foul::NotInMatch,
            });
        };
        if let Some(foul) = self.why_closed(matchup)
            && !self.would_restore_result(matchup, entry)
        {
            return Err(foul);
        }
        // A final that was reopened for somebody who has left would at once be a walkover.
        if matchup.is_final()
            && let Some(absent) = self.absent_from(matchup)
            && self.status_after(matchup, entry)?.is_open()
        {
            return Err(Foul::Withdrawn(absent));
        }
        Ok(())
    }

    /// The reason why a match takes no entries, or `None` if it does.
    pub fn why_closed(&self, matchup: &Match) -> Option<Foul> {
        if let Some(absent) = self.cancelled_by(matchup) {
            return Some(Foul::Withdrawn(absent));
        }
        (self.status(matchup) == Status::Unplayed).then_some(Foul::EveningEnded)
    }

    /// Whether the entry restores a result that was undone. That is allowed even in a closed match.
    pub fn would_restore_result(&self, matchup: &Match, entry: Entry) -> bool {
        matches!(entry, Entry::Undo | Entry::Redo)
            && !self.is_struck(matchup)
            && self
                .status_after(matchup, entry)
                .is_ok_and(|status| !status.is_open())
    }

    fn status_after(&self, matchup: &Match, entry: Entry) -> Result<Status, Foul> {
        let mut record = self.record(matchup).clone();
        record.enter(entry, self.terms(matchup.number))?;
        Ok(record.status())
    }

    /// While the finals are on, no match before them may lose its result, or be left to play.
    pub(in crate::game) fn check_groups_stay_closed(&self, before: &Self) -> Result<(), Foul> {
        if !self.have_finals_started() || !before.have_finals_started() {
            return Ok(());
        }
        for matchup in before.tournament.matches() {
            let has_lost_result = self.record(matchup).status().is_open()
                && !before.record(matchup).status().is_open();
            let is_new_to_play = self.is_left_to_play(matchup) && !before.is_left_to_play(matchup);
            if has_lost_result || is_new_to_play {
                let number = matchup.number;
                return Err(Foul::GroupsClosed { number });
            }
        }
        Ok(())
    }

    /// Whether the match is open, or would be if the evening had not been ended.
    pub(in crate::game) fn is_left_to_play(&self, matchup: &Match) -> bool {
        self.record(matchup).status().is_open() && self.absent_from(matchup).is_none()
    }
}
