//! Players in a table's column, all in one size of type.

use super::Context;
use super::context::FLAG_TO_TYPE;
use super::frame_cache::LengthKey;
use crate::game::PlayerId;
use crate::typeset::layout::{Align, Frame, Length, Size, Style, pt};

/// A name that needs smaller type than this shrinks alone, and the others keep their size.
const LEAST_COMMON_SIZE: Length = pt(7.5);
/// With `Naming::Brief`, a name that needs smaller type than this is left out.
const LEAST_BRIEF_SIZE: Length = pt(6.5);
const SIZE_STEP: Length = pt(0.5);
/// Between a flag and its name, in ems.
const GAP: f32 = 0.3;

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    ListedName {
        player: PlayerId,
        naming: Naming,
        type_size: LengthKey,
        width: LengthKey,
        height: LengthKey,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Naming {
    Whole,
    /// The flag identifies the player, so a name that does not fit is cut to its first word or left
    /// out.
    Brief,
}

#[derive(Clone, Copy)]
pub struct NameColumn {
    naming: Naming,
    style: Style,
}

impl NameColumn {
    /// Finds the largest size, up to that of `style`, at which every name fits.
    pub fn new(
        context: &Context,
        players: impl IntoIterator<Item = PlayerId>,
        naming: Naming,
        style: Style,
        room: Size,
    ) -> Self {
        let mut column = Self { naming, style };
        for player in players {
            let Some(name) = context.tournament.name(player) else {
                continue;
            };
            let (needed, least) = match naming {
                Naming::Whole => (name, LEAST_COMMON_SIZE),
                Naming::Brief => (first_word(name), LEAST_BRIEF_SIZE),
            };
            let sizes = column.style.size.down_to(least, SIZE_STEP);
            let mut smaller = sizes.map(|size| Self {
                naming,
                style: style.sized(size),
            });
            if let Some(fitting) =
                smaller.find(|other| other.words(context, player, needed, room).is_some())
            {
                column = fitting;
            }
        }
        column
    }

    /// A player's flag, then their name or a line to write it on.
    pub fn cell(self, context: &Context, player: PlayerId, room: Size) -> Frame {
        let Some(name) = context.tournament.name(player) else {
            return match self.naming {
                Naming::Whole => context.player(player, self.style, room),
                Naming::Brief => self.flag(context, player),
            };
        };
        let key = FrameKey::ListedName {
            player,
            naming: self.naming,
            type_size: self.style.size.into(),
            width: room.width.into(),
            height: room.height.into(),
        };
        context.once(key, || {
            let words = self.words(context, player, name, room);
            let words = words.or_else(|| self.in_less_room(context, player, name, room));
            let parts = std::iter::once(self.flag(context, player)).chain(words);
            context
                .typesetter
                .beside(self.style.size * GAP, parts)
                .stamp()
        })
    }

    /// The fallback for a name that does not fit at the column's size.
    fn in_less_room(
        self,
        context: &Context,
        player: PlayerId,
        name: &str,
        room: Size,
    ) -> Option<Frame> {
        let rest = self.room_after_flag(context, player, room);
        match self.naming {
            Naming::Whole => Some(context.own_text(name, self.style, rest, Align::Start)),
            Naming::Brief => self.words(context, player, first_word(name), room),
        }
    }

    fn words(self, context: &Context, player: PlayerId, text: &str, room: Size) -> Option<Frame> {
        let rest = self.room_after_flag(context, player, room);
        context
            .typesetter
            .at_full_size(&context.isolated(text), self.style, rest)
    }

    fn flag(self, context: &Context, player: PlayerId) -> Frame {
        context.flag(player, self.style.size * FLAG_TO_TYPE)
    }

    fn room_after_flag(self, context: &Context, player: PlayerId, room: Size) -> Size {
        let taken = self.flag(context, player).width + self.style.size * GAP;
        Size::new(room.width - taken, room.height)
    }
}

fn first_word(name: &str) -> &str {
    name.split_whitespace().next().unwrap_or(name)
}
