//! JPEG, baseline or progressive, in grey, colour or CMYK.
//!
//! A PDF could hold the file as it is, but its metadata may reveal where a photo was taken, and
//! some printers cannot handle CMYK or progressive scans.

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::{Decoded, Dimensions, Fault, Orientation, Pixels, pixels};

pub fn decode(file: &[u8]) -> Result<Decoded, Fault> {
    // Unless it is strict, the decoder paints what is missing grey. The size is checked below.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(Fault::damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let stored_size = Dimensions::within_limits(width, height)?;
    let orientation = Orientation::in_exif(decoder.exif().map(Vec::as_slice));

    let colours = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => ColorSpace::Luma,
        _ => ColorSpace::RGB,
    };
    let options = options
        .jpeg_set_out_colorspace(colours)
        .jpeg_set_scale(scale(stored_size));
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    let samples = decoder.decode().map_err(Fault::damaged)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    let size = Dimensions::within_limits(width, height)?;
    let channels = colours.num_components();
    if samples.len() != size.area() * channels {
        return Err(Fault::damaged("its pixels do not match its size"));
    }
    Ok(Decoded {
        stored_size,
        orientation,
        pixels: Pixels::for_print(size, channels, &samples),
    })
}

/// Decoding at a reduced scale is much quicker than scaling down afterwards.
fn scale(size: Dimensions) -> Option<JpegScale> {
    match pixels::reduction(size) {
        1 => None,
        2 => Some(JpegScale::Half),
        3 | 4 => Some(JpegScale::Quarter),
        _ => Some(JpegScale::Eighth),
    }
}
