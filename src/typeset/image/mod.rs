//! Decodes a PNG or JPEG file to pixels for print. Depends on `base`.

mod jpeg;
mod orientation;
mod pixels;
mod png;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

pub use orientation::Orientation;
pub use pixels::Pixels;

use crate::base::limits;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const JPEG_SIGNATURE: &[u8] = b"\xff\xd8\xff";
const MEGAPIXEL: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Png,
    Jpeg,
}

pub struct Image {
    pub format: Format,
    /// The file as it was read. Its metadata may reveal where a photo was taken.
    pub original: Vec<u8>,
    /// In the file's pixels, before the orientation is applied.
    pub stored_size: Dimensions,
    pub orientation: Orientation,
    /// Scaled down to what a printer can use. The orientation has not been applied.
    pub pixels: Pixels,
    /// Smaller copies by their factor, cached since a preview needs the same ones on every page.
    reductions: Mutex<BTreeMap<usize, Arc<Pixels>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dimensions {
    pub width: usize,
    pub height: usize,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    UnknownFormat,
    TooLarge(Dimensions),
    /// With the decoder's error message.
    Damaged(String),
}

/// What a decoder finds in a file.
struct Decoded {
    stored_size: Dimensions,
    orientation: Orientation,
    pixels: Pixels,
}

impl Image {
    /// Detects the format from the content. Every pixel is decoded, so that a damaged file is
    /// reported now and not when it is printed.
    pub fn decode(original: Vec<u8>) -> Result<Self, Fault> {
        let (format, decoded) = if original.starts_with(PNG_SIGNATURE) {
            (Format::Png, png::decode(&original)?)
        } else if original.starts_with(JPEG_SIGNATURE) {
            (Format::Jpeg, jpeg::decode(&original)?)
        } else {
            return Err(Fault::UnknownFormat);
        };
        Ok(Self {
            format,
            original,
            stored_size: decoded.stored_size,
            orientation: decoded.orientation,
            pixels: decoded.pixels,
            reductions: Mutex::default(),
        })
    }

    /// A smaller copy, in which `factor` pixels along each side have become one.
    pub fn reduced(&self, factor: usize) -> Arc<Pixels> {
        let mut reductions = self
            .reductions
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let reduce = || Arc::new(self.pixels.reduced(factor));
        reductions.entry(factor).or_insert_with(reduce).clone()
    }

    /// Width over height, the right way up.
    pub fn proportion(&self) -> f32 {
        let Dimensions { width, height } = self.stored_size;
        if self.orientation.swaps_sides() {
            height as f32 / width as f32
        } else {
            width as f32 / height as f32
        }
    }
}

impl Dimensions {
    /// Checks the size in a file's header, before any memory is allocated for the pixels.
    fn within_limits(width: usize, height: usize) -> Result<Self, Fault> {
        let size = Self { width, height };
        if width == 0 || height == 0 {
            return Err(Fault::damaged("it states no size"));
        }
        if width.max(height) > limits::IMAGE_SIDE
            || size.area() > limits::IMAGE_MEGAPIXELS * MEGAPIXEL
        {
            return Err(Fault::TooLarge(size));
        }
        Ok(size)
    }

    fn area(self) -> usize {
        self.width * self.height
    }
}

impl Fault {
    fn damaged(cause: impl fmt::Display) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} of {} bytes", self.format, self.original.len())
    }
}
