//! Who meets whom within one group, in the order of play on one table. Printed links depend on the
//! result: see the [`game`](super) module.
//!
//! Any ⌊(n − 1) / 2⌋ matches in a row have no player in common, and for even n nor have the circle
//! method's own rounds. So cutting the order into pieces gives the fewest rounds on any number of
//! tables. Both methods come back to their start once everybody has met everybody, so they serve
//! any number of matches.

/// Two players by their place in the group, the planned starter first.
pub type Pair = [usize; 2];

/// `players` × `matches_each` must be even.
pub fn order(players: usize, matches_each: usize) -> Vec<Pair> {
    let round_robin = seated(players, players - 1);
    let places = places_by_first_appearance(&round_robin, players);
    let pairs = seated(players, matches_each).into_iter();
    pairs.map(|pair| pair.map(|seat| places[seat])).collect()
}

fn seated(players: usize, matches_each: usize) -> Vec<Pair> {
    if players.is_multiple_of(2) {
        circle_method(players, matches_each)
    } else {
        hamilton_cycles(players, matches_each / 2)
    }
}

/// One seat stays while the others turn. Starters alternate, so that in a round robin only n − 2
/// repeats remain.
fn circle_method(players: usize, turns: usize) -> Vec<Pair> {
    let ring = players - 1;
    let staying_seat = ring;
    // With fewer or more turns than a round robin, the direction is reversed, which keeps
    // everybody's starts even after any number of turns.
    let ahead_starts_at_odd_steps = turns == ring;
    let mut pairs = Vec::new();
    for turn in 0..turns {
        let opposite = turn % ring;
        if turn % 2 == 0 {
            pairs.push([staying_seat, opposite]);
        } else {
            pairs.push([opposite, staying_seat]);
        }
        for step in 1..players / 2 {
            let ahead = (opposite + step) % ring;
            let behind = (opposite + ring - step) % ring;
            if (step % 2 == 1) == ahead_starts_at_odd_steps {
                pairs.push([ahead, behind]);
            } else {
                pairs.push([behind, ahead]);
            }
        }
    }
    pairs
}

/// Walecki's zigzag cycles, each walked twice round by every second edge. Following a cycle's
/// direction gives every player one start and one second in it.
fn hamilton_cycles(players: usize, cycles: usize) -> Vec<Pair> {
    let ring = players - 1;
    let mut pairs = Vec::new();
    for turn in 0..cycles {
        let seat = |position: usize| match position % players {
            0 => ring,
            even if even % 2 == 0 => (turn + even / 2) % ring,
            odd => (turn + ring - odd / 2) % ring,
        };
        for edge in 0..players {
            pairs.push([seat(2 * edge), seat(2 * edge + 1)]);
        }
    }
    pairs
}

/// Renumbers the seats, so that the evening opens with A–B, C–D, E–F.
fn places_by_first_appearance(pairs: &[Pair], players: usize) -> Vec<usize> {
    let mut places = vec![None; players];
    let mut unused = 0..;
    for &seat in pairs.as_flattened() {
        if places[seat].is_none() {
            places[seat] = unused.next();
        }
    }
    places.into_iter().flatten().collect()
}
