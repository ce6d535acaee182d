//! The grid and its cells.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

impl Grid {
    /// Each column is named by one letter.
    pub const MOST_COLUMNS: usize = 26;

    pub fn cell_count(self) -> usize {
        self.columns * self.rows
    }

    pub fn longer_side(self) -> usize {
        self.columns.max(self.rows)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.columns && cell.row < self.rows
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.columns, self.rows)
    }
}

/// Counted from 0, and written column then row: `B3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    pub fn parse(text: &str) -> Option<Self> {
        let mut chars = text.trim().chars();
        let letter = chars.next().filter(char::is_ascii_alphabetic)?;
        let row: u8 = chars.as_str().trim().parse().ok()?;
        let column = usize::from(letter.to_ascii_uppercase() as u8 - b'A');
        Some(Self {
            column,
            row: usize::from(row.checked_sub(1)?),
        })
    }

    pub fn column_letter(column: usize) -> char {
        char::from(b'A' + column as u8)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::column_letter(self.column), self.row + 1)
    }
}

impl From<Cell> for String {
    fn from(cell: Cell) -> Self {
        cell.to_string()
    }
}

impl TryFrom<String> for Cell {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a cell")
    }
}
