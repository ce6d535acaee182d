//! What every sheet is drawn with: one language's typesetter and messages, the evening, and helpers
//! for labels and players.

pub mod name_column;

use std::cell::{OnceCell, RefCell};
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::name_column::{NameColumn, Naming, RoomKey};
use super::art;
use super::frame_cache::{FrameCache, LengthKey};
use super::lines::writing_line;
use crate::base::language::{has_right_to_left, isolated};
use crate::base::short_names::short_forms;
use crate::config::{Evening, PrintSettings};
use crate::game::{Player, PlayerId, Tournament};
use crate::i18n::{Argument, Locale};
use crate::kit::decorations::Decorations;
use crate::typeset::image::Image;
use crate::typeset::layout::{
    Align, Face, Fonts, Frame, Ink, Length, Measure, Point, Print, Size, Style, Typesetter,
    measure, mm,
};

const LETTERS_IN_ALPHABET: usize = 26;
/// A flag beside a name is this many times as tall as the type.
pub const FLAG_TO_TYPE: f32 = 1.05;
const LOWEST_FLAG: Measure<Length> = measure(Length::ZERO, mm(6.8));
/// The size of the letter on a flag, as a share of its height.
const FLAG_LETTER: Measure<f32> = measure(0.86, 0.76);

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    Flag { player: PlayerId, height: LengthKey },
    Nameless { player: PlayerId, room: RoomKey },
}

pub struct Context<'a> {
    pub typesetter: Typesetter,
    pub locale: Arc<Locale>,
    pub evening: &'a Evening,
    /// A shortcut to `evening.tournament`.
    pub tournament: &'a Tournament,
    pub print_settings: PrintSettings,
    /// A shortcut to `typesetter.print`.
    pub print: Print,
    pub logo: Option<&'a Arc<Image>>,
    pub decorations: Decorations,
    /// With their names as they can be printed.
    players: Vec<Player>,
    name_forms: OnceCell<Vec<Vec<String>>>,
    name_columns: RefCell<FxHashMap<RoomKey, NameColumn>>,
    frames: FrameCache,
}

impl<'a> Context<'a> {
    pub fn new(
        fonts: &Arc<Fonts>,
        locale: Arc<Locale>,
        evening: &'a Evening,
        print_settings: PrintSettings,
        logo: Option<&'a Arc<Image>>,
    ) -> Self {
        let decorations = Decorations::new(fonts);
        let mut players = evening.tournament.players().to_vec();
        for player in &mut players {
            player.name = decorations.remainder(player.name.as_deref());
        }
        Self {
            typesetter: Typesetter::new(fonts, &locale.language, print_settings.print()),
            print: print_settings.print(),
            locale,
            evening,
            tournament: &evening.tournament,
            print_settings,
            logo,
            decorations,
            players,
            name_forms: OnceCell::new(),
            name_columns: RefCell::default(),
            frames: FrameCache::default(),
        }
    }

    pub fn title(&self) -> String {
        self.own_title()
            .unwrap_or_else(|| self.locale.word("game-name"))
    }

    /// The title that the host has set.
    pub fn own_title(&self) -> Option<String> {
        self.decorations.remainder(self.evening.title.as_deref())
    }

    pub fn date(&self) -> Option<String> {
        self.decorations
            .remainder(self.locale.date_of(self.evening).as_deref())
    }

    /// Makes a frame once for each `key`.
    pub fn once(&self, key: impl Hash + Eq + 'static, make: impl FnOnce() -> Frame) -> Frame {
        self.frames.get_or_make(key, make)
    }

    /// Whether the host has removed a message, which must have no variables of its own.
    pub fn is_removed(&self, id: &str) -> bool {
        self.locale.word(id).is_empty()
    }

    /// The message `id` as a label. If it is too long, it shrinks first and then wraps.
    pub fn label(&self, id: &'static str, style: Style, room: Size, align: Align) -> Frame {
        self.label_with(id, &[], style, room, align)
    }

    pub fn label_with(
        &self,
        id: &'static str,
        arguments: &[Argument],
        style: Style,
        room: Size,
        align: Align,
    ) -> Frame {
        self.worded_label(id, &self.locale.text(id, arguments), style, room, align)
    }

    /// A label whose text is already formatted. If it is cut short, the warning names the message
    /// `id`.
    pub fn worded_label(
        &self,
        id: &'static str,
        text: &str,
        style: Style,
        room: Size,
        align: Align,
    ) -> Frame {
        self.typesetter
            .fit(text, style, room, align)
            .unwrap_or_else(|cut_short| cut_short.marked_cut_short(id))
    }

    /// The message `id` as a sentence. If it is too long, it wraps first and then shrinks.
    pub fn wrapped_label(&self, id: &'static str, style: Style, room: Size) -> Frame {
        self.typesetter
            .wrap(&self.locale.word(id), style, room, Align::Start)
            .unwrap_or_else(|cut_short| cut_short.marked_cut_short(id))
    }

