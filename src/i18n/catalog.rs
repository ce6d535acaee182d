//! Which translations there are: those that are built in, and those in `locales/` beside the config.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::area::Area;
use super::built_in::{self, BuiltIn};
use super::locale_file::LocaleFile;
use super::shipped;
use crate::base::diagnostic::{Argument, Diagnostic, Diagnostics, Message, Source, Warned};
use crate::base::language::Language;
use crate::base::world::{self, Folder, World};

#[derive(Clone, Debug)]
pub struct Catalog {
    world: Arc<dyn World>,
    folder: PathBuf,
    own_files: BTreeMap<Language, PathBuf>,
    /// A text that is read in place of a language's file.
    unsaved: Option<(Language, String)>,
}

impl Catalog {
    pub const FOLDER: &str = "locales";

    pub fn beside(folder: &Folder) -> Self {
        let locales = folder.path.as_ref().map(|path| path.join(Self::FOLDER));
        let mut paths = match &locales {
            Some(locales) => folder.world.folder(locales),
            None => Vec::new(),
        };
        // Of two files for one language, the first by name counts.
        paths.sort();
        let mut own_files = BTreeMap::new();
        for path in paths {
            if let Some(language) = Self::language_of(&path) {
                own_files.entry(language).or_insert(path);
            }
        }
        Self {
            world: folder.world.clone(),
            folder: locales.unwrap_or_default(),
            own_files,
            unsaved: None,
        }
    }

    /// The catalog as it would be with `text` saved as the host's file for `language`.
    pub fn with_own_text(&self, language: &Language, text: &str) -> Self {
        let mut catalog = self.clone();
        catalog
            .own_files
            .insert(language.clone(), self.own_path(language));
        catalog.unsaved = Some((language.clone(), text.to_owned()));
        catalog
    }

    /// Where the host's file for a language is, or would be.
    pub fn own_path(&self, language: &Language) -> PathBuf {
        match self.own_file(language) {
            Some(path) => path.to_owned(),
            None => self.folder.join(format!("{language}.ftl")),
        }
    }

    /// The language that a file of this name translates into.
    pub fn language_of(path: &Path) -> Option<Language> {
        let name = path.file_name()?.to_str()?.to_lowercase();
        // Notepad adds `.txt` to the name.
        let name = name.strip_suffix(".txt").unwrap_or(&name);
        Language::parse(name.strip_suffix(".ftl")?).ok()
    }

    pub fn languages(&self) -> BTreeSet<Language> {
        let built_in = BuiltIn::all().iter().map(BuiltIn::language);
        built_in.chain(self.own_languages()).collect()
    }

    /// The languages that have a file beside the config.
    pub fn own_languages(&self) -> Vec<Language> {
        self.own_files.keys().cloned().collect()
    }

    pub fn own_file(&self, language: &Language) -> Option<&Path> {
        self.own_files.get(language).map(PathBuf::as_path)
    }

    /// Whether all of a language's messages are built in, with no file of the user's overriding them.
    pub(super) fn has_only_built_in(&self, language: &Language) -> bool {
        let mut relevant = language.lineage().chain([Language::english()]);
        !relevant.any(|language| self.own_files.contains_key(&language))
            && language
                .lineage()
                .any(|general| Self::is_built_in(&general))
    }

    pub fn is_built_in(language: &Language) -> bool {
        BuiltIn::of(language).is_some()
    }

    pub fn built_in_origin(language: &Language) -> Option<Message> {
        BuiltIn::of(language).map(BuiltIn::origin)
    }

    /// The language itself if it has a translation, or else the nearest more general one that has.
    pub fn nearest(&self, language: &Language) -> Option<Language> {
        let known = self.languages();
        language.lineage().find(|general| known.contains(general))
    }

    pub fn check_known(&self, language: &Language) -> Result<(), Diagnostic> {
        if self.nearest(language).is_some() {
            return Ok(());
        }
        let known: Vec<String> = self.languages().iter().map(Language::to_string).collect();
        let message = Message::new("unknown-language")
            .with("language", language.to_string())
            .with("codes", known.join(", "))
            .with("choices", Argument::one_of(known));
        Err(message.error())
    }

    /// A language's files, each overriding those before it. English is not among them unless it is
    /// asked for.
    pub(super) fn layers(&self, language: &Language) -> Warned<Vec<LocaleFile>> {
        let mut diagnostics = Diagnostics::default();
        let mut layers = Vec::new();
        let lineage: Vec<Language> = language.lineage().collect();
        for language in lineage.iter().rev() {
            let own = self.own_layer(language).gather(&mut diagnostics);
            if !own.as_ref().is_some_and(|file| file.is_built_in) {
                layers.extend(built_in(language));
            }
            layers.extend(own);
        }
        Warned::new(layers, diagnostics)
    }

    fn own_layer(&self, language: &Language) -> Warned<Option<LocaleFile>> {
        let Some(path) = self.own_file(language) else {
            return Warned::clean(None);
        };
        let text = match &self.unsaved {
            Some((own, text)) if own == language => Ok(text.clone()),
            _ => world::read_text(&*self.world, path),
        };
        let text = match text {
            Ok(text) => text,
            Err(error) => return Warned::failed(error),
        };
        // In a checkout, the folder holds the very files that are compiled in. They replace the
        // built-in copies, which lack the comments that show when a source text has changed.
        let is_shipped = BuiltIn::of(language)
            .is_some_and(|built_in| built_in.text() == shipped::text(built_in.tag, &text));
        let source = Source::new(path.display().to_string(), text);
        if is_shipped {
            return Warned::clean(Some(LocaleFile::built_in(language.clone(), source)));
        }
        LocaleFile::parse(language.clone(), source).map(Some)
    }
}

/// Each is parsed once, when it is first needed, as a browser has to download it.
pub(super) fn parsed_built_in(language: &Language) -> Option<&'static LocaleFile> {
    static PARSED: [OnceLock<LocaleFile>; built_in::COUNT] =
        [const { OnceLock::new() }; built_in::COUNT];
    let built_in = BuiltIn::of(language)?;
    let parse = || built_in_file(language, built_in.text().to_owned());
    Some(PARSED[built_in.index()].get_or_init(parse))
}

pub(super) fn built_in(language: &Language) -> Option<LocaleFile> {
    parsed_built_in(language).cloned()
}

/// Only the messages that go on paper, which come first in the file. Comments are dropped, so line
/// numbers differ from the file's.
pub(super) fn built_in_paper(language: &Language) -> Option<LocaleFile> {
    let is_past_paper = |line: &str| {
        let id = line.split([' ', '=']).next().unwrap_or_default();
        Area::of(id) != Area::Paper
    };
    let lines = BuiltIn::of(language)?.text().split_inclusive('\n');
    let paper = lines
        .filter(|line| !line.starts_with('#'))
        .take_while(|line| !is_past_paper(line))
        .collect();
    Some(built_in_file(language, paper))
}

fn built_in_file(language: &Language, text: String) -> LocaleFile {
    let source = Source::new(format!("{language}.ftl (built in)"), text);
    LocaleFile::built_in(language.clone(), source)
}

/// As [`Catalog::layers`] where the host has no files.
pub(super) fn built_in_layers(
    language: &Language,
    read: fn(&Language) -> Option<LocaleFile>,
) -> Vec<LocaleFile> {
    let lineage: Vec<Language> = language.lineage().collect();
    lineage.iter().rev().filter_map(read).collect()
}
