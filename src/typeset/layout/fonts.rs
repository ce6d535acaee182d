//! Chooses the font for a cluster of characters: a built-in font if one has it, then one of the
//! config's, then one of the system's.

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::font::{self, BOLD_WEIGHT, Font, REGULAR_WEIGHT};
use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::world::BuiltInFont::{
    Mono, MonoBold, Sans, SansBold, Serif, SerifBold, SerifBoldItalic, SerifItalic,
};
use crate::base::world::{self, BuiltInFont, FontData, FontRequest, World};
use crate::typeset::layout::Print;

/// Libertinus looks small for its size, so other fonts are scaled down to match it.
const FALLBACK_SCALE: f32 = 0.9;
const DEJAVU_SCALE: f32 = 0.85;
/// No more faces than this are read from a font collection.
const MOST_FACES: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Italic,
    BoldItalic,
    /// Set in bold, to stay legible at small sizes.
    SmallCaps,
    Mono,
    MonoBold,
}

impl Face {
    fn is_bold(self) -> bool {
        matches!(
            self,
            Self::Bold | Self::BoldItalic | Self::SmallCaps | Self::MonoBold
        )
    }

    fn built_in_font(self, print: Print) -> BuiltInFont {
        match print {
            Print::Standard => self.in_standard_print(),
            Print::Large => self.in_large_print(),
        }
    }

    fn in_large_print(self) -> BuiltInFont {
        match self {
            Self::Regular | Self::Italic | Self::SmallCaps | Self::Mono => Sans,
            Self::Bold | Self::BoldItalic | Self::MonoBold => SansBold,
        }
    }

    fn in_standard_print(self) -> BuiltInFont {
        match self {
            Self::Regular => Serif,
            Self::Bold | Self::SmallCaps => SerifBold,
            Self::Italic => SerifItalic,
            Self::BoldItalic => SerifBoldItalic,
            Self::Mono => Mono,
            Self::MonoBold => MonoBold,
        }
    }
}

#[derive(Debug)]
pub struct Fonts {
    world: Arc<dyn World>,
    configured: Vec<Arc<Font>>,
    /// The system fonts found so far, remembered so that a PDF embeds each only once.
    from_world: Mutex<Vec<Arc<Font>>>,
}

impl Fonts {
    pub fn new(world: Arc<dyn World>) -> Self {
        Self {
            world,
            configured: Vec::new(),
            from_world: Mutex::default(),
        }
    }

    pub fn add_file(&mut self, path: &Path) -> Result<(), Diagnostic> {
        let data: FontData = Arc::new(world::read_bytes(&*self.world, path, limits::FONT_BYTES)?);
        let is_collection = (*data).as_ref().starts_with(b"ttcf");
        let faces = if is_collection { MOST_FACES } else { 1 };
        let before = self.configured.len();
        for index in 0..faces {
            let Some(regular) = complete_font(&data, index, REGULAR_WEIGHT) else {
                continue;
            };
            let is_variable = regular.variable_weight.is_some();
            self.configured.push(regular);
            if is_variable && let Some(bold) = complete_font(&data, index, BOLD_WEIGHT) {
                self.configured.push(bold);
            }
        }
        if self.configured.len() == before {
            return Err(why_unusable(path, (*data).as_ref()));
        }
        Ok(())
    }

