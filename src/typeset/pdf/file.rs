//! Numbered objects, packed into a file with object streams and a cross-reference stream.
//!
//! A large kit has tens of thousands of tags. lopdf would hold each as a map, copy it to save it,
//! pack them on one core and leave the cross-reference stream unpacked; here they are text from
//! the start.

use std::fmt;
use std::io::Write as _;

use sha2::{Digest, Sha256};

use super::{deflate, syntax};
use rayon::prelude::*;

pub const OBJECTS_PER_STREAM: usize = 500;
/// Packing less than this many bytes gains next to nothing.
const WORTH_PACKING: usize = 200;
/// Enough for an object's number and where it starts, as a rule.
const INDEX_ENTRY_BYTES: usize = 12;
/// How many bytes of its hash make a file's identifier.
const IDENTIFIER_BYTES: usize = 16;
/// A row of the cross-reference table has fields of one, four and two bytes.
const ROW_BYTES: usize = 7;
/// Starts a row that is stored as its difference from the one above, which packs well.
const PNG_UP_FILTER: u8 = 2;

/// Displays as a reference.
#[derive(Clone, Copy)]
pub struct Id(u32);

impl Id {
    fn number(self) -> usize {
        self.0 as usize
    }

    /// As it displays, but quicker.
    pub fn push_to(self, bytes: &mut Vec<u8>) {
        syntax::push_integer(bytes, self.number());
        bytes.extend_from_slice(b" 0 R");
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)?;
        f.write_str(" 0 R")
    }
}

pub struct Stream {
    bytes: Vec<u8>,
    is_packed: bool,
}

impl Stream {
    pub fn plain(bytes: Vec<u8>) -> Self {
        Self {
            bytes,
            is_packed: false,
        }
    }

    /// Stays plain if packing gains nothing.
    pub fn packed(bytes: &[u8]) -> Self {
        if bytes.len() >= WORTH_PACKING {
            let packed = Self::always_packed(bytes);
            if packed.bytes.len() < bytes.len() {
                return packed;
            }
        }
        Self::plain(bytes.to_vec())
    }

    fn always_packed(bytes: &[u8]) -> Self {
        Self {
            bytes: deflate::pack(bytes),
            is_packed: true,
        }
    }
}

/// Where in the file an object is.
#[derive(Clone, Copy)]
enum Place {
    Unused,
    Offset(u32),
    InStream { stream: Id, index: u16 },
}

impl Place {
    fn cross_reference_row(self) -> [u8; ROW_BYTES] {
        let (kind, location, detail) = match self {
            Self::Unused => (0, 0, u16::MAX),
            Self::Offset(offset) => (1, offset, 0),
            Self::InStream { stream, index } => (2, stream.0, index),
        };
        let mut row = [0; ROW_BYTES];
        row[0] = kind;
        row[1..5].copy_from_slice(&location.to_be_bytes());
        row[5..].copy_from_slice(&detail.to_be_bytes());
        row
    }
}

/// Objects that are not streams, and that wait to be packed together.
#[derive(Default)]
pub struct Objects {
    /// Each with where in the text it starts.
    starts: Vec<(Id, usize)>,
    text: Vec<u8>,
}

impl Objects {
    /// What is added to the result is the object `id`.
    pub fn start(&mut self, id: Id) -> &mut Vec<u8> {
        if !self.text.is_empty() {
            self.text.push(b'\n');
        }
        self.starts.push((id, self.text.len()));
        &mut self.text
    }

    fn pack(&self) -> ObjectStream {
        let mut content =
            Vec::with_capacity(self.starts.len() * INDEX_ENTRY_BYTES + self.text.len());
        for &(id, start) in &self.starts {
            for number in [id.number(), start] {
                syntax::push_integer(&mut content, number);
                content.push(b' ');
            }
        }
        let first = content.len();
        content.extend_from_slice(&self.text);
        ObjectStream {
            ids: self.starts.iter().map(|&(id, _)| id).collect(),
            first,
            stream: Stream::packed(&content),
        }
    }
}

struct ObjectStream {
    ids: Vec<Id>,
    /// Where the first object starts, after the list of them all.
    first: usize,
    stream: Stream,
}

pub struct File {
    bytes: Vec<u8>,
    /// By object number.
    places: Vec<Place>,
    /// Enough for a stream each.
    waiting: Vec<Objects>,
    latest: Objects,
}

