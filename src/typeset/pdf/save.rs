//! A finished document to bytes, compressed.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Document, Object, SaveOptions, Stream, StringFormat};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

/// A shorter stream gains next to nothing.
const WORTH_COMPRESSING: usize = 200;
const OBJECTS_PER_STREAM: usize = 1000;
/// lopdf compresses object streams on one thread, where a higher level costs more than it gains.
const OBJECT_STREAM_LEVEL: u32 = 3;
const ID_BYTES: usize = 16;

pub fn save(mut file: Document) -> io::Result<Vec<u8>> {
    let objects = file.objects.values_mut();
    let mut streams: Vec<&mut Stream> = objects.flat_map(Object::as_stream_mut).collect();
    streams
        .par_iter_mut()
        .try_for_each(|stream| compress(stream))?;

    // printpdf's id comes from a counter, and so would differ from run to run.
    let id = Object::String(digest(&streams), StringFormat::Hexadecimal);
    file.trailer.set("ID", vec![id.clone(), id]);

    let options = SaveOptions::builder()
        .use_object_streams(true)
        .use_xref_streams(true)
        .max_objects_per_stream(OBJECTS_PER_STREAM)
        .compression_level(OBJECT_STREAM_LEVEL)
        .build();
    let mut bytes = Vec::new();
    file.save_with_options(&mut bytes, options)?;
    Ok(bytes)
}

/// As [`Stream::compress`], which always takes the slowest level.
fn compress(stream: &mut Stream) -> io::Result<()> {
    let is_compressed = stream.dict.has(b"Filter");
    if is_compressed || !stream.allows_compression || stream.content.len() < WORTH_COMPRESSING {
        return Ok(());
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&stream.content)?;
    stream.set_content(encoder.finish()?);
    stream.dict.set("Filter", "FlateDecode");
    Ok(())
}

fn digest(streams: &[&mut Stream]) -> Vec<u8> {
    let mut hash = Sha256::new();
    for stream in streams {
        hash.update(&stream.content);
    }
    hash.finalize()[..ID_BYTES].to_vec()
}
