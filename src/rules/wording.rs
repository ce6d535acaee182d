//! Formats percentages and durations for messages.

use crate::base::diagnostic::Message;

/// In per cent, with the language's decimal sign.
pub fn share(share: f64) -> Message {
    let tenths = (share * 1000.0).round_ties_even() as usize;
    Message::new("share-in-per-cent")
        .with("whole", tenths / 10)
        .with("tenth", tenths % 10)
}

/// Rounded to five minutes, as it is only an estimate.
pub fn duration(minutes: usize) -> String {
    const STEP: usize = 5;
    let steps = (minutes + STEP / 2) / STEP;
    let rounded = steps.max(1) * STEP;
    match (rounded / 60, rounded % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

/// A duration that is not rounded, as the host compares it with their own figure.
pub fn exact_duration(minutes: usize) -> String {
    match (minutes / 60, minutes % 60) {
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}
