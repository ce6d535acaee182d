//! The fields of version 1. Their order and their numbers are a file format.
//!
//! It has the settings, not the matches, which no QR code could hold. So it also means the
//! schedule that `game` makes of them today, and `tests.rs` fails if that changes.

use super::{Link, Names, Opening};
use crate::base::language::Language;
use crate::base::limits;
use crate::config::{Date, Evening, PageSize};
use crate::game::{Board, Fleet, Format, Game, Grid, Options, Points, Starters, Tournament};
use crate::share::codec::{Reader, Writer};
use crate::share::envelope::digest;

pub const VERSION: u8 = 1;

pub type Fingerprint = [u8; 5];

const NO_DATE: usize = 0;
const DAY: usize = 1;
const DATE_IN_WORDS: usize = 2;

const OVERVIEW: usize = 0;
/// The groups follow, from 2.
const FINALS: usize = 1;

pub fn write(link: &Link) -> Vec<u8> {
    let mut writer = Writer::default();
    write_evening(&mut writer, link);
    writer.number(match link.evening.tournament.board {
        Board::Paper => 0,
        Board::Glasses => 1,
    });
    writer.number(match link.page_size {
        PageSize::A4 => 0,
        PageSize::Letter => 1,
    });
    writer.text(Some(&link.language.to_string()));
    writer.number(match link.opening {
        Opening::Overview => OVERVIEW,
        Opening::Finals => FINALS,
        Opening::Group(group) => FINALS + group,
    });
    writer.text(link.evening.title.as_deref());
    write_date(&mut writer, link.evening.date.as_ref());
    writer.number(match link.names {
        Names::All => 0,
        Names::OwnGroup => 1,
        Names::Letters => 2,
    });
    for player in link.evening.tournament.players() {
        if link.names.include(player.group, link.opening) {
            writer.text(player.name.as_deref());
        }
    }
    writer.bytes
}

pub fn read(body: &[u8]) -> Option<Link> {
    let reader = &mut Reader { rest: body };
    let fingerprint = reader.array()?;
    let unnamed = read_tournament(reader)?;
    let page_size = reader.one_of(&[PageSize::A4, PageSize::Letter])?;
    let language = Language::parse(&reader.text()?).ok()?;
    let opening = read_opening(reader, unnamed.format)?;
    let title = unless_empty(reader.text()?);
    let date = read_date(reader)?;
    let names = reader.one_of(&[Names::All, Names::OwnGroup, Names::Letters])?;
    if names == Names::OwnGroup && !matches!(opening, Opening::Group(_)) {
        return None;
    }
    let mut players = unnamed.players().to_vec();
    for player in &mut players {
        if names.include(player.group, opening) {
            player.name = unless_empty(reader.text()?);
        }
    }
    reader.rest.is_empty().then(|| Link {
        evening: Evening {
            tournament: unnamed.with_players(players),
            title,
            date,
        },
        language,
        page_size,
        opening,
        names,
        fingerprint,
    })
}

pub fn fingerprint(evening: &Evening) -> Fingerprint {
    let mut writer = Writer::default();
    writer.text(evening.title.as_deref());
    write_date(&mut writer, evening.date.as_ref());
    for player in evening.tournament.players() {
        writer.text(player.name.as_deref());
    }
    digest(&writer.bytes)
}

/// Worked out, not carried, so that a link cannot claim another evening's scores for other matches.
pub fn identity(link: &Link) -> String {
    let mut writer = Writer::default();
    write_evening(&mut writer, link);
    format!("{:016x}", u64::from_be_bytes(digest(&writer.bytes)))
}

/// The fields that tell one evening from another.
fn write_evening(writer: &mut Writer, link: &Link) {
    let Options {
        game,
        points,
        starters,
        board: _,
        format,
        tables,
    } = link.evening.tournament.options();
    writer.bytes.extend(link.fingerprint);
    writer.number(link.evening.tournament.players().len());
    write_game(writer, game);
    for value in [points.win, points.draw, points.loss] {
        writer.signed(value);
    }
    writer.number(format.matches_each.unwrap_or(0));
    writer.number(format.groups);
    writer.number(format.finals.unwrap_or(0));
    writer.number(tables);
    writer.number(match starters {
        Starters::Lot => 0,
        Starters::Planned => 1,
    });
}

