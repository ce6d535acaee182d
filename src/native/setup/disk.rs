//! The setup page's workspace on a computer: the config's folder.

use std::cell::RefCell;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::running::Running;
use super::sandbox::Sandbox;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Message};
use crate::base::world::{self, Folder, World};
use crate::base::{decoding, limits};
use crate::config::{Config, Evening};
use crate::game::Tournament;
use crate::kit::ScorerLink;
use crate::kit::plan::{Plan, Purpose};
use crate::kit::printed::{PrintedKit, Record};
use crate::native::http::HttpServer;
use crate::native::key_renewal::{self, KeyUse, Renewal};
use crate::native::scorer::{self, FileChange, Port, Start};
use crate::native::writing::{self, Readers, Staged, store_record, unwritable};
use crate::native::{Computer, Database, Evenings, key_file, network};
use crate::web::scorer::log::EventLog;
use crate::web::scorer::{Comparison, Key, StoredEvening};
use crate::web::setup::workspace::{
    EarlierScores, FileKind, LinkUse, ListedEvening, PaperCheck, Reach, ScorerControl,
    ScorerStatus, Workspace, changed_meanwhile, no_free_name,
};

pub struct DiskWorkspace {
    config: PathBuf,
    evenings: Evenings,
    sandbox: Arc<Sandbox>,
    /// The key that the preview shows while there is no key file, or while another party needs a
    /// new one. It is the one that is stored later.
    new_key: Mutex<Key>,
    /// Held throughout a save, from comparing the file to replacing it.
    saving: Mutex<()>,
    running: Mutex<Option<Running>>,
    http_server: HttpServer,
    report: fn(&Diagnostic),
}

impl DiskWorkspace {
    /// Touches nothing on the disk.
    pub fn new(
        config: &Path,
        http_server: HttpServer,
        report: fn(&Diagnostic),
    ) -> Result<Self, Diagnostic> {
        Ok(Self {
            sandbox: Arc::new(Sandbox::around(config)),
            config: config.to_owned(),
            evenings: Evenings::beside(config),
            new_key: Mutex::new(key_file::random()?),
            saving: Mutex::default(),
            running: Mutex::default(),
            http_server,
            report,
        })
    }

    fn check_unchanged(&self, as_read: Option<&[u8]>) -> Result<(), Diagnostic> {
        if self.read_config()?.as_deref() == as_read {
            Ok(())
        } else {
            Err(changed_meanwhile(&self.config_name()))
        }
    }

    fn replace_config(&self, as_read: &[u8], bytes: &[u8]) -> Result<(), Diagnostic> {
        // An editor may have saved the file while the new one was being written.
        replace_hosts_file(&self.config, bytes, || self.check_unchanged(Some(as_read)))
    }

    fn plan_of(&self, config: Option<&[u8]>) -> Result<Plan, Diagnostics> {
        let name = self.config_name();
        let config = Config::read_bytes(&name, config.unwrap_or_default(), self.folder())?;
        config.check_for(Purpose::Scoring, &[])
    }

    /// Never one that has been stored, so that each party gets its own.
    fn new_key(&self) -> Result<Key, Diagnostic> {
        let mut key = self.new_key.lock().unwrap_or_else(PoisonError::into_inner);
        let stored = key_file::read(&self.evenings.key);
        if stored.is_ok_and(|stored| key.matches(&stored.to_string()))
            || key_renewal::is_replaced(&self.evenings.key, &key)
        {
            *key = key_file::random()?;
        }
        Ok(key.clone())
    }

    fn key_for(&self, plan: &Plan, use_: LinkUse) -> Result<Key, Diagnostic> {
        let (path, new_key) = (&self.evenings.key, self.new_key()?);
        let renewal = Renewal::due(&self.evenings, &plan.renderer.evening, KeyUse::Printing);
        match (use_, renewal) {
            (LinkUse::Print, Some(renewal)) => renewal.store(&new_key).map(|()| new_key),
            (LinkUse::Print, None) => key_file::read_or_store(path, &new_key),
            (LinkUse::Preview, None) if path.exists() => key_file::read(path),
            (LinkUse::Preview, _) => Ok(new_key),
        }
    }

    fn running(&self) -> MutexGuard<'_, Option<Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Replaces a file that the host owns, unless `last_check` fails once the new one is ready.
fn replace_hosts_file(
    path: &Path,
    bytes: &[u8],
    last_check: impl FnOnce() -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let failed = |error| unwritable(path, &error);
    // Replace a symbolic link's target, and not the link.
    let target = path.canonicalize().map_err(failed)?;
    let earlier = fs::metadata(&target).map_err(failed)?;
    // Renaming a new file into place would bypass the write protection.
    if earlier.permissions().readonly() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let message = Message::new("config-write-protected").with("file", &*name);
        return Err(message.error().in_file(name));
    }
    let staged = Staged::write(&target, bytes, Readers::Owner)?.made_like(&earlier)?;
    last_check()?;
    staged.replace()
}

impl Workspace for DiskWorkspace {
    fn folder(&self) -> Folder {
        Folder {
            world: self.sandbox.clone(),
            path: Some(self.sandbox.config_folder().to_owned()),
        }
    }

    fn config_name(&self) -> String {
        let path = &self.config;
        let name = path.file_name().unwrap_or(path.as_os_str());
        name.to_string_lossy().into_owned()
    }

    fn read_config(&self) -> Result<Option<Vec<u8>>, Diagnostic> {
        let path = &self.config;
        if is_free(path) {
            return Ok(None);
        }
        world::read_bytes(&Computer::default(), path, limits::INPUT_BYTES).map(Some)
    }

