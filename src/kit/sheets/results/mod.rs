//! After the evening: the winner, the places, the bracket, each group's standings and the matches.

mod ranking;

use std::collections::BTreeSet;

use self::ranking::Ranking;
use super::{bracket, protocol};
use crate::game::scores::{Scores, Withdrawal};
use crate::game::standings::{self, Note, Standing, group_standings};
use crate::kit::geometry::style;
use crate::kit::widgets::match_table::MatchTable;
use crate::kit::widgets::ruled_table::{self, RuledTable};
use crate::kit::widgets::{Context, extra_matches, page_parts};
use crate::typeset::layout::{Align, Frame, Length, Measure, Page, Role, Size, measure, mm};

const WINNER_HEIGHT: Measure<Length> = measure(mm(25.0), mm(34.0));
const TALLEST_NOTE: Measure<Length> = measure(mm(40.0), mm(110.0));
const AFTER_NOTE: Length = mm(1.5);

pub fn pages(context: &Context, scores: &Scores, standings: &[Standing]) -> Vec<Page> {
    let title = context.locale.word("results-title");
    let subtitle = |room| progress(context, scores, room);
    let mut opening = page_parts::masthead(context, &context.occasion(), &title, subtitle);
    let winners = winners(context, scores, standings);
    if !winners.is_empty() {
        let size = Size::new(opening.width, WINNER_HEIGHT[context.print]);
        let winner_box = protocol::winner_box(context, size, &winners);
        opening.append(Length::ZERO, Align::Start, winner_box);
        opening.height += style::SECTION_GAP;
    }
    for note in notes(context, scores, standings) {
        let room = Size::new(opening.width, TALLEST_NOTE[context.print]);
        let note = context
            .typesetter
            .wrap(&note, style::NOTE, room, Align::Start);
        let note = note.unwrap_or_else(|cut_short| cut_short);
        opening.append(Length::ZERO, Align::Start, note.tagged(Role::Paragraph));
        opening.height += AFTER_NOTE;
    }

    let places = Ranking::of_evening(context, scores, standings);
    let groups = Ranking::of_each_group(context, scores, standings);
    let matches = MatchTable::new(context, Some(scores));
    let mut tables: Vec<&dyn RuledTable> = Vec::new();
    let mut bodies = Vec::new();
    if !bracket::is_in_results(scores) {
        tables.push(&places);
    } else {
        bodies = ruled_table::bodies(context, opening, None, &[&places]);
        for section in bracket::filled_in(context, scores, &winners) {
            add_section(context, &mut bodies, section);
        }
        opening = bodies.pop().unwrap_or_default();
        opening.height += style::SECTION_GAP;
        // Starts a new page, so that a small table is not split at the bottom of the bracket's
        // page.
        let room = page_parts::body(context).height - opening.height;
        if let Some(first) = groups.first()
            && !first.least_height().fits(room)
        {
            let fresh_page = context.typesetter.frame(opening.width, Length::ZERO);
            bodies.push(std::mem::replace(&mut opening, fresh_page));
        }
    }
    for group in &groups {
        tables.push(group);
    }
    tables.push(&matches);
    bodies.extend(ruled_table::bodies(context, opening, None, &tables));
    page_parts::pages(context, title, bodies)
}

/// What a reader must know to make sense of the places.
fn notes(context: &Context, scores: &Scores, standings: &[Standing]) -> Vec<String> {
    let locale = &context.locale;
    let mut notes = Vec::new();
    if scores.is_finished() && standings::winners(scores, standings).is_empty() {
        notes.push(locale.word("results-no-winner"));
    }
    let mut about_order = BTreeSet::from_iter(Note::all_for_evening(scores, standings));
    for group in context.tournament.groups() {
        about_order.extend(Note::all_for(&group_standings(standings, group)));
    }
    let worded = about_order
        .into_iter()
        .map(|note| locale.standings_note(note));
    let about_order = Vec::from_iter(worded).join(" ");
    notes.extend((!about_order.is_empty()).then_some(about_order));
    let mut struck = Vec::new();
    for player in context.tournament.players() {
        if scores.guest(player.id).withdrawal() == Some(Withdrawal::Struck) {
            struck.push(context.name_of(player.id));
        }
    }
    if !struck.is_empty() {
        let names = [("names", locale.name_list(&struck).into())];
        notes.push(locale.text("results-struck", &names));
    }
    notes.extend(extra_matches::notes(context, context.tournament.matches()));
    notes
}

fn winners(context: &Context, scores: &Scores, standings: &[Standing]) -> Vec<String> {
    let winners = standings::winners(scores, standings).into_iter();
    winners.map(|player| context.name_of(player)).collect()
}

/// Appends `section` to the last of `bodies` if it fits there, and otherwise starts a new page.
fn add_section(context: &Context, bodies: &mut Vec<Frame>, section: Frame) {
    let room = page_parts::body(context).height - section.height - style::SECTION_GAP;
    match bodies.last_mut().filter(|last| last.height.fits(room)) {
        Some(last) => last.append(style::SECTION_GAP, Align::Start, section),
        None => bodies.push(section),
    }
}

/// Says that the evening is over, or how many matches remain.
fn progress(context: &Context, scores: &Scores, room: Size) -> Frame {
    if scores.has_ended_early {
        return context.label("results-ended-early", style::SUBTITLE, room, Align::Start);
    }
    let remaining = scores.remaining();
    if remaining == 0 {
        return context.label("results-finished", style::SUBTITLE, room, Align::Start);
    }
    let count = [("count", remaining.into())];
    context.label_with(
        "results-unfinished",
        &count,
        style::NAME,
        room,
        Align::Start,
    )
}
