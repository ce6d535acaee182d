//! A diploma: flags above, a steamer or the host's logo below, and between them the place in a
//! life ring.

use crate::game::PlayerId;
use crate::game::standings::Standing;
use crate::i18n::Argument;
use crate::kit::geometry::style;
use crate::kit::widgets::Context;
use crate::kit::widgets::art::{self, WaveStart};
use crate::kit::widgets::lines::writing_line;
use crate::kit::widgets::page_parts::{self, PageNumber};
use crate::typeset::layout::{
    Align, Face, Frame, Length, Measure, Page, Path, Point, Print, Role, Size, Style, measure, mm,
    pt,
};

const BORDER: Length = mm(12.0);
const INNER_BORDER: Length = mm(13.6);
const TEXT_WIDTH: Length = mm(156.0);
const RING: Length = mm(52.0);
const SHIP: Length = mm(74.0);
const LOGO: Measure<Size> = measure(Size::new(SHIP, mm(28.0)), Size::new(SHIP, mm(22.0)));
const UNDER_LOGO: Length = mm(5.0);
const SEA: Length = mm(15.0);
const WAVELENGTH: Length = mm(8.5);
const SIDE_WIDTH: Length = mm(46.0);
const FIGURE_WIDTH: Length = mm(32.2);
/// The room above a caption, for a value or for handwriting.
const VALUE_HEIGHT: Length = mm(12.0);
const SHARED_WITH_HEIGHT: Measure<Length> = measure(mm(9.0), mm(14.0));
/// If more players than this share a place, they are counted and not named. The largest stage of
/// the finals has eight losers.
const MOST_NAMED: usize = 7;

// Vertical positions are shares of the page's height, so that they suit both paper sizes.
const OCCASION_AT: f32 = 0.163;
const TITLE_AT: f32 = 0.235;
const AWARDED_AT: f32 = 0.302;
const NAME_AT: Measure<f32> = measure(0.357, 0.35);
const SCORE_AT: Measure<f32> = measure(0.5, 0.49);
const PLACE_CAPTION_AT: Measure<f32> = measure(0.605, 0.6);
const PLACE_AT: Measure<f32> = measure(0.62, 0.602);
const SHARED_WITH_AT: Measure<f32> = measure(0.657, 0.644);
/// If the place is not shared, this line moves up to `SHARED_WITH_AT`.
const GROUP_PLACE_AT: Measure<f32> = measure(0.685, 0.693);
const SIGNATURES_AT: Measure<f32> = measure(0.712, 0.74);

const TITLE: Style = Style::new(Face::Bold, pt(66.0));
const OCCASION: Style = Style::new(Face::SmallCaps, pt(15.0));
const AWARDED: Style = Style::new(Face::Italic, pt(15.0));
const SHARED_WITH: Style = Style {
    least: pt(10.5),
    ..AWARDED
};
/// Not in small capitals, where a 1 and an I look alike.
const GROUP_PLACE: Style = Style::new(Face::Italic, pt(12.0));
const NAME: Style = Style::new(Face::BoldItalic, pt(42.0));
const PLACE_NUMBER: Style = Style::new(Face::Bold, pt(54.0));
const PLACE: Style = Style::new(Face::Bold, pt(24.0));
const FIGURE: Style = Style::new(Face::Bold, pt(30.0));
const CAPTION: Style = Style::new(Face::SmallCaps, pt(11.0));
const OCCASION_HEIGHT: Measure<Length> = measure(mm(11.0), mm(14.0));
const BASIS_HEIGHT: Measure<Length> = measure(mm(6.0), mm(14.0));
const BETWEEN_SIGNATURES: Measure<Length> = measure(mm(30.0), mm(12.0));
/// A date in words may be long, as "29 de septiembre de 2027" is.
const DATE_TO_SIDE: Measure<f32> = measure(1.3, 1.72);
const SIGNATURE_TO_SIDE: Measure<f32> = measure(1.3, 1.4);
/// A narrower part starts where one of this width would, so that large print is flush left.
const FLUSH_WIDTH: Measure<Length> = measure(Length::ZERO, TEXT_WIDTH);
const SHIP_WIDTH: Measure<Length> = measure(SHIP, mm(56.0));

/// Where the ring stands among the points and the hits. The place in words is under it.
const RING_INDEX: Measure<usize> = measure(1, 0);

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    DiplomaScenery,
    LifeRing,
}

/// How the evening came out.
#[derive(Clone, Copy, Default)]
pub struct Outcome<'a> {
    pub standings: &'a [Standing],
}

