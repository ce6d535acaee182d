//! Eight-bit pixels, with the colours and the opacity stored separately as a PDF needs them.

use std::borrow::Cow;
use std::ops::Range;

use super::{Dimensions, MEGAPIXEL};

/// More would only make the PDF larger: a picture is printed a few centimetres wide.
const MOST_PIXELS: usize = 2 * MEGAPIXEL;
const FULL: u8 = u8::MAX;
/// A printer puts next to no ink on anything lighter.
const FAINTEST_INK: u32 = 12;

pub struct Pixels {
    pub size: Dimensions,
    /// One for grey, or three for red, green and blue.
    pub colour_channels: usize,
    /// Row by row from the top.
    pub colours: Vec<u8>,
    /// `None` if the image is fully opaque.
    pub opacity: Option<Vec<u8>>,
}

/// The factor by which each side is scaled down.
pub(super) fn reduction(size: Dimensions) -> usize {
    let mut factor = 1;
    while size.area() > MOST_PIXELS * factor * factor {
        factor += 1;
    }
    factor
}

impl Pixels {
    /// With two or four `channels`, the last is the opacity.
    pub(super) fn for_print(size: Dimensions, channels: usize, samples: &[u8]) -> Self {
        Self::averaged(size, channels, samples, reduction(size))
    }

    pub(super) fn reduced(&self, factor: usize) -> Self {
        let channels = self.colour_channels + usize::from(self.opacity.is_some());
        Self::averaged(self.size, channels, &self.samples(), factor)
    }

    /// The channels interleaved, with the opacity last if there is any.
    pub fn samples(&self) -> Cow<'_, [u8]> {
        let Some(opacity) = &self.opacity else {
            return Cow::Borrowed(&self.colours);
        };
        let mut samples = Vec::with_capacity(self.colours.len() + opacity.len());
        for (colour, alpha) in self.colours.chunks(self.colour_channels).zip(opacity) {
            samples.extend_from_slice(colour);
            samples.push(*alpha);
        }
        Cow::Owned(samples)
    }

    fn averaged(size: Dimensions, channels: usize, samples: &[u8], factor: usize) -> Self {
        let source = Source {
            samples,
            width: size.width,
            channels,
            colour_channels: if channels < 3 { 1 } else { 3 },
        };
        if factor == 1 && channels == source.colour_channels {
            return Self {
                size,
                colour_channels: channels,
                colours: samples[..size.area() * channels].to_vec(),
                opacity: None,
            };
        }
        let mut colours = Vec::new();
        let mut opacity = Vec::new();
        for top in (0..size.height).step_by(factor) {
            for left in (0..size.width).step_by(factor) {
                let columns = left..size.width.min(left + factor);
                let rows = top..size.height.min(top + factor);
                let (colour, alpha) = source.average(columns, rows);
                colours.extend_from_slice(&colour[..source.colour_channels]);
                opacity.push(alpha);
            }
        }
        let is_opaque = opacity.iter().all(|&alpha| alpha == FULL);
        Self {
            size: Dimensions {
                width: size.width.div_ceil(factor),
                height: size.height.div_ceil(factor),
            },
            colour_channels: source.colour_channels,
            colours,
            opacity: (!is_opaque).then_some(opacity),
        }
    }

    /// Whether anything of it can be seen on white paper.
    pub fn has_ink(&self) -> bool {
        self.colours.iter().enumerate().any(|(index, &sample)| {
            let alpha = match &self.opacity {
                Some(opacity) => opacity[index / self.colour_channels],
                None => FULL,
            };
            u32::from(FULL - sample) * u32::from(alpha) >= FAINTEST_INK * u32::from(FULL)
        })
    }
}

/// A decoder's interleaved samples.
struct Source<'a> {
    samples: &'a [u8],
    width: usize,
    channels: usize,
    colour_channels: usize,
}

impl Source<'_> {
    /// A block's average colour and opacity. Colours are weighted by opacity, or edges would go dark.
    fn average(&self, columns: Range<usize>, rows: Range<usize>) -> ([u8; 3], u8) {
        let count = (columns.len() * rows.len()) as u32;
        let mut colour_sums = [0; 3];
        let mut alpha_sum = 0;
        for row in rows {
            for column in columns.clone() {
                let start = (row * self.width + column) * self.channels;
                let pixel = &self.samples[start..start + self.channels];
                let alpha = u32::from(*pixel.get(self.colour_channels).unwrap_or(&FULL));
                alpha_sum += alpha;
                for channel in 0..self.colour_channels {
                    colour_sums[channel] += u32::from(pixel[channel]) * alpha;
                }
            }
        }
        if alpha_sum == 0 {
            // White, for a printer that ignores transparency.
            return ([FULL; 3], 0);
        }
        let colour = colour_sums.map(|sum| (sum / alpha_sum) as u8);
        (colour, (alpha_sum / count) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_picture_is_made_smaller_and_its_hidden_colours_do_not_bleed() {
        let size = Dimensions {
            width: 2002,
            height: 1001,
        };
        let light_beside_hidden_black = [200, FULL, 0, 0].repeat(size.area() / 2);
        let pixels = Pixels::for_print(size, 2, &light_beside_hidden_black);
        assert_eq!((pixels.size.width, pixels.size.height), (1001, 501));
        assert!(pixels.colours == vec![200; 1001 * 501]);
        assert!(pixels.opacity == Some(vec![127; 1001 * 501]));
    }
}
