//! What the fuzz targets share.

use std::fs;
use std::sync::LazyLock;

use sankaskepp::Config;
use tempfile::TempDir;

/// Larger kits take the same paths, only more slowly.
const MOST_PLAYERS: usize = 8;

/// Builds a kit from a config and one more file. It may be refused, but must not panic or hang.
pub fn build(config: &[u8], name: &str, content: &[u8]) {
    static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());
    let config_path = FOLDER.path().join("tournament.yaml");
    let path = FOLDER.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&config_path, config).unwrap();
    fs::write(path, content).unwrap();
    render(Config::load(config_path));
}

pub fn render(config: Result<Config, sankaskepp::Diagnostics>) {
    let printed = config.and_then(|config| {
        let plan = config.check()?;
        if plan.tournament().players().len() <= MOST_PLAYERS {
            plan.render_kit("sv", None)?;
        }
        Ok(plan.warnings().clone())
    });
    let (Ok(diagnostics) | Err(diagnostics)) = printed;
    let said = diagnostics.to_string();
    assert!(!said.contains(|c: char| c.is_control() && c != '\n'));
}
