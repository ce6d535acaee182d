//! The files that a phone can fetch.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::PoisonError;

use bytes::Bytes;
use http::StatusCode;

use super::state::ScorerApp;
use super::{export, spreadsheet};
use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::game::PlayerId;
use crate::web::exchange::{self, Response};

const PDF: &str = "application/pdf";

/// What has been printed, as every guest asks for the results in the same minute.
#[derive(Default)]
pub(super) struct Printed {
    /// Of the scores that `results` show.
    revision: usize,
    results: BTreeMap<Language, Bytes>,
    /// The warnings that the host has had.
    reported: BTreeSet<String>,
}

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
        let mut printed = self.printed.lock().unwrap_or_else(PoisonError::into_inner);
        // Read after the wait, so that those who queued all get the one newest PDF.
        let scores = self.scores();
        if printed.revision != scores.version {
            printed.revision = scores.version;
            printed.results.clear();
        }
        if !printed.results.contains_key(language) {
            let pdf = self.printer.results(&scores, language)?;
            self.report_once(&mut printed, &pdf.diagnostics);
            printed
                .results
                .insert(language.clone(), pdf.value.bytes.into());
        }
        let bytes = printed.results[language].clone();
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
        let mut printed = self.printed.lock().unwrap_or_else(PoisonError::into_inner);
        let pdf = self.printer.sheets(&self.scores(), player, language)?;
        self.report_once(&mut printed, &pdf.diagnostics);
        let file_name = format!("player-{player}-{}.pdf", pdf.value.language);
        Ok(exchange::download(PDF, &file_name, pdf.value.bytes))
    }

    fn report_once(&self, printed: &mut Printed, warnings: &Diagnostics) {
        for warning in warnings.iter() {
            if printed.reported.insert(warning.message().to_owned()) {
                self.platform.report(warning);
            }
        }
    }
}
