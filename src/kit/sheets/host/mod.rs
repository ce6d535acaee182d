//! The host's page: who sits where, and how to work out by hand who goes on.

mod card;
mod roster;
mod swaps;
mod working;

use self::roster::Roster;
use self::working::Working;
use super::bracket;
use crate::config::PrintSettings;
use crate::game::{Format, Tournament};
use crate::kit::geometry::style::{self, Paging};
use crate::kit::pile::Seating;
use crate::kit::widgets::notes::{Marks, Notes};
use crate::kit::widgets::{Context, page_parts, ruled_table};
use crate::typeset::layout::{Align, Frame, Length, Page, Role, Size, mm, pt};

const ABOVE_SWAPS: Length = mm(1.0);
const ABOVE_STEPS: Length = mm(3.0);
const WINNER_HEIGHT: Length = mm(24.0);
/// The most that the masthead, the heading, the legend and the brief steps take together.
const AROUND_GROUPS: Length = mm(95.0);
/// About what all but the groups takes where the page flows.
const AROUND_FLOWING_GROUPS: Length = mm(400.0);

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

/// One page, or two where one would leave no room to read the names and write in the boxes. For
/// pages that flow, it is an estimate.
pub fn page_count(tournament: &Tournament, print_settings: &PrintSettings) -> usize {
    let page = page_parts::body_for(print_settings).height;
    if style::PAGING[print_settings.print()] == Paging::Flowing {
        return (AROUND_FLOWING_GROUPS + roster::flowing_height(tournament)).holds(page) + 1;
    }
    let room = page - AROUND_GROUPS;
    if roster::least_height(tournament).fits(room) {
        1
    } else {
        2
    }
}

pub fn pages(context: &Context) -> Vec<Page> {
    let tournament = context.tournament;
    let title = context.locale.word("host-title");
    let hint = |room| context.label("host-hint", style::SUBTITLE, room, Align::Start);
    let mut body = page_parts::masthead(context, &context.occasion(), &title, hint);
    let do_groups_move = Seating::of(tournament, 1) == Seating::Moving;
    let tables_note = do_groups_move.then_some("group-tables-shared");
    let heading = ruled_table::title(context, "host-seating", tables_note);
    if style::PAGING[context.print] == Paging::Flowing {
        let bodies = page_parts::flow(context, body, sections(context, heading));
        return page_parts::pages(context, title, bodies);
    }
    body.append(mm(-2.0), Align::Start, heading);
    let room = page_parts::body(context).height - body.height;
    if page_count(tournament, &context.print_settings) > 1 {
        let [groups, second] = on_two_pages(context, room);
        body.append(Length::ZERO, Align::Start, groups);
        return page_parts::pages(context, title, vec![body, second]);
    }
    let rest = in_full(context, room).unwrap_or_else(|| crowded(context, room));
    body.append(Length::ZERO, Align::Start, rest);
    page_parts::pages(context, title, vec![body])
}

/// The groups under `heading`, every step, and a place for what the steps lead to.
fn sections(context: &Context, heading: Frame) -> Vec<Frame> {
    let (format, width) = (context.tournament.format, heading.width);
    let (cards, working) = roster::flowing(context);
    let mut sections = page_parts::headed(heading, cards);
    let steps = Notes {
        context,
        message_ids: &step_ids(format, Steps::Full, working),
        marks: Marks::Numbers,
    };
    let heading = ruled_table::title(context, steps_heading_id(format), None);
    sections.extend(page_parts::headed(heading, steps.flowing(width)));
    sections.extend(closing(context, width));
    sections
}

fn steps_heading_id(format: Format) -> &'static str {
    match format.finals {
        Some(_) => "host-steps-finals",
        None => "host-steps-winner",
    }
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
        let mut frame = with_steps(context, &roster, Steps::Full);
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

/// The groups and the brief steps.
fn crowded(context: &Context, height: Length) -> Frame {
    let rest = height - room_for_steps(context, Steps::Brief);
    let roster = Roster::roomy(context, rest)
        .unwrap_or_else(|| Roster::densest(context, &context.tournament.groups(), rest));
    with_steps(context, &roster, Steps::Brief)
}

/// Half the groups in `first_height`, and then a page with the others and every step.
fn on_two_pages(context: &Context, first_height: Length) -> [Frame; 2] {
    let second_height = page_parts::body(context).height - room_for_steps(context, Steps::Full);
    let [early, late] = roster::halves(context.tournament.format.groups);
    let mut first = Roster::densest(context, &early, first_height);
    let mut second = Roster::densest(context, &late, second_height);
    first.match_rows(&mut second);
    [first.draw(), with_steps(context, &second, Steps::Full)]
}

fn with_steps(context: &Context, roster: &Roster, kind: Steps) -> Frame {
    let mut frame = roster.draw();
    let steps = steps(context, kind, roster.working(), frame.width);
    frame.append(ABOVE_STEPS, Align::Start, steps);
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
    let heading_id = steps_heading_id(format);
    let steps = Notes {
        context,
        message_ids: &step_ids(format, kind, working),
        marks: Marks::Numbers,
    };
    if steps.is_empty() {
        return context.typesetter.frame(width, Length::ZERO);
    }
    let (size, height) = kind.measures();
    let room = Size::new(width, style::TABLE_TITLE[context.print]);
    let heading = context.label(heading_id, style::HEADING, room, Align::Start);
    let mut frame = context.typesetter.frame(width, Length::ZERO);
    let above = room.height - heading.height;
    frame.append(above, Align::Start, heading.tagged(Role::Heading(2)));
    let list = steps.within(Size::new(width, height), size);
    frame.append(mm(1.0), Align::Start, list);
    frame
}
