//! Evenings that are written out match by match, with the places that they must give.

mod cases;
mod format_2;
mod wrong_winner;

use super::scores::{Entry, Event, Scores, Withdrawal};
use super::standings::{Standing, standings, winners};
use super::{Format, Foul, Match, Options, PlayerId, Tournament};

/// An evening whose players are called by their letters.
#[derive(Clone)]
struct Party {
    scores: Scores,
}

fn format(groups: usize, matches_each: Option<usize>, finals: Option<usize>) -> Format {
    Format {
        groups,
        matches_each,
        finals,
        bronze: false,
    }
}

fn tournament(players: usize, format: Format, tables: usize) -> Tournament {
    let options = Options {
        format,
        tables,
        ..Options::STANDARD
    };
    Tournament::new(vec![None; players], options)
}

fn id(letter: char) -> PlayerId {
    PlayerId::from_letter(&letter.to_string()).unwrap()
}

fn letters<'a>(players: impl IntoIterator<Item = &'a PlayerId>) -> String {
    players.into_iter().map(PlayerId::to_string).collect()
}

impl Party {
    fn new(players: usize, format: Format) -> Self {
        Self::of(tournament(players, format, 1))
    }

    fn of(tournament: Tournament) -> Self {
        let scores = Scores::new(tournament);
        Self { scores }
    }

    #[track_caller]
    fn apply(&mut self, event: Event) -> &mut Self {
        self.scores = self.scores.after(&event).unwrap();
        self
    }

    fn refusal(&self, event: Event) -> Option<Foul> {
        self.scores.after(&event).err()
    }

    /// The latest match between two players, such as `AB`.
    #[track_caller]
    fn match_of(&self, pair: &str) -> &Match {
        let is_theirs = |each: &&Match| pair.chars().all(|own| each.players.contains(&id(own)));
        let theirs = self.scores.known_matches().filter(is_theirs).last();
        theirs.unwrap_or_else(|| panic!("{pair} do not meet"))
    }

    /// `AB 2-1` is a result, and `AB w` a walkover to A.
    #[track_caller]
    fn event(&self, text: &str) -> Event {
        let (pair, outcome) = text.split_once(' ').unwrap();
        let matchup = self.match_of(pair);
        let side = matchup.side_of(id(pair.chars().next().unwrap())).unwrap();
        let entry = match outcome.split_once('-') {
            None => Entry::Walkover { side },
            Some((own, other)) => {
                let mut hits = [own, other].map(|hits| hits.parse().unwrap());
                hits.rotate_left(side);
                Entry::Result { hits }
            }
        };
        let number = matchup.number;
        Event::Match { number, entry }
    }

    /// Enters outcomes that are separated by commas.
    #[track_caller]
    fn play(&mut self, outcomes: &str) -> &mut Self {
        for outcome in outcomes.split(", ") {
            self.apply(self.event(outcome));
        }
        self
    }

    /// The earlier letter wins 2–1 in each of the chosen matches that is left before the finals.
    fn play_those(&mut self, is_chosen: impl Fn(&Match) -> bool) -> &mut Self {
        let scores = self.scores.clone();
        for matchup in scores.open_matches() {
            if !matchup.is_final() && is_chosen(matchup) {
                self.play(&format!("{} 2-1", letters(&matchup.players)));
            }
        }
        self
    }

    fn play_groups(&mut self) -> &mut Self {
        self.play_those(|_| true)
    }

    /// The lot favours the earlier letter.
    fn start_finals(&mut self) -> &mut Self {
        let lot = (0..self.scores.tournament.players().len()).collect();
        self.apply(Event::StartFinals { lot })
    }

    fn withdraw(&mut self, letter: char, results: Withdrawal) -> &mut Self {
        let player = id(letter).0;
        self.apply(Event::Withdraw { player, results })
    }

    fn leave(&mut self, letter: char) -> &mut Self {
        self.withdraw(letter, Withdrawal::Kept)
    }

    fn strike(&mut self, letter: char) -> &mut Self {
        self.withdraw(letter, Withdrawal::Struck)
    }

    fn join(&mut self) -> &mut Self {
        self.apply(self.scores.joining(None))
    }

    fn end(&mut self) -> &mut Self {
        self.apply(Event::Finish)
    }

    fn row(&self, letter: char) -> Standing {
        let mut rows = standings(&self.scores).into_iter();
        rows.find(|row| row.player == id(letter)).unwrap()
    }

    /// Such as `A B CD`, where C and D share a place.
    fn order(&self) -> String {
        let rows = standings(&self.scores);
        let places = rows.chunk_by(|a, b| a.place == b.place);
        let places = places.map(|level| letters(level.iter().map(|row| &row.player)));
        Vec::from_iter(places).join(" ")
    }

    fn seeds(&self) -> String {
        letters(self.scores.seeds())
    }

    fn winners(&self) -> String {
        letters(&winners(&self.scores, &standings(&self.scores)))
    }
}
