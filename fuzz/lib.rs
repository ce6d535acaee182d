//! What the fuzz targets share.

use std::fs;
use std::sync::LazyLock;

use sankaskepp::{Config, Diagnostics};
use tempfile::TempDir;

/// Larger kits take the same paths, only more slowly.
const MOST_PLAYERS: usize = 8;

/// Builds a kit from a config and one more file. It may be refused, but must not panic or hang.
pub fn build(config: &[u8], name: &str, content: &[u8]) {
    render(load(config, name, content));
}

/// Only reads and checks them, which is many times quicker. The `config` target prints names.
pub fn check(config: &[u8], name: &str, content: &[u8]) {
    let plan = load(config, name, content).and_then(|config| config.check());
    assert_safe_to_show(plan.map(|plan| plan.warnings().clone()));
}

fn load(config: &[u8], name: &str, content: &[u8]) -> Result<Config, Diagnostics> {
    static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());
    let config_path = FOLDER.path().join("tournament.yaml");
    let path = FOLDER.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&config_path, config).unwrap();
    fs::write(path, content).unwrap();
    Config::load(config_path)
}

pub fn render(config: Result<Config, Diagnostics>) {
    let printed = config.and_then(|config| {
        let plan = config.check()?;
        if plan.tournament().players().len() <= MOST_PLAYERS {
            plan.render_kit("sv", None)?;
        }
        Ok(plan.warnings().clone())
    });
    assert_safe_to_show(printed);
}

fn assert_safe_to_show(outcome: Result<Diagnostics, Diagnostics>) {
    let (Ok(diagnostics) | Err(diagnostics)) = outcome;
    let said = diagnostics.to_string();
    assert!(!said.contains(|c: char| c.is_control() && c != '\n'));
}
