//! The data is a config, then a line of `=====`, then a new value for `players` as YAML.
#![no_main]

use sankaskepp::fuzzing::{Edit, apply};

libfuzzer_sys::fuzz_target!(|data: &str| {
    let (text, value) = data.split_once("\n=====\n").unwrap_or((data, "[Bo, Anna]"));
    // The parser alone has no bound on its time.
    if value.len() > 500 {
        return;
    }
    let value = serde_yaml::from_str(value).ok();
    let changes = [Edit {
        key: "players",
        value,
    }];
    let Ok(edited) = apply("config", text, &changes) else {
        return;
    };
    assert_eq!(apply("config", &edited, &changes).unwrap(), edited);
    assert_eq!(edited.starts_with('\u{feff}'), text.starts_with('\u{feff}'));
});
