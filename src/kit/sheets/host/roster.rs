//! The groups side by side, in the fewest columns that leave room to write.
//!
//! Each group is a card, or several side by side if it is large. A line of cards is a band.

use std::ops::RangeInclusive;

use super::card::{Card, CardStyle, Field, Headings};
use super::working::{Working, has_unequal_matches};
use crate::game::{PlayerId, Tournament};
use crate::kit::widgets::{Context, page_parts};
use crate::typeset::layout::{Align, Face, Frame, Length, Measure, Role, Style, measure, mm, pt};

const TALLEST_ROW: Length = mm(23.0);
/// An average has decimals, so its box takes this share of the width of a place's box.
const ROOM_FOR_DECIMALS: Measure<f32> = measure(0.25, 0.0);
/// An average's heading is the longest, and needs this where it stands over its box.
const HEADED_AVERAGE_BOX: Measure<Length> = measure(mm(22.0), mm(32.0));

/// The measures that go with a number of columns.
struct Density {
    columns: usize,
    gutter: Length,
    band_gap: Length,
    title_height: Length,
    /// If the rows would be shorter than this, the next density is tried.
    lowest_row: Length,
    name: Style,
    box_width: Length,
    /// For totals and averages side by side. `None` if there is no room for both.
    narrow_box_width: Option<Length>,
}

const DENSITIES: [Density; 3] = [
    Density {
        columns: 1,
        gutter: Length::ZERO,
        band_gap: mm(3.0),
        title_height: mm(8.0),
        lowest_row: mm(7.5),
        name: Style::new(Face::Bold, pt(13.0)),
        box_width: mm(22.0),
        narrow_box_width: Some(mm(17.0)),
    },
    Density {
        columns: 2,
        gutter: mm(7.0),
        band_gap: mm(2.5),
        title_height: mm(7.0),
        lowest_row: mm(6.5),
        name: Style::new(Face::Bold, pt(10.5)),
        box_width: mm(13.0),
        narrow_box_width: Some(mm(8.5)),
    },
    Density {
        columns: 3,
        gutter: mm(5.0),
        band_gap: mm(1.5),
        title_height: mm(5.0),
        lowest_row: mm(5.5),
        name: Style::new(Face::Regular, pt(9.5)),
        box_width: mm(6.8),
        narrow_box_width: None,
    },
];
/// For groups that flow over several pages.
const FLOWING: Density = Density {
    title_height: mm(24.0),
    lowest_row: mm(14.5),
    box_width: mm(29.5),
    narrow_box_width: None,
    ..DENSITIES[0]
};
/// The most players on a flowing card, which then fits under the masthead.
const FLOWING_CARD: usize = 9;
const DENSEST: &Density = &DENSITIES[2];

pub struct Roster<'a> {
    context: &'a Context<'a>,
    density: &'static Density,
    style: CardStyle,
    cards: Vec<Card>,
    row_height: Length,
}

impl<'a> Roster<'a> {
    /// `None` if the players would be crowded at this height.
    pub fn roomy(context: &'a Context<'a>, height: Length) -> Option<Self> {
        for density in &DENSITIES {
            let roster = Self::at_density(context, density, &context.tournament.groups(), height);
            if roster.has_room_to_write() {
                return Some(roster);
            }
        }
        None
    }

    /// Some of the groups, in as many columns as there can be.
    pub fn densest(
        context: &'a Context<'a>,
        groups: &RangeInclusive<usize>,
        height: Length,
    ) -> Self {
        Self::at_density(context, DENSEST, groups, height)
    }

    /// Splits each group over as few cards as possible, and never over two bands.
    fn at_density(
        context: &'a Context<'a>,
        density: &'static Density,
        groups: &RangeInclusive<usize>,
        height: Length,
    ) -> Self {
        let mut best = Self::new(context, density, groups, 1, height);
        for cards_each in 2..=density.columns {
            if best.has_room_to_write() || !density.columns.is_multiple_of(cards_each) {
                continue;
            }
            let split = Self::new(context, density, groups, cards_each, height);
            if split.row_height > best.row_height {
                best = split;
            }
        }
        best
    }

    fn new(
        context: &'a Context<'a>,
        density: &'static Density,
        groups: &RangeInclusive<usize>,
        cards_each: usize,
        height: Length,
    ) -> Self {
        let style = card_style(context, density);
        let cards = cards(context.tournament, groups, cards_each);
        let mut for_rows = height - style.legend_height();
        let mut rows = 0;
        for band in cards.chunks(density.columns) {
            for_rows = for_rows - density.band_gap - density.title_height;
            rows += most_rows(band);
        }
        Self {
            context,
            density,
            style,
            cards,
            row_height: for_rows.split(rows).min(TALLEST_ROW),
        }
    }

    pub fn working(&self) -> Working {
        working(self.context, self.density)
    }

    fn has_room_to_write(&self) -> bool {
        self.density.lowest_row.fits(self.row_height)
    }

    /// Gives the rows of two pages the same height.
    pub fn match_rows(&mut self, other: &mut Self) {
        self.row_height = self.row_height.min(other.row_height);
        other.row_height = self.row_height;
    }

