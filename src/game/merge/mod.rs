//! Merges another scorer's snapshot into the scores, and reports what that would change.
//!
//! Of two histories, the longer is kept if it starts with the other or covers it. In any other case
//! a person picks. "Longer" is a total order, so the order in which phones merge does not matter.

#[cfg(test)]
mod tests;

use super::history::{Arrival, Fact, History, Snapshot, Topic};
use super::scores::{Event, MatchRecord, Scores, Status};
use super::{Foul, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Ours,
    Theirs,
}

#[derive(Clone, Debug)]
pub struct Disagreement {
    pub ours: History,
    pub theirs: History,
    /// Ours is kept until a person has picked.
    pub pick: Option<Pick>,
    /// The side that covers the other, if either does. It is offered as the default.
    pub likely: Option<Pick>,
}

#[derive(Clone, Debug)]
pub enum LeftOut {
    /// A late guest, and every history that involves them.
    Guest {
        player: PlayerId,
        name: Option<String>,
        /// `None` if they cannot be fitted in with the late guests here.
        foul: Option<Foul>,
    },
    History(History, Foul),
}

pub struct Merge {
    /// The scores as they would be.
    pub after: Scores,
    pub late_guests: Vec<Arrival>,
    /// In the order in which they take effect.
    pub taken: Vec<History>,
    pub disagreements: Vec<Disagreement>,
    pub left_out: Vec<LeftOut>,
}

/// Returns a person's pick between our history and theirs, if they have made one.
pub type Picks<'a> = &'a dyn Fn(&History, &History) -> Option<Pick>;

impl Merge {
    pub fn of(scores: &Scores, theirs: &Snapshot, picks: Picks) -> Self {
        let mut merge = Self {
            after: scores.clone(),
            late_guests: Vec::new(),
            taken: Vec::new(),
            disagreements: Vec::new(),
            left_out: Vec::new(),
        };
        let shared_players = merge.take_late_guests(theirs);
        let mut histories = Vec::new();
        for history in &theirs.histories {
            let is_shared = history
                .topic
                .players()
                .iter()
                .all(|&player| player < shared_players);
            if is_shared && !has_printed_name(scores, history.topic) {
                histories.push(history);
            }
        }
        // Finals come last, because their players depend on all the other results.
        histories.sort_by_key(|history| (is_final(scores, history.topic), history.topic));
        merge.take_histories(histories, picks);
        // The event also settles what follows from the histories, such as a leaver's walkover.
        if let Ok(settled) = scores.after(&merge.event()) {
            merge.after = settled;
        }
        merge
    }

    pub fn changes_anything(&self) -> bool {
        !self.late_guests.is_empty() || !self.taken.is_empty()
    }

    pub fn is_settled(&self) -> bool {
        self.disagreements.iter().all(|each| each.pick.is_some())
    }

    pub fn event(&self) -> Event {
        Event::TakeIn {
            late_guests: self.late_guests.clone(),
            histories: self.taken.clone(),
        }
    }

    /// Returns how many letters, from A on, now mean the same people on both phones.
    fn take_late_guests(&mut self, theirs: &Snapshot) -> usize {
        let mut shared = self.after.planned_players;
        for (opponents, player) in theirs.late_guests.iter().zip(self.after.planned_players..) {
            let history = theirs
                .histories
                .iter()
                .find(|history| history.topic == Topic::Name(player));
            let facts = history.map_or(&[][..], |history| &history.facts);
            let names: Vec<&str> = facts.iter().filter_map(Fact::name).collect();
            // A guest's matches are numbered after those of the one before.
            let taken = if player == shared {
                self.take_late_guest(player, opponents, &names)
            } else {
                Err(None)
            };
            match taken {
                Ok(()) => shared += 1,
                Err(foul) => self.left_out.push(LeftOut::Guest {
                    player: PlayerId(player),
                    name: names.last().map(|&name| name.to_owned()),
                    foul,
                }),
            }
        }
        shared
    }

    fn take_late_guest(
        &mut self,
        player: usize,
        opponents: &[usize],
        names: &[&str],
    ) -> Result<(), Option<Foul>> {
        if player < self.after.tournament.players().len() {
            let is_same = self.after.opponents_on_arrival(player) == opponents
                && has_had_any_name(&self.after, player, names);
            return if is_same { Ok(()) } else { Err(None) };
        }
        let arrival = self.after.arrival_against(opponents).ok_or(None)?;
        self.after.admit(&arrival)?;
        self.late_guests.push(arrival);
        Ok(())
    }

    /// Taking one history can make another acceptable, as clearing a final does for a corrected
    /// result. So the refused ones are tried again until a pass takes none.
    fn take_histories(&mut self, mut waiting: Vec<&History>, picks: Picks) {
        loop {
            let taken_before = self.taken.len();
            let mut refused = Vec::new();
            for history in waiting {
                if let Err(foul) = self.take_history(history, picks) {
                    refused.push((history, foul));
                }
            }
            if self.taken.len() == taken_before {
                for (history, foul) in refused {
                    self.left_out.push(LeftOut::History(history.clone(), foul));
                }
                return;
            }
            waiting = refused.into_iter().map(|(history, _)| history).collect();
        }
    }

