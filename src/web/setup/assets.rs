//! The setup page's templates, and the scripts, styles and fonts that it loads.

#[cfg(not(target_family = "wasm"))]
use crate::base::world::BuiltInFont;
use crate::web::embedded::{self, Asset, Files, embedded};

const TEMPLATES: Files = embedded![
    "templates/setup" / "page.html",
    "templates/setup" / "parts.html",
    "templates/setup" / "guests.html",
    "templates/setup" / "list.html",
    "templates/setup" / "update.html",
    "templates/setup" / "removal.html",
    "templates/setup" / "evenings.html",
    "templates/setup" / "game.html",
    "templates/setup" / "look.html",
    "templates/setup" / "more.html",
    "templates/setup" / "reprint.html",
    "templates/setup" / "preview.html",
    "templates/setup" / "scoring.html",
    "templates/setup" / "browser.html",
    "templates/setup" / "troubles.html",
    "templates/setup" / "wording.html",
];
const SERVED: Files = embedded![
    "frontend/setup" / "style.css",
    "frontend/setup" / "guests.css",
    "frontend/setup" / "cards.css",
    "frontend/setup" / "preview.css",
    "frontend/setup" / "wording.css",
    "frontend/setup" / "fonts.css",
    "frontend/setup" / "setup.js",
    "frontend/setup" / "transport.js",
    "frontend/setup" / "draft.js",
    "frontend/setup" / "fields.js",
    "frontend/setup" / "files.js",
    "frontend/setup" / "listing.js",
    "frontend/setup" / "logo.js",
    "frontend/setup" / "in_view.js",
    "frontend/setup" / "restart.js",
    "frontend/setup" / "pages.js",
    "frontend/setup" / "printing.js",
    "frontend/setup" / "wording.js",
    "frontend/setup" / "wording_fields.js",
    "frontend/setup" / "wording_languages.js",
    "frontend/setup" / "wording_requests.js",
    "frontend/setup" / "wording_view.js",
    "frontend/scorer" / "morph.js",
    "frontend/scorer" / "icon.svg",
];

pub fn template(name: &str) -> Option<&'static str> {
    embedded::text(TEMPLATES, name)
}

pub fn served(name: &str) -> Option<Asset> {
    // In a browser, the page has downloaded the fonts itself.
    #[cfg(not(target_family = "wasm"))]
    if let Some(font) = font(name) {
        return Some(Asset {
            kind: "font/otf",
            bytes: font.compiled_in(),
        });
    }
    embedded::asset(SERVED, name)
}

/// The page uses the kit's fonts, to look like the paper.
#[cfg(not(target_family = "wasm"))]
fn font(name: &str) -> Option<BuiltInFont> {
    match name {
        "bold.otf" => Some(BuiltInFont::SerifBold),
        "italic.otf" => Some(BuiltInFont::SerifItalic),
        _ => None,
    }
}
