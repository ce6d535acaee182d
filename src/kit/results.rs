//! What is printed from the scores: the results with their diplomas, and one player's sheets.

use std::collections::BTreeSet;

use super::print_run::PrintRun;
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
        let languages = self.languages_in(&scores.tournament, language);
        let title_id = "results-file-title";
        self.lay_out_from_scores(scores, language, &languages, title_id, |run| {
            let standings = standings(scores);
            let results = sheets::results::pages(run.context(language), scores, &standings);
            run.add(language, results);
            if scores.is_finished() {
                let outcome = Outcome {
                    standings: &standings,
                };
                for row in standings.iter().filter(|row| !row.never_played) {
                    let own_language = self.language_at(scores, row.player, language);
                    run.add_diploma(own_language, row.player, Some(outcome));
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
        let language = self.language_at(scores, player, language);
        let languages = BTreeSet::from([language]);
        self.lay_out_from_scores(scores, language, &languages, "kit-title", |run| {
            let context = run.context(language);
            let arrangement = Arrangement::choose(context.tournament, context.print_settings);
            let sheets = Sheets::new(context, &arrangement);
            run.add(language, sheets.pages(Owner::Player(player)));
        })
    }

    /// A printout in `language`, whose pages may be in any of `languages`.
    fn lay_out_from_scores(
        &self,
        scores: &Scores,
        language: &Language,
        languages: &BTreeSet<&Language>,
        title_id: &str,
        add_pages: impl FnOnce(&mut PrintRun),
    ) -> Checked<Printout> {
        let Warned { value, diagnostics } = self.printable(scores);
        let mixing = Mixing::default();
        let contexts = self.contexts(&value, languages, &mixing)?;
        let mut run = PrintRun::new(&contexts);
        add_pages(&mut run);
        diagnostics.followed_by(self.printout(run.finish(None), &mixing, language, title_id))
    }

    /// The language for a player's pages. Somebody who replaces a guest does not inherit that
    /// guest's language.
    fn language_at<'a>(
        &'a self,
        scores: &Scores,
        player: PlayerId,
        asked: &'a Language,
    ) -> &'a Language {
        if scores.guest(player).replaced_by.is_some() {
            return asked;
        }
        self.language_of(player, asked)
    }
}
