//! A duel: sheets for two people, with the rules on the wall and nothing of a tournament.

mod rules;
mod wall;

use super::columns::Columns;
use super::{legend, match_heading};
use crate::game::Board;
use crate::kit::geometry::style::Paging;
use crate::kit::geometry::{Arrangement, style};
use crate::kit::widgets::Context;
use crate::kit::widgets::notes::{Marks, Notes};
use crate::kit::widgets::page_parts::{self, PageNumber};
use crate::typeset::layout::{Align, Frame, Page, Point};

pub const PLAYERS: usize = 2;

/// The rules for the two to share, if the wall has no room for them.
pub fn rule_pages(context: &Context, arrangement: &Arrangement) -> Option<Vec<Page>> {
    if style::PAGING[context.print] == Paging::Fitted {
        return None;
    }
    let (game, board) = (context.tournament.game, context.tournament.board);
    let mut ids = rules::steps(game, board, arrangement.cover(), context.print);
    if board == Board::Glasses && context.print_settings.drinks_note {
        ids.push("duel-drinks");
    }
    let steps = Notes {
        context,
        message_ids: &ids,
        marks: Marks::Numbers,
    };
    let [name, title] = ["game-name", "rules-title"].map(|id| context.locale.word(id));
    let aim = |room| context.label(rules::aim(game), style::SUBTITLE, room, Align::Start);
    let opening = page_parts::masthead(context, &title, &name, aim);
    let steps = steps.flowing(opening.width);
    Some(page_parts::pages(
        context,
        title,
        page_parts::flow(context, opening, steps),
    ))
}

/// The pages of player 1 or 2. In duplex, a sheet's back has further matches.
pub fn pages(context: &Context, arrangement: &Arrangement, player: usize) -> Vec<Page> {
    let (per_page, faces) = (arrangement.per_page, arrangement.faces());
    let count = arrangement.sides.len() * faces;
    let mut pages = Vec::with_capacity(count);
    for side in &arrangement.sides {
        let columns = Columns::new(context, arrangement, side);
        for face in 0..faces {
            let number = PageNumber {
                index: pages.len(),
                count,
            };
            let wall = wall::draw(context, side, arrangement.width, number);
            let matches = face * per_page + 1..=(face + 1) * per_page;
            let heading = |number| match_heading::in_duel(context, number, columns.heading_width());
            let content = columns.below(wall, matches.map(heading));
            pages.push(page(context, player, content, number));
        }
    }
    pages
}

fn page(context: &Context, player: usize, content: Frame, number: PageNumber) -> Page {
    let margin = style::NARROW_MARGIN;
    let mut frame = page_parts::paper(context, Point::new(margin, margin), content, number);
    let name = context
        .locale
        .text("duel-sheet", &[("number", player.into())]);
    let footer_start = |room| legend(context, "player-legend", room);
    let footer_end = context.dotted([Some(name.clone()), number.in_words(context)]);
    page_parts::add_footer(context, &mut frame, margin, footer_start, &footer_end);
    Page {
        frame,
        bookmark: number.is_first().then_some(name),
    }
}