impl File {
    /// With room for so many bytes, as a large file is slow to move.
    pub fn with_capacity(capacity: usize) -> Self {
        let mut bytes = Vec::with_capacity(capacity);
        bytes.extend_from_slice(b"%PDF-1.7\n%\xe5\xe4\xf6\xe9\n");
        Self {
            bytes,
            places: vec![Place::Unused],
            waiting: Vec::new(),
            latest: Objects::default(),
        }
    }

    /// A number for an object that others refer to before it is [`Self::set`].
    pub fn reserve(&mut self) -> Id {
        self.places.push(Place::Unused);
        Id(self.places.len() as u32 - 1)
    }

    /// What is added to the result is the object `id`.
    pub fn start(&mut self, id: Id) -> &mut Vec<u8> {
        if self.latest.starts.len() == OBJECTS_PER_STREAM {
            self.waiting.push(std::mem::take(&mut self.latest));
        }
        self.latest.start(id)
    }

    pub fn set(&mut self, id: Id, object: fmt::Arguments) {
        _ = self.start(id).write_fmt(object);
    }

    pub fn add(&mut self, object: fmt::Arguments) -> Id {
        let id = self.reserve();
        self.set(id, object);
        id
    }

    pub fn add_stream(&mut self, entries: fmt::Arguments, stream: &Stream) -> Id {
        let id = self.reserve();
        self.places[id.number()] = Place::Offset(self.bytes.len() as u32);
        let filter = if stream.is_packed {
            "/Filter/FlateDecode"
        } else {
            ""
        };
        _ = write!(
            self.bytes,
            "{} 0 obj\n<<{entries}{filter}/Length {}>>\nstream\n",
            id.0,
            stream.bytes.len()
        );
        self.bytes.extend_from_slice(&stream.bytes);
        self.bytes.extend_from_slice(b"\nendstream\nendobj\n");
        id
    }

    /// Once every object has been added, and packed.
    pub fn finish(mut self, catalog: Id, info: Id) -> Vec<u8> {
        let start = self.bytes.len();
        // The table lists itself too.
        let places = self
            .places
            .iter()
            .copied()
            .chain([Place::Offset(start as u32)]);
        let table = cross_reference_table(places);
        let size = self.places.len() + 1;
        let identifier = syntax::hex(&Sha256::digest(&self.bytes)[..IDENTIFIER_BYTES]);
        let entries = format_args!(
            "/Type/XRef/Size {size}/W[1 4 2]/DecodeParms<</Predictor 12/Columns {ROW_BYTES}>>\
             /Root {catalog}/Info {info}/ID[<{identifier}><{identifier}>]"
        );
        // The predictor belongs to the filter.
        self.add_stream(entries, &Stream::always_packed(&table));
        _ = writeln!(self.bytes, "startxref\n{start}\n%%EOF");
        self.bytes
    }

    fn add_objects(&mut self, packed: &ObjectStream) {
        let entries = format_args!("/Type/ObjStm/N {}/First {}", packed.ids.len(), packed.first);
        let stream = self.add_stream(entries, &packed.stream);
        for (id, index) in packed.ids.iter().zip(0..) {
            self.places[id.number()] = Place::InStream { stream, index };
        }
    }

    /// Packs what has been added, together with the objects that `write` makes of each of `more`.
    pub fn pack_objects<T: Sync>(&mut self, more: &[T], write: impl Fn(&T) -> Objects + Sync) {
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.push(std::mem::take(&mut self.latest));
        let jobs: Vec<usize> = (0..waiting.len() + more.len()).collect();
        let pack = |&job: &usize| match waiting.get(job) {
            Some(objects) => objects.pack(),
            None => write(&more[job - waiting.len()]).pack(),
        };
        for packed in jobs.par_iter().map(pack).collect::<Vec<_>>() {
            self.add_objects(&packed);
        }
    }
}

fn cross_reference_table(places: impl Iterator<Item = Place>) -> Vec<u8> {
    let mut table = Vec::with_capacity(places.size_hint().0 * (1 + ROW_BYTES));
    let mut row_above = [0; ROW_BYTES];
    for place in places {
        let row = place.cross_reference_row();
        table.push(PNG_UP_FILTER);
        for (byte, above) in row.into_iter().zip(row_above) {
            table.push(byte.wrapping_sub(above));
        }
        row_above = row;
    }
    table
}
