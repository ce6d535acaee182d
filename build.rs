//! Readies the built-in translations, and the order of the program's code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[path = "src/i18n/shipped.rs"]
mod shipped;

const BUILD_FUNCTIONS: &str = "link/build-functions.txt";

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    copy_locales(&out)?;
    if is_linked_the_usual_way() {
        keep_build_functions_together(&out)?;
    }
    Ok(())
}

/// For `src/i18n/catalog.rs` to compile in, without the translators' comments.
fn copy_locales(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        let name = path.file_name().and_then(|name| name.to_str());
        if let Some(tag) = name.and_then(|name| name.strip_suffix(".ftl")) {
            let text = shipped::text(tag, &fs::read_to_string(&path)?);
            fs::write(out.join(format!("{tag}.ftl")), text)?;
        }
    }
    Ok(())
}

/// A release for Linux, by lld or GNU ld. Other linkers may not know the script's words.
fn is_linked_the_usual_way() -> bool {
    let variable = |name| env::var(name).unwrap_or_default();
    variable("PROFILE") == "release"
        && variable("TARGET") == "x86_64-unknown-linux-gnu"
        && variable("RUSTC_LINKER").is_empty()
        && variable("CARGO_ENCODED_RUSTFLAGS").is_empty()
}

/// Linux maps a program 64 kB at a time or more. Strewn among the rest, the quarter of the code
/// that a build runs brings most of it into memory. A name that matches nothing does no harm.
fn keep_build_functions_together(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed={BUILD_FUNCTIONS}");
    let mut script = String::from("SECTIONS { .text.build : {\n");
    for name in fs::read_to_string(BUILD_FUNCTIONS)?.lines() {
        script += &format!("*(.text.{name} .text.unlikely.{name})\n");
    }
    script += "} } INSERT BEFORE .text;\n";
    let path = out.join("build-functions.ld");
    fs::write(&path, script)?;
    println!("cargo::rustc-link-arg-bins=-T{}", path.display());
    Ok(())
}
