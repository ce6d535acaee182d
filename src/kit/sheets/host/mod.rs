//! The host's page: who sits where, and how to work out by hand who goes on.

mod card;
mod roster;
mod working;

use self::roster::Roster;
use self::working::Working;
use super::bracket;
use crate::kit::geometry::style;
use crate::kit::pile::Seating;
use crate::kit::widgets::notes::{Marks, Notes};
use crate::kit::widgets::{Context, page_parts, ruled_table};
use crate::typeset::layout::{Align, Frame, Length, Page, Role, Size, mm, pt};

/// With more players than this, the steps are set smaller to make room for them.
const MANY_PLAYERS: usize = 48;
const STEPS_SIZE: Length = pt(11.5);
const STEPS_HEIGHT: Length = mm(42.0);
const CROWDED_STEPS_SIZE: Length = pt(9.5);
const CROWDED_STEPS_HEIGHT: Length = mm(29.0);
const ABOVE_STEPS: Length = mm(3.0);
const WINNER_HEIGHT: Length = mm(24.0);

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
    let rest = with_winner_box(context, room).unwrap_or_else(|| without_winner_box(context, room));
    body.append(Length::ZERO, Align::Start, rest);
    page_parts::pages(context, title, vec![body])
}

/// The groups, the steps and a box for the winner. `None` if the bracket has that box, or if it
/// would crowd the groups.
fn with_winner_box(context: &Context, height: Length) -> Option<Frame> {
    if context.tournament.format.finals.is_some() {
        return None;
    }
    let width = page_parts::body(context).width;
    let foot = room_for_steps(context) + style::SECTION_GAP + WINNER_HEIGHT;
    let roster = Roster::roomy(context, height - foot)?;
    let mut frame = roster.draw();
    let steps = steps(context, roster.working(), width);
    frame.append(ABOVE_STEPS, Align::Start, steps);
    let winner_box = bracket::blank_winner_box(context, Size::new(width, WINNER_HEIGHT));
    frame.append(style::SECTION_GAP, Align::Start, winner_box);
    Some(frame)
}

/// The steps stand under the groups, or move up into a corner that those leave empty.
fn without_winner_box(context: &Context, height: Length) -> Frame {
    let reserved = room_for_steps(context);
    let mut roster = Roster::within(context, height - reserved);
    let mut foot = steps(context, roster.working(), page_parts::body(context).width);
    let mut gap = ABOVE_STEPS;
    if let Some(corner) = roster.empty_corner() {
        let narrow = steps(context, roster.working(), corner.width);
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
fn room_for_steps(context: &Context) -> Length {
    let width = page_parts::body(context).width;
    let mut tallest = Length::ZERO;
    for working in Working::ALL {
        tallest = tallest.max(steps(context, working, width).height);
    }
    ABOVE_STEPS + tallest
}

/// The numbered steps, under their heading.
fn steps(context: &Context, working: Working, width: Length) -> Frame {
    let tournament = context.tournament;
    let (heading_id, last_step) = match tournament.format.finals {
        Some(_) => ("host-steps-finals", "host-step-seeds"),
        None => ("host-steps-winner", "host-step-winner"),
    };
    let [copying, comparison] = working.step_ids();
    let steps = Notes {
        context,
        message_ids: &[copying, "host-step-places", comparison, last_step],
        marks: Marks::Numbers,
    };
    let (size, height) = if tournament.players().len() > MANY_PLAYERS {
        (CROWDED_STEPS_SIZE, CROWDED_STEPS_HEIGHT)
    } else {
        (STEPS_SIZE, STEPS_HEIGHT)
    };
    let room = Size::new(width, style::TABLE_TITLE);
    let heading = context.label(heading_id, style::HEADING, room, Align::Start);
    let mut frame = context.typesetter.frame(width, Length::ZERO);
    let above = room.height - heading.height;
    frame.append(above, Align::Start, heading.tagged(Role::Heading(2)));
    let list = steps.within(Size::new(width, height), size);
    frame.append(mm(1.0), Align::Start, list);
    frame
}
