//! `init`: a commented config that builds as it is.

use std::path::PathBuf;

use super::config_path::{ConfigPath, DEFAULT_CONFIG};
use super::{given_players, output};
use crate::base::diagnostic::{Argument, Checked, Diagnostics, Message, Warned};
use crate::base::world::Folder;
use crate::config::{Config, edit};
use crate::kit::plan::Purpose;
use crate::native::writing;
use crate::suggest::{self, Offer, Suggestion, Wish, wording};

const STARTER: &str = include_str!("../../templates/tournament.yaml");

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write; an earlier one is never overwritten
    config: Option<PathBuf>,
    /// Names with commas between them, or a number of lines to fill in
    #[arg(long, value_name = "NAMES", allow_hyphen_values = true)]
    players: Option<String>,
    /// The time there is to play: write the evening that `suggest` puts first
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    minutes: Option<i64>,
    /// The tables there are to play at
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    tables: Option<i64>,
}

pub fn run(arguments: Arguments) -> Checked<()> {
    let config_path = ConfigPath::of(arguments.config.as_deref());
    let name = config_path.path.display().to_string();
    let read = |text: &str| {
        let no_folder = Folder {
            path: None,
            ..config_path.surroundings()
        };
        Config::read(&name, text, no_folder)
    };
    let mut warnings = Diagnostics::default();
    let mut text = STARTER.to_owned();
    if let Some(players) = &arguments.players {
        let change = given_players::change(players)?.gather(&mut warnings);
        text = edit::apply(&name, &text, &[change])?;
    }
    let mut chosen = None;
    if let Some(minutes) = arguments.minutes {
        let config = read(&text)?;
        if config.diagnostics.has_errors() {
            return Err(config.diagnostics);
        }
        let players = config.settings.player_count();
        let wish = Wish::new(players as i64, minutes, arguments.tables)?;
        let best = best_evening(wish)?;
        text = with_key(&text, "minutes", wish.minutes);
        if let Some(tables) = wish.tables {
            text = with_key(&text, "most_tables", tables);
        }
        for (key, value) in best.value.settings.list() {
            text = with_key(&text, key, value);
        }
        chosen = Some(best);
    } else if let Some(tables) = arguments.tables {
        text = with_key(&text, "tables", suggest::check_tables(tables)?);
    }
    let plan = read(&text)?.check_for(Purpose::Scoring, &[])?;
    writing::create_new(&config_path.path, &text)?;

    let players = plan.tournament().players().len();
    let command = if name == DEFAULT_CONFIG {
        "sankaskepp build".to_owned()
    } else {
        format!("sankaskepp build {name}")
    };
    let wrote = Message::new("wrote-config")
        .with("file", name)
        .with("players", players)
        .with("command", command);
    output::tell(&wrote)?;
    warnings.append(plan.warnings().clone());
    if let Some(best) = chosen {
        output::tell(&wording::in_brief(&best.gather(&mut warnings)))?;
    }
    Ok(Warned::new((), warnings))
}

fn best_evening(wish: Wish) -> Checked<Suggestion> {
    let offer = Offer::of(wish);
    let ways = Argument::one_of(offer.would_fit.iter().map(way_to_fit));
    let Some(best) = offer.suggestions.into_iter().next() else {
        let message = Message::new("init-nothing-fits")
            .with("players", wish.players)
            .with("minutes", wish.minutes)
            .with("tables", wish.tables.unwrap_or(0));
        return Err(message.with("ways", ways).error().into());
    };
    if offer.would_fit.is_empty() {
        return Ok(Warned::clean(best));
    }
    let message = Message::new("init-few-matches").with("enough", suggest::ENOUGH_MATCHES);
    Ok(Warned::new(best, message.with("ways", ways).warning()))
}

fn way_to_fit(evening: &Suggestion) -> Message {
    Message::new("init-way-to-fit")
        .with("minutes", evening.minutes)
        .with("tables", evening.tables)
        .with("matches", evening.fewest_matches)
}

/// Uncomments the line for `key` and sets its value, keeping its trailing comment aligned.
fn with_key(text: &str, key: &str, value: usize) -> String {
    let offered = format!("# {key}: ");
    let mut changed = String::new();
    for line in text.lines() {
        match line.rfind(" # ") {
            Some(column) if line.starts_with(&offered) => {
                let setting = format!("{key}: {value}");
                changed += &format!("{setting:column$}{}", &line[column..]);
            }
            _ => changed += line,
        }
        changed.push('\n');
    }
    changed
}
