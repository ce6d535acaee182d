//! Lists, with a number or a bullet before each item.

use super::{Flow, tagged};
use crate::template::document::Block;
use crate::typeset::layout::columns::Slice;
use crate::typeset::layout::{Align, Face, Frame, Length, Point, Role, Size, Style};

/// In ems.
const LEAST_INDENT: f32 = 1.35;
/// In ems.
const GAP_AFTER_LABEL: f32 = 0.5;
/// Nested lists alternate between these.
const BULLETS: [&str; 2] = ["•", "–"];

impl Flow<'_> {
    pub(super) fn list(
        &self,
        first_number: Option<u64>,
        items: &[Vec<Block>],
        width: Length,
        depth: usize,
    ) -> Vec<Slice> {
        let label = |index: usize| match first_number {
            Some(first) => self.number(first + index as u64),
            None => self.bullet(depth),
        };
        let last_label = label(items.len().saturating_sub(1));
        let indent = (last_label.width + self.size * GAP_AFTER_LABEL)
            .max(self.size * LEAST_INDENT)
            .min(width / 4.0);
        let mut slices = Vec::new();
        for (index, blocks) in items.iter().enumerate() {
            let mut body = self.nested(blocks, width - indent, depth + 1);
            if body.is_empty() {
                body.push(self.slice(Frame::new(width - indent, self.leading)));
            }
            if index > 0 && first_number.is_some() {
                body[0].space_before = body[0].space_before.max(self.step_gap);
            }
            slices.extend(self.list_item(label(index), body, indent, width));
        }
        let numbered = first_number.is_some();
        tagged(slices, Role::List { numbered })
    }

    fn number(&self, number: u64) -> Frame {
        let style = Style::new(Face::Bold, self.size);
        self.typesetter.line(&number.to_string(), style)
    }

    fn bullet(&self, depth: usize) -> Frame {
        let style = Style::new(Face::Regular, self.size);
        self.typesetter.line(BULLETS[depth % BULLETS.len()], style)
    }

    /// Indents the body, and puts the label before its first line.
    fn list_item(
        &self,
        label: Frame,
        body: Vec<Slice>,
        indent: Length,
        width: Length,
    ) -> Vec<Slice> {
        let mut unplaced_label = Some(label.tagged(Role::ListLabel));
        let mut slices = tagged(body, Role::ListBody);
        for slice in &mut slices {
            let mut frame = self.typesetter.frame(width, slice.frame.height);
            if let Some(label) = unplaced_label.take() {
                let margin = Size::new(indent, self.leading);
                frame.place_within(Point::default(), margin, Align::Start, label);
            }
            frame.place(indent, Length::ZERO, std::mem::take(&mut slice.frame));
            slice.frame = frame;
        }
        tagged(slices, Role::ListItem)
    }
}
