//! The configs that a translation is tried with.

use crate::kit::ScorerLink;

/// A config to lay out the sheets for.
pub struct Trial {
    pub yaml: &'static str,
    /// The words beside the QR code depend on where it leads.
    pub link: fn(String) -> ScorerLink,
    /// The rules are meant to fit on one page in this kit.
    pub rules_must_fit: bool,
}

impl Trial {
    const fn of(yaml: &'static str) -> Self {
        Self {
            yaml,
            link: ScorerLink::Served,
            rules_must_fit: false,
        }
    }
}

/// Between them, these put every message in its narrowest place.
pub const TRIALS: [Trial; 17] = [
    Trial {
        rules_must_fit: true,
        ..Trial::of("")
    },
    Trial {
        link: ScorerLink::Own,
        ..Trial::of(
            "{players: [Anna, Bo, Cia], targets: 1, shots: 1, grid: 10x10, date: 2027-09-30}",
        )
    },
    Trial::of(
        "{players: [Anna, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q], \
         tables: 2, starters: planned, board: glasses}",
    ),
    Trial::of(
        "{players: [Anna, B, C, D, E, F, G, H, I, J], tables: 2, grid: 12x5, page_size: letter}",
    ),
    // Few enough to share one protocol, and then so many that the standings have two lists.
    Trial::of("{players: [Anna, B, C, D, E, F, {name: G, absent: true}], tables: 2}"),
    Trial::of("{players: 20, matches_each: 1, tables: 2}"),
    Trial::of("{players: 2, grid: 13x13}"),
    Trial::of("{players: 2, grid: 26x26}"),
    Trial::of("{players: 2, grid: 26x26, duplex: true}"),
    // Each group's names fit in a QR code, but not all six.
    Trial {
        link: ScorerLink::Site,
        ..Trial::of(
            "{players: [&long Anna Maria Charlotta Wilhelmina Eleonora Josefina Augusta Fredrika \
             Margareta Kristina Elisabet Viktoria Alexandra Ingeborg Matilda Lindqvist, \
             *long, *long, *long, *long, *long], groups: 2, finals: 2}",
        )
    },
    // The longest rules.
    Trial {
        rules_must_fit: true,
        ..Trial::of(
            "{players: 16, groups: 4, tables: 2, matches_each: 2, finals: 16, bronze: true, \
             board: glasses, page_size: letter}",
        )
    },
    Trial {
        rules_must_fit: true,
        ..Trial::of(
            "{players: 12, groups: 2, matches_each: 2, finals: 4, grid: 10, ships: classic, \
             shots: unlimited}",
        )
    },
    Trial::of("{players: [Anna, B, C, D, E, F, G, H, I], groups: 2, tables: 3}"),
    Trial::of("{players: 6, groups: 2, finals: 4, starters: planned, grid: 10x10}"),
    Trial::of("{players: 2, matches_each: 1, finals: 2}"),
    Trial::of("{players: 8, finals: 8, bronze: true, tables: 4}"),
    // This comes last, so that it reports only what is too long in large print alone.
    Trial::of("{players: 6, groups: 2, finals: 4, bronze: true, large_print: true}"),
];
