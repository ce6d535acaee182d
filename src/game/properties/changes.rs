//! Late guests' matches.

use super::{evenings, for_all};
use crate::game::PlayerId;
use crate::game::scores::Scores;

#[test]
fn late_guests_change_no_printed_match_and_get_their_share() {
    for_all(100, (evenings(40, 8), 1..4_usize), |(evening, guests)| {
        let mut scores = Scores::new(evening.planned());
        for _ in 0..guests {
            let before = scores.tournament.clone();
            scores = scores.after(&scores.joining(None)).unwrap();
            let after = &scores.tournament;
            let (printed, added) = after.matches().split_at(before.matches().len());
            assert_eq!(printed, before.matches());
            assert_eq!(after.finals(), before.finals());

            let guest = PlayerId(before.players().len());
            let group = after.group_of(guest);
            let size = before.players_in(group).count();
            assert!(
                before
                    .groups()
                    .all(|other| before.players_in(other).count() >= size)
            );
            assert_eq!(added.len(), evening.format.matches_each.unwrap_or(size));
            let mut opponents = Vec::new();
            for (index, matchup) in added.iter().enumerate() {
                let opponent = matchup.opponent_of(guest);
                assert_eq!(matchup.number, before.match_count() + index + 1);
                assert_eq!(after.group_of(opponent), group);
                assert!(matchup.counts_for(guest));
                assert_eq!(
                    matchup.counts_for(opponent),
                    evening.format.matches_each.is_none()
                );
                assert!(index >= size || !opponents.contains(&opponent));
                opponents.push(opponent);
            }
        }
    });
}
