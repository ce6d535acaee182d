//! A table's rows, tagged so that a screen reader finds the cells and their headers.

use super::{Align, Frame, Length, Point, Role, Size, Typesetter};

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub width: Length,
    pub align: Align,
}

pub struct Table<'a> {
    pub typesetter: &'a Typesetter,
    pub columns: Vec<Column>,
    /// At each side of a cell.
    pub padding: Length,
}

impl Table<'_> {
    pub fn width(&self) -> Length {
        self.left_of(self.columns.len())
    }

    /// The column's distance from the edge of the table where reading starts.
    pub fn left_of(&self, column: usize) -> Length {
        self.columns[..column]
            .iter()
            .map(|column| column.width)
            .sum()
    }

    /// The room for a cell's content.
    pub fn room(&self, column: usize, height: Length) -> Size {
        Size::new(self.columns[column].width - self.padding * 2.0, height)
    }

    pub fn header(&self, height: Length, cells: Vec<Frame>) -> Frame {
        let row = self.place_cells(height, cells, |_| Some(Role::ColumnHeader));
        row.tagged(Role::Row)
    }

    /// The header as it is repeated on later pages. Screen readers skip it.
    pub fn repeated_header(&self, height: Length, cells: Vec<Frame>) -> Frame {
        self.place_cells(height, cells, |_| None).stamp().artifact()
    }

    /// `heading` is the column whose cell names the row.
    pub fn row(&self, height: Length, heading: Option<usize>, cells: Vec<Frame>) -> Frame {
        let role = |column| {
            if heading == Some(column) {
                Some(Role::RowHeader)
            } else {
                Some(Role::Cell)
            }
        };
        self.place_cells(height, cells, role).tagged(Role::Row)
    }

    /// `role` says how to tag the cell in each column.
    fn place_cells(
        &self,
        height: Length,
        cells: Vec<Frame>,
        role: impl Fn(usize) -> Option<Role>,
    ) -> Frame {
        let mut row = self.typesetter.frame(self.width(), height);
        let mut x = self.padding;
        for (index, (column, mut cell)) in self.columns.iter().zip(cells).enumerate() {
            if let Some(role) = role(index) {
                cell = cell.tagged(role);
            }
            let corner = Point::new(x, Length::ZERO);
            row.place_within(corner, self.room(index, height), column.align, cell);
            x += column.width;
        }
        row
    }
}
