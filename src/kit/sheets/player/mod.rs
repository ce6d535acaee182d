//! A player's sheets: a wall to fold up, and below it a column for each of their matches.

mod agenda;
mod extras;
mod fleet_list;
mod header;
mod marks;
mod match_heading;
mod owner;
mod panel;
mod wall;

pub use owner::Owner;

use self::agenda::Agenda;
use self::match_heading::Slot;
use self::wall::Wall;
use crate::kit::geometry::panel::Panel;
use crate::kit::geometry::side::{Head, Side};
use crate::kit::geometry::{Arrangement, style};
use crate::kit::widgets::Context;
use crate::kit::widgets::extra_matches;
use crate::kit::widgets::page_parts::{self, PageNumber};
use crate::typeset::layout::{Align, Frame, Length, Page, Path, Point, Size, Stroke, mm};

/// The height of the note in the middle of a line across the page.
const LINE_NOTE: Length = mm(4.2);

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    Legend { message_id: &'static str },
}

/// What all players' sheets in one language share.
pub struct Sheets<'a> {
    context: &'a Context<'a>,
    arrangement: &'a Arrangement,
    sides: Vec<DrawnSide<'a>>,
}

/// The parts of a side that are the same for everybody.
struct DrawnSide<'a> {
    wall: Wall<'a>,
    ruling: Frame,
    /// The panels of one match.
    panels: Frame,
    panels_top: Length,
    heading_top: Length,
}

impl<'a> Sheets<'a> {
    pub fn new(context: &'a Context<'a>, arrangement: &'a Arrangement) -> Self {
        let draw = |side: &Side| DrawnSide {
            wall: Wall::new(context, arrangement, side),
            ruling: ruling(context, side, arrangement.width).stamp().artifact(),
            panels: panels(context, side, arrangement.column),
            panels_top: below_margin(side.panels_top()),
            heading_top: below_margin(side.levels.heading),
        };
        Self {
            context,
            arrangement,
            sides: arrangement.sides.iter().map(draw).collect(),
        }
    }

    /// The owner's pages. In duplex, a sheet's back has the same layout as its front, for the next
    /// matches.
    pub fn pages(&self, owner: Owner) -> Vec<Page> {
        let (per_page, faces) = (self.arrangement.per_page, self.arrangement.faces());
        let slots = self.slots(owner);
        // A sitting is the matches that share a page.
        let sittings: Vec<&[Slot]> = slots.chunks(per_page).collect();
        let agenda = match owner {
            Owner::Player(player) => Agenda::of(self.context.tournament, player, per_page),
            Owner::Finalist | Owner::Nobody => Agenda::default(),
        };
        let mut number = PageNumber {
            index: 0,
            count: self.arrangement.pages_for(slots.len()),
        };
        let mut pages = Vec::new();
        for front in (0..sittings.len()).step_by(faces) {
            for side in &self.sides {
                for sitting in front..front + faces {
                    let Some(slots) = sittings.get(sitting) else {
                        pages.push(page_parts::blank_back(self.context));
                        continue;
                    };
                    let wall = side.wall.draw(owner, &agenda, sitting, number);
                    let content = self.content(side, wall, slots);
                    pages.push(self.page(owner, slots, content, number));
                    number.index += 1;
                }
            }
        }
        pages
    }

