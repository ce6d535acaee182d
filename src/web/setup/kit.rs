//! A draft's kit, laid out once for the pages in view and for the PDF.

use std::sync::OnceLock;

use super::occasion::Occasion;
use super::workspace::{LinkUse, Workspace};
use crate::base::decoding;
use crate::base::diagnostic::{Checked, Diagnostics, Warned};
use crate::base::language::Language;
use crate::config::Config;
use crate::kit::contents::{Contents, LaidOutKit};
use crate::kit::plan::{Plan, Purpose};
use crate::kit::printed::PrintedKit;
use crate::kit::{DUEL, WHOLE_KIT};
use crate::suggest;
use crate::typeset::layout::Printout;

pub struct Kit {
    pub id: String,
    pub recipe: Recipe,
    pub plan: Plan,
    /// The whole kit or the duel, in the one language that is printed.
    pub printout: Printout,
    pub warnings: Diagnostics,
    pub contents: Contents,
    /// Worked out only when there is a printed kit to compare it with.
    as_printed: OnceLock<PrintedKit>,
}

/// What a kit is made from.
#[derive(Clone, PartialEq)]
pub struct Recipe {
    pub config: String,
    /// Printed if the config has it, or names no language at all.
    pub language: Language,
    pub occasion: Occasion,
}

impl Kit {
    pub fn lay_out(
        workspace: &dyn Workspace,
        id: String,
        recipe: Recipe,
    ) -> Result<Self, Diagnostics> {
        let name = workspace.config_name();
        let text = decoding::decode(&name, recipe.config.as_bytes())?;
        let config = match recipe.occasion {
            Occasion::Tournament => Config::read(&name, &text, workspace.folder())?,
            Occasion::Duel => Config::read_for_duel(&name, &text, workspace.folder())?,
        };
        let own = &config.settings.languages;
        let is_among_them = own.iter().any(|own| own.value == recipe.language);
        let language = match own.first() {
            Some(first) if !is_among_them => first.value.clone(),
            _ => recipe.language.clone(),
        };
        let asked = std::slice::from_ref(&language);
        let plan = match recipe.occasion {
            Occasion::Tournament => config.check_for(Purpose::Printing, asked)?,
            Occasion::Duel => config.check_for_duel(asked)?,
        };
        let laid_out = printout(
            workspace,
            &plan,
            recipe.occasion,
            &language,
            LinkUse::Preview,
        );
        let Warned { value, diagnostics } = plan.warnings().clone().followed_by(laid_out)?;
        let mut kit = Self {
            id,
            recipe,
            plan,
            printout: value.printout,
            warnings: diagnostics,
            contents: value.contents,
            as_printed: OnceLock::new(),
        };
        if kit.recipe.occasion == Occasion::Tournament
            && let Ok(link) = workspace.scorer_link(&kit.plan, LinkUse::Preview)
            && let Some(warning) =
                suggest::thick_kit(&kit.plan, &language, link.as_ref(), kit.sheets())
        {
            kit.warnings.push(warning);
        }
        Ok(kit)
    }

    pub fn as_printed(&self) -> &PrintedKit {
        let evening = &self.plan.renderer.evening;
        self.as_printed
            .get_or_init(|| PrintedKit::of(evening, &self.printout, &self.contents))
    }

    pub fn sheets(&self) -> usize {
        self.plan
            .print_settings()
            .sheets_for(self.printout.pages.len())
    }
}

/// What the Print button prints.
pub fn printout(
    workspace: &dyn Workspace,
    plan: &Plan,
    occasion: Occasion,
    language: &Language,
    link_use: LinkUse,
) -> Checked<LaidOutKit> {
    match occasion {
        Occasion::Tournament => {
            let link = workspace.scorer_link(plan, link_use)?;
            plan.lay_out_kit_with_contents(language, &WHOLE_KIT, link.as_ref())
        }
        Occasion::Duel => plan.lay_out_kit_with_contents(language, &DUEL, None),
    }
}
