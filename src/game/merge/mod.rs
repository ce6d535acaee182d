//! What taking in another phone's account would do.
//!
//! Of two histories the longer is kept, if it starts with the other or bears it out. In any other
//! case a person picks. As "longer" is a total order, the phones' order cannot matter.

#[cfg(test)]
mod tests;

use super::history::{Account, Arrival, Fact, Story, Topic};
use super::scores::{Event, Record, Scores, Status};
use super::{Foul, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Ours,
    Theirs,
}

#[derive(Clone, Debug)]
pub struct Disagreement {
    pub ours: Story,
    pub theirs: Story,
    /// Until there is one, ours stands.
    pub pick: Option<Pick>,
    /// The one that has all that the other has.
    pub likely: Option<Pick>,
}

#[derive(Clone, Debug)]
pub enum LeftOut {
    /// With all that is about them.
    Guest {
        player: PlayerId,
        name: Option<String>,
        /// `None` if they cannot be fitted in with the late guests here.
        foul: Option<Foul>,
    },
    Story(Story, Foul),
}

pub struct Merge {
    /// The scores as they would be.
    pub after: Scores,
    pub late_guests: Vec<Arrival>,
    /// In the order in which they take effect.
    pub taken: Vec<Story>,
    pub disagreements: Vec<Disagreement>,
    pub left_out: Vec<LeftOut>,
}

/// Gives a person's pick between our story and theirs, if they have made it.
pub type Picks<'a> = &'a dyn Fn(&Story, &Story) -> Option<Pick>;

impl Merge {
    pub fn of(scores: &Scores, theirs: &Account, picks: Picks) -> Self {
        let mut merge = Self {
            after: scores.clone(),
            late_guests: Vec::new(),
            taken: Vec::new(),
            disagreements: Vec::new(),
            left_out: Vec::new(),
        };
        let shared_players = merge.take_late_guests(theirs);
        let mut stories = Vec::new();
        for story in &theirs.stories {
            let is_shared = story
                .topic
                .players()
                .iter()
                .all(|&player| player < shared_players);
            if is_shared && !is_overruled_by_print(scores, story.topic) {
                stories.push(story);
            }
        }
        // A final's players follow from all the rest.
        stories.sort_by_key(|story| (is_final(scores, story.topic), story.topic));
        merge.take_stories(stories, picks);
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
            stories: self.taken.clone(),
        }
    }

    /// Returns how many letters, from A on, now mean the same people on both phones.
    fn take_late_guests(&mut self, theirs: &Account) -> usize {
        let mut shared = self.after.planned_players;
        for (opponents, player) in theirs.late_guests.iter().zip(self.after.planned_players..) {
            let story = theirs
                .stories
                .iter()
                .find(|story| story.topic == Topic::Name(player));
            let history = story.map_or(&[][..], |story| &story.history);
            let names: Vec<&str> = history.iter().filter_map(Fact::name).collect();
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
                && has_gone_by_any(&self.after, player, names);
            return if is_same { Ok(()) } else { Err(None) };
        }
        let arrival = self.after.arrival_against(opponents).ok_or(None)?;
        self.after.admit(&arrival)?;
        self.late_guests.push(arrival);
        Ok(())
    }

    /// One story can make room for another, as a cleared final does for a corrected result. So
    /// those that are refused are tried again for as long as any is taken.
    fn take_stories(&mut self, mut waiting: Vec<&Story>, picks: Picks) {
        loop {
            let taken_before = self.taken.len();
            let mut refused = Vec::new();
            for story in waiting {
                if let Err(foul) = self.take_story(story, picks) {
                    refused.push((story, foul));
                }
            }
            if self.taken.len() == taken_before {
                for (story, foul) in refused {
                    self.left_out.push(LeftOut::Story(story.clone(), foul));
                }
                return;
            }
            waiting = refused.into_iter().map(|(story, _)| story).collect();
        }
    }

    fn take_story(&mut self, theirs: &Story, picks: Picks) -> Result<(), Foul> {
        let scores = &self.after;
        let ours = scores.story(theirs.topic).ok_or(Foul::PlayersNotKnown)?;
        if ours.history.starts_with(&theirs.history) {
            return Ok(());
        }
        if theirs.history.starts_with(&ours.history) {
            return self.adopt(theirs);
        }
        let ours_is_enough = bears_out(scores, &ours, theirs)?;
        let theirs_is_enough = bears_out(scores, theirs, &ours)?;
        let is_theirs_longer =
            (theirs.history.len(), &theirs.history) > (ours.history.len(), &ours.history);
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

    fn adopt(&mut self, story: &Story) -> Result<(), Foul> {
        if let Fact::Lot(_) = story.latest() {
            check_groups_are_played(&self.after)?;
        }
        let mut after = self.after.clone();
        after.adopt(story)?;
        self.after = after;
        self.taken.push(story.clone());
        Ok(())
    }
}

fn is_final(scores: &Scores, topic: Topic) -> bool {
    matches!(topic, Topic::Match { number, .. } if scores.tournament.final_numbered(number).is_some())
}

/// A phone whose link had only letters may have been given the names that are printed here.
fn is_overruled_by_print(scores: &Scores, topic: Topic) -> bool {
    let players = scores.tournament.players();
    matches!(topic, Topic::Name(index) if players.get(index).is_some_and(|player| player.name.is_some()))
}

/// Whether the late guest here has, or has had, one of the names. One with no name may be anybody.
fn has_gone_by_any(scores: &Scores, player: usize, names: &[&str]) -> bool {
    let history = scores
        .story(Topic::Name(player))
        .map_or(Vec::new(), |story| story.history);
    let mut own: Vec<&str> = history.iter().filter_map(Fact::name).collect();
    own.extend(scores.tournament.name(PlayerId(player)));
    let is_own = |name: &&str| {
        own.iter()
            .any(|own| own.to_lowercase() == name.to_lowercase())
    };
    own.is_empty() || names.is_empty() || names.iter().any(is_own)
}

/// With results missing, a lot would give other seeds here than where it was drawn.
fn check_groups_are_played(scores: &Scores) -> Result<(), Foul> {
    let mut count = 0;
    for matchup in scores.tournament.matches() {
        let status = scores.status(matchup);
        if status.is_open() || status == Status::Unplayed {
            count += 1;
        }
    }
    match count {
        0 => Ok(()),
        _ => Err(Foul::MatchesRemain { count }),
    }
}

/// Whether nothing that stands in `other` is lost if `story` is kept.
fn bears_out(scores: &Scores, story: &Story, other: &Story) -> Result<bool, Foul> {
    if let Topic::Match { number, .. } = story.topic {
        let record = scores.record_of(number, &story.history)?;
        return Ok(is_as_far_on(
            &record,
            &scores.record_of(number, &other.history)?,
        ));
    }
    Ok(match (story.latest(), other.latest()) {
        (Fact::Lot(lot), Fact::Lot(other)) => scores.seeds_by(lot)? == scores.seeds_by(other)?,
        (fact, other) => fact == other || *other == Fact::Nothing,
    })
}

fn is_as_far_on(record: &Record, other: &Record) -> bool {
    match (record.play(), other.play()) {
        (Some(play), Some(begun)) if play.starter == begun.starter => {
            play.shots().starts_with(begun.shots())
        }
        // A lot for who starts counts for little until a shot follows it.
        (Some(play), Some(begun)) => begun.shots().is_empty() && !play.shots().is_empty(),
        (None, Some(begun)) if begun.shots().is_empty() => record.status() != Status::Waiting,
        _ => other.status() == Status::Waiting || record.status() == other.status(),
    }
}
