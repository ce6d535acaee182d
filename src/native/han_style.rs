//! Chinese, Japanese and Korean draw the same characters differently. This finds which style a font
//! has, and which a language wants.

use skrifa::FontRef;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::meta::{DLNG, Metadata};

use crate::base::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HanStyle {
    Simplified,
    Traditional,
    Japanese,
    Korean,
}

/// Bits of the OS/2 table's `ulCodePageRange1`. Korean has two code pages.
const CODE_PAGES: [(u32, HanStyle); 4] = [
    (1 << 17, HanStyle::Japanese),
    (1 << 18, HanStyle::Simplified),
    (1 << 19 | 1 << 21, HanStyle::Korean),
    (1 << 20, HanStyle::Traditional),
];

impl HanStyle {
    pub fn for_readers_of(language: &Language) -> Self {
        Self::of_language(language).unwrap_or(Self::Simplified)
    }

    fn of_language(language: &Language) -> Option<Self> {
        let mut id = language.id().clone();
        id.maximize();
        Self::of_script(id.script?.as_str())
    }

    fn of_script(code: &str) -> Option<Self> {
        match code {
            "Hans" => Some(Self::Simplified),
            "Hant" => Some(Self::Traditional),
            "Jpan" | "Hrkt" => Some(Self::Japanese),
            "Kore" | "Hang" => Some(Self::Korean),
            _ => None,
        }
    }

    /// A script, a language or both: `Jpan`, `ja`, `zh-Hant`.
    fn of_tag(tag: &str) -> Option<Self> {
        let by_script = tag.split('-').find_map(Self::of_script);
        by_script.or_else(|| Self::of_language(&Language::parse(tag).ok()?))
    }

    /// The lower-case part of a Noto font's name that marks this style.
    pub fn in_noto_names(self) -> &'static str {
        match self {
            Self::Simplified => "cjksc",
            Self::Traditional => "cjktc",
            Self::Japanese => "cjkjp",
            Self::Korean => "cjkkr",
        }
    }

    /// The styles that a face says it is designed for, or else those whose code pages it covers.
    pub fn stated_by(data: &[u8], index: u32) -> Vec<Self> {
        let Ok(font) = FontRef::from_index(data, index) else {
            return Vec::new();
        };
        let designed_for = design_styles(&font);
        if !designed_for.is_empty() {
            return designed_for;
        }
        let os2 = font.os2().ok();
        let covered = os2.and_then(|os2| os2.ul_code_page_range_1()).unwrap_or(0);
        let pages = CODE_PAGES.iter().filter(|(bits, _)| covered & bits != 0);
        pages.map(|&(_, style)| style).collect()
    }
}

/// From `dlng` in the `meta` table.
fn design_styles(font: &FontRef) -> Vec<HanStyle> {
    let Ok(meta) = font.meta() else {
        return Vec::new();
    };
    let mut styles = Vec::new();
    for record in meta.data_maps() {
        if record.tag() == DLNG
            && let Ok(Metadata::ScriptLangTags(tags)) = record.data(meta.offset_data())
        {
            for tag in tags.iter().flatten() {
                if let Some(style) = HanStyle::of_tag(tag.as_str().trim())
                    && !styles.contains(&style)
                {
                    styles.push(style);
                }
            }
        }
    }
    styles
}

#[cfg(test)]
mod tests {
    use super::HanStyle::{Japanese, Korean, Simplified, Traditional};
    use super::*;

    /// A font file with only an OS/2 table and a `meta` table.
    fn font(code_pages: u32, design_languages: &str) -> Vec<u8> {
        let mut os2 = vec![0; 88];
        os2[1] = 1;
        os2[78..82].copy_from_slice(&code_pages.to_be_bytes());
        let tag = |tag: &[u8; 4]| u32::from_be_bytes(*tag);
        let length = design_languages.len() as u32;
        let header = [0x0001_0000, 2 << 16, 0];
        let records = [tag(b"OS/2"), 0, 44, 88, tag(b"meta"), 0, 132, 28 + length];
        let meta = [1, 0, 0, 1, tag(b"dlng"), 28, length];

        let mut file = Vec::new();
        file.extend(header.into_iter().chain(records).flat_map(u32::to_be_bytes));
        file.extend(os2);
        file.extend(meta.into_iter().flat_map(u32::to_be_bytes));
        file.extend(design_languages.bytes());
        file
    }

    #[test]
    fn design_languages_count_before_code_pages() {
        let stated = |pages, languages| HanStyle::stated_by(&font(pages, languages), 0);
        assert_eq!(stated(1 << 17, "Latn"), [Japanese]);
        assert_eq!(stated(1 << 18 | 1 << 21, "Latn"), [Simplified, Korean]);
        assert_eq!(stated(1 << 17, "Latn, zh-Hant,Hant"), [Traditional]);
        assert_eq!(stated(1 << 18, "ko"), [Korean]);
        assert_eq!(stated(1, "en"), []);
    }
}
