//! What counts as too few matches, too long an evening and too much paper.

/// With fewer, a guest has hardly played.
pub const ENOUGH_MATCHES: usize = 3;
/// An evening over this gets a warning.
pub const LONG_EVENING_MINUTES: usize = 180;
/// And so does a kit over this.
pub const THICK_KIT_SHEETS: usize = 60;
