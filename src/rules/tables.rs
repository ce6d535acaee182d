//! The tables: how many there are, and whether they are too many.

use super::{Change, checked};
use crate::base::diagnostic::{Diagnostic, Message, Warned};
use crate::config::Settings;
use crate::game::{Format, Tournament};

/// One for each group, unless the config says otherwise.
pub fn tables(settings: &Settings, format: Option<Format>) -> Warned<Option<usize>> {
    let groups = format.map_or(1, |format| format.groups);
    checked(
        settings.tables.or(groups as i64),
        settings.tables.span(),
        check_tables,
    )
}

fn check_tables(tables: i64) -> Result<usize, Diagnostic> {
    match usize::try_from(tables) {
        Ok(tables) if tables >= 1 => Ok(tables),
        _ => Err(Message::new("no-tables")
            .error()
            .offering(&[Change::Tables(1)])),
    }
}

pub fn unused_tables(
    settings: &Settings,
    tournament: &Tournament,
    asked: usize,
) -> Option<Diagnostic> {
    let used = tournament.tables;
    if asked <= used {
        return None;
    }
    let players = tournament.players().len();
    let message = Message::new("unused-tables")
        .with("players", players)
        .with("groups", tournament.format.groups)
        .with("used", used)
        .with("asked", asked)
        .with("enough", Change::Tables(used));
    let warning = message.warning().fixed_by(&[Change::Tables(used)]);
    Some(warning.at(settings.tables.span()))
}
