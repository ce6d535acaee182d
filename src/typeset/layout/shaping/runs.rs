//! Splits a text into runs, wherever its font, face, script or direction changes.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::base::language::{Language, has_right_to_left};
use crate::typeset::layout::{Face, Font, Fonts, Glyph, Print};

/// A stretch of text that can be shaped in one go.
pub struct Run {
    pub range: Range<usize>,
    pub font: Arc<Font>,
    pub kind: RunKind,
    /// In the text's order, once it has been shaped.
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct RunKind {
    pub face: Face,
    pub script: Script,
    /// The embedding level from Unicode's bidirectional algorithm.
    pub level: Level,
}

impl Run {
    pub fn unshaped(range: Range<usize>, font: &Arc<Font>, kind: RunKind) -> Self {
        Self {
            range,
            font: font.clone(),
            kind,
            glyphs: Vec::new(),
        }
    }
}

pub struct RunSplitter {
    fonts: Arc<Fonts>,
    language: Language,
    print: Print,
    base_level: Level,
    /// The fallback fonts found so far, by cluster and face.
    fallbacks: FxHashMap<(String, Face), Option<Arc<Font>>>,
}

impl RunSplitter {
    pub fn new(fonts: &Arc<Fonts>, language: &Language, print: Print) -> Self {
        let base_level = if language.is_right_to_left() {
            Level::rtl()
        } else {
            Level::ltr()
        };
        Self {
            fonts: fonts.clone(),
            language: language.clone(),
            print,
            base_level,
            fallbacks: FxHashMap::default(),
        }
    }

    /// `text` is the spans joined.
    pub fn split(&mut self, text: &str, spans: &[(String, Face)]) -> Vec<Run> {
        let base_level = self.base_level;
        let levels = self.levels(text);
        // Spaces, figures and punctuation have no script, and go with the letters before them.
        let mut script = first_script(text).unwrap_or(Script::Latin);
        let mut runs = Vec::new();
        let mut start = 0;
        for &(ref span, face) in spans {
            // Most spans are ASCII, and need not be split into clusters.
            if span.is_ascii() && script == Script::Latin && levels.is_none() && !span.is_empty() {
                let end = start + span.len();
                let level = base_level;
                let kind = RunKind {
                    face,
                    script,
                    level,
                };
                add_piece(
                    &mut runs,
                    start..end,
                    self.fonts.of_face(face, self.print),
                    kind,
                );
                start = end;
                continue;
            }
            for cluster in span.graphemes(true) {
                script = first_script(cluster).unwrap_or(script);
                self.choose_fonts(cluster, face, |piece, font| {
                    let end = start + piece.len();
                    let level = levels.as_ref().map_or(base_level, |levels| levels[start]);
                    add_piece(
                        &mut runs,
                        start..end,
                        font,
                        RunKind {
                            face,
                            script,
                            level,
                        },
                    );
                    start = end;
                });
            }
        }
        runs
    }

    /// The level of each byte, or `None` if everything runs from left to right.
    fn levels(&self, text: &str) -> Option<Vec<Level>> {
        if self.base_level.is_ltr() && !has_right_to_left(text) {
            return None;
        }
        Some(ParagraphBidiInfo::new(text, Some(self.base_level)).levels)
    }

    /// A cluster stays in one font if any has it all. Otherwise each character gets its own font.
    fn choose_fonts(&mut self, cluster: &str, face: Face, mut take: impl FnMut(&str, &Arc<Font>)) {
        let own_font = self.fonts.of_face(face, self.print);
        if cluster.is_ascii() || own_font.maps(cluster) {
            take(cluster, own_font);
        } else if let Some(font) = self.fallback(cluster, face) {
            take(cluster, &font);
        } else {
            for (start, character) in cluster.char_indices() {
                let piece = &cluster[start..start + character.len_utf8()];
                if !own_font.maps(piece)
                    && let Some(font) = self.fallback(piece, face)
                {
                    take(piece, &font);
                } else {
                    take(piece, own_font);
                }
            }
        }
    }

    fn fallback(&mut self, cluster: &str, face: Face) -> Option<Arc<Font>> {
        self.fallbacks
            .entry((cluster.to_owned(), face))
            .or_insert_with(|| {
                self.fonts
                    .fallback(cluster, face, &self.language, self.print)
            })
            .clone()
    }
}

fn first_script(text: &str) -> Option<Script> {
    text.chars()
        .map(script_of)
        .find(|script| !matches!(script, Script::Common | Script::Inherited | Script::Unknown))
}

/// Has a fast path for ASCII, which avoids a search in Unicode's table.
fn script_of(character: char) -> Script {
    match character {
        'A'..='Z' | 'a'..='z' => Script::Latin,
        _ if character.is_ascii() => Script::Common,
        _ => character.script(),
    }
}

/// Lengthens the last run, or starts a new one.
fn add_piece(runs: &mut Vec<Run>, range: Range<usize>, font: &Arc<Font>, kind: RunKind) {
    if let Some(last) = runs.last_mut()
        && Arc::ptr_eq(&last.font, font)
        && last.kind == kind
    {
        last.range.end = range.end;
    } else {
        runs.push(Run::unshaped(range, font, kind));
    }
}
