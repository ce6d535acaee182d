//! A CFF font's outlines, each with its subroutines written out in place (Type 2 charstrings).

use skrifa::FontRef;
use skrifa::raw::TableProvider;
use skrifa::raw::ps::cff::CffFontRef;
use skrifa::raw::ps::cff::index::Index;

const STEMS: [u8; 4] = [1, 3, 18, 23];
/// After these comes a bit for each stem.
const MASKS: [u8; 2] = [19, 20];
const CALL_LOCAL: u8 = 10;
const CALL_GLOBAL: u8 = 29;
const RETURN: u8 = 11;
/// The first byte of an operator that has two.
const ESCAPE: u8 = 12;

/// Only for a font that is known to be sound: a subroutine that calls itself would never end.
pub struct Charstrings<'a> {
    glyphs: Index<'a>,
    local_subroutines: Index<'a>,
    global_subroutines: Index<'a>,
}

/// What it takes to know how long a mask is.
#[derive(Default)]
struct Counts {
    /// Since the last operator.
    operands: usize,
    stems: usize,
}

impl<'a> Charstrings<'a> {
    pub fn of(font: &FontRef<'a>) -> Option<Self> {
        let table = font.cff().ok()?.offset_data().as_bytes();
        let cff = CffFontRef::new_cff(table, 0, None).ok()?;
        let local_start = cff.subfont(0, &[]).ok()?.subrs_offset() as usize;
        Some(Self {
            glyphs: cff.charstrings().clone(),
            local_subroutines: Index::new(table.get(local_start..)?, false).ok()?,
            global_subroutines: cff.global_subrs().clone(),
        })
    }

    /// These glyphs' outlines as an INDEX: how many, where each starts, and then their bytes.
    pub fn index_of(&self, ids: &[u16]) -> Option<Vec<u8>> {
        let mut outlines = Vec::new();
        // They count from 1.
        let mut offsets = vec![1];
        for &id in ids {
            let program = self.glyphs.get(id.into()).ok()?;
            self.write_out(program, &mut Counts::default(), &mut outlines)?;
            offsets.push(u32::try_from(outlines.len() + 1).ok()?);
        }
        let unused_bytes = offsets.last()?.leading_zeros() as usize / 8;
        let mut index = u16::try_from(ids.len()).ok()?.to_be_bytes().to_vec();
        index.push((size_of::<u32>() - unused_bytes) as u8);
        for offset in offsets {
            index.extend_from_slice(&offset.to_be_bytes()[unused_bytes..]);
        }
        index.append(&mut outlines);
        Some(index)
    }

    fn write_out(&self, program: &[u8], counts: &mut Counts, out: &mut Vec<u8>) -> Option<()> {
        let (mut written, mut previous, mut at) = (0, 0, 0);
        while let Some(&first) = program.get(at)
            && first != RETURN
        {
            let mut length = 1;
            if first == CALL_LOCAL || first == CALL_GLOBAL {
                out.extend_from_slice(program.get(written..previous)?);
                counts.operands -= 1;
                self.write_out(self.subroutine(first, &program[previous..at])?, counts, out)?;
                written = at + 1;
            } else {
                length = counts.pass(first);
            }
            (previous, at) = (at, at + length);
        }
        out.extend_from_slice(program.get(written..at)?);
        Some(())
    }

    fn subroutine(&self, call: u8, operand: &[u8]) -> Option<&'a [u8]> {
        let subroutines = match call {
            CALL_LOCAL => &self.local_subroutines,
            _ => &self.global_subroutines,
        };
        let index = usize::try_from(integer(operand)? + subroutines.subr_bias()).ok()?;
        subroutines.get(index).ok()
    }
}

impl Counts {
    /// Counts the operand or operator that starts with `first`, and returns how many bytes it has.
    fn pass(&mut self, first: u8) -> usize {
        if let Some(length) = operand_length(first) {
            self.operands += 1;
            return length;
        }
        let operands = std::mem::take(&mut self.operands);
        let is_mask = MASKS.contains(&first);
        // Operands before a mask are stems too.
        if is_mask || STEMS.contains(&first) {
            self.stems += operands / 2;
        }
        match first {
            ESCAPE => 2,
            _ if is_mask => 1 + self.stems.div_ceil(8),
            _ => 1,
        }
    }
}

/// `None` if `first` starts an operator.
fn operand_length(first: u8) -> Option<usize> {
    match first {
        32..=246 => Some(1),
        247..=254 => Some(2),
        28 => Some(3),
        255 => Some(5),
        _ => None,
    }
}

fn integer(operand: &[u8]) -> Option<i32> {
    let beyond_107 = |high: u8, low: u8| 108 + i32::from(u16::from_be_bytes([high, low]));
    match *operand {
        [only @ 32..=246] => Some(i32::from(only) - 139),
        [first @ 247..=250, low] => Some(beyond_107(first - 247, low)),
        [first @ 251..=254, low] => Some(-beyond_107(first - 251, low)),
        [28, high, low] => Some(i16::from_be_bytes([high, low]).into()),
        _ => None,
    }
}
