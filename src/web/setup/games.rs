//! The preset games. The chosen one is not stored, but derived from the form's fields.

use serde_yaml::Mapping;

use super::changes::value_of;
use super::filling::CLASSIC_LENGTHS;
use super::form::{Form, TICKED};
use super::occasion::Occasion;
use crate::base::world::Folder;
use crate::config::Config;
use crate::game::Game;
use crate::rules;
use crate::web::exchange::Fields;

/// The choice for a game whose fields the host fills in.
const OWN: &str = "own";
/// The hidden field that holds the tournament's game while a duel is in view.
const SET_ASIDE_FIELD: &str = "tournament_game";
pub const KEYS: [&str; 5] = ["grid", "targets", "ships", "shots", "board"];
const FIELDS: [&str; 7] = [
    "columns",
    "rows",
    "targets",
    "ships",
    "shots",
    "unlimited",
    "board",
];
const PRESETS: [(&str, &[(&str, &str)]); 4] = [
    ("standard", &[]),
    ("quick", &[("ships", "3, 2, 2"), ("unlimited", TICKED)]),
    (
        "classic",
        &[
            ("columns", "10"),
            ("rows", "10"),
            ("ships", CLASSIC_LENGTHS),
            ("unlimited", TICKED),
        ],
    ),
    ("glasses", &[("board", "glasses")]),
];

pub fn choose(form: &mut Form, game: &str) {
    let Some((_, values)) = PRESETS.iter().find(|(name, _)| *name == game) else {
        return;
    };
    for field in FIELDS {
        form.clear(field);
    }
    for (field, value) in *values {
        form.set(field, *value);
    }
}

/// Sets the tournament's game aside during a duel, and puts it back afterwards.
pub fn follow_occasion(form: &mut Form) {
    if Occasion::of(form) == Occasion::Tournament {
        put_back(form);
    } else if !form.has(SET_ASIDE_FIELD) {
        let mut aside = form_urlencoded::Serializer::new(String::new());
        aside.extend_pairs(FIELDS.map(|field| (field, form.as_typed(field))));
        form.set(SET_ASIDE_FIELD, aside.finish());
    }
}

/// Gives the form the tournament's game, if that has been set aside.
pub fn put_back(form: &mut Form) {
    if !form.has(SET_ASIDE_FIELD) {
        return;
    }
    let aside = Fields::parse(form.get(SET_ASIDE_FIELD).as_bytes());
    for field in FIELDS {
        form.set(field, aside.get(field));
    }
    form.clear(SET_ASIDE_FIELD);
    // The chosen card then follows from the fields.
    form.clear("game");
}

pub fn chosen(form: &Form) -> &'static str {
    // Keep the fields visible while the host types, even if they happen to match a preset.
    if form.get("game") == OWN {
        return OWN;
    }
    // A game with glasses counts as that preset whatever its size.
    if form.get("board") == "glasses" {
        return "glasses";
    }
    let actual = with_standard_values(form.clone());
    for (name, _) in PRESETS {
        let mut ready = Form::default();
        choose(&mut ready, name);
        let ready = with_standard_values(ready);
        if KEYS
            .iter()
            .all(|key| value_of(key, &ready) == value_of(key, &actual))
        {
            return name;
        }
    }
    OWN
}

/// The game that the fields describe, unless they have an error.
pub fn game_of(form: &Form, folder: Folder) -> Option<Game> {
    let mut keys = Mapping::new();
    for key in KEYS {
        // Ships take the targets' place.
        if key == "targets" && form.has("ships") {
            continue;
        }
        if let Some(value) = value_of(key, form) {
            keys.insert(key.into(), value);
        }
    }
    let config = Config::read("", &serde_yaml::to_string(&keys).ok()?, folder).ok()?;
    rules::game(&config.settings).value
}

/// The form with the standard game's values in its empty fields.
fn with_standard_values(mut form: Form) -> Form {
    let game = Game::STANDARD;
    let standard = [
        ("columns", game.grid.columns.to_string()),
        ("rows", game.grid.rows.to_string()),
        ("targets", game.targets.to_string()),
        ("shots", game.shots.to_string()),
        ("board", "paper".to_owned()),
    ];
    for (field, value) in standard {
        if !form.has(field) {
            form.set(field, value);
        }
    }
    form
}
