//! The order to translate the messages in, found by laying out the sheets that they are printed on.

use std::sync::{Arc, OnceLock};

use super::plan::{Plan, Purpose};
use super::{Part, ScorerLink, WHOLE_KIT};
use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::base::world::{Folder, World};
use crate::config::{Config, Scorer};
use crate::i18n::reference;
use crate::i18n::review::stages::Stages;
use crate::i18n::transcript::Transcript;

/// The words beside a QR code depend on what kind of place it leads to, but not on the address.
const ADDRESS: &str = "http://sankaskepp.local";

/// The same for every host, as none of their files is read. `world` supplies the fonts.
pub fn stages(world: &Arc<dyn World>) -> Result<&'static Stages, Diagnostics> {
    static STAGES: OnceLock<Stages> = OnceLock::new();
    if let Some(stages) = STAGES.get() {
        return Ok(stages);
    }
    let plan = in_english(&Config::standard(Folder {
        world: world.clone(),
        path: None,
    }))?;
    let rule_sheet = in_reading_order(&plan, &[Part::Rules])?;
    let kit = in_reading_order(&plan, &WHOLE_KIT)?;
    Ok(STAGES.get_or_init(|| Stages::new(rule_sheet, kit)))
}

/// The messages that a config's kit prints, in the order of the English file.
#[cfg_attr(target_family = "wasm", expect(dead_code))]
pub fn messages_in_kit(config: &Config) -> Result<Vec<&'static str>, Diagnostics> {
    let (plan, english) = (in_english(config)?, Language::english());
    let transcript = Transcript::default();
    let locale = plan.renderer.locale(&english)?.recorded_in(&transcript);
    // Only the transcript is wanted.
    _ = plan
        .worded_by(locale)
        .lay_out_kit(&english, &WHOLE_KIT, link(&plan).as_ref())?;
    let uses = transcript.uses();
    let all = reference::file().messages().map(|message| message.id());
    Ok(all.filter(|id| uses.contains_key(*id)).collect())
}

fn in_english(config: &Config) -> Result<Plan, Diagnostics> {
    let checked = crate::rules::check(&config.settings);
    Plan::new(config, checked, Purpose::Printing, &[Language::english()])
}

fn in_reading_order(plan: &Plan, parts: &[Part]) -> Result<Vec<&'static str>, Diagnostics> {
    let mut ids = Vec::new();
    for &part in parts {
        let sheet = plan.lay_out_sheet(&Language::english(), part, link(plan).as_ref())?;
        // A part that this kit lacks still gets a title.
        if sheet.value.printout.pages.is_empty() {
            continue;
        }
        for sentence in sheet.value.sentences {
            let id = reference::message(&sentence.id).map(|message| message.id());
            ids.extend(id.filter(|id| !ids.contains(id)));
        }
    }
    Ok(ids)
}

fn link(plan: &Plan) -> Option<ScorerLink> {
    match plan.scorer() {
        Scorer::Off => None,
        Scorer::Local | Scorer::Url(_) => Some(ScorerLink::Served(ADDRESS.to_owned())),
        Scorer::Link(address) => Some(ScorerLink::Own(address)),
        Scorer::Site(site) => Some(ScorerLink::Site(site)),
    }
}
