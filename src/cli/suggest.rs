//! `suggest`: up to three evenings that fit the guests, the minutes and the tables.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::config_path::ConfigPath;
use super::{locale, output};
use crate::base::diagnostic::{Checked, Diagnostics, Message, Warned};
use crate::base::world;
use crate::config::{Config, PrintSettings};
use crate::kit::plan::Plan;
use crate::native::{key_file, scorer};
use crate::rules;
use crate::suggest::{Offer, Wish, wording};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many are coming
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        required_unless_present = "config"
    )]
    players: Option<i64>,
    /// The time there is to play
    #[arg(
        long,
        value_name = "M",
        allow_negative_numbers = true,
        required_unless_present = "config"
    )]
    minutes: Option<i64>,
    /// The tables there are to play at; if left out, each evening says how many it needs
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    tables: Option<i64>,
    /// Plan for this config's game, paper and names; the numbers that are left out are its own
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Print one JSON object instead of text
    #[arg(long)]
    pub json: bool,
}

/// Scripts rely on these fields, so they must not change.
#[derive(Serialize)]
struct Report {
    ok: bool,
    #[serde(flatten)]
    offer: Offer,
    diagnostics: Diagnostics,
}

pub fn run(arguments: &Arguments) -> Checked<()> {
    let (wish, offer) = match &arguments.config {
        Some(path) => offer_for_config(arguments, path)?,
        None => standard_offer(arguments)?,
    };
    if arguments.json {
        output::json(&Report {
            ok: true,
            offer,
            diagnostics: Diagnostics::default(),
        })?;
    } else {
        let file = arguments
            .config
            .as_ref()
            .map(|path| path.display().to_string());
        output::say(&wording::offer(
            wish,
            &offer,
            file.as_deref(),
            locale::language(),
        ))?;
    }
    Ok(Warned::clean(()))
}

fn standard_offer(arguments: &Arguments) -> Result<(Wish, Offer), Diagnostics> {
    let both = arguments.players.zip(arguments.minutes);
    let (players, minutes) = both.expect("clap requires them where there is no config");
    let wish = Wish::new(players, minutes, arguments.tables)?;
    let mut offer = Offer::of(wish);
    for suggestion in offer.all_mut() {
        suggestion.sheets = Some(suggestion.standard_sheets());
    }
    Ok((wish, offer))
}

/// The config's own format is not checked, as each suggestion takes its place.
fn offer_for_config(arguments: &Arguments, path: &Path) -> Result<(Wish, Offer), Diagnostics> {
    let config_path = ConfigPath::of(Some(path));
    let name = path.display().to_string();
    let config = config_path.config()?;
    let wish = wish_of(arguments, &config, &name)?;
    let blank_lines = (wish.players != config.settings.player_count()).then_some(wish.players);
    let text = world::read_text(&*config.folder.world, path)?;
    let mut offer = Offer::of(wish);
    for suggestion in offer.all_mut() {
        let plan = suggestion.plan_in((&name, &text), config.folder.clone(), blank_lines, &[])?;
        suggestion.sheets = Some(thickest_kit(&plan, &config_path)?);
    }
    Ok((wish, offer))
}

fn wish_of(arguments: &Arguments, config: &Config, name: &str) -> Result<Wish, Diagnostics> {
    let settings = &config.settings;
    let mut diagnostics = config.diagnostics.clone();
    let game = rules::game(settings).gather(&mut diagnostics);
    diagnostics.append(rules::room_errors(settings));
    let Some(game) = game.filter(|_| !diagnostics.has_errors()) else {
        return Err(diagnostics);
    };
    let Some(minutes) = arguments.minutes.or(settings.minutes.get().copied()) else {
        return Err(Message::new("wish-no-time")
            .with("file", name)
            .error()
            .into());
    };
    let own_players = settings.player_count();
    let own_tables = settings.most_tables.get().or(settings.tables.get());
    let players = arguments.players.unwrap_or(own_players as i64);
    let tables = arguments.tables.or(own_tables.copied());
    let wish = Wish::new(players, minutes, tables)?.playing(game);
    if !PrintSettings::of(settings).large_print {
        return Ok(wish);
    }
    let nameless = match settings.players.get() {
        Some(guests) if guests.len() == wish.players => {
            guests.iter().filter(|guest| guest.name.is_none()).count()
        }
        _ => wish.players,
    };
    Ok(wish.in_large_print(nameless))
}

/// Only one language is printed, so it is the thickest kit that counts and not their sum.
fn thickest_kit(plan: &Plan, config_path: &ConfigPath) -> Result<usize, Diagnostics> {
    let key = || key_file::read_or_stand_in(&config_path.key_path());
    let link = scorer::printed_link(plan, false, key)?;
    let mut most = 0;
    for language in &plan.languages {
        most = most.max(plan.sheets_with(plan.tournament(), language, link.as_ref())?);
    }
    Ok(most)
}
