//! The languages that come with the program, as `locales/shipped.txt` lists them.

use std::sync::OnceLock;

use crate::base::diagnostic::Message;
use crate::base::language::Language;

/// What is known of a language without its file, which is enough for a menu.
pub struct BuiltIn {
    pub tag: &'static str,
    /// What the language calls itself.
    pub name: &'static str,
    is_model_translated: bool,
    pub has_setup_page: bool,
    /// The wasm modules hold only English.
    compiled_in: Option<&'static str>,
}

const ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
pub const COUNT: usize = ALL.len();

static FETCH: OnceLock<fn(&str) -> String> = OnceLock::new();
static FETCHED: [OnceLock<String>; COUNT] = [const { OnceLock::new() }; COUNT];

impl BuiltIn {
    /// Says how to get the file of a tag that is not compiled in. This is set for the whole process
    /// and not for a `World`, as the tables in `reference` are.
    #[cfg(target_family = "wasm")]
    pub fn fetch_with(fetch: fn(&str) -> String) {
        FETCH.get_or_init(|| fetch);
    }

    pub fn all() -> &'static [Self] {
        ALL
    }

    pub fn of(language: &Language) -> Option<&'static Self> {
        ALL.iter().find(|one| one.language() == *language)
    }

    pub fn language(&self) -> Language {
        Language::built_in(self.tag)
    }

    /// Its place in the list, below [`COUNT`].
    pub(super) fn index(&self) -> usize {
        ALL.iter().take_while(|one| one.tag != self.tag).count()
    }

    /// Who translated it.
    pub(super) fn origin(&self) -> Message {
        if self.is_model_translated {
            Message::new("language-model-translated")
        } else {
            Message::new("language-built-in")
        }
    }

    /// Its file, as `shipped::text` leaves it. In a browser, the first call downloads it.
    pub(super) fn text(&self) -> &'static str {
        self.compiled_in.unwrap_or_else(|| {
            let fetch = FETCH.get().expect("a module sets this as it starts");
            FETCHED[self.index()].get_or_init(|| fetch(self.tag))
        })
    }
}
