//! The evening so far: a tournament and the events entered in it. Everything else is derived from
//! those.

mod finals;
mod histories;
mod late_guest;
mod now;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::finals::Finals;
use self::histories::Replacement;
pub use super::entry::{Entry, Withdrawal};
pub use super::event::Event;
use super::history::{Fact, Topic};
use super::play::Terms;
use super::ranking::{self, Standing};
pub use super::record::{MatchRecord, Status};
use super::{Foul, Match, Player, PlayerId, Points, Tournament};

/// What has been entered about one player.
#[derive(Clone, Debug, Default)]
pub struct Guest {
    /// How many entries were ever made about this player.
    pub revision: usize,
    pub withdrawal: Option<Withdrawal>,
    entered_name: Option<String>,
    /// The newcomer who has taken their place.
    pub replaced_by: Option<String>,
}

/// Cheap to clone, as a clone shares whatever an event leaves alone.
#[derive(Clone, Debug)]
pub struct Scores {
    /// The plan that the evening began with, and its late guests.
    pub tournament: Arc<Tournament>,
    /// How many events have taken effect.
    pub version: usize,
    /// How many players the config has. Players beyond those joined on a phone, or were removed
    /// from the config.
    pub configured_players: usize,
    /// How many players the evening began with.
    pub planned_players: usize,
    /// How many events were about the whole evening, such as a late guest, the start of the finals
    /// or an early end.
    pub steps: usize,
    /// Whether it was ended with matches left to play.
    pub has_ended_early: bool,
    /// One for each match, finals included, in the order of their numbers.
    records: Vec<Arc<MatchRecord>>,
    guests: Vec<Guest>,
    /// `None` until they are started.
    finals: Option<Finals>,
    /// The facts of every topic except the matches, whose records have their own.
    histories: Arc<BTreeMap<Topic, Vec<Fact>>>,
    /// An undo stack: what each hand-over replaced.
    taken_in: Vec<Arc<[Replacement]>>,
}

impl Scores {
    pub fn new(tournament: Tournament) -> Self {
        Self {
            version: 0,
            steps: 0,
            has_ended_early: false,
            configured_players: tournament.players().len(),
            planned_players: tournament.players().len(),
            records: vec![Arc::default(); tournament.match_count()],
            guests: vec![Guest::default(); tournament.players().len()],
            finals: None,
            histories: Arc::default(),
            taken_in: Vec::new(),
            tournament: Arc::new(tournament),
        }
    }

    /// The scores that an event would lead to, if the rules allow it.
    pub fn after(&self, event: &Event) -> Result<Self, Foul> {
        self.clone().into_after(event)
    }

    /// Like [`Self::after`], but consumes the scores, which makes replaying a log cheaper.
    pub fn into_after(mut self, event: &Event) -> Result<Self, Foul> {
        match event {
            Event::Match { number, entry } => self.enter(*number, *entry)?,
            Event::TakeOver { .. } => {}
            Event::Name { player, name } => self.revise_guest(*player)?.entered_name = name.clone(),
            Event::Withdraw { player, results } => {
                self.revise_guest(*player)?.withdrawal = Some(*results)
            }
            Event::Rejoin { player } => self.revise_guest(*player)?.withdrawal = None,
            Event::Join {
                name,
                group,
                matches,
            } => self.join(name.clone(), *group, matches)?,
            Event::Configure { names, points } => self.configure(names, *points)?,
            Event::StartFinals { lot } => self.start_finals(lot)?,
            Event::UndoFinals => self.undo_finals()?,
            Event::Replace { player, name } => self.replace(*player, name.clone())?,
            Event::Finish => self.finish()?,
            Event::Resume => self.resume()?,
            Event::TakeIn {
                late_guests,
                histories,
            } => self.take_in(late_guests, histories)?,
            Event::TakeBack => self.take_back()?,
        }
        if !matches!(event, Event::Match { .. }) {
            self.extend_histories();
        }
        if event.is_about_whole_evening() {
            self.steps += 1;
        }
        self.update_finals()?;
        self.version += 1;
        Ok(self)
    }

