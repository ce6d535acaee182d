//! The ready-made PDFs in `out/ready/` are what the program prints today. They and the README lead to
//! `homepage` in `Cargo.toml`, or nowhere while it is not set.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::support::{Folder, Pdf, assert_has, in_project, project_text};

const CLASSIC: &str = "grid: 10, ships: classic, shots: unlimited";
/// Empty while there is no site.
const SITE: &str = env!("CARGO_PKG_HOMEPAGE");
const RENEW: &str = "Run scripts/ready-made, and commit what it writes.";

/// Only a packaged crate has this file, and `out/` is left out of that.
fn is_packaged() -> bool {
    in_project("Cargo.toml.orig").exists()
}

/// Each file's name, with its bytes.
fn printed_today() -> BTreeMap<String, Vec<u8>> {
    let folder = Folder::empty();
    let list = folder.run("lang list").succeeds().stdout;
    let built_in = Vec::from_iter(list.lines().filter_map(|line| line.split(' ').next()));

    let scorer = match SITE {
        "" => "scorer: false".to_owned(),
        site => format!("scorer: {{site: \"{site}\"}}"),
    };

    let mut files = BTreeMap::new();
    for (paper, languages, suffix) in [
        ("a4", &built_in[..], ""),
        ("letter", &["en"][..], "-letter"),
    ] {
        for (stem, settings, only) in [
            ("kit", scorer.as_str(), ""),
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
    if is_packaged() {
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
        "stale, missing or left over in out/ready: {names:?}\n{RENEW}"
    );
}

#[test]
fn the_readme_and_the_kits_code_lead_to_the_homepage_or_nowhere() {
    if is_packaged() {
        return;
    }
    let readme = project_text("README.md");
    let marked = readme
        .lines()
        .filter(|line| line.ends_with("<!-- site -->"));
    let [line] = Vec::from_iter(marked)[..] else {
        panic!("one line of the README must end in <!-- site -->");
    };
    let kit = Pdf::read(fs::read(in_project("out/ready/kit-sv.pdf")).unwrap());
    let protocol = 1;
    let code = kit.qr_code(protocol);
    if SITE.is_empty() {
        assert!(!line.contains("://"), "{line}\n{RENEW}");
        assert_eq!(code, None, "{RENEW}");
    } else {
        assert!(line.contains(&format!("]({SITE})")), "{line}\n{RENEW}");
        let scorer = format!("{}/score/#", SITE.trim_end_matches('/'));
        assert!(
            code.is_some_and(|code| code.starts_with(&scorer)),
            "{RENEW}"
        );
    }
}
