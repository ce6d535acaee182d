//! Players in a column or a row, all in one size of type.

use super::{Context, FLAG_TO_TYPE};
use crate::game::PlayerId;
use crate::kit::widgets::frame_cache::LengthKey;
use crate::typeset::layout::{Align, Face, Frame, Length, Size, Style, pt};

/// A name that would need smaller type than this is shortened.
const LEAST_SIZE: Length = pt(8.0);
const SIZE_STEP: Length = pt(0.5);
/// Between a flag and its name, in ems.
pub const GAP: f32 = 0.3;

/// The frames that this file caches.
#[derive(PartialEq, Eq, Hash)]
enum FrameKey {
    ListedName {
        player: PlayerId,
        naming: Naming,
        room: RoomKey,
    },
}

/// A style and a room that can be hashed.
#[derive(PartialEq, Eq, Hash)]
pub struct RoomKey {
    face: Face,
    type_size: LengthKey,
    width: LengthKey,
    height: LengthKey,
}

impl RoomKey {
    pub fn new(style: Style, room: Size) -> Self {
        Self {
            face: style.face,
            type_size: style.size.into(),
            width: room.width.into(),
            height: room.height.into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Naming {
    /// The type shrinks before a name is shortened.
    Whole,
    /// A name is shortened before the type shrinks.
    Short,
    /// As `Short`, but a name is left out rather than cut, as the flag says who it is.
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
            let forms = context.name_forms(player);
            let wanted = match naming {
                Naming::Whole => forms,
                Naming::Short | Naming::Brief => &forms[forms.len().saturating_sub(1)..],
            };
            let mut fitting = wanted
                .iter()
                .filter_map(|form| column.shrunk_for(context, player, form, room));
            if let Some(smaller) = fitting.next() {
                column = smaller;
            } else if !forms.is_empty() && naming != Naming::Brief {
                // It is hyphenated or cut, and so needs all the room that it can get.
                column = column.sized(column.least_size());
            }
        }
        column
    }

    fn shrunk_for(self, context: &Context, id: PlayerId, form: &str, room: Size) -> Option<Self> {
        let sizes = self.style.size.down_to(self.least_size(), SIZE_STEP);
        sizes
            .map(|size| self.sized(size))
            .find(|column| column.words(context, id, form, room).is_some())
    }

    fn least_size(self) -> Length {
        LEAST_SIZE.min(self.style.size)
    }

    fn sized(self, size: Length) -> Self {
        let style = self.style.sized(size);
        Self { style, ..self }
    }

    /// A player's flag, then their name or a line to write it on.
    pub fn cell(self, context: &Context, player: PlayerId, room: Size) -> Frame {
        let forms = context.name_forms(player);
        let Some(shortest) = forms.last() else {
            return match self.naming {
                Naming::Whole | Naming::Short => context.nameless(player, self.style, room),
                Naming::Brief => self.flag(context, player),
            };
        };
        let key = FrameKey::ListedName {
            player,
            naming: self.naming,
            room: RoomKey::new(self.style, room),
        };
        context.once(key, || {
            let words = forms
                .iter()
                .find_map(|form| self.words(context, player, form, room))
                .or_else(|| self.broken(context, player, shortest, room));
            let parts = std::iter::once(self.flag(context, player)).chain(words);
            context
                .typesetter
                .beside(self.style.size * GAP, parts)
                .stamp()
        })
    }

    /// A name that fits in none of its forms is hyphenated, and cut where the room ends.
    fn broken(self, context: &Context, player: PlayerId, name: &str, room: Size) -> Option<Frame> {
        let rest = self.room_after_flag(context, player, room);
        let (typesetter, name) = (&context.typesetter, context.isolated(name));
        let style = Style {
            least: self.style.size,
            ..self.style
        };
        match typesetter.wrap(&name, style, rest, Align::Start) {
            Ok(hyphenated) => Some(hyphenated),
            Err(_) if self.naming == Naming::Brief => None,
            Err(cut_short) => Some(cut_short),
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
