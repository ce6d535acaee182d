//! Turns the scores into histories for a hand-over, and applies another scorer's histories to them.

use std::sync::Arc;

use super::{MatchRecord, Scores, Status};
use crate::game::history::{Arrival, Fact, History, Snapshot, Topic};
use crate::game::{Foul, PlayerId};

#[derive(Clone, Debug)]
pub(super) struct Replacement {
    before: History,
    after: History,
}

impl Scores {
    /// Everything that has been entered.
    pub fn snapshot(&self) -> Snapshot {
        let mut topics: Vec<Topic> = self.histories.keys().copied().collect();
        for matchup in self.known_matches() {
            topics.push(Topic::Match {
                number: matchup.number,
                players: matchup.players.map(PlayerId::index),
            });
        }
        topics.sort_unstable();
        let histories = topics.into_iter().filter_map(|topic| self.history(topic));
        let late_guests = self.planned_players..self.guests.len();
        Snapshot {
            late_guests: late_guests
                .map(|guest| self.opponents_on_arrival(guest))
                .collect(),
            histories: histories
                .filter(|history| !history.facts.is_empty())
                .collect(),
        }
    }

    pub(in crate::game) fn opponents_on_arrival(&self, guest: usize) -> Vec<usize> {
        let matches = self.tournament.matches().iter();
        let own = matches.filter(|matchup| matchup.players[1].0 == guest);
        own.map(|matchup| matchup.players[0].0).collect()
    }

    /// `None` for a match that these players do not have here.
    pub fn history(&self, topic: Topic) -> Option<History> {
        let facts = match topic {
            Topic::Match { number, players } => {
                let matchup = self.matchup(number)?;
                if matchup.players != players.map(PlayerId) {
                    return None;
                }
                let entries = self.record(matchup).history.iter();
                entries.copied().map(Fact::Entry).collect()
            }
            _ => self.histories.get(&topic).cloned().unwrap_or_default(),
        };
        Some(History { topic, facts })
    }

    /// Like [`Self::history`], but a final is taken to have the topic's players if there are no
    /// seeds to tell, as in the events of a log that was migrated.
    fn history_to_replace(&self, topic: Topic) -> Result<History, Foul> {
        if let Topic::Match { number, .. } = topic
            && self.tournament.final_numbered(number).is_some()
            && self.have_finals_started()
            && self.seeds().is_empty()
        {
            let entries = self.record_numbered(number).history.iter();
            let facts = entries.copied().map(Fact::Entry).collect();
            return Ok(History { topic, facts });
        }
        self.history(topic).ok_or(Foul::PlayersNotKnown)
    }

    pub(super) fn finals_history(&self) -> History {
        let topic = Topic::Finals;
        let facts = self.histories.get(&topic).cloned().unwrap_or_default();
        History { topic, facts }
    }

    /// `None` for a final whose players are not known.
    pub(super) fn match_history(&self, number: usize) -> Option<History> {
        let players = self.matchup(number)?.players.map(PlayerId::index);
        self.history(Topic::Match { number, players })
    }

    /// The record that a match's history leads to, if the rules allow all of it.
    pub fn record_of(&self, number: usize, facts: &[Fact]) -> Result<MatchRecord, Foul> {
        let terms = self.terms(number);
        let mut record = MatchRecord::default();
        for fact in facts {
            let Fact::Entry(entry) = fact else {
                return Err(Foul::NotInMatch);
            };
            record.enter(*entry, terms)?;
        }
        Ok(record)
    }

    pub fn can_take_back(&self) -> bool {
        !self.taken_in.is_empty()
    }

    /// Adds a fact to each history that an event has changed. Matches keep their own histories.
    pub(super) fn extend_histories(&mut self) {
        let named = |name: &Option<String>| name.clone().map(Fact::Name);
        let mut current = vec![
            (Topic::Finals, self.lot().cloned().map(Fact::Lot)),
            (Topic::End, self.has_ended_early.then_some(Fact::Ended)),
        ];
        for (player, guest) in self.guests.iter().enumerate() {
            current.push((Topic::Name(player), named(&guest.entered_name)));
            current.push((Topic::Newcomer(player), named(&guest.replaced_by)));
            current.push((Topic::Presence(player), guest.departure.map(Fact::Left)));
        }
        for (topic, fact) in current {
            let fact = fact.unwrap_or(Fact::Nothing);
            let latest = self.histories.get(&topic).and_then(|facts| facts.last());
            if *latest.unwrap_or(&Fact::Nothing) != fact {
                let histories = Arc::make_mut(&mut self.histories);
                histories.entry(topic).or_default().push(fact);
            }
        }
    }

