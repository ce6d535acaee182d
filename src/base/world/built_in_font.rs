//! The font files that come with the program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BuiltInFont {
    Serif,
    SerifBold,
    SerifItalic,
    SerifBoldItalic,
    Mono,
    MonoBold,
    Sans,
    SansBold,
}

impl BuiltInFont {
    pub const COUNT: usize = 8;

    /// The file's bytes. The wasm modules never reach this function, so they hold no fonts.
    /// `scripts/site/fonts.js` copies the same files to the site.
    pub fn compiled_in(self) -> &'static [u8] {
        // typst-assets offers its fonts only as a list. Constant indices let the linker leave out
        // the others, and a test in `layout::fonts` checks that they are the right ones.
        let bytes = match self {
            Self::Serif => typst_assets::fonts().next(),
            Self::SerifBold => typst_assets::fonts().nth(1),
            Self::SerifItalic => typst_assets::fonts().nth(2),
            Self::SerifBoldItalic => typst_assets::fonts().nth(3),
            Self::Mono => typst_assets::fonts().nth(16),
            Self::MonoBold => typst_assets::fonts().nth(13),
            Self::Sans => Some(dejavu::sans::regular()),
            Self::SansBold => Some(dejavu::sans::bold()),
        };
        bytes.expect("typst-assets has this font")
    }
}
