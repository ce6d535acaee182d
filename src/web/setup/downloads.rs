//! The files that the host prints or fetches from the page.

use super::kit::{Kit, printout};
use super::occasion::Occasion;
use super::workspace::{LinkUse, Workspace};
use crate::base::diagnostic::{Diagnostics, Message};
use crate::base::language::Language;
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::i18n::review::starter_file;
use crate::kit::Part;
use crate::kit::plan::Plan;
use crate::template;
use crate::typeset::layout::Printout;
use crate::typeset::pdf;
use crate::web::exchange::{self, Fields, Response};
use crate::web::scorer::{OnChange, log, spreadsheet};

/// Some browsers add `.txt` to the name of what is said to be text.
const TEXT_FILE: &str = "application/octet-stream";

pub enum Download<'a> {
    /// The whole kit, or the duel if that is chosen.
    Kit,
    /// One player's sheet, by their letter.
    Sheet(&'a str),
    /// To fill in by hand, after an evening on paper.
    BlankDiplomas,
    /// With the diplomas, once the evening is over.
    Results,
    Spreadsheet,
    /// The config file.
    Config,
    /// A file to translate into the language with this code.
    Translation(&'a str),
    Template,
}

impl<'a> Download<'a> {
    pub fn named(name: &str, query: &'a Fields) -> Option<Self> {
        match name {
            "kit.pdf" => Some(Self::Kit),
            "sheet.pdf" => Some(Self::Sheet(query.get("player"))),
            "diplomas.pdf" => Some(Self::BlankDiplomas),
            "results.pdf" => Some(Self::Results),
            "results.csv" => Some(Self::Spreadsheet),
            "tournament.yaml" => Some(Self::Config),
            "translation.ftl" => Some(Self::Translation(query.get("language"))),
            template::FILE => Some(Self::Template),
            _ => None,
        }
    }

    /// Makes the file, with the same name and bytes as the command line gives it.
    pub fn make(&self, workspace: &dyn Workspace, kit: &Kit) -> Result<Response, Diagnostics> {
        let (plan, language) = (&kit.plan, &kit.printout.language);
        match self {
            Self::Config => Ok(exchange::download(
                TEXT_FILE,
                "tournament.yaml",
                kit.recipe.config.clone(),
            )),
            Self::Translation(code) => {
                let language = Language::parse(code)?;
                let from = plan
                    .renderer
                    .catalog
                    .nearest(&language)
                    .unwrap_or_else(Language::english);
                let text = starter_file::write(&plan.renderer.catalog, &language, &from)?;
                Ok(exchange::download(
                    TEXT_FILE,
                    &format!("{language}.ftl"),
                    text,
                ))
            }
            Self::Template => Ok(exchange::download(
                TEXT_FILE,
                template::FILE,
                template::BUILT_IN,
            )),
            Self::Kit => {
                let occasion = kit.recipe.occasion;
                let laid_out = printout(workspace, plan, occasion, language, LinkUse::Print)?;
                let stem = match occasion {
                    Occasion::Tournament => "kit",
                    Occasion::Duel => "duel",
                };
                as_pdf(&laid_out.value, stem)
            }
            Self::Sheet(letter) => sheet(workspace, plan, letter, language),
            Self::BlankDiplomas => {
                let diplomas = plan.lay_out_kit(language, &[Part::Diplomas], None)?;
                as_pdf(&diplomas.value, "diplomas")
            }
            Self::Results => {
                let results = plan
                    .renderer
                    .lay_out_results(&scores(workspace, plan)?, language)?;
                as_pdf(&results.value, "results")
            }
            Self::Spreadsheet => {
                let csv =
                    spreadsheet::csv(&scores(workspace, plan)?, &*plan.renderer.locale(language)?);
                let file_name = format!("results-{language}.csv");
                Ok(exchange::download(
                    "text/csv; charset=utf-8",
                    &file_name,
                    csv,
                ))
            }
        }
    }
}

/// Once the evening has begun, the sheet has the names and the match numbers that are in play.
fn sheet(
    workspace: &dyn Workspace,
    plan: &Plan,
    letter: &str,
    language: &Language,
) -> Result<Response, Diagnostics> {
    // The sheet is printed even if the scores cannot be read.
    let in_play = scores(workspace, plan)
        .ok()
        .filter(|scores| scores.version > 0);
    let tournament = in_play
        .as_ref()
        .map_or(plan.tournament(), |scores| &scores.tournament);
    let Some(player) = tournament.player_by_letter(letter) else {
        let last = PlayerId(tournament.players().len() - 1);
        let message = Message::new("sheet-of-nobody").with("last", last.to_string());
        return Err(message.error().into());
    };
    let laid_out = match &in_play {
        Some(scores) => plan.renderer.lay_out_sheets(scores, player, language)?,
        None => plan.lay_out_kit(language, &[Part::Player(player)], None)?,
    };
    as_pdf(&laid_out.value, &format!("player-{player}"))
}

/// The stored scores, carried over to the plan if they still fit. Nothing is written.
fn scores(workspace: &dyn Workspace, plan: &Plan) -> Result<Scores, Diagnostics> {
    let Some(stored) = workspace.stored_scores()? else {
        return Err(Message::new("results-without-scores").error().into());
    };
    Ok(log::replay(&*stored, plan.tournament(), OnChange::Keep)?.value)
}

fn as_pdf(printout: &Printout, stem: &str) -> Result<Response, Diagnostics> {
    let bytes = pdf::write(printout, &|| ())?;
    let file_name = format!("{stem}-{}.pdf", printout.language);
    Ok(exchange::download("application/pdf", &file_name, bytes))
}
