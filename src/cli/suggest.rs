//! `suggest`: up to three evenings that fit the guests, the minutes and the tables.

use serde::Serialize;

use super::{locale, output};
use crate::base::diagnostic::{Checked, Diagnostics, Warned};
use crate::suggest::{Offer, Wish, wording};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many are coming
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: i64,
    /// The time there is to play
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    minutes: i64,
    /// The tables there are to play at; if left out, each evening says how many it needs
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    tables: Option<i64>,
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
    let wish = Wish::new(arguments.players, arguments.minutes, arguments.tables)?;
    let offer = Offer::of(wish);
    if arguments.json {
        output::json(&Report {
            ok: true,
            offer,
            diagnostics: Diagnostics::default(),
        })?;
    } else {
        output::say(&wording::offer(wish, &offer, locale::language()))?;
    }
    Ok(Warned::clean(()))
}
