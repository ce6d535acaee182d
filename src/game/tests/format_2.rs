//! Logs and hand-overs from before the seeds and the walkovers were stored.

use super::{Party, format, tournament};
use crate::game::history::{Fact, History, Snapshot, Topic};
use crate::game::merge::Merge;
use crate::game::scores::format_2::{Migration, migrate_snapshot};
use crate::game::scores::{Decided, Departure, Entry, Event, Scores, Status, Withdrawal};
use crate::game::{Foul, PlayerId, Tournament};

/// Two groups of three, and four finalists. Matches 7 and 8 are the semi-finals.
fn planned() -> Tournament {
    tournament(6, format(2, None, Some(4)), 1)
}

fn result(number: usize, hits: [usize; 2]) -> Event {
    let entry = Entry::Result { hits };
    Event::Match { number, entry }
}

fn leave(player: usize) -> Event {
    let results = Withdrawal::Kept;
    Event::Withdraw { player, results }
}

/// F leaves with a match against E to play. The old rules seeded A, D, E, B, so that both
/// semi-finals were between group mates.
fn until_the_finals() -> Vec<Event> {
    let party = Party::of(planned());
    let outcomes = ["AB 3-0", "AC 3-0", "BC 1-0", "DE 3-2", "DF 1-0"];
    let mut events = Vec::from(outcomes.map(|outcome| party.event(outcome)));
    let lot = (0..6).collect();
    events.extend([leave(5), Event::StartFinals { lot }]);
    events
}

fn migrated(events: &[Event]) -> Party {
    let mut migration = Migration::new(planned());
    let mut scores = Scores::new(planned());
    for event in events {
        let decided = migration.step(event).unwrap();
        scores = scores.replay(event, &decided).unwrap();
    }
    let decided = migration.finish().unwrap();
    let scores = scores.replay(&Event::Migrate, &decided).unwrap();
    Party { scores }
}

/// As version 1 of the hand-over has the events: with no seeds, and no moment of leaving.
fn handed_over(events: &[Event]) -> Snapshot {
    let mut scores = Scores::new(planned());
    for event in events {
        scores = scores.replay(event, &Decided::default()).unwrap();
    }
    let mut snapshot = scores.snapshot();
    for matchup in migrated(events).scores.known_finals() {
        let (number, players) = (matchup.number, matchup.players.map(PlayerId::index));
        let entries = scores.record_numbered(number).history.iter();
        let facts = Vec::from_iter(entries.copied().map(Fact::Entry));
        if !facts.is_empty() {
            let topic = Topic::Match { number, players };
            snapshot.histories.push(History { topic, facts });
        }
    }
    let facts = snapshot
        .histories
        .iter_mut()
        .flat_map(|each| &mut each.facts);
    for fact in facts {
        match fact {
            Fact::Left(departure) => *departure = Departure::undated(departure.results),
            Fact::Lot(lot) => lot.departures.clear(),
            _ => {}
        }
    }
    snapshot
}

#[test]
fn the_seeds_and_the_walkovers_stay_as_they_were_shown() {
    let mut party = migrated(&until_the_finals());
    assert_eq!(party.seeds(), "ADEB");
    let walkover = party.match_of("EF");
    assert_eq!(party.scores.status(walkover), Status::Walkover(0));
    assert_eq!(party.scores.record(walkover).revision, 0);

    // Only a correction that changes the qualifiers seeds them by today's rules.
    let number = party.match_of("AC").number;
    party
        .apply(result(number, [3, 1]))
        .end()
        .apply(Event::Resume);
    assert_eq!(party.seeds(), "ADEB");
    assert_eq!(party.play("CB 1-0").seeds(), "ADCE");
}

#[test]
fn what_todays_rules_refuse_still_opens() {
    let number = Party::of(planned()).match_of("BC").number;
    let entry = Entry::Reset;
    let reset = Event::Match { number, entry };
    let today = migrated(&until_the_finals());
    assert_eq!(
        today.refusal(reset.clone()),
        Some(Foul::GroupsClosed { number })
    );

    let mut events = until_the_finals();
    events.extend([reset, result(7, [2, 1]), Event::Rejoin { player: 5 }]);
    let mut party = migrated(&events);
    assert_eq!(party.scores.status(party.match_of("EF")), Status::Waiting);
    let seeds = party.seeds();
    assert_eq!(party.play("CB 3-0, FE 3-0").seeds(), seeds);
    while let Some(open) = party.scores.now().pop() {
        party.apply(result(open.number, [2, 1]));
    }
    assert_eq!(party.winners(), "A");
}

#[test]
fn a_final_between_two_leavers_stays_with_the_better_seed() {
    let mut events = until_the_finals();
    events.extend([leave(0), leave(1), result(8, [2, 1])]);
    assert_eq!(migrated(&events).order()[..3], *"D A");
}

#[test]
fn a_hand_over_gives_the_same_bracket_as_the_log_that_it_was_made_from() {
    let mut events = until_the_finals();
    events.extend([leave(0), result(8, [1, 2]), result(9, [2, 1])]);
    let from_log = migrated(&events);
    assert_eq!(from_log.winners(), "B");
    for mut party in [
        Party::of(planned()),
        migrated(&events[..7]),
        from_log.clone(),
    ] {
        let mut snapshot = handed_over(&events);
        migrate_snapshot(&mut snapshot, &party.scores);
        let merge = Merge::of(&party.scores, &snapshot, &|_, _| None);
        assert!(merge.disagreements.is_empty() && merge.left_out.is_empty());
        party.apply(merge.event());
        assert_eq!(
            (party.seeds(), party.order()),
            (from_log.seeds(), from_log.order())
        );
    }
}
