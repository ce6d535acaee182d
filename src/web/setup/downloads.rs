//! The files that the host prints or fetches from the page.

use std::path::Path;

use super::kit::{Kit, printout};
use super::occasion::Occasion;
use super::workspace::{LinkUse, Workspace};
use crate::base::diagnostic::{Diagnostics, Message};
use crate::base::language::Language;
use crate::base::{limits, world};
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::i18n::Catalog;
use crate::kit::contents::{BatchId, LaidOutKit};
use crate::kit::plan::Plan;
use crate::kit::printed::{Agreement, Changes, Difference, PrintedKit, Record};
use crate::kit::{Part, Renderer};
use crate::template;
use crate::typeset::layout::Printout;
use crate::typeset::pdf;
use crate::web::exchange::{self, Fields, Response};
use crate::web::scorer::{OnChange, StoredEvening, log, spreadsheet};

/// Some browsers add `.txt` to the name of what is said to be text.
const TEXT_FILE: &str = "application/octet-stream";

pub enum Download<'a> {
    /// The whole kit, or the duel if that is chosen.
    Kit,
    /// The sheets that differ from those that were printed.
    Changed,
    /// One player's sheet, by their letter.
    Sheet(&'a str),
    /// To fill in by hand, after an evening on paper.
    BlankDiplomas,
    /// With the diplomas, once the evening is over. It is the config's evening, or else the one
    /// with this number.
    Results(Option<&'a str>),
    Spreadsheet(Option<&'a str>),
    /// The config file.
    Config,
    /// The host's file for the language with this code.
    Translation(&'a str),
    Template,
}

impl<'a> Download<'a> {
    pub fn named(name: &str, query: &'a Fields) -> Option<Self> {
        let evening = query.has("evening").then(|| query.get("evening"));
        match name {
            "kit.pdf" => Some(Self::Kit),
            "changed.pdf" => Some(Self::Changed),
            "sheet.pdf" => Some(Self::Sheet(query.get("player"))),
            "diplomas.pdf" => Some(Self::BlankDiplomas),
            "results.pdf" => Some(Self::Results(evening)),
            "results.csv" => Some(Self::Spreadsheet(evening)),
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
                let folder = workspace.folder();
                let path = Catalog::beside(&folder).own_path(&language);
                let text = world::read_bytes(&*folder.world, &path, limits::INPUT_BYTES)?;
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
            Self::Kit if kit.recipe.occasion == Occasion::Duel => as_pdf(&kit.printout, "duel"),
            Self::Kit => {
                let (printout, printed) = whole_kit(workspace, kit)?;
                let pdf = as_pdf(&printout, "kit")?;
                workspace.record_printed(printed);
                Ok(pdf)
            }
            Self::Changed => changed(workspace, kit),
            Self::Sheet(letter) => sheet(workspace, kit, letter),
            Self::BlankDiplomas => {
                let diplomas = plan.lay_out_kit(language, &[Part::Diplomas], None)?;
                as_pdf(&diplomas.value, "diplomas")
            }
            Self::Results(None) => results_pdf(
                &plan.renderer,
                &scores(workspace, plan)?,
                language,
                "results",
            ),
            Self::Spreadsheet(None) => results_csv(
                &plan.renderer,
                &scores(workspace, plan)?,
                language,
                "results",
            ),
            Self::Results(Some(number)) => {
                let (stored, stem) = earlier_evening(workspace, plan, number)?;
                results_pdf(&stored.renderer(plan), &stored.scores, language, &stem)
            }
            Self::Spreadsheet(Some(number)) => {
                let (stored, stem) = earlier_evening(workspace, plan, number)?;
                results_csv(&stored.renderer(plan), &stored.scores, language, &stem)
            }
        }
    }
}

/// The evening, and the stem of its files' names.
fn earlier_evening(
    workspace: &dyn Workspace,
    plan: &Plan,
    number: &str,
) -> Result<(StoredEvening, String), Diagnostics> {
    let (Some(scorer), Ok(number)) = (workspace.scorer(), number.parse()) else {
        return Err(Message::new("no-such-evening")
            .with("number", number)
            .error()
            .into());
    };
    let stored = scorer.evening(number, plan.tournament())?;
    Ok((stored, format!("results-{number}")))
}

fn results_pdf(
    renderer: &Renderer,
    scores: &Scores,
    language: &Language,
    stem: &str,
) -> Result<Response, Diagnostics> {
    as_pdf(&renderer.lay_out_results(scores, language)?.value, stem)
}

fn results_csv(
    renderer: &Renderer,
    scores: &Scores,
    language: &Language,
    stem: &str,
) -> Result<Response, Diagnostics> {
    let csv = spreadsheet::csv(scores, &*renderer.locale(language)?);
    let file_name = format!("{stem}-{language}.csv");
    Ok(exchange::download(
        "text/csv; charset=utf-8",
        &file_name,
        csv,
    ))
}

/// The tournament's kit with the QR code that is to be printed, and what the record says of it.
fn whole_kit(workspace: &dyn Workspace, kit: &Kit) -> Result<(Printout, PrintedKit), Diagnostics> {
    let (plan, language) = (&kit.plan, &kit.printout.language);
    let LaidOutKit { printout, contents } = printout(
        workspace,
        plan,
        Occasion::Tournament,
        language,
        LinkUse::Print,
    )?
    .value;
    let printed = PrintedKit::of(&plan.renderer.evening, &printout, &contents);
    Ok((printout, printed))
}

fn changed(workspace: &dyn Workspace, kit: &Kit) -> Result<Response, Diagnostics> {
    let is_tournament = kit.recipe.occasion == Occasion::Tournament;
    let Some(record) = workspace.printed().filter(|_| is_tournament) else {
        let path = Record::path_beside(Path::new(&workspace.config_name()));
        let message = Message::new("changed-no-record").with("file", path.display().to_string());
        return Err(message.error().into());
    };
    let (mut printout, printed) = whole_kit(workspace, kit)?;
    let changes = Changes::between(record.replaced_by(&printed.language), &printed);
    if changes.to_print.is_empty() {
        return Err(Message::new("changed-nothing-to-print").error().into());
    }
    changes.keep_changed(&mut printout);
    let pdf = as_pdf(&printout, "changed")?;
    workspace.record_printed(printed);
    Ok(pdf)
}

/// Once the evening has begun, the sheet has the names and the match numbers that are in play.
/// Until then, it is refused if its matches may not be those on the others' sheets.
fn sheet(workspace: &dyn Workspace, kit: &Kit, letter: &str) -> Result<Response, Diagnostics> {
    let (plan, language) = (&kit.plan, &kit.printout.language);
    let in_play = scores_in_play(workspace, plan);
    let tournament = in_play
        .as_ref()
        .map_or(plan.tournament(), |scores| &scores.tournament);
    let Some(player) = tournament.player_by_letter(letter) else {
        let last = PlayerId(tournament.players().len() - 1);
        let message = Message::new("sheet-of-nobody").with("last", last.to_string());
        return Err(message.error().into());
    };
    let stem = format!("player-{player}");
    if let Some(scores) = &in_play {
        let laid_out = plan.renderer.lay_out_sheets(scores, player, language)?;
        return as_pdf(&laid_out.value, &stem);
    }
    if plan.renderer.evening.absent.contains(&player) {
        let message = Message::new("sheet-of-absent").with("letter", player.to_string());
        return Err(message.error().into());
    }

    let mut is_only_change = false;
    if let Some(record) = workspace.printed()
        && kit.recipe.occasion == Occasion::Tournament
    {
        let paper = record.replaced_by(language);
        let changes = Changes::between(paper, kit.as_printed());
        let agreement = changes.agreement_of(&[BatchId::Player(player).to_string()]);
        let differences = paper.evening.differences(tournament);
        if agreement == Agreement::Disagrees && !Difference::are_only_names(&differences) {
            let causes = Difference::listing(&differences);
            let message = Message::new("printed-disagrees").with("causes", causes);
            return Err(message.error().into());
        }
        is_only_change = agreement == Agreement::OnlyChange;
    }
    let laid_out = plan.lay_out_kit(language, &[Part::Player(player)], None)?;
    let pdf = as_pdf(&laid_out.value, &stem)?;
    if is_only_change {
        workspace.record_printed(kit.as_printed().clone());
    }
    Ok(pdf)
}

/// `None` until something has been entered, and if the scores cannot be read or do not fit.
pub fn scores_in_play(workspace: &dyn Workspace, plan: &Plan) -> Option<Scores> {
    scores(workspace, plan)
        .ok()
        .filter(|scores| scores.version > 0)
}

/// The stored scores, carried over to the plan if they still fit. Nothing is written.
fn scores(workspace: &dyn Workspace, plan: &Plan) -> Result<Scores, Diagnostics> {
    let Some(stored) = workspace.stored_scores()? else {
        return Err(Message::new("results-without-scores").error().into());
    };
    let comparison = workspace.compare(&plan.renderer.evening)?;
    // The host has not yet said that another title is a correction.
    if comparison.is_another_party() {
        comparison.check_scores(OnChange::Stop)?;
    }
    Ok(log::replay(&*stored, plan.tournament(), OnChange::Keep)?.value)
}

fn as_pdf(printout: &Printout, stem: &str) -> Result<Response, Diagnostics> {
    let bytes = pdf::write(printout, &|| ())?;
    let file_name = format!("{stem}-{}.pdf", printout.language);
    Ok(exchange::download("application/pdf", &file_name, bytes))
}
