//! The results as CSV.

use crate::game::scores::{Scores, Status};
use crate::game::standings::{Standing, standings};
use crate::game::{Match, PlayerId};
use crate::i18n::Locale;

const BYTE_ORDER_MARK: &str = "\u{feff}";
const CSV_HEADINGS: [&str; 9] = [
    "standings-place",
    "standings-player",
    "player-name",
    "standings-points",
    "standings-hits",
    "standings-played",
    "standings-won",
    "standings-drawn",
    "standings-lost",
];

/// One row for each player: their standing, their hits against each opponent, and their group and
/// finals. It has a byte-order mark and semicolons, which a Swedish Excel needs, and no cell like
/// "2-1", which Excel would take for a date.
pub fn csv(scores: &Scores, locale: &Locale) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let mut lines = vec![csv_header(scores, locale)];
    let mut notes = vec![locale.word("scorer-note-heading")];
    for standing in standings(scores) {
        lines.push(csv_row(scores, &standing, locale));
        notes.push(note(scores, &standing, locale));
    }
    let has_notes = notes[1..].iter().any(|note| !note.is_empty());
    for (mut line, note) in lines.into_iter().zip(notes) {
        line.extend(has_notes.then(|| as_text(&note)));
        // Rows of one length, written to memory, cannot fail.
        _ = writer.write_record(line);
    }
    writer.into_inner().unwrap_or_default()
}

fn csv_header(scores: &Scores, locale: &Locale) -> Vec<String> {
    let word = |id| as_text(&locale.word(id));
    let mut header = CSV_HEADINGS.map(word).to_vec();
    let (hits, against) = (word("standings-hits"), word("match-against"));
    for player in scores.tournament.players() {
        header.push(format!("{hits} {against} {}", player.id));
    }
    if scores.tournament.format.has_groups() {
        header.push(word("group-heading"));
        header.push(word("scorer-place-in-group"));
    }
    if !scores.tournament.finals().is_empty() {
        header.push(word("finals-seed-heading"));
    }
    for size in scores.tournament.stage_sizes() {
        let stage = locale.text("finals-stage", &[("count", size.into())]);
        header.push(format!("{hits}: {stage}"));
    }
    if scores.tournament.format.bronze {
        header.push(format!("{hits}: {}", word("finals-bronze")));
    }
    header
}

fn csv_row(scores: &Scores, standing: &Standing, locale: &Locale) -> Vec<String> {
    let player = standing.player;
    let mut row = vec![
        standing.place.to_string(),
        player.to_string(),
        as_text(&name_of(scores, player, locale)),
        standing.points.to_string(),
    ];
    let counts = [
        standing.hits,
        standing.played,
        standing.won,
        standing.drawn,
        standing.lost,
    ];
    row.extend(counts.map(|count| count.to_string()));

    let tournament = &scores.tournament;
    // If two players meet more than once, their hits are added up.
    let mut hits_against: Vec<Option<usize>> = vec![None; tournament.players().len()];
    for matchup in tournament
        .matches_of(player)
        .filter(|matchup| matchup.counts_for(player))
    {
        if let Some(hits) = hits_in(scores, matchup, player) {
            *hits_against[matchup.opponent_of(player).index()].get_or_insert(0) += hits;
        }
    }
    row.extend(hits_against.into_iter().map(number_or_blank));

    if tournament.format.has_groups() {
        row.push(standing.group.to_string());
        row.push(standing.group_place.to_string());
    }
    if !tournament.finals().is_empty() {
        row.push(number_or_blank(scores.seed_of(player)));
    }
    let hits_in_stage = |size: usize, is_bronze: bool| {
        let stage = scores.known_finals().filter(|matchup| {
            tournament.stage_size(matchup.number) == size
                && tournament.is_bronze(matchup.number) == is_bronze
        });
        let mut hits = stage.filter_map(|matchup| hits_in(scores, matchup, player));
        number_or_blank(hits.next())
    };
    for size in tournament.stage_sizes() {
        row.push(hits_in_stage(size, false));
    }
    if tournament.format.bronze {
        row.push(hits_in_stage(1, true));
    }
    row
}

fn name_of(scores: &Scores, player: PlayerId, locale: &Locale) -> String {
    match scores.name(player) {
        Some(name) => name.to_owned(),
        None => locale.text("unnamed-player", &[("letter", player.to_string().into())]),
    }
}

/// Whatever explains the row's place, and is in no other column.
fn note(scores: &Scores, row: &Standing, locale: &Locale) -> String {
    let mut notes = Vec::new();
    if scores.guest(row.player).withdrawal().is_some() {
        notes.push(locale.word("scorer-withdrawn"));
    }
    if row.missing > 0 {
        notes.push(locale.text("results-missing-count", &[("count", row.missing.into())]));
    }
    if let Some(number) = locale.deciding_points(row) {
        notes.push(locale.text("results-points-each", &[("number", number.into())]));
    }
    if let Some(number) = locale.deciding_hits(row) {
        notes.push(locale.text("results-hits-each", &[("number", number.into())]));
    }
    if row.never_played {
        notes.push(locale.word("results-never-played"));
    }
    notes.join(". ")
}

/// `None` unless the match was played to its end, by this player.
fn hits_in(scores: &Scores, matchup: &Match, player: PlayerId) -> Option<usize> {
    let Status::Done(hits) = scores.status(matchup) else {
        return None;
    };
    Some(hits[matchup.side_of(player)?])
}

fn number_or_blank(number: Option<usize>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// Escapes a cell that starts like a formula, which a spreadsheet would otherwise run.
fn as_text(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{cell}")
    } else {
        cell.to_owned()
    }
}
