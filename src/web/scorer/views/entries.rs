//! A match's entries in words, so that a person knows what was entered and what Undo takes back.

use super::common::Views;
use crate::game::scores::Entry;
use crate::game::{Answer, Match, Shot};

impl Views<'_> {
    /// What Undo would take back.
    pub(super) fn last_entry(&self, matchup: &Match) -> Option<String> {
        let record = self.scores.record(matchup);
        let side_that_fired = record.play().map_or(0, |play| 1 - play.turn());
        self.entry(matchup, *record.entries.last()?, side_that_fired)
    }

    /// What was taken back, and can be put back.
    pub(super) fn last_undone(&self, matchup: &Match) -> Option<String> {
        let record = self.scores.record(matchup);
        let side_to_fire = record.play().map_or(0, |play| play.turn());
        self.entry(matchup, *record.undone.last()?, side_to_fire)
    }

    /// The latest thing that anybody did in the match.
    pub(super) fn latest_action(&self, matchup: &Match) -> Option<String> {
        if *self.scores.record(matchup).history.last()? != Entry::Undo {
            return self.last_entry(matchup);
        }
        let undone = self.last_undone(matchup)?;
        Some(
            self.locale
                .text("scorer-entry-undone", &[("entry", undone.into())]),
        )
    }

    fn entry(&self, matchup: &Match, entry: Entry, shooter: usize) -> Option<String> {
        let locale = self.locale;
        let name = |side: usize| ("name", self.name(matchup.players[side]).into());
        Some(match entry {
            Entry::Start { side } => locale.text("scorer-starts", &[name(side)]),
            Entry::Shot { cell, hit, sunk } => {
                let answer = Answer::of(hit, sunk);
                self.shot(matchup, shooter, Shot { cell, answer })
            }
            Entry::Amend { shot: index, .. } => {
                let play = self.scores.record(matchup).play()?;
                let cell = play.shots().get(index)?.cell.to_string();
                locale.text(
                    "scorer-entry-change",
                    &[name(play.shooter(index)), ("cell", cell.into())],
                )
            }
            Entry::Move { shot: index, cell } => {
                let shooter = self.scores.record(matchup).play()?.shooter(index);
                locale.text(
                    "scorer-entry-move",
                    &[name(shooter), ("cell", cell.to_string().into())],
                )
            }
            Entry::Result {
                hits: [first, second],
            } => locale.text(
                "scorer-entry-result",
                &[("first", first.into()), ("second", second.into())],
            ),
            Entry::Walkover { side } => locale.text("scorer-walkover-to", &[name(side)]),
            Entry::Reset => locale.word("scorer-entry-reset"),
            Entry::Undo | Entry::Redo => return None,
        })
    }

    pub(super) fn shot(&self, matchup: &Match, side: usize, shot: Shot) -> String {
        let id = match shot.answer {
            Answer::Miss => "scorer-entry-miss",
            Answer::Hit => "scorer-entry-hit",
            Answer::Sunk => "scorer-entry-sunk",
        };
        let name = self.name(matchup.players[side]);
        self.locale.text(
            id,
            &[
                ("name", name.into()),
                ("cell", shot.cell.to_string().into()),
            ],
        )
    }
}