    /// The owner's matches, and spares to fill the last page.
    fn slots(&self, owner: Owner) -> Vec<Slot<'a>> {
        let tournament = self.context.tournament;
        let mut slots = match owner {
            Owner::Player(player) => tournament
                .matches_of(player)
                .map(|matchup| Slot::Match { player, matchup })
                .collect(),
            Owner::Finalist => tournament
                .stage_sizes()
                .into_iter()
                .map(Slot::Stage)
                .collect(),
            Owner::Nobody => Vec::new(),
        };
        let count = slots
            .len()
            .max(1)
            .next_multiple_of(self.arrangement.per_page);
        slots.resize(count, Slot::Spare);
        slots
    }

    fn content(&self, side: &DrawnSide, wall: Frame, slots: &[Slot]) -> Frame {
        let Arrangement {
            width,
            column,
            gutter,
            shows_place,
            ..
        } = *self.arrangement;
        let mut frame = self.context.typesetter.frame(width, Length::ZERO);
        frame.place(Length::ZERO, Length::ZERO, wall);
        frame.place(Length::ZERO, Length::ZERO, side.ruling.clone());
        for (index, &slot) in slots.iter().enumerate() {
            let x = (column + gutter).times(index);
            let mut block = Frame::new(column, Length::ZERO);
            // The heading lines up with the cells, which leaves a gap between neighbouring
            // headings.
            let heading =
                match_heading::draw(self.context, slot, column - style::AXIS, shows_place);
            block.place(style::AXIS, side.heading_top, heading);
            block.place(Length::ZERO, side.panels_top, side.panels.clone());
            frame.place(x, Length::ZERO, block);
        }
        frame
    }

    fn page(&self, owner: Owner, slots: &[Slot], content: Frame, number: PageNumber) -> Page {
        let (context, margin) = (self.context, style::NARROW_MARGIN);
        let mut frame = page_parts::paper(context, Point::new(margin, margin), content, number);

        let footer_end = context.dotted([
            number.in_words(context),
            Some(context.title()),
            context.date(),
        ]);
        let matches = slots.iter().filter_map(|slot| match *slot {
            Slot::Match { matchup, .. } => Some(matchup),
            Slot::Stage(_) | Slot::Spare => None,
        });
        let extras = extra_matches::notes(context, matches).join("; ");
        let footer_start = |room| match extras.is_empty() {
            true => legend(context, owner, room),
            false => context.own_text(&extras, style::SMALL, room, Align::Start),
        };
        page_parts::add_footer(context, &mut frame, margin, footer_start, &footer_end);
        Page {
            frame,
            bookmark: number.is_first().then(|| self.bookmark(owner)),
        }
    }

    fn bookmark(&self, owner: Owner) -> String {
        let player = match owner {
            Owner::Player(player) => player,
            Owner::Finalist => return self.context.locale.word("player-finalist"),
            Owner::Nobody => return self.context.locale.word("player-spare"),
        };
        match self.context.tournament.name(player) {
            Some(name) => format!("{player} · {name}"),
            None => self.context.name_of(player),
        }
    }
}

/// Converts a distance from the paper's edge to a distance from the top margin.
fn below_margin(level: Length) -> Length {
    level - style::NARROW_MARGIN
}

/// All that is filled in during a match. It is one figure, since a large kit has ten thousand of
/// them, and a PDF's tags cost more time and memory than anything else in it.
fn panels(context: &Context, side: &Side, width: Length) -> Frame {
    let levels = side.levels;
    let mut frame = Frame::new(width, levels.foot - side.panels_top());
    let mut place = |panel: &Option<Panel>, top: Length| {
        if let Some(panel) = panel {
            let drawn = panel.draw(context, side.cell, levels.foot - top);
            frame.place(panel.left, top - side.panels_top(), drawn);
        }
    };
    place(&side.secret, levels.secret);
    place(&side.open, levels.open);
    frame.merged_figure()
}

/// The fold, and the line that the secrets stay above.
fn ruling(context: &Context, side: &Side, width: Length) -> Frame {
    let mut frame = Frame::new(width, below_margin(side.levels.foot));
    let mut rule = |level, id, stroke| {
        let line = line_with_note(context, id, width, stroke);
        frame.place(Length::ZERO, below_margin(level) - LINE_NOTE / 2.0, line);
    };
    if side.head == Head::Screen {
        rule(side.levels.head, "player-fold-up", style::FOLD_LINE);
    }
    if let Some(divide) = side.levels.divide {
        rule(divide, "player-secret-above", style::HAIRLINE);
    }
    frame
}

/// A line across the page, with a note in a gap in the middle.
fn line_with_note(context: &Context, id: &'static str, width: Length, stroke: Stroke) -> Frame {
    let room = Size::new(width * 0.6, LINE_NOTE);
    let note = context.label(id, style::NOTE, room, Align::Centre);
    let reach = (width - note.width) / 2.0 - mm(2.5);
    let at = |x| Point::new(x, LINE_NOTE / 2.0);
    let from_left = Path::line(at(Length::ZERO), at(reach));
    let from_right = Path::line(at(width), at(width - reach));

    let mut frame = Frame::new(width, LINE_NOTE);
    frame.draw(Path::from_iter([from_left, from_right]).stroked(stroke));
    frame.place_within(Point::default(), frame.size(), Align::Centre, note);
    frame
}

/// The footer's explanation of the tally, if the game has one.
fn legend(context: &Context, owner: Owner, room: Size) -> Frame {
    if context.tournament.game.has_unlimited_shots() {
        return Frame::default();
    }
    let message_id = if owner == Owner::Finalist {
        "player-legend-finals"
    } else {
        "player-legend"
    };
    context.once(FrameKey::Legend { message_id }, || {
        context
            .label(message_id, style::SMALL, room, Align::Start)
            .stamp()
    })
}
