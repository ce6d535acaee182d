//! Characters that control the layout and are not drawn, and what a script can do.

use unicode_script::{Script, UnicodeScript};

pub const NO_BREAK_SPACE: char = '\u{a0}';
pub const SOFT_HYPHEN: char = '\u{ad}';
pub const ZERO_WIDTH_NON_JOINER: char = '\u{200c}';
pub const ZERO_WIDTH_JOINER: char = '\u{200d}';

/// Whether it is one of the marks that control joining, direction or a glyph's form.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        SOFT_HYPHEN
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180b}'..='\u{180e}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

/// Whether it is a letter of a script that has italics, and that divides words with a hyphen.
pub fn is_european_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || matches!(c.script(), Script::Latin | Script::Greek | Script::Cyrillic)
}
