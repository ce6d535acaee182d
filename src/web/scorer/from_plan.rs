//! A scorer for a config. Nothing else in the scorer knows of a [`Plan`].

use std::collections::BTreeMap;
use std::sync::Arc;

use super::evening::{Evening, Pdf, Printer};
use super::gate::Gate;
use super::key::Key;
use super::log::{EventLog, OnChange};
use super::state::ScorerApp;
use crate::base::diagnostic::{Checked, Diagnostics, Message, Warned};
use crate::base::language::Language;
use crate::config::Scorer;
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::kit::plan::Plan;
use crate::share::link::{Link, Opening, SCORER_PATH};
use crate::typeset::layout::Printout;
use crate::typeset::pdf;
use crate::web::Host;

/// What the evening may take of a hand-over's code. The rest is for the results.
const LINK_CHARACTERS: usize = 600;

impl ScorerApp {
    pub fn open(
        plan: Plan,
        key: Key,
        log: Box<dyn EventLog>,
        on_change: OnChange,
        host: Arc<dyn Host>,
    ) -> Checked<Self> {
        let mut warnings = plan.warnings().clone();
        let Warned {
            value: evening,
            diagnostics: left_out,
        } = evening_of(&plan);
        let prefix = plan.scorer().path_prefix();
        let gate = Gate::Key { prefix, key };
        let site_link = site_link(&plan);
        let started = Self::start(evening, Box::new(plan), gate, log, on_change, host)?;
        let app = started.gather(&mut warnings).with_site_link(site_link);
        warnings.append(left_out);
        Ok(Warned::new(app, warnings))
    }
}

/// Where phones keep the score of this evening, if the config has a site.
fn site_link(plan: &Plan) -> Option<String> {
    let Scorer::Site(site) = plan.scorer() else {
        return None;
    };
    let link = Link::of(plan, Opening::Overview, &plan.languages[0]).within(LINK_CHARACTERS);
    Some(format!("{site}{SCORER_PATH}{link}"))
}

/// A translation that is broken, and that the config does not ask for, is left out.
fn evening_of(plan: &Plan) -> Warned<Evening> {
    let mut languages = plan.catalog.languages();
    languages.extend(plan.languages.iter().cloned());
    for player in plan.tournament.players() {
        languages.extend(plan.own_language(player.id).cloned());
    }
    let mut locales = BTreeMap::new();
    let mut warnings = Diagnostics::default();
    for language in languages {
        let Ok(locale) = plan.locale(&language) else {
            let message = Message::new("scorer-leaves-out-language");
            warnings.push(message.with("language", language.to_string()).warning());
            continue;
        };
        locales.insert(language, locale);
    }
    let evening = Evening {
        tournament: plan.tournament.clone(),
        print_settings: plan.print_settings.clone(),
        locales,
        default_language: plan.languages[0].clone(),
    };
    Warned::new(evening, warnings)
}

impl Printer for Plan {
    fn results(&self, scores: &Scores, language: &Language) -> Checked<Pdf> {
        write(self.lay_out_results(scores, language)?)
    }

    fn sheets(&self, scores: &Scores, player: PlayerId, language: &Language) -> Checked<Pdf> {
        write(self.lay_out_sheets(scores, player, language)?)
    }
}

fn write(laid_out: Warned<Printout>) -> Checked<Pdf> {
    let bytes = pdf::write(&laid_out.value, &|| ())?;
    Ok(laid_out.map(|printout| Pdf {
        language: printout.language,
        bytes,
    }))
}
