//! Works out which sheet and which languages a request is about.

use super::sheets::{KitSheets, Sheet};
use crate::base::diagnostic::Diagnostic;
use crate::base::language::Language;
use crate::i18n::Catalog;
use crate::web::exchange::Fields;
use crate::web::setup::kit::Kit;

/// What a request asks to see.
pub struct Subject {
    pub sheet: Sheet,
    /// `None` until a translator has chosen one.
    pub language: Option<Language>,
    /// The language to translate from.
    pub source: Language,
    pub is_translating: bool,
}

impl Subject {
    /// The editor opens on `page` of the kit, counted from 1. From then on, the fields say where it is.
    pub fn of(
        fields: &Fields,
        kit: &Kit,
        sheets: &KitSheets,
        catalog: &Catalog,
        page_language: &Language,
        page: Option<usize>,
    ) -> Result<Self, Diagnostic> {
        let (mut sheet, in_view) = sheets.on_page(kit, page.unwrap_or(1));
        if let Some(chosen) = sheets.named(fields.get("sheet")) {
            sheet = chosen;
        }
        let wants_to_translate = fields.get("mode") == "translate";
        let language = match fields.get("language") {
            "" if wants_to_translate && has_built_in(&in_view) => {
                let mut begun = catalog.own_languages().into_iter();
                begun.find(|own| !has_built_in(own))
            }
            "" => Some(in_view),
            code => Some(Language::parse(code)?),
        };
        let is_own_source = language
            .as_ref()
            .is_some_and(|own| own.root() == page_language.root());
        let source = if is_own_source || !has_built_in(page_language) {
            Language::english()
        } else {
            page_language.clone()
        };
        Ok(Self {
            sheet,
            source,
            is_translating: wants_to_translate || !language.as_ref().is_some_and(has_built_in),
            language,
        })
    }
}

pub fn has_built_in(language: &Language) -> bool {
    language
        .lineage()
        .any(|general| Catalog::is_built_in(&general))
}
