//! Makes the table of built-in languages in `src/i18n/built_in.rs` from `locales/shipped.txt`, and
//! copies their files without the translators' comments.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[path = "src/i18n/shipped.rs"]
mod shipped;

const LIST: &str = "locales/shipped.txt";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    println!("cargo::rerun-if-changed=locales");
    let mut table = String::new();
    for line in fs::read_to_string(LIST)?.lines() {
        if line.trim().is_empty() || line.starts_with('#') {
            continue;
        }
        let columns: Vec<&str> = line.split_whitespace().collect();
        table += &match columns[..] {
            [tag, "original", _, _] => entry(tag, false, &out)?,
            [tag, "model-translated", _, _] => entry(tag, true, &out)?,
            _ => panic!(
                "{LIST}: `{line}` needs a tag, `original` or `model-translated`, a dictionary and a package"
            ),
        };
    }
    fs::write(out.join("built_in.rs"), format!("&[{table}]"))
}

/// Copies a language's file, and returns its entry in the table.
fn entry(tag: &str, is_model_translated: bool, out: &Path) -> io::Result<String> {
    let path = format!("locales/{tag}.ftl");
    let file = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    fs::write(out.join(format!("{tag}.ftl")), shipped::text(tag, &file))?;

    let name = first_line_of("scorer-language-name", &file)
        .filter(|name| !name.is_empty() && !name.contains('{'))
        .unwrap_or_else(|| panic!("{path} needs `scorer-language-name`, as a line of plain text"));
    let has_setup_page = first_line_of("setup-heading", &file).is_some();
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let compiled_in = if is_wasm && tag != "en" {
        "None".to_owned()
    } else {
        format!(r#"Some(include_str!(concat!(env!("OUT_DIR"), "/{tag}.ftl")))"#)
    };
    Ok(format!(
        "BuiltIn {{
            tag: {tag:?},
            name: {name:?},
            is_model_translated: {is_model_translated},
            has_setup_page: {has_setup_page},
            compiled_in: {compiled_in},
        }},"
    ))
}

fn first_line_of<'a>(id: &str, file: &'a str) -> Option<&'a str> {
    let mut messages = file.lines().filter_map(|line| line.split_once('='));
    let (_, text) = messages.find(|(own, _)| own.trim_end() == id)?;
    Some(text.trim())
}
