//! The finals as a bracket: a page to fill in, and the same drawing filled in among the results.

mod match_box;
mod tree;

use self::tree::Tree;
use super::protocol;
use crate::base::diagnostic::Diagnostic;
use crate::game::Starters;
use crate::game::scores::Scores;
use crate::kit::geometry::style;
use crate::kit::widgets::lines::writing_line;
use crate::kit::widgets::notes::{Marks, Notes};
use crate::kit::widgets::{Context, Destination, page_parts, ruled_table, scorer_code};
use crate::typeset::layout::{Align, Frame, Length, Page, Path, Point, Role, Size, mm, pt};

const SCORER_WIDTH: Length = mm(90.0);
const FOOT_GAP: Length = mm(7.0);
const NOTES_SIZE: Length = pt(11.0);
/// The height of the notes when there is no QR code. Beside a code, they are as tall as it is.
const NOTES_HEIGHT: Length = mm(32.0);
const UNDER_TITLE: Length = mm(3.0);
const WINNER_PADDING: Length = mm(4.5);

/// The heights that suit a bracket with a certain number of finalists.
struct Measures {
    /// A seat that is written in by hand.
    blank_seat: Length,
    filled_seat: Length,
    /// The whole drawing, among the results.
    filled_height: Length,
}

impl Measures {
    fn of(context: &Context) -> Self {
        let (blank_seat, filled_seat, filled_height) = match context.tournament.format.finals {
            Some(16) => (11.0, 10.0, 228.0),
            Some(8) => (15.0, 11.0, 135.0),
            Some(4) => (21.0, 11.0, 98.0),
            _ => (30.0, 12.0, 70.0),
        };
        Self {
            blank_seat: mm(blank_seat),
            filled_seat: mm(filled_seat),
            filled_height: mm(filled_height),
        }
    }
}

/// The blank bracket, which is always one page.
pub fn pages(
    context: &Context,
    destination: Option<&Destination>,
) -> Result<Vec<Page>, Diagnostic> {
    let title = context.locale.word("finals-title");
    let hint = |room| context.label("finals-hint", style::SUBTITLE, room, Align::Start);
    let mut body = page_parts::masthead(context, &context.occasion(), &title, hint);
    let foot = foot(context, destination)?;

    let page = page_parts::body(context);
    let height = page.height - body.height - foot.height - style::SECTION_GAP;
    let tree = Tree {
        context,
        scores: None,
        room: Size::new(page.width, height),
        tallest_seat: Measures::of(context).blank_seat,
        heading_level: 2,
    };
    let drawing = tree.draw(|size| blank_winner_box(context, size));
    body.append(Length::ZERO, Align::Start, drawing);
    body.append(style::SECTION_GAP, Align::Start, foot);
    Ok(page_parts::pages(context, title, vec![body]))
}

/// Whether the results show a bracket. They do not if the evening was ended before the finals.
pub(super) fn is_in_results(scores: &Scores) -> bool {
    let were_called_off = scores.has_ended_early && !scores.have_finals_started();
    !scores.tournament.finals().is_empty() && !were_called_off
}

/// The bracket with the results so far, under a title. `winners` is empty until the evening is
/// over.
pub(super) fn filled_in(context: &Context, scores: &Scores, winners: &[String]) -> Frame {
    let measures = Measures::of(context);
    let mut frame = ruled_table::title(context, "finals-title", None);
    let tree = Tree {
        context,
        scores: Some(scores),
        room: Size::new(frame.width, measures.filled_height),
        tallest_seat: measures.filled_seat,
        heading_level: 3,
    };
    let drawing = tree.draw(|size| {
        if winners.is_empty() {
            blank_winner_box(context, size)
        } else {
            protocol::winner_box(context, size, winners)
        }
    });
    frame.append(UNDER_TITLE, Align::Start, drawing);
    frame
}

/// A box to write the winner in. Unlike the protocol's, it does not say that most points win.
pub(super) fn blank_winner_box(context: &Context, size: Size) -> Frame {
    let mut frame = context.typesetter.frame(size.width, size.height);
    let outline = Path::rounded(Point::default(), size, style::CORNER_RADIUS);
    frame.draw(outline.stroked(style::HEAVY_LINE));

    let room = Size::new(size.width - WINNER_PADDING * 2.0, mm(7.0));
    let one = [("count", 1_usize.into())];
    let heading = context.label_with("protocol-winner", &one, style::HEADING, room, Align::Start);
    frame.place(WINNER_PADDING, mm(3.0), heading.tagged(Role::Heading(2)));
    let line = writing_line(room.width, size.height - WINNER_PADDING);
    frame.place(WINNER_PADDING, Length::ZERO, line);
    frame
}

/// The notes, and beside them the QR code if there is one.
fn foot(context: &Context, destination: Option<&Destination>) -> Result<Frame, Diagnostic> {
    let width = page_parts::body(context).width;
    let notes = Notes {
        context,
        message_ids: &note_ids(context),
        marks: Marks::Bullets,
    };
    let Some(destination) = destination else {
        return Ok(notes.within(Size::new(width, NOTES_HEIGHT), NOTES_SIZE));
    };
    let scorer = scorer_code::block(context, destination, SCORER_WIDTH)?;
    let room = Size::new(width - scorer.width - FOOT_GAP, scorer.height);
    let mut frame = context.typesetter.frame(width, scorer.height);
    frame.place(Length::ZERO, Length::ZERO, notes.within(room, NOTES_SIZE));
    frame.place(width - scorer.width, Length::ZERO, scorer);
    Ok(frame)
}

fn note_ids(context: &Context) -> Vec<&'static str> {
    let tournament = context.tournament;
    let mut ids = Vec::new();
    // With groups, the host's page says who the seeds are.
    if !tournament.format.has_groups() {
        ids.push("finals-note-seeds");
    }
    if tournament.starters == Starters::Planned {
        ids.push("finals-note-starter");
    }
    ids.push("finals-note-level");
    if tournament.finals().len() > 1 {
        ids.push("finals-note-places");
    }
    ids
}
