//! Files of `templates/` and `frontend/` that are compiled in.

use super::exchange;

/// Pairs of a file's name and its text.
pub type Files = &'static [(&'static str, &'static str)];

/// `embedded!["templates/scorer" / "page.html", ...]`.
macro_rules! embedded {
    ($($folder:literal / $name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $folder, "/", $name)))),*]
    };
}
pub(super) use embedded;

/// A file that a page loads. `kind` is its content type.
pub struct Asset {
    pub kind: &'static str,
    pub bytes: &'static [u8],
}

pub fn text(files: Files, name: &str) -> Option<&'static str> {
    let (_, text) = files.iter().find(|(known, _)| *known == name)?;
    Some(text)
}

pub fn asset(files: Files, name: &str) -> Option<Asset> {
    let kind = match name.rsplit_once('.')?.1 {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => exchange::SVG,
        _ => return None,
    };
    let bytes = text(files, name)?.as_bytes();
    Some(Asset { kind, bytes })
}
