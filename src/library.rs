//! The library's public constructors of [`Config`]. They use the computer's files and fonts, or
//! none on wasm.

use std::sync::Arc;

use crate::base::diagnostic::Diagnostics;
#[cfg(target_family = "wasm")]
use crate::base::memory::MemoryWorld as TargetWorld;
use crate::base::world::Folder;
use crate::config::Config;
#[cfg(not(target_family = "wasm"))]
use crate::native::Computer as TargetWorld;

impl Config {
    /// Reads a config file, and the name list that it points to.
    ///
    /// # Errors
    /// If the file cannot be read or is not YAML. Wrong values are reported by [`Config::check`].
    #[cfg(not(target_family = "wasm"))]
    pub fn load(path: impl AsRef<std::path::Path>) -> Result<Self, Diagnostics> {
        Self::read_file(Arc::new(TargetWorld::default()), path.as_ref())
    }

    /// Reads a config from memory. It has no folder, so it cannot refer to other files. Empty input
    /// gives the standard tournament.
    ///
    /// # Errors
    /// If the bytes are not YAML. Wrong values are reported by [`Config::check`].
    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Self, Diagnostics> {
        Self::read_bytes("config", bytes.as_ref(), no_folder())
    }
}

/// The standard tournament.
impl Default for Config {
    fn default() -> Self {
        Self::standard(no_folder())
    }
}

fn no_folder() -> Folder {
    Folder {
        world: Arc::new(TargetWorld::default()),
        path: None,
    }
}