/// Without an `outcome`, the place, points and hits are left to be filled in.
pub fn page(context: &Context, player: PlayerId, outcome: Option<Outcome>) -> Page {
    let Outcome { standings } = outcome.unwrap_or_default();
    let standing = standings.iter().find(|row| row.player == player);
    let paper = style::paper(context.print_settings.page_size);
    let mut frame = context.typesetter.frame(paper.width, paper.height);
    let logo = page_parts::logo(context, LOGO[context.print]);
    let has_ship = logo.is_none();
    let scenery = context.once(FrameKey::DiplomaScenery, || {
        scenery(paper, has_ship, context.print).stamp()
    });
    frame.place(Length::ZERO, Length::ZERO, scenery);

    let title = context.label("diploma-title", TITLE, room(mm(27.0)), Align::Centre);
    place_centred(
        &mut frame,
        TITLE_AT,
        title.tagged(Role::Heading(1)),
        context.print,
    );
    let mut paragraph = |share: f32, text: Frame| {
        place_centred(
            &mut frame,
            share,
            text.tagged(Role::Paragraph),
            context.print,
        );
    };
    paragraph(OCCASION_AT, occasion(context));
    let awarded = context.label("diploma-awarded", AWARDED, room(mm(8.0)), Align::Centre);
    paragraph(AWARDED_AT, awarded);
    paragraph(NAME_AT[context.print], name(context, player, standing));
    paragraph(SCORE_AT[context.print], score(context, standing));
    if let Some(standing) = standing {
        paragraph(PLACE_AT[context.print], place_in_words(context, standing));
        let mut next_line_at = SHARED_WITH_AT[context.print];
        if let Some(others) = shared_with(context, standing, standings) {
            paragraph(SHARED_WITH_AT[context.print], others);
            next_line_at = GROUP_PLACE_AT[context.print];
        }
        if let Some(basis_of_place) = basis_of_place(context, standing) {
            paragraph(next_line_at, basis_of_place);
        }
    } else {
        let caption = context.label("standings-place", CAPTION, room(mm(6.0)), Align::Centre);
        paragraph(PLACE_CAPTION_AT[context.print], caption);
    }
    paragraph(SIGNATURES_AT[context.print], signatures(context));
    if let Some(logo) = logo {
        let corner = Point::new(
            Length::ZERO,
            waterline(paper) - UNDER_LOGO - LOGO[context.print].height,
        );
        let area = Size::new(paper.width, LOGO[context.print].height);
        frame.place_within(corner, area, Align::Centre, logo);
    }

    let title = context.locale.word("diploma-title");
    Page {
        frame: page_parts::paper(context, Point::default(), frame, PageNumber::ONLY),
        bookmark: Some(format!("{title} · {}", context.name_of(player))),
    }
}

fn room(height: Length) -> Size {
    Size::new(TEXT_WIDTH, height)
}

fn place_centred(page: &mut Frame, share_of_height: f32, part: Frame, print: Print) {
    let x = (page.width - part.width.max(FLUSH_WIDTH[print])) / 2.0;
    let y = page.height * share_of_height - part.height / 2.0;
    page.place(x, y, part);
}

fn waterline(paper: Size) -> Length {
    paper.height - INNER_BORDER - SEA
}

fn scenery(paper: Size, has_ship: bool, print: Print) -> Frame {
    let width = paper.width - INNER_BORDER * 2.0;
    let mut frame = Frame::new(paper.width, paper.height);
    let bunting = art::bunting(width, mm(11.0));
    frame.place(INNER_BORDER, INNER_BORDER + mm(2.0), bunting);

    let waterline = waterline(paper);
    if has_ship {
        let ship = art::ship(SHIP_WIDTH[print]);
        let ship_top = waterline + mm(1.2) - ship.height;
        frame.place((paper.width - ship.width) / 2.0, ship_top, ship);
    }
    // The first row hides the foot of the hull.
    let sea = [
        art::waves(width, WAVELENGTH, mm(5.0), WaveStart::Crest),
        art::waves(width, WAVELENGTH, Length::ZERO, WaveStart::Trough),
        art::waves(width, WAVELENGTH, Length::ZERO, WaveStart::Crest),
    ];
    for (row, waves) in sea.into_iter().enumerate() {
        frame.place(INNER_BORDER, waterline + (SEA * 0.31).times(row), waves);
    }
    frame
        .with(border(paper, BORDER).stroked(style::HEAVY_LINE))
        .with(border(paper, INNER_BORDER).stroked(style::HAIRLINE))
}

fn border(paper: Size, margin: Length) -> Path {
    let size = Size::new(paper.width - margin * 2.0, paper.height - margin * 2.0);
    Path::rectangle(Point::new(margin, margin), size)
}

fn occasion(context: &Context) -> Frame {
    let text = context.dotted([
        Some(context.locale.word("game-name")),
        context.evening.title.clone(),
    ]);
    context.own_text(
        &text,
        OCCASION,
        room(OCCASION_HEIGHT[context.print]),
        Align::Centre,
    )
}

fn name(context: &Context, player: PlayerId, standing: Option<&Standing>) -> Frame {
    if context.tournament.name(player).is_none() && standing.is_none() {
        return writing_line(TEXT_WIDTH * 0.8, mm(16.0));
    }
    context.own_text(
        &context.name_of(player),
        NAME,
        room(mm(19.0)),
        Align::Centre,
    )
}

