//! The ready-made PDFs in `out/ready/` are what the program prints today.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::{Folder, assert_has, in_project, project_text};

const CLASSIC: &str = "grid: 10, ships: classic, shots: unlimited";

/// Each file's name, with its bytes.
fn printed_today() -> BTreeMap<String, Vec<u8>> {
    let folder = Folder::empty();
    let list = folder.run("lang list").succeeds().stdout;
    let built_in = Vec::from_iter(list.lines().filter_map(|line| line.split(' ').next()));

    let mut files = BTreeMap::new();
    for (paper, languages, suffix) in [
        ("a4", &built_in[..], ""),
        ("letter", &["en"][..], "-letter"),
    ] {
        for (stem, settings, only) in [
            ("kit", "scorer: false", ""),
            ("duel", CLASSIC, " --only duel"),
        ] {
            folder.write(
                "tournament.yaml",
                format!("{{page_size: {paper}, {settings}}}"),
            );
            folder
                .run(&format!("build --lang {}{only}", languages.join(",")))
                .succeeds();
            for language in languages {
                let bytes = folder.bytes(&format!("out/{stem}-{language}.pdf"));
                files.insert(format!("{stem}-{language}{suffix}.pdf"), bytes);
            }
        }
    }
    files
}

#[test]
fn the_ready_made_pdfs_are_fresh_and_linked_to() {
    // Only a packaged crate has this file, and `out/` is left out of that.
    if in_project("Cargo.toml.orig").exists() {
        return;
    }
    let today = printed_today();
    let readme = project_text("README.md");
    let (first_lines, _) = readme.split_once("Rust").unwrap();
    for name in today.keys() {
        assert_has(first_lines, &[&format!("(out/ready/{name})")]);
    }

    let ready = in_project("out/ready");
    let stored = fs::read_dir(&ready).into_iter().flatten();
    let stored = stored.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names = BTreeSet::from_iter(stored.filter(|name| name.ends_with(".pdf")));
    names.extend(today.keys().cloned());
    names.retain(|name| fs::read(ready.join(name)).ok().as_ref() != today.get(name));
    assert!(
        names.is_empty(),
        "stale, missing or left over in out/ready: {names:?}\nRun scripts/ready-made, and commit what it writes."
    );
}
