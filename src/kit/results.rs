//! What is printed from the scores: the results with their diplomas, and one player's sheets.

use std::collections::BTreeSet;

use super::print_run::{Edition, PrintRun};
use crate::base::diagnostic::{Checked, Warned};
use crate::base::language::Language;
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::game::standings::standings;
use crate::i18n::Mixing;
use crate::kit::geometry::Arrangement;
use crate::kit::renderer::Renderer;
use crate::kit::sheets;
use crate::kit::sheets::diploma::Outcome;
use crate::kit::sheets::player::{Owner, Sheets};
use crate::typeset::layout::Printout;

impl Renderer {
    pub(crate) fn lay_out_results(
        &self,
        scores: &Scores,
        language: &Language,
    ) -> Checked<Printout> {
        let edition = self.edition(language);
        let editions = self.editions_in(&scores.tournament, edition);
        let title_id = "results-file-title";
        self.lay_out_from_scores(scores, language, &editions, title_id, |run| {
            let standings = standings(scores);
            let results = sheets::results::pages(run.context(edition), scores, &standings);
            run.add(edition, results);
            if scores.is_finished() {
                let outcome = Outcome {
                    standings: &standings,
                };
                for row in standings.iter().filter(|row| !row.never_played) {
                    let own_edition = self.edition_at(scores, row.player, edition);
                    run.add_diploma(own_edition, row.player, Some(outcome));
                }
            }
        })
    }

    /// One player's sheets, with the current names and matches, including those of a late guest.
    pub(crate) fn lay_out_sheets(
        &self,
        scores: &Scores,
        player: PlayerId,
        language: &Language,
    ) -> Checked<Printout> {
        let edition = self.edition_at(scores, player, self.edition(language));
        let editions = BTreeSet::from([edition]);
        self.lay_out_from_scores(scores, edition.language, &editions, "kit-title", |run| {
            let context = run.context(edition);
            let arrangement = Arrangement::choose(context.tournament, &context.print_settings);
            let sheets = Sheets::new(context, &arrangement);
            run.add(edition, sheets.pages(Owner::Player(player)));
        })
    }

    /// A printout in `language`, whose pages may be in any of `editions`.
    fn lay_out_from_scores(
        &self,
        scores: &Scores,
        language: &Language,
        editions: &BTreeSet<Edition>,
        title_id: &str,
        add_pages: impl FnOnce(&mut PrintRun),
    ) -> Checked<Printout> {
        let Warned { value, diagnostics } = self.printable(scores);
        let mixing = Mixing::default();
        let contexts = self.contexts(&value, editions, &mixing)?;
        let mut run = PrintRun::new(&contexts);
        add_pages(&mut run);
        diagnostics.followed_by(self.printout(run.finish(None), &mixing, language, title_id))
    }

    /// The edition of a player's pages. Somebody who replaces a guest does not inherit that
    /// guest's language or print.
    fn edition_at<'a>(
        &'a self,
        scores: &Scores,
        player: PlayerId,
        asked: Edition<'a>,
    ) -> Edition<'a> {
        if scores.guest(player).replaced_by.is_some() {
            return asked;
        }
        self.edition_of(player, asked)
    }
}
