//! One language's files, and the bundle that formats their messages.

use std::sync::OnceLock;

use fluent_bundle::FluentArgs;

use super::bundle::Bundle;
use super::catalog;
use super::locale_file::LocaleFile;
use crate::base::language::Language;

/// Each language needs its own bundle, because a bundle has one set of plural rules.
pub struct Translation {
    language: Language,
    /// Only the built-in messages that go on paper. They are a quarter of the file, and parsing the
    /// rest would add a tenth to a small kit's time.
    paper: Option<Bundle>,
    whole: OnceLock<Whole>,
}

struct Whole {
    layers: Vec<LocaleFile>,
    bundle: Bundle,
}

impl Whole {
    fn new(language: &Language, layers: Vec<LocaleFile>) -> Self {
        Self {
            bundle: Bundle::new(language, &layers),
            layers,
        }
    }
}

impl Translation {
    pub fn new(language: &Language, layers: Vec<LocaleFile>) -> Self {
        Self {
            language: language.clone(),
            paper: None,
            whole: Whole::new(language, layers).into(),
        }
    }

    /// A translation from the built-in files alone. They are parsed in full only when a message
    /// that is not on paper is needed.
    pub fn built_in(language: &Language) -> Self {
        let paper = catalog::built_in_layers(language, catalog::built_in_paper);
        Self {
            language: language.clone(),
            paper: Some(Bundle::new(language, &paper)),
            whole: OnceLock::new(),
        }
    }

    /// `None` if there is no such message, or it needs a variable that is not given.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let paper = self.paper.as_ref().filter(|paper| paper.has(id));
        paper
            .unwrap_or_else(|| &self.whole().bundle)
            .format(id, arguments)
    }

    /// The files, each of which overrides those before it.
    pub fn layers(&self) -> &[LocaleFile] {
        &self.whole().layers
    }

    fn whole(&self) -> &Whole {
        self.whole.get_or_init(|| {
            let layers = catalog::built_in_layers(&self.language, catalog::built_in);
            Whole::new(&self.language, layers)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::area::Area;
    use super::super::{BuiltIn, reference, variables};
    use super::*;

    #[test]
    fn the_paper_alone_is_worded_as_in_the_whole_file() {
        for built_in in BuiltIn::all() {
            let language = built_in.language();
            let file = catalog::built_in(&language).unwrap();
            let whole = Translation::new(&language, vec![file]);
            let lazy = Translation::built_in(&language);
            for english in reference::file().messages() {
                let id = english.id();
                if Area::of(id) == Area::Setup && !built_in.has_setup_page {
                    continue;
                }
                let shared = variables::number_names()
                    .into_iter()
                    .chain(variables::MARKS);
                let names = shared.chain(reference::own_variables(english));
                let arguments = names.map(|name| (name, 2)).collect();
                let text = lazy.format(id, &arguments);
                assert!(text.is_some(), "{language}: {id}");
                assert_eq!(text, whole.format(id, &arguments), "{language}: {id}");
                let is_parsed_whole = lazy.whole.get().is_some();
                assert_eq!(
                    is_parsed_whole,
                    Area::of(id) != Area::Paper,
                    "{language}: {id}"
                );
            }
        }
    }
}
