//! A headless Chromium with a new profile, over WebDriver. It looks up no name.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::quiet_chromium;
use crate::server::agent;

/// The name at which it finds the site. On loopback's own, a kit would get no QR code.
pub const SITE_HOST: &str = "sankaskepp.local";

pub struct Driver {
    process: Child,
    address: String,
    /// A driver that is killed leaves its browser's temporary files behind.
    _temporary_files: TempDir,
}

impl Driver {
    /// `None` if there is no `chromedriver`.
    pub fn start() -> Option<Self> {
        let mut command = Command::new("chromedriver");
        let folder = TempDir::new().unwrap();
        let mut process = command
            .env("TMPDIR", folder.path())
            .arg("--port=0")
            .stdout(Stdio::piped())
            .spawn()
            .ok()?;
        let lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let port = lines.map_while(Result::ok).find_map(|line| {
            let (_, port) = line.split_once("successfully on port ")?;
            Some(port.trim_end_matches('.').to_owned())
        });
        let address = format!("http://127.0.0.1:{}", port.expect("chromedriver starts"));
        Some(Self {
            process,
            address,
            _temporary_files: folder,
        })
    }

    pub fn new_window(&self) -> Window {
        let names = format!("--host-resolver-rules=MAP {SITE_HOST} 127.0.0.1, MAP * ~NOTFOUND");
        let mut arguments = quiet_chromium::arguments();
        arguments.extend(["--window-size=1440,900", &names]);
        let options = json!({"goog:chromeOptions": {"args": arguments}});
        let sessions = format!("{}/session", self.address);
        let session = post(
            &sessions,
            &json!({"capabilities": {"alwaysMatch": options}}),
        );
        Window {
            address: format!("{sessions}/{}", session["sessionId"].as_str().unwrap()),
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub struct Window {
    address: String,
}

impl Window {
    /// `script` runs before the page's own.
    pub fn open(&self, page: &str, script: &str) {
        let command = "Page.addScriptToEvaluateOnNewDocument";
        let preload = json!({"cmd": command, "params": {"source": script}});
        post(&format!("{}/goog/cdp/execute", self.address), &preload);
        post(&format!("{}/url", self.address), &json!({"url": page}));
    }

    /// What a promise of a number comes to.
    pub fn number(&self, promise: &str) -> f64 {
        self.value(promise).as_f64().unwrap()
    }

    pub fn text(&self, expression: &str) -> String {
        self.value(expression).as_str().unwrap().to_owned()
    }

    fn value(&self, expression: &str) -> Value {
        let script = json!({"script": format!("return {expression}"), "args": []});
        post(&format!("{}/execute/sync", self.address), &script)
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        _ = agent().delete(&self.address).call();
    }
}

fn post(address: &str, command: &Value) -> Value {
    let request = agent().post(address).content_type("application/json");
    let mut answer = request.send(command.to_string()).unwrap();
    let text = answer.body_mut().read_to_string().unwrap();
    assert!(answer.status().is_success(), "{text}");
    serde_json::from_str::<Value>(&text).unwrap()["value"].take()
}
