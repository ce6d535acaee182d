//! The finals as a bracket: a page to fill in, and the same drawing filled in among the results.

mod match_box;
mod stages;
mod tree;

use self::tree::Tree;
use super::protocol;
use crate::base::diagnostic::Diagnostic;
use crate::config::PrintSettings;
use crate::game::scores::Scores;
use crate::game::{Format, Starters};
use crate::kit::geometry::style::{self, Paging};
use crate::kit::widgets::lines::writing_line;
use crate::kit::widgets::notes::{Marks, Notes};
use crate::kit::widgets::{Context, Destination, page_parts, ruled_table, scorer_code};
use crate::typeset::layout::{
    Align, Frame, Length, Measure, Page, Path, Point, Role, Size, measure, mm, pt,
};

const SCORER_WIDTH: Measure<Length> = measure(mm(90.0), mm(168.0));
const FOOT_GAP: Length = mm(7.0);
const NOTES_SIZE: Length = pt(9.5);
/// The notes may be this tall across the page, and beside a QR code.
const WIDE_NOTES_HEIGHT: Length = mm(38.0);
const NARROW_NOTES_HEIGHT: Length = mm(42.0);
/// The same for the note on seeding, which stands across the page above the others.
const SEEDING_HEIGHT: Length = mm(18.0);
const UNDER_SEEDING: Length = mm(1.0);
const ABOVE_CODE: Length = mm(2.5);
const UNDER_TITLE: Length = mm(3.0);
/// Only a tree has lines to follow.
const HINT: Measure<&str> = measure("finals-hint", "finals-hint-stages");
const WINNER_HEIGHT: Length = mm(28.0);
/// About what the masthead, the winner's box, the notes and the QR code take in a flowing bracket.
const AROUND_STAGES: Length = mm(300.0);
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
        let format = context.tournament.format;
        let (blank_seat, filled_seat, filled_height) = match format.finals {
            Some(16) => (11.0, 10.0, 228.0),
            Some(8) => (15.0, 11.0, 135.0),
            Some(4) if format.bronze => (21.0, 11.0, 104.0),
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

/// How many [`pages`] there are. For a flowing bracket it is an estimate.
pub fn page_count(matches: usize, print_settings: &PrintSettings) -> usize {
    match style::PAGING[print_settings.print()] {
        Paging::Fitted => 1,
        Paging::Flowing => {
            let height = AROUND_STAGES + stages::MATCH_HEIGHT.times(matches);
            height.holds(page_parts::body_for(print_settings).height) + 1
        }
    }
}

/// The blank bracket.
pub fn pages(
    context: &Context,
    destination: Option<&Destination>,
) -> Result<Vec<Page>, Diagnostic> {
    let title = context.locale.word("finals-title");
    let hint = |room| context.label(HINT[context.print], style::SUBTITLE, room, Align::Start);
    let mut body = page_parts::masthead(context, &context.occasion(), &title, hint);
    if style::PAGING[context.print] == Paging::Flowing {
        let bodies = page_parts::flow(context, body, blank_sections(context, destination)?);
        return Ok(page_parts::pages(context, title, bodies));
    }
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

/// The matches, the winner's box, the notes and the QR code, one below the other.
fn blank_sections(
    context: &Context,
    destination: Option<&Destination>,
) -> Result<Vec<Frame>, Diagnostic> {
    let width = page_parts::body(context).width;
    let mut sections = stages::sections(context, None, 2);
    sections.push(blank_winner_box(context, Size::new(width, WINNER_HEIGHT)));
    let mut ids = Vec::from_iter(seeding_note_id(context.tournament.format));
    ids.extend(note_ids(context));
    let notes = Notes {
        context,
        message_ids: &ids,
        marks: Marks::Bullets,
    };
    sections.extend(notes.flowing(width));
    if let Some(destination) = destination {
        sections.push(scorer_code::block(
            context,
            destination,
            SCORER_WIDTH[context.print],
        )?);
    }
    Ok(sections)
}

/// Whether the results show a bracket. They do not if the evening was ended before the finals.
pub(super) fn is_in_results(scores: &Scores) -> bool {
    let were_called_off = scores.has_ended_early && !scores.have_finals_started();
    !scores.tournament.finals().is_empty() && !were_called_off
}

/// The bracket with the results so far, under a title, in sections that a page may end between.
/// `winners` is empty until the evening is over.
pub(super) fn filled_in(context: &Context, scores: &Scores, winners: &[String]) -> Vec<Frame> {
    let measures = Measures::of(context);
    let mut frame = ruled_table::title(context, "finals-title", None);
    if style::PAGING[context.print] == Paging::Flowing {
        return page_parts::headed(frame, stages::sections(context, Some(scores), 3));
    }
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
    vec![frame]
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
    let notes = |message_ids: &[&'static str], room| {
        let notes = Notes {
            context,
            message_ids,
            marks: Marks::Bullets,
        };
        notes.within(room, NOTES_SIZE)
    };
    let mut frame = context.typesetter.frame(width, Length::ZERO);
    if let Some(id) = seeding_note_id(context.tournament.format) {
        let seeding = notes(&[id], Size::new(width, SEEDING_HEIGHT));
        frame.append(Length::ZERO, Align::Start, seeding);
        frame.height += UNDER_SEEDING;
    }
    let ids = note_ids(context);
    let Some(destination) = destination else {
        let others = notes(&ids, Size::new(width, WIDE_NOTES_HEIGHT));
        frame.append(Length::ZERO, Align::Start, others);
        return Ok(frame);
    };
    let scorer = scorer_code::block(context, destination, SCORER_WIDTH[context.print])?;
    let room = Size::new(width - scorer.width - FOOT_GAP, NARROW_NOTES_HEIGHT);
    let others = notes(&ids, room);
    let height = others.height.max(ABOVE_CODE + scorer.height);
    let mut beside = context.typesetter.frame(width, height);
    beside.place(Length::ZERO, Length::ZERO, others);
    let code_top = beside.height - scorer.height;
    beside.place(width - scorer.width, code_top, scorer);
    frame.append(Length::ZERO, Align::Start, beside);
    Ok(frame)
}

/// Whether a swap of seeds can keep group mates apart. A lone final has nobody to swap with.
pub(super) fn has_swaps(format: Format) -> bool {
    format.has_groups() && format.finals > Some(2)
}

/// With groups, the host's page says who the seeds are.
fn seeding_note_id(format: Format) -> Option<&'static str> {
    if format.has_groups() {
        has_swaps(format).then_some("finals-note-swap")
    } else {
        Some("finals-note-seeds")
    }
}

fn note_ids(context: &Context) -> Vec<&'static str> {
    let tournament = context.tournament;
    let mut ids = Vec::new();
    if tournament.starters == Starters::Planned {
        ids.push("finals-note-starter");
    }
    ids.extend(["finals-note-level", "finals-note-leaving"]);
    if tournament.format.bronze {
        ids.push("finals-note-places-bronze");
    } else if tournament.finals().len() > 1 {
        ids.push("finals-note-places");
    }
    ids
}
