//! The far end of a player's page, which usually folds up into a wall that hides the secrets.
//!
//! Its printed side then faces its owner. Paper lets light through, so nothing secret goes here.

use super::agenda::{self, Agenda, Turn};
use super::owner::Owner;
use super::{header, marks};
use crate::kit::geometry::arrangement::Cover;
use crate::kit::geometry::side::{Head, Side};
use crate::kit::geometry::{Arrangement, style};
use crate::kit::widgets::art::{self, WaveStart};
use crate::kit::widgets::frame_cache::LengthKey;
use crate::kit::widgets::page_parts::PageNumber;
use crate::kit::widgets::{Context, fold_figure, lines};
use crate::typeset::layout::{
    Align, Frame, Length, Measure, Point, Print, Role, Size, Style, measure, mm,
};

pub const SHIP_WIDTH: Length = mm(29.0);
const WATERLINE: Measure<Length> = measure(mm(13.6), mm(18.0));
const WAVELENGTH: Length = mm(4.0);
/// From the top margin to the three guides under the name.
pub const GUIDES_TOP: Measure<Length> = measure(mm(18.0), mm(22.0));
pub const GUIDE_TITLE: Measure<Length> = measure(mm(5.2), mm(7.5));
pub const GUIDE_GAP: Length = mm(6.0);
pub const ABOVE_FOLD: Length = mm(4.0);
/// The agenda's width when each turn shows its round and table.
const WIDE_AGENDA: Measure<Length> = measure(mm(80.0), mm(98.0));
const BEFORE_SUMS: Length = mm(3.0);
const FOLD_WORDS: Length = mm(12.0);
const LARGEST_FIGURE: Length = mm(22.0);
/// The width of the note beside the name, on a page that does not fold.
const NOTE_WIDTH: Length = mm(58.0);
const TITLE_STYLE: Measure<Style> = measure(style::LABEL, style::HEADING);
const MARKS_ROW: Measure<Length> = measure(mm(6.0), mm(23.0));
/// How many guides stand beside the agenda: the marks, and how to fold if there is room.
const GUIDES: Measure<usize> = measure(2, 1);
const LEAST_AGENDA: Measure<Length> = measure(Length::ZERO, mm(98.0));
/// What the note takes of the width for the name.
const BESIDE_NAME: Measure<Length> = measure(NOTE_WIDTH, Length::ZERO);

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    OpenSea,
    GuideTitle {
        message_id: &'static str,
        width: LengthKey,
    },
}

/// What all walls of one kind of side share.
pub struct Wall<'a> {
    context: &'a Context<'a>,
    head: Head,
    shows_place: bool,
    /// From the top margin to the fold.
    size: Size,
    /// The ship and the waves, drawn behind the name.
    scenery: Frame,
    guides: Frame,
}

impl<'a> Wall<'a> {
    pub fn new(context: &'a Context<'a>, arrangement: &Arrangement, side: &Side) -> Self {
        let size = Size::new(arrangement.width, side.levels.head - style::NARROW_MARGIN);
        let blank = context.typesetter.frame(size.width, size.height);
        let mut wall = Self {
            context,
            head: side.head,
            shows_place: arrangement.shows_place,
            size,
            scenery: blank.clone(),
            guides: blank,
        };
        match side.head {
            Head::Screen => {
                wall.scenery = seascape(context, size);
                wall.add_guides();
            }
            Head::Book => {
                wall.add_note("player-book");
                let marks = marks::row(context, Size::new(size.width, MARKS_ROW[context.print]));
                wall.guides
                    .place(Length::ZERO, marks_top(context.print), marks);
            }
            Head::Plain => wall.add_note("player-beside"),
        }
        wall.scenery = wall.scenery.stamp().artifact();
        wall
    }

