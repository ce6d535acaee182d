//! Evenings that once gave the wrong winner. `tests/suite/places.rs` has those that are about what
//! the pages say.

use super::{Party, format, id, letters, tournament};
use crate::game::merge::Merge;
use crate::game::scores::{Entry, Event, Status};
use crate::game::{Format, Foul};

const ROUND_ROBIN: Format = Format::ROUND_ROBIN;

/// A to D are seeded in that order.
fn in_the_finals(finalists: usize) -> Party {
    let mut party = Party::new(4, format(1, None, Some(finalists)));
    party.play_groups().start_finals();
    party
}

#[test]
fn whoever_won_by_walkover_stays_the_winner_when_they_leave_too() {
    let mut party = in_the_finals(2);
    assert_eq!(party.leave('A').winners(), "B");
    assert_eq!(party.leave('B').winners(), "B");
    party.apply(Event::Rejoin { player: 0 });
    assert_eq!(party.winners(), "B");

    let mut party = in_the_finals(4);
    party.leave('A').leave('D').play("BC 2-1");
    assert_eq!(party.order(), "B D AC");
}

#[test]
fn whoever_came_to_the_final_by_walkover_can_leave_after_it() {
    let mut party = in_the_finals(4);
    party.leave('A').play("BC 2-1, DB 2-1").leave('D');
    assert_eq!(party.order(), "D B AC");
}

#[test]
fn a_leaver_gives_no_points_for_a_round_that_nobody_reached() {
    let mut party = Party::of(tournament(24, format(6, None, None), 6));
    party.play_those(|each| each.round <= 4).play("AB 3-0");
    let without_leaver = party.clone().end().order();
    assert_eq!(party.leave('D').end().order(), without_leaver);
    assert_eq!(party.winners(), "A");
}

#[test]
fn a_late_guest_who_never_plays_comes_after_all_who_did() {
    let mut party = Party::new(4, ROUND_ROBIN);
    party.play_groups().join().leave('D').end();
    assert_eq!(party.order(), "A B C D E");
    assert!(party.row('E').never_played);
}

#[test]
fn a_late_guest_with_one_win_does_not_pass_those_with_four() {
    let mut party = Party::new(6, ROUND_ROBIN);
    party
        .play("AB 1-1")
        .play_groups()
        .join()
        .play("GF 3-0")
        .end();
    assert!(party.order().starts_with("AB G"), "{}", party.order());
}

#[test]
fn losing_an_opponent_who_is_struck_out_does_not_cost_the_first_place() {
    let mut party = Party::new(8, format(1, Some(3), None));
    let planned = party.scores.tournament.clone();
    let opponents = |own| {
        planned
            .matches_of(own)
            .map(move |each| each.opponent_of(own))
    };
    let [struck, first, second] = Vec::from_iter(opponents(id('A')))[..] else {
        panic!("A has three matches");
    };
    let rival = planned
        .players()
        .iter()
        .map(|player| player.id)
        .find(|&other| {
            other != struck && opponents(other).all(|theirs| theirs != struck && theirs != id('A'))
        });
    let rival = rival.unwrap();
    party.play(&format!("A{first} 3-0, A{second} 3-0"));
    for (opponent, hits) in opponents(rival).zip(["1-0", "1-0", "0-0"]) {
        party.play(&format!("{rival}{opponent} {hits}"));
    }
    for matchup in party.scores.clone().open_matches() {
        party.play(&format!("{} 0-0", letters(&matchup.players)));
    }
    party.strike(struck.to_string().parse().unwrap());
    assert_eq!(party.winners(), "A");
    assert_eq!((party.row('A').points, party.row('A').missing), (5, 1));
}

#[test]
fn a_walkover_does_not_thin_out_the_hits_that_seed_a_player() {
    let mut party = Party::new(6, format(2, None, Some(2)));
    party.play("DE 3-0, DF w").play_groups().start_finals();
    assert_eq!(party.seeds(), "DA");
    assert!(party.row('D').hits < party.row('A').hits);
}

#[test]
fn a_group_with_no_results_comes_last_and_no_results_give_no_winner() {
    let mut party = Party::new(12, format(3, None, None));
    assert_eq!(party.clone().end().winners(), "");
    party.play_those(|each| each.group != Some(1)).end();
    assert_eq!(party.order(), "EI FJ GK HL ABCD");
}

#[test]
fn the_only_one_to_have_won_a_semi_final_wins_an_evening_that_ends_there() {
    let mut party = in_the_finals(4);
    assert_eq!(party.play("CB 2-1").end().order(), "C A D B");
}

#[test]
fn group_mates_do_not_meet_again_at_once() {
    let mut party = Party::new(8, format(2, None, Some(4)));
    party.play("AB 3-0, FG 3-0").play_groups().start_finals();
    let order = party.scores.seeding_order();
    assert_eq!(letters(order[..4].iter().map(|row| &row.player)), "AEFB");
    assert_eq!(party.seeds(), "AEBF");
}

