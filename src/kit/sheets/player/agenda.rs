//! A player's agenda: when they play, keep score and referee.

use super::match_heading::{self, Slot};
use crate::game::{Match, PlayerId, Tournament};
use crate::kit::geometry::style;
use crate::kit::widgets::Context;
use crate::kit::widgets::context::name_column::Naming;
use crate::kit::widgets::frame_cache::LengthKey;
use crate::typeset::layout::{
    Align, Face, Frame, Length, Measure, Print, Role, Size, Style, measure, mm,
};

const TALLEST_ROW: Measure<Length> = measure(mm(6.4), mm(7.6));
const AIRY_ROW: Measure<Length> = measure(mm(4.6), mm(7.2));
const LOWEST_ROW: Measure<Length> = measure(mm(3.7), mm(7.0));
const NUMBER_WIDTH: Measure<Length> = measure(mm(17.0), mm(35.0));
const PLACE_WIDTH: Measure<Length> = measure(mm(25.0), mm(63.0));
const PLAYING: Style = Style::new(Face::Bold, style::GUIDE.size);
/// The height of the round and the table under a turn. Where there is none, they stand beside it.
const PLACE_UNDER_TURN: Measure<Length> = measure(Length::ZERO, mm(7.0));
const AGAINST_SHARE: Measure<f32> = measure(0.4, 0.5);
const NAMING: Measure<Naming> = measure(Naming::Short, Naming::Brief);

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    Task { task: Task, width: LengthKey },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Task {
    Play { opponent: PlayerId },
    KeepScore,
    Referee,
}

#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub matchup: &'a Match,
    pub task: Task,
}

impl Turn<'_> {
    fn is_play(&self) -> bool {
        matches!(self.task, Task::Play { .. })
    }
}

#[derive(Default)]
pub struct Agenda<'a> {
    turns: Vec<Turn<'a>>,
    /// For each page after the first, the index of its first turn.
    page_starts: Vec<usize>,
}

impl<'a> Agenda<'a> {
    pub fn of(tournament: &'a Tournament, player: PlayerId, per_page: usize) -> Self {
        let mut agenda = Self::default();
        let mut played = 0;
        for matchup in tournament.matches() {
            let task = if matchup.players.contains(&player) {
                if played > 0 && played % per_page == 0 {
                    agenda.page_starts.push(agenda.turns.len());
                }
                played += 1;
                let opponent = matchup.opponent_of(player);
                Task::Play { opponent }
            } else if matchup.scorekeeper == Some(player) {
                Task::KeepScore
            } else if matchup.referee == Some(player) {
                Task::Referee
            } else {
                continue;
            };
            agenda.turns.push(Turn { matchup, task });
        }
        agenda
    }

    /// The matches on a page, and the duties up to the next page's first match.
    pub fn on_page(&self, page: usize) -> &[Turn<'a>] {
        let start = page
            .checked_sub(1)
            .and_then(|earlier| self.page_starts.get(earlier));
        let end = self.page_starts.get(page);
        &self.turns[*start.unwrap_or(&0)..*end.unwrap_or(&self.turns.len())]
    }

    /// The turns to list on a page: all of them if they fit comfortably in `room`, and otherwise
    /// only that page's.
    pub fn to_list(&self, page: usize, room: Size, shows_place: bool, print: Print) -> &[Turn<'a>] {
        if self.turns.len()
            <= room
                .height
                .holds(AIRY_ROW[print] + under_turn(shows_place, print))
        {
            &self.turns
        } else {
            self.on_page(page)
        }
    }
}

/// A row for each turn. If there are too many, only the duties are listed, as the matches have
/// headings of their own.
pub fn list(context: &Context, turns: &[Turn], room: Size, shows_place: bool) -> Frame {
    let under = under_turn(shows_place, context.print);
    let most = room.height.holds(LOWEST_ROW[context.print] + under);
    let mut listed: Vec<&Turn> = turns.iter().collect();
    for (duty, id) in [
        (Task::KeepScore, "player-keep-score"),
        (Task::Referee, "player-referee"),
    ] {
        if listed.iter().any(|turn| turn.task == duty) && context.is_removed(id) {
            listed.retain(|turn| turn.task != duty);
        }
    }
    if listed.len() > most {
        listed.retain(|turn| !turn.is_play());
    }
    if listed.len() > most {
        return duties(context, turns, room, shows_place);
    }
    let area = Size::new(
        room.width,
        room.height
            .split(listed.len())
            .min(TALLEST_ROW[context.print] + under),
    );
    let mut frame = context.typesetter.frame(room.width, Length::ZERO);
    for turn in listed {
        let row = row(context, turn, area, shows_place).tagged(Role::Paragraph);
        frame.append(Length::ZERO, Align::Start, row);
    }
    frame
}

