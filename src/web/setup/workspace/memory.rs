//! A workspace with no disk and no scorer.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bytes::Bytes;

use super::{Browser, FileKind, LinkUse, Workspace, changed_meanwhile, no_free_name};
use crate::base::diagnostic::Diagnostic;
use crate::base::memory::{MemoryWorld, NewWorld};
use crate::base::world::Folder;
use crate::kit::ScorerLink;
use crate::kit::plan::Plan;
use crate::kit::printed::{PrintedKit, Record};
use crate::web::scorer::log::EventLog;

const CONFIG_NAME: &str = "tournament.yaml";

pub struct MemoryWorkspace {
    files: Mutex<BTreeMap<PathBuf, Bytes>>,
    /// A browser's world adds its fonts to the files. Code that a wasm module reaches must not use a bare
    /// [`MemoryWorld`] as a world, or every built-in font is linked into the module.
    new_world: NewWorld,
    is_in_browser: bool,
    site: Option<String>,
}

#[cfg(test)]
impl Default for MemoryWorkspace {
    fn default() -> Self {
        Self {
            files: Mutex::default(),
            new_world: |files| std::sync::Arc::new(files),
            is_in_browser: false,
            site: None,
        }
    }
}

impl MemoryWorkspace {
    pub fn in_browser(
        site: Option<String>,
        files: BTreeMap<PathBuf, Bytes>,
        new_world: NewWorld,
    ) -> Self {
        Self {
            files: Mutex::new(files),
            new_world,
            is_in_browser: true,
            site,
        }
    }

    /// Adds or replaces a file, as an editor beside the page would.
    #[cfg(test)]
    pub fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.files().insert(name.into(), bytes.into().into());
    }

    pub fn files(&self) -> MutexGuard<'_, BTreeMap<PathBuf, Bytes>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Workspace for MemoryWorkspace {
    fn folder(&self) -> Folder {
        let files = self.files().clone();
        Folder {
            world: (self.new_world)(MemoryWorld { files }),
            path: Some(PathBuf::new()),
        }
    }

    fn config_name(&self) -> String {
        CONFIG_NAME.to_owned()
    }

    fn read_config(&self) -> Result<Option<Vec<u8>>, Diagnostic> {
        Ok(self
            .files()
            .get(Path::new(CONFIG_NAME))
            .map(|bytes| bytes.to_vec()))
    }

    fn save_config(&self, as_read: Option<&[u8]>, text: &str) -> Result<(), Diagnostic> {
        let mut files = self.files();
        if files.get(Path::new(CONFIG_NAME)).map(|bytes| &bytes[..]) != as_read {
            return Err(changed_meanwhile(CONFIG_NAME));
        }
        files.insert(CONFIG_NAME.into(), text.to_owned().into());
        Ok(())
    }

    fn keep_file(&self, kind: FileKind, bytes: &[u8]) -> Result<String, Diagnostic> {
        let mut files = self.files();
        for name in kind.names(bytes)? {
            let kept = files.entry(PathBuf::from(&name));
            if kept.or_insert_with(|| Bytes::copy_from_slice(bytes))[..] == *bytes {
                return Ok(name);
            }
        }
        Err(no_free_name())
    }

    fn save_translation(&self, path: &Path, text: Option<&str>) -> Result<(), Diagnostic> {
        match text {
            Some(text) => self.files().insert(path.to_owned(), text.to_owned().into()),
            None => self.files().remove(path),
        };
        Ok(())
    }

    fn scorer_link(&self, plan: &Plan, _: LinkUse) -> Result<Option<ScorerLink>, Diagnostic> {
        Ok(ScorerLink::without_laptop(plan.scorer()))
    }

    fn printed(&self) -> Option<Record> {
        Record::parse(self.files().get(&record_path())?)
    }

    fn record_printed(&self, kit: PrintedKit) {
        let record = Record::after_printing(self.printed(), kit);
        self.files().insert(record_path(), record.to_bytes().into());
    }

    fn stored_scores(&self) -> Result<Option<Box<dyn EventLog>>, Diagnostic> {
        Ok(None)
    }

    fn browser(&self) -> Option<&dyn Browser> {
        self.is_in_browser.then_some(self)
    }
}

impl Browser for MemoryWorkspace {
    fn site(&self) -> Option<&str> {
        self.site.as_deref()
    }

    fn store(&self, path: &Path, bytes: Bytes) {
        self.files().insert(path.to_owned(), bytes);
    }

    fn keep_only(&self, is_wanted: &dyn Fn(&Path) -> bool) {
        let record = record_path();
        self.files()
            .retain(|path, _| *path == record || is_wanted(path));
    }
}

fn record_path() -> PathBuf {
    Record::path_beside(Path::new(CONFIG_NAME))
}
