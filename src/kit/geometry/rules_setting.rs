//! The type sizes and spacings that the rule sheet chooses among.

use super::style;
use crate::typeset::layout::Length;

/// Of the body's size.
const SMALL_SIZE: f32 = 0.86;
/// In lines.
const STEP_GAP: f32 = 0.4;
/// Of the tightest leading, for rules that need several pages anyway.
const FLOWING_LEADING: f32 = 1.04;

/// How closely the text is set.
#[derive(Clone, Copy)]
pub struct Setting {
    pub size: Length,
    /// For what follows the first box, which is there to be looked up.
    pub small_size: Length,
    /// In ems.
    pub leading: f32,
    /// Between numbered steps, in lines.
    pub step_gap: f32,
}

impl Setting {
    /// From the roomiest to the tightest. Type shrinks before the air goes, down to a point.
    pub fn all(tightest: f32) -> Vec<Self> {
        let mut settings = Vec::new();
        let sizes = |from: Length, to| from.down_to(to, style::RULES_SIZE_STEP);
        let setting = |size: Length, leading, step_gap| Self {
            size,
            small_size: (size * SMALL_SIZE).max(style::RULES_SMALLEST),
            leading,
            step_gap,
        };
        let airy = tightest.max(style::RULES_AIRY_LEADING);
        for size in sizes(style::RULES_LARGEST, style::RULES_SMALLEST_AIRY) {
            settings.push(setting(size, airy, STEP_GAP));
        }
        for size in sizes(style::RULES_SMALLEST_AIRY, style::RULES_SMALLEST) {
            settings.push(setting(size, tightest, STEP_GAP / 2.0));
        }
        let crowded = setting(style::RULES_SMALLEST, tightest, 0.0);
        for small_size in sizes(style::RULES_SMALLEST, style::RULES_SMALLEST_TO_LOOK_UP) {
            settings.push(Self {
                small_size,
                ..crowded
            });
        }
        settings
    }

    /// For rules that need several pages anyway.
    pub fn flowing(tightest: f32) -> Self {
        Self {
            size: style::RULES_FLOWING,
            small_size: style::RULES_FLOWING,
            leading: tightest * FLOWING_LEADING,
            step_gap: STEP_GAP,
        }
    }
}
