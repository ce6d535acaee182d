//! Removes every message that can be removed, and lays out every kind of sheet without them.

use std::path::PathBuf;

use lopdf::{Document, Object};

use super::configs::TRIALS;
use super::{PARTS, TRIAL_ADDRESS, Trials, trial_plan};
use crate::base::language::Language;
use crate::base::memory::MemoryWorld;
use crate::base::world::Folder;
use crate::game::Tournament;
use crate::i18n::review::can_be_removed;
use crate::i18n::{Catalog, Locale, Scrutiny, reference};
use crate::typeset::pdf;

fn host_who_removes_all() -> Trials {
    let ids = reference::file().messages().map(|message| message.id());
    let mut file = String::new();
    for id in ids.filter(|id| can_be_removed(id)) {
        file += &format!("{id} = {{ \"\" }}\n");
    }
    let folder = Folder {
        world: MemoryWorld::with(&[("locales/en.ftl", &file)]),
        path: Some(PathBuf::new()),
    };
    Trials {
        folder,
        fonts: Vec::new(),
    }
}

#[test]
fn every_sheet_does_without_every_removable_message() {
    let host = host_who_removes_all();
    let catalog = Catalog::beside(&host.folder);
    assert_eq!(catalog.own_languages(), [Language::english()]);
    let faults = host.faults(&catalog, &Language::english());
    assert_eq!(faults.to_string(), "");
}

#[test]
fn no_tag_or_description_is_left_empty() {
    let (host, english) = (host_who_removes_all(), Language::english());
    let (catalog, standard) = (Catalog::beside(&host.folder), Tournament::standard());
    let loaded = Locale::load(&catalog, &english, &standard, Scrutiny::Printing);
    let locale = loaded.value.unwrap();
    for trial in [&TRIALS[0], &TRIALS[11], &TRIALS[TRIALS.len() - 1]] {
        let plan = trial_plan(trial, &host, &locale).unwrap();
        let link = (trial.link)(TRIAL_ADDRESS.to_owned());
        let printout = plan.lay_out_kit(&english, &PARTS, Some(&link)).unwrap();
        let bytes = pdf::write(&printout.value, &|| ()).unwrap();
        let file = Document::load_mem(&bytes).unwrap();
        let dictionaries = file.objects.values().filter_map(|it| it.as_dict().ok());
        let elements: Vec<_> = dictionaries.filter(|it| it.has(b"P")).collect();
        assert!(elements.len() > 100);
        for element in elements {
            let role = element.get(b"S").and_then(Object::as_name).unwrap();
            assert!(element.has(b"K") || matches!(role, b"TD" | b"TH"));
            if let Ok(description) = element.get(b"Alt") {
                let description = lopdf::decode_text_string(description).unwrap();
                assert!(description.starts_with(char::is_alphanumeric));
            }
        }
    }
}
