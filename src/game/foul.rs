//! The reasons for which the rules refuse an entry.

use super::{Cell, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    NotInMatch,
    NotStarted,
    AlreadyStarted,
    AlreadyOver,
    OffGrid,
    CellTried(Cell),
    MustBeHit,
    TooManyHits {
        most: usize,
    },
    TooFewHits {
        least: usize,
    },
    /// With unlimited shots, a match goes on until somebody has hit every target.
    NobodyHitAll,
    /// "Sunk" in a game without ships.
    NoShips,
    /// This many ships cannot have been sunk with fewer than `least` hits.
    TooFewHitsToSink {
        least: usize,
    },
    /// The last ship cannot be sunk while `cells` of the fleet's cells have not been hit.
    LastShipAfloat {
        cells: usize,
    },
    /// None of the ships that are left can lie on the hits round the cell.
    NoShipThere,
    NothingToUndo,
    /// After a correction, this later shot could not have been fired. It is counted from 0.
    LaterShotImpossible {
        shot: usize,
        cell: Cell,
    },
    Withdrawn(PlayerId),
    /// A final ends level only if both have hit every target.
    LevelFinal,
    PlayersNotKnown,
    NoFinals,
    FinalsStarted,
    /// `count` matches must be played before the finals can start.
    MatchesRemain {
        count: usize,
    },
    /// The final with this number has an entry, so the start cannot be taken back.
    FinalBegun {
        number: usize,
    },
    /// The final with this number has an entry, and would get another player.
    WouldChangeFinal {
        number: usize,
    },
    /// The finals are on, and the match with this number would be left unplayed.
    GroupsClosed {
        number: usize,
    },
    /// Only a late guest with no entry can be removed, and only before the finals.
    NotRemovable,
    /// Nobody can take the place of a guest who has played.
    HasPlayed(PlayerId),
    EveningEnded,
}
