//! Who should start a match, given who started the earlier ones.

use std::cmp::Ordering;

use super::scores::{Scores, Status};
use super::{Match, PlayerId};

/// A player's claim to start, by what they did in their previous match. The greater claim starts.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Started,
    HasNotPlayed,
    WentSecond,
}

/// The planned starter, or else the player whose turn it is to start. `None` means that lots must
/// be drawn: the claims are equal, or a previous match's starter was not entered.
pub fn due_starter(scores: &Scores, matchup: &Match) -> Option<PlayerId> {
    if matchup.starter.is_some() {
        return matchup.starter;
    }
    let [first, second] = matchup.players;
    let first_claim = claim(scores, matchup, first)?;
    let second_claim = claim(scores, matchup, second)?;
    match first_claim.cmp(&second_claim) {
        Ordering::Greater => Some(first),
        Ordering::Less => Some(second),
        Ordering::Equal => None,
    }
}

fn claim(scores: &Scores, matchup: &Match, player: PlayerId) -> Option<Claim> {
    let Some(previous) = previous_match(scores, matchup, player) else {
        return Some(Claim::HasNotPlayed);
    };
    if scores.starter(previous)? == player {
        Some(Claim::Started)
    } else {
        Some(Claim::WentSecond)
    }
}

/// Of the player's other matches, the one that was begun last.
fn previous_match<'a>(scores: &'a Scores, matchup: &Match, player: PlayerId) -> Option<&'a Match> {
    scores
        .known_matches()
        .filter(|other| other.players.contains(&player) && other.number != matchup.number)
        .filter(|other| matches!(scores.status(other), Status::Playing(_) | Status::Done(_)))
        .max_by_key(|other| scores.record(other).begun)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::scores::{Entry, Event};
    use crate::game::{Game, Tournament};

    #[test]
    fn roles_swap_from_the_match_played_last_whatever_its_number() {
        let mut scores = Scores::new(Tournament::of(4, Game::STANDARD));
        let a_against_c = scores.tournament.matches()[2].clone();
        assert_eq!(due_starter(&scores, &a_against_c), None);
        scores = scores
            .after(&Event::Match {
                number: 5,
                entry: Entry::Start { side: 0 },
            })
            .unwrap();
        assert_eq!(due_starter(&scores, &a_against_c), Some(PlayerId(2)));
        scores = scores
            .after(&Event::Match {
                number: 1,
                entry: Entry::Start { side: 1 },
            })
            .unwrap();
        assert_eq!(due_starter(&scores, &a_against_c), Some(PlayerId(0)));
    }
}
