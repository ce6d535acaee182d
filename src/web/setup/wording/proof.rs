//! Tries a text for a language's file on the sheet in view, before it is saved.

use super::sheets::{KitSheets, Sheet};
use super::subject::Subject;
use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::base::world::Folder;
use crate::i18n::{Catalog, Locale, Scrutiny};
use crate::kit::sentences::WordedSheet;
use crate::kit::trial::Trials;
use crate::web::setup::kit::Kit;

pub struct Proof {
    /// The text of the host's file.
    pub text: String,
    /// As if that text were saved.
    pub catalog: Catalog,
    /// `None` if the text has errors.
    pub locale: Option<Locale>,
    /// `None` if it cannot be laid out, or if the list in view is not a sheet's.
    pub sheet: Option<WordedSheet>,
    pub findings: Diagnostics,
}

impl Proof {
    pub fn of(
        kit: &Kit,
        sheets: &KitSheets,
        catalog: &Catalog,
        subject: &Subject,
        language: &Language,
        text: String,
    ) -> Self {
        let catalog = catalog.with_own_text(language, &text);
        let mut findings = Diagnostics::default();
        let loaded = Locale::load(
            &catalog,
            language,
            kit.plan.tournament(),
            Scrutiny::Printing,
        );
        let locale = loaded.gather(&mut findings);
        let mut sheet = None;
        if let (Some(locale), Sheet::Printed(part)) = (&locale, subject.sheet) {
            let plan = kit.plan.worded_by(locale.clone());
            match plan.lay_out_sheet(language, part, sheets.link.as_ref()) {
                Ok(laid_out) => sheet = Some(laid_out.gather(&mut findings)),
                Err(errors) => findings.append(errors),
            }
        }
        Self {
            text,
            catalog,
            locale,
            sheet,
            findings,
        }
    }

    /// Refuses an edit that adds an error, so that the editor never saves what stops a kit from
    /// being printed. A file that has errors by hand can still be worked on.
    pub fn unless_worse_than(self, before: impl FnOnce() -> Self) -> Result<Self, Diagnostics> {
        let errors = self.error_count();
        if errors > 0 && errors > before().error_count() {
            return Err(self.findings);
        }
        Ok(self)
    }

    fn error_count(&self) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.is_error())
            .count()
    }

    /// Adds what `lang check` finds in the saved file. It is too slow for every keystroke.
    pub fn try_every_sheet(&mut self, kit: &Kit, folder: Folder, language: &Language) {
        let catalog = Catalog::beside(&folder);
        if catalog.own_file(language).is_some() {
            let fonts = kit.plan.settings.fonts.clone();
            self.findings = Trials { folder, fonts }.faults(&catalog, language);
        }
    }
}
