//! Copies the built-in translations, without the translators' comments, for `src/i18n/catalog.rs`
//! to compile in.

use std::path::PathBuf;
use std::{env, fs, io};

#[path = "src/i18n/shipped.rs"]
mod shipped;

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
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
