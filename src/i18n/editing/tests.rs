use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::base::memory::MemoryWorld;
use crate::base::seeded::seeded;
use crate::base::world::Folder;
use crate::i18n::{Area, Progress};

fn catalog() -> Catalog {
    Catalog::beside(&Folder {
        world: Arc::new(MemoryWorld::default()),
        path: None,
    })
}

fn messages(code: &'static str, own: &str) -> Messages {
    Messages::new(
        &catalog(),
        &Language::built_in(code),
        own,
        &Language::english(),
    )
}

fn forms_of(messages: &Messages, id: &str) -> Forms {
    match messages.entry(id).unwrap().text {
        Text::Forms(forms) => forms,
        Text::Fluent(fluent) => panic!("no fields for {fluent}"),
    }
}

/// The file after each of `texts` has been typed into a field of its own.
fn after_typing(messages: &Messages, id: &str, texts: &[&str]) -> String {
    let mut forms = forms_of(messages, id);
    assert_eq!(forms.forms.len(), texts.len());
    for (form, text) in forms.forms.iter_mut().zip(texts) {
        form.pieces = vec![Piece::new(Kind::Text, text)];
    }
    messages.edited(id, Edit::Type(Text::Forms(forms))).unwrap()
}

/// Each form's key, and its first numbers.
fn labels(code: &'static str, id: &str) -> Vec<String> {
    let forms = forms_of(&messages(code, ""), id);
    let label = |form: &Form| {
        let numbers = forms.numbers_for(form, &Language::built_in(code));
        format!("{} {:?}", form.key, &numbers[..numbers.len().min(3)])
    };
    forms.forms.iter().map(label).collect()
}

#[test]
fn every_built_in_sentence_is_written_as_it_was_read() {
    for language in catalog().languages() {
        let layers = catalog().layers(&language).value;
        for message in layers[0]
            .messages()
            .filter(|one| Area::of(one.id()) != Area::Setup)
        {
            let id = message.id();
            let Some(forms) = Forms::read(message) else {
                assert_ne!(language, Language::english(), "{id} has no fields");
                continue;
            };
            let written = LocaleFile::parse(language.clone(), Source::new("", forms.write(id)));
            assert_eq!(written.value.message(id).and_then(Forms::read), Some(forms));
        }
    }
}

#[test]
fn a_language_gets_a_field_for_each_of_its_own_plural_forms() {
    assert_eq!(labels("et", "fact-shots"), ["one [1]", "other [2, 3, 4]"]);
    assert_eq!(
        labels("uk", "fact-shots"),
        ["one [1, 21, 31]", "few [2, 3, 4]", "many [5, 6, 7]"]
    );
    assert_eq!(labels("ja", "fact-shots"), ["other []"]);
    assert_eq!(labels("uk", "rules-finals"), ["2 [2]", "other [3, 4, 5]"]);
    assert_eq!(labels("et", "date").len(), 12);
}

#[test]
fn only_what_is_changed_is_written_and_the_rest_stays_as_it_was_typed() {
    let by_hand = "### Ours\n\n# Keep this!\nprotocol-winner   =   Amiral\n-ship = skepp\n";
    let changed = after_typing(&messages("sv", by_hand), "rules-before", &["Först"]);
    let added = "\n# sv> rules-before = Före varje match\nrules-before = Först\n";
    assert_eq!(changed, format!("{by_hand}{added}"));

    let changed = messages("sv", &changed);
    assert_eq!(changed.entry("rules-before").unwrap().state, State::Changed);
    assert_eq!(
        changed.edited("rules-before", Edit::PutBack).unwrap(),
        by_hand
    );
    assert_eq!(
        after_typing(&changed, "rules-before", &[" Före  varje match\n"]),
        by_hand
    );
    let in_place = after_typing(&messages("sv", by_hand), "protocol-winner", &["Kapten"]);
    assert_eq!(in_place, by_hand.replace("   =   Amiral", " = Kapten"));
}

