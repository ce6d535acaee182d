//! The finals stage by stage, where a tree has no room. Each seat says who gets it, so the matches
//! need no lines between them.

use super::match_box::{BoxSize, MatchBox};
use super::tree::stage_name;
use crate::game::Final;
use crate::game::scores::Scores;
use crate::kit::geometry::style;
use crate::kit::widgets::{Context, page_parts};
use crate::typeset::layout::{Align, Frame, Length, Role, Size, mm};

const SEAT: Length = mm(18.0);
/// With the gap after it, and its share of the headings.
pub const MATCH_HEIGHT: Length = mm(56.0);

/// A section for each match. The first of each stage has the stage's name over it.
pub fn sections(context: &Context, scores: Option<&Scores>, heading_level: u8) -> Vec<Frame> {
    let body = page_parts::body(context);
    let size = BoxSize::within(body, SEAT, context.print);
    let stage_of = |planned: &Final| {
        (
            planned.is_bronze(),
            context.tournament.stage_size(planned.number),
        )
    };
    let mut sections = Vec::new();
    for stage in context
        .tournament
        .finals()
        .chunk_by(|one, next| stage_of(one) == stage_of(next))
    {
        let room = Size::new(body.width, style::TABLE_TITLE[context.print]);
        let name = stage_name(context, &stage[0], room).tagged(Role::Heading(heading_level));
        let heading = context.typesetter.boxed(room, Align::Start, name);
        let draw = |planned| {
            MatchBox {
                context,
                scores,
                planned,
                size,
            }
            .draw()
        };
        sections.extend(page_parts::headed(
            heading,
            stage.iter().map(draw).collect(),
        ));
    }
    sections
}
