//! Deflate's symbols. Its two alphabets are numbered as one here: the bytes, the end of a block,
//! the lengths of repeats, and then their distances.

pub const END_OF_BLOCK: usize = 256;
pub const FIRST_LENGTH: usize = 257;
pub const FIRST_DISTANCE: usize = 286;
pub const SYMBOLS: usize = 316;

/// A symbol, and where it stands for a range of numbers the bits that say which is meant.
#[derive(Clone, Copy)]
pub struct Token {
    pub symbol: u16,
    pub extra: u16,
}

impl Token {
    pub fn new(symbol: usize, extra: usize) -> Self {
        Self {
            symbol: symbol as u16,
            extra: extra as u16,
        }
    }

    pub fn literal(byte: u8) -> Self {
        Self::new(byte.into(), 0)
    }

    /// From 3 to 257.
    pub fn length(length: usize) -> Self {
        Self::on_scale(length - 3, FIRST_LENGTH, 2)
    }

    pub fn distance(distance: usize) -> Self {
        Self::on_scale(distance - 1, FIRST_DISTANCE, 1)
    }

    /// Each doubling of `number` has 2 to the power of `precision` symbols.
    fn on_scale(number: usize, first_symbol: usize, precision: u32) -> Self {
        let extra_bits = (number | 1 << precision).ilog2() - precision;
        let step = ((extra_bits as usize) << precision) + (number >> extra_bits);
        Self::new(first_symbol + step, number % (1 << extra_bits))
    }
}

/// By symbol.
pub const EXTRA_BITS: [u8; SYMBOLS] = {
    let mut all = [0; SYMBOLS];
    let mut symbol = FIRST_LENGTH;
    while symbol < SYMBOLS {
        let doublings = if symbol < FIRST_DISTANCE {
            (symbol - FIRST_LENGTH) / 4
        } else {
            (symbol - FIRST_DISTANCE) / 2
        };
        all[symbol] = doublings.saturating_sub(1) as u8;
        symbol += 1;
    }
    all
};
