//! Each key's value, read into its type.

use std::path::PathBuf;

use super::date::{self, Date};
use super::fields::Fields;
use super::scorer::{self, Scorer};
use super::ships::{self, Shots};
use super::values::{Read, parse_integer};
use super::yaml::{Node, Value};
use super::{keys, mix, players, printed_text};
use crate::base::diagnostic::{Diagnostics, Message, Span, Spanned, Warned};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::world::Folder;
use crate::game::{Board, Fleet, Game, Points, Starters};
use crate::guest_list::{Guest, Origin};

const STARTERS: &[(&str, Starters)] = &[("lot", Starters::Lot), ("planned", Starters::Planned)];
const BOARDS: &[(&str, Board)] = &[("paper", Board::Paper), ("glasses", Board::Glasses)];
const PAGE_SIZES: &[(&str, PageSize)] = &[("a4", PageSize::A4), ("letter", PageSize::Letter)];
/// What may stand between the columns and the rows. The last is a Cyrillic letter.
const TIMES_SIGNS: [char; 5] = ['x', '×', '*', '✕', 'х'];

#[derive(Clone, Debug, Default)]
pub enum Setting<T> {
    #[default]
    Unset,
    /// The value has an error, which is already reported. Checks that depend on it are skipped.
    Unreadable,
    Set(Spanned<T>),
}

