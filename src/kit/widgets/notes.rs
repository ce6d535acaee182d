//! A few sentences as a list, in the largest type that keeps them within their room.

use super::Context;
use crate::kit::geometry::style;
use crate::typeset::layout::{Align, Face, Frame, Length, Role, Size, Style, pt};

const SIZE_STEP: Length = pt(0.5);
/// The spacing, in ems.
const LEADING: f32 = 1.24;
const INDENT: f32 = 1.35;
const BETWEEN_NOTES: f32 = 0.3;
const BULLET: &str = "•";

#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    Numbers,
    Bullets,
}

pub struct Notes<'a> {
    pub context: &'a Context<'a>,
    pub message_ids: &'a [&'static str],
    pub marks: Marks,
}

impl Notes<'_> {
    /// The list, fitted into `room`. A note that is too long even in the smallest type is cut
    /// short.
    pub fn within(&self, room: Size, largest: Length) -> Frame {
        let typesetter = &self.context.typesetter;
        let (largest, least) = (
            typesetter.legible(largest),
            typesetter.legible(style::TEXT.least),
        );
        if self.is_empty() {
            return typesetter.frame(room.width, Length::ZERO);
        }
        for size in largest.down_to(least, SIZE_STEP) {
            let list = self.list(room.width, size, |id, width| self.whole(id, size, width));
            if list.height.fits(room.height) {
                return list;
            }
        }
        let share = room.height.split(self.printed().count()) - least * BETWEEN_NOTES;
        self.list(room.width, least, |id, width| {
            let style = style::TEXT.sized(least);
            self.context
                .wrapped_label(id, style, Size::new(width, share))
        })
    }

    /// Each note as a frame of its own, for a list that may run over several pages.
    pub fn flowing(&self, width: Length) -> Vec<Frame> {
        let size = style::RULES_FLOWING[self.context.print];
        let numbered = self.marks == Marks::Numbers;
        let mut items = Vec::new();
        for (index, id) in self.printed().enumerate() {
            let text = self.whole(id, size, width - size * INDENT);
            let item = self.item(index, size, width, text);
            items.push(item.tagged_if(Role::List { numbered }, index > 0));
        }
        items
    }

    /// Whether the host has removed them all.
    pub fn is_empty(&self) -> bool {
        self.printed().next().is_none()
    }

    fn printed(&self) -> impl Iterator<Item = &'static str> {
        let ids = self.message_ids.iter().copied();
        ids.filter(|id| !self.context.is_removed(id))
    }

    fn item(&self, index: usize, size: Length, width: Length, text: Frame) -> Frame {
        let mark = self.mark(index, size).tagged(Role::ListLabel);
        let mut item = self.context.typesetter.frame(width, text.height);
        item.place_on_baseline(Length::ZERO, text.baseline, mark);
        item.place(size * INDENT, Length::ZERO, text.tagged(Role::ListBody));
        item.tagged(Role::ListItem)
    }

    /// `set` lays out one note, given its message id and its width.
    fn list(
        &self,
        width: Length,
        size: Length,
        set: impl Fn(&'static str, Length) -> Frame,
    ) -> Frame {
        let typesetter = &self.context.typesetter;
        let (indent, gap) = (size * INDENT, size * BETWEEN_NOTES);
        let mut list = typesetter.frame(width, -gap);
        for (index, id) in self.printed().enumerate() {
            let text = set(id, width - indent);
            list.append(gap, Align::Start, self.item(index, size, width, text));
        }
        let numbered = self.marks == Marks::Numbers;
        list.tagged(Role::List { numbered })
    }

    fn mark(&self, index: usize, size: Length) -> Frame {
        let context = self.context;
        match self.marks {
            Marks::Numbers => context.number(index + 1, Style::new(Face::Bold, size)),
            Marks::Bullets => context.typesetter.line(BULLET, style::TEXT.sized(size)),
        }
    }

    fn whole(&self, id: &str, size: Length, width: Length) -> Frame {
        let typesetter = &self.context.typesetter;
        let text = self.context.locale.word(id);
        let leading = size * LEADING.max(typesetter.least_leading(&text, Face::Regular));
        let spans = [(text.as_str(), Face::Regular)];
        let lines = typesetter.paragraph(&spans, size, leading, width, Align::Start);
        let mut frame = typesetter.frame(width, Length::ZERO);
        frame.baseline = lines.first().map_or(Length::ZERO, |line| line.baseline);
        for line in lines {
            frame.append(Length::ZERO, Align::Start, line);
        }
        frame
    }
}