    /// `sitting` is the index of the set of matches that share this page. `sums` stands after the
    /// name, where the ship would be.
    pub fn draw(
        &self,
        owner: Owner,
        agenda: &Agenda,
        sitting: usize,
        page: PageNumber,
        sums: Option<Frame>,
    ) -> Frame {
        let (context, size) = (self.context, self.size);
        let mut name_width = match self.head {
            Head::Screen if sums.is_some() => size.width,
            Head::Screen => size.width - SHIP_WIDTH - GUIDE_GAP,
            Head::Book | Head::Plain => size.width - BESIDE_NAME[context.print] - GUIDE_GAP,
        };
        if let Some(sums) = &sums {
            name_width = name_width - sums.width - BEFORE_SUMS;
        }
        let name = header::title(context, owner, name_width);
        // A screen reader need not hear the name again on each page.
        let name = if page.is_first() {
            name.tagged(Role::Heading(1))
        } else {
            name.artifact()
        };
        let mut frame = context.typesetter.frame(size.width, size.height);
        let scenery = match sums {
            Some(_) if self.head == Head::Screen => open_sea(context, size).artifact(),
            _ => self.scenery.clone(),
        };
        frame.place(Length::ZERO, Length::ZERO, scenery);
        frame.place(Length::ZERO, Length::ZERO, name);
        if let Some(sums) = sums {
            frame.place(name_width + BEFORE_SUMS, Length::ZERO, sums);
        }
        match self.head {
            Head::Screen => {
                let turns = agenda.to_list(
                    sitting,
                    self.agenda_room(),
                    self.shows_place,
                    self.context.print,
                );
                frame.place(
                    Length::ZERO,
                    GUIDES_TOP[self.context.print],
                    self.agenda(owner, turns),
                );
            }
            Head::Book => {
                let top = marks_top(self.context.print) + MARKS_ROW[self.context.print] + mm(0.6);
                let room = Size::new(size.width, size.height - top - mm(0.4));
                let duties =
                    agenda::duties(context, agenda.on_page(sitting), room, self.shows_place);
                frame.place(Length::ZERO, top, duties);
            }
            Head::Plain => {}
        }
        frame.place(Length::ZERO, Length::ZERO, self.guides.clone());
        frame
    }

    /// What to do with a sheet that does not fold, and a line where the fold would be.
    fn add_note(&mut self, id: &'static str) {
        let context = self.context;
        let (corner, room) = note_area(self.size.width, self.context.print);
        let note = context.wrapped_label(id, style::NOTE, room);
        let note = context.typesetter.boxed(room, Align::Start, note);
        let note = note.stamp().tagged(Role::Paragraph);
        let Size { width, height } = self.size;
        self.guides.place(corner.x, corner.y, note);
        let line = lines::across(height, width);
        self.scenery.draw(line.stroked(style::HEAVY_LINE));
    }

    /// The area for the agenda, below its title.
    fn agenda_room(&self) -> Size {
        let width = if self.shows_place {
            WIDE_AGENDA[self.context.print]
        } else {
            (self.size.width - GUIDE_GAP * 2.0) / 3.0
        };
        let height = self.size.height
            - GUIDES_TOP[self.context.print]
            - GUIDE_TITLE[self.context.print]
            - ABOVE_FOLD;
        Size::new(width.max(LEAST_AGENDA[self.context.print]), height)
    }

    /// Adds the guides to the marks and to the fold, beside the agenda.
    fn add_guides(&mut self) {
        let (context, agenda) = (self.context, self.agenda_room());
        let pitch = (self.size.width - agenda.width).split(GUIDES[self.context.print]);
        let room = Size::new(pitch - GUIDE_GAP, agenda.height);
        let marks = titled(context, "player-marks", room, marks::column(context, room));

        let left = agenda.width + GUIDE_GAP;
        self.guides
            .place(left, GUIDES_TOP[self.context.print], marks);
        if GUIDES[self.context.print] > 1 {
            let fold = titled(context, "player-screen", room, how_to_fold(context, room));
            self.guides
                .place(left + pitch, GUIDES_TOP[self.context.print], fold);
        }
    }

