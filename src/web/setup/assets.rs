//! The files that the page is made from and loads.

use crate::typeset::layout::Face;
use crate::web::embedded::{self, Asset, Files, embedded};

const TEMPLATES: Files = embedded![
    "setup" / "page.html",
    "setup" / "parts.html",
    "setup" / "guests.html",
    "setup" / "evenings.html",
    "setup" / "game.html",
    "setup" / "look.html",
    "setup" / "more.html",
    "setup" / "reprint.html",
    "setup" / "preview.html",
    "setup" / "scoring.html",
    "setup" / "browser.html",
];
const SERVED: Files = embedded![
    "setup" / "style.css",
    "setup" / "fonts.css",
    "setup" / "setup.js",
    "setup" / "transport.js",
    "setup" / "draft.js",
    "setup" / "fields.js",
    "setup" / "files.js",
    "setup" / "pages.js",
    "setup" / "printing.js",
    "scorer" / "morph.js",
    "scorer" / "icon.svg",
];
const FONTS: &[(&str, Face)] = &[("bold.otf", Face::Bold), ("italic.otf", Face::Italic)];

pub fn template(name: &str) -> Option<&'static str> {
    embedded::text(TEMPLATES, name)
}

pub fn served(name: &str) -> Option<Asset> {
    if let Some((_, face)) = FONTS.iter().find(|(known, _)| *known == name) {
        return Some(Asset {
            kind: "font/otf",
            bytes: face.file(),
        });
    }
    embedded::asset(SERVED, name)
}
