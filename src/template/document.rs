//! Structured text, independent of both Markdown and page layout.

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(u8, Prose),
    Paragraph(Prose),
    List {
        first_number: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    /// The first row is the header.
    Table {
        alignments: Vec<Alignment>,
        rows: Vec<Vec<Prose>>,
    },
    /// Blocks that are set apart in a box.
    Panel(Vec<Block>),
    Figure {
        figure: Figure,
        description: String,
    },
    Divider,
}

/// The drawings that a template can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Example,
    Fleet,
    Fold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alignment {
    Start,
    Centre,
    End,
}

/// The text of a span that is a forced line break.
pub const LINE_BREAK: &str = "\n";

pub type Prose = Vec<Span>;

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// A line feed on its own is a forced line break.
    pub text: String,
    pub emphasis: Emphasis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Emphasis {
    pub bold: bool,
    pub italic: bool,
    pub code: bool,
}

pub fn plain(prose: &[Span]) -> String {
    prose.iter().map(|span| span.text.as_str()).collect()
}
