//! The setup page's workspace in a browser: a [`MemoryWorkspace`] whose files are read through the
//! browser's world, which also provides the fonts.

use std::path::PathBuf;

use crate::base::diagnostic::Diagnostic;
use crate::base::memory::MemoryWorld;
use crate::base::world::Folder;
use crate::kit::ScorerLink;
use crate::kit::plan::Plan;
use crate::web::offline::NewWorld;
use crate::web::scorer::log::EventLog;
use crate::web::setup::workspace::{Browser, FileKind, LinkUse, MemoryWorkspace, Workspace};

pub struct BrowserWorkspace {
    pub memory: MemoryWorkspace,
    pub new_world: NewWorld,
}

impl Workspace for BrowserWorkspace {
    fn folder(&self) -> Folder {
        let files = self.memory.files().clone();
        Folder {
            world: (self.new_world)(MemoryWorld { files }),
            path: Some(PathBuf::new()),
        }
    }

    fn config_name(&self) -> String {
        self.memory.config_name()
    }

    fn read_config(&self) -> Result<Option<Vec<u8>>, Diagnostic> {
        self.memory.read_config()
    }

    fn save_config(&self, as_read: Option<&[u8]>, text: &str) -> Result<(), Diagnostic> {
        self.memory.save_config(as_read, text)
    }

    fn keep_file(&self, kind: FileKind, bytes: &[u8]) -> Result<String, Diagnostic> {
        self.memory.keep_file(kind, bytes)
    }

    fn scorer_link(&self, plan: &Plan, use_: LinkUse) -> Result<Option<ScorerLink>, Diagnostic> {
        self.memory.scorer_link(plan, use_)
    }

    fn stored_scores(&self) -> Result<Option<Box<dyn EventLog>>, Diagnostic> {
        self.memory.stored_scores()
    }

    fn browser(&self) -> Option<&dyn Browser> {
        self.memory.browser()
    }
}
