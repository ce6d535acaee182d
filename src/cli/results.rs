//! `results`: the scorer's results, with no server running.

use std::path::{Path, PathBuf};

use super::config_path::ConfigPath;
use super::{output, printing};
use crate::base::diagnostic::{Checked, Diagnostics, Message, Warned};
use crate::game::scores::{Scores, Withdrawal};
use crate::game::standings::standings;
use crate::kit::plan::{Plan, Purpose};
use crate::native::{Database, writing};
use crate::web::scorer::{OnChange, export, log, spreadsheet};

const FILE_STEM: &str = "results";

#[derive(clap::Args)]
pub struct Arguments {
    /// The tournament's YAML file
    config: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long, group = "form")]
    pub json: bool,
    /// Print the standings for a spreadsheet, or with --out write them to a file
    #[arg(long, group = "form")]
    csv: bool,
    /// Write the protocol, the standings and the diplomas
    #[arg(long, group = "form")]
    pdf: bool,
    /// The folder to write to [default: out]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A language to write, instead of the config's
    #[arg(long, value_name = "L", value_delimiter = ',')]
    lang: Vec<String>,
    /// Use the scores with a changed config, where they still fit
    #[arg(long)]
    keep: bool,
}

pub fn run(arguments: &Arguments) -> Checked<()> {
    let config_path = ConfigPath::of(arguments.config.as_deref());
    let purpose = if arguments.pdf {
        Purpose::Results
    } else {
        Purpose::Scoring
    };
    let plan = config_path.plan(purpose, &arguments.lang)?;
    let on_change = if arguments.keep {
        OnChange::Keep
    } else {
        OnChange::Stop
    };
    let Warned {
        value: scores,
        diagnostics: warnings,
    } = stored_scores(&plan, &config_path.scores_path(), on_change)?;

    if arguments.pdf {
        let folder = arguments.out.as_deref().unwrap_or(Path::new("out"));
        return warnings.followed_by(write_pdfs(&plan, &scores, folder));
    }
    if arguments.csv {
        write_csv(&plan, &scores, arguments.out.as_deref())?;
    } else if arguments.json {
        output::json(&export::Results::of(&scores))?;
    } else {
        output::say(&table(&scores))?;
    }
    Ok(Warned::new((), warnings))
}

fn stored_scores(plan: &Plan, path: &Path, on_change: OnChange) -> Checked<Scores> {
    if path.exists() {
        let database = Database::open_to_read(path)?;
        return log::replay(&database, plan.tournament(), on_change);
    }
    let warning = Message::new("results-none-yet")
        .with("file", path.display().to_string())
        .warning();
    Ok(Warned::new(Scores::new(plan.tournament().clone()), warning))
}

fn write_pdfs(plan: &Plan, scores: &Scores, folder: &Path) -> Checked<()> {
    let printed = printing::print(plan, |language| {
        plan.renderer.lay_out_results(scores, language)
    })?;
    printing::save(&printed.value, folder, FILE_STEM)?;
    output::say(&printing::saved_lines(
        plan,
        &printed.value,
        folder,
        FILE_STEM,
    ))?;
    if let Some(remaining) = remaining(scores) {
        output::tell(&Message::new("results-no-diplomas").with("unfinished", remaining))?;
    }
    Ok(printed.map(drop))
}

fn write_csv(plan: &Plan, scores: &Scores, folder: Option<&Path>) -> Result<(), Diagnostics> {
    let language = &plan.languages[0];
    let bytes = spreadsheet::csv(scores, &*plan.renderer.locale(language)?);
    let Some(folder) = folder else {
        return Ok(output::write(&bytes)?);
    };
    let path = folder.join(format!("{FILE_STEM}-{language}.csv"));
    writing::replace_all(folder, &[(path.clone(), &bytes)])?;
    let wrote = Message::new("wrote-file").with("file", path.display().to_string());
    Ok(output::tell(&wrote)?)
}

fn remaining(scores: &Scores) -> Option<Message> {
    let count = scores.remaining();
    (count > 0).then(|| Message::new("results-unfinished").with("matches", count))
}

fn table(scores: &Scores) -> String {
    let mut headings = vec![
        "results-place",
        "results-points",
        "results-hits",
        "results-played",
    ];
    if scores.tournament.format.has_groups() {
        headings.push("results-group");
    }
    let headings: Vec<String> = headings
        .into_iter()
        .map(|id| output::words(&Message::new(id)))
        .collect();
    let player_heading = output::words(&Message::new("results-player"));
    let mut lines = vec![format!("{}  {player_heading}", headings.join("  "))];
    for row in standings(scores) {
        let place = if row.shared {
            format!("={}", row.place)
        } else {
            row.place.to_string()
        };
        let cells = [
            place,
            row.points.to_string(),
            row.hits.to_string(),
            row.played.to_string(),
            row.group.to_string(),
        ];
        let mut line = String::new();
        for (heading, cell) in headings.iter().zip(cells) {
            let width = heading.chars().count();
            line += &format!("{cell:>width$}  ");
        }
        line += &format!(
            "{} {}",
            row.player,
            scores.name(row.player).unwrap_or_default()
        );
        if scores.guest(row.player).withdrawal.is_some() {
            line += &format!(" {}", output::words(&Message::new("results-has-left")));
        }
        lines.push(line);
    }
    lines.extend(notes(scores).iter().map(output::words));
    lines.join("\n")
}

/// The notes that are printed under the table.
fn notes(scores: &Scores) -> Vec<Message> {
    let mut notes = Vec::new();
    for player in scores.named_players() {
        if scores.guest(player.id).withdrawal == Some(Withdrawal::Struck) {
            let note = match player.name {
                Some(name) => Message::new("results-struck").with("name", name),
                None => Message::new("results-struck-unnamed"),
            };
            notes.push(note.with("letter", player.id.to_string()));
        }
    }
    if scores.has_ended_early {
        notes.push(Message::new("results-ended-early"));
    }
    if scores.is_ranked_per_match() {
        notes.push(Message::new("results-per-match"));
    }
    notes.extend(remaining(scores));
    notes
}
