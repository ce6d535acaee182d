//! Who a set of player sheets is for.

use crate::game::PlayerId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Owner {
    Player(PlayerId),
    /// Whoever goes on to the finals.
    Finalist,
    /// A spare sheet.
    Nobody,
}
