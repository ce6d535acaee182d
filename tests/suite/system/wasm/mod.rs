//! The built wasm modules, called in a browser as a page calls them, and compared with the native program.

mod evenings;
mod kits;

use std::collections::BTreeMap;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::engine::Engine;
use super::phone::{Kind, Phone};
use super::static_host::StaticHost;
use crate::support::eventually;

type Files = BTreeMap<String, Vec<u8>>;

/// One module, in a page of the site or in the single file.
struct Module {
    browser: Phone,
}

/// Bytes go both ways in base64.
#[derive(Serialize)]
struct Call<'a> {
    address: &'a str,
    method: &'a str,
    headers: BTreeMap<&'a str, &'a str>,
    body: &'a str,
    files: BTreeMap<&'a str, String>,
}

#[derive(Deserialize)]
struct Outcome {
    status: u16,
    body: String,
    files: BTreeMap<String, Option<String>>,
}

#[derive(Debug, Deserialize)]
struct Failure {
    reason: String,
    detail: String,
}

impl Outcome {
    fn bytes(&self) -> Vec<u8> {
        BASE64.decode(self.body.as_bytes()).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}

impl Module {
    /// `name` is `renderer` or `scorer`.
    fn start(engine: Engine, host: &StaticHost, page: &str, name: &str) -> Self {
        let browser = Phone::with(engine, &host.port(), Kind::Plain);
        browser.open(page);
        let script = include_str!("caller.js");
        let started = browser.ask(&format!("(() => {{ {script} return start('{name}') }})()"));
        assert_eq!(started, true, "{page}");
        Self { browser }
    }

    /// A form is posted. What the app stores is put into `files`.
    fn call(
        &self,
        app: &str,
        address: &str,
        form: Option<&str>,
        files: &mut Files,
    ) -> Result<Outcome, Failure> {
        let call = Call {
            address,
            method: if form.is_some() { "POST" } else { "GET" },
            headers: [("Content-Type", "application/x-www-form-urlencoded")].into(),
            body: form.unwrap_or_default(),
            files: files
                .iter()
                .map(|(name, bytes)| (name.as_str(), BASE64.encode(bytes)))
                .collect(),
        };
        self.browser
            .ask(&format!("window.callModule('{app}', {})", json!(call)));
        let mut result = json!(null);
        eventually(address, || {
            result = self.browser.ask("window.moduleResult");
            !result.is_null()
        });
        let outcome = serde_json::from_value::<Result<Outcome, Failure>>(result).unwrap()?;
        for (name, bytes) in &outcome.files {
            match bytes {
                Some(bytes) => files.insert(name.clone(), BASE64.decode(bytes.as_bytes()).unwrap()),
                None => files.remove(name),
            };
        }
        Ok(outcome)
    }
}