    pub(super) fn take_in(
        &mut self,
        late_guests: &[Arrival],
        histories: &[History],
    ) -> Result<(), Foul> {
        for arrival in late_guests {
            self.admit(arrival)?;
        }
        let mut replacements = Vec::new();
        for history in histories {
            let before = self.history_to_replace(history.topic)?;
            self.adopt(history)?;
            // A late guest stays when the hand-over is undone, so their name must stay too.
            let names_late_guest = matches!(history.topic, Topic::Name(player)
                if player + late_guests.len() >= self.guests.len());
            if !names_late_guest {
                let after = history.clone();
                replacements.push(Replacement { before, after });
            }
        }
        self.taken_in.push(Arc::new(replacements));
        Ok(())
    }

    /// Notes that a history, which was `before`, has changed because of the latest hand-over.
    pub(super) fn add_to_hand_over(&mut self, before: History) {
        if let Some(after) = self.history(before.topic)
            && let Some(replacements) = self.taken_in.last_mut()
        {
            Arc::make_mut(replacements).push(Replacement { before, after });
        }
    }

    /// Forgets all that was entered about a late guest who is removed, so that the next one to get
    /// their letter starts afresh.
    pub(super) fn forget_histories_of(&mut self, player: usize) {
        let is_kept = |topic: &Topic| !topic.players().contains(&player);
        Arc::make_mut(&mut self.histories).retain(|topic, _| is_kept(topic));
        for replacements in &mut self.taken_in {
            Arc::make_mut(replacements).retain(|replacement| is_kept(&replacement.after.topic));
        }
    }

    /// Undoes the latest hand-over, except in topics that have had an entry since, which would be
    /// lost.
    pub(super) fn take_back(&mut self) -> Result<(), Foul> {
        let replacements = self.taken_in.pop().ok_or(Foul::NothingToUndo)?;
        for Replacement { before, after } in replacements.iter().rev() {
            if self.history_to_replace(after.topic).as_ref() == Ok(after) {
                self.adopt(before)?;
            }
        }
        Ok(())
    }

    /// Replaces this scorer's history of a topic. A withdrawal or an early end does not prevent
    /// that, because the history may be older than either.
    pub(in crate::game) fn adopt(&mut self, history: &History) -> Result<(), Foul> {
        if let Topic::Match { number, .. } = history.topic {
            self.history_to_replace(history.topic)?;
            self.replace_record(number, &history.facts)?;
        } else {
            self.apply_fact(history.topic, history.latest())?;
            Arc::make_mut(&mut self.histories).insert(history.topic, history.facts.clone());
        }
        self.update_finals()
    }

    fn replace_record(&mut self, number: usize, facts: &[Fact]) -> Result<(), Foul> {
        let mut record = self.record_of(number, facts)?;
        let earlier = self.record_numbered(number);
        record.revision = earlier.revision + 1;
        record.begun = match earlier.status() {
            Status::Waiting => self.version,
            _ => earlier.begun,
        };
        self.records[number - 1] = Arc::new(record);
        Ok(())
    }

    fn apply_fact(&mut self, topic: Topic, fact: &Fact) -> Result<(), Foul> {
        let name = fact.name().map(str::to_owned);
        match (topic, fact) {
            (Topic::Name(player), Fact::Name(_) | Fact::Nothing) => {
                self.revise_guest(player)?.entered_name = name;
            }
            (Topic::Newcomer(player), Fact::Name(_) | Fact::Nothing) => {
                self.revise_guest(player)?.replaced_by = name;
            }
            (Topic::Presence(player), Fact::Left(departure)) => {
                self.revise_guest(player)?.departure = Some(*departure);
            }
            (Topic::Presence(player), Fact::Nothing) => self.revise_guest(player)?.departure = None,
            (Topic::Finals, Fact::Lot(lot)) => self.set_lot(lot)?,
            (Topic::Finals, Fact::Nothing) if self.have_finals_started() => self.undo_finals()?,
            (Topic::Finals, Fact::Nothing) => {}
            (Topic::End, Fact::Ended) => self.has_ended_early = true,
            (Topic::End, Fact::Nothing) => self.has_ended_early = false,
            _ => return Err(Foul::NotInMatch),
        }
        Ok(())
    }
}
