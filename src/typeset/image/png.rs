//! PNG of any depth and colour type. An animated PNG gives its still image.

use std::io::Cursor;

use png::{Decoder, Transformations};

use super::{Decoded, Dimensions, Fault, Orientation, Pixels};

pub fn decode(file: &[u8]) -> Result<Decoded, Fault> {
    let mut decoder = Decoder::new(Cursor::new(file));
    // Palettes and transparent colours become eight-bit samples, with an alpha channel.
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(Fault::damaged)?;
    let stored_size = Dimensions::within_limits(header.width as usize, header.height as usize)?;

    let mut reader = decoder.read_info().map_err(Fault::damaged)?;
    let length = reader.output_buffer_size();
    let mut samples = vec![0; length.ok_or(Fault::TooLarge(stored_size))?];
    let frame = reader.next_frame(&mut samples).map_err(Fault::damaged)?;
    reader.finish().map_err(Fault::damaged)?;

    let size = Dimensions::within_limits(frame.width as usize, frame.height as usize)?;
    Ok(Decoded {
        stored_size,
        orientation: Orientation::in_exif(reader.info().exif_metadata.as_deref()),
        pixels: Pixels::for_print(size, frame.color_type.samples(), &samples),
    })
}
