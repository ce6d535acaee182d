//! Chooses where the QR code leads when the page runs with no server, and so has no laptop's
//! scorer.

use std::net::IpAddr;

use serde::Serialize;
use serde_yaml::{Mapping, Value};

use super::SetupApp;
use super::form::Form;
use super::workspace::Browser;
use crate::config::edit::{self, Edit};

/// Where the page was loaded from.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Home {
    Site,
    /// A site whose address means nothing on another device.
    ThisComputer,
    File,
}

impl Home {
    pub fn of(browser: &dyn Browser) -> Self {
        match browser.site() {
            None => Self::File,
            Some(site) if is_loopback(site) => Self::ThisComputer,
            Some(_) => Self::Site,
        }
    }
}

impl SetupApp {
    /// Adds the `scorer` key if the host has not chosen one, so that the command line makes the
    /// same kit from the downloaded config.
    pub(super) fn with_default_scorer(&self, config: String, form: &Form) -> String {
        let Some(browser) = self.workspace.browser().filter(|_| !form.has("scorer")) else {
            return config;
        };
        let value = match browser.site() {
            Some(site) if Home::of(browser) == Home::Site => {
                Mapping::from_iter([("site".into(), site.into())]).into()
            }
            _ => Value::from(false),
        };
        let change = Edit {
            key: "scorer",
            value: Some(value),
        };
        // A file that cannot be edited still prints, with no code.
        edit::apply(&self.workspace.config_name(), &config, &[change]).unwrap_or(config)
    }
}

fn is_loopback(site: &str) -> bool {
    let Ok(address) = site.parse::<http::Uri>() else {
        return false;
    };
    let host = address.host().unwrap_or_default().trim_end_matches('.');
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(number) => number.to_canonical().is_loopback() || number.is_unspecified(),
        Err(_) => host == "localhost" || host.ends_with(".localhost"),
    }
}
