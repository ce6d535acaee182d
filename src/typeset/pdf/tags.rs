//! What a page's content and the structure tree must agree on: the tags' names and their nesting.

use crate::typeset::layout::{Role, Tag};

/// How a page's content nests in the structure tree.
pub enum Event<'a> {
    Open(&'a Tag, Bounds),
    /// The page's next marked content.
    Content,
    Close,
}

/// The left, bottom, right and top edges, in whole points from the page's lower left corner.
pub type Bounds = [i32; 4];

pub fn name(role: &Role) -> &'static str {
    match role {
        Role::Part(_) => "Sect",
        Role::Division => "Div",
        Role::Heading(level) => heading_name(*level),
        Role::Paragraph => "P",
        Role::List { .. } => "L",
        Role::ListItem => "LI",
        Role::ListLabel => "Lbl",
        Role::ListBody => "LBody",
        Role::Table => "Table",
        Role::Row => "TR",
        Role::ColumnHeader | Role::RowHeader => "TH",
        Role::Cell => "TD",
        Role::Figure { .. } => "Figure",
        Role::Link { .. } => "Link",
    }
}

pub fn heading_name(level: u8) -> &'static str {
    ["H1", "H2", "H3", "H4", "H5", "H6"][usize::from(level.clamp(1, 6)) - 1]
}
