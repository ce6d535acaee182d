//! The interface through which the scorer gets its PDFs.

use crate::base::diagnostic::{Checked, Warned};
use crate::base::language::Language;
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::kit::Renderer;
use crate::typeset::layout::Printout;
use crate::typeset::pdf;

/// It is a trait so that a phone can keep the score without downloading the code for PDFs.
pub trait RenderPdf: Send + Sync {
    fn results(&self, scores: &Scores, language: &Language) -> Checked<Pdf>;

    /// One player's sheets, in their own language if they have one.
    fn sheets(&self, scores: &Scores, player: PlayerId, language: &Language) -> Checked<Pdf>;
}

pub struct Pdf {
    pub language: Language,
    pub bytes: Vec<u8>,
}

impl RenderPdf for Renderer {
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
