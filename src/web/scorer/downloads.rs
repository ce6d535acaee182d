//! The results and sheets that can be downloaded.

use std::sync::PoisonError;

use http::StatusCode;

use super::pdf_cache::PdfCache;
use super::state::ScorerApp;
use super::{export, spreadsheet};
use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::game::PlayerId;
use crate::web::exchange::{self, Response};

const PDF: &str = "application/pdf";

impl ScorerApp {
    pub(super) fn results_json(&self) -> Response {
        exchange::json(StatusCode::OK, &export::Results::of(&self.scores()))
    }

    pub(super) fn results_csv(&self, language: &Language) -> Response {
        let csv = spreadsheet::csv(&self.scores(), self.pages.locale(language));
        exchange::download(
            "text/csv; charset=utf-8",
            &format!("results-{language}.csv"),
            csv,
        )
    }

    pub(super) fn results_pdf(&self, language: &Language) -> Result<Response, Diagnostics> {
        let mut cache = self
            .pdf_cache
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        // The scores are read after taking the lock, so that requests that waited share the newest
        // PDF.
        let scores = self.scores();
        if cache.revision != scores.version {
            cache.revision = scores.version;
            cache.results.clear();
        }
        if !cache.results.contains_key(language) {
            let pdf = self.renderer.results(&scores, language)?;
            self.report_once(&mut cache, &pdf.diagnostics);
            cache
                .results
                .insert(language.clone(), pdf.value.bytes.into());
        }
        let bytes = cache.results[language].clone();
        Ok(exchange::download(
            PDF,
            &format!("results-{language}.pdf"),
            bytes,
        ))
    }

    pub(super) fn sheet_pdf(
        &self,
        player: PlayerId,
        language: &Language,
    ) -> Result<Response, Diagnostics> {
        let mut cache = self
            .pdf_cache
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let pdf = self.renderer.sheets(&self.scores(), player, language)?;
        self.report_once(&mut cache, &pdf.diagnostics);
        let file_name = format!("player-{player}-{}.pdf", pdf.value.language);
        Ok(exchange::download(PDF, &file_name, pdf.value.bytes))
    }

    fn report_once(&self, cache: &mut PdfCache, warnings: &Diagnostics) {
        for warning in warnings.iter() {
            if cache.reported.insert(warning.message().to_owned()) {
                self.platform.report(warning);
            }
        }
    }
}
