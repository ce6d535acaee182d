//! Access control by the key in the path, and the security headers of every response.

use http::{HeaderMap, HeaderValue};
use serde::Serialize;

use super::key::Key;
use crate::share::link::Opening;

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; \
    frame-ancestors 'none'";

const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", CONTENT_POLICY),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
    // Asks a proxy to pass events on at once.
    ("x-accel-buffering", "no"),
];

/// Decides which requests are answered.
pub enum Gate {
    /// Requests whose path starts with the key.
    #[cfg_attr(target_family = "wasm", expect(dead_code))]
    Key {
        /// The path of the config's `url`, such as `/skepp`, or nothing.
        prefix: String,
        key: Key,
    },
    /// Every request, as all of them come from the device that the scorer runs on.
    Device(Device),
}

/// What the pages need to know when the scorer runs in the phone's own browser.
#[derive(Clone, Serialize)]
pub struct Device {
    /// What every address in a page starts with. A request's path comes without it.
    pub base: String,
    /// The page that lists the device's evenings.
    pub start: String,
    /// Where the evening is downloaded as a file.
    pub save: String,
    /// Whether some names did not fit in the link.
    pub lacks_names: bool,
    /// Whether the code that was scanned is of another print than the evening has its names from.
    pub is_other_print: bool,
    /// The table or the group whose code was scanned.
    #[serde(skip)]
    pub opening: Opening,
}

impl Gate {
    /// The first page's path.
    pub(super) fn base(&self) -> String {
        match self {
            Self::Key { prefix, key } => format!("{prefix}/{key}"),
            Self::Device(device) => device.base.clone(),
        }
    }

    pub(super) fn device(&self) -> Option<&Device> {
        match self {
            Self::Key { .. } => None,
            Self::Device(device) => Some(device),
        }
    }

    /// The path after the key, or `None` if the request is not allowed.
    pub(super) fn route_path<'a>(&self, path: &'a str) -> Option<&'a str> {
        match self {
            Self::Key { prefix, key } => path_after_key(path, prefix, key),
            Self::Device(_) => Some(path.trim_matches('/')),
        }
    }
}

/// The rest of the path, if it starts with the key. A proxy may or may not have taken the prefix
/// off.
fn path_after_key<'a>(path: &'a str, prefix: &str, key: &Key) -> Option<&'a str> {
    let with_prefix = path
        .strip_prefix(prefix)
        .and_then(|rest| strip_key(rest, key));
    with_prefix.or_else(|| strip_key(path, key))
}

fn strip_key<'a>(path: &'a str, key: &Key) -> Option<&'a str> {
    let path = path.strip_prefix('/')?;
    let (guess, rest) = path.split_once('/').unwrap_or((path, ""));
    if key.matches(guess) {
        Some(rest.trim_end_matches('/'))
    } else {
        None
    }
}

pub fn add_headers(headers: &mut HeaderMap) {
    for (name, value) in HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
}
