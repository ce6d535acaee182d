//! Made-up scores that bring every message of the results onto the page.

use crate::game::scores::{Entry, Event, Scores, Withdrawal};
use crate::game::{Match, Tournament};

/// An evening in progress, with a walkover and a player whose results are struck out.
pub fn unfinished_evening(tournament: &Tournament) -> Scores {
    let walkover = match_event(&tournament.matches()[0], Entry::Walkover { side: 0 });
    let withdrawal = Event::Withdraw {
        player: 3,
        results: Withdrawal::Struck,
    };
    // The smallest trials have no fourth player to strike out.
    after_what_is_allowed(Scores::new(tournament.clone()), [walkover, withdrawal])
}

/// An evening where every match is drawn, so that everybody shares first place.
pub fn all_drawn_evening(tournament: &Tournament) -> Scores {
    let draw = |matchup| match_event(matchup, Entry::Result { hits: [1, 1] });
    after_what_is_allowed(
        Scores::new(tournament.clone()),
        tournament.matches().iter().map(draw),
    )
}

/// The scores when the finals have just started, and when they are over.
pub fn finals_after(scores: Scores) -> [Scores; 2] {
    let lot = (0..scores.tournament.players().len()).collect();
    let started = after_what_is_allowed(scores, [Event::StartFinals { lot }]);
    let most = started.tournament.game.most_hits();
    // A level score that the better seed wins, a walkover and a plain win, in turn.
    let entries = [
        Entry::Result { hits: [most, most] },
        Entry::Walkover { side: 0 },
        Entry::Result { hits: [0, most] },
    ];
    let mut events = Vec::new();
    for (planned, entry) in started
        .tournament
        .finals()
        .iter()
        .zip(entries.into_iter().cycle())
    {
        let number = planned.number;
        events.push(Event::Match { number, entry });
    }
    let finished = after_what_is_allowed(started.clone(), events);
    [started, finished]
}

fn after_what_is_allowed(mut scores: Scores, events: impl IntoIterator<Item = Event>) -> Scores {
    for event in events {
        scores = scores.after(&event).unwrap_or(scores);
    }
    scores
}

fn match_event(matchup: &Match, entry: Entry) -> Event {
    Event::Match {
        number: matchup.number,
        entry,
    }
}