    fn enter(&mut self, number: usize, entry: Entry) -> Result<(), Foul> {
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
        let terms = self.terms(matchup);
        let record = Arc::make_mut(&mut self.records[number - 1]);
        if record.status() == Status::Waiting {
            record.begun = self.version;
        }
        record.enter(entry, terms)
    }

    fn terms(&self, matchup: &Match) -> Terms {
        Terms {
            game: self.tournament.game,
            needs_winner: matchup.is_final(),
        }
    }

    /// The reason why a match takes no entries, or `None` if it does.
    pub fn why_closed(&self, matchup: &Match) -> Option<Foul> {
        if let Some(absent) = self.settled_by_withdrawal(matchup) {
            return Some(Foul::Withdrawn(absent));
        }
        (self.status(matchup) == Status::Unplayed).then_some(Foul::EveningEnded)
    }

    /// Whether the entry restores a result that was undone. That is allowed even in a closed match.
    pub fn would_restore_result(&self, matchup: &Match, entry: Entry) -> bool {
        let is_struck =
            |&player: &PlayerId| self.withdrawal_in(matchup, player) == Some(Withdrawal::Struck);
        if !matches!(entry, Entry::Undo | Entry::Redo) || matchup.players.iter().any(is_struck) {
            return false;
        }
        let mut record = self.record(matchup).clone();
        record.enter(entry, self.terms(matchup)).is_ok() && !record.status().is_open()
    }

    fn finish(&mut self) -> Result<(), Foul> {
        if self.is_finished() {
            return Err(Foul::EveningEnded);
        }
        self.has_ended_early = true;
        Ok(())
    }

    fn resume(&mut self) -> Result<(), Foul> {
        if !self.has_ended_early {
            return Err(Foul::NothingToUndo);
        }
        self.has_ended_early = false;
        Ok(())
    }

    fn revise_guest(&mut self, player: usize) -> Result<&mut Guest, Foul> {
        let guest = self.guests.get_mut(player).ok_or(Foul::NotInMatch)?;
        guest.revision += 1;
        Ok(guest)
    }

    fn configure(&mut self, names: &[Option<String>], points: Points) -> Result<(), Foul> {
        if names.len() > self.guests.len() {
            return Err(Foul::NotInMatch);
        }
        let tournament = Arc::make_mut(&mut self.tournament);
        tournament.points = points;
        for (player, name) in tournament.players.iter_mut().zip(names) {
            if player.name != *name {
                player.name.clone_from(name);
                self.guests[player.id.0].replaced_by = None;
            }
        }
        self.configured_players = names.len();
        Ok(())
    }

    /// `None` if there is no such match, or it is a final whose players are not both known.
    pub fn matchup(&self, number: usize) -> Option<&Match> {
        let planned = self.tournament.match_numbered(number);
        planned.or_else(|| self.known_finals().find(|matchup| matchup.number == number))
    }

    /// Every match whose players are known, the finals last.
    pub fn known_matches(&self) -> impl Iterator<Item = &Match> {
        self.tournament.matches().iter().chain(self.known_finals())
    }

    pub fn record(&self, matchup: &Match) -> &MatchRecord {
        self.record_numbered(matchup.number)
    }

    pub fn record_numbered(&self, number: usize) -> &MatchRecord {
        &self.records[number - 1]
    }

    pub fn guest(&self, player: PlayerId) -> &Guest {
        &self.guests[player.0]
    }

    /// A newcomer's name, or else the config's, or else the one that was filled in.
    pub fn name(&self, player: PlayerId) -> Option<&str> {
        let guest = self.guest(player);
        let own = self
            .tournament
            .name(player)
            .or(guest.entered_name.as_deref());
        guest.replaced_by.as_deref().or(own)
    }