    pub fn draw(&self) -> Frame {
        let (context, density) = (self.context, self.density);
        let width = page_parts::body(context).width;
        let column_start = |column| (self.style.width + density.gutter).times(column);
        let mut frame = context.typesetter.frame(width, self.style.legend_height());
        if self.style.headings == Headings::InLegend {
            let legend = self.style.legend(context);
            frame.place(
                Length::ZERO,
                Length::ZERO,
                legend.clone().tagged(Role::Paragraph),
            );
            for column in 1..density.columns.min(self.cards.len()) {
                frame.place(column_start(column), Length::ZERO, legend.clone());
            }
        }
        for cards in self.cards.chunks(density.columns) {
            let height = density.title_height + self.row_height.times(most_rows(cards));
            let mut band = context.typesetter.frame(width, height);
            for (column, card) in cards.iter().enumerate() {
                let card = card.draw(context, &self.style, self.row_height);
                band.place(column_start(column), Length::ZERO, card);
            }
            frame.append(density.band_gap, Align::Start, band);
        }
        frame
    }
}

/// The cards one below the other, and what the host writes on them.
pub fn flowing(context: &Context) -> (Vec<Frame>, Working) {
    let (tournament, style) = (context.tournament, card_style(context, &FLOWING));
    let mut sections = Vec::new();
    for group in tournament.groups() {
        let cards_each = tournament.players_in(group).count().div_ceil(FLOWING_CARD);
        for card in cards(tournament, &(group..=group), cards_each) {
            let mut section = context.typesetter.frame(style.width, Length::ZERO);
            section.append(
                Length::ZERO,
                Align::Start,
                card.draw(context, &style, FLOWING.lowest_row),
            );
            sections.push(section);
        }
    }
    (sections, working(context, &FLOWING))
}

/// About the height of all the [`flowing`] cards.
pub fn flowing_height(tournament: &Tournament) -> Length {
    FLOWING.title_height.times(tournament.format.groups)
        + FLOWING.lowest_row.times(tournament.players().len())
}

/// The least height in which all the groups leave room to write, not counting the legend.
pub fn least_height(tournament: &Tournament) -> Length {
    let height = |cards_each| -> Length {
        let cards = cards(tournament, &tournament.groups(), cards_each);
        let over_rows = DENSEST.band_gap + DENSEST.title_height;
        let bands = cards.chunks(DENSEST.columns);
        bands
            .map(|band| over_rows + DENSEST.lowest_row.times(most_rows(band)))
            .sum()
    };
    height(1).min(height(DENSEST.columns))
}

/// The groups of the first and of the second page. The first gets whole bands where there are many.
pub fn halves(groups: usize) -> [RangeInclusive<usize>; 2] {
    let mut last = groups.div_ceil(2);
    if last > DENSEST.columns {
        last = last.next_multiple_of(DENSEST.columns);
    }
    [1..=last, last + 1..=groups]
}

fn working(context: &Context, density: &Density) -> Working {
    if !has_unequal_matches(context.tournament) {
        return Working::Totals;
    }
    match density.narrow_box_width {
        Some(_) => Working::TotalsAndAverages,
        None => Working::Averages,
    }
}

fn card_style(context: &Context, density: &Density) -> CardStyle {
    const TOTALS: [&str; 2] = ["standings-points", "standings-hits"];
    const AVERAGES: [&str; 2] = ["host-points-per-match", "host-hits-per-match"];

    let usual = density.box_width;
    let narrow = density.narrow_box_width.unwrap_or(usual);
    let (score_ids, score_width, place_width) = match working(context, density) {
        Working::Totals => (TOTALS.to_vec(), usual, usual),
        Working::TotalsAndAverages => ([TOTALS, AVERAGES].concat(), narrow, narrow),
        Working::Averages => {
            let extra = usual * ROOM_FOR_DECIMALS[context.print];
            (AVERAGES.to_vec(), usual + extra, usual - extra)
        }
    };
    let answer_id = match context.tournament.format.finals {
        Some(_) => "finals-seed-heading",
        None => "host-overall-heading",
    };
    let field = |heading_id, width| Field { heading_id, width };
    let mut fields = vec![field("standings-place", place_width)];
    let headings = Headings::for_boxes(place_width);
    for id in score_ids {
        if headings == Headings::OverBoxes && AVERAGES.contains(&id) {
            fields.push(field(
                id,
                score_width.max(HEADED_AVERAGE_BOX[context.print]),
            ));
        } else {
            fields.push(field(id, score_width));
        }
    }
    fields.push(field(answer_id, place_width));

    let with_gutters = page_parts::body(context).width + density.gutter;
    CardStyle {
        width: with_gutters.split(density.columns) - density.gutter,
        title_height: density.title_height,
        name: density.name,
        fields,
        headings,
    }
}

/// Makes `cards_each` cards for each group, with its players spread evenly over them.
fn cards(tournament: &Tournament, groups: &RangeInclusive<usize>, cards_each: usize) -> Vec<Card> {
    let mut cards = Vec::new();
    for group in groups.clone() {
        let members = tournament.players_in(group);
        let mut players: Vec<PlayerId> = members.map(|player| player.id).collect();
        for index in 0..cards_each {
            let count = players.len().div_ceil(cards_each - index);
            cards.push(Card {
                group,
                players: players.drain(..count).collect(),
                is_continued: index > 0,
            });
        }
    }
    cards
}

fn most_rows(band: &[Card]) -> usize {
    let rows = band.iter().map(|card| card.players.len());
    rows.max().unwrap_or(0)
}
