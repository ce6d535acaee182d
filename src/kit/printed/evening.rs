//! The evening that is on the paper, and how a tournament differs from it.

use data_encoding::HEXLOWER;
use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Argument, Message};
use crate::config::{Date, Evening};
use crate::game::{Format, Game, PlayerId, Points, Starters, Tournament};
use crate::typeset::digest;

const DIFFERENCES_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrintedEvening {
    pub title: Option<String>,
    /// A day as `2027-01-15`, or else the text that was typed.
    pub date: Option<String>,
    /// In the order of their letters. `None` is a line to fill in by hand.
    pub players: Vec<Option<String>>,
    /// The indices of the players who have no sheets.
    pub absent: Vec<usize>,
    plan: PrintedPlan,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PrintedPlan {
    game: Game,
    points: Points,
    starters: Starters,
    format: Format,
    tables: usize,
    /// A digest of the matches, which may be thousands.
    schedule: String,
}

/// One way in which a tournament is not the one on the paper.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    PlayerCount {
        printed: usize,
        now: usize,
    },
    /// A printed name has another letter now.
    Moved {
        name: String,
        printed: PlayerId,
        now: PlayerId,
    },
    /// A letter has a name that was not printed, or none: a new spelling, or another guest.
    Renamed {
        player: PlayerId,
        printed: Option<String>,
        now: Option<String>,
    },
    Game,
    Points,
    Starters,
    /// The groups, the finals or the number of matches each.
    Format,
    Tables,
    /// The order of play alone, as when another release plans it differently.
    Schedule,
}

impl PrintedEvening {
    pub fn of(evening: &Evening) -> Self {
        Self {
            title: evening.title.clone(),
            date: evening.date.as_ref().map(Date::as_stored),
            players: names_of(&evening.tournament),
            absent: evening.absent.iter().map(|player| player.index()).collect(),
            plan: PrintedPlan::of(&evening.tournament),
        }
    }

    /// Empty if the players and the plan are those on the paper.
    pub fn differences(&self, tournament: &Tournament) -> Vec<Difference> {
        let mut differences = self.differences_in_players(&names_of(tournament));
        let (printed, now) = (&self.plan, PrintedPlan::of(tournament));
        for (differs, difference) in [
            (printed.game != now.game, Difference::Game),
            (printed.points != now.points, Difference::Points),
            (printed.starters != now.starters, Difference::Starters),
            (printed.format != now.format, Difference::Format),
            (printed.tables != now.tables, Difference::Tables),
        ] {
            if differs {
                differences.push(difference);
            }
        }
        if printed.schedule != now.schedule && Difference::are_only_names(&differences) {
            differences.push(Difference::Schedule);
        }
        differences
    }

    pub fn game(&self) -> Game {
        self.plan.game
    }

    pub fn format(&self) -> Format {
        self.plan.format
    }

    pub fn tables(&self) -> usize {
        self.plan.tables
    }

    /// Whether `other` has the same groups, finals and number of matches each.
    pub fn has_format_of(&self, other: &Self) -> bool {
        self.plan.format == other.plan.format
    }

    fn differences_in_players(&self, names: &[Option<String>]) -> Vec<Difference> {
        let mut differences = Vec::new();
        if self.players.len() != names.len() {
            differences.push(Difference::PlayerCount {
                printed: self.players.len(),
                now: names.len(),
            });
        }
        for (index, now) in names.iter().enumerate() {
            let printed = self.players.get(index);
            if printed == Some(now) {
                continue;
            }
            // A namesake who still has their letter has not moved.
            let has_left =
                |&place: &usize| self.players[place] == *now && names.get(place) != Some(now);
            match (now, (0..self.players.len()).find(has_left), printed) {
                (Some(name), Some(place), _) => differences.push(Difference::Moved {
                    name: name.clone(),
                    printed: PlayerId(place),
                    now: PlayerId(index),
                }),
                (_, _, Some(printed)) => differences.push(Difference::Renamed {
                    player: PlayerId(index),
                    printed: printed.clone(),
                    now: now.clone(),
                }),
                // One more player, whom the count has told of.
                (_, _, None) => {}
            }
        }
        differences
    }
}

fn names_of(tournament: &Tournament) -> Vec<Option<String>> {
    let players = tournament.players().iter();
    players.map(|player| player.name.clone()).collect()
}

impl PrintedPlan {
    fn of(tournament: &Tournament) -> Self {
        // Stored digests are compared with this text's, so it must never change.
        let mut schedule = String::new();
        for matchup in tournament.matches() {
            let [first, second] = matchup.players;
            schedule += &format!("{} {} {first} {second}", matchup.round, matchup.table);
            if let Some(starter) = matchup.starter {
                schedule += &format!(" {starter}");
            }
            schedule.push('\n');
        }
        Self {
            game: tournament.game,
            points: tournament.points,
            starters: tournament.starters,
            format: tournament.format,
            tables: tournament.tables,
            schedule: HEXLOWER.encode(&digest::of_bytes(schedule.as_bytes())),
        }
    }
}

impl Difference {
    /// Whether every letter still has the matches that were printed for it, and nobody has moved.
    pub fn are_only_names(differences: &[Self]) -> bool {
        differences
            .iter()
            .all(|difference| matches!(difference, Self::Renamed { .. }))
    }

    /// The first few, in words.
    pub(crate) fn listing(differences: &[Self]) -> Argument {
        let shown = differences.iter().take(DIFFERENCES_SHOWN);
        let mut messages: Vec<Message> = shown.map(Self::message).collect();
        if differences.len() > DIFFERENCES_SHOWN {
            messages.push(Message::new("printed-and-more"));
        }
        Argument::joined(messages, "; ")
    }

    fn message(&self) -> Message {
        let quoted = |name: &Option<String>| match name {
            Some(name) => Argument::quoted(name),
            None => Message::new("printed-no-name").into(),
        };
        match self {
            Self::PlayerCount { printed, now } => Message::new("printed-player-count")
                .with("printed", *printed)
                .with("now", *now),
            Self::Moved { name, printed, now } => Message::new("printed-moved")
                .with("name", Argument::quoted(name))
                .with("printed", printed.to_string())
                .with("now", now.to_string()),
            Self::Renamed {
                player,
                printed,
                now,
            } => Message::new("printed-renamed")
                .with("letter", player.to_string())
                .with("printed", quoted(printed))
                .with("now", quoted(now)),
            Self::Game => Message::new("printed-other-game"),
            Self::Points => Message::new("printed-other-points"),
            Self::Starters => Message::new("printed-other-starters"),
            Self::Format => Message::new("printed-other-format"),
            Self::Tables => Message::new("printed-other-tables"),
            Self::Schedule => Message::new("printed-other-schedule"),
        }
    }
}
