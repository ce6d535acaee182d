//! `lang check`: what the trials find in each language, and how complete it is.

use super::config_path::ConfigPath;
use super::{locale, output};
use crate::base::diagnostic::{Argument, Checked, Diagnostic, Diagnostics, Message, Warned};
use crate::base::language::Language;
use crate::i18n::{Area, Catalog, Locale, Progress, Task, TaskKind};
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
    let trials = Trials {
        folder: config_path.surroundings(),
        fonts: config
            .map(|config| config.settings.fonts)
            .unwrap_or_default(),
    };
    let mut all = Diagnostics::default();
    for language in &languages_to_check(catalog, codes)? {
        catalog.check_known(language)?;
        let progress = Progress::of(catalog, language);
        output::say(&status_line(catalog, language))?;
        for area in Area::ALL {
            output::say(&area_line(&progress, area))?;
        }
        if lists_all {
            list_tasks(&progress.all_tasks(), usize::MAX, language);
        } else {
            list_tasks(&progress.needed_tasks(), TASKS_SHOWN, language);
        }
        all.append(trials.faults(catalog, language));
    }
    Warned::new((), all).checked()
}

fn name_of(area: Area) -> Message {
    Message::new(match area {
        Area::Paper => "area-paper",
        Area::Scorer => "area-scorer",
        Area::Setup => "area-setup",
    })
}

fn area_line(progress: &Progress, area: Area) -> String {
    let completeness = progress.completeness(&[area]);
    let done = Message::new("area-progress")
        .with("area", name_of(area))
        .with("translated", completeness.translated)
        .with("total", completeness.total)
        .with("left", completeness.total - completeness.translated);
    format!("  {}", output::words(&done))
}

/// Lists the tasks on stderr, in a line or two each, as there may be hundreds.
fn list_tasks(tasks: &[&Task], most: usize, language: &Language) {
    if tasks.is_empty() {
        return;
    }
    let spoken = locale::language();
    let shown = &tasks[..tasks.len().min(most)];
    let mut lines = Vec::new();
    for of_area in shown.chunk_by(|a, b| Area::of(a.id) == Area::of(b.id)) {
        let heading = Message::new("tasks-in-area").with("area", name_of(Area::of(of_area[0].id)));
        lines.extend([String::new(), output::words(&heading)]);
        for Task { kind, warning, .. } in of_area {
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
    if shown.iter().any(|task| task.kind == TaskKind::Untranslated) {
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

/// How complete a language is, and where its messages come from.
pub fn status_line(catalog: &Catalog, language: &Language) -> String {
    let mut origins: Vec<Argument> = Vec::new();
    if let Some(origin) = Catalog::built_in_origin(language) {
        origins.push(origin.into());
    }
    if let Some(path) = catalog.own_file(language) {
        origins.push(path.display().to_string().into());
    }
    let completeness = Locale::completeness(catalog, language);
    let status = Message::new("language-status")
        .with("translated", completeness.translated)
        .with("total", completeness.total)
        .with("origins", Argument::all_of(origins));
    format!(
        "{:<6} {:>3} %  {}",
        language.to_string(),
        completeness.percent(),
        output::words(&status)
    )
}
