//! The heading of a match on a player's sheet: "Match 3 against Bo", and who starts.

use crate::game::{Match, PlayerId};
use crate::i18n::Argument;
use crate::kit::geometry::match_heading::{LINE, ONE_LINE_WIDTH, PLACE_LINE, height, lines_height};
use crate::kit::geometry::style::{self, WORD_GAP};
use crate::kit::widgets::Context;
use crate::kit::widgets::frame_cache::LengthKey;
use crate::kit::widgets::lines::writing_line;
use crate::typeset::layout::{
    Align, Face, Frame, Length, Measure, Path, Point, Print, Role, Size, Style, measure, mm, pt,
};

const TITLE_WIDTH: Measure<Length> = measure(mm(34.0), mm(76.0));
const AGAINST_WIDTH: Measure<Length> = measure(mm(14.0), mm(30.0));
/// Brings its smaller type down to the baseline of its neighbours.
const AGAINST_DROP: Point = Point {
    x: Length::ZERO,
    y: mm(0.25),
};
const STARTER_WIDTH: Measure<Length> = measure(mm(27.0), mm(62.0));
const NAME_LINE: Length = mm(50.0);
/// A name's width is rounded to this step, so that its cached frame also serves beside a wider
/// match number.
const NAME_STEP: Length = mm(3.0);
const SMALLEST_STAGE: Length = pt(8.0);
const TICK_BOX: Measure<Length> = measure(mm(3.8), mm(6.0));
const OPPONENT: Style = style::NAME;
const YOU_START: Style = style::NAME.sized(style::GUIDE.size);
const YOU_FOLLOW: Style = style::SUBTITLE.sized(style::GUIDE.size);

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    MatchTitle {
        title: Title,
        face: Face,
        width: LengthKey,
    },
    Against,
    YouStart {
        width: LengthKey,
    },
    YouFollow {
        width: LengthKey,
    },
    StarterTickBox {
        width: LengthKey,
    },
}

/// The place for one match on a sheet.
#[derive(Clone, Copy)]
pub enum Slot<'a> {
    /// A match on `player`'s own sheet.
    Match {
        player: PlayerId,
        matchup: &'a Match,
    },
    /// A stage of the finals on a finalist's sheet, given as its number of matches.
    Stage(usize),
    Spare,
}

/// What a slot is called.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Title {
    Match(usize),
    Stage(usize),
    Spare,
}

pub fn draw(context: &Context, slot: Slot, width: Length, shows_place: bool) -> Frame {
    let mut frame = context
        .typesetter
        .frame(width, height(width, shows_place, context.print));
    let starter_width = starter_width(width, context.print);
    let words = words(context, slot, width, width - starter_width - WORD_GAP);
    frame.place(Length::ZERO, Length::ZERO, words.tagged(Role::Heading(2)));
    let starter = starter(context, slot, room(starter_width, context.print));
    frame.place_within(
        Point::default(),
        Size::new(width, LINE[context.print]),
        Align::End,
        starter,
    );
    if let Slot::Match { matchup, .. } = slot
        && shows_place
    {
        let place = place(
            context,
            matchup,
            style::NOTE,
            Size::new(width, PLACE_LINE[context.print]),
        );
        frame.place(
            Length::ZERO,
            lines_height(width, context.print),
            place.tagged(Role::Paragraph),
        );
    }
    frame
}

/// The heading in a duel, where the opponent is always the same and so is left out.
pub fn in_duel(context: &Context, number: usize, width: Length) -> Frame {
    let starter_width = starter_width(width, context.print);
    let title_room = room(
        TITLE_WIDTH[context.print].min(width - starter_width - WORD_GAP),
        context.print,
    );
    let title = title_frame(context, Title::Match(number), style::HEADING, title_room);
    let starter = starter(context, Slot::Spare, room(starter_width, context.print));

    let line = Size::new(width, LINE[context.print]);
    let mut frame = context.typesetter.frame(width, LINE[context.print]);
    frame.place_within(
        Point::default(),
        line,
        Align::Start,
        title.tagged(Role::Heading(2)),
    );
    frame.place_within(Point::default(), line, Align::End, starter);
    frame
}

fn starter_width(heading_width: Length, print: Print) -> Length {
    STARTER_WIDTH[print].min(heading_width * 0.46)
}

/// The area for words on one of the heading's lines.
fn room(width: Length, print: Print) -> Size {
    Size::new(width, LINE[print] - mm(0.4))
}

