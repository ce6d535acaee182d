//! A content stream, written straight to bytes.
//!
//! printpdf would hold each operation twice as a tree of values, and print its numbers as floats.
//! That took longer than all else in a build.

use super::syntax::{self, push_integer};

/// PDF measures glyphs in thousandths of an em.
pub const UNITS_PER_EM: f32 = 1000.0;
/// Of a player's page.
const USUAL_BYTES: usize = 4096;

/// In hundredths of a point, from the lower left corner.
#[derive(Clone, Copy)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

pub fn in_points(hundredths: i32) -> f32 {
    hundredths as f32 / 100.0
}

pub struct Content {
    bytes: Vec<u8>,
    /// Ended by any operation but a glyph.
    line: Option<Line>,
    /// Whether no line has been placed since the text began.
    is_at_origin: bool,
}

/// Glyphs of one font and size on one baseline, which are shown by one operation.
struct Line {
    start: Position,
    /// How far the reader's pen has come, in thousandths of an em.
    pen: i64,
    is_in_string: bool,
}

impl Default for Content {
    fn default() -> Self {
        Self {
            bytes: Vec::with_capacity(USUAL_BYTES),
            line: None,
            is_at_origin: false,
        }
    }
}

impl Content {
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.end_line();
        self.bytes
    }

    /// Text that stands as it is, such as the start of an operation.
    pub fn word(&mut self, word: &str) -> &mut Self {
        self.end_line();
        // These part it from what is before them.
        if word.starts_with(['/', '>']) {
            self.bytes.pop_if(|last| last.is_ascii_whitespace());
        }
        self.bytes.extend_from_slice(word.as_bytes());
        self
    }

    /// Ends an operation.
    pub fn operator(&mut self, operator: &str) {
        self.word(operator).bytes.push(b'\n');
    }

    pub fn integer(&mut self, number: usize) -> &mut Self {
        self.end_line();
        push_integer(&mut self.bytes, number);
        self.bytes.push(b' ');
        self
    }

    /// A number of points, given in hundredths.
    pub fn length(&mut self, hundredths: i32) -> &mut Self {
        self.end_line();
        syntax::push_hundredths(&mut self.bytes, hundredths);
        self.bytes.push(b' ');
        self
    }

    pub fn point(&mut self, point: Position) -> &mut Self {
        self.length(point.x).length(point.y)
    }

    pub fn begin_text(&mut self) {
        self.operator("BT");
        self.is_at_origin = true;
    }

    /// Makes `to` the place of the next glyph. `size` is the font's, in hundredths of a point.
    pub fn move_pen(&mut self, to: Position, size: i32) {
        if let Some(line) = &self.line
            && line.start.y == to.y
            && size > 0
        {
            let distance = f64::from(in_points(to.x)) - f64::from(in_points(line.start.x));
            let wanted = distance * f64::from(UNITS_PER_EM) / f64::from(in_points(size));
            self.kern((line.pen as f64 - wanted).round() as i64);
            return;
        }
        if self.is_at_origin {
            self.point(to).word("Td[");
        } else {
            self.word("1 0 0 1 ").point(to).word("Tm[");
        }
        self.is_at_origin = false;
        self.line = Some(Line {
            start: to,
            pen: 0,
            is_in_string: false,
        });
    }

    /// Moves the pen back, in thousandths of an em.
    pub fn kern(&mut self, units: i64) {
        let Some(line) = &mut self.line else { return };
        if units == 0 {
            return;
        }
        self.bytes.push(if line.is_in_string { b')' } else { b' ' });
        line.is_in_string = false;
        line.pen -= units;
        if units < 0 {
            self.bytes.push(b'-');
        }
        push_integer(&mut self.bytes, units.unsigned_abs() as usize);
    }

    /// Shows a glyph where the pen is. `width` is the one that the font's object states.
    pub fn glyph(&mut self, id: u16, width: u16) {
        let Some(line) = &mut self.line else { return };
        if !line.is_in_string {
            self.bytes.push(b'(');
            line.is_in_string = true;
        }
        line.pen += i64::from(width);
        for byte in id.to_be_bytes() {
            match byte {
                b'(' | b')' | b'\\' => self.bytes.extend_from_slice(&[b'\\', byte]),
                // A reader may take either for the end of a line, and change it.
                b'\r' => self.bytes.extend_from_slice(b"\\r"),
                b'\n' => self.bytes.extend_from_slice(b"\\n"),
                _ => self.bytes.push(byte),
            }
        }
    }

    fn end_line(&mut self) {
        if let Some(line) = self.line.take() {
            if line.is_in_string {
                self.bytes.push(b')');
            }
            self.bytes.extend_from_slice(b"]TJ\n");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_back(content: Content) -> Vec<lopdf::content::Operation> {
        let read = lopdf::content::Content::decode(&content.into_bytes());
        read.unwrap().operations
    }

    #[test]
    fn lengths_have_no_more_digits_than_they_need() {
        let mut content = Content::default();
        for hundredths in [0, 5, -5, 50, 100, -1230, 59_528, i32::MIN] {
            content.length(hundredths);
        }
        let expected = "0 0.05 -0.05 0.5 1 -12.3 595.28 -21474836.48 ";
        assert_eq!(String::from_utf8(content.into_bytes()).unwrap(), expected);
    }

    #[test]
    fn every_glyph_id_is_read_back_as_it_was() {
        let mut content = Content::default();
        content.move_pen(Position { x: 0, y: 0 }, 1000);
        for id in 0..=u16::MAX {
            content.glyph(id, 500);
        }
        let operations = read_back(content);
        let shown = operations[1].operands[0].as_array().unwrap();
        let expected: Vec<u8> = (0..=u16::MAX).flat_map(u16::to_be_bytes).collect();
        assert!(shown[0].as_str().unwrap() == expected);
    }

    #[test]
    fn glyphs_on_one_baseline_share_an_operation() {
        let mut content = Content::default();
        for (x, y) in [(100, 200), (1100, 200), (100, 300)] {
            content.move_pen(Position { x, y }, 1000);
            content.glyph(0x4142, 400);
        }
        let expected = "1 0 0 1 1 2 Tm[(AB)-600(AB)]TJ\n1 0 0 1 1 3 Tm[(AB)]TJ\n";
        assert_eq!(String::from_utf8(content.into_bytes()).unwrap(), expected);
    }
}
