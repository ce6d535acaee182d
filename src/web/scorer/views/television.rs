//! The view for a television: no controls, and legible across a room.
//!
//! The tables are on one side, and the standings or the bracket on the other. Each side turns its
//! own pages. The sizes in `tv.css` are chosen to fit the constants here.

use std::collections::BTreeSet;

use serde::Serialize;

use super::common::{MatchView, Views};
use super::finals::Stage;
use super::standings::{StandingView, StandingsTable, Winners};
use crate::game::Match;
use crate::game::standings::{Note, Standing, group_standings, standings};

const SECONDS_PER_PAGE: usize = 10;
const TABLES_PER_PAGE: usize = 12;
const COLUMNS_PER_PAGE: usize = 2;
/// Headings included.
const LINES_PER_COLUMN: usize = 18;
const MOST_LINES_IN_A_LONE_COLUMN: usize = 11;

#[derive(Serialize)]
pub struct TelevisionPage {
    winners: Option<Winners>,
    has_ended_early: bool,
    has_several_tables: bool,
    tables: Vec<TableView>,
    /// The number of tables on the fullest page, so that the font size stays the same as pages
    /// turn.
    most_tables: usize,
    /// Shown once the finals have started. Until then, `columns` is shown.
    stages: Vec<Stage>,
    columns: Vec<Vec<Block>>,
    /// The number of lines in the fullest column.
    most_lines: usize,
    /// What explains the standings, on whichever page.
    notes: Vec<String>,
    turning: Turning,
    short_names: String,
}

#[derive(Serialize)]
struct TableView {
    number: usize,
    now: Option<MatchView>,
    next: Option<MatchView>,
}

/// Rows of standings under one heading.
#[derive(Serialize)]
struct Block {
    heading: String,
    has_groups: bool,
    rows: Vec<StandingView>,
}

#[derive(Serialize)]
struct Turning {
    page: usize,
    pages: usize,
    seconds: usize,
}

impl Views<'_> {
    /// `page` wraps around to the first after the last.
    pub fn television(&self, page: usize) -> TelevisionPage {
        let scores = self.scores;
        let standings = standings(scores);
        let (mut stages, mut columns) = (Vec::new(), Vec::new());
        let mut notes = BTreeSet::new();
        if scores.have_finals_started() {
            stages = self.stages();
        } else {
            columns = in_columns(self.blocks(&standings, &mut notes));
        }
        let most_lines = columns.iter().map(|column| lines(column)).max();

        let tables = self.tables_in_use();
        let table_pages = tables.len().div_ceil(TABLES_PER_PAGE).max(1);
        let most_tables = tables.len().div_ceil(table_pages);
        let column_pages = columns.len().div_ceil(COLUMNS_PER_PAGE).max(1);
        let pages = table_pages.max(column_pages);
        let index = page.saturating_sub(1) % pages;
        TelevisionPage {
            winners: self.winners(&standings),
            has_ended_early: scores.has_ended_early,
            has_several_tables: scores.tournament.tables > 1,
            tables: part(tables, most_tables, index % table_pages),
            most_tables,
            stages,
            columns: part(columns, COLUMNS_PER_PAGE, index % column_pages),
            most_lines: most_lines.unwrap_or(0),
            notes: self.notes(&Vec::from_iter(notes)),
            short_names: self.short_names(|_| true),
            turning: Turning {
                page: index + 1,
                pages,
                seconds: SECONDS_PER_PAGE,
            },
        }
    }

    fn tables_in_use(&self) -> Vec<TableView> {
        let now = self.scores.now();
        let next = self.scores.up_next(&now);
        let mut tables = Vec::new();
        for number in 1..=self.scores.tournament.tables {
            let is_here = |matchup: &&Match| matchup.table == number;
            let table = TableView {
                number,
                now: now.iter().find(is_here).map(|each| self.current(each)),
                next: next
                    .iter()
                    .copied()
                    .find(is_here)
                    .map(|each| self.matchup(each)),
            };
            if table.now.is_some() || table.next.is_some() {
                tables.push(table);
            }
        }
        tables
    }

    /// The standings of each group, or the overall ones if there are no groups or the evening is
    /// over. Adds what explains them to `notes`.
    fn blocks(&self, standings: &[Standing], notes: &mut BTreeSet<Note>) -> Vec<Block> {
        let tournament = &self.scores.tournament;
        if !tournament.format.has_groups() || self.scores.is_finished() {
            let mut pieces = pieces_for(standings.len());
            if standings.len() >= MOST_LINES_IN_A_LONE_COLUMN {
                pieces = pieces.next_multiple_of(COLUMNS_PER_PAGE);
            }
            let heading = self.locale.word("standings-title");
            notes.extend(Note::all_for(standings));
            return cut(&heading, self.table(standings), pieces);
        }
        let mut blocks = Vec::new();
        for group in tournament.groups() {
            let rows = group_standings(standings, group);
            notes.extend(Note::all_for(&rows));
            let pieces = pieces_for(rows.len());
            blocks.extend(cut(&self.group_name(group), self.table(&rows), pieces));
        }
        blocks
    }
}

fn part<T>(all: Vec<T>, size: usize, index: usize) -> Vec<T> {
    all.into_iter().skip(index * size).take(size).collect()
}

fn pieces_for(rows: usize) -> usize {
    rows.div_ceil(LINES_PER_COLUMN - 1)
}

/// Splits the rows into blocks whose sizes differ by one at most.
fn cut(heading: &str, table: StandingsTable, pieces: usize) -> Vec<Block> {
    let mut rows = table.rows;
    let mut blocks = Vec::new();
    for pieces_left in (1..=pieces).rev() {
        let size = rows.len().div_ceil(pieces_left);
        blocks.push(Block {
            heading: heading.to_owned(),
            has_groups: table.has_groups,
            rows: rows.drain(..size).collect(),
        });
    }
    blocks
}

fn lines(blocks: &[Block]) -> usize {
    blocks.iter().map(|block| 1 + block.rows.len()).sum()
}

/// Arranges the blocks in columns that are as short as possible without adding a page.
fn in_columns(mut blocks: Vec<Block>) -> Vec<Vec<Block>> {
    if lines(&blocks) <= MOST_LINES_IN_A_LONE_COLUMN {
        return vec![blocks];
    }
    let pages = |height| {
        let columns = blocks_per_column(&blocks, height).len();
        columns.div_ceil(COLUMNS_PER_PAGE)
    };
    let mut height = LINES_PER_COLUMN;
    while height > 1 && pages(height - 1) == pages(LINES_PER_COLUMN) {
        height -= 1;
    }
    let mut columns = Vec::new();
    for count in blocks_per_column(&blocks, height) {
        columns.push(blocks.drain(..count).collect());
    }
    columns
}

fn blocks_per_column(blocks: &[Block], height: usize) -> Vec<usize> {
    let mut counts = Vec::new();
    let mut rest = blocks;
    while !rest.is_empty() {
        let mut count = 1;
        while count < rest.len() && lines(&rest[..=count]) <= height {
            count += 1;
        }
        counts.push(count);
        rest = &rest[count..];
    }
    counts
}
