//! `--players`, as `init` and `build` take it.

use serde_yaml::{Mapping, Value};

use super::config_path::ConfigPath;
use crate::base::diagnostic::{Checked, Diagnostics, Message, Spanned, Warned};
use crate::base::language::Language;
use crate::base::world;
use crate::config::edit::{self, Edit};
use crate::config::{Config, Guest, Scorer, Setting};
use crate::guest_list::{self, Choice, Input};
use crate::kit::plan::{Plan, Purpose};

const FLAG: &str = "--players";

/// The edit that sets the config's `players` to the typed number or names.
pub fn change(typed: &str) -> Checked<Edit> {
    let players = |value| Edit {
        key: "players",
        value: Some(value),
    };
    if let Ok(count) = typed.trim().parse::<u32>() {
        return Ok(Warned::clean(players(count.into())));
    }
    // Tabs come with cells that were copied from a spreadsheet.
    let input = if typed.contains('\t') {
        Input::Pasted(typed)
    } else {
        Input::Setting(typed)
    };
    let reading = guest_list::read(FLAG, input, &Choice::default());
    let items = reading.guests.iter().map(item).collect();
    Warned::new(players(Value::Sequence(items)), reading.diagnostics()).checked()
}

fn item(guest: &Guest) -> Value {
    let name = Value::from(guest.name.as_deref().unwrap_or_default());
    let Some(language) = &guest.language else {
        return name;
    };
    let mut keys = Mapping::new();
    keys.insert("name".into(), name);
    keys.insert("language".into(), language.value.to_string().into());
    Value::Mapping(keys)
}

/// As `ConfigPath::plan`, for printing with these players.
pub fn plan(config_path: &ConfigPath, typed: &str, codes: &[String]) -> Result<Plan, Diagnostics> {
    let mut languages = Vec::new();
    for code in codes {
        languages.push(Language::parse(code)?);
    }
    config(config_path, typed)?.check_for(Purpose::Printing, &languages)
}

/// The config, if there is one, with its players replaced by these. Its file is not changed.
fn config(config_path: &ConfigPath, typed: &str) -> Result<Config, Diagnostics> {
    let mut warnings = Diagnostics::default();
    let players = edit::apply(FLAG, "", &[change(typed)?.gather(&mut warnings)])?;
    let folder = config_path.surroundings();
    let has_file = config_path.path.exists();
    let mut text = String::new();
    if has_file {
        text = world::read_text(&*folder.world, &config_path.path)?;
    } else {
        // A config that was named must be there, and a misnamed one is warned of.
        warnings.append(config_path.config()?.diagnostics);
    }
    let name = config_path.path.display().to_string();
    let mut config = Config::read_overridden((&name, &text), (FLAG, &players), folder)?;

    // `serve` reads the config, so its QR code would lead to other players.
    let settings = &mut config.settings;
    if let Some(Scorer::Local | Scorer::Url(_)) = settings.scorer.or(Scorer::Local)
        && let Some(span) = settings.players.span().cloned()
    {
        let value = Scorer::Off;
        settings.scorer = Setting::Set(Spanned { value, span });
        if has_file {
            warnings.push(Message::new("players-flag-no-code").warning().in_file(name));
        }
    }
    config.diagnostics.append(warnings);
    Ok(config)
}
