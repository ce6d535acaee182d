//! Says which matches count only for a late guest, as they are extra ones for the opponents.

use super::Context;
use crate::game::Match;

/// A line for each run of such matches, as in "Matches 9–10 · Counts only for Eva".
pub fn notes<'a>(context: &Context, matches: impl IntoIterator<Item = &'a Match>) -> Vec<String> {
    let locale = &context.locale;
    let as_extra = |matchup: &Match| Some((matchup.number, matchup.counts_only_for?));
    let extras: Vec<_> = matches.into_iter().filter_map(as_extra).collect();
    let mut notes = Vec::new();
    for run in extras.chunk_by(|(number, guest), next| (number + 1, *guest) == *next) {
        let (first, guest) = run[0];
        let numbers = match run.len() {
            1 => locale.text("match-number", &[("number", first.into())]),
            count => {
                let span = [
                    ("first", first.into()),
                    ("last", (first + count - 1).into()),
                ];
                locale.text("results-match-span", &span)
            }
        };
        let name = [("name", context.name_of(guest).into())];
        let only_for = locale.text("results-counts-only-for", &name);
        notes.push(context.dotted([Some(numbers), Some(only_for)]));
    }
    notes
}