fn read_tournament(reader: &mut Reader) -> Option<Tournament> {
    let players = reader.number()?;
    if !limits::PLAYERS.contains(&players) {
        return None;
    }
    let options = Options {
        game: read_game(reader)?,
        points: read_points(reader)?,
        format: read_format(reader, players)?,
        tables: reader.number()?,
        starters: reader.one_of(&[Starters::Lot, Starters::Planned])?,
        board: reader.one_of(&[Board::Paper, Board::Glasses])?,
    };
    if !(1..=players).contains(&options.tables) {
        return None;
    }
    let tournament = Tournament::new(vec![None; players], options);
    (tournament.tables == options.tables).then_some(tournament)
}

fn write_game(writer: &mut Writer, game: Game) {
    writer.numbers(&[game.grid.columns, game.grid.rows, game.targets, game.shots]);
    writer.list(game.fleet.as_ref().map_or(&[][..], Fleet::lengths));
}

fn read_game(reader: &mut Reader) -> Option<Game> {
    let mut game = Game {
        grid: Grid {
            columns: reader.number()?,
            rows: reader.number()?,
        },
        targets: reader.number()?,
        shots: reader.number()?,
        fleet: None,
    };
    let lengths = reader.list(limits::SHIPS, Reader::number)?;
    if !lengths.is_empty() {
        game.fleet = Some(Fleet::new(&lengths)?);
    }
    let is_side = |side: usize| limits::GRID_SIDE.contains(&(side as i64));
    (is_side(game.grid.columns) && is_side(game.grid.rows) && game.can_be_played()).then_some(game)
}

fn read_points(reader: &mut Reader) -> Option<Points> {
    let (win, draw, loss) = (reader.signed()?, reader.signed()?, reader.signed()?);
    let are_in_limits = limits::POINTS.contains(&win) && limits::POINTS.contains(&loss);
    let are_in_order = loss < win && (loss..=win).contains(&draw);
    (are_in_limits && are_in_order).then_some(Points { win, draw, loss })
}

fn read_format(reader: &mut Reader, players: usize) -> Option<Format> {
    let unless_zero = |number: usize| (number > 0).then_some(number);
    let format = Format {
        matches_each: unless_zero(reader.number()?),
        groups: reader.number()?,
        finals: unless_zero(reader.number()?),
    };
    let is_in_limits = |count: usize| limits::MATCHES_EACH.contains(&count);
    (format.matches_each.is_none_or(is_in_limits) && format.works_for(players)).then_some(format)
}

fn read_opening(reader: &mut Reader, format: Format) -> Option<Opening> {
    match reader.number()? {
        OVERVIEW => Some(Opening::Overview),
        FINALS => format.finals.map(|_| Opening::Finals),
        number => {
            let group = number - FINALS;
            (format.has_groups() && group <= format.groups).then_some(Opening::Group(group))
        }
    }
}

fn write_date(writer: &mut Writer, date: Option<&Date>) {
    match date {
        None => writer.number(NO_DATE),
        Some(&Date::Day { year, month, day }) => {
            writer.numbers(&[DAY, year.into(), month.into(), day.into()]);
        }
        Some(Date::Text(text)) => {
            writer.number(DATE_IN_WORDS);
            writer.text(Some(text));
        }
    }
}

/// `Some(None)` for an evening without a date.
fn read_date(reader: &mut Reader) -> Option<Option<Date>> {
    match reader.number()? {
        NO_DATE => Some(None),
        DAY => {
            let year = reader.number()?.try_into().ok()?;
            let [month, day] = reader.array()?;
            Date::day(year, month, day).map(Some)
        }
        DATE_IN_WORDS => Some(unless_empty(reader.text()?).map(Date::Text)),
        _ => None,
    }
}

fn unless_empty(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}
