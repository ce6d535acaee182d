//! The far end of a duel's page: the name of the game, the rules and the marks.

use super::rules;
use crate::game::Board;
use crate::kit::geometry::arrangement::Cover;
use crate::kit::geometry::side::{Head, Side};
use crate::kit::geometry::style::Paging;
use crate::kit::geometry::{duel, style};
use crate::kit::sheets::player::columns::below_margin;
use crate::kit::sheets::player::wall::{
    ABOVE_FOLD, GUIDE_GAP, GUIDE_TITLE, GUIDES_TOP, SHIP_WIDTH, note_area, seascape, titled,
};
use crate::kit::sheets::player::{header, marks};
use crate::kit::widgets::notes::{Marks, Notes};
use crate::kit::widgets::page_parts::PageNumber;
use crate::kit::widgets::{Context, lines};
use crate::typeset::layout::{Align, Frame, Length, Point, Role, Size};

pub fn draw(context: &Context, side: &Side, width: Length, page: PageNumber) -> Frame {
    let size = Size::new(width, below_margin(side.levels.head));
    let mut frame = context.typesetter.frame(size.width, size.height);
    let name = add_name(&mut frame, context, page);
    let cover = match side.head {
        Head::Screen => Some(Cover::Screen),
        Head::Book => Some(Cover::Book),
        Head::Plain => None,
    };
    match cover {
        Some(cover) => {
            frame.place(
                Length::ZERO,
                Length::ZERO,
                seascape(context, size).artifact(),
            );
            match style::PAGING[context.print] {
                Paging::Fitted => {
                    add_aim(&mut frame, context, name + GUIDE_GAP);
                    add_guides(&mut frame, context, cover);
                }
                Paging::Flowing => add_aim_and_marks(&mut frame, context),
            }
        }
        None => {
            let (corner, room) = note_area(width, context.print);
            let note = context.wrapped_label("player-beside", style::NOTE, room);

            frame.place_within(corner, room, Align::Start, note.tagged(Role::Paragraph));
        }
    }
    if side.head != Head::Screen {
        let line = lines::across(size.height, width).stroked(style::HEAVY_LINE);
        let edge = Frame::new(size.width, size.height).with(line);
        frame.place(Length::ZERO, Length::ZERO, edge.artifact());
    }
    frame
}

/// Adds the name of the game, and gives its width.
fn add_name(frame: &mut Frame, context: &Context, page: PageNumber) -> Length {
    let room = Size::new(
        duel::TITLE_WIDTH[context.print],
        header::HEIGHT[context.print],
    );
    let name = context.label("game-name", duel::TITLE, room, Align::Start);
    let width = name.width;
    // A screen reader need not hear the name again on each page.
    let name = if page.is_first() {
        name.tagged(Role::Heading(1))
    } else {
        name.artifact()
    };
    frame.place_within(Point::default(), room, Align::Start, name);
    width
}

/// Adds what the game is about, between `start` and the ship.
fn add_aim(frame: &mut Frame, context: &Context, start: Length) {
    let room = Size::new(
        frame.width - start - SHIP_WIDTH - style::WORD_GAP,
        header::HEIGHT[context.print],
    );
    let aim = context.wrapped_label(rules::aim(context.tournament.game), duel::AIM, room);
    let corner = Point::new(start, Length::ZERO);
    frame.place_within(corner, room, Align::Start, aim.tagged(Role::Paragraph));
}

/// For a wall that has no room for the rules, which then have a page of their own.
fn add_aim_and_marks(frame: &mut Frame, context: &Context) {
    let (top, marks_width) = (GUIDES_TOP[context.print], duel::MARKS_WIDTH[context.print]);
    let height = frame.height - top - ABOVE_FOLD;
    let room = Size::new(frame.width - marks_width - GUIDE_GAP, height);
    let aim = context.wrapped_label(rules::aim(context.tournament.game), duel::AIM, room);
    frame.place(Length::ZERO, top, aim.tagged(Role::Paragraph));
    let room = Size::new(marks_width, height - GUIDE_TITLE[context.print]);
    let marks = titled(context, "player-marks", room, marks::column(context, room));
    frame.place(frame.width - marks_width, top, marks);
}

/// Adds the rules, and the marks beside them.
fn add_guides(frame: &mut Frame, context: &Context, cover: Cover) {
    let tournament = context.tournament;
    let height = frame.height - GUIDES_TOP[context.print] - ABOVE_FOLD;
    let marks_start = frame.width - duel::MARKS_WIDTH[context.print];
    let rules = Notes {
        context,
        message_ids: &rules::steps(tournament.game, tournament.board, cover, context.print),
        marks: Marks::Numbers,
    };
    let rules = rules.within(
        Size::new(marks_start - GUIDE_GAP, height),
        duel::LARGEST_RULES,
    );
    frame.place(Length::ZERO, GUIDES_TOP[context.print], rules);

    let room = Size::new(
        duel::MARKS_WIDTH[context.print],
        height - GUIDE_TITLE[context.print],
    );
    let mut guide = titled(context, "player-marks", room, marks::column(context, room));
    if tournament.board == Board::Glasses && context.print_settings.drinks_note {
        let rest = Size::new(room.width, height - guide.height - duel::ABOVE_DRINKS);
        let note = context.wrapped_label("duel-drinks", duel::DRINKS, rest);
        guide.append(
            duel::ABOVE_DRINKS,
            Align::Start,
            note.tagged(Role::Paragraph),
        );
    }
    frame.place(marks_start, GUIDES_TOP[context.print], guide);
}
