//! The fields of a link. Their order and their numbers are a file format.
//!
//! It stores the settings and not the matches, which no QR code could hold. So a version also pins
//! the schedule that `game` plans from them, and `tests/schedules.rs` fails if that changes.

use super::{Link, Names, Opening};
use crate::base::language::Language;
use crate::config::{Evening, PageSize};
use crate::game::{Board, Format};
use crate::share::codec::{Reader, Writer};
use crate::share::kit_id::TextDigest;
use crate::share::settings::{read_date, read_tournament, write_date, write_tournament};

pub const NEWEST_VERSION: u8 = 2;

const OVERVIEW: usize = 0;
/// Group `n` is written as `FINALS + n`.
const FINALS: usize = 1;

pub fn write(link: &Link) -> Vec<u8> {
    let mut writer = Writer::default();
    writer.bytes.extend(link.text_digest.0);
    write_tournament(&mut writer, &link.evening.tournament);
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

pub fn read(version: u8, body: &[u8]) -> Option<Link> {
    let reader = &mut Reader { rest: body };
    let text_digest = TextDigest(reader.array()?);
    let mut unnamed = read_tournament(reader, version)?;
    unnamed.board = reader.one_of(&[Board::Paper, Board::Glasses])?;
    let page_size = reader.one_of(&[PageSize::A4, PageSize::Letter])?;
    let language = Language::parse(&reader.text()?).ok()?;
    let opening = read_opening(reader, unnamed.format)?;
    let title = reader.optional_text()?;
    let date = read_date(reader)?;
    let names = reader.one_of(&[Names::All, Names::OwnGroup, Names::Letters])?;
    if names == Names::OwnGroup && !matches!(opening, Opening::Group(_)) {
        return None;
    }
    let mut players = unnamed.players().to_vec();
    for player in &mut players {
        if names.include(player.group, opening) {
            player.name = reader.optional_text()?;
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
        text_digest,
    })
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
