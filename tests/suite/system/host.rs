//! A host at the setup page, in a real browser.

use std::fs;

use serde_json::{Value, json};

use super::engine::Engine;
use super::phone::{Kind, Phone};
use crate::support::{Folder, Setup, eventually, in_project};

const IS_SETTLED: &str = "!document.documentElement.matches('[data-busy], [data-wording-busy]')";
pub const DRAWN_PAGES: &str = "[...document.querySelectorAll('#pages img')]
    .filter(page => page.dataset.drawn === page.dataset.page && page.naturalWidth > 0).length";

/// The page, open in a browser.
pub struct Host {
    pub browser: Phone,
    /// `None` where no program is behind the page.
    _setup: Option<Setup>,
}

impl Host {
    pub fn opens(folder: &Folder, kind: Kind, language: &str) -> Self {
        Self::opens_in(Engine::Chromium, folder, kind, language)
    }

    pub fn opens_in(engine: Engine, folder: &Folder, kind: Kind, language: &str) -> Self {
        let setup = Setup::open(folder);
        let browser = Phone::with(engine, &setup.server.port(), kind);
        browser.open(&format!("{}/?lang={language}", setup.server.address));
        Self {
            browser,
            _setup: Some(setup),
        }
    }

    pub fn without_program(browser: Phone) -> Self {
        Self {
            browser,
            _setup: None,
        }
    }

    /// Runs `body` with the element as `it`.
    pub fn with(&self, selector: &str, body: &str) -> Value {
        let element = format!("document.querySelector({})", json!(selector));
        self.browser
            .ask(&format!("(it => {{ {body} }})({element})"))
    }

    pub fn pastes(&self, names: &str) {
        let event = "new InputEvent('input', {bubbles: true, inputType: 'insertFromPaste'})";
        self.with(
            "#new_names",
            &format!("it.value = {}; it.dispatchEvent({event})", json!(names)),
        );
        self.waits();
    }

    pub fn chooses(&self, select: &str, value: &str) {
        let events = "for (const kind of ['input', 'change']) \
            it.dispatchEvent(new Event(kind, {bubbles: true}))";
        self.with(select, &format!("it.value = {}; {events}", json!(value)));
        self.waits();
    }

    pub fn taps(&self, selector: &str) {
        self.browser.tap(selector);
        self.waits();
    }

    pub fn waits(&self) {
        eventually("the page's answer", || self.browser.ask(IS_SETTLED) == true);
    }

    pub fn names(&self) -> Value {
        self.waits();
        self.browser
            .ask("[...document.querySelectorAll('#guests input')].map(name => name.value)")
    }

    /// The script's later requests go through `wrapper`, which is given the request as a function.
    pub fn wraps_requests(&self, wrapper: &str) {
        let body = format!(
            "const own = window.ownFetch ??= fetch; \
            window.fetch = (...given) => ({wrapper})(() => own(...given))"
        );
        self.with("body", &body);
    }

    /// axe-core finds nothing, and nothing scrolls sideways.
    #[track_caller]
    pub fn inspect(&self, screen: &str) {
        self.waits();
        let axe = fs::read_to_string(in_project(".ci/node_modules/axe-core/axe.min.js"));
        let axe = axe.expect("run `npm install --prefix .ci`, to get axe-core");
        let faults = self.browser.ask(&format!(
            "(() => {{ {axe}\n return window.axe.run({{iframes: false}}) }})().then(found => \
            found.violations.flatMap(rule => rule.nodes.map(node => `${{rule.id}}: ${{node.html}}`)))"
        ));
        assert_eq!(faults, json!([]), "{screen}");
        self.browser.inspect_layout(screen);
    }
}
