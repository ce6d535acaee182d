//! Bits to bytes, the least significant first.

/// Room for all the waiting bits to be stored at once, whole bytes or not.
const SLACK: usize = size_of::<u64>();

/// A number, and how many bits it is written with. None is set above those.
#[derive(Clone, Copy)]
pub struct Field {
    pub value: u32,
    pub width: u32,
}

pub struct Bits {
    bytes: Vec<u8>,
    /// Too few for a byte.
    waiting: Field,
}

impl Bits {
    pub fn after(start: &[u8]) -> Self {
        Self {
            bytes: start.to_vec(),
            waiting: Field { value: 0, width: 0 },
        }
    }

    /// `total_width` is the sum of theirs. Knowing it spares the loop all branches.
    pub fn extend(&mut self, total_width: usize, fields: impl Iterator<Item = Field>) {
        let mut end = self.bytes.len();
        self.bytes.resize(end + total_width.div_ceil(8) + SLACK, 0);
        let bytes = &mut self.bytes[..];
        let (mut value, mut width) = (u64::from(self.waiting.value), self.waiting.width);
        for field in fields {
            value |= u64::from(field.value) << width;
            width += field.width;
            bytes[end..end + SLACK].copy_from_slice(&value.to_le_bytes());
            end += width as usize / 8;
            value >>= width / 8 * 8;
            width %= 8;
        }
        self.bytes.truncate(end);
        let value = value as u32;
        self.waiting = Field { value, width };
    }

    /// The last byte is filled up with zeros.
    pub fn into_bytes(mut self) -> Vec<u8> {
        if self.waiting.width > 0 {
            self.bytes.push(self.waiting.value as u8);
        }
        self.bytes
    }
}