/// "Match 3 against Bo". The first line ends at `first_width`.
fn words(context: &Context, slot: Slot, width: Length, first_width: Length) -> Frame {
    let title = title(
        context,
        slot,
        style::HEADING,
        room(TITLE_WIDTH[context.print].min(first_width), context.print),
    );
    let against = context.once(FrameKey::Against, || {
        let style = style::SUBTITLE.sized(style::TEXT.size);
        context.label(
            "match-against",
            style,
            room(AGAINST_WIDTH[context.print], context.print),
            Align::Start,
        )
    });
    let (corner, end) = if width < ONE_LINE_WIDTH {
        (Point::new(Length::ZERO, LINE[context.print]), width)
    } else {
        (
            Point::new(title.width + WORD_GAP, Length::ZERO),
            first_width,
        )
    };
    let name_corner = corner + Point::new(against.width + WORD_GAP, Length::ZERO);
    let opponent = opponent(context, slot, end - name_corner.x.round_up_to(NAME_STEP));

    let mut frame = context
        .typesetter
        .frame(width, lines_height(width, context.print));
    let line = Size::new(width, LINE[context.print]);
    frame.place_within(Point::default(), line, Align::Start, title);
    frame.place_within(corner + AGAINST_DROP, line, Align::Start, against);
    frame.place_within(name_corner, line, Align::Start, opponent);
    frame
}

pub fn title(context: &Context, slot: Slot, style: Style, room: Size) -> Frame {
    let title = match slot {
        Slot::Match { matchup, .. } => Title::Match(matchup.number),
        Slot::Stage(size) => Title::Stage(size),
        Slot::Spare => Title::Spare,
    };
    title_frame(context, title, style, room)
}

fn title_frame(context: &Context, title: Title, style: Style, room: Size) -> Frame {
    let key = FrameKey::MatchTitle {
        title,
        face: style.face,
        width: room.width.into(),
    };
    context.once(key, || {
        let (id, arguments) = wording(context, title);
        let style = match title {
            Title::Stage(_) => style.sized(size_of_stages(context, style, room.width)),
            Title::Match(_) | Title::Spare => style,
        };
        context.label_with(id, &arguments, style, room, Align::Start)
    })
}

fn wording(context: &Context, title: Title) -> (&'static str, Vec<Argument<'static>>) {
    match title {
        Title::Match(number) => ("match-number", vec![("number", number.into())]),
        // Nobody plays both, so the two share their grids.
        Title::Stage(1) if context.tournament.format.bronze => {
            ("player-final-or-bronze", Vec::new())
        }
        Title::Stage(size) => ("finals-stage", vec![("count", size.into())]),
        Title::Spare => ("player-spare", Vec::new()),
    }
}

/// The stages stand in a row, so all take the size at which the longest fits.
fn size_of_stages(context: &Context, style: Style, width: Length) -> Length {
    let mut size = style.size;
    for stage in context.tournament.stage_sizes() {
        let (id, arguments) = wording(context, Title::Stage(stage));
        let line = context
            .typesetter
            .line(&context.locale.text(id, &arguments), style);
        size = size.min(style.size * (width / line.width));
    }
    size.max(SMALLEST_STAGE.min(style.size))
}

fn opponent(context: &Context, slot: Slot, width: Length) -> Frame {
    let line_width = width.min(NAME_LINE);
    let Slot::Match { player, matchup } = slot else {
        return writing_line(line_width, mm(5.5));
    };
    let opponent = matchup.opponent_of(player);
    match context.tournament.name(opponent) {
        Some(_) => context.player(opponent, OPPONENT, room(width, context.print)),
        None => context.player(opponent, OPPONENT, room(line_width, context.print)),
    }
}

/// Who starts, or a box to tick where that is not known beforehand.
fn starter(context: &Context, slot: Slot, room: Size) -> Frame {
    let width = room.width.into();
    let as_paragraph = |frame: Frame| frame.stamp().tagged(Role::Paragraph);
    let label = |id, style| as_paragraph(context.label(id, style, room, Align::End));
    if let Slot::Match { player, matchup } = slot
        && let Some(starter) = matchup.starter
    {
        if starter == player {
            context.once(FrameKey::YouStart { width }, || {
                label("player-you-start", YOU_START)
            })
        } else {
            context.once(FrameKey::YouFollow { width }, || {
                label("player-you-follow", YOU_FOLLOW)
            })
        }
    } else {
        context.once(FrameKey::StarterTickBox { width }, || {
            as_paragraph(tick_box(context, room))
        })
    }
}

fn tick_box(context: &Context, room: Size) -> Frame {
    if context.is_removed("player-i-start") {
        return Frame::default();
    }
    let outline = Path::rectangle(
        Point::default(),
        Size::new(TICK_BOX[context.print], TICK_BOX[context.print]),
    );
    let square = Frame::new(TICK_BOX[context.print], TICK_BOX[context.print])
        .with(outline.stroked(style::LINE));
    let label_room = Size::new(room.width - TICK_BOX[context.print] - WORD_GAP, room.height);
    let label = context.label("player-i-start", style::GUIDE, label_room, Align::End);
    context.typesetter.beside(WORD_GAP, [label, square])
}

/// "Round 2, table 3".
pub fn place(context: &Context, matchup: &Match, style: Style, room: Size) -> Frame {
    if context.tournament.is_late(matchup) {
        return Frame::default();
    }
    let arguments = [
        ("round", matchup.round.into()),
        ("table", matchup.table.into()),
    ];
    context.label_with("match-place", &arguments, style, room, Align::Start)
}
