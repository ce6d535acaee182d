//! A photo's EXIF orientation.

use exif::{In, Reader, Tag};

/// The most that a JPEG can hold. Fields may overlap, so a larger block could be very slow to parse.
const MOST_EXIF_BYTES: usize = 65_535;

/// What must be done to the stored pixels to show them. Turns are clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Orientation {
    Upright,
    Mirrored,
    HalfTurn,
    Flipped,
    Transposed,
    QuarterTurn,
    Transversed,
    ThreeQuarterTurn,
}

impl Orientation {
    /// Damaged metadata is no reason to refuse a picture, which then stays as it is stored.
    pub(super) fn in_exif(exif: Option<&[u8]>) -> Self {
        match exif.and_then(stated_number) {
            Some(2) => Self::Mirrored,
            Some(3) => Self::HalfTurn,
            Some(4) => Self::Flipped,
            Some(5) => Self::Transposed,
            Some(6) => Self::QuarterTurn,
            Some(7) => Self::Transversed,
            Some(8) => Self::ThreeQuarterTurn,
            _ => Self::Upright,
        }
    }

    pub(super) fn swaps_sides(self) -> bool {
        matches!(
            self,
            Self::Transposed | Self::QuarterTurn | Self::Transversed | Self::ThreeQuarterTurn
        )
    }

    /// Where a stored point is shown. Coordinates run from 0 to 1, from the top left.
    pub fn shown_at(self, x: f32, y: f32) -> (f32, f32) {
        match self {
            Self::Upright => (x, y),
            Self::Mirrored => (1.0 - x, y),
            Self::HalfTurn => (1.0 - x, 1.0 - y),
            Self::Flipped => (x, 1.0 - y),
            Self::Transposed => (y, x),
            Self::QuarterTurn => (1.0 - y, x),
            Self::Transversed => (1.0 - y, 1.0 - x),
            Self::ThreeQuarterTurn => (y, 1.0 - x),
        }
    }
}

fn stated_number(exif: &[u8]) -> Option<u32> {
    if exif.len() > MOST_EXIF_BYTES {
        return None;
    }
    let fields = Reader::new()
        .continue_on_error(true)
        .read_raw(exif.to_vec())
        .or_else(|error| error.distill_partial_result(|_| {}))
        .ok()?;
    let field = fields.get_field(Tag::Orientation, In::PRIMARY)?;
    field.value.get_uint(0)
}