#[test]
fn the_runner_up_moves_up_when_a_groups_winner_leaves() {
    let mut party = Party::new(8, format(2, None, Some(2)));
    party.play("FG 3-0").play_groups().leave('A').start_finals();
    assert_eq!(party.seeds(), "EB");
}

#[test]
fn nothing_leaves_a_group_match_unplayed_after_the_final() {
    let mut party = Party::new(4, format(1, None, Some(2)));
    party.play("AD 2-0").leave('D').play_groups().start_finals();
    party.play("AB 2-1");
    let number = party.match_of("AD").number;
    for entry in [Entry::Reset, Entry::Undo] {
        let refusal = party.refusal(Event::Match { number, entry });
        assert_eq!(refusal, Some(Foul::GroupsClosed { number }));
    }
    let refusal = party.refusal(Event::Rejoin { player: 3 });
    assert!(matches!(refusal, Some(Foul::GroupsClosed { .. })));
    assert_eq!(party.play("AD 3-0").winners(), "A");
}

#[test]
fn a_hand_over_that_the_finals_rest_on_cannot_be_taken_back() {
    let mut party = Party::new(9, format(3, None, Some(4)));
    let mut table_3 = party.clone();
    table_3.play_those(|each| each.group == Some(3));
    party.play_those(|each| each.group != Some(3));
    let merge = Merge::of(&party.scores, &table_3.scores.snapshot(), &|_, _| None);
    party.apply(merge.event()).start_finals();
    let refusal = party.refusal(Event::TakeBack);
    assert!(matches!(refusal, Some(Foul::GroupsClosed { .. })));
    party.apply(Event::UndoFinals).apply(Event::TakeBack);
}

#[test]
fn ending_and_playing_on_work_whoever_is_struck_out() {
    for struck in 'A'..='H' {
        let mut party = Party::new(8, format(1, Some(3), Some(4)));
        party.play_groups();
        let mut struck_later = party.clone();
        party.strike(struck);
        for party in [&mut party, &mut struck_later] {
            party.start_finals();
            for matchup in party.scores.clone().known_finals() {
                party.play(&format!("{} 2-1", letters(&matchup.players)));
            }
            let seeds = party.seeds();
            assert!(party.end().scores.is_finished());
            party.strike(struck).apply(Event::Resume);
            assert_eq!(party.seeds(), seeds);
        }
    }
}

#[test]
fn a_late_guest_is_offered_whichever_table_is_free_and_stays_there() {
    let mut party = Party::of(tournament(16, ROUND_ROBIN, 4));
    party.join();
    let late = |party: &Party| {
        let now = party.scores.now();
        let late = now
            .iter()
            .find(|each| party.scores.tournament.is_late(each));
        late.map(|each| (each.number, each.table))
    };
    assert_eq!(late(&party), None);
    party.play_those(|each| each.number <= 120 && each.table == 3);
    let (number, table) = late(&party).unwrap();
    assert_eq!(table, 3);

    let entry = Entry::Start { side: 0 };
    party.apply(Event::Match { number, entry });
    party.play_those(|each| each.number <= 120);
    assert_eq!(late(&party), Some((number, 3)));
}

#[test]
fn a_late_guest_joins_the_group_with_the_fewest_who_are_still_there() {
    let mut party = Party::new(16, format(4, None, None));
    assert_eq!(party.strike('P').join().row('Q').group, 4);
}

#[test]
fn a_late_guest_can_be_removed_until_they_have_an_entry() {
    let mut party = Party::new(4, ROUND_ROBIN);
    let remove = |player| Event::Remove { player };
    assert_eq!(party.refusal(remove(3)), Some(Foul::NotRemovable));
    party.join().join().play("EA 2-1");
    assert_eq!(party.refusal(remove(4)), Some(Foul::NotRemovable));
    assert_eq!(party.apply(remove(5)).scores.tournament.match_count(), 10);

    // The guest after them keeps their letter.
    party.join().join().apply(remove(5));
    assert_eq!(party.scores.status(party.match_of("FG")), Status::Void);
    assert!(!party.order().contains('F'));
}

#[test]
fn the_bronze_match_settles_third_and_fourth() {
    let with_bronze = Format {
        bronze: true,
        ..format(1, None, Some(4))
    };
    let mut party = Party::new(5, with_bronze);
    party.play_groups().start_finals();
    party.play("AD 2-1, BC 2-1, DC 2-1");
    assert_eq!(party.clone().end().order(), "A B D C E");
    assert_eq!(party.winners(), "");
    assert_eq!(party.play("BA 2-1").order(), "B A D C E");
}
