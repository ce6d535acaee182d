//! What counts as too few matches, too long an evening and too much paper.

/// The fewest matches that make an evening worthwhile for a guest.
pub const ENOUGH_MATCHES: usize = 3;
/// A longer evening gets a warning.
pub const LONG_EVENING_MINUTES: usize = 180;
/// A kit with more sheets gets a warning.
pub const THICK_KIT_SHEETS: usize = 60;
