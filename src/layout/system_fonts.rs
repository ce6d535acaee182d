//! The fonts installed on this machine, searched in an order that does not depend on the disk's.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use fontdb::{Database, FaceInfo, ID, Source};
use unicode_script::UnicodeScript;

use super::font::{self, BOLD_WEIGHT, Font, FontData, REGULAR_WEIGHT};
use super::fonts::FALLBACK_SCALE;
use crate::language::Language;
use crate::{files, limits};

pub struct SystemFonts {
    database: Database,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    files: HashMap<PathBuf, FontData>,
    fonts: HashMap<(ID, bool), Option<Arc<Font>>>,
    rankings: HashMap<Wish, Vec<ID>>,
    /// Clusters that no face draws. Each has cost a pass over every font file.
    hopeless: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Wish {
    script: &'static str,
    /// Chinese, Japanese and Korean draw the same characters differently.
    region: &'static str,
    bold: bool,
}

impl SystemFonts {
    pub fn scan() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self { database, state: Mutex::default() }
    }

    pub fn find(&self, cluster: &str, bold: bool, language: &Language) -> Option<Arc<Font>> {
        let state = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let is_hopeless =
            state.hopeless.len() >= limits::MISSING_CHARACTERS || state.hopeless.iter().any(|other| other == cluster);
        let script = cluster.chars().next()?.script().full_name();
        let wish = Wish { script, region: region(language), bold };
        for &id in state.rankings.entry(wish.clone()).or_insert_with(|| self.ranked(&wish)).iter() {
            // Only a variable font is another font when it is bold.
            let is_static = |weight| {
                state
                    .fonts
                    .get(&(id, weight))
                    .and_then(Option::as_ref)
                    .is_some_and(|font| font.variable_weight.is_none())
            };
            let bold = bold != is_static(!bold);
            let draws = match state.fonts.get(&(id, bold)) {
                Some(loaded) => loaded.as_ref().is_some_and(|font| font.draws(cluster)),
                None if is_hopeless => false,
                None => self.database.with_face_data(id, |data, index| font::draws(data, index, cluster)) == Some(true),
            };
            if draws
                && let Some(font) =
                    state.fonts.entry((id, bold)).or_insert_with(|| self.load(id, bold, &mut state.files))
            {
                return Some(font.clone());
            }
        }
        if cluster.chars().count() == 1 && !is_hopeless {
            state.hopeless.push(cluster.to_owned());
        }
        None
    }

    fn ranked(&self, wish: &Wish) -> Vec<ID> {
        let weight = if wish.bold { BOLD_WEIGHT } else { REGULAR_WEIGHT } as u16;
        // These draw a box with a hint in it for any character at all.
        let is_real = |face: &&FaceInfo| {
            !["LastResort", "AdobeBlank", "AdobeNotDef"].iter().any(|name| face.post_script_name.contains(name))
        };
        let mut faces: Vec<&FaceInfo> = self.database.faces().filter(is_real).collect();
        faces.sort_by_cached_key(|face| {
            let name = face.post_script_name.to_lowercase();
            let is_for_script =
                name.contains(&wish.script.to_lowercase()) && wish.script != "Han" || name.contains(wish.region);
            let is_plain =
                face.style == fontdb::Style::Normal && face.stretch == fontdb::Stretch::Normal && !face.monospaced;
            (
                name.contains("unifont"),
                !is_plain,
                !is_for_script,
                face.weight.0.abs_diff(weight),
                !name.contains("serif"),
                name,
            )
        });
        faces.into_iter().map(|face| face.id).collect()
    }

    fn load(&self, id: ID, bold: bool, files: &mut HashMap<PathBuf, FontData>) -> Option<Arc<Font>> {
        let (Source::File(path), index) = self.database.face_source(id)? else { return None };
        if !files.contains_key(&path) {
            files.insert(path.clone(), Arc::new(files::read_bytes(&path, limits::FONT_BYTES).ok()?));
        }
        Font::new(files[&path].clone(), index, if bold { BOLD_WEIGHT } else { REGULAR_WEIGHT }, FALLBACK_SCALE)
    }
}

fn region(language: &Language) -> &'static str {
    let mut id = language.id().clone();
    id.maximize();
    match id.script.as_ref().map(|script| script.as_str()) {
        Some("Jpan") => "cjkjp",
        Some("Kore") => "cjkkr",
        Some("Hant") => "cjktc",
        _ => "cjksc",
    }
}

impl std::fmt::Debug for SystemFonts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} system fonts", self.database.len())
    }
}
