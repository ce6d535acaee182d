//! An image in its place, the right way up.

use printpdf::{CurTransMat, Op, XObjectTransform};

use super::{Painter, rounded};
use crate::typeset::layout::{Picture, Point};
use crate::typeset::pdf::inventory;

impl Painter<'_, '_> {
    pub(super) fn picture(&mut self, picture: &Picture, at: Point) {
        let Some(index) = self.inventory.image_index(&picture.image) else {
            return;
        };
        // PDF draws an image in a unit square, from the start of its last row.
        let start = picture.shown_at(0.0, 1.0);
        let side_to = |end: Point| [rounded(end.x - start.x).0, rounded(start.y - end.y).0];
        let along = side_to(picture.shown_at(1.0, 1.0));
        let up = side_to(picture.shown_at(0.0, 0.0));
        let origin = self.position(at + start);
        let matrix = CurTransMat::Raw([along[0], along[1], up[0], up[1], origin.x.0, origin.y.0]);
        let transform = XObjectTransform {
            no_auto_scale: true,
            ..XObjectTransform::default()
        };
        self.end_text();
        self.ops.extend([
            Op::SaveGraphicsState,
            Op::SetTransformationMatrix { matrix },
            Op::UseXobject {
                id: inventory::image_id(index),
                transform,
            },
            Op::RestoreGraphicsState,
        ]);
    }
}
