//! The files that the pages are made from and load.

use crate::web::embedded::{self, Asset, Files, embedded};

const TEMPLATES: Files = embedded![
    "scorer" / "page.html",
    "scorer" / "parts.html",
    "scorer" / "overview.html",
    "scorer" / "match.html",
    "scorer" / "players.html",
    "scorer" / "player.html",
    "scorer" / "finals.html",
    "scorer" / "personal.html",
    "scorer" / "choose.html",
    "scorer" / "tv.html",
    "scorer" / "handover.html",
    "scorer" / "review.html",
    "scorer" / "device.html",
    "scorer" / "start.html",
];
const SERVED: Files = embedded![
    "scorer" / "style.css",
    "scorer" / "tv.css",
    "scorer" / "live.js",
    "scorer" / "page.js",
    "scorer" / "device.js",
    "scorer" / "morph.js",
    "scorer" / "contact.js",
    "scorer" / "outbox.js",
    "scorer" / "tray.js",
    "scorer" / "forms.js",
    "scorer" / "tv.js",
    "scorer" / "handover.js",
    "scorer" / "icon.svg",
];

pub fn template(name: &str) -> Option<&'static str> {
    embedded::text(TEMPLATES, name)
}

pub fn served(name: &str) -> Option<Asset> {
    embedded::asset(SERVED, name)
}
