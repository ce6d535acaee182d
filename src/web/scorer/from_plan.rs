//! Starts a scorer from a checked config. No other file of the scorer uses [`Plan`].

use std::collections::BTreeMap;
use std::sync::Arc;

use super::gate::Gate;
use super::key::Key;
use super::languages::Languages;
use super::log::{EventLog, OnChange};
use super::state::ScorerApp;
use crate::base::diagnostic::{Checked, Diagnostics, Message, Warned};
use crate::config::Scorer;
use crate::kit::plan::Plan;
use crate::share::link::{Opening, SCORER_PATH};
use crate::web::Platform;

/// How much of a hand-over's QR code the link may take. The rest is for the results.
const LINK_CHARACTERS: usize = 600;

impl ScorerApp {
    pub fn open(
        plan: Plan,
        key: Key,
        log: Box<dyn EventLog>,
        on_change: OnChange,
        platform: Arc<dyn Platform>,
    ) -> Checked<Self> {
        let mut warnings = plan.warnings().clone();
        let Warned {
            value: languages,
            diagnostics: left_out,
        } = languages_of(&plan);
        let prefix = plan.scorer().path_prefix();
        let gate = Gate::Key { prefix, key };
        let site_link = site_link(&plan);
        let evening = plan.renderer.evening.clone();
        let started = Self::start(
            evening,
            languages,
            Box::new(plan.renderer),
            gate,
            log,
            on_change,
            platform,
        )?;
        let app = started.gather(&mut warnings).with_site_link(site_link);
        warnings.append(left_out);
        Ok(Warned::new(app, warnings))
    }
}

/// The link to this evening in the site's scorer, if the config has a site.
fn site_link(plan: &Plan) -> Option<String> {
    let Scorer::Site(site) = plan.scorer() else {
        return None;
    };
    let link = plan
        .link(Opening::Overview, &plan.languages[0])
        .within(LINK_CHARACTERS);
    Some(format!("{site}{SCORER_PATH}{link}"))
}

/// A translation that is broken, and that the config does not ask for, is left out.
fn languages_of(plan: &Plan) -> Warned<Languages> {
    let mut languages = plan.renderer.catalog.languages();
    languages.extend(plan.languages.iter().cloned());
    for player in plan.tournament().players() {
        languages.extend(plan.renderer.own_languages.get(&player.id).cloned());
    }
    let mut locales = BTreeMap::new();
    let mut warnings = Diagnostics::default();
    for language in languages {
        let Ok(locale) = plan.renderer.locale(&language) else {
            let message = Message::new("scorer-leaves-out-language");
            warnings.push(message.with("language", language.to_string()).warning());
            continue;
        };
        locales.insert(language, locale);
    }
    let default = plan.languages[0].clone();
    let languages = Languages {
        locales,
        on_demand: Vec::new(),
        default,
    };
    Warned::new(languages, warnings)
}