fn under_turn(shows_place: bool, print: Print) -> Length {
    if shows_place {
        PLACE_UNDER_TURN[print]
    } else {
        Length::ZERO
    }
}

fn row(context: &Context, turn: &Turn, area: Size, shows_place: bool) -> Frame {
    // One height for every row's words, so that they are set once for all pages.
    let room = |width| Size::new(width, LOWEST_ROW[context.print] + mm(0.1));
    let mut frame = context.typesetter.frame(area.width, area.height);
    let under = under_turn(shows_place, context.print);
    let mut place = |x, drop: Length, words: Frame| {
        frame.place(x, (area.height - under - words.height) / 2.0 + drop, words);
    };

    let style = if turn.is_play() {
        PLAYING
    } else {
        style::GUIDE
    };
    let slot = Slot::Match {
        player: turn.matchup.players[0],
        matchup: turn.matchup,
    };
    let number_room = room(NUMBER_WIDTH[context.print] - mm(1.0));
    place(
        Length::ZERO,
        Length::ZERO,
        match_heading::title(context, slot, style, number_room),
    );

    let place_width = if shows_place && under == Length::ZERO {
        PLACE_WIDTH[context.print]
    } else {
        Length::ZERO
    };
    let task_room = room(area.width - NUMBER_WIDTH[context.print] - place_width - mm(1.0));
    place(
        NUMBER_WIDTH[context.print],
        Length::ZERO,
        task(context, turn.task, task_room),
    );
    if shows_place {
        let words = match_heading::place(
            context,
            turn.matchup,
            style::SMALL,
            room(PLACE_WIDTH[context.print]),
        );
        place(area.width - PLACE_WIDTH[context.print], under, words);
    }
    frame
}

fn task(context: &Context, task: Task, room: Size) -> Frame {
    let width = room.width.into();
    context.once(FrameKey::Task { task, width }, || {
        let label = |id, room| context.label(id, style::NOTE, room, Align::Start);
        let words = match task {
            Task::KeepScore => label("player-keep-score", room),
            Task::Referee => label("player-referee", room),
            Task::Play { opponent } => {
                let against = label(
                    "match-against",
                    Size::new(room.width * AGAINST_SHARE[context.print], room.height),
                );
                let rest = Size::new(room.width - against.width - style::WORD_GAP, room.height);
                // A missing name is filled in at the match's heading, so the wall needs no line for
                // it.
                let who = match context.tournament.name(opponent) {
                    Some(_) => context.named_as(NAMING[context.print], opponent, PLAYING, rest),
                    None => context.flag(opponent, room.height),
                };
                context.typesetter.beside(style::WORD_GAP, [against, who])
            }
        };
        words.stamp()
    })
}

/// The duties in running text, for where there is no room for a list.
pub fn duties(context: &Context, turns: &[Turn], room: Size, shows_place: bool) -> Frame {
    let locale = &context.locale;
    let in_words = |turn: &Turn| {
        let Match {
            number,
            round,
            table,
            ..
        } = *turn.matchup;
        if !shows_place || context.tournament.is_late(turn.matchup) {
            return number.to_string();
        }
        let arguments = [
            ("number", number.into()),
            ("round", round.into()),
            ("table", table.into()),
        ];
        locale.text("player-duty-place", &arguments)
    };
    let mut sentences = Vec::new();
    for (task, id) in [
        (Task::KeepScore, "player-keep-score-in"),
        (Task::Referee, "player-referee-in"),
    ] {
        let own = turns.iter().filter(|turn| turn.task == task);
        let numbers: Vec<String> = own.map(in_words).collect();
        if !numbers.is_empty() {
            let arguments = [
                ("count", numbers.len().into()),
                ("numbers", numbers.join(", ").into()),
            ];
            sentences.push(locale.text(id, &arguments));
        }
    }
    sentences.retain(|sentence| !sentence.is_empty());
    if sentences.is_empty() {
        return Frame::default();
    }
    let text = sentences.join(" ");
    let words = context
        .typesetter
        .wrap(&text, style::NOTE, room, Align::Start);
    words
        .unwrap_or_else(|cut_short| cut_short.marked_cut_short("player-keep-score-in"))
        .tagged(Role::Paragraph)
}
