//! An image in its place, the right way up.

use super::Painter;
use crate::typeset::layout::{Picture, Point};
use crate::typeset::pdf::inventory::IMAGE_PREFIX;

impl Painter<'_, '_> {
    pub(super) fn picture(&mut self, picture: &Picture, at: Point) {
        let Some(index) = self.inventory.image_index(&picture.image) else {
            return;
        };
        let corner = |x, y| self.position(at + picture.shown_at(x, y));
        // PDF draws an image in a unit square, from the start of its last row.
        let (origin, along, up) = (corner(0.0, 1.0), corner(1.0, 1.0), corner(0.0, 0.0));
        self.named.images.insert(index);
        self.end_text();
        let content = self.content.word("q ");
        for end in [along, up] {
            content.length(end.x - origin.x).length(end.y - origin.y);
        }
        content.point(origin).word("cm/");
        content.word(IMAGE_PREFIX).integer(index).operator("Do Q");
    }
}