impl<T: Clone> Setting<T> {
    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Set(set) => Some(&set.value),
            Self::Unset | Self::Unreadable => None,
        }
    }

    /// `None` if it was unreadable.
    pub fn or(&self, default: T) -> Option<T> {
        match self {
            Self::Set(set) => Some(set.value.clone()),
            Self::Unset => Some(default),
            Self::Unreadable => None,
        }
    }

    pub fn is_unreadable(&self) -> bool {
        matches!(self, Self::Unreadable)
    }

    pub fn spanned(&self) -> Option<&Spanned<T>> {
        match self {
            Self::Set(set) => Some(set),
            Self::Unset | Self::Unreadable => None,
        }
    }

    pub fn span(&self) -> Option<&Span> {
        match self {
            Self::Set(set) => Some(&set.span),
            Self::Unset | Self::Unreadable => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PageSize {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub title: Setting<String>,
    pub date: Setting<Date>,
    pub languages: Vec<Spanned<Language>>,
    /// In the order of their letters.
    pub players: Setting<Vec<Guest>>,
    /// With `mix`, each of those guests' index in the name list.
    pub mixed_order: Option<Vec<usize>>,
    /// The file that `players` names, whether or not it could be read.
    pub name_list: Option<PathBuf>,
    /// Where in that file the names were found.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    pub name_origin: Option<Origin>,
    /// Columns, then rows.
    pub grid: Setting<(i64, i64)>,
    pub targets: Setting<i64>,
    pub ships: Setting<Fleet>,
    pub shots: Setting<Shots>,
    pub points: Setting<Points>,
    pub starters: Setting<Starters>,
    pub board: Setting<Board>,
    pub house_rules: Setting<Vec<Spanned<String>>>,
    pub drinks_note: Setting<bool>,
    pub matches_each: Setting<i64>,
    pub groups: Setting<i64>,
    pub finals: Setting<i64>,
    pub bronze: Setting<bool>,
    pub tables: Setting<i64>,
    /// The time that the host has.
    pub minutes: Setting<i64>,
    /// The tables that the host has, of which the evening uses `tables`.
    pub most_tables: Setting<i64>,
    pub page_size: Setting<PageSize>,
    pub duplex: Setting<bool>,
    pub large_print: Setting<bool>,
    pub logo: Setting<PathBuf>,
    pub fonts: Vec<Spanned<PathBuf>>,
    pub scorer: Setting<Scorer>,
}

impl Settings {
    /// That of the standard evening, if `players` is left out or cannot be read.
    #[cfg(not(target_family = "wasm"))]
    pub fn player_count(&self) -> usize {
        match self.players.get() {
            Some(guests) if !guests.is_empty() => guests.len(),
            _ => crate::game::Tournament::STANDARD_PLAYERS,
        }
    }

    /// Goes on after an error, so that every faulty value is reported.
    pub fn read(root: &Node, folder: &Folder) -> Warned<Self> {
        match &root.value {
            Value::Map(entries) => Fields::read_with(entries, keys::TOP, |fields| {
                Self::from_fields(fields, folder)
            }),
            Value::Empty => Warned::clean(Self::default()),
            Value::Text(_) | Value::List(_) => {
                let error = Message::new("expected-keys")
                    .with("found", root.found())
                    .error()
                    .at(&root.span);
                Warned::new(Self::default(), error)
            }
        }
    }

    fn from_fields(fields: &Fields, folder: &Folder) -> Warned<Self> {
        let mut reader = Reader {
            fields,
            diagnostics: Diagnostics::default(),
        };
        let mut name_list = None;
        let mut name_origin = None;
        let mut kinds = None;
        let mut settings = Self {
            title: reader.setting("title", |node| printed_text::read(node, "title")),
            date: reader.setting("date", date::read),
            languages: reader.list("language", limits::LANGUAGES, languages),
            players: reader.setting("players", |node| {
                let Warned { value, diagnostics } = players::read(node, folder);
                name_list = value.name_list;
                name_origin = value.origin;
                kinds = value.kinds;
                Warned::new(value.guests, diagnostics)
            }),
            mixed_order: None,
            name_list,
            name_origin,
            grid: reader.setting("grid", grid),
            targets: reader.integer("targets"),
            ships: reader.setting("ships", |node| Warned::from_result(ships::fleet(node))),
            shots: reader.setting("shots", |node| Warned::from_result(ships::shots(node))),
            points: reader.setting("points", points),
            starters: reader.choice("starters", STARTERS),
            board: reader.choice("board", BOARDS),
            house_rules: reader.setting("house_rules", printed_text::house_rules),
            drinks_note: reader.flag("drinks_note", Message::new("help-drinks-note")),
            matches_each: reader.integer("matches_each"),
            groups: reader.integer("groups"),
            finals: reader.integer("finals"),
            bronze: reader.flag("bronze", Message::new("help-bronze")),
            tables: reader.integer("tables"),
            minutes: reader.integer("minutes"),
            most_tables: reader.integer("most_tables"),
            page_size: reader.choice("page_size", PAGE_SIZES),
            duplex: reader.flag("duplex", Message::new("help-duplex")),
            large_print: reader.flag("large_print", Message::new("help-large-print")),
            logo: reader.setting("logo", |node| Warned::from_result(node.path(folder))),
            fonts: reader.list("fonts", limits::FONT_FILES, |node| {
                vec![node.path(folder).map(|path| node.spanned(path))]
            }),
            scorer: reader.setting("scorer", scorer::read),
        };
        if let Some(kinds) = kinds {
            settings.mix_guests(&kinds);
        }
        Warned::new(settings, reader.diagnostics)
    }

    fn mix_guests(&mut self, kinds: &[Option<String>]) {
        let Setting::Set(guests) = &mut self.players else {
            return;
        };
        let (groups, matches_each) = (self.groups.get(), self.matches_each.get());
        let order = mix::order(kinds, groups.copied(), matches_each.copied());
        let mixed = order.iter().map(|&index| guests.value[index].clone());
        guests.value = mixed.collect();
        self.mixed_order = Some(order);
    }
}

/// Reads key after key, and gathers their faults in that order.
struct Reader<'a> {
    fields: &'a Fields<'a>,
    diagnostics: Diagnostics,
}

impl Reader<'_> {
    fn setting<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Node) -> Warned<Option<T>>,
    ) -> Setting<T> {
        let Some(node) = self.fields.get_unless_null(key) else {
            return Setting::Unset;
        };
        match read(node).gather(&mut self.diagnostics) {
            Some(value) => Setting::Set(node.spanned(value)),
            None => Setting::Unreadable,
        }
    }

    fn integer(&mut self, key: &str) -> Setting<i64> {
        self.setting(key, |node| Warned::from_result(node.integer(key)))
    }

    fn flag(&mut self, key: &str, help: Message) -> Setting<bool> {
        self.setting(key, |node| Warned::from_result(node.flag(help)))
    }

    fn choice<T: Copy>(&mut self, key: &'static str, choices: &[(&'static str, T)]) -> Setting<T> {
        self.setting(key, |node| Warned::from_result(node.choice(key, choices)))
    }

    /// The values that can be read. One item may hold several, as `sv, en` does.
    fn list<T>(&mut self, key: &str, limit: usize, read: impl Fn(&Node) -> Vec<Read<T>>) -> Vec<T> {
        let Some(node) = self.fields.get_unless_null(key) else {
            return Vec::new();
        };
        let results: Vec<Read<T>> = node.items().flat_map(read).take(limit + 1).collect();
        if results.len() > limit {
            let error = Message::new("too-many-items")
                .with("key", key)
                .with("most", limit)
                .error()
                .at(&node.span);
            self.diagnostics.push(error);
            return Vec::new();
        }
        let mut values = Vec::new();
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => self.diagnostics.push(error),
            }
        }
        values
    }
}

