//! A browser's tab, as far as a form goes: it posts what the page's controls hold.

use std::collections::BTreeMap;
use std::sync::Arc;

use bytes::Bytes;

use crate::web::Response;
use crate::web::setup::SetupApp;
use crate::web::setup::workspace::{MemoryWorkspace, Workspace};

pub struct Tab {
    pub workspace: Arc<MemoryWorkspace>,
    pub app: SetupApp,
    pub html: String,
    pub fields: BTreeMap<String, String>,
}

impl Tab {
    pub fn on_config(config: &str) -> Self {
        Self::on_files(&[("tournament.yaml", config.as_bytes())])
    }

    pub fn on_files(files: &[(&str, &[u8])]) -> Self {
        let workspace = Arc::new(MemoryWorkspace::default());
        for (name, bytes) in files {
            workspace.put(name, *bytes);
        }
        Self::on(workspace)
    }

    pub fn in_browser() -> Self {
        let workspace = MemoryWorkspace::in_browser(None, BTreeMap::new(), |files| Arc::new(files));
        Self::on(Arc::new(workspace))
    }

    fn on(workspace: Arc<MemoryWorkspace>) -> Self {
        let mut tab = Self {
            app: SetupApp::new(workspace.clone(), "token"),
            workspace,
            html: String::new(),
            fields: BTreeMap::new(),
        };
        tab.open("en");
        tab
    }

    pub fn open(&mut self, accept_language: &str) {
        let request = http::Request::get("/token/").header("accept-language", accept_language);
        self.show(&self.app.answer(&request.body(Bytes::new()).unwrap()));
    }

    pub fn get(&self, address: &str) -> Response {
        let request = http::Request::get(format!("/token/{address}"));
        self.app.answer(&request.body(Bytes::new()).unwrap())
    }

    fn post(&self, address: &str, body: Vec<u8>) -> Response {
        let request = http::Request::post(format!("/token/{address}"));
        self.app.answer(&request.body(body.into()).unwrap())
    }

    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.fields.insert(name.to_owned(), value.to_owned());
        self
    }

    pub fn press(&mut self, action: &str) -> &mut Self {
        let mut body = form_urlencoded::Serializer::new(String::new());
        body.extend_pairs(&self.fields)
            .append_pair("action", action);
        self.show(&self.post("", body.finish().into_bytes()));
        self
    }

    /// Presses the first button that sets keys, after `marker` on the page.
    pub fn press_remedy(&mut self, marker: &str) -> &mut Self {
        let (_, after) = self.html.split_once(marker).unwrap();
        let action = between(after, "value=\"set:", "\"").unwrap();
        self.press(&format!("set:{}", unescaped(action)))
    }

    pub fn add(&mut self, names: &str) -> &mut Self {
        self.set("new_names", names).press("add")
    }

    pub fn drop_file(&mut self, kind: &str, name: &str, bytes: &[u8]) -> &mut Self {
        let id = self.post(&format!("uploads/{kind}?name={name}"), bytes.to_vec());
        self.press(&format!("{kind}:{}", str::from_utf8(id.body()).unwrap()))
    }

    pub fn rows(&self) -> Vec<String> {
        self.fields["order"]
            .split_whitespace()
            .map(str::to_owned)
            .collect()
    }

    pub fn names(&self) -> Vec<&str> {
        let name = |id: &String| self.fields[&format!("name-{id}")].as_str();
        self.rows().iter().map(name).collect()
    }

    pub fn config(&self) -> Option<String> {
        let bytes = self.workspace.read_config().unwrap()?;
        Some(String::from_utf8(bytes).unwrap())
    }

    pub fn saved(&mut self) -> String {
        self.press("save").config().unwrap()
    }

    pub fn is_printable(&self) -> bool {
        !self.html.contains("data-kit=\"\"")
    }

    /// The HTML from an element's id up to the next element of notes.
    pub fn notes(&self, key: &str) -> String {
        let start = format!("id=\"notes-{key}\"");
        let (_, after) = self.html.split_once(&start).unwrap();
        unescaped(after.split("id=\"notes-").next().unwrap())
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        assert!(
            unescaped(&self.html).contains(text),
            "no {text:?} in {}",
            self.html
        );
    }

    fn show(&mut self, response: &Response) {
        self.html = String::from_utf8(response.body().to_vec()).unwrap();
        assert_eq!(response.status(), 200, "{}", self.html);
        self.fields = values_in(&self.html);
    }
}

pub fn values_in(html: &str) -> BTreeMap<String, String> {
    let mut values = BTreeMap::new();
    let mut select = "";
    for piece in html.split('<') {
        let (tag, text) = piece.split_once('>').unwrap_or_default();
        let name = between(tag, " name=\"", "\"").unwrap_or_default();
        let value = between(tag, " value=\"", "\"").unwrap_or_default();
        let is_box = tag.contains("type=\"checkbox\"") || tag.contains("type=\"radio\"");
        let (name, value) = match tag.split(' ').next() {
            Some("input") if !is_box || tag.ends_with(" checked") => (name, value),
            Some("textarea") => (name, text.strip_prefix('\n').unwrap()),
            Some("option") if tag.ends_with(" selected") => (select, value),
            Some("select") => {
                select = name;
                continue;
            }
            _ => continue,
        };
        values.insert(name.to_owned(), unescaped(value));
    }
    values
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

pub fn unescaped(html: &str) -> String {
    let entities = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#x27;", "'"),
        ("&#x2f;", "/"),
    ];
    let mut text = html.to_owned();
    for (entity, character) in entities {
        text = text.replace(entity, character);
    }
    text.replace("&amp;", "&")
}
