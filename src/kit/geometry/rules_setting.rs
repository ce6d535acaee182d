//! The type sizes and spacings that the rule sheet chooses among.

use super::style;
use crate::typeset::layout::{Length, Measure, Print, measure};

/// The size of the small type, relative to the body's.
const SMALL_SIZE: f32 = 0.86;
/// The gap between numbered steps, in lines.
const STEP_GAP: f32 = 0.4;
/// The leading of rules that need several pages, relative to the tightest leading.
const FLOWING_LEADING: Measure<f32> = measure(1.04, 1.1);

/// How closely the text is set.
#[derive(Clone, Copy)]
pub struct Setting {
    pub size: Length,
    /// The size of the text after the first box, which is only for reference.
    pub small_size: Length,
    /// In ems.
    pub leading: f32,
    /// Between numbered steps, in lines.
    pub step_gap: f32,
}

impl Setting {
    /// All the settings, from the roomiest to the tightest. The type shrinks first, then the
    /// spacing, and then the type again.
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
    pub fn flowing(tightest: f32, print: Print) -> Self {
        Self {
            size: style::RULES_FLOWING[print],
            small_size: style::RULES_FLOWING[print],
            leading: tightest * FLOWING_LEADING[print],
            step_gap: STEP_GAP,
        }
    }
}
