//! Calls and outcomes as bytes. `frontend/site/wire.js` is the other end.
//!
//! A message is a sequence of chunks, each prefixed with its length as a little-endian `u32`: a head
//! in JSON, the body, and then the files that the head names.

use std::collections::BTreeMap;
use std::time::Duration;

use bytes::Bytes;
use serde::{Deserialize, Serialize};

use crate::web::offline::{Call, Outcome};

#[derive(Deserialize)]
struct CallHead {
    method: String,
    address: String,
    headers: BTreeMap<String, String>,
    /// The names of the files whose bytes follow.
    files: Vec<String>,
    /// The names of the files that are the same as in the last call. Their bytes are not sent again,
    /// as a user's font is too large to copy at every keystroke.
    unchanged: Vec<String>,
    random: Vec<u32>,
    milliseconds: u64,
}

#[derive(Default, Serialize)]
struct OutcomeHead<'a> {
    status: u16,
    headers: Vec<(&'a str, String)>,
    files: Vec<&'a str>,
    removed: Vec<&'a str>,
}

/// `None` if the message is not a call.
pub fn read_call(mut message: Bytes, last_files: &BTreeMap<String, Bytes>) -> Option<Call> {
    let head: CallHead = serde_json::from_slice(&take_chunk(&mut message)?).ok()?;
    let mut request = http::Request::builder()
        .method(head.method.as_str())
        .uri(head.address);
    for (name, value) in head.headers {
        request = request.header(name, value);
    }
    let request = request.body(take_chunk(&mut message)?).ok()?;

    let mut files = BTreeMap::new();
    for name in head.files {
        files.insert(name, take_chunk(&mut message)?);
    }
    for name in head.unchanged {
        let bytes = last_files.get(&name)?.clone();
        files.insert(name, bytes);
    }
    Some(Call {
        request,
        files,
        random: head.random,
        now: Duration::from_millis(head.milliseconds),
    })
}

/// The whole message is itself a chunk, so that its reader knows where it ends.
pub fn write_outcome(outcome: &Outcome) -> Vec<u8> {
    let mut head = OutcomeHead {
        status: outcome.response.status().as_u16(),
        ..OutcomeHead::default()
    };
    for (name, value) in outcome.response.headers() {
        let value = String::from_utf8_lossy(value.as_bytes());
        head.headers.push((name.as_str(), value.into_owned()));
    }
    let mut chunks: Vec<&[u8]> = vec![outcome.response.body()];
    for (name, bytes) in &outcome.files {
        if let Some(bytes) = bytes {
            head.files.push(name);
            chunks.push(bytes);
        } else {
            head.removed.push(name);
        }
    }
    let head = serde_json::to_vec(&head).expect("the head is plain data");
    chunks.insert(0, &head);

    let total: usize = chunks.iter().map(|chunk| LENGTH_BYTES + chunk.len()).sum();
    let mut message = Vec::with_capacity(LENGTH_BYTES + total);
    message.extend(length(total));
    for chunk in chunks {
        message.extend(length(chunk.len()));
        message.extend(chunk);
    }
    message
}

const LENGTH_BYTES: usize = 4;

fn length(bytes: usize) -> [u8; LENGTH_BYTES] {
    let bytes = u32::try_from(bytes).expect("wasm has no more memory than this");
    bytes.to_le_bytes()
}

fn take_chunk(message: &mut Bytes) -> Option<Bytes> {
    let (length, rest) = message.split_first_chunk::<LENGTH_BYTES>()?;
    let length = u32::from_le_bytes(*length) as usize;
    if length > rest.len() {
        return None;
    }
    Some(
        message
            .split_to(LENGTH_BYTES + length)
            .slice(LENGTH_BYTES..),
    )
}