#[test]
fn an_emptied_sentence_is_removed_unless_it_is_needed_or_not_yet_translated() {
    let removed = after_typing(&messages("en", ""), "rules-late", &[" "]);
    assert!(removed.ends_with("\nrules-late = { \"\" }\n"), "{removed}");
    assert_eq!(
        messages("en", &removed).entry("rules-late").unwrap().state,
        State::Removed
    );
    assert_eq!(
        after_typing(&messages("en", "mark-hit = X\n"), "mark-hit", &[""]),
        ""
    );
    assert_eq!(
        after_typing(&messages("et", "rules-late = Hilja\n"), "rules-late", &[""]),
        ""
    );
}

#[test]
fn a_form_that_is_left_empty_prints_as_its_source_and_is_still_empty_later() {
    let begun = after_typing(&messages("et", ""), "fact-shots", &["üks lask", ""]);
    assert!(
        begun.contains("*[other] { $shots } shots each\n"),
        "{begun}"
    );
    let forms = forms_of(&messages("et", &begun), "fact-shots");
    let lengths = Vec::from_iter(forms.forms.iter().map(|form| form.pieces.len()));
    assert_eq!(lengths, [1, 0]);
    let estonian = Language::built_in("et");
    let is_left = |text: &str| {
        let progress = Progress::of(&catalog().with_own_text(&estonian, text), &estonian);
        progress.task_for("fact-shots").is_some()
    };
    assert!(is_left(&begun));
    assert!(!is_left(
        &begun.replace("shots each\n    }", "lasku\n    }")
    ));
}

#[test]
fn a_word_that_is_typed_as_its_source_counts_as_translated() {
    let same = after_typing(&messages("nl", ""), "protocol-title", &["Protocol"]);
    assert!(
        same.ends_with("# same\nprotocol-title = Protocol\n"),
        "{same}"
    );
    let entry = messages("nl", &same).entry("protocol-title").unwrap();
    assert_eq!(entry.state, State::Changed);
    let copy = messages("nl", "protocol-title = Protocol\n");
    assert_eq!(
        copy.entry("protocol-title").unwrap().state,
        State::Untranslated
    );
}

#[test]
fn an_intricate_message_is_edited_as_it_stands_and_only_as_itself() {
    let own = messages("sv", "-ship = skepp\ngame-name = Sänka { -ship }\n");
    assert!(matches!(
        own.entry("game-name").unwrap().text,
        Text::Fluent(_)
    ));
    let typed = |fluent: &str| own.edited("game-name", Edit::Type(Text::Fluent(fluent.into())));
    assert_eq!(
        typed("game-name = { -ship }!").unwrap(),
        "-ship = skepp\ngame-name = { -ship }!\n"
    );
    for refused in [
        "game-name = {",
        "mark-hit = X",
        "game-name = A\nmark-hit = X",
    ] {
        assert!(typed(refused).is_err(), "{refused}");
    }
}

#[test]
fn a_changed_original_is_noticed_until_the_sentence_is_typed_again() {
    let own = messages(
        "et",
        "# en> rules-before = Before play\nrules-before = Enne\n",
    );
    assert!(own.entry("rules-before").unwrap().is_outdated);
    let revised = after_typing(&own, "rules-before", &["Enne mängu"]);
    assert!(
        !messages("et", &revised)
            .entry("rules-before")
            .unwrap()
            .is_outdated
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn whatever_is_typed_stays_in_its_message(
        edits in prop::collection::vec((1..=u8::MAX, r#"[a{}*\\<>@#.\[\]"$=( \n\t-]{0,16}"#), 1..4),
    ) {
        let mut data = b"# By hand\nrules-call = Own\nhouse-prize = Cake\n".to_vec();
        for (choice, typed) in edits {
            data.extend([0, choice]);
            data.extend(typed.bytes());
        }
        fuzzing::assert_edits_stay_in_their_message(&data);
    }
}