    fn save_config(&self, as_read: Option<&[u8]>, text: &str) -> Result<(), Diagnostic> {
        let _saving = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        self.check_unchanged(as_read)?;
        let name = self.config_name();
        let original = as_read.unwrap_or_default();
        // Never overwrite a file that is not text, whatever its name.
        decoding::decode(&name, original)?;
        let bytes = text.as_bytes();
        if let Some(path) = self
            .sandbox
            .forbidden_file_in(&decoding::decode(&name, bytes)?)
        {
            let message = Message::new("file-out-of-bounds");
            return Err(message.with("file", path.display().to_string()).error());
        }
        match as_read {
            Some(original) if original == bytes => Ok(()),
            Some(original) => self.replace_config(original, bytes),
            None if Staged::write(&self.config, bytes, Readers::Anyone)?.create()? => Ok(()),
            None => Err(changed_meanwhile(&name)),
        }
    }

    fn keep_file(&self, kind: FileKind, bytes: &[u8]) -> Result<String, Diagnostic> {
        for name in kind.names(bytes)? {
            let path = self.sandbox.config_folder().join(&name);
            let is_kept = if is_free(&path) {
                Staged::write(&path, bytes, Readers::Anyone)?.create()?
            } else {
                let there = self.sandbox.file(&path, bytes.len() as u64);
                there.is_ok_and(|there| there == bytes)
            };
            if is_kept {
                return Ok(name);
            }
        }
        Err(no_free_name())
    }

    fn save_translation(&self, path: &Path, text: Option<&str>) -> Result<(), Diagnostic> {
        match text {
            Some(text) if is_free(path) => writing::create_new(path, text),
            Some(text) => replace_hosts_file(path, text.as_bytes(), || Ok(())),
            None => fs::remove_file(path).map_err(|error| unwritable(path, &error)),
        }
    }

    fn scorer_link(&self, plan: &Plan, use_: LinkUse) -> Result<Option<ScorerLink>, Diagnostic> {
        scorer::printed_link(plan, false, || self.key_for(plan, use_))
    }

    fn printed(&self) -> Option<Record> {
        self.evenings.printed()
    }

    fn record_printed(&self, kit: PrintedKit) {
        let _saving = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        let record = Record::after_printing(self.printed(), kit);
        if let Some(warning) = store_record(&self.evenings.record, &record) {
            (self.report)(&warning);
        }
    }

    fn stored_scores(&self) -> Result<Option<Box<dyn EventLog>>, Diagnostic> {
        if !self.evenings.scores.exists() {
            return Ok(None);
        }
        Ok(Some(Box::new(Database::open_to_read(
            &self.evenings.scores,
        )?)))
    }

    fn compare(&self, config: &Evening) -> Result<Comparison, Diagnostic> {
        self.evenings.compare(config)
    }

    fn warnings(&self) -> Diagnostics {
        let lost_key = key_file::warning_if_lost(&self.evenings.key, &self.evenings.scores);
        lost_key.map(Diagnostics::from).unwrap_or_default()
    }

    fn scorer(&self) -> Option<&dyn ScorerControl> {
        Some(self)
    }
}

impl ScorerControl for DiskWorkspace {
    fn start(
        &self,
        reach: Reach,
        earlier: EarlierScores,
        paper: PaperCheck,
    ) -> Result<(), Diagnostics> {
        // Check all that can be checked first, so that a failed start does not stop a running
        // scorer.
        let config = self.read_config()?;
        let plan = self.plan_of(config.as_deref())?;
        self.evenings
            .check_start(&plan.renderer.evening, earlier, paper)?;
        if reach == Reach::Phones {
            network::lan_address()?;
        }
        let mut running = self.running();
        *running = None;

        let printed = plan.scorer();
        // The page shows the config's own warnings already, so only these are kept.
        let warnings = RefCell::new(self.warnings());
        let start = Start {
            evenings: &self.evenings,
            reach,
            new_key: &self.new_key()?,
            port: Port::UsualOrFree,
            earlier,
            paper,
            report: self.report,
            on_change: &|change| {
                let message = match change {
                    FileChange::SetAside(file) => {
                        Message::new("scores-were-set-aside").with("file", file)
                    }
                    FileChange::Copied(file) => {
                        Message::new("scores-were-copied").with("file", file)
                    }
                    FileChange::NewKey => Message::new("key-renewed-unprinted"),
                };
                warnings.borrow_mut().push(message.warning());
            },
        };
        let prepared = scorer::prepare(plan, &start);
        let warnings = warnings.into_inner();
        let ready = warnings.clone().followed_by(prepared)?.value;
        let http_server = self.http_server.clone();
        *running = Some(Running::start(
            ready,
            &printed,
            http_server,
            config,
            warnings,
        )?);
        Ok(())
    }

    fn evenings(&self, config: &Tournament) -> Vec<ListedEvening> {
        self.evenings.list(config)
    }

    fn evening(&self, number: u32, config: &Tournament) -> Result<StoredEvening, Diagnostic> {
        self.evenings.numbered(number, config)
    }

    fn stop(&self) {
        *self.running() = None;
    }

    fn status(&self) -> Option<ScorerStatus> {
        let running = self.running();
        let running = running.as_ref()?;
        Some(running.status(self.read_config().ok().flatten().as_deref()))
    }
}

/// Whether nothing has this path, not even a dangling symbolic link.
fn is_free(path: &Path) -> bool {
    path.symlink_metadata()
        .is_err_and(|error| error.kind() == ErrorKind::NotFound)
}