    fn agenda(&self, owner: Owner, turns: &[Turn]) -> Frame {
        let (context, room) = (self.context, self.agenda_room());
        let note = |id| {
            if context.is_removed(id) {
                return Frame::default();
            }
            let words = context.wrapped_label(id, style::GUIDE, room);
            let mut frame = context.typesetter.frame(room.width, Length::ZERO);
            frame.append(mm(1.5), Align::Start, words.tagged(Role::Paragraph));
            frame
        };
        let content = match owner {
            Owner::Player(_) => agenda::list(context, turns, room, self.shows_place),
            Owner::Finalist if context.tournament.format.bronze => {
                note("player-evening-finalist-bronze")
            }
            Owner::Finalist => note("player-evening-finalist"),
            Owner::Nobody => note("player-evening-spare"),
        };
        titled(context, "player-evening", room, content)
    }
}

/// The corner and the size of the note on a page that does not fold.
pub fn note_area(width: Length, print: Print) -> (Point, Size) {
    let under = style::NOTE_UNDER_NAME[print];
    if under > Length::ZERO {
        return (
            Point::new(Length::ZERO, header::HEIGHT[print]),
            Size::new(width, under),
        );
    }
    (
        Point::new(width - NOTE_WIDTH, Length::ZERO),
        Size::new(NOTE_WIDTH, header::HEIGHT[print]),
    )
}

/// Where the marks start on a page that lies behind a book.
fn marks_top(print: Print) -> Length {
    style::PLAYER_HEADER[print] + style::NOTE_UNDER_NAME[print]
}

/// The ship and the waves, drawn behind a wall's title.
pub fn seascape(context: &Context, wall: Size) -> Frame {
    let mut frame = context.typesetter.frame(wall.width, wall.height);
    let ship = art::ship(SHIP_WIDTH);
    let top = (WATERLINE[context.print] + mm(0.6) - ship.height).max(Length::ZERO);
    frame.place(wall.width - SHIP_WIDTH, top, ship);
    place_waves(&mut frame, context.print);
    frame
}

/// The waves with no ship.
fn open_sea(context: &Context, wall: Size) -> Frame {
    context.once(FrameKey::OpenSea, || {
        let mut frame = context.typesetter.frame(wall.width, wall.height);
        place_waves(&mut frame, context.print);
        frame.stamp()
    })
}

fn place_waves(wall: &mut Frame, print: Print) {
    let waves = art::waves(wall.width, WAVELENGTH, mm(2.5), WaveStart::Crest);
    wall.place(Length::ZERO, WATERLINE[print], waves);
}

/// A guide with its title above it. A guide whose words have all been removed gets no title.
pub fn titled(context: &Context, message_id: &'static str, room: Size, content: Frame) -> Frame {
    if content.items().is_empty() {
        return context.typesetter.frame(room.width, Length::ZERO);
    }
    let width = room.width.into();
    let title = context.once(FrameKey::GuideTitle { message_id, width }, || {
        let area = Size::new(room.width, GUIDE_TITLE[context.print]);
        let title = context.label(message_id, TITLE_STYLE[context.print], area, Align::Start);
        let title = context.typesetter.boxed(area, Align::Start, title);
        title.stamp().tagged(Role::Paragraph)
    });
    let mut frame = context.typesetter.frame(room.width, Length::ZERO);
    frame.append(Length::ZERO, Align::Start, title);
    frame.append(Length::ZERO, Align::Start, content);
    frame
}

fn how_to_fold(context: &Context, room: Size) -> Frame {
    let words_room = Size::new(room.width, FOLD_WORDS);
    let words = context.wrapped_label("player-screen-how", style::GUIDE, words_room);
    let figure_height = (room.height - FOLD_WORDS - mm(1.5)).min(LARGEST_FIGURE);
    let figure =
        fold_figure::in_reading_order(context, Cover::Screen, Size::new(room.width, figure_height));
    let description = context.locale.word("player-screen-figure");

    let mut frame = context.typesetter.frame(room.width, Length::ZERO);
    frame.append(mm(0.5), Align::Start, figure.stamp().figure(&description));
    frame.append(mm(1.0), Align::Start, words.stamp().tagged(Role::Paragraph));
    frame
}
