//! Every check of a config, from its settings to a [`Plan`]. It stands above `kit` and `suggest`,
//! because the warning of a long evening names shorter ones.

use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::config::Config;
use crate::kit::plan::{Plan, Purpose};
use crate::{rules, suggest};

impl Config {
    /// Checks the settings against each other, and the translations and fonts that they need.
    ///
    /// # Errors
    /// Every error found, together with the warnings.
    pub fn check(&self) -> Result<Plan, Diagnostics> {
        self.check_for(Purpose::Printing, &[])
    }

    /// `asked` languages take the place of the config's.
    pub(crate) fn check_for(
        &self,
        purpose: Purpose,
        asked: &[Language],
    ) -> Result<Plan, Diagnostics> {
        let mut checked = rules::check(&self.settings);
        if let Some(tournament) = &checked.value
            && let Some(warning) = suggest::long_evening(tournament, &self.settings)
        {
            checked.diagnostics.push(warning);
        }
        Plan::new(self, checked, purpose, asked)
    }
}
