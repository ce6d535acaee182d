//! Keeps the record of what `build` has printed, and checks a reprinted part against it.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use super::config_path::ConfigPath;
use super::printing::{self, Pdf};
use crate::base::diagnostic::{Argument, Checked, Diagnostic, Diagnostics, Message, Warned};
use crate::base::language::Language;
use crate::kit::contents::LaidOutKit;
use crate::kit::plan::Plan;
use crate::kit::printed::{Agreement, Changes, Difference, PrintedKit, Record, Sheets};
use crate::kit::{Part, ScorerLink, WHOLE_KIT};
use crate::native::{Computer, writing};

/// What a build has made, and not yet saved.
pub struct Printed {
    pub pdfs: Vec<Pdf>,
    /// The whole kits that are on paper once the PDFs have been printed.
    pub kits: Vec<PrintedKit>,
    /// Only for `--only changed`.
    pub changes: Option<Vec<KitChanges>>,
}

/// The changes in one language. Its fields are part of the public JSON.
#[derive(Serialize)]
pub struct KitChanges {
    pub language: String,
    pub print: Vec<Sheets>,
    pub discard: Vec<Sheets>,
    #[serde(skip)]
    pub is_everything: bool,
}

pub struct Recorder {
    path: PathBuf,
    record: Option<Record>,
}

impl Recorder {
    pub fn beside(config_path: &ConfigPath) -> Self {
        let path = config_path.record_path();
        Self {
            record: Record::read(&Computer::default(), &path),
            path,
        }
    }

    pub fn record(&self) -> Result<&Record, Diagnostic> {
        self.record.as_ref().ok_or_else(|| {
            let message = if self.path.exists() {
                Message::new("changed-unusable-record")
            } else {
                Message::new("changed-no-record")
            };
            message
                .with("file", self.path.display().to_string())
                .error()
        })
    }

    /// Makes `plan` print in the languages of the paper, as far as its config allows.
    pub fn follow_languages(&self, plan: &mut Plan) -> Warned<()> {
        let mut on_paper = self.record.as_ref().map_or(Vec::new(), Record::languages);
        on_paper.retain(|language| plan.renderer.catalog.check_known(language).is_ok());
        let Some(latest) = on_paper.first() else {
            return Warned::clean(());
        };
        if plan.languages.iter().any(|own| on_paper.contains(own)) {
            plan.languages.retain(|own| on_paper.contains(own));
        } else if plan.settings.languages.is_empty() {
            plan.languages = on_paper;
        } else {
            let message = Message::new("printed-other-language");
            return Warned::new((), message.with("language", latest.to_string()).warning());
        }
        Warned::clean(())
    }

    /// Prints `parts`, with a warning if they would not agree with the rest of the paper.
    /// `link_of_kit` gives the link that the whole kit has.
    pub fn print_parts(
        &self,
        plan: &Plan,
        parts: &[Part],
        link: Option<&ScorerLink>,
        link_of_kit: impl FnOnce() -> Result<Option<ScorerLink>, Diagnostic>,
    ) -> Checked<Printed> {
        if WHOLE_KIT.iter().all(|part| parts.contains(part)) {
            return print_kit(plan, parts, link);
        }
        let Warned {
            value: mut printed,
            diagnostics: mut warnings,
        } = print(plan, parts, link)?;
        let reprints = std::mem::take(&mut printed.kits);
        let Some(record) = &self.record else {
            return Ok(Warned::new(printed, warnings));
        };
        let link_of_kit = link_of_kit().ok().flatten();
        for reprint in reprints {
            let paper = record.replaced_by(&reprint.language);
            let differences = paper.evening.differences(plan.tournament());
            let ids = reprint.batch_ids();
            let mut disagrees =
                parts.contains(&Part::Spare) && differences.contains(&Difference::Game);
            if !ids.is_empty() {
                // In a language that was not printed, only the evenings can be compared.
                let kit = record
                    .kit_in(&reprint.language)
                    .and_then(|_| whole_kit(plan, &reprint.language, link_of_kit.as_ref()));
                match kit {
                    Some(kit) => match Changes::between(paper, &kit).agreement_of(&ids) {
                        Agreement::Copy => {}
                        Agreement::OnlyChange => printed.kits.push(kit),
                        Agreement::Disagrees => disagrees = true,
                    },
                    None => disagrees |= !differences.is_empty(),
                }
            }
            if disagrees {
                warnings.push(disagreement(&differences));
            }
        }
        Ok(Warned::new(printed, warnings))
    }

    /// The first of `kits` becomes the latest.
    pub fn store(self, kits: Vec<PrintedKit>) -> Warned<()> {
        if kits.is_empty() {
            return Warned::clean(());
        }
        let mut record = self.record;
        for kit in kits.into_iter().rev() {
            record = Some(Record::after_printing(record, kit));
        }
        let warning = record.and_then(|record| writing::store_record(&self.path, &record));
        Warned::new((), warning.map(Diagnostics::from).unwrap_or_default())
    }
}

pub fn print_whole(plan: &Plan, link: Option<&ScorerLink>) -> Checked<Printed> {
    print_kit(plan, &WHOLE_KIT, link)
}

/// `parts` include the whole kit.
fn print_kit(plan: &Plan, parts: &[Part], link: Option<&ScorerLink>) -> Checked<Printed> {
    let mut printed = print(plan, parts, link)?;
    if let Some(warning) = printing::thick_kit(plan, &printed.value.pdfs, link) {
        printed.diagnostics.push(warning);
    }
    Ok(printed)
}

/// The PDFs, and kits that have only the batches of `parts`.
fn print(plan: &Plan, parts: &[Part], link: Option<&ScorerLink>) -> Checked<Printed> {
    let kits = Mutex::new(Vec::new());
    let pdfs = printing::print(plan, |language| {
        let laid_out = plan.lay_out_kit_with_contents(language, parts, link)?;
        let kit = as_printed(plan, &laid_out.value);
        let mut kits = kits.lock().unwrap_or_else(PoisonError::into_inner);
        kits.push(kit);
        Ok(laid_out.map(|kit| kit.printout))
    })?;
    let mut kits = kits.into_inner().unwrap_or_else(PoisonError::into_inner);
    // They are laid out at the same time, and finish in any order.
    kits.sort_by_key(|kit| plan.languages.iter().position(|own| *own == kit.language));
    Ok(pdfs.map(|pdfs| Printed {
        pdfs,
        kits,
        changes: None,
    }))
}

pub fn as_printed(plan: &Plan, kit: &LaidOutKit) -> PrintedKit {
    PrintedKit::of(&plan.renderer.evening, &kit.printout, &kit.contents)
}

/// `None` if it has errors, which must not stop a part that has none.
fn whole_kit(plan: &Plan, language: &Language, link: Option<&ScorerLink>) -> Option<PrintedKit> {
    let laid_out = plan.lay_out_kit_with_contents(language, &WHOLE_KIT, link);
    Some(as_printed(plan, &laid_out.ok()?.value))
}

fn disagreement(differences: &[Difference]) -> Diagnostic {
    let causes: Argument = if differences.is_empty() {
        Message::new("printed-other-sheets").into()
    } else {
        Difference::listing(differences)
    };
    let message = Message::new("printed-disagrees").with("causes", causes);
    message.warning()
}
