//! Which font prints a cluster: the embedded ones, then the config's, then the world's.

use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::font::{self, BOLD_WEIGHT, Font, REGULAR_WEIGHT};
use crate::base::diagnostic::{Diagnostic, Message};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::world::{self, FontData, FontRequest, World};

/// Most fonts are about this much of their size when they look as large as Libertinus.
const FALLBACK_SCALE: f32 = 0.9;
const DEJAVU_SCALE: f32 = 0.85;
/// Any further faces in a collection are passed over.
const MOST_FACES: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Italic,
    BoldItalic,
    /// Bold, as they are small.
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

    /// The font's file, for a web page that is to look like the paper.
    pub fn file(self) -> &'static [u8] {
        (*self.font().data).as_ref()
    }

    pub fn font(self) -> &'static Arc<Font> {
        match self {
            Self::Regular => &SERIF,
            Self::Bold | Self::SmallCaps => &SERIF_BOLD,
            Self::Italic => &SERIF_ITALIC,
            Self::BoldItalic => &SERIF_BOLD_ITALIC,
            Self::Mono => &MONO,
            Self::MonoBold => &MONO_BOLD,
        }
    }
}

type Embedded = LazyLock<Arc<Font>>;

// The numbers are places in typst-assets' list, which a test below holds to their names. As
// constants, they let the linker leave that crate's other fonts out.
static SERIF: Embedded = LazyLock::new(|| embedded(typst_assets::fonts().next(), 1.0));
static SERIF_BOLD: Embedded = LazyLock::new(|| embedded(typst_assets::fonts().nth(1), 1.0));
static SERIF_ITALIC: Embedded = LazyLock::new(|| embedded(typst_assets::fonts().nth(2), 1.0));
static SERIF_BOLD_ITALIC: Embedded =
    LazyLock::new(|| seldom_used("serif-bold-italic", typst_assets::fonts().nth(3), 1.0));
static MONO: Embedded =
    LazyLock::new(|| seldom_used("mono", typst_assets::fonts().nth(16), DEJAVU_SCALE));
static MONO_BOLD: Embedded =
    LazyLock::new(|| embedded(typst_assets::fonts().nth(13), DEJAVU_SCALE));
static SANS: Embedded =
    LazyLock::new(|| seldom_used("sans", Some(dejavu::sans::regular()), DEJAVU_SCALE));
static SANS_BOLD: Embedded =
    LazyLock::new(|| seldom_used("sans-bold", Some(dejavu::sans::bold()), DEJAVU_SCALE));

fn embedded(data: Option<&'static [u8]>, scale: f32) -> Arc<Font> {
    let font = data.and_then(|data| Font::new(Arc::new(data), 0, REGULAR_WEIGHT, scale));
    Arc::new(Font {
        is_built_in: true,
        ..font.expect("the embedded fonts are whole")
    })
}

fn seldom_used(name: &str, data: Option<&'static [u8]>, scale: f32) -> Arc<Font> {
    world::fetch_embedded(name);
    embedded(data, scale)
}

#[derive(Debug)]
pub struct Fonts {
    world: Arc<dyn World>,
    configured: Vec<Arc<Font>>,
    /// Kept, so that a PDF holds each of them once.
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
            let Some(regular) = whole_font(&data, index, REGULAR_WEIGHT) else {
                continue;
            };
            let is_variable = regular.variable_weight.is_some();
            self.configured.push(regular);
            if is_variable && let Some(bold) = whole_font(&data, index, BOLD_WEIGHT) {
                self.configured.push(bold);
            }
        }
        if self.configured.len() == before {
            return Err(refusal(path, (*data).as_ref()));
        }
        Ok(())
    }

    /// For a cluster that the face's own font lacks.
    pub(super) fn fallback(
        &self,
        cluster: &str,
        face: Face,
        language: &Language,
    ) -> Option<Arc<Font>> {
        let embedded: &[&Embedded] = if face.is_bold() {
            &[&SERIF_BOLD, &SANS_BOLD, &SERIF, &SANS]
        } else {
            &[&SERIF, &SANS]
        };
        if let Some(font) = embedded.iter().find(|font| font.maps(cluster)) {
            return Some(Arc::clone(font));
        }
        let able = self.configured.iter().filter(|font| font.draws(cluster));
        let has_wrong_weight = |font: &&Arc<Font>| font.is_bold != face.is_bold();
        if let Some(font) = able.min_by_key(has_wrong_weight) {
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
        Some(self.first_of_its_kind(Arc::new(font)))
    }

    /// The font itself, unless the world has given the same one before.
    fn first_of_its_kind(&self, font: Arc<Font>) -> Arc<Font> {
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

/// Why none of a file's faces can be used.
fn refusal(path: &Path, bytes: &[u8]) -> Diagnostic {
    let file = path.display().to_string();
    let tables = skrifa::FontRef::from_index(bytes, 0);
    let message = if tables.is_ok_and(|tables| font::forbids_embedding(&tables)) {
        Message::new("font-forbids-embedding")
    } else {
        Message::new("font-unreadable")
    };
    message.with("file", file).error()
}

/// A file that was cut short still has the list of its tables, so each is checked to be there.
fn whole_font(data: &FontData, index: u32, weight: f32) -> Option<Arc<Font>> {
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

    #[test]
    fn each_face_is_the_font_that_it_says() {
        let names = [
            Face::Regular,
            Face::Bold,
            Face::Italic,
            Face::BoldItalic,
            Face::Mono,
            Face::MonoBold,
        ]
        .map(|face| &face.font().name);
        let serif = ["Regular", "Bold", "Italic", "BoldItalic"]
            .map(|style| format!("LibertinusSerif-{style}"));
        assert_eq!(names[..4], serif.each_ref());
        assert_eq!(names[4..], ["DejaVuSansMono", "DejaVuSansMono-Bold"]);
    }
}
