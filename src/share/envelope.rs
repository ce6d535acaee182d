//! The envelope of every link and hand-over: a version byte, a body and a checksum, encoded as text.
//!
//! The checksum covers the version too, so that damage is never mistaken for a later release.

use data_encoding::Encoding;
use sha2::{Digest, Sha256};

const CHECKSUM_BYTES: usize = 4;
/// How many bytes the envelope adds to its body.
pub const OVERHEAD: usize = 1 + CHECKSUM_BYTES;

pub fn seal(encoding: &Encoding, version: u8, body: &[u8]) -> String {
    let mut bytes = vec![version];
    bytes.extend(body);
    bytes.extend(digest::<CHECKSUM_BYTES>(&bytes));
    encoding.encode(&bytes)
}

/// Returns the version and the body, or `None` if the text is damaged.
pub fn open(encoding: &Encoding, text: &str) -> Option<(u8, Vec<u8>)> {
    let bytes = encoding.decode(text.as_bytes()).ok()?;
    let (checked, checksum) = bytes.split_last_chunk()?;
    if digest::<CHECKSUM_BYTES>(checked) != *checksum {
        return None;
    }
    let (&version, body) = checked.split_first()?;
    Some((version, body.to_vec()))
}

/// The first `BYTES` bytes of the SHA-256 of `bytes`.
pub fn digest<const BYTES: usize>(bytes: &[u8]) -> [u8; BYTES] {
    let whole = Sha256::digest(bytes);
    std::array::from_fn(|index| whole[index])
}
