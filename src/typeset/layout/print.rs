//! Standard print and large print, and measures that have a value for each.

use std::ops::Index;

/// Large print follows the minimum standard of UKAAF's guidance G003. A typesetter for it cannot
/// set a text under 16 points, in italics or in small capitals, whatever style it is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Print {
    Standard,
    Large,
}

impl Print {
    pub fn large_if(is_large: bool) -> Self {
        if is_large {
            Self::Large
        } else {
            Self::Standard
        }
    }
}

/// Something that differs between the two prints. It is read as `WIDTH[print]`.
pub struct Measure<T> {
    standard: T,
    large: T,
}

pub const fn measure<T>(standard: T, large: T) -> Measure<T> {
    Measure { standard, large }
}

impl<T> Index<Print> for Measure<T> {
    type Output = T;

    fn index(&self, print: Print) -> &T {
        match print {
            Print::Standard => &self.standard,
            Print::Large => &self.large,
        }
    }
}
