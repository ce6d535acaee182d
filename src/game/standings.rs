//! The evening's places: the overall order, and once they have begun, how far each came in the
//! finals.

use super::PlayerId;
pub use super::ranking::Standing;
use super::ranking::number_places;
use super::scores::Scores;

/// Best first. A player who was struck out has no place.
pub fn standings(scores: &Scores) -> Vec<Standing> {
    let mut rows = scores.overall_order();
    if !scores.have_finals_started() {
        return rows;
    }
    let progress = |row: &Standing| progress_of(scores, row.player);
    rows.sort_by_cached_key(progress);
    number_places(&mut rows, 1, |a, b| match (progress(a), progress(b)) {
        (Progress::NotSeeded, Progress::NotSeeded) => a.place == b.place,
        // With the finals cut short, the overall order is all that tells them apart.
        (Progress::Unbeaten, Progress::Unbeaten) if scores.has_ended_early => a.place == b.place,
        (first, second) => first == second,
    });
    rows
}

/// One group's own standings, where `place` is the place in the group.
pub fn group_standings(standings: &[Standing], group: usize) -> Vec<Standing> {
    let mut rows = Vec::new();
    for row in standings.iter().filter(|row| row.group == group) {
        rows.push(Standing {
            place: row.group_place,
            shared: row.shared_in_group,
            ..row.clone()
        });
    }
    rows.sort_by_key(|row| (row.place, row.player));
    rows
}

/// How far a player got in the finals. The better sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    /// Those who are still in share the first place, until only the winner is left.
    Unbeaten,
    LostInStageOf(usize),
    NotSeeded,
}

fn progress_of(scores: &Scores, player: PlayerId) -> Progress {
    let mut own_finals = scores
        .known_finals()
        .filter(|matchup| matchup.players.contains(&player));
    if let Some(lost) = own_finals.find(|matchup| {
        scores
            .winner(matchup)
            .is_some_and(|winner| winner != player)
    }) {
        return Progress::LostInStageOf(scores.tournament.stage_size(lost.number));
    }
    match scores.seed_of(player) {
        Some(_) => Progress::Unbeaten,
        None => Progress::NotSeeded,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::scores::{Entry, Event, Withdrawal};
    use crate::game::{Game, Tournament};

    fn points_after(events: &[Event]) -> Vec<(String, i64)> {
        let mut scores = Scores::new(Tournament::of(4, Game::STANDARD));
        scores = scores
            .after(&Event::Match {
                number: 1,
                entry: Entry::Result { hits: [2, 1] },
            })
            .unwrap();
        for event in events {
            scores = scores.after(event).unwrap();
        }
        let mut points: Vec<_> = standings(&scores)
            .iter()
            .map(|row| (row.player.to_string(), row.points))
            .collect();
        points.sort();
        points
    }

    fn expected(points: &[(&str, i64)]) -> Vec<(String, i64)> {
        points
            .iter()
            .map(|&(letter, points)| (letter.to_owned(), points))
            .collect()
    }

    fn withdraw(player: usize, results: Withdrawal) -> Event {
        Event::Withdraw { player, results }
    }

    #[test]
    fn kept_results_stand_and_the_rest_become_walkovers() {
        assert_eq!(
            points_after(&[withdraw(0, Withdrawal::Kept)]),
            expected(&[("A", 2), ("B", 0), ("C", 2), ("D", 2)])
        );
    }

    #[test]
    fn a_struck_player_leaves_with_all_their_matches() {
        assert_eq!(
            points_after(&[withdraw(1, Withdrawal::Struck)]),
            expected(&[("A", 0), ("C", 0), ("D", 0)])
        );
    }

    #[test]
    fn an_unplayed_match_between_two_who_left_gives_nothing() {
        let both = [withdraw(2, Withdrawal::Kept), withdraw(3, Withdrawal::Kept)];
        assert_eq!(
            points_after(&both),
            expected(&[("A", 6), ("B", 4), ("C", 0), ("D", 0)])
        );
    }

    #[test]
    fn rejoining_restores_everything() {
        assert_eq!(
            points_after(&[withdraw(0, Withdrawal::Struck), Event::Rejoin { player: 0 }]),
            points_after(&[])
        );
    }
}
