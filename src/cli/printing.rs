//! A PDF in each of a plan's languages, for `build`, `check` and `results`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::output;
use super::progress::Progress;
use crate::base::diagnostic::{Checked, Diagnostic, Diagnostics, Message, Warned};
use crate::base::language::Language;
use crate::kit::plan::Plan;
use crate::kit::{Part, ScorerLink, WHOLE_KIT};
use crate::native::writing;
use crate::suggest;
use crate::typeset::layout::Printout;
use crate::typeset::pdf;

pub struct Pdf {
    pub language: Language,
    pub pages: usize,
    pub bytes: Vec<u8>,
}

impl Pdf {
    pub fn path(&self, folder: &Path, stem: &str) -> PathBuf {
        folder.join(format!("{stem}-{}.pdf", self.language))
    }
}

pub fn print_kits(plan: &Plan, parts: &[Part], link: Option<&ScorerLink>) -> Checked<Vec<Pdf>> {
    let mut kits = print(plan, |language| plan.lay_out_kit(language, parts, link))?;
    if WHOLE_KIT.iter().all(|part| parts.contains(part))
        && let Some(warning) = thick_kit(plan, &kits.value, link)
    {
        kits.diagnostics.push(warning);
    }
    Ok(kits)
}

/// Only one language is printed, so it is the thickest kit that counts and not their sum.
pub fn thick_kit(plan: &Plan, kits: &[Pdf], link: Option<&ScorerLink>) -> Option<Diagnostic> {
    let thickest = kits.iter().max_by_key(|kit| kit.pages)?;
    let sheets = plan.print_settings().sheets_for(thickest.pages);
    suggest::thick_kit(plan, &thickest.language, link, sheets)
}

/// Every language is tried, so that all the errors come at once.
pub fn print(
    plan: &Plan,
    lay_out: impl Fn(&Language) -> Checked<Printout> + Sync,
) -> Checked<Vec<Pdf>> {
    let results: Vec<Checked<Pdf>> = Progress::during(|progress| {
        let print_in = |language| {
            let printout = lay_out(language)?;
            let pdf = write_pdf(&printout.value, progress)?;
            Ok(Warned::new(pdf, printout.diagnostics))
        };
        plan.languages.par_iter().map(print_in).collect()
    });
    let mut pdfs = Vec::new();
    let mut diagnostics = Diagnostics::default();
    for result in results {
        match result {
            Ok(pdf) => pdfs.push(pdf.gather(&mut diagnostics)),
            Err(errors) => diagnostics.append(errors),
        }
    }
    Warned::new(pdfs, diagnostics).checked()
}

fn write_pdf(printout: &Printout, progress: &Progress) -> Result<Pdf, Diagnostic> {
    let pages = printout.pages.len();
    progress.add_laid_out(pages);
    Ok(Pdf {
        language: printout.language.clone(),
        pages,
        bytes: pdf::write(printout, &|| progress.add_written_page())?,
    })
}

pub fn save(pdfs: &[Pdf], folder: &Path, stem: &str) -> Result<(), Diagnostic> {
    let files: Vec<(PathBuf, &[u8])> = pdfs
        .iter()
        .map(|pdf| (pdf.path(folder, stem), &pdf.bytes[..]))
        .collect();
    writing::replace_all(folder, &files)
}

/// A line for each file that [`save`] wrote.
pub fn saved_lines(plan: &Plan, pdfs: &[Pdf], folder: &Path, stem: &str) -> String {
    let mut lines = String::new();
    for pdf in pdfs {
        let sheets = output::sheets(pdf.pages, plan.print_settings());
        let wrote = Message::new("wrote-pdf")
            .with("file", pdf.path(folder, stem).display().to_string())
            .with("paper", sheets);
        lines += &output::words(&wrote);
        lines.push('\n');
    }
    lines
}
