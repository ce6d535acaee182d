//! A QR code's modules under the mask that is easiest to scan.
//!
//! The choice is the `qrcode` crate's own, which allocates for each module that it weighs, and so
//! took a tenth of a small kit's time.

use std::hint;

use qrcode::bits::Bits;
use qrcode::canvas::{Canvas, MaskPattern};
use qrcode::types::QrResult;
use qrcode::{Color, EcLevel, ec};

const MASKS: [MaskPattern; 8] = [
    MaskPattern::Checkerboard,
    MaskPattern::HorizontalLines,
    MaskPattern::VerticalLines,
    MaskPattern::DiagonalLines,
    MaskPattern::LargeCheckerboard,
    MaskPattern::Fields,
    MaskPattern::Diamonds,
    MaskPattern::Meadow,
];

/// So many like modules in a line cost something.
const LONG_RUN: usize = 5;
const BLOCK_COST: usize = 3;
/// A line through one of the three corner squares, with 1 for dark.
const FINDER: u32 = 0b101_1101;
const FINDER_COST: usize = 40;

pub struct Modules {
    pub width: usize,
    /// Row by row.
    pub colours: Vec<Color>,
}

impl Modules {
    pub fn of(bits: Bits, correction: EcLevel) -> QrResult<Self> {
        let version = bits.version();
        let (data, checks) = ec::construct_codewords(&bits.into_bytes(), version, correction)?;
        let mut unmasked = Canvas::new(version, correction);
        unmasked.draw_all_functional_patterns();
        unmasked.draw_data(&data, &checks);
        let masked = |mask| {
            let mut canvas = unmasked.clone();
            canvas.apply_mask(mask);
            Self {
                width: version.width() as usize,
                colours: canvas.into_colors(),
            }
        };
        let best = MASKS.into_iter().map(masked).min_by_key(Self::cost);
        Ok(best.expect("there are masks"))
    }

    /// Modules are as good as random, so each branch on one would be guessed wrong half the time.
    fn cost(&self) -> usize {
        let (width, colours) = (self.width, &self.colours);
        let mut cost = 0;
        for index in 0..width {
            cost += line_cost(colours[index * width..][..width].iter());
            cost += line_cost(colours[index..].iter().step_by(width));
        }
        for (row, below) in colours.chunks(width).zip(colours.chunks(width).skip(1)) {
            for (upper, lower) in row.windows(2).zip(below.windows(2)) {
                let is_block =
                    (upper[0] == upper[1]) & (upper[0] == lower[0]) & (lower[0] == lower[1]);
                cost += usize::from(is_block) * BLOCK_COST;
            }
        }
        let dark = colours.iter().filter(|&&it| it == Color::Dark).count();
        let imbalance = (dark * 200 / colours.len()).abs_diff(100);
        cost + imbalance
    }
}

/// For long runs, and for what looks like a corner square.
fn line_cost<'a>(line: impl Iterator<Item = &'a Color>) -> usize {
    let (mut cost, mut run, mut previous) = (0, 0, None);
    // A bit for each module so far. Beyond the code's edges all is light.
    let mut latest = 0;
    for &colour in line {
        run = hint::select_unpredictable(previous == Some(colour), run + 1, 1);
        previous = Some(colour);
        cost += usize::from(run == LONG_RUN) * (LONG_RUN - 2) + usize::from(run > LONG_RUN);
        latest = (latest << 1) | u32::from(colour == Color::Dark);
        cost += finder_cost(latest);
    }
    for beyond in 1..=4 {
        cost += finder_cost(latest << beyond);
    }
    cost
}

/// Of the last fifteen modules: a finder in the middle, with four light ones on either side.
fn finder_cost(modules: u32) -> usize {
    let (before, middle, after) = ((modules >> 11) & 0xf, (modules >> 4) & 0x7f, modules & 0xf);
    usize::from(middle == FINDER && (before == 0 || after == 0)) * FINDER_COST
}

#[cfg(test)]
mod tests {
    use qrcode::{QrCode, bits};

    use super::*;

    #[test]
    fn the_mask_is_the_one_that_the_crate_would_choose() {
        for number in 0..60 {
            let address = format!("http://example.org/{}", format!("k{number}").repeat(number));
            let bits = bits::encode_auto(address.as_bytes(), EcLevel::M).unwrap();
            let ours = Modules::of(bits, EcLevel::M).unwrap();
            let theirs = QrCode::with_error_correction_level(&address, EcLevel::M).unwrap();
            assert!(ours.colours == theirs.to_colors(), "{address}");
        }
    }
}