    /// A text that the host has written, which keeps its own writing direction.
    pub fn own_text(&self, text: &str, style: Style, room: Size, align: Align) -> Frame {
        self.typesetter
            .fit(&self.isolated(text), style, room, align)
            .unwrap_or_else(|cut_short| cut_short)
    }

    /// The longest form of a player's name that fits without splitting a word.
    pub fn fitting_name(&self, player: PlayerId, style: Style, room: Size) -> Option<Frame> {
        self.name_forms(player).iter().find_map(|form| {
            self.typesetter
                .fit_whole_words(&self.isolated(form), style, room, Align::Start)
        })
    }

    /// A text of the host's as it is printed: in its own direction, and with no decoration that the
    /// fonts lack.
    pub fn isolated(&self, text: &str) -> String {
        let text = self.decorations.printable(text);
        if self.typesetter.right_to_left || has_right_to_left(&text) {
            isolated(&text)
        } else {
            text
        }
    }

    /// Joins the `parts` that are present, with dots between them.
    pub fn dotted(&self, parts: impl IntoIterator<Item = Option<String>>) -> String {
        let present = parts.into_iter().flatten();
        let printed = present.filter_map(|part| self.decorations.remainder(Some(&part)));
        let isolated: Vec<String> = printed.map(|part| self.isolated(&part)).collect();
        isolated.join(" · ")
    }

    /// The game, the title and the date.
    pub fn occasion(&self) -> String {
        self.dotted([
            Some(self.locale.word("game-name")),
            self.own_title(),
            self.date(),
        ])
    }

    /// A player in running text.
    pub fn name_of(&self, player: PlayerId) -> String {
        self.locale.player(&self.players, player)
    }

    /// A player's name, and then its ever shorter forms. Empty if they have none.
    pub fn name_forms(&self, player: PlayerId) -> &[String] {
        let all = self.name_forms.get_or_init(|| {
            let names = self.players.iter().map(|player| player.name.as_deref());
            let known: Vec<&str> = names.clone().flatten().collect();
            let mut forms = short_forms(&known).into_iter();
            names
                .map(|name| name.and_then(|_| forms.next()).unwrap_or_default())
                .collect()
        });
        &all[player.index()]
    }

    /// Whether the players go on past Z, to AA.
    pub fn has_double_letters(&self) -> bool {
        self.tournament.players().len() > LETTERS_IN_ALPHABET
    }

    /// A player's letter on a signal flag, so that it is not mistaken for a grid column's letter.
    pub fn flag(&self, player: PlayerId, height: Length) -> Frame {
        let height = height.max(LOWEST_FLAG[self.print]);
        let key = FrameKey::Flag {
            player,
            height: height.into(),
        };
        self.once(key, || {
            let width_to_height = if self.has_double_letters() {
                1.55
            } else {
                1.05
            };
            let field = Size::new(height * width_to_height, height);
            let style = Style {
                ink: Ink::White,
                ..Style::new(Face::Bold, height * FLAG_LETTER[self.print])
            };
            let letter = self.typesetter.line(&player.to_string(), style);
            let mut frame = art::swallowtail(field);
            frame.baseline = (height - letter.height) / 2.0 + letter.baseline;
            frame.place_within(Point::default(), field, Align::Centre, letter);
            frame.stamp()
        })
    }

    /// A player's flag, then their name or a line to write it on. Every name gets the same size of
    /// type in the same room, so that those in a row or a column match.
    pub fn player(&self, player: PlayerId, style: Style, room: Size) -> Frame {
        self.named_as(Naming::Short, player, style, room)
    }

    /// As [`Self::player`], with a choice of what happens to a long name.
    pub fn named_as(&self, naming: Naming, player: PlayerId, style: Style, room: Size) -> Frame {
        let everybody = self.players.iter().map(|player| player.id);
        let column = *self
            .name_columns
            .borrow_mut()
            .entry(RoomKey::new(style, room))
            .or_insert_with(|| NameColumn::new(self, everybody, naming, style, room));
        column.cell(self, player, room)
    }

    /// A player's flag, and a line to write their name on.
    pub(super) fn nameless(&self, player: PlayerId, style: Style, room: Size) -> Frame {
        let key = FrameKey::Nameless {
            player,
            room: RoomKey::new(style, room),
        };
        self.once(key, || {
            let flag = self.flag(player, style.size * FLAG_TO_TYPE);
            let gap = style.size * name_column::GAP;
            let line = writing_line(room.width - flag.width - gap, flag.height + mm(1.0));
            self.typesetter.beside(gap, [flag, line]).stamp()
        })
    }

    /// A number as it is written in a table.
    pub fn number(&self, number: impl ToString, style: Style) -> Frame {
        self.typesetter
            .line(&self.isolated(&with_minus_sign(number)), style)
    }
}

/// In digits, with a true minus sign in place of a hyphen.
pub fn with_minus_sign(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}
