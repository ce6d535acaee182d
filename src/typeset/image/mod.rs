//! A PNG or JPEG file to pixels for print. Depends on `limits`.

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
    /// The file as it was read. It may tell where a photo was taken.
    pub original: Vec<u8>,
    /// In the file's pixels, before it is turned.
    pub stored_size: Dimensions,
    pub orientation: Orientation,
    /// Not yet turned, and no more than a printer has use for.
    pub pixels: Pixels,
    /// By their factor. A preview wants the same few on every page.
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
    /// With the decoder's words for it.
    Damaged(String),
}

/// What a decoder finds in a file.
struct Decoded {
    stored_size: Dimensions,
    orientation: Orientation,
    pixels: Pixels,
}

impl Image {
    /// Goes by the content, whatever the file is called. Every pixel is read, so that damage
    /// shows here and not at the printer.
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
    /// For a file's header, before any memory is set aside.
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