fn languages(node: &Node) -> Vec<Read<Spanned<Language>>> {
    let text = match node.text("language") {
        Ok(text) => text,
        Err(error) => return vec![Err(error)],
    };
    let codes = text.split([',', ';', ' ']).filter(|code| !code.is_empty());
    // Stop after one more than the limit, which is enough to report the error.
    let codes = codes.take(limits::LANGUAGES + 1);
    codes.map(|code| node.language(code)).collect()
}

fn grid(node: &Node) -> Warned<Option<(i64, i64)>> {
    match &node.value {
        Value::Map(entries) => Fields::read_with(entries, keys::GRID, |fields| {
            Warned::from_result(grid_by_keys(fields))
        }),
        _ => Warned::from_result(grid_without_keys(node)),
    }
}

fn grid_by_keys(fields: &Fields) -> Read<(i64, i64)> {
    let standard = Game::STANDARD.grid;
    let columns = fields.integer_or("columns", standard.columns as i64)?;
    let rows = fields.integer_or("rows", standard.rows as i64)?;
    Ok((columns, rows))
}

fn grid_without_keys(node: &Node) -> Read<(i64, i64)> {
    if let Value::List(sides) = &node.value
        && let [columns, rows] = &sides[..]
    {
        return Ok((columns.integer("columns")?, rows.integer("rows")?));
    }
    let size = node.as_text().and_then(parse_grid);
    size.ok_or_else(|| {
        Message::new("expected-grid")
            .with("found", node.found())
            .error()
            .at(&node.span)
    })
}

/// `8x6`, `8 by 6`, or `8` for a square.
fn parse_grid(text: &str) -> Option<(i64, i64)> {
    let text = text.to_lowercase().replace("by", "x");
    let (columns, rows) = text.split_once(TIMES_SIGNS).unwrap_or((&text, &text));
    Some((parse_integer(columns)?, parse_integer(rows)?))
}

fn points(node: &Node) -> Warned<Option<Points>> {
    let Value::Map(entries) = &node.value else {
        let error = Message::new("expected-points")
            .with("found", node.found())
            .error()
            .at(&node.span);
        return Warned::failed(error);
    };
    Fields::read_with(entries, keys::POINTS, points_by_keys)
}

fn points_by_keys(fields: &Fields) -> Warned<Option<Points>> {
    let mut errors = Diagnostics::default();
    let mut read =
        |key, default| Warned::from_result(fields.integer_or(key, default)).gather(&mut errors);
    let win = read("win", Points::STANDARD.win);
    let draw = read("draw", Points::STANDARD.draw);
    let loss = read("loss", Points::STANDARD.loss);
    let (Some(win), Some(draw), Some(loss)) = (win, draw, loss) else {
        return Warned::failed(errors);
    };
    Warned::clean(Some(Points { win, draw, loss }))
}
