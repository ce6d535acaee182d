//! The host's logo, from the file that the config names.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::base::diagnostic::{Diagnostic, Diagnostics, Message, Spanned, Warned};
use crate::base::limits;
use crate::base::world::{self, World};
use crate::typeset::image::{Dimensions, Fault, Image};

/// The images that some plan still holds. The setup page checks its draft at every letter that is
/// typed, and a photo takes far longer to decode than a kit to lay out.
static IN_USE: Mutex<Vec<Weak<Image>>> = Mutex::new(Vec::new());

pub fn load(world: &dyn World, path: &Spanned<PathBuf>) -> Warned<Option<Arc<Image>>> {
    let image = match read(world, &path.value) {
        Ok(image) => image,
        Err(error) => return Warned::failed(error.at(&path.span)),
    };
    let mut warnings = Diagnostics::default();
    if !image.pixels.has_ink() {
        let name = path.value.display().to_string();
        let warning = Message::new("logo-without-ink")
            .with("name", name)
            .warning();
        warnings.push(warning.at(&path.span).with_remedy(vec![("logo", None)]));
    }
    Warned::new(Some(image), warnings)
}

fn read(world: &dyn World, path: &Path) -> Result<Arc<Image>, Diagnostic> {
    let bytes = world::read_bytes(world, path, limits::IMAGE_BYTES)?;
    let in_use = || IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
    in_use().retain(|image| image.strong_count() > 0);
    for image in in_use().iter().filter_map(Weak::upgrade) {
        if image.original == bytes {
            return Ok(image);
        }
    }
    let image = Arc::new(Image::decode(bytes).map_err(|fault| refusal(path, fault))?);
    in_use().push(Arc::downgrade(&image));
    Ok(image)
}

fn refusal(path: &Path, fault: Fault) -> Diagnostic {
    let name = path.display().to_string();
    let message = match fault {
        Fault::UnknownFormat => Message::new("logo-not-an-image"),
        Fault::TooLarge(Dimensions { width, height }) => Message::new("logo-too-large")
            .with("width", width.to_string())
            .with("height", height.to_string())
            .with("megapixels", limits::IMAGE_MEGAPIXELS)
            .with("side", limits::IMAGE_SIDE),
        Fault::Damaged(cause) => Message::new("logo-damaged").with("cause", cause.trim()),
    };
    message.with("name", name).error()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::memory::MemoryWorld;

    fn read_dot(grey: u8) -> Arc<Image> {
        let mut file = Vec::new();
        let mut writer = png::Encoder::new(&mut file, 1, 1).write_header().unwrap();
        writer.write_image_data(&[grey]).unwrap();
        writer.finish().unwrap();
        let mut world = MemoryWorld::default();
        world
            .files
            .insert("logo.png".into(), file.into_iter().collect());
        read(&world, Path::new("logo.png")).unwrap()
    }

    #[test]
    fn a_logo_is_decoded_once_while_it_is_in_use_and_anew_when_its_file_changes() {
        let first = read_dot(17);
        assert!(Arc::ptr_eq(&first, &read_dot(17)));
        assert_eq!(read_dot(18).pixels.colours, [18]);
    }
}
