//! The host's page: who sits where, and how to work out by hand who goes on.

mod card;
mod roster;
mod swaps;
mod working;

use self::roster::Roster;
use self::working::Working;
use super::bracket;
use crate::game::Format;
use crate::kit::geometry::style;
use crate::kit::pile::Seating;
use crate::kit::widgets::notes::{Marks, Notes};
use crate::kit::widgets::{Context, page_parts, ruled_table};
use crate::typeset::layout::{Align, Frame, Length, Page, Role, Size, mm, pt};

const ABOVE_SWAPS: Length = mm(1.0);
const ABOVE_STEPS: Length = mm(3.0);
const WINNER_HEIGHT: Length = mm(24.0);

/// How much of the page the steps may take.
#[derive(Clone, Copy, PartialEq)]
enum Steps {
    Full,
    /// Set smaller, and without what the rule sheet and the bracket also say.
    Brief,
}

impl Steps {
    /// The largest type, and the most height.
    fn measures(self) -> (Length, Length) {
        match self {
            Self::Full => (pt(11.0), mm(76.0)),
            Self::Brief => (pt(9.5), mm(33.0)),
        }
    }
}

/// The host's page. It is always one page.
pub fn pages(context: &Context) -> Vec<Page> {
    let tournament = context.tournament;
    let title = context.locale.word("host-title");
    let hint = |room| context.label("host-hint", style::SUBTITLE, room, Align::Start);
    let mut body = page_parts::masthead(context, &context.occasion(), &title, hint);
    let do_groups_move = Seating::of(tournament, 1) == Seating::Moving;
    let tables_note = do_groups_move.then_some("group-tables-shared");
    let heading = ruled_table::title(context, "host-seating", tables_note);
    body.append(mm(-2.0), Align::Start, heading);
    let room = page_parts::body(context).height - body.height;
    let rest = in_full(context, room).unwrap_or_else(|| crowded(context, room));
    body.append(Length::ZERO, Align::Start, rest);
    page_parts::pages(context, title, vec![body])
}

/// The groups, every step, and under them a place for what the steps lead to. That place is left
/// out if it would crowd the groups. `None` if even the steps would.
fn in_full(context: &Context, height: Length) -> Option<Frame> {
    let width = page_parts::body(context).width;
    let rest = height - room_for_steps(context, Steps::Full);
    for closing in closing(context, width).map(Some).into_iter().chain([None]) {
        let reserved = closing.as_ref().map_or(Length::ZERO, |frame| frame.height);
        let Some(roster) = Roster::roomy(context, rest - reserved) else {
            continue;
        };
        let mut frame = roster.draw();
        let steps = steps(context, Steps::Full, roster.working(), width);
        frame.append(ABOVE_STEPS, Align::Start, steps);
        if let Some(closing) = closing {
            frame.append(Length::ZERO, Align::Start, closing);
        }
        return Some(frame);
    }
    None
}

/// A box for the winner or a table for the swaps, with the gap above it.
fn closing(context: &Context, width: Length) -> Option<Frame> {
    let format = context.tournament.format;
    let (gap, content) = match format.finals {
        None => {
            let size = Size::new(width, WINNER_HEIGHT);
            (style::SECTION_GAP, bracket::blank_winner_box(context, size))
        }
        Some(finalists) if bracket::has_swaps(format) => {
            (ABOVE_SWAPS, swaps::table(context, finalists))
        }
        Some(_) => return None,
    };
    let mut frame = context.typesetter.frame(width, Length::ZERO);
    frame.append(gap, Align::Start, content);
    Some(frame)
}

/// The steps stand under the groups, or move up into a corner that those leave empty.
fn crowded(context: &Context, height: Length) -> Frame {
    let reserved = room_for_steps(context, Steps::Brief);
    let mut roster = Roster::within(context, height - reserved);
    let width = page_parts::body(context).width;
    let mut foot = steps(context, Steps::Brief, roster.working(), width);
    let mut gap = ABOVE_STEPS;
    if let Some(corner) = roster.empty_corner() {
        let narrow = steps(context, Steps::Brief, roster.working(), corner.width);
        let rise = corner.height.min(narrow.height);
        roster.grow(reserved - (narrow.height - rise));
        foot = narrow;
        gap = -rise;
    }
    let mut frame = roster.draw();
    frame.append(gap, Align::End, foot);
    frame
}

/// The height of the longest wording of the steps. The actual wording depends on the roster, which
/// in turn depends on this height.
fn room_for_steps(context: &Context, kind: Steps) -> Length {
    let width = page_parts::body(context).width;
    let mut tallest = Length::ZERO;
    for working in Working::possible_in(context.tournament) {
        tallest = tallest.max(steps(context, kind, *working, width).height);
    }
    ABOVE_STEPS + tallest
}

fn step_ids(format: Format, kind: Steps, working: Working) -> Vec<&'static str> {
    let (is_full, has_finals) = (kind == Steps::Full, format.finals.is_some());
    let [copying, comparison] = working.step_ids();
    let steps = [
        ("host-step-leaving", is_full),
        (copying, true),
        ("host-step-pass-over", has_finals),
        ("host-step-places", true),
        (comparison, true),
        ("host-step-winner", !has_finals),
        ("host-step-seeds", has_finals),
        ("finals-note-swap", is_full && bracket::has_swaps(format)),
        ("host-step-bracket", has_finals),
    ];
    let printed = steps.into_iter().filter(|(_, is_printed)| *is_printed);
    printed.map(|(id, _)| id).collect()
}

/// The numbered steps, under their heading.
fn steps(context: &Context, kind: Steps, working: Working, width: Length) -> Frame {
    let format = context.tournament.format;
    let heading_id = match format.finals {
        Some(_) => "host-steps-finals",
        None => "host-steps-winner",
    };
    let steps = Notes {
        context,
        message_ids: &step_ids(format, kind, working),
        marks: Marks::Numbers,
    };
    let (size, height) = kind.measures();
    // A narrower list may be as much taller.
    let height = height * (page_parts::body(context).width / width);
    let room = Size::new(width, style::TABLE_TITLE);
    let heading = context.label(heading_id, style::HEADING, room, Align::Start);
    let mut frame = context.typesetter.frame(width, Length::ZERO);
    let above = room.height - heading.height;
    frame.append(above, Align::Start, heading.tagged(Role::Heading(2)));
    let list = steps.within(Size::new(width, height), size);
    frame.append(mm(1.0), Align::Start, list);
    frame
}
