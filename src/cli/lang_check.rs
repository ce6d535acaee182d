//! `lang check`: what can be printed in each language, what is left, and what the trials find.

use super::config_path::ConfigPath;
use super::{locale, output};
use crate::base::diagnostic::{Argument, Checked, Diagnostic, Diagnostics, Message, Warned};
use crate::base::language::Language;
use crate::i18n::review::stages::{Goal, Stage, Stages};
use crate::i18n::{Catalog, Progress, Task, TaskKind};
use crate::kit::translating;
use crate::kit::trial::Trials;

/// With two lines for each task, the report then fits on a screen or two.
const TASKS_SHOWN: usize = 20;

pub fn run(
    config_path: &ConfigPath,
    catalog: &Catalog,
    codes: &[String],
    lists_all: bool,
) -> Checked<()> {
    let config = config_path.config();
    let folder = config_path.surroundings();
    let mut stages = translating::stages(&folder.world)?.clone();
    // A fault in the config is for `build` to report, and must not stop a translator.
    if config_path.path.exists()
        && let Ok(config) = &config
        && let Ok(ids) = translating::messages_in_kit(config)
    {
        stages.add_own_kit(ids);
    }
    let trials = Trials {
        folder,
        fonts: config
            .map(|config| config.settings.fonts)
            .unwrap_or_default(),
    };
    let mut all = Diagnostics::default();
    for language in &languages_to_check(catalog, codes)? {
        catalog.check_known(language)?;
        let progress = Progress::of(catalog, language);
        output::say(&status_line(catalog, language, &stages))?;
        for stage in stages.iter() {
            output::say(&stage_line(&progress, stage))?;
        }
        let mut tasks = Vec::new();
        for (goal, id) in stages.order() {
            tasks.extend(progress.task_for(id).map(|task| (goal, task)));
        }
        if !lists_all && !progress.has_begun_setup() {
            tasks.retain(|(goal, _)| *goal != Goal::Setup);
        }
        let most = if lists_all { usize::MAX } else { TASKS_SHOWN };
        list_tasks(&tasks, most, language);
        all.append(trials.faults(catalog, language));
    }
    Warned::new((), all).checked()
}

fn name_of(goal: Goal) -> Message {
    Message::new(match goal {
        Goal::RuleSheet => "goal-rule-sheet",
        Goal::StandardKit => "goal-standard-kit",
        Goal::OwnKit => "goal-own-kit",
        Goal::Paper => "goal-paper",
        Goal::Scorer => "goal-scorer",
        Goal::Setup => "goal-setup",
    })
}

fn count(id: &'static str, progress: &Progress, stage: &Stage) -> Message {
    let completeness = progress.completeness_of(&stage.ids);
    Message::new(id)
        .with("goal", name_of(stage.goal))
        .with("translated", completeness.translated)
        .with("total", completeness.total)
        .with("left", completeness.left())
}

fn stage_line(progress: &Progress, stage: &Stage) -> String {
    let id = if stage.goal == Goal::Setup && !progress.has_begun_setup() {
        "goal-count"
    } else {
        "goal-progress"
    };
    format!("  {}", output::words(&count(id, progress, stage)))
}

/// Lists the tasks on stderr, in a line or two each, as there may be hundreds.
fn list_tasks(tasks: &[(Goal, &Task)], most: usize, language: &Language) {
    if tasks.is_empty() {
        return;
    }
    let spoken = locale::language();
    let shown = &tasks[..tasks.len().min(most)];
    let mut lines = Vec::new();
    for of_goal in shown.chunk_by(|a, b| a.0 == b.0) {
        let heading = Message::new("tasks-for-goal").with("goal", name_of(of_goal[0].0));
        lines.extend([String::new(), output::words(&heading)]);
        for (_, Task { kind, warning, .. }) in of_goal {
            let mut place = warning.file().unwrap_or_default().to_owned();
            if let Some(line) = warning.line() {
                place += &format!(":{line}");
            }
            lines.push(format!("  {place}: {}", warning.message_in(spoken)));
            if *kind != TaskKind::Untranslated {
                lines.push(format!("      {}", warning.help_in(spoken)));
            }
        }
    }
    lines.push(String::new());
    if shown
        .iter()
        .any(|(_, task)| task.kind == TaskKind::Untranslated)
    {
        lines.push(output::words(&Message::new("tasks-same")));
    }
    if shown.len() < tasks.len() {
        let more = Message::new("tasks-not-shown")
            .with("count", tasks.len() - shown.len())
            .with("language", language.to_string());
        lines.push(output::words(&more));
    }
    output::note(&lines.join("\n"));
}

/// The languages asked for, or else the host's own, or else the built-in ones.
fn languages_to_check(catalog: &Catalog, codes: &[String]) -> Result<Vec<Language>, Diagnostic> {
    if !codes.is_empty() {
        return codes.iter().map(|code| Language::parse(code)).collect();
    }
    let own = catalog.own_languages();
    if !own.is_empty() {
        return Ok(own);
    }
    Ok(catalog.languages().into_iter().collect())
}

/// How far a language has come, and where its messages come from. Its code is the first word.
pub fn status_line(catalog: &Catalog, language: &Language, stages: &Stages) -> String {
    let mut origins: Vec<Argument> = Vec::new();
    if let Some(origin) = Catalog::built_in_origin(language) {
        origins.push(origin.into());
    }
    if let Some(path) = catalog.own_file(language) {
        origins.push(path.display().to_string().into());
    }
    let status = Message::new("language-status")
        .with("status", status(&Progress::of(catalog, language), stages))
        .with("origins", Argument::all_of(origins));
    format!("{:<6} {}", language.to_string(), output::words(&status))
}

/// The last goal that has been reached, and how far it is to the next.
fn status(progress: &Progress, stages: &Stages) -> Message {
    let mut reached = None;
    for stage in stages.iter().filter(|stage| stage.goal != Goal::Setup) {
        if progress.completeness_of(&stage.ids).left() == 0 {
            reached = Some(stage.goal);
            continue;
        }
        let next = count("goal-count", progress, stage);
        return match reached {
            Some(goal) => Message::new("status-partial")
                .with("goal", name_of(goal))
                .with("next", next),
            None => next,
        };
    }
    Message::new("status-complete")
}
