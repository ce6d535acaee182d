//! The fonts installed on this computer, searched in an order that does not depend on the disk's.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, ID, Source, Stretch, Style};
use unicode_script::{Script, UnicodeScript};

use super::han_style::HanStyle;
use crate::base::limits;
use crate::base::world::{FontData, FontFace, FontRequest, World};

/// These draw a box with a hint in it for any character at all.
const PLACEHOLDER_FONTS: [&str; 3] = ["LastResort", "AdobeBlank", "AdobeNotDef"];

pub struct SystemFonts {
    database: Database,
    files: HashMap<PathBuf, FontData>,
    in_use: HashMap<ID, FontFace>,
    rankings: HashMap<Query, Vec<ID>>,
    /// Characters that no face draws. Each has cost a pass over every font file.
    not_found: HashSet<String>,
}

/// What the order of the faces depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Query {
    script: Script,
    han_style: HanStyle,
    weight: u16,
}

/// Sorts the face to try first before the others.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_pixelated: bool,
    is_styled: bool,
    suitability: Suitability,
    weight_difference: u16,
    is_sans_serif: bool,
    name: String,
}

/// How certain it is that a face is made for the wanted script, the most certain first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Suitability {
    Named,
    StatedAlone,
    StatedAmongOthers,
    Unknown,
}

impl SystemFonts {
    pub fn scan() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        Self {
            database,
            files: HashMap::new(),
            in_use: HashMap::new(),
            rankings: HashMap::new(),
            not_found: HashSet::new(),
        }
    }

    pub fn find(&mut self, world: &dyn World, request: &FontRequest) -> Option<FontFace> {
        let cluster = request.cluster;
        let may_open_files =
            self.not_found.len() < limits::MISSING_CHARACTERS && !self.not_found.contains(cluster);
        let query = Query {
            script: cluster.chars().next()?.script(),
            han_style: HanStyle::for_readers_of(request.language),
            weight: request.weight,
        };
        let ranking = self
            .rankings
            .entry(query)
            .or_insert_with(|| ranked(&self.database, query))
            .clone();
        for id in ranking {
            if let Some(face) = self.in_use.get(&id) {
                if (request.is_usable)((*face.data).as_ref(), face.index) {
                    return Some(face.clone());
                }
            } else if may_open_files
                && self.database.with_face_data(id, request.is_usable) == Some(true)
                && let Some(face) = self.load(world, id)
            {
                return Some(face);
            }
        }
        if may_open_files && cluster.chars().count() == 1 {
            self.not_found.insert(cluster.to_owned());
        }
        None
    }

    fn load(&mut self, world: &dyn World, id: ID) -> Option<FontFace> {
        let (Source::File(path), index) = self.database.face_source(id)? else {
            return None;
        };
        if !self.files.contains_key(&path) {
            let bytes = world.file(&path, limits::FONT_BYTES).ok()?;
            self.files.insert(path.clone(), Arc::new(bytes));
        }
        let face = FontFace {
            data: self.files[&path].clone(),
            index,
        };
        self.in_use.insert(id, face.clone());
        Some(face)
    }
}

fn ranked(database: &Database, query: Query) -> Vec<ID> {
    let is_placeholder = |face: &FaceInfo| {
        PLACEHOLDER_FONTS
            .iter()
            .any(|name| face.post_script_name.contains(name))
    };
    let mut faces: Vec<&FaceInfo> = database
        .faces()
        .filter(|face| !is_placeholder(face))
        .collect();
    faces.sort_by_cached_key(|face| rank(database, face, query));
    faces.into_iter().map(|face| face.id).collect()
}

fn rank(database: &Database, face: &FaceInfo, query: Query) -> Rank {
    let name = face.post_script_name.to_lowercase();
    Rank {
        is_pixelated: name.contains("unifont"),
        is_styled: face.style != Style::Normal
            || face.stretch != Stretch::Normal
            || face.monospaced,
        suitability: suitability(database, face.id, &name, query),
        weight_difference: face.weight.0.abs_diff(query.weight),
        is_sans_serif: !name.contains("serif"),
        name,
    }
}

fn suitability(database: &Database, id: ID, name: &str, query: Query) -> Suitability {
    // "Han" is a part of too many other words.
    let names_script =
        query.script != Script::Han && name.contains(&query.script.full_name().to_lowercase());
    if names_script || name.contains(query.han_style.in_noto_names()) {
        return Suitability::Named;
    }
    let wanted = match query.script {
        Script::Han => query.han_style,
        Script::Hiragana | Script::Katakana => HanStyle::Japanese,
        Script::Hangul => HanStyle::Korean,
        _ => return Suitability::Unknown,
    };
    let stated = database
        .with_face_data(id, HanStyle::stated_by)
        .unwrap_or_default();
    if stated == [wanted] {
        Suitability::StatedAlone
    } else if stated.contains(&wanted) {
        Suitability::StatedAmongOthers
    } else {
        Suitability::Unknown
    }
}

impl std::fmt::Debug for SystemFonts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} system fonts", self.database.len())
    }
}