    /// The players, with the names that were filled in during the evening.
    pub fn named_players(&self) -> Vec<Player> {
        let named = |player: &Player| Player {
            name: self.name(player.id).map(str::to_owned),
            ..*player
        };
        self.tournament.players().iter().map(named).collect()
    }

    /// A final that was played stands even if a player is struck out, as somebody went on from it.
    fn withdrawal_in(&self, matchup: &Match, player: PlayerId) -> Option<Withdrawal> {
        let withdrawal = self.guest(player).withdrawal?;
        Some(if matchup.is_final() {
            Withdrawal::Kept
        } else {
            withdrawal
        })
    }

    /// The player whose leaving decides this match, whatever was entered in it.
    pub fn settled_by_withdrawal(&self, matchup: &Match) -> Option<PlayerId> {
        let settles_it = |player: &PlayerId| match self.withdrawal_in(matchup, *player) {
            Some(Withdrawal::Struck) => true,
            Some(Withdrawal::Kept) => self.record(matchup).status().is_open(),
            None => false,
        };
        matchup.players.into_iter().find(settles_it)
    }

    pub fn status(&self, matchup: &Match) -> Status {
        let withdrawals = matchup
            .players
            .map(|player| self.withdrawal_in(matchup, player));
        if withdrawals.contains(&Some(Withdrawal::Struck)) {
            return Status::Void;
        }
        let entered = self.record(matchup).status();
        if !entered.is_open() {
            return entered;
        }
        match withdrawals {
            [None, None] if self.has_ended_early => Status::Unplayed,
            [None, None] => entered,
            [None, Some(_)] => Status::Walkover(0),
            [Some(_), None] => Status::Walkover(1),
            [Some(_), Some(_)] => Status::Void,
        }
    }

    /// From a final that is over, somebody always goes on: if nothing else decides, the better
    /// seed.
    pub fn winner(&self, matchup: &Match) -> Option<PlayerId> {
        let status = self.status(matchup);
        match status.winner() {
            Some(side) => Some(matchup.players[side]),
            None if matchup.is_final() && matches!(status, Status::Done(_) | Status::Void) => {
                Some(self.better_seed(matchup.players))
            }
            None => None,
        }
    }

    /// The matches that can be played: their players are known, and they are not over.
    pub fn open_matches(&self) -> impl Iterator<Item = &Match> {
        self.known_matches()
            .filter(|matchup| self.status(matchup).is_open())
    }

    /// The open matches, and the finals whose players are not known yet.
    pub fn remaining(&self) -> usize {
        if self.has_ended_early {
            return 0;
        }
        self.open_matches().count() + self.tournament.finals().len() - self.known_finals().count()
    }

    pub fn is_finished(&self) -> bool {
        self.remaining() == 0
    }

    /// Who started, as entered or else as planned.
    pub fn starter(&self, matchup: &Match) -> Option<PlayerId> {
        match self.record(matchup).starter() {
            Some(side) => Some(matchup.players[side]),
            None => matchup.starter,
        }
    }

    /// The order that the seeds are taken from. Finals do not change it. A player who was struck
    /// out is not in it.
    pub fn overall_order(&self) -> Vec<Standing> {
        let tournament = &self.tournament;
        let mut rows: Vec<Standing> = tournament.players().iter().map(Standing::blank).collect();
        for matchup in tournament.matches() {
            let Some(sides) = self.status(matchup).outcome() else {
                continue;
            };
            for (player, (outcome, hits)) in matchup.players.into_iter().zip(sides) {
                if matchup.counts_for(player) {
                    rows[player.0].add_match(outcome, tournament.points.for_outcome(outcome), hits);
                }
            }
        }
        rows.retain(|row| self.guest(row.player).withdrawal != Some(Withdrawal::Struck));
        ranking::overall_order(rows, tournament.format.has_groups(), self.has_ended_early)
    }

    /// Whether places go by points and hits for each match played, because the evening ended early
    /// with some having played more than others.
    pub fn is_ranked_per_match(&self) -> bool {
        self.has_ended_early && !ranking::have_played_equally(&self.overall_order())
    }
}