    pub(super) fn of_face(&self, face: Face, print: Print) -> &'static Arc<Font> {
        self.built_in(face.built_in_font(print))
    }

    /// Each font is loaded when it is first used, since a browser may have to download it.
    fn built_in(&self, file: BuiltInFont) -> &'static Arc<Font> {
        static LOADED: [OnceLock<Arc<Font>>; BuiltInFont::COUNT] =
            [const { OnceLock::new() }; BuiltInFont::COUNT];
        LOADED[file as usize].get_or_init(|| {
            let scale = match file {
                Serif | SerifBold | SerifItalic | SerifBoldItalic => 1.0,
                Mono | MonoBold | Sans | SansBold => DEJAVU_SCALE,
            };
            let data = Arc::new(self.world.built_in_font(file));
            let font = Font::new(data, 0, REGULAR_WEIGHT, scale);
            Arc::new(font.expect("the built-in fonts are valid"))
        })
    }

    /// A font for a cluster that the face's own font lacks.
    pub(super) fn fallback(
        &self,
        cluster: &str,
        face: Face,
        language: &Language,
        print: Print,
    ) -> Option<Arc<Font>> {
        let built_in: &[BuiltInFont] = match (print, face.is_bold()) {
            (Print::Standard, true) => &[SerifBold, SansBold, Serif, Sans],
            (Print::Standard, false) => &[Serif, Sans],
            (Print::Large, _) => &[Sans],
        };
        for &file in built_in {
            let font = self.built_in(file);
            if font.maps(cluster) {
                return Some(font.clone());
            }
        }
        let candidates = self.configured.iter().filter(|font| font.draws(cluster));
        let has_wrong_weight = |font: &&Arc<Font>| font.is_bold != face.is_bold();
        if let Some(font) = candidates.min_by_key(has_wrong_weight) {
            return Some(font.clone());
        }
        let weight = if face.is_bold() {
            BOLD_WEIGHT
        } else {
            REGULAR_WEIGHT
        };
        self.ask_world(cluster, weight, language)
    }

    fn ask_world(&self, cluster: &str, weight: f32, language: &Language) -> Option<Arc<Font>> {
        let is_usable = |data: &[u8], index| {
            font::draws(data, index, cluster) && font::embeddable(data, index).is_some()
        };
        let request = FontRequest {
            cluster,
            weight: weight as u16,
            language,
            is_usable: &is_usable,
        };
        let face = self.world.fallback_font(&request)?;
        let font = Font::new(face.data, face.index, weight, FALLBACK_SCALE)?;
        Some(self.deduplicate(Arc::new(font)))
    }

    /// Returns the earlier copy if the world has given the same font before.
    fn deduplicate(&self, font: Arc<Font>) -> Arc<Font> {
        let mut known = self
            .from_world
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        for other in known.iter() {
            if Arc::ptr_eq(&other.data, &font.data)
                && other.index == font.index
                && other.variable_weight == font.variable_weight
            {
                return other.clone();
            }
        }
        known.push(font.clone());
        font
    }
}

/// The error for a file in which no face can be used.
fn why_unusable(path: &Path, bytes: &[u8]) -> Diagnostic {
    let file = path.display().to_string();
    let tables = skrifa::FontRef::from_index(bytes, 0);
    let message = if tables.is_ok_and(|tables| font::forbids_embedding(&tables)) {
        Message::new("font-forbids-embedding")
    } else {
        Message::new("font-unreadable")
    };
    message.with("file", file).error()
}

/// `None` if the file is truncated. Such a file still lists all its tables, so each is checked.
fn complete_font(data: &FontData, index: u32, weight: f32) -> Option<Arc<Font>> {
    let font = Font::new(data.clone(), index, weight, FALLBACK_SCALE)?;
    let bytes = (**data).as_ref();
    let tables = skrifa::FontRef::from_index(bytes, index).ok()?;
    for record in tables.table_directory.table_records() {
        let end = u64::from(record.offset()) + u64::from(record.length());
        if end > bytes.len() as u64 {
            return None;
        }
    }
    Some(Arc::new(font))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::memory::MemoryWorld;

    #[test]
    fn each_face_is_the_font_that_it_says() {
        let fonts = Fonts::new(Arc::new(MemoryWorld::default()));
        let names = [
            Face::Regular,
            Face::Bold,
            Face::Italic,
            Face::BoldItalic,
            Face::Mono,
            Face::MonoBold,
        ]
        .map(|face| &fonts.of_face(face, Print::Standard).name);
        let serif = ["Regular", "Bold", "Italic", "BoldItalic"]
            .map(|style| format!("LibertinusSerif-{style}"));
        assert_eq!(names[..4], serif.each_ref());
        assert_eq!(names[4..], ["DejaVuSansMono", "DejaVuSansMono-Bold"]);
    }
}
