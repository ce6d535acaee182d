//! The top of a player's sheet: their flag, name and group.

use super::owner::Owner;
use crate::game::PlayerId;
use crate::kit::geometry::style;
use crate::kit::pile::Seating;
use crate::kit::widgets::Context;
use crate::kit::widgets::frame_cache::LengthKey;
use crate::kit::widgets::lines::writing_line;
use crate::typeset::layout::{Align, Frame, Length, Measure, Point, Size, Style, measure, mm};

const FLAG_HEIGHT: Length = mm(9.5);
const AFTER_FLAG: Length = mm(3.0);
pub const HEIGHT: Measure<Length> = measure(mm(12.4), mm(17.0));
const NAME_LINE: Measure<Length> = measure(mm(85.0), mm(110.0));
const GROUP_WIDTH: Measure<Length> = measure(mm(22.0), mm(38.0));
const GROUP_LINE: Measure<Length> = measure(mm(6.0), mm(7.0));
const SEED_LINE: Measure<Length> = measure(mm(30.0), mm(50.0));
const SPARE: Style = style::HEADING.sized(style::OWN_NAME.size);

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    OwnName { owner: Owner, width: LengthKey },
}

pub fn title(context: &Context, owner: Owner, width: Length) -> Frame {
    let room = Size::new(width, HEIGHT[context.print]);
    let width = width.into();
    context.once(FrameKey::OwnName { owner, width }, || {
        let words = match owner {
            Owner::Player(player) if context.tournament.format.has_groups() => {
                name_and_group(context, player, room)
            }
            Owner::Player(player) => flag_and_name(context, Some(player), room),
            Owner::Finalist => name_and_seed(context, room),
            Owner::Nobody => flag_and_name(context, None, room),
        };
        context.typesetter.boxed(room, Align::Start, words).stamp()
    })
}

/// `player` is `None` for a spare sheet.
fn flag_and_name(context: &Context, player: Option<PlayerId>, room: Size) -> Frame {
    let flag = match player {
        Some(player) => context.flag(player, FLAG_HEIGHT),
        None => {
            let word_room = Size::new(room.width * 0.4, room.height);
            context.label("player-spare", SPARE, word_room, Align::Start)
        }
    };
    let rest = Size::new(room.width - flag.width - AFTER_FLAG, room.height);
    let name = match player.and_then(|player| context.tournament.name(player)) {
        Some(name) => context.own_text(name, style::OWN_NAME, rest, Align::Start),
        None => {
            let label_width = rest.width * 0.3;
            labelled_line(
                context,
                "player-name",
                label_width,
                rest.width.min(NAME_LINE[context.print]),
            )
        }
    };
    context.typesetter.beside(AFTER_FLAG, [flag, name])
}

fn name_and_group(context: &Context, player: PlayerId, room: Size) -> Frame {
    let group = group(context, context.tournament.group_of(player));
    let name_room = Size::new(room.width - group.width - AFTER_FLAG, room.height);
    let name = flag_and_name(context, Some(player), name_room);
    let mut frame = context.typesetter.frame(room.width, room.height);
    frame.place_within(Point::default(), room, Align::Start, name);
    frame.place_within(Point::default(), room, Align::End, group);
    frame
}

/// The group's name, with its table below if it always plays at the same one.
fn group(context: &Context, group: usize) -> Frame {
    let room = Size::new(GROUP_WIDTH[context.print], GROUP_LINE[context.print]);
    let arguments = [("group", group.into())];
    let name = context.label_with("group-name", &arguments, style::HEADING, room, Align::End);
    let mut frame = context.typesetter.frame(room.width, Length::ZERO);
    frame.append(Length::ZERO, Align::End, name);
    let seating = Seating::of(context.tournament, group);
    if !seating.varies() {
        let table = seating.label(context, style::TEXT, room, Align::End);
        frame.append(Length::ZERO, Align::End, table);
    }
    frame
}

/// The header of a finalist's sheet: a title, and lines for the name and the seed.
fn name_and_seed(context: &Context, room: Size) -> Frame {
    let name_width = room.width - SEED_LINE[context.print] - AFTER_FLAG;
    let title_room = Size::new(room.width, GROUP_LINE[context.print]);
    let title = context.label("player-finalist", style::NAME, title_room, Align::Start);
    let name = labelled_line(context, "player-name", name_width * 0.3, name_width);
    let seed = labelled_line(
        context,
        "finals-seed-heading",
        SEED_LINE[context.print] * 0.65,
        SEED_LINE[context.print],
    );

    let mut frame = context.typesetter.frame(room.width, room.height);
    let top = room.height - name.height - mm(1.2);
    frame.place(Length::ZERO, Length::ZERO, title);
    frame.place(Length::ZERO, top, name);
    frame.place(room.width - SEED_LINE[context.print], top, seed);
    frame
}

fn labelled_line(context: &Context, id: &'static str, label_width: Length, width: Length) -> Frame {
    let label_room = Size::new(label_width, mm(5.0));
    let label = context.label(id, style::LABEL, label_room, Align::Start);
    let mut frame = context.typesetter.frame(width, FLAG_HEIGHT);
    let line = writing_line(frame.width - label.width - style::WORD_GAP, FLAG_HEIGHT);
    frame.place(label.width + style::WORD_GAP, Length::ZERO, line);
    frame.place_on_baseline(Length::ZERO, FLAG_HEIGHT, label);
    frame
}
