//! An image's pixels as an object, with its opacity as a soft mask.

use super::file::{File, Id, Stream};
use crate::typeset::image::{Dimensions, Pixels};

pub fn write(file: &mut File, pixels: &Pixels) -> Id {
    let Dimensions { width, height } = pixels.size;
    let common = format!("/Subtype/Image/Width {width}/Height {height}/BitsPerComponent 8");
    let mut mask = String::new();
    if let Some(opacity) = &pixels.opacity {
        let entries = format_args!("{common}/ColorSpace/DeviceGray");
        let id = file.add_stream(entries, &Stream::packed(opacity));
        mask = format!("/SMask {id}");
    }
    let space = match pixels.colour_channels {
        1 => "DeviceGray",
        _ => "DeviceRGB",
    };
    let entries = format_args!("{common}/ColorSpace/{space}{mask}");
    file.add_stream(entries, &Stream::packed(&pixels.colours))
}
