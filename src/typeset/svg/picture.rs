//! Embeds an image as a PNG, scaled down to what a screen can show. The original file is not used,
//! as it may be large, and its metadata may reveal where a photo was taken.

use std::fmt::Write;

use data_encoding::BASE64;
use png::{ColorType, Compression, Encoder, EncodingError};

use super::path_data::Position;
use crate::typeset::image::Pixels;
use crate::typeset::layout::{Picture, Point};

/// Enough for a page that fills the width of a laptop's screen.
const LEAST_PIXELS_PER_POINT: f32 = 3.0;

pub fn write(out: &mut String, picture: &Picture, at: Point) {
    // Writing to memory fails only for an image of no size, which no decoder lets through.
    let Ok(png) = png(&picture.image.reduced(reduction(picture))) else {
        return;
    };
    let corner = |x, y| Position::from(at + picture.shown_at(x, y));
    let (origin, along, down) = (corner(0.0, 0.0), corner(1.0, 0.0), corner(0.0, 1.0));
    _ = write!(
        out,
        "<image width=\"1\" height=\"1\" preserveAspectRatio=\"none\" \
         transform=\"matrix({} {} {} {} {} {})\" href=\"data:image/png;base64,",
        along.x - origin.x,
        along.y - origin.y,
        down.x - origin.x,
        down.y - origin.y,
        origin.x,
        origin.y,
    );
    BASE64.encode_append(&png, out);
    out.push_str("\"/>");
}

/// The factor by which each side is scaled down.
fn reduction(picture: &Picture) -> usize {
    let stored = picture.image.pixels.size;
    let longest_side = picture.size.width.max(picture.size.height);
    let wanted = (longest_side.to_pt() * LEAST_PIXELS_PER_POINT).ceil() as usize;
    (stored.width.max(stored.height) / wanted.max(1)).max(1)
}

fn png(pixels: &Pixels) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let (width, height) = (pixels.size.width as u32, pixels.size.height as u32);
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(match (pixels.colour_channels, &pixels.opacity) {
        (1, None) => ColorType::Grayscale,
        (1, Some(_)) => ColorType::GrayscaleAlpha,
        (_, None) => ColorType::Rgb,
        (_, Some(_)) => ColorType::Rgba,
    });
    encoder.set_compression(Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.samples())?;
    writer.finish()?;
    Ok(file)
}
