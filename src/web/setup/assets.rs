//! The files that the page is made from and loads.

use crate::typeset::layout::Face;
use crate::web::embedded::{self, Asset, Files, embedded};

const TEMPLATES: Files = embedded![
    "templates/setup" / "page.html",
    "templates/setup" / "parts.html",
    "templates/setup" / "guests.html",
    "templates/setup" / "evenings.html",
    "templates/setup" / "game.html",
    "templates/setup" / "look.html",
    "templates/setup" / "more.html",
    "templates/setup" / "reprint.html",
    "templates/setup" / "preview.html",
    "templates/setup" / "scoring.html",
    "templates/setup" / "browser.html",
];
const SERVED: Files = embedded![
    "frontend/setup" / "style.css",
    "frontend/setup" / "fonts.css",
    "frontend/setup" / "setup.js",
    "frontend/setup" / "transport.js",
    "frontend/setup" / "draft.js",
    "frontend/setup" / "fields.js",
    "frontend/setup" / "files.js",
    "frontend/setup" / "pages.js",
    "frontend/setup" / "printing.js",
    "frontend/scorer" / "morph.js",
    "frontend/scorer" / "icon.svg",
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