    fn take_history(&mut self, theirs: &History, picks: Picks) -> Result<(), Foul> {
        let scores = &self.after;
        let ours = scores.history(theirs.topic).ok_or(Foul::PlayersNotKnown)?;
        if ours == *theirs || continues(&ours, theirs) {
            return Ok(());
        }
        if continues(theirs, &ours) {
            return self.adopt(theirs);
        }
        let ours_is_enough = covers(scores, &ours, theirs)?;
        let theirs_is_enough = covers(scores, theirs, &ours)?;
        let is_theirs_longer =
            (theirs.facts.len(), &theirs.facts) > (ours.facts.len(), &ours.facts);
        if is_theirs_longer && theirs_is_enough {
            return self.adopt(theirs);
        }
        if !is_theirs_longer && ours_is_enough {
            return Ok(());
        }

        let pick = picks(&ours, theirs);
        if pick == Some(Pick::Theirs) {
            self.adopt(theirs)?;
        }
        let likely = match (ours_is_enough, theirs_is_enough) {
            (true, _) => Some(Pick::Ours),
            (false, true) => Some(Pick::Theirs),
            (false, false) => None,
        };
        self.disagreements.push(Disagreement {
            ours,
            theirs: theirs.clone(),
            pick,
            likely,
        });
        Ok(())
    }

    fn adopt(&mut self, history: &History) -> Result<(), Foul> {
        if let Fact::Lot(_) = history.latest() {
            check_groups_are_played(&self.after)?;
        }
        let mut after = self.after.clone();
        after.adopt(history)?;
        after.check_groups_stay_closed(&self.after)?;
        // The seeds are moved once, when the event is entered. This only finds out if they can be.
        after.clone().move_seeds(Some(&self.after))?;
        self.after = after;
        self.taken.push(history.clone());
        Ok(())
    }
}

fn is_final(scores: &Scores, topic: Topic) -> bool {
    matches!(topic, Topic::Match { number, .. } if scores.tournament.final_numbered(number).is_some())
}

/// On a phone whose link had only letters, people may have typed names that are printed here. The
/// printed name wins.
fn has_printed_name(scores: &Scores, topic: Topic) -> bool {
    let players = scores.tournament.players();
    matches!(topic, Topic::Name(index) if players.get(index).is_some_and(|player| player.name.is_some()))
}

/// Whether the late guest here has, or has had, one of the names. One with no name may be anybody.
fn has_had_any_name(scores: &Scores, player: usize, names: &[&str]) -> bool {
    let facts = scores
        .history(Topic::Name(player))
        .map_or(Vec::new(), |history| history.facts);
    let mut own: Vec<&str> = facts.iter().filter_map(Fact::name).collect();
    own.extend(scores.tournament.name(PlayerId(player)));
    let is_own = |name: &&str| {
        own.iter()
            .any(|own| own.to_lowercase() == name.to_lowercase())
    };
    own.is_empty() || names.is_empty() || names.iter().any(is_own)
}

/// Whether `history` is longer than `earlier`, and begins with it.
fn continues(history: &History, earlier: &History) -> bool {
    let mut pairs = history.facts.iter().zip(&earlier.facts);
    history.facts.len() > earlier.facts.len()
        && pairs.all(|(fact, other)| fact.says_the_same_as(other))
}

/// The finals cannot be on while a match before them is left to play.
fn check_groups_are_played(scores: &Scores) -> Result<(), Foul> {
    let matches = scores.tournament.matches().iter();
    let count = matches.filter(|each| scores.is_left_to_play(each)).count();
    match count {
        0 => Ok(()),
        _ => Err(Foul::MatchesRemain { count }),
    }
}

/// Whether keeping `history` loses nothing that is in effect in `other`.
fn covers(scores: &Scores, history: &History, other: &History) -> Result<bool, Foul> {
    if let Topic::Match { number, .. } = history.topic {
        let record = scores.record_of(number, &history.facts)?;
        return Ok(covers_match(
            &record,
            &scores.record_of(number, &other.facts)?,
        ));
    }
    Ok(match (history.latest(), other.latest()) {
        // Seeds that have moved are no new start, so they do not outweigh taking the start back.
        (Fact::Lot(lot), Fact::Nothing) => {
            let is_same_start =
                |fact: &Fact| matches!(fact, Fact::Lot(it) if it.order == lot.order);
            !other.facts.iter().any(is_same_start)
        }
        (fact, other) => fact.says_the_same_as(other) || *other == Fact::Nothing,
    })
}

fn covers_match(record: &MatchRecord, other: &MatchRecord) -> bool {
    match (record.play(), other.play()) {
        (Some(play), Some(begun)) if play.starter == begun.starter => {
            play.shots().starts_with(begun.shots())
        }
        // A different starter is no disagreement until a shot has been entered.
        (Some(play), Some(begun)) => begun.shots().is_empty() && !play.shots().is_empty(),
        (None, Some(begun)) if begun.shots().is_empty() => record.status() != Status::Waiting,
        _ => other.status() == Status::Waiting || record.status() == other.status(),
    }
}
