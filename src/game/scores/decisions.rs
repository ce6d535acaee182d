//! Works out what follows from an event, and carries it out: the seeds, a leaver's walkovers, and
//! a late guest's table.

use std::sync::Arc;

use super::{Decided, Entry, Event, Scores, Status};
use crate::game::decided::Walkover;
use crate::game::history::Lot;
use crate::game::{Foul, Match, PlayerId, bracket};

impl Scores {
    /// The table that a late guest's match is offered at, if this event is what begins it.
    pub(super) fn table_taken_by(&self, event: &Event) -> Option<usize> {
        let Event::Match { number, .. } = *event else {
            return None;
        };
        let matchup = self.tournament.match_numbered(number)?;
        if !self.tournament.is_late(matchup) || self.status(matchup) != Status::Waiting {
            return None;
        }
        let offered = self.now().into_iter().find(|now| now.number == number)?;
        (offered.table != matchup.table).then_some(offered.table)
    }

    /// What must be decided about the finals, now that the event has been applied. `before`
    /// is `None` if they had not started.
    pub(super) fn decide(&self, event: &Event, before: Option<&Self>) -> Result<Decided, Foul> {
        let mut decided = Decided::default();
        if !self.have_finals_started() {
            return Ok(decided);
        }
        let mut after = self.clone();
        if self.may_move_seeds(event) {
            decided.lot = after.move_seeds(before)?;
        }
        while let Some(walkover) = after.walkover_due() {
            after.give_walkover(walkover)?;
            decided.walkovers.push(walkover);
        }
        Ok(decided)
    }

    fn may_move_seeds(&self, event: &Event) -> bool {
        match event {
            Event::Match { number, .. } => self.tournament.match_numbered(*number).is_some(),
            Event::StartFinals { .. }
            | Event::Configure { .. }
            | Event::TakeIn { .. }
            | Event::TakeBack => true,
            _ => false,
        }
    }

    /// Seeds anew if the results now give other qualifiers, and returns the new lot. Fails if that
    /// would change the players of a final that has an entry.
    pub(in crate::game) fn move_seeds(
        &mut self,
        before: Option<&Self>,
    ) -> Result<Option<Lot>, Foul> {
        let Some(lot) = self.lot() else {
            return Ok(None);
        };
        let qualifiers = self.qualifiers(lot);
        if qualifiers == lot.qualifiers && !lot.seeds.is_empty() {
            return Ok(None);
        }
        let mut seeds = qualifiers.clone();
        bracket::keep_apart(&mut seeds, |&player| {
            self.tournament.group_of(PlayerId(player))
        });
        // In a migrated log, the finals may be on with a group match left to play. Its result is no
        // correction, and must never be refused.
        if before.is_some_and(Self::has_group_match_left) && !lot.seeds.is_empty() {
            seeds.clone_from(&lot.seeds);
        }
        let lot = Lot {
            qualifiers,
            seeds,
            ..lot.clone()
        };
        self.set_lot(&lot)?;
        Ok(Some(lot))
    }

    fn has_group_match_left(&self) -> bool {
        let mut matches = self.tournament.matches().iter();
        matches.any(|matchup| self.is_left_to_play(matchup))
    }

    /// The first open final with a player who has left. If both have, the first to leave gives it.
    fn walkover_due(&self) -> Option<Walkover> {
        if self.has_ended_early {
            return None;
        }
        let is_due = |matchup: &&Match| self.cancelled_by(matchup).is_some();
        let matchup = self.known_finals().find(is_due)?;
        let side = match self.first_to_leave(matchup) {
            [None, _] => 0,
            [_, None] => 1,
            _ => matchup.side_of(self.better_seed(matchup.players))?,
        };
        let number = matchup.number;
        Some(Walkover { number, side })
    }

    fn give_walkover(&mut self, Walkover { number, side }: Walkover) -> Result<(), Foul> {
        self.enter(number, Entry::Walkover { side })?;
        self.update_finals()
    }

    pub(super) fn carry_out(&mut self, event: &Event, decided: &Decided) -> Result<(), Foul> {
        // What a hand-over led to is undone along with it.
        let is_hand_over = matches!(event, Event::TakeIn { .. });
        if let (Event::Match { number, .. }, Some(table)) = (event, decided.table) {
            self.move_to_table(*number, table)?;
        }
        for &number in &decided.cleared {
            self.record_mut(number)?.forget();
        }
        if let Some(lot) = &decided.lot {
            let before = self.finals_history();
            self.set_lot(lot)?;
            self.extend_histories();
            if is_hand_over {
                self.add_to_hand_over(before);
            }
        }
        for &walkover in &decided.walkovers {
            let before = self.match_history(walkover.number);
            self.give_walkover(walkover)?;
            if is_hand_over && let Some(before) = before {
                self.add_to_hand_over(before);
            }
            // These were walkovers already, so a form that a phone has queued is not out of date.
            if *event == Event::Migrate {
                self.record_mut(walkover.number)?.revision -= 1;
            }
        }
        Ok(())
    }

    fn move_to_table(&mut self, number: usize, table: usize) -> Result<(), Foul> {
        let tournament = Arc::make_mut(&mut self.tournament);
        let mut matches = tournament.matches.iter_mut();
        match matches.find(|matchup| matchup.number == number) {
            Some(matchup) if (1..=tournament.tables).contains(&table) => matchup.table = table,
            _ => return Err(Foul::NotInMatch),
        }
        Ok(())
    }
}