/// The points, the ring and the hits.
fn score(context: &Context, standing: Option<&Standing>) -> Frame {
    let mut ring = context.once(FrameKey::LifeRing, || art::life_ring(RING).stamp());
    if let Some(standing) = standing {
        let hole = Size::new(RING * 0.42, RING * 0.45);
        let place = context.own_text(
            &standing.place.to_string(),
            PLACE_NUMBER,
            hole,
            Align::Centre,
        );
        ring.place_within(Point::default(), ring.size(), Align::Centre, place);
    }
    let (points, hits) = match standing {
        Some(row) => (
            figure(context, "diploma-points", row.points),
            figure(context, "diploma-hits", row.hits as i64),
        ),
        None => {
            let line = || writing_line(FIGURE_WIDTH, VALUE_HEIGHT);
            (
                captioned(context, line(), "standings-points", &[]),
                captioned(context, line(), "standings-hits", &[]),
            )
        }
    };
    let mut parts = vec![points, hits];
    parts.insert(RING_INDEX[context.print], ring);
    context.typesetter.beside(mm(10.0), parts)
}

/// A number over a caption that agrees with it.
fn figure(context: &Context, caption_id: &'static str, number: i64) -> Frame {
    let field = Frame::new(FIGURE_WIDTH, VALUE_HEIGHT);
    let field = filled_in(context, field, context.number(number, FIGURE));
    captioned(context, field, caption_id, &[("count", number.into())])
}

fn place_in_words(context: &Context, standing: &Standing) -> Frame {
    let id = if standing.shared {
        "diploma-shared-place"
    } else {
        "diploma-place"
    };
    let arguments = [("place", standing.place.into())];
    context.label_with(id, &arguments, PLACE, room(mm(11.0)), Align::Centre)
}

/// Names the others in the same place, if there are any, or counts them if they do not fit.
fn shared_with(context: &Context, standing: &Standing, standings: &[Standing]) -> Option<Frame> {
    let others: Vec<String> = standings
        .iter()
        .filter(|row| row.place == standing.place && row.player != standing.player)
        .map(|row| context.name_of(row.player))
        .collect();
    if others.is_empty() {
        return None;
    }
    let arguments = [("names", context.locale.name_list(&others).into())];
    let text = context.locale.text("diploma-shared-with", &arguments);
    let room = room(SHARED_WITH_HEIGHT[context.print]);
    let as_named = context
        .typesetter
        .fit(&text, SHARED_WITH, room, Align::Centre);
    if others.len() <= MOST_NAMED && as_named.is_ok() {
        return Some(context.own_text(&text, SHARED_WITH, room, Align::Centre));
    }
    let count = [("count", others.len().into())];
    let id = "diploma-shared-with-many";
    Some(context.label_with(id, &count, AWARDED, room, Align::Centre))
}

/// The place in the group, and what the points include besides the matches that were played.
fn basis_of_place(context: &Context, standing: &Standing) -> Option<Frame> {
    let in_group = [
        ("place", standing.group_place.into()),
        ("group", standing.group.into()),
    ];
    let missing = [("count", standing.missing.into())];
    let mut parts = Vec::new();
    if context.tournament.format.has_groups() {
        parts.push(("diploma-group-place", &in_group[..]));
    }
    if standing.missing > 0 {
        parts.push(("results-missing-count", &missing[..]));
    }
    let &(last_id, _) = parts.last()?;
    let worded = parts
        .iter()
        .map(|(id, arguments)| Some(context.locale.text(id, arguments)));
    let text = context.dotted(worded);
    Some(context.worded_label(
        last_id,
        &text,
        GROUP_PLACE,
        room(BASIS_HEIGHT[context.print]),
        Align::Centre,
    ))
}

fn signatures(context: &Context) -> Frame {
    let width = SIDE_WIDTH * DATE_TO_SIDE[context.print];
    let mut date_line = writing_line(width, VALUE_HEIGHT);
    if let Some(date) = context.date() {
        let date = context.own_text(&date, AWARDED, Size::new(width, mm(9.0)), Align::Centre);
        date_line = filled_in(context, date_line, date);
    }
    let date = captioned(context, date_line, "diploma-date", &[]);
    let width = SIDE_WIDTH * SIGNATURE_TO_SIDE[context.print];
    let host = captioned(
        context,
        writing_line(width, VALUE_HEIGHT),
        "diploma-host",
        &[],
    );
    context
        .typesetter
        .beside(BETWEEN_SIGNATURES[context.print], [date, host])
}

/// Puts `value` at the bottom of `field`.
fn filled_in(context: &Context, mut field: Frame, value: Frame) -> Frame {
    let x = context
        .typesetter
        .aligned(Align::Centre)
        .offset(field.width - value.width);
    field.place(x, field.height - value.height - mm(0.3), value);
    field
}

fn captioned(
    context: &Context,
    mut field: Frame,
    caption_id: &'static str,
    arguments: &[Argument],
) -> Frame {
    let room = Size::new(field.width, mm(5.0));
    let caption = context.label_with(caption_id, arguments, CAPTION, room, Align::Centre);
    field.append(mm(1.0), context.typesetter.aligned(Align::Centre), caption);
    field
}
