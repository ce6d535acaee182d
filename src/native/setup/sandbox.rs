//! Stops the setup page from reading, and so from showing, files outside the config's folder.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use crate::base::world::{self, Folder, FontFace, FontRequest, OutOfBounds, World};
use crate::config::Config;
use crate::native::{Computer, writing};

/// The form cannot choose the files in these folders, so the host's symbolic links there may lead
/// anywhere.
const OWN_FOLDERS: [&str; 2] = ["locales", "templates"];

/// A [`World`] that reads only the config's folder, and the files that the saved config names.
#[derive(Debug)]
pub struct Sandbox {
    computer: Computer,
    config: PathBuf,
}

impl Sandbox {
    pub fn around(config: &Path) -> Self {
        Self {
            computer: Computer::default(),
            config: config.to_owned(),
        }
    }

    /// Empty for the current folder.
    pub fn config_folder(&self) -> &Path {
        self.config.parent().unwrap_or(Path::new(""))
    }

    /// A file outside the sandbox that the config `text` names. Such a config must not be saved,
    /// since the file would then be allowed.
    pub fn forbidden_file_in(&self, text: &str) -> Option<PathBuf> {
        self.named_in(text)
            .into_iter()
            .find(|path| !self.allows(path))
    }

    fn allows(&self, path: &Path) -> bool {
        if self.is_inside(path) {
            return true;
        }
        let saved = world::read_text(&self.computer, &self.config).unwrap_or_default();
        self.named_in(&saved).iter().any(|named| named == path)
    }

    fn is_inside(&self, path: &Path) -> bool {
        let Ok(within) = path.strip_prefix(self.config_folder()) else {
            return false;
        };
        // The config may be in a home folder, whose hidden files are private.
        let is_plain = |part: Component| match part {
            Component::Normal(name) => !name.as_encoded_bytes().starts_with(b"."),
            Component::CurDir => true,
            Component::ParentDir | Component::RootDir | Component::Prefix(_) => false,
        };
        if !within.components().all(is_plain) {
            return false;
        }
        if OWN_FOLDERS.iter().any(|own| within.starts_with(own)) {
            return true;
        }
        // A symbolic link may lead out of the folder. For a file that does not exist, the nearest
        // existing ancestor is checked.
        let Ok(real_folder) = writing::folder_of(&self.config).canonicalize() else {
            return true;
        };
        let mut steps = within.ancestors().map(|step| real_folder.join(step));
        let real = steps.find_map(|step| step.canonicalize().ok());
        real.is_some_and(|real| real.starts_with(&real_folder))
    }

    fn named_in(&self, text: &str) -> Vec<PathBuf> {
        let folder = Folder {
            world: Arc::new(NoFiles),
            path: Some(self.config_folder().to_owned()),
        };
        let Ok(Config { settings, .. }) = Config::read("", text, folder) else {
            return Vec::new();
        };
        let mut paths: Vec<PathBuf> = settings.fonts.into_iter().map(|font| font.value).collect();
        paths.extend(settings.logo.get().cloned());
        paths.extend(settings.name_list);
        paths
    }
}

impl World for Sandbox {
    fn file(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        if !self.allows(path) {
            return Err(io::Error::other(OutOfBounds));
        }
        self.computer.file(path, most_bytes)
    }

    fn exists(&self, path: &Path) -> bool {
        self.allows(path) && self.computer.exists(path)
    }

    fn folder(&self, path: &Path) -> Vec<PathBuf> {
        if !self.is_inside(path) {
            return Vec::new();
        }
        self.computer.folder(path)
    }

    fn fallback_font(&self, request: &FontRequest) -> Option<FontFace> {
        self.computer.fallback_font(request)
    }

    fn run_guarded(&self, time: Duration, work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
        self.computer.run_guarded(time, work)
    }
}

/// An empty world, for finding out which files a config names without opening any.
#[derive(Debug)]
struct NoFiles;

impl World for NoFiles {
    fn file(&self, _: &Path, _: u64) -> io::Result<Vec<u8>> {
        Err(ErrorKind::NotFound.into())
    }

    fn exists(&self, _: &Path) -> bool {
        false
    }

    fn folder(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn fallback_font(&self, _: &FontRequest) -> Option<FontFace> {
        None
    }
}
