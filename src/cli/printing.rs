//! A PDF in each of a plan's languages, for `build`, `check` and `results`.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::progress::Progress;
use super::{locale, output, spent};
use crate::base::diagnostic::{Checked, Diagnostic, Diagnostics, Message, Warned};
use crate::base::language::Language;
use crate::kit::plan::Plan;
use crate::kit::{Part, ScorerLink, WHOLE_KIT};
use crate::native::{Computer, writing};
use crate::typeset::layout::{Face, Fonts, Printout, Style, Typesetter, pt};
use crate::typeset::pdf;
use crate::{parallel, suggest, template};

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

/// Reads what the program keeps once it is read, and every build needs: the rules' template, the
/// fonts' tables and the host's words.
pub fn warm_up() {
    template::compile_built_in();
    let fonts = Arc::new(Fonts::new(Arc::new(Computer::default())));
    let typesetter = Typesetter::new(&fonts, &Language::english());
    for face in [Face::Regular, Face::Bold, Face::Italic, Face::SmallCaps] {
        typesetter.line("Match 1", Style::new(face, pt(10.0)));
    }
    locale::language().read_usual_words();
}

pub fn print_kits(plan: &Plan, parts: &[Part], link: Option<&ScorerLink>) -> Checked<Vec<Pdf>> {
    let mut kits = print(plan, |language| plan.lay_out_kit(language, parts, link))?;
    if WHOLE_KIT.iter().all(|part| parts.contains(part))
        && let Some(warning) = thick_kit(plan, &kits.value)
    {
        kits.diagnostics.push(warning);
    }
    Ok(kits)
}

/// Only one language is printed, so it is the thickest kit that counts and not their sum.
fn thick_kit(plan: &Plan, kits: &[Pdf]) -> Option<Diagnostic> {
    let pages = kits.iter().map(|kit| kit.pages).max()?;
    let sheets = plan.print_settings.sheets_for(pages);
    suggest::thick_kit(
        &plan.tournament,
        &plan.settings,
        &plan.print_settings,
        sheets,
    )
}

/// Every language is tried, so that all the errors come at once.
pub fn print(
    plan: &Plan,
    lay_out: impl Fn(&Language) -> Checked<Printout> + Sync,
) -> Checked<Vec<Pdf>> {
    spent::free();
    let not_begun = AtomicUsize::new(plan.languages.len());
    let results = Progress::during(|progress| {
        parallel::map(plan.world(), &plan.languages, |language| {
            not_begun.fetch_sub(1, Ordering::Relaxed);
            let Warned {
                value: printout,
                diagnostics,
            } = lay_out(language)?;
            let pdf = write_pdf(plan, &printout, progress)?;
            // Else the next language has use for its memory.
            if not_begun.load(Ordering::Relaxed) == 0 {
                spent::leave(printout);
            }
            Checked::Ok(Warned::new(pdf, diagnostics))
        })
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

fn write_pdf(plan: &Plan, printout: &Printout, progress: &Progress) -> Result<Pdf, Diagnostic> {
    let pages = printout.pages.len();
    progress.add_laid_out(pages);
    Ok(Pdf {
        language: printout.language.clone(),
        pages,
        bytes: pdf::write(plan.world(), printout, &|| progress.add_written_page())?,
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
        let sheets = output::sheets(pdf.pages, &plan.print_settings);
        let wrote = Message::new("wrote-pdf")
            .with("file", pdf.path(folder, stem).display().to_string())
            .with("paper", sheets);
        lines += &output::words(&wrote);
        lines.push('\n');
    }
    lines
}
